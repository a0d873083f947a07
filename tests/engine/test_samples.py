"""Samples honour what a seat remembers and what the rules imply. An engine with no memory fails all of these."""

from collections import Counter
from itertools import permutations

import pytest

from tests.stories import cards, legal, play, table

RUN_UP = "2C 2H 2S 3D 3H 3S 4D 4H 8S"  # eight cards for the others to draw, and then one for p2
HEARTS = {f"{rank}H" for rank in [*range(2, 11), *"JQKA"]}


def sampled(game, seat, *zones, count=150):
    """The cards of some zones, taken together, in many of the seat's samples."""
    view = game.view(seat)
    samples = (view.sample(seed).position()["zones"] for seed in range(count))
    return [[card for zone in zones for card in sample.get(zone, [])] for sample in samples]


def always(hands):
    return set.intersection(*map(set, hands))


def ever(hands):
    return set().union(*hands)


def share(hands, card):
    return sum(card in hand for hand in hands) / len(hands)


def test_a_card_seen_taken_stays_in_that_hand():
    game = play(table("kings-court", {"hand:p1": "2C 4D 6H", "hand:p2": "2D", "discard": "QH 9H"}), "take 1")
    assert always(sampled(game, 1, "hand:p1")) == {"QH"}


def robbery(players):
    """p2 is seen to take the Queen of hearts, and then p1 steals one of p2's seven cards."""
    zones = {"hand:p1": "3C 4C 5C", "hand:p2": "2D 4H 6S 8C 10D JS", "discard": "QH 9H"}
    game = table("kings-court", zones | ({"hand:p3": "7S"} if players == 3 else {}), players, active="p2")
    play(game, "take 1", "end")
    while game.to_move != (0,):
        play(game, "end" if "end" in legal(game) else "draw")
    return play(game, "draw", "lay 3C 4C 5C", "steal p2")


def test_the_victim_knows_where_a_stolen_card_went():
    game = robbery(2)
    stolen = cards(game, "pulled:p2")
    assert always(sampled(play(game, "allow"), 1, "hand:p1")) == {stolen}


def test_a_third_player_knows_that_the_queen_is_in_one_of_two_hands_and_the_odds():
    game = play(robbery(3), "allow")
    assert always(sampled(game, 2, "hand:p1", "hand:p2")) == {"QH"}
    assert share(sampled(game, 2, "hand:p1", count=1000), "QH") == pytest.approx(1 / 7, abs=0.04)


def test_one_steal_cannot_have_taken_two_cards_even_after_a_third_is_seen_to_leave():
    """p3 sees p2 take three cards, lose one unseen, and then lay one of the three."""
    zones = {"hand:p1": "3C 4C 5C", "hand:p2": "2D 7D 7S 8C", "hand:p3": "9S", "discard": "QH KS 8H 7H 10D"}
    opening = ["take 4", "lay 7D 7H 7S", "end", "draw", "end", "draw", "draw", "draw"]
    theft = ["draw", "lay 3C 4C 5C", "steal p2", "allow", "end", "draw", "draw", "draw"]
    tables = (table("kings-court", {**zones, "deck": RUN_UP}, 3, seed=seed, active="p2", day=4) for seed in range(50))
    game = next(game for game in tables if "2D" in cards(play(game, *opening, *theft), "hand:p1"))
    thief = sampled(play(game, "draw", "lay 8C 8H 8S"), 2, "hand:p1", count=400)
    assert {len({"QH", "KS"} & set(hand)) for hand in thief} == {0, 1}


def test_a_shuffle_forgets_the_place_but_not_the_pile():
    zones = {"hand:p1": "2C 4D", "hand:p2": "2D 9S", "deck": "3S", "unit:p2:1": "7D 7H 7S"}
    game = play(table("kings-court", zones, rest="discard"), "draw")
    assert {tuple(deck) for deck in sampled(game, 0, "deck")} == set(permutations(["7D", "7H", "7S"]))


def test_a_deep_take_is_sampled_with_a_hand_that_can_play_its_card():
    game = play(table("kings-court", {"hand:p1": "7D 7S", "hand:p2": "5H 6H 8H", "discard": "KC 7H"}), "take 2")
    assert all(sum(card[0] == "7" for card in hand) >= 3 for hand in sampled(game, 1, "hand:p1", count=10))


def test_a_forced_draw_means_nothing_was_playable_among_the_cards_held_then():
    game = table("merchants-contract", {"hand:p1": "2S 3S 4D", "hand:p2": "7D", "left": "5H", "right": "6H"})
    hands = sampled(play(game, "draw"), 1, "hand:p1")
    assert {sum(card in HEARTS or card[0] in "JQKA" for card in hand) for hand in hands} == {0, 1}


def test_a_forced_highest_card_caps_the_rest_of_the_hand():
    zones = {"hand:p1": "2S 3S 4S 5S 6S", "hand:p2": "2D 3D 4D 5D 10D", "treasure": "AD"}
    hands = sampled(play(table("gold-hoarders", zones), "play 6S", "play 10D"), 1, "hand:p1")
    assert {sum(int(card[:-1]) > 6 for card in hand) for hand in hands} == {0, 1}  # the card drawn may be anything


def test_a_pass_denies_every_higher_card_of_the_suit():
    game = play(table("divination", {"hand:p1": "2C 6H", "hand:p2": "2D 3D 4D 5D 3H"}), "challenge 6H", "pass")
    assert ever(sampled(game, 0, "hand:p2")) & HEARTS == {"2H", "3H", "4H", "5H"}


def test_a_returned_soul_is_of_the_suit_called_and_none_of_it_stays():
    zones = {"hand:p1": "2C 6H", "hand:p2": "2D QH KS", "slot:4": "", "slot:9": ""}
    game = play(table("divination", zones), "challenge 6H")
    assert ever(sampled(game, 0, "slot:4")) == {"JH", "QH", "KH", "AH"}
    assert not ever(sampled(game, 0, "hand:p2")) & {"JH", "QH", "KH", "AH"}
    assert ever(sampled(game, 1, "slot:4")) == {"QH"}


def test_a_soul_is_followed_from_its_slot_into_the_other_hand():
    game = table("divination", {"hand:p1": "2C 6H", "hand:p2": "2D QH", "slot:4": ""})
    play(game, "challenge 6H", "pass", "take 4")
    assert always(sampled(game, 1, "hand:p1")) == {"QH"}


def test_a_failed_seek_tells_of_both_hands():
    game = table("elements", {"hand:p1": "3S 5W", "hand:p2": "9W 8C 7S 6S", "hand:p3": "KP"}, 3)
    play(game, "seek 3P p2")
    assert always(sampled(game, 2, "hand:p1")) == {"3S"}
    assert "3P" not in ever(sampled(game, 2, "hand:p2", count=400))


def test_a_failed_seek_is_not_forgotten_when_that_hand_draws_a_card_and_lays_it():
    game = table("elements", {"hand:p1": "3S 5W", "hand:p2": "9W 8C 7S 6S", "deck": "KP 8W"})
    play(game, "seek 3P p2", "seek 9C p1")
    assert cards(game, "pairs:p2") == "8W 8C"
    assert "3P" not in ever(sampled(game, 0, "hand:p2", count=400))


def test_nor_is_it_forgotten_when_the_card_laid_is_the_one_that_was_sought():
    game = table("elements", {"hand:p1": "8W 5W", "hand:p2": "9W 8W 7S 6S", "deck": "KP 8C"})
    play(game, "seek 8C p2", "seek 9C p1")
    assert cards(game, "pairs:p2") == "8W 8C"
    assert "8C" not in ever(sampled(game, 0, "hand:p2", count=400))


def test_a_sealed_move_of_another_is_sampled_and_ones_own_is_kept():
    game = table(
        "smugglers-cove", {"bag:p1": "sword pistol", "bag:p2": "sword relic", "bag:p3": "sword parrot"}, 3, turn=5
    )
    play(game, "play pistol", "play relic")
    assert {str(game.sample(2, seed).sealed[0]) for seed in range(60)} > {"play pistol", "play diamond"}
    assert {str(game.sample(1, seed).sealed[1]) for seed in range(20)} == {"play relic"}


def test_frequencies_match_exact_enumeration_with_nested_facts():
    """p1 draws twice, against different contracts, so the two oldest cards have failed both and the third one."""
    zones = {"hand:p1": "2D 3D", "hand:p2": "KS 9D", "left": "5H", "right": "6S", "deck": "4D 9C 5C 7S 6H 7D 8C"}
    game = play(table("merchants-contract", zones, rest="left"), "draw", "play KS right", "draw")
    hidden = ["2D", "3D", "4D", "5C", "7S", "6H", "7D", "8C"]

    def could_be(first, second, third, *_):
        failed_hearts_and_spades = all(card[-1] not in "HS" for card in (first, second))
        return failed_hearts_and_spades and all(card[-1] not in "HC" for card in (first, second, third))

    exact = Counter((frozenset(order[:4]), order[4]) for order in permutations(hidden, 5) if could_be(*order))
    found = Counter((frozenset(world[:4]), world[4]) for world in sampled(game, 1, "hand:p1", "deck", count=4000))
    assert_same_odds(found, exact)


def test_frequencies_match_exact_enumeration_around_pairs():
    hidden = ["2S", "2P", "3S", "3P", "4P", "5P"]
    zones = {"hand:p1": "4S 5S", "hand:p2": "2S 3S 4P", "deck": "2P 3P 5P"}
    game = table("elements", zones, options={"decks": 1}, rest="pairs:p1")
    exact = Counter(frozenset(hand) for hand in permutations(hidden, 3) if len({card[0] for card in hand}) == 3)
    assert_same_odds(Counter(map(frozenset, sampled(game, 0, "hand:p2", count=4000))), exact)


def test_frequencies_are_close_when_facts_do_not_nest():
    """Two known cards and three unknown, of which a third player sees one stolen: each is as likely."""
    zones = {"hand:p1": "3C 4C 5C", "hand:p2": "2D 7D 7S", "hand:p3": "9S", "discard": "QH KH 7H"}
    game = table("kings-court", zones, 3, active="p2", day=4)
    play(game, "take 3", "lay 7D 7H 7S", "end", "draw", "draw", "draw", "end", "draw", "draw", "draw")
    hands = sampled(play(game, "draw", "lay 3C 4C 5C", "steal p2", "allow"), 2, "hand:p1", count=1500)
    assert share(hands, "QH") == pytest.approx(1 / 5, abs=0.05)
    assert share(hands, "KH") == pytest.approx(1 / 5, abs=0.05)


def assert_same_odds(found, exact):
    """Pearson's statistic, against a bound that a fair sampler passes 999 times in 1,000."""
    assert set(found) == set(exact)
    scale = found.total() / exact.total()
    statistic = sum((found[key] - count * scale) ** 2 / (count * scale) for key, count in exact.items())
    freedom = len(exact) - 1
    assert statistic < freedom + 3.1 * (2 * freedom) ** 0.5 + 6
