"""Runs and sets (KC3): what can be laid, what can be added, and what can survive an attack."""

from typing import final

from mypy_extensions import i64

from foredeck.engine import Card, Zone, selections
from foredeck.engine.standard import ACE, EAGLES, JOKER, STANDARD


def card_at(rank: int, suit: int) -> Card:
    return STANDARD.cards[(rank - 2) * 5 + suit]


def is_set(unit: list[Card]) -> bool:
    """A lone card is both a set and a run. Units are in order, so their ends tell."""
    return unit[0].rank == unit[-1].rank


def is_run(unit: list[Card]) -> bool:
    return len(unit) == 1 or unit[0].rank != unit[-1].rank


def is_unit(cards: list[Card]) -> bool:
    first = cards[0]
    in_order = all(card.suit == first.suit and card.rank == first.rank + place for place, card in enumerate(cards))
    return is_set(cards) or in_order


def fits(card: Card, unit: list[Card]) -> bool:
    low, high = unit[0], unit[-1]
    if card.rank == low.rank:
        return is_set(unit)
    return card.suit == low.suit and (card.rank == low.rank - 1 or card.rank == high.rank + 1) and is_run(unit)


def path_to(card: Card, unit: list[Card]) -> list[Card]:
    """The cards that lie between a run and `card`, starting at the run."""
    low, high = unit[0], unit[-1]
    if not is_run(unit) or card.suit != low.suit:
        return []
    ranks = range(high.rank + 1, card.rank) if card.rank > high.rank else range(low.rank - 1, card.rank, -1)
    return [card_at(rank, card.suit) for rank in ranks]


def survivors(unit: list[Card], count: int) -> list[tuple[Card, ...]]:
    """KC9: any of a set, or a stretch of a run."""
    if is_set(unit):
        return selections(unit, count)
    return [tuple(unit[start : start + count]) for start in range(len(unit) - count + 1)]


@final
class Muster:
    """Some cards, counted by suit and rank so that their runs and sets are quick to find."""

    def __init__(self, cards: list[Card]) -> None:
        self._four_suits: i64 = 0  # 16 bits a suit, one for each rank held
        self._eagles: i64 = 0
        self._counts: i64 = 0  # 4 bits a rank
        for card in cards:
            self.add(card)

    def add(self, card: Card) -> None:
        if card is JOKER:
            return
        rank, suit = i64(card.rank), i64(card.suit)
        self._counts += i64(1) << 4 * rank
        if suit == EAGLES:
            self._eagles |= i64(1) << rank
        else:
            self._four_suits |= i64(1) << 16 * suit + rank

    def ranks_in(self, suit: i64) -> i64:
        return self._eagles if suit == EAGLES else self._four_suits >> 16 * suit & 0xFFFF

    def count(self, rank: i64) -> i64:
        return self._counts >> 4 * rank & 0xF

    def has(self, rank: i64, suit: i64) -> bool:
        return self.ranks_in(suit) >> rank & 1 == 1

    def can_play(self, card: Card, units: list[Zone]) -> bool:
        """KC2: whether `card`, which is one of these, can be laid, added, or reached along a run."""
        if card is JOKER:
            return False
        low = high = card.rank
        while self.has(low - 1, card.suit):
            low -= 1
        while self.has(high + 1, card.suit):
            high += 1
        if high - low >= 2 or self.count(card.rank) >= 3:
            return True
        # It has one neighbour at most, which may be what leads from a run to it.
        for unit in units:
            if fits(card, unit.cards):
                return True
            if high > low and path_to(card, unit.cards) == [card_at(low + high - card.rank, card.suit)]:
                return True
        return False


def new_units(hand: list[Card]) -> list[tuple[Card, ...]]:
    """Every run and set that can be laid from a hand."""
    muster = Muster(hand)
    found: list[tuple[Card, ...]] = []
    for suit in range(5):
        ranks = muster.ranks_in(suit)
        if ranks & ranks >> 1 & ranks >> 2:
            for low in range(2, ACE - 1):
                high = low
                while muster.has(high, suit):
                    if high - low >= 2:
                        found.append(tuple([card_at(rank, suit) for rank in range(low, high + 1)]))
                    high += 1
    for rank in range(2, ACE + 1):
        for size in range(3, int(muster.count(rank)) + 1):
            found += selections([card for card in hand if card.rank == rank], size)
    return found
