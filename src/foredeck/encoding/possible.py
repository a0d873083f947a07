"""The block of a hidden zone that says, for each card, how many of its unknown places could hold it."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.encoding.blocks import FULL, capped
from foredeck.encoding.zones import ZoneBlocks
from foredeck.engine.knowledge.card_bits import WORD, WORD_BITS, position_of
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import NO_COPIES, Mask

WORTH_ADDING_AT_ONCE: Final = 12  # entries
_BYTES: Final = bytes(range(256)) * 2
_ADDING: Final = [b"\0" + _BYTES[amount + 1 : amount + 256] for amount in range(256)]  # to all entries but the zeros


@final
class Counted:
    """The unknown places that one block counts."""

    def __init__(self, start: i64, width: i64) -> None:
        self.start: Final = start
        self.entries: Final = slice(start, start + width)
        self.places: i64 = 0
        self.run = NO_COPIES  # the mask of those that repeat
        self.run_length: i64 = 0
        self.others: Final[list[Mask]] = []
        self.reach = NO_COPIES  # the bits of them all

    def clear(self) -> None:
        self.places = self.run_length = 0
        self.reach = NO_COPIES
        self.others.clear()


@final
class PossibleWriter:
    """It pairs each place with the one that it counted before, and writes only the cards in which they differ."""

    def __init__(self, blocks: ZoneBlocks, row: bytearray) -> None:
        self.blocks: Final = blocks
        self.row: Final = row
        self.was_loose = NO_COPIES
        self.loose = NO_COPIES
        self.capped = False  # counts stop at 255. Otherwise they wrap around, until all the changes are in

    def write(self, counted: Counted, zone: KnownZone) -> None:
        was, now, start = self.was_loose, self.loose, counted.start
        reach = zone.reach()
        spare = self._make_up_numbers(counted, zone.unknown - counted.places, reach)
        length: i64 = 0
        run = NO_COPIES
        if zone.repeats:
            length, run = zone.repeats + 1, zone.places[0]
        if length < counted.run_length:
            self._replace(start, counted.run, was, run, now, length)
            self._replace(start, counted.run, was, spare, spare, counted.run_length - length)
        elif length:
            self._replace(start, counted.run, was, run, now, counted.run_length)
            self._replace(start, spare, spare, run, now, length - counted.run_length)
        if zone.unknown > length or counted.others:
            self._write_others(counted, zone, length, spare)
        counted.places, counted.run, counted.run_length, counted.reach = zone.unknown, run, length, reach

    def _write_others(self, counted: Counted, zone: KnownZone, first: i64, spare: Mask) -> None:
        """Neighbouring places mostly change alike, and are then written together."""
        was, now, start, others = self.was_loose, self.loose, counted.start, counted.others
        old = new = NO_COPIES
        alike: i64 = 0
        count: i64 = 0
        for index in range(first, len(zone.places)):
            place = zone.places[index]
            if place.known():
                continue
            if count == len(others):
                others.append(place)
                self._replace(start, spare, spare, place, now, 1)
            else:
                before = others[count]
                if not before.meets(place):
                    before = _nearer(others, count, place)
                if before is not old or place is not new:
                    self._replace(start, old, was, new, now, alike)
                    old, new, alike = before, place, 0
                alike += 1
                if before is not place:
                    others[count] = place
            count += 1
        self._replace(start, old, was, new, now, alike)
        while len(others) > count:
            self._replace(start, others.pop(), was, spare, spare, 1)

    def _make_up_numbers(self, counted: Counted, extra: i64, reach: Mask) -> Mask:
        """Count `extra` more places, or fewer, for real ones to be paired with, and return their mask.

        A card that is drawn could be nearly any of the zone's, and it is quicker to count them all in one call.
        """
        start, width = counted.start, self.blocks.width
        if extra and width > WORTH_ADDING_AT_ONCE and not self.capped:
            if counted.places:
                spare = counted.reach & self.was_loose
                if spare.count() > WORTH_ADDING_AT_ONCE:
                    self.row[counted.entries] = self.row[start : start + width].translate(_ADDING[extra & FULL])
                    return spare
            elif 2 * (reach & self.loose).count() > len(self.blocks.columns):
                self.row[counted.entries] = _BYTES[extra : extra + 1] * width
                return self.blocks.setup.card_bits.every
        return NO_COPIES

    def _replace(self, start: i64, old: Mask, was_loose: Mask, new: Mask, loose: Mask, places: i64) -> None:
        if not places:
            return
        was, now = old.low & was_loose.low, new.low & loose.low
        if was != now:
            # A card's last copy stands for it. Adding carries any of the other copies' bits into that one's.
            lasts, others = self.blocks.last_copies.low, self.blocks.other_copies.low
            self._shift(
                start, 0, ((was & others) + others | was) & lasts, ((now & others) + others | now) & lasts, places
            )
        were, are = old.high & was_loose.high, new.high & loose.high
        if were != are:
            self._replace_high(start, were, are, places)

    def _replace_high(self, start: i64, was: int, now: int, places: i64) -> None:
        first, lasts, others = self.blocks.split, self.blocks.last_copies.high, self.blocks.other_copies.high
        was, now = ((was & others) + others | was) & lasts, ((now & others) + others | now) & lasts
        while was != now:
            self._shift(start, first, was & WORD, now & WORD, places)
            first, was, now = first + WORD_BITS, was >> WORD_BITS, now >> WORD_BITS

    def _shift(self, start: i64, first: i64, was: i64, now: i64, places: i64) -> None:
        row, columns, changed = self.row, self.blocks.columns, was ^ now
        while changed:
            bit = changed & -changed
            changed ^= bit
            column: i64 = columns[first + position_of(bit)]
            at = int(start + column)
            count: i64 = row[at]
            count += places if now & bit else -places
            row[at] = (capped(count) if self.capped else count) & FULL


def _nearer(others: list[Mask], first: i64, place: Mask) -> Mask:
    """Bring forward one that shares a card with `place`, if any does. When a card leaves, the rest slip out of step."""
    for index in range(first + 1, i64(len(others))):
        if others[index].meets(place):
            others[first], others[index] = others[index], others[first]
            break
    return others[first]
