"""What each card is worth to one seat of The King's Court, by what that seat sees and remembers."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine import Card, Seat
from foredeck.engine.standard import ACE, JACK, JOKER, STANDARD
from foredeck.games.kings_court.recall import Recall
from foredeck.games.kings_court.rules import KingsCourt

KINDS: Final = len(STANDARD.cards)

# Where the nearest copy of a card is
UNSEEN: Final = 0
IN_HAND: Final = 1
IN_DISCARD: Final = 2
IN_A_UNIT: Final = 3
NOT_IN_PLAY: Final = 4

# A suit's promise is the product of these, over the cards that the hand lacks.
GET_UNSEEN: Final = 0.18
GET_HELD: Final = 0.37
GET_DISCARDED: Final = 0.63
GET_LAID: Final = 0.17
OWN: Final = 43.0  # what a promise of 1 is worth
HOLD: Final = 0.44  # a court card that is held back,
HOLD_FIRST: Final = 5.3  # with this much more if another seat is thought to hold one of its suit,
HOLD_FURTHER: Final = 7.0  # and for each further one
HOLD_SPARE: Final = 0.08  # the share of that which is left when the hand has another of the suit
HOLD_DEAD: Final = 0.79  # or when another is in sight on the table
# So that the game ends, a seat loses patience as turns times seats go from this figure to twice it. It then holds
# back only a card that would win for another, and leaves contested suits: the GET figures give way to the RACE ones.
PATIENCE: Final = 240.0
RACE_FREE: Final = 0.28
RACE_HELD: Final = 0.22
# Each way that a card makes a unit with two others, by where those are
UNIT_HELD: Final = 6.4
UNIT_ONE_DISCARDED: Final = 0.3
UNIT_TWO_DISCARDED: Final = 1.6
UNIT_ONE_UNSEEN: Final = 0.06
UNIT_DISCARDED_UNSEEN: Final = 0.37
UNIT_OF_COURTS: Final = 0.34  # the share of all this that counts for a court card
AGENT: Final = 0.82  # a joker


@final
class Appraisal:
    def __init__(self, players: int, cards: list[Card]) -> None:
        self.blank: Final = [NOT_IN_PLAY] * KINDS
        for card in cards:
            self.blank[card.index] = UNSEEN
        self.copies: Final = cards.count(cards[0])
        self.where: Final = self.blank.copy()
        self.recall = Recall(players)
        self.guardedness = 1.0

    def look(self, game: KingsCourt, seat: Seat, recall: Recall) -> None:
        where = self.where
        where[:] = self.blank
        if self.copies == 1:
            for units in game.units:
                for unit in units.filled():
                    for card in unit.cards:
                        where[card.index] = IN_A_UNIT
        for card in game.discard.cards:
            where[card.index] = IN_DISCARD
        for card in game.hand[seat].cards:
            where[card.index] = IN_HAND
        self.recall = recall
        self.guardedness = max(0.0, min(1.0, 2 - game.turn * game.players / PATIENCE))

    def completes(self, card: Card) -> bool:
        if card.rank < JACK:
            return False
        for rank in range(JACK, ACE + 1):
            if rank != card.rank and self.where[index_of(rank, card.suit)] != IN_HAND:
                return False
        return True

    def worth(self, card: Card) -> float:
        """Of having the card in hand, whether or not it is there now."""
        if card is JOKER:
            return AGENT
        if card.rank < JACK:
            return self.for_units(card)
        return self.for_the_court(card) + self.held_back(card) + UNIT_OF_COURTS * self.for_units(card)

    def for_the_court(self, card: Card) -> float:
        if card.rank < JACK:
            return 0.0
        promise = OWN
        for rank in range(JACK, ACE + 1):
            index = index_of(rank, card.suit)
            place = self.where[index]
            if rank == card.rank or place == IN_HAND:
                continue
            if place == UNSEEN and self.recall.is_traced(index):
                guarded, racing = GET_HELD, RACE_HELD
            else:
                guarded = GET_UNSEEN if place == UNSEEN else GET_DISCARDED if place == IN_DISCARD else GET_LAID
                racing = RACE_FREE
            promise *= racing + (guarded - racing) * self.guardedness
        return promise

    def held_back(self, card: Card) -> float:
        if card.rank < JACK:
            return 0.0
        threat = self.recall.threat(card.suit)
        worth = HOLD + HOLD_FIRST * min(threat, 1.0) + HOLD_FURTHER * max(threat - 1, 0.0)
        for rank in range(JACK, ACE + 1):
            place = self.where[index_of(rank, card.suit)]
            if rank != card.rank and place != UNSEEN and self.copies == 1:
                worth *= HOLD_SPARE if place == IN_HAND else HOLD_DEAD
        return worth if threat > 2.5 else worth * self.guardedness

    def for_units(self, card: Card) -> float:
        where, rank, suit = self.where, card.rank, card.suit
        total = 0.0
        for low in range(max(2, rank - 2), min(rank, ACE - 2) + 1):
            first, second = low + 1 if low == rank else low, low + 1 if low + 2 == rank else low + 2
            total += _with(where[index_of(first, suit)], where[index_of(second, suit)])
        for first in range(5):
            if first != suit and where[index_of(rank, first)] != NOT_IN_PLAY:
                for second in range(first + 1, 5):
                    if second != suit:
                        total += _with(where[index_of(rank, first)], where[index_of(rank, second)])
        return total


def index_of(rank: i64, suit: i64) -> i64:
    return (rank - 2) * 5 + suit


def _with(one: int, other: int) -> float:
    first, second = min(one, other), max(one, other)
    if second == IN_HAND:
        return UNIT_HELD if first == IN_HAND else UNIT_ONE_UNSEEN
    if second == IN_DISCARD:
        return (
            UNIT_ONE_DISCARDED if first == IN_HAND else UNIT_DISCARDED_UNSEEN if first == UNSEEN else UNIT_TWO_DISCARDED
        )
    return 0.0
