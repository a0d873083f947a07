import pytest

from foredeck.adapters.encoding import ObservationBuffer, encoding_of
from foredeck.bots import new_bot
from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from foredeck.language import answer, list_moves, narrate
from tests.stories import play, table

FILE = "examples/beacons.py"
HANDS = {"hand:p1": "GO1 BL2 GR3 GO4", "hand:p2": "RE2 BL1 RE1 GR4"}


def test_a_signal_is_heard_and_follows_its_card():
    game = play(table(FILE, HANDS), "signal p2 red", "drop 1")
    said = [line.text for line in narrate(game.setup, 1, ["Ann", "Bo"], game.events)]
    assert "In your hand, only cards 1 and 3 are red." in said
    assert answer(game.view(1), "hand") == [
        "Your hand: card 1 is not red; card 2 is red; card 3 is not red; card 4 is unknown."
    ]


def test_an_observation_has_what_was_told_of_each_place():
    view = play(table(FILE, HANDS), "signal p2 red").view(1)
    encoding = encoding_of(view.setup)
    buffer = ObservationBuffer(encoding)
    buffer.write(view, encoding.decision(view))
    red, other = [1] * 4 + [0] * 12, [0] * 4 + [1] * 12
    assert list(buffer.row[encoding.blocks["hand:+0/told"]]) == red + other + red + other


@pytest.mark.parametrize(("gold", "won"), [("GO1", True), ("", False)])
def test_the_last_round_ends_with_a_score(gold, won):
    towers = {"red-tower": "RE4 RE3 RE2 RE1", "green-tower": "GR4 GR3 GR2 GR1", "blue-tower": "BL3 BL2 BL1"}
    game = table(
        FILE, {**towers, "gold-tower": gold, "hand:p1": "RE1 RE1", "hand:p2": "GR1", "deck": "BL1"}, rest="sea"
    )
    assert not play(game, "drop 1", "drop 1").over
    assert play(game, "drop 1").winners == ((0, 1) if won else ())
    assert game.payoffs == (11 + won,) * 2


def test_a_bot_lights_what_it_was_told_will_fit():
    game = play(table(FILE, HANDS), "signal p2 1s")
    assert str(new_bot("medium", seed=1, simulations=4).choose(game.view(1))) == "light 2"


def test_a_move_that_names_a_place_says_what_is_known_of_it():
    view = play(table(FILE, HANDS), "signal p2 1s").view(1)
    assert [listed.preview for listed in list_moves(view)[:2]] == ["Card 1 is not a 1.", "Card 2 is a 1."]


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=3), Passed)
