import json
import os
import pickle
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path

import pytest

import foredeck
from foredeck.bots import LEVELS, SIMULATIONS, chances, new_bot
from foredeck.bots.search.ismcts import Budget
from tests.bots.openings import openings
from tests.bots.tables import TABLES, choices, decisions, finished
from tests.stories import play, table


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
@pytest.mark.parametrize(("level", "simulations"), [("easy", 4), ("hard", 8)])
@pytest.mark.slow
def test_bots_finish_every_game(name, players, options, level, simulations):
    assert finished(name, players, 1, options, level, simulations).winners


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
@pytest.mark.slow
def test_a_choice_does_not_change_when_hidden_cards_do(name, players, options):
    game = foredeck.new_game(name, players, 2, options)
    different = 0
    for view in islice(decisions(game), 0, 12, 4):
        other = game.sample(view.seat, seed=5)
        different += other.position() != game.position()
        for level in LEVELS:
            first, second = (new_bot(level, 3, 24).choose(world.view(view.seat)) for world in (game, other))
            assert first == second
    assert different


def test_nor_when_two_tables_differ_only_in_what_it_never_saw():
    mine = {"hand:p1": "7H 8C KD 2S", "left": "5H", "right": "6C"}
    games = [
        table("merchants-contract", mine | hidden)
        for hidden in ({"hand:p2": "2H", "deck": "3S"}, {"hand:p2": "2C", "deck": "3D"})
    ]
    assert choices(games[0], simulations=40, seeds=12) == choices(games[1], simulations=40, seeds=12)


@pytest.mark.parametrize("level", LEVELS)
def test_a_pickled_bot_and_view_choose_as_the_originals_do(level):
    bot = new_bot(level, 4, 16)
    for view in islice(decisions(foredeck.new_game("divination", seed=4)), 12):
        copy, seen = pickle.loads(pickle.dumps((bot, view)))
        assert copy.choose(seen) == bot.choose(view)


def test_the_plain_source_in_another_process_chooses_as_this_build_does():
    root = Path(__file__).parents[2]
    plain = os.environ | {"PYTHONPATH": str(root / "src"), "PYTHONHASHSEED": "1"}
    command = [sys.executable, "-B", "-m", "tests.bots.openings"]
    printed = subprocess.run(command, cwd=root, env=plain, capture_output=True, check=True).stdout
    for name, (moves, estimate) in openings().items():
        assert json.loads(printed)[name] == [moves, pytest.approx(estimate)]


def test_easy_forgets_where_a_queen_went_and_medium_remembers():
    zones = {"hand:p1": "JK 2C 3C", "hand:p2": "QH 2D 3D", "slot:9": ""}
    game = play(table("divination", zones), "joker", "return QH", "challenge 2D")
    while game.view(0).step.name != "take":
        play(game, game.legal_moves(game.to_move[0])[0])
    assert set(choices(game, "medium", SIMULATIONS["medium"])) == {"take 9"}
    assert len(set(choices(game, "easy", SIMULATIONS["easy"], seeds=12))) > 3


def test_a_lone_move_takes_no_search():
    game = table("merchants-contract", {"hand:p1": "7H 2S", "hand:p2": "2D", "left": "5H", "right": "6C"})
    assert choices(game, simulations=10**9, seeds=1) == ["play 7H left"]


def test_nor_does_a_move_whose_rivals_come_to_the_same():
    taking = play(table("divination", {"hand:p1": "10H", "hand:p2": "2D"}), "challenge 10H", "pass")
    assert len(set(choices(taking, simulations=10**9, seeds=6))) > 1
    assert len(set(choices(foredeck.new_game("elements", 4, seed=0), simulations=10**9, seeds=6))) > 1


def test_a_time_budget_ends_a_search_that_a_count_would_not():
    view = foredeck.new_game("smugglers-cove", seed=0).view(0)
    for seconds in (1e-9, 0.02):
        assert new_bot("hard", 0, 10**9, seconds).choose(view) in view.legal_moves


def test_time_spent_waiting_for_the_processor_is_not_taken_from_a_search():
    budget = Budget(None, 0.1)
    time.sleep(0.15)
    assert budget.spent() < 0.5


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_chances_come_from_any_view_and_add_up(name, players, options):
    game = foredeck.new_game(name, players, 3, options)
    for _ in islice(decisions(game), 3):
        for seat in (None, 0, 1):
            estimate = chances(game.view(seat), 4, seed=1)
            assert estimate == chances(game.view(seat), 4, seed=1)
            assert (len(estimate), sum(estimate)) == (players, pytest.approx(1))


def test_chances_see_who_is_ahead_and_who_has_won():
    game = table("kings-court", {"hand:p1": "JH QH KH", "hand:p2": "2C 9D", "discard": "AH"})
    assert chances(game.view(0), 20, seed=0) == [1, 0]
    assert chances(game.view(1), 100, seed=0)[0] < 0.9
    assert chances(play(game, "take 1").view(None), 1) == [1, 0]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"level": "hrad"}, "Did you mean hard"),
        ({"level": None}, "random, easy, medium or hard"),
        ({"level": "hard", "simulations": -1}, "Simulations are a whole number"),
        ({"level": "hard", "simulations": 2.5}, "not 2.5"),
        ({"level": "hard", "seconds": 0}, "above 0"),
        ({"level": "hard", "seconds": float("nan")}, "above 0"),
        ({"level": "hard", "seed": "x"}, "A seed"),
    ],
)
def test_a_bad_bot_is_refused_with_the_cause(given, words):
    with pytest.raises(foredeck.ForedeckError, match=words):
        new_bot(**given)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_needs_the_view_of_a_seat_that_is_to_move(level):
    game = foredeck.new_game("elements", seed=0)
    for wrong, words in ((game, "given a view"), (game.view(1), "no move"), (game.view(None), "no move")):
        with pytest.raises(foredeck.ForedeckError, match=words):
            new_bot(level).choose(wrong)
