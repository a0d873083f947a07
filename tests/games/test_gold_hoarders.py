from functools import partial

import pytest

import foredeck
from tests.stories import cards, legal, play, rulings, size, table

isle = partial(table, "gold-hoarders")
HANDS = {"hand:p1": "2S 5C 9C 9S JH", "hand:p2": "2D 3C 4C 6C 8H"}


def test_gh1_the_highest_number_must_be_played_in_a_suit_of_ones_choice():
    game = isle(HANDS)
    assert legal(game) == {"play 9C", "play 9S"}
    assert "GH1" in rulings(play(game, "play 9C", "play 8H"))
    assert legal(game) == {"play 2S"}


def test_free_choice_allows_any_number():
    assert legal(isle(HANDS, options={"choice": "free"})) == {"play 2S", "play 5C", "play 9C", "play 9S"}


def test_the_winner_digs_and_the_loser_draws():
    game = play(isle({**HANDS, "treasure": "KS AD", "deck": "7D"}), "play 9C", "play 8H")
    assert cards(game, "kings:p1") == "KS"
    assert (cards(game, "hand:p1"), cards(game, "hand:p2")) == ("2S 5C 9S JH AD", "2D 3C 4C 6C 7D")


def test_gh2_the_better_suit_wins_a_low_tie_too():
    game = play(isle({**HANDS, "treasure": "AD"}, turn=2), "play 2S", "play 2D")
    assert "AD" in cards(game, "hand:p1")
    assert "GH2" in rulings(game)


def test_or_the_worse_suit_by_option():
    game = play(isle({**HANDS, "treasure": "AD"}, options={"low_ties": "worst-suit"}, turn=2), "play 2S", "play 2D")
    assert "AD" in cards(game, "hand:p2")


def test_gh3_three_of_a_kind_are_exchanged_and_of_four_the_best_suit_stays():
    game = isle({**HANDS, "hand:p1": "9C JC JD QC QD", "treasure": "JH QH QS JK AC AD JK"})
    play(game, "play 9C", "play 8H")
    assert cards(game, "hand:p1") == "QS AC AD JK JK"
    assert "GH3" in rulings(game)


def test_gh4_a_hand_without_numbers_puts_three_back_jokers_included():
    game = play(isle({**HANDS, "hand:p1": "9C JH QH JK JK", "treasure": "AD"}), "play 9C", "play 8H")
    assert [card.text for card in game.view(1).zone("hand", 0).cards] == ["JH", "QH", "AD", "JK", "JK"]
    play(game, "return JH JK JK")
    assert sorted(cards(game, "treasure").split()[-3:]) == ["JH", "JK", "JK"]
    assert size(game, "hand:p1") == 5
    assert "GH4" in rulings(game)


def test_gh5_two_kings_each_bring_a_showdown_that_the_high_card_wins_even_on_a_low_turn():
    game = isle({**HANDS, "kings:p1": "KC", "kings:p2": "KD KH", "treasure": "KS", "deck": "7H 7D"}, turn=2)
    play(game, "play 2S", "play 2D")
    assert (game.winners, game.ending, size(game, "hand:p1")) == ((1,), "showdown", 4)
    assert "GH5" in rulings(game)


def test_a_third_king_wins_before_the_loser_draws():
    game = play(isle({**HANDS, "kings:p1": "KC KD", "treasure": "KS"}), "play 9C", "play 8H")
    assert (game.winners, game.ending, size(game, "hand:p2")) == ((0,), "third-king", 4)


OPEN = {"choice": "free", "open_treasure": True}


def test_open_treasure_shows_the_card_at_stake_and_no_other():
    game = isle({**HANDS, "treasure": "KS AD QD JK"}, options=OPEN)
    assert [card.text for card in game.view(None).zone("treasure").cards] == ["KS"]
    seen = play(game, "play 9C", "play 8H").view(1)
    assert "AD" not in [card.text for card in seen.zone("hand", 0).cards]
    assert [card.text for card in seen.zone("treasure").cards] == ["QD"]
    assert isle(HANDS).view(0).zone("treasure").cards == []


@pytest.mark.parametrize(("top", "played"), [("KS", "9S"), ("JK", "6C")])
def test_a_bot_saves_its_best_for_an_open_king(top, played):
    game = isle({"hand:p2": "2D 3C 4C", "hand:p1": "2S 6C 9S", "treasure": top}, options=OPEN)
    assert foredeck.new_bot("medium", 1, 0).choose(game.view(0)).card.text == played
