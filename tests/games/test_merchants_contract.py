from functools import partial

import pytest

import foredeck
from tests.stories import cards, legal, play, rulings, size, table

market = partial(table, "merchants-contract")
CONTRACTS = {"left": "5H", "right": "6C", "hand:p2": "2D 3D"}


def test_a_number_goes_on_its_suit_and_a_face_card_on_either():
    game = market({**CONTRACTS, "hand:p1": "7H 8S KD"})
    assert legal(game) == {"play 7H left", "play KD left", "play KD right"}


def test_mc1_a_cover_goes_on_past_an_ace():
    game = play(market({**CONTRACTS, "hand:p1": "KD 8S", "deck": "AS QH 9C"}), "play KD left")
    assert cards(game, "left") == "9C QH AS KD 5H"
    assert "MC1" in rulings(game)


def test_an_ace_that_counts_as_a_number_stops_a_cover():
    game = market({**CONTRACTS, "hand:p1": "KD AD", "deck": "AS"}, options={"aces": "number"})
    assert legal(game) == {"play KD left", "play KD right"}
    assert cards(play(game, "play KD left"), "left") == "AS KD 5H"


def test_mc2_who_can_play_only_a_face_card_must():
    game = market({**CONTRACTS, "hand:p1": "8S JD"})
    assert "draw" not in legal(game)
    assert "MC2" in rulings(play(game, "play JD right"))


def test_a_card_drawn_waits_for_the_next_turn():
    game = play(market({**CONTRACTS, "hand:p1": "8S", "deck": "9H"}), "draw")
    assert (cards(game, "hand:p1"), game.to_move) == ("8S 9H", (1,))


def test_mc3_a_face_card_played_last_is_not_covered():
    game = play(market({**CONTRACTS, "hand:p1": "QS"}), "play QS left")
    assert (game.winners, game.ending, cards(game, "left")) == ((0,), "delivered", "QS 5H")
    assert "MC3" in rulings(game)


def test_mc4_an_unfinished_cover_ends_the_deck_and_fewer_cards_win():
    game = play(market({**CONTRACTS, "hand:p1": "QS 8S", "deck": "KS"}, rest="right"), "play QS left")
    assert (game.winners, game.ending) == ((0,), "fewer-cards")
    assert "MC4" in rulings(game)


def test_mc4_equal_hands_draw():
    game = play(market({**CONTRACTS, "hand:p1": "8S", "deck": "KS"}, rest="right"), "draw")
    assert (game.winners, game.stalled, game.payoffs) == ((0, 1), False, (0, 0))


def test_the_hand_size_is_an_option():
    assert size(foredeck.new_game("merchants-contract", options={"hand_size": 15}), "hand:p2") == 15


@pytest.mark.parametrize(
    ("last", "answer", "winner"),
    [
        ("7H left", "8H", 1),
        ("7H left", "8C", 1),
        ("KH left", "AS", 1),
        ("7H left", "6H", 0),
        ("7H left", "7C", 0),  # no higher
        ("7H left", "9S", 0),  # fits neither contract
        ("7H left", "8H 9H", 0),
    ],
)
def test_the_last_word_goes_to_a_higher_last_card_that_fits(last, answer, winner):
    zones = {**CONTRACTS, "hand:p1": last.split()[0], "hand:p2": answer}
    game = play(market(zones, options={"last_word": True}), f"play {last}")
    assert (game.winners, game.ending) == ((winner,), "last-word" if winner else "delivered")
    assert cards(game, "hand:p2") == ("" if winner else answer)
    assert play(market(zones), f"play {last}").winners == (0,)


def test_only_the_second_player_has_the_last_word():
    game = market({**CONTRACTS, "hand:p1": "AS", "hand:p2": "2H"}, options={"last_word": True}, active="p2", turn=2)
    assert play(game, "play 2H left").winners == (1,)


def test_a_bot_keeps_its_highest_card_for_the_last_word():
    game = market({**CONTRACTS, "hand:p1": "AC JS"}, options={"last_word": True})
    assert foredeck.new_bot("medium", 1, 0).choose(game.view(0)).card.text == "JS"


def test_the_last_word_is_named_in_a_view_only_when_it_is_played():
    stated = [
        foredeck.new_game("merchants-contract", options={"last_word": on}).view(0).to_dict() for on in (False, True)
    ]
    assert [each["options"].get("last_word") for each in stated] == [None, True]
