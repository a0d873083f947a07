"""Leduc poker against OpenSpiel's, at every decision of every deal."""

from itertools import permutations

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.stories import table

FILE = "examples/leduc_poker.py"
CARDS = ["JH", "JS", "QH", "QS", "KH", "KS"]  # in the order of OpenSpiel's chance outcomes
ACTIONS = {"fold": 0, "check": 1, "call": 1, "raise": 2}


def endings_alike(game, state):
    if state.is_chance_node():
        state.apply_action(CARDS.index(game.zone("board").top.text))
    assert game.over == state.is_terminal()
    if game.over:
        assert list(game.payoffs) == state.returns()
        return 1
    seat = state.current_player()
    moves = game.legal_moves(seat)
    assert [ACTIONS[move.text] for move in moves] == state.legal_actions()
    endings = 0
    for move in moves:
        after = game.clone()
        after.play(seat, move)
        endings += endings_alike(after, state.child(ACTIONS[move.text]))
    return endings


def test_its_whole_tree_is_openspiels():
    theirs = pytest.importorskip("pyspiel").load_game("leduc_poker")
    endings = 0
    for first, second, board in permutations(CARDS, 3):
        deck = " ".join([board, *[card for card in CARDS if card not in (first, second, board)]])
        game = table(FILE, {"hand:p1": first, "hand:p2": second, "deck": deck})
        state = theirs.new_initial_state().child(CARDS.index(first)).child(CARDS.index(second))
        endings += endings_alike(game, state)
    assert endings == 120 * (4 + 5 * 9)


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=10), Passed)
