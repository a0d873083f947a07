"""The partnership example: its rules, what its players can work out, and how it is told."""

from pathlib import Path

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from foredeck.language import answer, narrate, prompt, proofread
from tests.stories import legal, play, size, table, value

FILE = Path("examples/whist.py")
NAMES = ["Ann", "Bosun", "Cook", "Gunner"]
HEARTS, SPADES = 2, 3


def ending(*hands, trumps=SPADES, **values):
    """The last tricks of a deal, with the first seat to lead."""
    zones = {f"hand:p{seat}": cards for seat, cards in enumerate(hands, 1)}
    return table(FILE, zones, rest="taken", trumps=trumps, **values)


def last_trick(ours, theirs, **values):
    tricks = {"tricks_p1": ours, "tricks_p3": ours, "tricks_p2": theirs, "tricks_p4": theirs}
    return play(ending("AC", "2C", "3C", "4C", **tricks, **values), "play AC", "play 2C", "play 3C", "play 4C")


def told(game, seat):
    return [line.text for line in narrate(game.setup, seat, NAMES, game.events)]


def test_it_keeps_the_laws_over_several_deals_and_its_wording_has_no_slips(tmp_path):
    short = tmp_path / "whist.py"  # a higher goal only repeats the same deals, at length
    short.write_text(FILE.read_text("utf-8").replace('"goal", 3, 1, 7', '"goal", 3, 2, 3'), "utf-8")
    found = check_game(find_game(short), games=2)
    assert isinstance(found, Passed)
    assert found.decisions > 52 * found.endings["goal"] > 0
    assert proofread(find_game(FILE)) == []


def test_the_dealers_last_card_is_seen_by_all_and_makes_trumps():
    game = foredeck.new_game(FILE, seed=1)
    (turned_up,) = game.view(0).zone("hand", 3).cards
    assert value(game, "trumps") == turned_up.suit
    assert [size(game, f"hand:p{seat}") for seat in (1, 2, 3, 4)] == [13] * 4


def test_a_player_must_follow_suit_and_is_told_so():
    game = play(ending("5C 2D", "3C AS", "4C 3D", "6C 4D", trumps=HEARTS), "play 5C")
    assert legal(game) == {"play 3C"}
    assert prompt(game.view(1)) == "Follow suit if you can. Trumps are hearts."
    with pytest.raises(foredeck.IllegalMove, match="You must follow suit: clubs were led"):
        play(game, "play AS")


@pytest.mark.parametrize(("trumps", "winner"), [(SPADES, 1), (HEARTS, 3)])
def test_a_trump_or_else_the_suit_led_takes_the_trick_for_the_side_and_leads(trumps, winner):
    game = ending("5C 2D", "2S 5D", "AD 3D", "6C 4D", trumps=trumps)
    play(game, "play 5C", "play 2S", "play AD", "play 6C")
    assert game.to_move == (winner,)
    assert [value(game, f"tricks:p{seat}") for seat in (1, 2, 3, 4)] == [0, 1, 0, 1]


def test_not_following_shows_everybody_a_void():
    game = play(ending("5C 2D", "2S 5D", "7C 3D", "6C 4D"), "play 5C", "play 2S")
    assert answer(game.view(2), "memory", NAMES) == ["There are no clubs in Bosun's hand."]
    assert answer(game.view(2), "table", NAMES)[0] == "Trick: the 5 of clubs, then the 2 of spades."
    assert not any(game.view(0).sample(seed).position()["zones"]["hand:p2"][0].endswith("C") for seed in range(30))


def test_tricks_over_six_score_and_the_deal_passes_on():
    game = last_trick(7, 5)
    assert [value(game, f"points:p{seat}") for seat in (1, 2, 3, 4)] == [2, 0, 2, 0]
    assert (game.to_move, value(game, "tricks:p1"), size(game, "hand:p1")) == ((1,), 0, 13)
    assert told(game, 2)[5:8] == ["Ann took the trick.", "You and Ann scored 2 points, and now have 2.", "Deal 2."]


def test_partners_win_together():
    game = last_trick(5, 7, points_p2=2, points_p4=2)
    assert game.winners == (1, 3)
    assert told(game, 0)[-1] == "Bosun and Gunner reached 3 points, and win the game."
