"""Records to download, and replays from any side."""

import cProfile
import json
import pstats
import random

import pytest
from pydantic import TypeAdapter

from foredeck import list_games, new_game
from foredeck.formats.records import Record
from foredeck.language import QUERIES
from foredeck.play.present.replays import replay_of
from foredeck.play.present.types import Replay
from foredeck.web.limits import Limits
from tests.web.clients import HTTP, get, party, play_on


def upload(server, data, side="all", **more):
    return HTTP.post(f"{server.url}/api/replay", params={"side": side}, content=data, **more)


def tables_of(response):
    """The cards in each zone after each frame."""
    assert TypeAdapter(Replay).validate_json(response.content, strict=True) == response.json()
    zones = {}
    for frame in response.json()["frames"]:
        zones = {name: cards for name, cards in zones.items() if name not in frame["gone"]}
        zones |= {zone["name"]: zone["cards"] for zone in frame["zones"]}
        yield zones


def test_a_replay_answers_questions_from_any_side_at_any_move(server):
    zones = {"hand:p1": ["7D", "3H"], "hand:p2": ["2S", "9C"], "left": ["5D"], "right": ["6C"]}
    dealt = new_game("merchants-contract", seed=1)
    placed = {text for texts in zones.values() for text in texts}
    zones["deck"] = [card.text for card in dealt.setup.cards if card.text not in placed]
    game = new_game("merchants-contract", position={"zones": zones, "values": {"turn": 1, "active": "p1"}})
    game.play(0, "play 7D left")
    data = json.dumps(Record.of(game, ["Anne", "Ben"]).to_dict())

    def ask(side, move, text):
        params = {"side": side, "move": move, "text": text}
        return HTTP.post(f"{server.url}/api/replay/ask", params=params, content=data).json()["text"]

    assert ask(0, 0, "hand") == "Your hand: 7 of diamonds; 3 of hearts."
    assert ask(0, 1, "what's under the left?") == "Left contract, from the top: 7 of diamonds, 5 of diamonds."
    assert ask(0, 1, "Ben's hand") == ask("public", 1, "Ben's hand") == "Ben holds 2 cards."
    assert ask("all", 1, "Ben's hand") == "Ben's hand: 9 of clubs; 2 of spades."
    assert ask("all", 1, "hand") == "Anne's hand: 3 of hearts. Ben's hand: 9 of clubs; 2 of spades."
    assert ask(1, 1, "turn") == "Turn 2, your turn."
    assert ask(1, 1, "last").startswith("Anne played the 7 of diamonds")
    assert ask(1, 1, "nine of clubs").startswith("In a replay you can ask")
    assert ask(1, 2, "hand") == "A move of this replay is a number from 0 to 1, not '2'."


@pytest.mark.parametrize("game", list_games())
def test_a_replay_shows_each_side_what_it_was_shown_at_the_time(server, game):
    options = {"attacks": True, "ante": 1} if game == "kings-court" else {}
    clients = party(server, game, options={**options, "max_turns": 10}, watchers=1)
    play_on(clients)
    address = clients[0].table["ending"]["record"]
    for client, side in zip(clients[1:], ("1", "public"), strict=True):
        replay = get(server, f"{address}/replay?side={side}")
        scenes = [message["scene"] for message in map(json.loads, client.received) if message["type"] == "table"]
        assert list(tables_of(replay)) == [{zone["name"]: zone["cards"] for zone in scene["zones"]} for scene in scenes]
        for query in QUERIES:
            asked = HTTP.post(f"{server.url}{address}/ask", params={"side": side, "move": 1, "text": query})
            assert asked.status_code == 200, asked.text
            assert asked.json()["text"].endswith(".")
        assert [frame["beat"] for frame in replay.json()["frames"]] == client.beats
        assert [frame["counters"] for frame in replay.json()["frames"]] == [scene["counters"] for scene in scenes]

    download = get(server, address)
    assert f'filename="{game}-' in download.headers["content-disposition"]
    *_, last = tables = list(tables_of(upload(server, download.content)))
    assert last == {zone["name"]: zone["cards"] for zone in clients[0].table["ending"]["zones"]}
    assert all(None not in cards for table in tables for cards in table.values())


def unfinished():
    game = new_game("merchants-contract", seed=3)
    game.play(0, game.legal_moves(0)[0])
    return Record.of(game, ["Anne\x1b", "Ben"]).to_dict()


def test_a_replay_needs_only_the_events_in_any_encoding(server):
    replay = upload(server, json.dumps({**unfinished(), "seed": 99, "moves": []}).encode("utf-16")).json()
    assert (replay["names"], len(replay["frames"]), replay["winners"]) == (["Anne", "Ben"], 2, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_that_an_editor_saved_gives_the_same_replay(server, encoding):
    text = json.dumps({**unfinished(), "names": ["Zoë", "李"]}, ensure_ascii=False, indent=1)
    saved = text.replace('"game": "merchants-contract"', '"Game": "Merchants Contract"').replace("\n", "\r\n")
    replay = upload(server, saved.encode(encoding)).json()
    assert replay["names"] == ["Zoë", "李"]
    assert replay == upload(server, text.encode()).json()


@pytest.mark.parametrize("name", ["elements", "kings-court"])
def test_a_replay_twice_as_long_takes_twice_the_calls(name):
    game, dice, calls = new_game(name, 3, seed=1), random.Random(1), []
    for length in (350, 700):  # both long, since the first moves cost less while the table is bare
        while len(game.history) < length:
            moves = game.legal_moves(game.to_move[0])
            misses = [move for move in moves if name == "elements" and move.card not in game.hand[move.seat]]
            game.play(game.to_move[0], dice.choice(misses or moves))
        record = Record.of(game)
        replay_of(record, 0)  # so that both find their phrases remembered
        with cProfile.Profile() as profile:
            replay_of(record, 0)
        calls.append(pstats.Stats(profile).total_calls)
    assert calls[1] < 2.2 * calls[0]


@pytest.mark.long
def test_a_game_as_long_as_the_server_allows_is_replayed(server):
    game = new_game("kings-court", seed=1, options={"max_turns": Limits().turns})
    while game.to_move:
        seat = game.to_move[0]
        moves = {move.verb.name: move for move in game.legal_moves(seat)}  # its best card is thrown away
        game.play(seat, next(moves[verb] for verb in ("discard", "end", "draw") if verb in moves))
    assert (game.stalled, len(game.events) > 60_000) == (True, True)
    replay = upload(server, Record.of(game).to_json(), "public", timeout=300).json()
    assert len(replay["frames"]) == len(game.history) + 1


def test_a_bad_upload_is_refused_with_its_cause(server):
    record = unfinished()
    good = json.dumps(record)
    false_fact = {"event": "declared", "zone": "hand:p1", "holds": True, "among": "JK"}
    for data, side, cause in (
        ("", "all", "empty"),
        (good[:900], "all", "cut short"),
        ("[1]", "all", "not a Foredeck record"),
        (json.dumps({**record, "game": "os.system"}), "all", "does not offer"),
        (json.dumps({**record, "version": 9}), "all", "newer"),
        (json.dumps({**record, "events": [*record["events"], false_fact]}), "0", "damaged"),
        (good, "2", "0 to 1"),
        (" " * 65 * 2**20, "all", "64 MB"),
    ):
        refusal = upload(server, data, side)
        assert refusal.is_client_error
        assert cause in refusal.json()["text"]
    assert get(server, "/api/records/unknown/replay").status_code == 404
