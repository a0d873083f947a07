"""Which bit of a seat's knowledge stands for which card. Every seat of a setup uses the same."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine.cards import OPERANDS_KEPT, Card, CardSet, Pack
from foredeck.engine.knowledge.masks import Mask
from foredeck.engine.primitives import WORD_BITS, lowest_bit

MOST_REMEMBERED: Final = 4096


@final
class CardBits:
    """There is a bit for every copy of a card in play. A card's copies are neighbours, in one part of a mask."""

    def __init__(self, pack: Pack, cards: list[Card]) -> None:
        kinds = {card: kind for kind, card in enumerate(dict.fromkeys(cards))}
        self.cards: Final = cards
        self.kinds: Final = list(kinds)  # the cards without their copies
        self.split: Final[i64] = len(cards) if len(cards) <= WORD_BITS else cards.index(cards[WORD_BITS])
        self.every: Final = _mask((1 << len(cards)) - 1, self.split)
        self.known: Final[list[Mask]] = []  # for each bit, the mask of a place that is known to hold that copy
        bits_of_card = [0] * len(pack.cards)
        for position, card in enumerate(cards):
            bits_of_card[card.index] |= 1 << position
            bit = _mask(1 << position, self.split)
            self.known.append(Mask(bit.low, bit.high, kinds[card]))
        self.of_card: Final = [_mask(bits, self.split) for bits in bits_of_card]
        self._last_sets: Final[list[CardSet | None]] = [None] * OPERANDS_KEPT  # by slot: quicker than a look-up by mask
        self._last_copies: Final = [self.every] * OPERANDS_KEPT
        self._copies: Final[dict[int, Mask]] = {}
        self._card_sets: Final[dict[int, int]] = {}

    def mask(self, bits: int) -> Mask:
        return _mask(bits, self.split)

    def number(self, mask: Mask) -> int:
        return int(mask.low) | mask.high << int(self.split)

    def lowest(self, low: i64, high: int) -> Mask:
        """The known mask of the lowest of some bits."""
        if low:
            return self.known[lowest_bit(low)]
        return self.known[int(self.split) + (high & -high).bit_length() - 1]

    def copies_of(self, among: CardSet | None) -> Mask:
        """Every copy of a set's cards. None is all the cards."""
        if among is None:
            return self.every
        if among.only >= 0:
            return self.of_card[among.only]
        if self._last_sets[among.slot] is not among:
            self._last_sets[among.slot], self._last_copies[among.slot] = among, self.copies(among.mask)
        return self._last_copies[among.slot]

    def copies(self, cards: int) -> Mask:
        """The same for a set's mask."""
        copies = self._copies.get(cards)
        if copies is None:
            copies = Mask(0, 0)
            for bit in bits_of(cards):
                copies = copies | self.of_card[bit.bit_length() - 1]
            if len(self._copies) >= MOST_REMEMBERED:
                self._copies.clear()
            self._copies[cards] = copies
        return copies

    def card_set(self, copies: Mask) -> int:
        """The mask of the set of cards that have a copy among these."""
        key = self.number(copies)
        cards = self._card_sets.get(key, -1)
        if cards < 0:
            cards = 0
            for index, own in enumerate(self.of_card):
                if own.meets(copies):
                    cards |= 1 << index
            if len(self._card_sets) >= MOST_REMEMBERED:
                self._card_sets.clear()
            self._card_sets[key] = cards
        return cards


def _mask(bits: int, split: int) -> Mask:
    return Mask(bits & (1 << split) - 1, bits >> split)


def bits_of(mask: int) -> list[int]:
    bits: list[int] = []
    while mask:
        bit = mask & -mask
        bits.append(bit)
        mask ^= bit
    return bits
