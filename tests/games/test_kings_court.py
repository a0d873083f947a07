import pytest

import foredeck
from tests.stories import cards, legal, play, rulings, size, table, value

SEVEN = "2C 4D 6H 8S 10C JD KS"
THEIRS = "2D 4H 6S 8C 10D JS KC"
ANTE = {"ante": 2, "pay_per_day": True}


def court(zones, options=None, **more):
    return table("kings-court", {"hand:p2": THEIRS, "discard": "9H", **zones}, options=options, **more)


def first_where(happened, zones, *moves, **more):
    """The first seed in which chance goes the story's way."""
    return next(game for seed in range(99) if happened(game := play(court(zones, seed=seed, **more), *moves)))


def test_a_court_in_hand_wins_before_the_day_that_its_last_card_would_begin():
    game = play(court({"hand:p1": "JH QH KH", "deck": "AH"}, rest="discard"), "draw")
    assert (game.winners, game.ending, value(game, "day")) == ((0,), "court", 1)


def test_kc1_a_joker_turned_over_goes_back():
    game = play(court({"hand:p1": "2C 4D 6H 8S 10C JD", "deck": "JK 3S"}), "take 1", "end")
    assert (cards(game, "discard"), "JK" in cards(game, "deck")) == ("3S", True)
    assert "KC1" in rulings(game)


def test_kc1_from_a_deck_of_jokers_nothing_is_turned():
    hand = [card for card in cards(court({"hand:p1": SEVEN}), "deck").split() if card != "JK"]
    sets = {f"unit:p2:{n}": card for n, card in enumerate([*hand, "KS"], 1)}
    game = play(court({"hand:p1": "2C 4D 6H 8S 10C JD", **sets}), "take 1", "end")
    assert (cards(game, "discard"), cards(game, "deck"), game.to_move) == ("", "JK", (1,))


def test_kc2_a_deep_take_needs_its_deepest_card_played_at_once():
    game = court({"hand:p1": "5S 6D 7S 7D 7C", "discard": "9H 6C 3H 7H"})
    assert legal(game) == {"draw", "take 1", "take 4"}
    assert legal(play(game, "take 4")) == {"lay 7C 7D 7H", "lay 7C 7H 7S", "lay 7D 7H 7S", "lay 7C 7D 7H 7S"}
    assert "end" in legal(play(game, "lay 7C 7D 7H"))
    assert "KC2" in rulings(game)


def test_kc2_a_run_may_be_extended_toward_the_deepest_card():
    game = play(court({"hand:p1": "2H 6C", "unit:p1:1": "3C 4C 5C", "discard": "9H 7C"}), "take 2")
    assert legal(game) == {"add 6C 1"}
    assert legal(play(game, "add 6C 1")) == {"add 7C 1"}


def test_kc2_completing_a_court_does_not_allow_a_take():
    assert legal(court({"hand:p1": "JH QH KH", "discard": "9H AH 3C"})) == {"draw", "take 1", "take 2"}


def test_kc3_court_cards_may_be_laid_the_ace_is_high_and_jokers_are_not_wild():
    game = play(court({"hand:p1": "2H 3H QH KH AH JK", "deck": "7C"}), "draw")
    assert legal(game) == {"lay QH KH AH", "end"}
    assert "KC3" in rulings(play(game, "lay QH KH AH"))


def test_kc4_three_cards_added_anywhere_earn_one_steal():
    game = court({"hand:p1": "6C 7C 3S", "unit:p1:1": "3C 4C 5C", "unit:p1:2": "3D 3H", "deck": "QS"})
    assert "steal p2" not in legal(play(game, "draw", "add 6C 1", "add 7C 1"))
    assert "steal p2" not in legal(play(game, "add 3S 2", "steal p2", "allow"))
    assert "KC4" in rulings(game)


@pytest.mark.parametrize(("steals", "again"), [("per-turn", False), ("per-unit", True)])
def test_kc4_a_second_unit_earns_a_second_steal_only_by_option(steals, again):
    game = court({"hand:p1": "3C 4C 5C 7D 7H 7S", "deck": "QS"}, {"steals": steals})
    play(game, "draw", "lay 3C 4C 5C", "lay 7D 7H 7S", "steal p2", "allow")
    assert ("steal p2" in legal(game)) == again


def test_kc5_a_hand_settles_to_the_limit_from_either_side():
    game = play(court({"hand:p1": SEVEN, "deck": "3S"}), "draw", "end", "discard 3S")
    assert (game.to_move, "KC5" in rulings(game)) == ((1,), True)
    game = play(court({"hand:p1": "2C 4D 6H 8S", "discard": "9H 9S 9D"}), "draw", "end")
    assert legal(game) == {"draw", "take 1"}
    assert play(game, "take 1", "draw").to_move == (1,)


ROBBERY = ("draw", "lay 3C 4C 5C", "steal p2")


def test_kc6_a_joker_blocks_and_goes_into_the_deck():
    zones = {"hand:p1": "3C 4C 5C", "hand:p2": "QS JK", "deck": "9S"}
    game = play(first_where(lambda game: "block" in legal(game), zones, *ROBBERY), "block")
    assert (cards(game, "hand:p2"), "JK" in cards(game, "deck"), legal(game)) == ("QS", True, {"end"})


def test_kc6_a_pulled_joker_cannot_be_blocked_by_the_other():
    game = play(court({"hand:p1": "3C 4C 5C", "hand:p2": "JK JK"}, players=3), *ROBBERY)
    assert legal(game) == {"allow"}
    assert "KC6" in rulings(game)
    assert ["KC6" in str(game.view(seat).to_dict()) for seat in game.seats] == [False, True, False]


def test_a_block_that_cannot_be_paid_for_is_not_offered():
    zones, options = {"hand:p1": "3C 4C 5C", "hand:p2": "QS JK"}, {"ante": 2, "pay_to_block": True}
    pulled_the_queen = lambda game: cards(game, "pulled:p2") == "QS"  # noqa: E731
    assert legal(first_where(pulled_the_queen, zones, *ROBBERY, options=options, coins_p2=1)) == {"allow"}
    game = play(first_where(pulled_the_queen, zones, *ROBBERY, options=options, coins_p2=2), "block")
    assert (value(game, "coins:p2"), value(game, "pot")) == (0, 2)


def test_a_new_day_shuffles_the_units():
    game = play(court({"hand:p1": SEVEN, "deck": "3S", "unit:p2:1": "7D 7H 7S"}, rest="discard"), "draw")
    assert (value(game, "day"), sorted(cards(game, "deck").split())) == (2, ["7D", "7H", "7S"])


def test_kc7_with_no_units_the_discard_is_shuffled_but_for_its_top():
    game = play(court({"hand:p1": SEVEN, "deck": "3S"}, rest="discard"), "draw")
    assert (value(game, "day"), cards(game, "discard"), size(game, "deck")) == (2, "9H", 37)
    assert "KC7" in rulings(game)


def test_kc8_the_limit_falls_on_day_three_even_in_the_middle_of_settling():
    game = court({"hand:p1": "2C 4D 6H 8S 10C", "deck": "3S 3D"}, rest="discard", day=2)
    assert "discard 3D" in legal(play(game, "draw", "end", "draw"))
    assert (size(play(game, "discard 3D"), "hand:p1"), size(game, "hand:p2")) == (6, 7)
    assert "KC8" in rulings(game)


def test_kc9_the_larger_unit_keeps_a_stretch_and_units_close_up():
    units = {"unit:p1:1": "7D 7H 7S", "unit:p1:2": "QC QD QH", "unit:p2:1": "3C 4C 5C 6C 7C"}
    game = play(court({"hand:p1": SEVEN, **units}, {"attacks": True}), "draw", "attack 1 p2", "defend 1")
    assert (game.to_move, legal(game)) == ((1,), {"keep 3C 4C", "keep 4C 5C", "keep 5C 6C", "keep 6C 7C"})
    play(game, "keep 4C 5C")
    assert (cards(game, "unit:p1:1"), cards(game, "unit:p2:1"), legal(game)) == ("QC QD QH", "4C 5C", {"end"})
    assert "KC9" in rulings(game)


def test_kc9_a_lone_survivor_grows_into_a_run_or_a_set():
    game = play(court({"hand:p1": "7S 8D", "unit:p1:1": "7D", "deck": "QS"}, {"attacks": True}), "draw")
    assert legal(game) == {"add 7S 1", "add 8D 1", "end"}
    assert legal(play(game, "add 8D 1")) == {"end"}


def test_a_court_on_the_battlefield_wins_by_option():
    zones = {"hand:p1": "AH", "unit:p1:1": "JH QH KH"}
    assert play(court(zones), "draw", "add AH 1").winners is None
    assert play(court(zones, {"battlefield_win": True}), "draw", "add AH 1").ending == "battlefield"


def test_kc10_a_day_is_paid_for_at_the_end_of_the_turn_from_the_next_player_round():
    game = court({"hand:p1": SEVEN, "hand:p3": "5H", "deck": "3S"}, ANTE, players=3, rest="discard", coins_p2=1)
    play(game, "draw", "end", "discard 3S")
    assert (game.to_move, legal(game)) == ((1,), {"leave"})
    play(game, "leave", "pay", "pay")
    assert (value(game, "out"), value(game, "pot"), size(game, "hand:p2"), game.to_move) == (["p2"], 4, 0, (2,))
    assert "KC10" in rulings(game)


def test_kc10_the_last_player_left_wins_the_pot_without_paying():
    game = court({"hand:p1": SEVEN, "deck": "3S"}, ANTE, rest="discard", pot=4, coins_p1=8, coins_p2=8)
    play(game, "draw", "end", "discard 3S", "leave")
    assert (game.winners, game.ending, value(game, "coins:p1"), game.payoffs) == ((0,), "last-left", 12, (2, -2))


def test_kc11_the_ante_comes_from_a_purse_of_play_coins():
    game = foredeck.new_game("kings-court", 3, options={"ante": 3, "purse": 20})
    assert (value(game, "pot"), value(game, "coins:p3")) == (9, 17)
    assert "KC11" in rulings(game)


def test_a_stalled_pot_stays_but_counts_as_handed_back():
    game = court({"hand:p1": SEVEN, "deck": "3S"}, {"ante": 2, "max_turns": 1}, pot=4, coins_p1=8, coins_p2=8)
    play(game, "draw", "end", "discard 3S")
    assert (game.stalled, game.winners, value(game, "pot"), game.payoffs) == (True, (), 4, (0, 0))
    assert game.carry() == [{"coins": 10}, {"coins": 10}]


def test_a_purse_is_carried_into_the_next_game_and_refilled_if_it_cannot_pay():
    game = foredeck.new_game("kings-court", options={"ante": 2}, carry=[{"coins": 19}, {"coins": 1}])
    assert (value(game, "coins:p1"), value(game, "coins:p2")) == (17, 8)
    game.concede(0)
    assert (game.carry(), game.payoffs) == ([{"coins": 17}, {"coins": 12}], (-2, 2))
    assert value(foredeck.new_game("kings-court", options={"ante": 2}, carry=game), "coins:p2") == 10


def test_two_decks_allow_copies_in_a_set_and_list_no_move_twice():
    game = play(court({"hand:p1": "7D 7D 7H 7H", "deck": "QS"}, {"deck": "double"}), "draw")
    assert sorted(map(str, game.legal_moves(0))) == ["end", "lay 7D 7D 7H", "lay 7D 7D 7H 7H", "lay 7D 7H 7H"]


def test_the_eagles_make_runs_and_courts():
    game = play(court({"hand:p1": "2E 3E 4E JE QE KE", "deck": "7C AE"}, {"deck": "five-suits"}), "draw")
    assert play(game, "lay 2E 3E 4E", "end", "draw").ending == "court"
