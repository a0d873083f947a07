"""The block of a hidden zone that says, for each card, how many of its unknown places could hold it."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine.knowledge.card_bits import CardBits
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import Mask
from foredeck.engine.primitives import WORD, WORD_BITS, add_where, lowest_bit, zero


@final
class Squeezer:
    """Closes the gaps between some bits of a word. Each moves down by the powers of 2 that make up its distance."""

    def __init__(self, kept: int, first: int) -> None:
        moving = [0] * 6
        for goal, position in enumerate([position for position in range(WORD_BITS) if kept >> position & 1]):
            distance = position - goal
            for power in range(6):
                moving[power] |= (distance >> power & 1) << position - distance % (1 << power)
        self.moving: Final[tuple[i64, i64, i64, i64, i64, i64]] = (
            moving[0],
            moving[1],
            moving[2],
            moving[3],
            moving[4],
            moving[5],
        )
        self.far: Final = any(moving[1:])  # false if no bit moves by more than 1, as in a pack with two Jokers
        self.first: Final[i64] = first  # the column of the lowest bit, for whoever writes the result

    def squeeze(self, word: i64) -> i64:
        one, two, four, eight, sixteen, thirty_two = self.moving
        word = word & ~one | (word & one) >> 1
        if not self.far:
            return word
        word = word & ~two | (word & two) >> 2
        word = word & ~four | (word & four) >> 4
        word = word & ~eight | (word & eight) >> 8
        word = word & ~sixteen | (word & sixteen) >> 16
        return word & ~thirty_two | (word & thirty_two) >> 32


@final
class PossibleWriter:
    """A mask has a bit for each copy of a card, and a block has one column for them all."""

    def __init__(self, card_bits: CardBits) -> None:
        cards = card_bits.cards
        lasts = card_bits.mask(sum([1 << bit for bit, card in enumerate(cards) if cards[bit + 1 : bit + 2] != [card]]))
        self._width: Final[i64] = len(card_bits.kinds)
        self._lasts: Final = lasts
        self._others: Final = card_bits.every - lasts
        self._low: Final = Squeezer(lasts.low, 0)
        self._high: Final = [
            Squeezer(lasts.high >> first & WORD, card_bits.known[card_bits.split + first].kind)
            for first in range(0, lasts.high.bit_length(), WORD_BITS)
        ]

    def write(self, row: bytearray, start: i64, zone: KnownZone, loose: Mask) -> None:
        zero(row, start, start + self._width)
        index, stop = zone.repeats, zone.stop()
        first: i64 = 0  # of the neighbours that share a mask
        while index < stop:
            place = zone.places[index]
            index += 1
            if index == stop or zone.places[index] is not place:
                if not place.known():
                    self._add(row, start, place, loose, index - first)
                first = index

    def _add(self, row: bytearray, start: i64, place: Mask, loose: Mask, places: i64) -> None:
        add_where(row, start, self._columns(place.low & loose.low), places)
        if place.high:
            high = place.high & loose.high
            others = self._others.high
            high = ((high & others) + others | high) & self._lasts.high
            for squeezer in self._high:
                add_where(row, start + squeezer.first, squeezer.squeeze(high & WORD), places)
                high >>= WORD_BITS

    def _columns(self, low: i64) -> i64:
        others = self._others.low
        if not others:
            return low
        # A card's last copy stands for it. Adding carries any of the other copies' bits into that one's.
        return self._low.squeeze(((low & others) + others | low) & self._lasts.low)

    def ruled_out(self, was_loose: Mask, loose: Mask) -> i64:
        """The columns of the cards that are now all found, if nothing else has changed. Otherwise 0."""
        if loose.low == was_loose.low or loose.low & ~was_loose.low or loose.high != was_loose.high:
            return 0
        found = self._columns(was_loose.low ^ loose.low)
        if found & self._columns(loose.low):
            return 0
        return found


def strike_out(row: bytearray, start: i64, columns: i64) -> None:
    while columns:
        row[start + lowest_bit(columns)] = 0
        columns &= columns - 1
