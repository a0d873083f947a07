"""Each seat's chance of winning Divination, from all the cards at the start of a turn."""

from math import exp
from typing import Final

from foredeck.engine import Card, Seat
from foredeck.engine.standard import JOKER, NUMBERS, QUEEN
from foredeck.games.divination.beliefs import PLACES, THEIR_HAND, Beliefs
from foredeck.games.divination.rules import QUEENS, SOULS, Divination

# The log-odds of winning for each of `signs`, fitted by benchmarks/prospects.py
WEIGHTS: Final = [
    *[0.34, 0.59, 0.23, 0.09, 0.04, 0.09, 0.18, -0.08, 0.25, 0.56, -0.52, 0.43, 0.14],
    *[0.05, 0.21, -0.03, 0.16, -0.02, 0.22, -0.08, 0.11, 0.03, -0.04, 0.1, 0.6, -0.26],
]


def chances(game: Divination, beliefs: list[Beliefs]) -> list[float]:
    lead = 0.0
    second = signs(game, 1, beliefs[1])
    for index, sign in enumerate(signs(game, 0, beliefs[0])):
        lead += WEIGHTS[index] * (sign - second[index])
    first = 1 / (1 + exp(-lead))
    return [first, 1 - first]


def signs(game: Divination, seat: Seat, beliefs: Beliefs) -> list[float]:
    """What tells for a seat: its Queens, its numbers and what it knows; then the same again if the turn is its own."""
    hand, theirs = game.hand[seat], game.hand[1 - seat]
    queens, expected = hand.count(QUEENS), beliefs.of_any_queen()
    likeliest = found = 0.0
    for slot in range(1, PLACES):
        if game.slots[slot - 1]:
            likeliest = max(likeliest, expected[slot])
            found += expected[slot] if game.slots[slot - 1].top.rank == QUEEN else 0.0
    best = strength = suits_won = prey = 0.0
    for suit in range(4):
        rank = best_number(hand.cards, suit)
        best, strength = max(best, rank / 10), strength + rank * rank / 100
        if rank > best_number(theirs.cards, suit):
            suits_won += 1.0
            if holds_queen(theirs.cards, suit):
                prey += 0.3 + beliefs.chance(suit, THEIR_HAND)
    two, to_move = 1.0 if queens == 2 else 0.0, 1.0 if seat == game.active else 0.0
    joker = 1.0 if JOKER in hand else 0.0
    exposed = 1.0 if joker and theirs.count(QUEENS) and JOKER not in theirs else 0.0
    always = [1.0 if queens == 1 else 0.0, two, joker, exposed, float(hand.count(SOULS) - queens), best, strength]
    always += [suits_won, prey, found, likeliest, two * likeliest, two * suits_won]
    return always + [sign * to_move for sign in always[:-1]] + [to_move]


def holds_queen(hand: list[Card], suit: int) -> bool:
    for card in hand:
        if card.rank == QUEEN and card.suit == suit:
            return True
    return False


def best_number(hand: list[Card], suit: int) -> int:
    best = 0
    for card in hand:
        if card.suit == suit and card in NUMBERS:
            best = card.rank
    return best
