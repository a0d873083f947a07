"""Each seat's chance of winning The King's Court, from all the cards at the start of a turn."""

from math import exp
from typing import Final

from foredeck.engine import Seat
from foredeck.engine.standard import ACE, JACK
from foredeck.games.kings_court.appraisal import KINDS, index_of
from foredeck.games.kings_court.rules import KingsCourt

DECK: Final = 0
DISCARD: Final = 1
HAND: Final = 2
UNIT: Final = 3

# The log-odds of winning for each of `signs`, fitted by benchmarks/prospects.py
WEIGHTS: Final = [0.52, 0.61, 0.29, 0.03, 0.07, 0.27, 0.02, -0.04, 0.03, 1.59, 3.61, 0.67, 0.42, 0.46]


def chances(game: KingsCourt) -> list[float]:
    places = whereabouts(game)
    odds = [0.0] * game.players
    total = 0.0
    for seat in range(game.players):
        if seat not in game.out:
            score = 0.0
            for index, sign in enumerate(signs(game, seat, places)):
                score += WEIGHTS[index] * sign
            odds[seat] = exp(score)
            total += odds[seat]
    return [each / total for each in odds]


def whereabouts(game: KingsCourt) -> list[int]:
    """Where each card is, or with two decks the copy that is easiest to get."""
    places = [UNIT] * KINDS
    for hand in game.hand:
        for card in hand.cards:
            places[card.index] = HAND
    for card in game.deck.cards:
        places[card.index] = DECK
    for card in game.discard.cards:
        places[card.index] = DISCARD
    return places


def signs(game: KingsCourt, seat: Seat, places: list[int]) -> list[float]:
    """What tells for a seat: its near courts, by where their missing cards are, and what it could take."""
    hand = game.hand[seat].cards
    held = [0] * 5
    for card in hand:
        if card.rank >= JACK:
            held[card.suit] |= 1 << card.rank
    lacking_one, lacking_two = [0.0] * 4, [0.0] * 4  # the cards that such courts lack, by where they are
    for suit, ranks in enumerate(held):
        count = ranks.bit_count()
        for rank in range(JACK, ACE + 1):
            if count >= 2 and not ranks >> rank & 1:
                (lacking_one if count == 3 else lacking_two)[places[index_of(rank, suit)]] += 1.0
    deepest = 1
    for draw in game.legal_draws(seat):
        deepest = draw.number if draw.numbers else 1
    wins = 0.0  # by a take, as the discard lies
    for card in game.discard.cards[-deepest:]:
        if card.rank >= JACK:
            held[card.suit] |= 1 << card.rank
            wins = 1.0 if held[card.suit].bit_count() == 4 else wins
    crowd = 1.0 if game.players > 2 else 0.0
    takes = [1.0 if deepest > 1 else 0.0, wins, wins if seat == game.active else 0.0]
    return [*lacking_one, *lacking_two, *takes, *[crowd * count for count in lacking_one[:UNIT]]]
