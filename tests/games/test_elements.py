from functools import partial

import pytest

import foredeck
from tests.stories import cards, legal, play, rulings, table

circle = partial(table, "elements")


def test_el1_staves_pair_with_pentacles_and_wands_with_cups():
    assert legal(circle({"hand:p1": "3S 3S PC", "hand:p2": "9W"})) == {"seek 3P p2", "seek PW p2"}
    assert "EL1" in rulings(foredeck.new_game("elements"))


@pytest.mark.parametrize(("players", "count"), [(4, 112), (5, 168)])
def test_el2_a_third_deck_comes_in_at_five_players(players, count):
    game = foredeck.new_game("elements", players)
    assert sum(map(len, game.position()["zones"].values())) == count
    assert "EL2" in rulings(game)


def test_el3_a_drawn_card_that_pairs_is_laid_at_once_and_its_copy_stays():
    game = play(circle({"hand:p1": "3S 5W 5W", "hand:p2": "9W", "deck": "5C"}), "seek 3P p2")
    assert (cards(game, "hand:p1"), cards(game, "pairs:p1"), game.to_move) == ("3S 5W", "5W 5C", (1,))
    assert "EL3" in rulings(game)


def test_el4_one_copy_is_handed_over():
    game = play(circle({"hand:p1": "3S 5W", "hand:p2": "3P 3P"}), "seek 3P p2")
    assert (cards(game, "pairs:p1"), cards(game, "hand:p2")) == ("3S 3P", "3P")
    assert "EL4" in rulings(game)


def test_el5_with_the_deck_empty_nothing_is_drawn():
    game = circle({"hand:p1": "3S", "hand:p2": "5W", "hand:p3": "3P 5C"}, players=3, rest="pairs:p2")
    play(game, "seek 3P p2")
    assert (cards(game, "hand:p1"), game.to_move) == ("3S", (1,))
    assert "EL5" in rulings(game)


def test_el6_success_earns_no_extra_turn_unless_by_option():
    hands = {"hand:p1": "3S 5W", "hand:p2": "3P 9C"}
    game = play(circle(hands), "seek 3P p2")
    assert game.to_move == (1,)
    assert "EL6" in rulings(game)
    assert play(circle(hands, options={"go_again": True}), "seek 3P p2").to_move == (0,)


def test_el7_the_seeker_wins_when_both_hands_empty():
    game = play(circle({"hand:p1": "3S", "hand:p2": "3P"}), "seek 3P p2")
    assert (game.winners, game.ending) == ((0,), "empty-hand")
    assert "EL7" in rulings(game)


def test_handing_over_the_last_card_wins():
    game = play(circle({"hand:p1": "3S 5W", "hand:p2": "3P"}), "seek 3P p2")
    assert (game.winners, game.ending) == ((1,), "handed-over")


@pytest.mark.parametrize(("theirs", "deck"), [("3P 9W", "8C"), ("3P", "8C"), ("9W", "5C")])
def test_enough_pairs_win_whether_handed_over_or_drawn(theirs, deck):
    zones = {"hand:p1": "3S 5W", "hand:p2": theirs, "pairs:p1": "2S 2P", "deck": deck}
    game = play(circle(zones, options={"pairs_to_win": 2}), "seek 3P p2")
    assert (game.winners, game.ending) == ((0,), "enough-pairs")
    assert play(circle(zones, options={"pairs_to_win": 3}), "seek 3P p2").winners != (0,)
