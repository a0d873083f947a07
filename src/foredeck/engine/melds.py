"""Melds of the standard pack: runs of three or more in one suit, with the Ace high, and sets of three or more."""

from typing import final

from mypy_extensions import i64

from foredeck.engine.cards import Card, selections
from foredeck.engine.standard import EAGLES, JOKER, SUITS, card_of


@final
class Holding:
    """Some cards, kept so that their melds are quick to find. Jokers are not wild, and are left out."""

    def __init__(self, cards: list[Card]) -> None:
        # Each of these has a bit for each rank.
        self._four_suits: i64 = 0  # 16 bits a suit
        self._eagles: i64 = 0
        self._once: i64 = 0
        self._twice: i64 = 0
        self._thrice: i64 = 0
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        if card is JOKER:
            return
        rank, suit = i64(1) << i64(card.rank), i64(card.suit)
        self._thrice |= self._twice & rank
        self._twice |= self._once & rank
        self._once |= rank
        if suit == EAGLES:
            self._eagles |= rank
        else:
            self._four_suits |= rank << 16 * suit

    def __contains__(self, card: Card) -> bool:
        return card is not JOKER and self._ranks_in(card.suit) >> i64(card.rank) & 1 == 1

    def can_meld(self, card: Card) -> bool:
        """Whether `card` is in some run or set of these cards."""
        if card not in self:
            return False
        starts = self._run_starts(card.suit)
        return (self._thrice | starts | starts << 1 | starts << 2) >> i64(card.rank) & 1 == 1

    def _ranks_in(self, suit: i64) -> i64:
        return self._eagles if suit == EAGLES else self._four_suits >> 16 * suit & 0xFFFF

    def _run_starts(self, suit: i64) -> i64:
        ranks = self._ranks_in(suit)
        return ranks & ranks >> 1 & ranks >> 2


def melds_in(cards: list[Card]) -> list[tuple[Card, ...]]:
    """Every different run, suit by suit, and then every different set. The cards are in order, as in a hand."""
    held = Holding(cards)
    found: list[tuple[Card, ...]] = []
    for suit in range(i64(len(SUITS))):
        starts = held._run_starts(suit)
        low: i64 = 0
        while starts >> low:
            high = low + 2
            while starts >> (high - 2) & 1:
                found.append(tuple([card_of(rank, suit) for rank in range(low, high + 1)]))
                high += 1
            low += 1
    rank: i64 = 0
    while held._thrice >> rank:
        if held._thrice >> rank & 1:
            alike = [card for card in cards if card.rank == rank]
            for size in range(3, len(alike) + 1):
                found += selections(alike, size)
        rank += 1
    return found
