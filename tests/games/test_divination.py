from functools import partial

from tests.stories import cards, legal, play, rulings, size, table, value

seance = partial(table, "divination")
PLAIN = {"hand:p1": "2C 3C 4C 5C 7H", "hand:p2": "2D 3D 4D 5D 6H"}


def test_ds1_the_suits_of_the_scry_differ_and_the_first_to_come_up_leads():
    game = play(seance({**PLAIN, "deck": "JK 9C 9H 9S"}, active=None), "declare spades")
    assert legal(game) == {"declare clubs", "declare diamonds", "declare hearts"}
    play(game, "declare hearts")
    assert (value(game, "active"), value(game, "turn"), size(game, "deck")) == ("p2", 1, 28)
    assert "DS1" in rulings(game)


def test_ds2_only_numbers_challenge():
    game = seance({**PLAIN, "hand:p1": "7H KS"})
    assert legal(game) == {"challenge 7H"}
    assert "DS2" in rulings(play(game, "challenge 7H"))


def test_by_option_a_soul_challenges_unbeatably_and_goes_back_known_to_both():
    game = seance({**PLAIN, "hand:p1": "KH", "slot:1": ""}, options={"soul_challenges": True})
    assert legal(play(game, "challenge KH")) == {"pass"}
    play(game, "pass")
    assert [card.text for card in game.view(1).zone("slot:1").cards] == ["KH"]


def test_ds3_a_hand_without_numbers_releases_a_soul_and_begins_again():
    game = seance({**PLAIN, "hand:p1": "JS KS JK", "deck": "9S"})
    assert legal(game) == {"release JS", "release KS", "joker"}
    assert legal(play(game, "release JS")) == {"challenge 9S", "joker"}
    assert "DS3" in rulings(game)


def test_ds4_called_souls_fill_the_lowest_slots_in_an_order_that_only_their_holder_sees():
    zones = {**PLAIN, "hand:p2": "2D JH KH AS", "slot:3": "", "slot:9": "", "slot:12": ""}
    games = [play(seance(zones, seed=seed), "challenge 7H") for seed in range(8)]
    assert {(cards(game, "slot:3"), cards(game, "slot:9")) for game in games} == {("JH", "KH"), ("KH", "JH")}
    game = games[0]
    assert game.view(1).zone("slot:3").cards[0].text == cards(game, "slot:3")
    assert game.view(0).zone("slot:3").cards == []
    assert "DS4" in rulings(game)


def test_ds5_who_can_beat_the_challenge_must():
    game = play(seance({**PLAIN, "hand:p2": "2D 6H 8H 10H"}), "challenge 7H")
    assert legal(game) == {"answer 8H", "answer 10H"}
    assert play(game, "answer 8H").to_move == (1,)
    assert "DS5" in rulings(game)


def test_ds6_a_losing_challenger_gives_up_a_sacrifice_too():
    game = play(seance({**PLAIN, "hand:p2": "2D 8H"}), "challenge 7H", "answer 8H", "take 1", "sacrifice 2C")
    assert sorted(cards(game, "discard").split()) == ["2C", "7H", "8H"]
    assert "DS6" in rulings(game)


def test_ds7_a_joker_may_follow_the_challenge():
    game = play(seance({**PLAIN, "hand:p1": "7H JK"}), "challenge 7H", "pass", "take 1", "sacrifice 2D")
    assert legal(game) == {"end", "joker"}
    assert (play(game, "joker").to_move, cards(game, "discard")) == ((1,), "")
    assert "DS7" in rulings(game)


def test_a_joker_sends_a_queen_back_to_where_both_know():
    game = play(seance({"hand:p1": "7H JK", "hand:p2": "2D QS", "slot:5": ""}), "joker", "return QS")
    assert [card.text for card in game.view(0).zone("slot:5").cards] == ["QS"]


def test_ds8_the_second_joker_shields_a_queen_and_takes_those_revealed():
    game = play(seance({"hand:p1": "7H JK", "hand:p2": "QS JK", "slot:1": "QH", "slot:2": "JC"}), "joker", "reveal 1 2")
    assert cards(game, "hand:p2").count("Q") == 2
    assert (cards(game, "slot:1"), cards(game, "slot:2")) == ("", "JC")
    assert "DS8" in rulings(game)


def test_without_the_shield_the_returned_queen_cannot_be_revealed():
    game = seance({"hand:p1": "7H JK", "hand:p2": "QS JK", "slot:1": ""}, options={"joker_shields": False})
    moves = legal(play(game, "joker", "return QS"))
    assert "reveal 2 3" in moves
    assert "reveal 1 2" not in moves


def test_ds9_a_large_hand_is_kept_and_a_small_one_filled():
    game = play(seance({"hand:p1": "7H JK", "hand:p2": "2D 3D 4D 5D 6D 7D"}), "joker")
    assert (size(game, "hand:p1"), size(game, "hand:p2")) == (5, 6)
    assert "DS9" in rulings(game)


def test_ds9_a_take_from_an_empty_divination_is_skipped():
    game = seance({"hand:p1": "7H JC JD JH JS QC QH KC KD KH KS AC AD AH AS", "hand:p2": "2D QD QS"})
    assert legal(play(game, "challenge 7H", "pass")) == {"sacrifice 2D", "sacrifice QD", "sacrifice QS"}


def test_ds10_it_takes_three_queens():
    game = play(seance({**PLAIN, "hand:p1": "7H QC QD", "slot:4": "QS"}), "challenge 7H", "pass", "take 4")
    assert (game.winners, game.ending, game.to_move) == ((0,), "three-queens", ())
    assert "DS10" in rulings(game)
