"""Every contest, round and game ends on a picture of what was compared and who took what."""

import random
from pathlib import Path

import pytest

from foredeck import Record, list_games
from foredeck.catalog.shelf import find_game
from foredeck.engine.events import Announced, Played
from foredeck.play.present.replays import replay_of
from foredeck.play.present.table import Update, table_of
from foredeck.play.session import Intent
from tests.play.test_pace import session_of
from tests.web.positions import position

DECIDING = {"higher", "lower", "better-suit", "worse-suit", "plunders", "tie", "scried", "wins-hand"}
OPTIONS = {"kings-court": {"attacks": True, "ante": 1, "max_turns": 40}, "divination": {"max_turns": 30}}


def table(session, seat=0):
    return table_of(session, Update(seat, "move", len(session.history.moves), False), None, "")


def after(game, zones, *moves, players=2, options=None, **values):
    laid = position(game, zones, players, options, **values)
    if "deck" not in find_game(game).any_setup().families:
        laid["zones"]["pile"] = laid["zones"].pop("deck")
        del laid["values"]["active"]
    session = session_of(find_game(game).setup(players, options), position=laid)
    for move in moves:
        session.apply(Intent(session.game.to_move[0], move, session.question))
    return session


def brief(contest):
    sides = [(" ".join(side["cards"]), side["note"], side["won"]) for side in contest["sides"]]
    return contest["title"], sides, contest["verdict"], contest["taken"]


@pytest.mark.parametrize("name", list_games())
def test_each_contest_has_its_picture_which_shows_no_hidden_card_and_is_in_the_replay(name):
    for seed in range(3):
        session, dice = session_of(find_game(name).setup(None, OPTIONS.get(name)), seed=seed), random.Random(seed)
        shown = [[]]
        while not session.game.over:
            seat = dice.choice(session.game.to_move)
            session.apply(Intent(seat, dice.choice(session.view(seat).legal_moves).text, session.question))
            (beat,) = table(session, None)["beats"]
            contests, events = beat.get("contests", []), session.history.beat(beat["number"])
            calls = [event for event in events if isinstance(event, Announced) and event.call in DECIDING]
            assert [[side["seat"] for side in each["sides"] if side["won"]] for each in contests[: len(calls)]] == [
                [] if call.call == "tie" else [call.seat] for call in calls
            ]
            if any(isinstance(event, Played) and event.verb == "keep" for event in events):
                assert contests
            seen = {card.text for event in session.view(None).events for card in getattr(event, "cards", ())}
            drawn = [card for each in contests for side in each["sides"] for card in side["cards"]]
            assert {*drawn, *(card for each in contests for card in each["taken"] if card)} <= seen
            shown.append(contests)
        result = table(session, None)["ending"]["result"]
        assert tuple(side["seat"] for side in result["sides"] if side["won"]) == session.game.winners
        replay = replay_of(Record.of(session.game, session.names), "public")
        assert [frame["beat"].get("contests", []) for frame in replay["frames"]] == shown
        assert replay["result"] == result
        assert replay["frames"][-1]["standing"] == table(session, None)["scene"]["standing"]


def test_gold_hoarders_shows_both_cards_under_the_turn_that_they_were_played_in():
    session = session_of(find_game("gold-hoarders").setup(), seed=1)
    played = [session.view(seat).legal_moves[0] for seat in (0, 1)]
    for seat, move in enumerate(played):
        session.apply(Intent(seat, move.text, session.question))
    winner = max((0, 1), key=lambda seat: played[seat].card.rank)
    (own,), (other,) = (table(session, seat)["beats"][0]["contests"] for seat in (winner, 1 - winner))
    assert brief(own)[:2] == (
        "Turn 1 was HIGH",
        [(move.card.text, "", seat == winner) for seat, move in enumerate(played)],
    )
    dug = session.history.game.position()["zones"][f"hand:p{winner + 1}"]
    assert (own["taken"][-1] in dug, other["taken"][-1]) == (True, None)


def test_a_round_of_smugglers_cove_ends_on_its_totals():
    zones = {"bag:p1": "diamond", "bag:p2": "pistol", "plunder:p1": "relic emerald", "plunder:p2": "parrot sword"}
    _, totals = table(after("smugglers-cove", zones, "play diamond", "play pistol", turn=6))["beats"][0]["contests"]
    pack = find_game("smugglers-cove").box.pack
    assert [side["note"] for side in totals["sides"]] == [
        f"{sum(pack[card].rank for card in side['cards'])} points" for side in totals["sides"]
    ]
    assert sorted(len(side["cards"]) for side in totals["sides"]) == [2, 4]
    assert (sum(side["won"] for side in totals["sides"]), "a coin" in totals["verdict"]) == (1, True)


def test_the_kings_court_shows_an_attack_and_ends_on_the_court_and_the_pot():
    options = {"attacks": True, "ante": 2}
    zones = {"hand:p1": "JH QH KH 2D", "hand:p2": "9S", "unit:p1:1": "2C 3C 4C 5C", "unit:p2:1": "7D 7H 7S"}
    attack = after("kings-court", zones, "draw", "attack 1 p2", "defend 1", "keep 5C", options=options)
    assert brief(table(attack)["beats"][0]["contests"][0])[1:] == (
        [("2C 3C 4C 5C", "4 cards", True), ("7D 7H 7S", "3 cards", False)],
        "Your unit was the larger, and keeps:",
        ["5C"],
    )
    result = table(after("kings-court", {**zones, "discard": "AH"}, "take 1", options=options), 1)["ending"]["result"]
    assert brief(result)[1:3] == (
        [("JH QH KH AH", "12 coins", True), ("9S", "8 coins", False)],
        "Seat 0 takes the pot of 4 coins.",
    )


def ended(rules, players):
    session, dice = session_of(find_game(rules).setup(players)), random.Random(1)
    while not session.game.over:
        seat = session.game.to_move[0]
        session.apply(Intent(seat, dice.choice(session.view(seat).legal_moves).text, session.question))
    return session.game, table(session)["ending"]["result"]


def test_with_no_hands_left_the_result_has_what_each_laid_out_best_first():
    game, result = ended(Path("tests/language/draft.py"), 4)
    assert [side["note"] for side in result["sides"]] == [f"Points: {each}" for each in sorted(game.final_scores)[::-1]]
    assert all(side["cards"] == [card.text for card in game.basket[side["seat"]]] for side in result["sides"])


def test_where_the_lowest_score_wins_it_comes_first(tmp_path):
    rules = Path("tests/language/draft.py").read_text("utf-8").replace("max(scores)", "min(scores)")
    (tmp_path / "low.py").write_text(rules, "utf-8")
    game, result = ended(tmp_path / "low.py", 4)
    assert [side["note"] for side in result["sides"]] == [f"Points: {each}" for each in sorted(game.final_scores)]


def test_a_game_together_ends_on_the_tables_counters():
    game, result = ended(Path("examples/beacons.py"), 2)
    assert f"Storms: {game.storms.value}" in result["verdict"]
