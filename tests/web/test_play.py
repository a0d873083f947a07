"""A person at the table: moves, typed text, reasons, hints, undo and the end."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from foredeck import list_games, new_game
from foredeck.engine.event_json import event_to_json
from foredeck.formats.records import Record
from foredeck.language import narrate
from tests.web.clients import create, get, join, party, play_on, synced
from tests.web.positions import NO_SECOND_UNIT, contract, court, position
from tests.web.serving import Server

QUERIES = ("hand", "table", "counts", "score", "turn", "last", "moves", "memory", "help")


@pytest.mark.parametrize("game", list_games())
def test_a_game_against_bots_tells_every_event_once_and_in_order(server, game):
    anne = create(server, name="Anne", game=game, options={"max_turns": 15})
    assert json.loads(anne.received[2])["cause"] == "start"
    ending = anne.play_out()
    record = Record.from_json(get(server, ending["record"]).content)
    lines = [line for beat in anne.beats for line in beat["lines"]]
    assert [event for line in lines for event in line["events"]] == list(map(event_to_json, record.events_for(0)))
    assert [line["text"] for line in lines] == [
        one.text for one in narrate(record.setup, 0, record.names, record.events)
    ]
    assert [beat["number"] for beat in anne.beats] == list(range(len(record.moves) + 1))
    assert ending["winners"] == list(record.resume().winners)
    assert ending["text"] == lines[-1]["text"]
    shown = {zone["name"]: zone["cards"] for zone in ending["zones"] if zone["cards"]}
    assert shown == {name: cards for name, cards in record.position_after()["zones"].items() if cards}


@pytest.mark.parametrize("game", list_games())
@pytest.mark.slow
def test_at_every_kind_of_decision_queries_answer_and_a_reload_finds_the_question(server, game):
    options = {"attacks": True, "ante": 1, "pay_per_day": True} if game == "kings-court" else {}
    clients = party(server, game, options={**options, "max_turns": 60 if options else 20}, watchers=1)
    steps = set()

    def at_a_decision(mover):
        step = mover.table["scene"]["step"], mover.table["scene"]["to_move"][0]
        if step in steps:
            return
        steps.add(step)
        for client in clients:
            assert all(client.do("query", about=about)["text"] for about in QUERIES)
            before, history = client.table, [beat["speech"] for beat in client.beats]
            client.reload()
            assert (client.table["scene"], client.question) == (before["scene"], before["question"])
            assert [beat["speech"] for beat in client.beats] == history[-200:]
            assert client.table["cause"] == "resume"
            assert client.table["summary"].endswith(before["scene"]["prompt"])

    play_on(clients, before=at_a_decision)
    for client in clients:
        assert all(beat["speech"] and beat["public"] for beat in client.beats)
        assert all(client.do("query", about=about)["text"] for about in QUERIES)
    assert [beat["public"] for beat in clients[0].beats] == [beat["speech"] for beat in clients[-1].beats]


def test_a_long_games_history_is_retold_after_a_rename(server):
    clients = anne, ben = party(server, "elements", options={"decks": 3})
    play_on(clients, moves=40)
    before = [(beat["speech"], beat["public"]) for beat in anne.beats]
    ben.do("rename", member=ben.id, name="Bo")
    after = [(beat["speech"], beat["public"]) for beat in anne.reload().beats]
    assert after == [(own.replace("Ben", "Bo"), public.replace("Ben", "Bo")) for own, public in before]
    assert [any(line["events"] for line in beat["lines"]) for beat in anne.beats] == [False] * 17 + [True] * 24


def test_the_maker_chooses_seat_bots_and_rules(server):
    anne = create(
        server, game="kings-court", bots=["easy", "hard", "random", "medium"], seat=2, options={"Attacks": "yes"}
    )
    sitting = anne.room["sitting"]
    assert [chair["bot"] for chair in sitting["seats"]] == ["easy", "hard", None, "random", "medium"]
    assert (anne.table["seat"], sitting["options"]["attacks"], sitting["options"]["deck"]) == (2, True, "five-suits")


def test_a_number_says_which_zone_it_names(server):
    server.deal(1, court())
    anne, _ = party(server, "kings-court")
    take = next(move for move in anne.question["moves"] if move["verb"] == "take")
    assert take["args"] == [{"kind": "number", "value": 1, "zone": "discard", "counts": True}]
    server.deal(1)
    clients = party(server, "divination")
    while clients[0].table["scene"]["step"] != "take":
        play_on(clients, moves=1)
    taker = next(client for client in clients if client.question)
    assert taker.question["moves"][6]["args"] == [{"kind": "number", "value": 7, "zone": "slot:7", "counts": False}]
    assert len(taker.zone("slot:7")["possible"]) == 16


def test_a_move_sent_twice_or_late_is_applied_once(server):
    anne, ben = party(server, "smugglers-cove")
    question = anne.question["id"]
    tab = anne.tab()
    for client in (anne, tab, anne):
        client.send("move", question=question, move="play sword")
    assert sorted(reply["ok"] for reply in (anne.reply(), tab.reply(), anne.reply())) == [False, False, True]
    assert synced([ben])[0].question["id"] == question  # her choice has not made his question stale
    ben.play("play sword")
    synced([anne])
    anne.refused("stale", "move", question=question, move=anne.moves[0])
    assert (anne.table["scene"]["turn"], len(anne.zone("bag:p1")["cards"])) == (2, 5)


def test_a_refused_move_has_its_reason_and_changes_nothing(server):
    server.deal(1, contract())
    anne, ben, watcher = party(server, "merchants-contract", watchers=1)
    question = anne.question["id"]
    assert "heart" in anne.refused("illegal", "move", question=question, move="play 9C left")
    anne.refused("illegal", "move", question=question, move="concede")
    ben.refused("illegal", "move", question=question, move="draw")
    watcher.refused("forbidden", "move", question=question, move="play 2H left")
    assert len(anne.reload().beats) == 1


def test_touching_what_is_not_lit_says_why(server):
    server.deal(1, contract())
    anne, ben = party(server, "merchants-contract")
    assert "a heart, a spade or a face card" in anne.do("why", cards=["9C"])["text"]
    assert "left contract" in anne.do("why", cards=["2H"], zone="right")["text"]
    assert "only when you cannot play" in anne.do("why", zone="deck")["text"]
    assert "Anne" in ben.do("why", cards=["4D"])["text"]
    for nonsense in ({"cards": ["ZZ"]}, {"zone": "moon"}, {"seat": 9}, {"verb": "fly"}):
        anne.refused("bad-request", "why", **nonsense)


@pytest.mark.parametrize("game", list_games())
def test_whatever_is_touched_gets_an_answer(server, game):
    clients = party(server, game, options={"max_turns": 8})
    steps = set()

    def touch_everything(mover):
        scene = mover.table["scene"]
        if scene["step"] not in steps:
            steps.add(scene["step"])
            held = [card for zone in scene["zones"] if zone["owner"] == mover.table["seat"] for card in zone["cards"]]
            touches = [{"cards": held[:count]} for count in (1, 2, 3)] + [{"seat": 0}, {"seat": 1}]
            touches += [{"verb": verb} for verb in get(server, f"/api/games/{game}").json()["verbs"]]
            for zone in scene["zones"]:
                touches += [{"zone": zone["name"], "depth": 99}, {"zone": zone["name"], "cards": held[:1]}]
            assert all(mover.do("why", **touched)["text"] for touched in touches)

    play_on(clients, before=touch_everything)


def test_typed_text_goes_through_the_terminals_reader(server):
    server.deal(1, contract("2H KC 9C"))
    anne, _ = party(server, "merchants-contract")
    question = anne.question["id"]
    assert "King of clubs" in anne.do("command", text="my hand")["text"]
    assert anne.do("command", text="rules")["action"] == "rules"
    anne.refused("bad-request", "command", text="frobnicate", question=question)
    anne.refused("illegal", "command", text="nine of clubs", question=question)
    anne.refused("stale", "command", text="two of hearts", question="old")
    unsure = anne.ask("command", text="king of clubs", question=question)
    assert (unsure["fault"], [move["text"] for move in unsure["moves"]]) == (
        "ambiguous",
        ["play KC left", "play KC right"],
    )
    anne.do("command", text="2", question=question)
    assert anne.zone("right")["cards"][-2:] == ["KC", "7S"]


def test_a_hint_is_a_legal_move_with_a_reason_and_a_chance(server):
    anne, ben = party(server, "merchants-contract")
    hint = anne.do("hint")
    assert hint["moves"][0] in anne.question["moves"]
    assert hint["moves"][0]["label"] in hint["text"]
    assert re.search(r"Chance of winning: about \d+ in 100\.$", hint["text"])
    ben.refused("illegal", "hint")


def test_undo_goes_back_only_while_nothing_hidden_has_been_seen(server):
    server.deal(1, court())
    anne = create(server, game="kings-court")
    start = anne.table
    anne.refused("illegal", "undo")
    anne.play("take 1")
    anne.play("lay 3H 4H 5H")
    assert anne.table["can_undo"]
    anne.do("undo")
    assert "lay 3H 4H 5H" in anne.moves
    anne.do("command", text="undo")
    assert (anne.table["cause"], anne.table["scene"], len(anne.beats)) == ("undo", start["scene"], 1)
    anne.refused("stale", "move", question=start["question"]["id"], move="draw")
    assert anne.reload().table["scene"] == start["scene"]
    anne.do("settings", formalities=False)
    anne.play("draw")
    assert not anne.table["can_undo"]
    assert "hidden" in anne.refused("illegal", "undo")


def test_what_a_bot_has_given_away_stops_an_undo(server):
    server.deal(1, contract())  # it must draw, which tells that it holds no heart, spade or face card
    anne = create(server, game="merchants-contract")
    anne.play("play 2H left")
    anne.wait_for_turn().refused("illegal", "undo")


def test_between_people_a_move_is_taken_back_when_all_agree(server):
    server.deal(1, court())
    anne, ben, watcher = party(server, "kings-court", watchers=1)
    start = anne.table["scene"]
    anne.play("take 1")
    assert (anne.table["can_undo"], anne.table["can_ask_undo"]) == (False, True)
    anne.do("undo")
    assert (len(anne.beats), anne.table["can_ask_undo"]) == (2, False)
    assert ben.reload().room["sitting"]["undo"] == {"seat": 0, "moves": 1, "waiting": [1]}
    watcher.refused("forbidden", "answer_undo", agree=True)
    anne.refused("forbidden", "answer_undo", agree=True, seat=1)
    ben.do("answer_undo", agree=True)
    synced([anne])
    assert (anne.table["cause"], anne.table["scene"], anne.room["sitting"]["undo"]) == ("undo", start, None)
    assert anne.chat[-1]["text"] == "Anne's last move is taken back."

    anne.play("take 1")
    anne.do("command", text="undo")
    ben.do("answer_undo", agree=False)
    assert "the answer was no" in anne.refused("illegal", "undo")
    anne.play("lay 3H 4H 5H")
    assert "somebody has seen something hidden" in anne.refused("illegal", "undo")


def test_an_offer_of_undo_lapses_when_play_moves_on(server):
    server.deal(1, court())
    anne, ben = party(server, "kings-court")
    anne.play("take 1")
    anne.do("undo")
    anne.play("lay 3H 4H 5H")
    assert synced([ben])[0].room["sitting"]["undo"] is None
    ben.refused("stale", "answer_undo", agree=True)


def test_a_formality_is_played_against_bots_but_never_a_card(server):
    server.deal(1, contract("4C 5C"))
    anne = create(server, game="merchants-contract")
    asked = json.loads(anne.received[2])["question"]
    assert ([move["text"] for move in asked["moves"]], asked["automatic"]) == (["draw"], True)
    anne.until(lambda: len(anne.beats) > 1)
    assert anne.beats[1]["seat"] == 0
    server.deal(1, contract("2H 9C"))
    anne = create(server, game="merchants-contract")
    assert (anne.moves, anne.question["automatic"]) == (["play 2H left"], False)


def test_among_people_a_move_is_not_played_for_a_hand_that_might_have_had_another(server):
    server.deal(1, court(first=NO_SECOND_UNIT))
    anne, ben = party(server, "kings-court", formalities=True)
    for move in ("take 1", "lay 3H 4H 5H", "steal p2"):
        anne.play(move)
    synced([ben, anne, ben])
    assert (ben.moves, ben.question["automatic"]) == (["allow"], False)
    ben.play("allow")
    assert (synced([anne])[0].moves, anne.question["automatic"]) == (["end"], False)


def test_a_spectator_learns_no_more_from_formalities_than_a_player(tmp_path):
    with Server(tmp_path, formality=600, games=["merchants-contract"]) as server:
        server.deal(1, contract("4C 5C"))
        anne = create(server, game="merchants-contract")
        assert anne.question["automatic"]
        anne.do("settings", open=True)
        join(server, anne.code, watch=True)
        assert not synced([anne])[0].question["automatic"]


@pytest.mark.slow
def test_a_bot_with_no_choice_still_takes_its_time(tmp_path):
    with Server(tmp_path, thinking=0.5, games=["merchants-contract"]) as server:
        server.deal(1, contract())
        anne = create(server, game="merchants-contract", pace="instant")
        anne.play("play 2H left")
        anne.wait_for_turn()  # by now its worker has started
        asked = time.monotonic()
        anne.play("play 3H left")
        anne.until(lambda: anne.question)
        assert time.monotonic() - asked >= 0.5


def test_a_shown_hand_stays_in_the_history(server):
    seed = next(seed for seed in range(99) if "JK" in new_game("divination", seed=seed).position()["zones"]["hand:p1"])
    server.deal(seed, {**new_game("divination", seed=seed).position(), "values": {"turn": 2, "active": "p1"}})
    anne, ben = party(server, "divination")
    held = ben.zone("hand:p2")["cards"]
    anne.play("joker")
    told = anne.beats[-1]
    assert any(event.get("cards") == " ".join(held) for line in told["lines"] for event in line["events"])
    assert anne.reload().beats[-1] == told


def test_conceding_ends_a_game_of_two_and_seats_a_bot_at_a_larger_table(server):
    anne, ben = party(server, "elements")
    ben.do("concede")
    assert synced([anne])[0].table["ending"]["winners"] == [0]
    anne, ben, _ = party(server, "elements", people=3)
    anne.do("concede")
    assert anne.room["sitting"]["seats"][0]["conceded"]
    assert (anne.table["seat"], anne.chat[-1]["text"]) == (None, "Anne has conceded, and Anne's bot plays on.")
    ben.until(lambda: ben.question)
    anne.refused("illegal", "take_back", member=anne.id)
    anne.refused("forbidden", "concede")


@pytest.mark.slow
def test_whoever_conceded_wins_nothing_though_their_bot_wins(server):
    hands = {"hand:p1": "3H 4C 7C 9D JH QH KH", "hand:p2": "2C 4D 6S", "hand:p3": "2D 5S 8S", "discard": "AH"}
    coins = {"coins:p1": 7, "coins:p2": 7, "coins:p3": 7, "pot": 9}
    server.deal(1, position("kings-court", hands, 3, {"ante": 3}, **coins))
    anne, ben, _ = party(server, "kings-court", people=3, options={"ante": 3})
    anne.do("concede")
    for client in (anne, ben):
        ending = client.until(lambda client=client: client.table["ending"]).table["ending"]
        assert (ending["winners"], ending["text"].startswith("Anne's bot ")) == ([0], True)
        assert client.room["sitting"]["seats"][0]["name"] == "Anne's bot"
        assert "You win" not in "".join(client.received)
    assert [(each["wins"], each["games"], each["purse"]) for each in ben.room["members"]] == [(0, 1, {"coins": 7})] * 3
    said = [frame["beat"]["speech"] for frame in get(server, f"{ending['record']}/replay?side=0").json()["frames"]]
    assert (said[1], said[-1].endswith(ending["text"])) == ("You conceded.", True)


def test_the_example_client_plays_a_game(server):
    example = Path(__file__).parents[2] / "examples" / "client.py"
    played = subprocess.run(
        [sys.executable, example, server.url], capture_output=True, text=True, timeout=60, check=True
    )
    assert Record.from_json(get(server, played.stdout.split(server.url)[1].strip()).content).names[0] == "Example"
