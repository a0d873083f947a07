"""Liar's Dice against OpenSpiel's, and the longer game that OpenSpiel does not have."""

from random import Random

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.lab.laws import CheckedGame
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from foredeck.language import label, narrate, prompt, read
from tests.stories import legal, play

FILE = "examples/liars_dice.py"
FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def rolled(*cups):
    dice = {f"cup:p{number}": cup for number, cup in enumerate(cups, 1)}
    values = {"turn": 1, "active": "p1", "quantity": 0, "face": 0}
    return foredeck.new_game(FILE, len(cups), 0, position={"zones": {}, "values": values, "dice": dice})


@pytest.mark.parametrize(("dice", "deals"), [(1, 1500), (2, 1000), (5, 500)])
def test_one_round_is_openspiels_game(dice, deals):
    theirs = pytest.importorskip("pyspiel").load_game("liars_dice", {"numdice": dice})
    game, random = find_game(FILE).setup(2, {"dice": dice, "length": "one-round"}).blank(), Random(dice)

    def action(move):
        return 12 * dice if move.text == "call" else 6 * (move.number - 1) + FACES.index(move.choice)

    for seed in range(deals):
        game.restart(seed)
        state = theirs.new_initial_state()
        for face in [*game.cup[0], *game.cup[1]]:
            state.apply_action(face - 1)
        while not state.is_terminal():
            moves = game.legal_moves(state.current_player())
            assert sorted(map(action, moves)) == state.legal_actions()
            move = random.choice(moves[:8] if seed % 4 else moves)  # low bids are the ones that may be true
            game.play(state.current_player(), move)
            state.apply_action(action(move))
        assert list(game.payoffs) == state.returns()


def test_a_player_without_dice_is_passed_over():
    game = play(rolled([2], [3, 6], [4, 4]), "bid 3 threes", "call")
    assert [len(cup) for cup in game.cup] == [0, 2, 2]
    assert game.to_move == (1,)
    assert play(game, "bid 4 fives", "bid 4 sixes").to_move == (1,)
    assert legal(game) == {"call"}


def test_a_bid_is_typed_as_it_is_said():
    assert str(read(rolled([2], [3, 6]).view(0), "two fives")) == "bid 2 fives"


def test_a_bid_of_one_die_is_in_the_singular():
    game = rolled([2], [3, 6])
    move = read(game.view(0), "bid a single six")
    assert (str(move), label(game.view(0), move)) == ("bid 1 sixes", "Bid a single six")
    game.play(0, move)
    assert narrate(game.setup, 1, ["Ann", "Bo"], game.events)[-1].text == "Ann bid a single six."
    assert prompt(game.view(1)) == "The bid is a single six. Raise it, or call."


def test_a_call_is_narrated():
    game = play(rolled([2], [3, 6]), "bid 2 twos", "call")
    assert [line.text for line in narrate(game.setup, 0, ["Ann", "Bo"], game.events)] == [
        "You bid 2 twos.",
        "Bo called it a lie.",
        "You showed 2.",
        "Bo showed 3 and 6.",
        "Your bid was true: 2 dice fit it.",
        "Bo lost a die, and has 1 left.",
        f"You rolled {game.cup[0].at(1)}.",
    ]


def test_it_keeps_the_laws():
    for seed in range(3):
        CheckedGame(find_game(FILE).setup(3, {"dice": 2}), seed, 0.2, VIEW_OUTPUTS).run()
