import pytest

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.stories import legal, play, table

FILE = "examples/stepping_stones.py"


@pytest.mark.parametrize(("strict", "steps"), [(False, {"play 2S", "play KH"}), (True, {"play KH"})])
def test_a_free_card_a_rank_away_can_be_played(strict, steps):
    zones = {"path": "AS", "column-a": "2S", "column-b": "KH", "column-c": "9D KD"}
    assert legal(table(FILE, zones, options={"strict": strict})) == {*steps, "draw"}


@pytest.mark.parametrize(("last", "winners", "score"), [("3D", (0,), 35), ("9D", (), 34)])
def test_it_ends_when_the_columns_or_the_steps_run_out(last, winners, score):
    game = play(table(FILE, {"path": "AS", "column-a": f"2S {last}"}, rest="path", cleared=33), "play 2S")
    if winners:
        play(game, "play 3D")
    assert (game.winners, game.payoffs) == (winners, (score,))


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=2), Passed)
