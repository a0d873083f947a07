"""The search on games that it knows nothing about."""

from collections import Counter

import pytest

import foredeck
from foredeck.bots import chances, hint, new_bot
from tests.bots.advised import AdvisedNim
from tests.bots.tables import choices
from tests.bots.toys import Nim, Roshambo, Wager
from tests.stories import play


@pytest.mark.parametrize("heap", [3, 5, 6, 7, 9, 10])
def test_it_finds_a_forced_win_several_moves_deep(heap):
    game = foredeck.new_game(Nim, options={"heap": heap})
    assert set(choices(game, simulations=1500, seeds=2)) == {f"take {heap % 4}"}


def test_with_three_seats_each_plays_for_itself():
    # Whatever the first seat takes of four cards, the second can take the rest.
    game = foredeck.new_game(Nim, 3, options={"heap": 4})
    assert chances(game.view(None), 1000, seed=0)[1] > 0.8


@pytest.mark.slow
def test_it_mixes_in_a_step_taken_together():
    thrown = Counter(choices(foredeck.new_game(Roshambo), simulations=150, seeds=120))
    assert len(thrown) == 3
    assert min(thrown.values()) >= 25


def test_a_sealed_move_stays_sealed():
    games = [play(foredeck.new_game(Roshambo, seed=1), f"show {sign}") for sign in ("rock", "paper")]
    assert choices(games[0], simulations=60, seeds=10) == choices(games[1], simulations=60, seeds=10)


def test_it_plays_for_the_payoff_and_not_just_the_win():
    game = foredeck.new_game(Wager)
    assert set(choices(game)) == {"wager bold"}
    assert hint(game.view(0), "AB", seed=0, simulations=1000).chance == pytest.approx(0.3, abs=0.06)


def test_a_designers_advisor_plays_alone_and_is_overruled_by_evidence():
    game = foredeck.new_game(AdvisedNim, options={"heap": 7})
    assert set(choices(game, simulations=0)) == {"take 1"}
    assert set(choices(game, simulations=2000, seeds=2)) == {"take 3"}
    assert hint(game.view(0), ["Ann", "Bo"], seed=0, simulations=2000).reason == "It leaves Bo 4."


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_every_level_takes_the_last_cards_without_an_advisor(level):
    view = foredeck.new_game(Nim, options={"heap": 3}).view(0)
    assert str(new_bot(level, 0, simulations=16).choose(view)) == "take 3"
