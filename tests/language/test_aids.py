"""The reason for each way that a move can be illegal, and the other aids."""

# ruff: noqa: E501 - a case to a line

import pytest

from foredeck.catalog.shelf import new_game
from foredeck.engine import IllegalMove
from foredeck.engine.events import Moved, Played
from foredeck.games.elements.aids import still_sought
from foredeck.games.elements.tarot import partner
from foredeck.language import answer, list_moves, standing, zone_notes
from tests.language.tables import NAMES, divination, play, random_play, set_table


def contract():
    return set_table("merchants-contract", {"hand:p1": "7H 2D", "hand:p2": "2S", "left": "5H", "right": "6C"})


def hoard():
    return set_table("gold-hoarders", {"hand:p1": "9H 2C JC", "hand:p2": "3S 2D 4D"}, rest="deck treasure")


def restocking():
    zones = {"hand:p1": "9H JC QC", "hand:p2": "3S 2D 4D", "treasure": "AC"}
    return play(set_table("gold-hoarders", zones, rest="deck treasure"), "play 9H", "play 4D")


def elements():
    return set_table("elements", {"hand:p1": "3C 5S", "hand:p2": "KW"})


def seance(*moves, theirs="9H 3H 3C", options=None):
    return lambda: play(divination({"hand:p1": "7H 10C JS JK", "hand:p2": theirs}, options), *moves)


def court(*moves, options=None, theirs="QH", **values):
    zones = {
        "hand:p1": "2S 3S 4S 6S 9H 9D 10D JK",
        "hand:p2": theirs,
        "hand:p3": "",
        "discard": "KC 9C 5D",
        "deck": "2C",
    }
    zones |= {"unit:p1:1": "4H 5H 6H 7H 8H", "unit:p2:1": "QC QD QS"}
    return lambda: play(set_table("kings-court", zones, options, players=3, **values), *moves)


ATTACKS = {"attacks": True}
LAID = ("draw", "lay 2S 3S 4S")
FOUGHT = ("draw", "attack 1 p2", "defend 1")

REFUSALS = [
    (contract, "play 2D left", "Needs a heart, a club or a face card."),
    (contract, "play 7H right", "The right contract needs a club or a face card. The 7 of hearts fits the left contract."),
    (contract, "play QS left", "You do not have the Queen of spades."),
    (contract, "draw", "You may draw only when you cannot play, and you can play the 7 of hearts."),
    (hoard, "play 2C", "This turn is HIGH, so you must play your highest number card: the 9 of hearts."),
    (hoard, "play JC", "Only number cards can be played."),
    (hoard, "return 2C 9H JC", "Cards go back under the treasure only when you have no number card left."),
    (restocking, "play JC", "You have no number card. First put three cards under the treasure."),
    (restocking, "return JC QC", "Put back exactly three cards."),
    (restocking, "return JC JC QC", "You do not have the Jack of clubs."),
    (elements, "seek 3W p1", "Seek from another player, not from yourself."),
    (elements, "seek 3C p2", "You hold the 3 of Cups yourself. Seek its partner, the 3 of Wands."),
    (elements, "seek 9C p2", "You can seek only the partner of a card that you hold, and you do not have the 9 of Wands."),
    (lambda: play(new_game("divination"), "declare clubs"), "declare clubs", "Your opponent has declared clubs. Declare another suit."),
    (seance(), "challenge JS", "Only a number card can challenge."),
    (seance(), "challenge JK", "A joker does not challenge: it is played on its own."),
    (seance(), "release JS", "You may release a soul only when you have nothing to challenge with."),
    (seance(), "release 7H", "Only a soul can be released: a Jack, Queen, King or Ace."),
    (seance(), "take 3", "A turn begins with a challenge or a joker."),
    (seance("challenge 7H"), "pass", "If you can beat the challenge you must, and you can with the 9 of hearts."),
    (seance("challenge 7H"), "answer 3H", "Needs a number card in hearts that is higher than 7."),
    (seance("challenge 10C"), "answer 3C", "Nothing can beat the 10 of clubs, so you must pass."),
    (seance("challenge 10C", "pass"), "take 1", "Slot 1 is empty."),
    (seance("challenge 10C", "pass"), "take 17", "The slots are numbered 1 to 16."),
    (seance("joker", theirs="QH 3C"), "return 3C", "The card that you return must be a Queen."),
    (seance("joker", theirs="JK"), "reveal 4 4", "Choose two different slots."),
    (seance("joker", "return QH", theirs="JK QH", options={"joker_shields": False}), "reveal 1 4", "Slot 1 holds the Queen that you have just returned. Choose two others."),
    (court(), "take 3", "To take 3 cards you must play the deepest, the 5 of diamonds, at once, and you could not."),
    (court(), "take 4", "The discard holds only 3 cards."),
    (court(), "end", "A turn begins with a card: draw from the deck, or take from the discard."),
    (court("take 2"), "lay 2S 3S 4S", "First play the 9 of clubs, the deepest card that you took."),
    (court("take 2"), "add 9H 1", "First play the 9 of clubs, the deepest card that you took."),
    (court("draw"), "lay 2S 3S", "A unit needs at least three cards."),
    (court("draw"), "lay 3S 4S 6S", "A unit is a run, in order in one suit, or a set of one rank. Aces are high."),
    (court("draw"), "lay 9D 9H JK", "A joker is not wild, and cannot be part of a unit."),
    (court("draw"), "add 9D 1", "Unit 1 needs the 3 of hearts or the 9 of hearts."),
    (court("draw"), "add 9H 2", "You have no unit 2, only unit 1."),
    (court("draw"), "steal p2", "To steal, first lay a unit, or add three cards, in this turn."),
    (court("draw"), "attack 1 p2", "This game is played without attacks."),
    (court("draw"), "discard 9H", "First end your play. Then you discard down to the hand limit, or refill up to it."),
    (court("draw", "end"), "draw", "You are above the hand limit of 7, and can only discard."),
    (court(*LAID, "end"), "take 2", "When you refill your hand, you take one card at a time."),
    (court(*LAID), "steal p3", "That player has no cards."),
    (court(*LAID), "steal p1", "Choose another player, not yourself."),
    (court(*LAID, "steal p2"), "block", "Only a joker can block a steal, and you have none."),
    (court(*LAID, "steal p2", theirs="JK"), "block", "A joker that is pulled cannot be blocked."),
    (court(*LAID, "steal p2", "allow", theirs="QH 2H"), "steal p2", "You have had your steal in this turn."),
    (court("draw", options=ATTACKS), "attack 1 p3", "That player has no units to attack."),
    (court("draw", options={**ATTACKS, "ante": 2, "pay_to_attack": True}, **{"coins:p1": 1}), "attack 1 p2", "That costs 2 coins, and you have 1."),
    (court(*FOUGHT, options=ATTACKS), "keep 4H", "Keep exactly 2 cards."),
    (court(*FOUGHT, options=ATTACKS), "keep 4H 6H", "The survivors of a run must be in order, with no gap."),
    (court(*FOUGHT, options=ATTACKS), "keep 8H 9H", "Your unit does not have the 9 of hearts."),
    (court(*FOUGHT, "keep 4H 5H", options=ATTACKS), "attack 1 p2", "You may attack only once in a turn."),
]  # fmt: skip


@pytest.mark.parametrize(("table", "move", "reason"), REFUSALS, ids=[reason[:40] for *_, reason in REFUSALS])
def test_an_illegal_move_gets_the_rule_that_forbids_it(table, move, reason):
    game = table()
    with pytest.raises(IllegalMove) as refusal:
        game.play(game.to_move[0], move)
    assert str(refusal.value) == reason


def test_a_deep_take_previews_what_it_brings_and_owes():
    assert [tuple(map(str, one)) for one in list_moves(court()().view(0), NAMES)] == [
        ("1", "draw", "Draw from the deck", "None"),
        ("2", "take 1", "Take the King of clubs from the discard", "None"),
        (
            "3",
            "take 2",
            "Take 2 cards, down to the 9 of clubs",
            "Also brings the King of clubs. You must play the 9 of clubs at once.",
        ),
    ]


def test_the_court_tracker_is_private():
    game = set_table("kings-court", {"hand:p1": "JH QH AH KS 2C", "hand:p2": "3C"}, {"ante": 1}, day=3, pot=2)
    table, seats, own = standing(game.view(0), NAMES)
    assert own == ["Hearts: Jack, Queen, Ace; need the King", "Spades: King; need the Jack, Queen and Ace"]
    assert table == ["Day 3", "Hand limit 6", "Pot 2"]
    assert standing(game.view(None), NAMES) == (table, seats, [])


def test_a_slot_is_remembered_as_far_as_the_seat_saw():
    game = play(divination({"hand:p1": "7H", "hand:p2": "QH 3C"}), "challenge 7H")
    assert [zone_notes(game.view(seat))["slot:1"] for seat in (0, 1)] == ["A soul of hearts", "The Queen of hearts"]
    assert "slot:2" not in zone_notes(game.view(0))
    assert answer(game.view(0), "memory") == ["Slot 1: a soul of hearts."]


def test_elements_remembers_who_asked_for_what_until_it_is_paired():
    game = set_table("elements", {"hand:p1": "3C 5S", "hand:p2": "KW 9C", "deck": "2C 4C KC"}, {"decks": 1})
    play(game, "seek 3W p2", "seek KC p1")
    assert answer(game.view(0), "memory", NAMES) == [
        "Bosun sought the King of Cups, and so still holds the King of Wands."
    ]
    play(game, "seek 3W p2")
    play(game, "seek 9W p1")
    assert "King of Wands" in answer(game.view(0), "memory", NAMES)[0]
    play(game, "seek KW p2")
    assert answer(game.view(0), "memory", NAMES) == [
        "Bosun sought the 9 of Wands, and so still holds the 9 of Cups.",
        "Pairs laid of Wands and Cups: King.",
    ]


@pytest.mark.parametrize("players", [2, 3, 5])
def test_what_elements_notes_as_sought_is_what_was_asked_for_and_is_not_yet_paired(players):
    ever_sought = set()
    for game in random_play(("elements", players, {"decks": 1}), seed=players, turns=150):
        view, sought = game.view(0), set()
        for event in view.events:
            if isinstance(event, Played) and event.seat == 1:
                sought.add(event.args[0])
            elif isinstance(event, Moved) and event.source == "hand:p2":
                sought -= {partner(card) for card in event.cards}
        assert sorted(still_sought(view, 1)) == sorted(sought)
        ever_sought |= sought
    assert ever_sought - sought, "some card was sought, and then paired"
