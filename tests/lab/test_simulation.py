import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.lab.simulation import Matchup, bots_named, simulate


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "foredeck", "simulate", *arguments], capture_output=True, text=True, check=False
    )


@pytest.mark.parametrize("name", foredeck.list_games())
def test_the_quick_path_plays_the_same_games_as_random_bots_with_views(name):
    entry = find_game(name)
    matchup = Matchup(entry.setup(min(entry.box.most, 3), {"max_turns": 150}), ("random", "random"), seed=1)
    for numbers in (range(4), range(7, 10)):
        assert matchup.totals(numbers).figures() == matchup.totals_with_views(numbers).figures()


def test_every_game_is_a_win_a_draw_or_a_stall():
    totals = simulate(find_game("merchants-contract").setup(2, {"max_turns": 44}), 500, seed=1).totals
    assert sum(totals.wins_by_seat) + totals.draws + totals.stalled == totals.games == 500
    assert min(totals.draws, totals.stalled) > 0
    assert sum(totals.wins_by_bot) == sum(totals.wins_by_seat)


def test_bots_rotate_through_the_seats_and_are_counted_in_the_order_named(tmp_path):
    (tmp_path / "loser.py").write_text("class Loser:\n    def choose(self, view): pass\n")
    totals = simulate(find_game("divination").setup(), 20, [f"{tmp_path}/loser.py:Loser", "easy"], seed=1).totals
    assert (totals.wins_by_bot, totals.wins_by_seat) == ([0, 20], [10, 10])


def test_partners_wins_are_shared_and_not_told_as_draws():
    """In a game that does not declare its teams."""
    whist = find_game(Path(__file__).parents[1] / "release/0.1.0/whist.py").setup(4, {"goal": 1})
    summary = simulate(whist, 20, ["random", "random"], seed=1)
    counts = summary.to_dict()
    assert (counts["shared"], counts["wins_by_seat"]) == (20, [0] * 4)
    assert counts["shared_by_seat"][:2] == counts["shared_by_seat"][2:]
    assert sum(counts["shared_by_seat"]) == 2 * sum(counts["shared_by_bot"]) == 40
    assert "Shared wins by bot: random" in str(summary)
    assert "Draws: 0 " in str(summary)
    assert pickle.loads(pickle.dumps(summary.totals)).figures() == summary.totals.figures()


def test_the_levels_named_are_the_ones_that_play():
    totals = simulate(find_game("kings-court").setup(2, {"max_turns": 300}), 20, ["random", "easy"], seed=1).totals
    assert totals.wins_by_bot[1] >= 17


def test_a_list_of_bots_keeps_the_case_of_a_path():
    assert bots_named(r" Hard, C:\Bots\Mine.py:Greedy,") == ["hard", r"C:\Bots\Mine.py:Greedy"]


def test_the_counts_depend_on_the_seed_and_not_on_the_jobs():
    def counts(*more):
        summary = json.loads(command("merchants-contract", "--games=6", "--bots=medium,random", "--json", *more).stdout)
        assert summary.pop("seconds") > 0
        return summary

    assert counts("--seed=1") == counts("--seed=1", "--jobs=2")
    assert counts("--seed=1")["decisions"] != counts("--seed=2")["decisions"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games=0"], "The number of games is from 1"),
        (["--jobs=0"], "The number of jobs is from 1"),
        (["--bots=hardd"], "Did you mean hard?"),
        (["--bots=easy,easy,easy"], "3 bots are named, for 2 seats"),
    ],
)
def test_bad_input(arguments, message):
    done = command("divination", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr
