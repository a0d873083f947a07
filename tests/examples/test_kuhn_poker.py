"""Payoffs against a published result: Kuhn's equilibria are worth -1/18 to the first player."""

from fractions import Fraction
from itertools import permutations

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.stories import table

FILE = "examples/kuhn_poker.py"
THIRD = Fraction(1, 3)


def boldness(view, bluff):
    """How often the seat bets or calls, from its view alone. The first player may bluff at any rate to a third."""
    jack, queen, king = {
        (0, "open"): (bluff, 0, 3 * bluff),
        (0, "answer"): (0, bluff + THIRD, 1),
        (1, "open"): (THIRD, 0, 1),
        (1, "answer"): (0, THIRD, 1),
    }[view.seat, view.step.name]
    return {"JS": jack, "QS": queen, "KS": king}[view.zone("hand", view.seat).cards[0].text]


def worth(game, bluff):
    if game.winners is not None:
        return Fraction(game.payoffs[0])
    (seat,) = game.to_move
    bold, total = boldness(game.view(seat), bluff), 0
    for move in game.legal_moves(seat):
        after = game.clone()
        after.play(seat, move)
        total += (bold if str(move) in ("bet", "call") else 1 - bold) * worth(after, bluff)
    return total


@pytest.mark.parametrize("bluff", [0, THIRD / 2, THIRD])
def test_equilibrium_play_is_worth_minus_one_eighteenth(bluff):
    deals = [table(FILE, {"hand:p1": a, "hand:p2": b}) for a, b in permutations(["JS", "QS", "KS"], 2)]
    assert sum(worth(game, bluff) for game in deals) / 6 == Fraction(-1, 18)


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=20), Passed)
