"""The block of a hidden zone that says, for each card, how many of its unknown places could hold it."""

from typing import Final, final

from foredeck.encoding.blocks import FULL
from foredeck.encoding.zones import ZoneBlocks
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import NO_COPIES, Mask

WORTH_ADDING_AT_ONCE: Final = 12  # entries
_BYTES: Final = bytes(range(256)) * 2
_ADDING: Final = [b"\0" + _BYTES[amount + 1 : amount + 256] for amount in range(256)]  # to all entries but the zeros


@final
class Counted:
    """The unknown places that one block counts."""

    def __init__(self, start: int, width: int) -> None:
        self.start: Final = start
        self.entries: Final = slice(start, start + width)
        self.places = 0
        self.run = NO_COPIES  # the mask of those that repeat
        self.run_length = 0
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
        was, now, start, others = self.was_loose, self.loose, counted.start, counted.others
        reach = zone.reach()
        spare = self._make_up_numbers(counted, int(zone.unknown) - counted.places, reach)
        length = int(zone.repeats) + 1 if zone.repeats else 0
        run = zone.places[0] if length else NO_COPIES
        both = min(length, counted.run_length)
        self._replace(start, counted.run, was, run, now, both)
        self._replace(start, counted.run, was, spare, spare, counted.run_length - both)
        self._replace(start, spare, spare, run, now, length - both)
        count = 0
        for index in range(length, len(zone.places)):
            place = zone.places[index]
            if place.known():
                continue
            if count == len(others):
                others.append(place)
                self._replace(start, spare, spare, place, now, 1)
            elif others[count] is not place or was is not now:
                self._replace(start, others[count], was, place, now, 1)
                others[count] = place
            count += 1
        while len(others) > count:
            self._replace(start, others.pop(), was, spare, spare, 1)
        counted.places, counted.run, counted.run_length, counted.reach = zone.unknown, run, length, reach

    def _make_up_numbers(self, counted: Counted, extra: int, reach: Mask) -> Mask:
        """Count `extra` more places, or fewer, for real ones to be paired with, and return their mask.

        A card that is drawn could be nearly any of the zone's, and it is quicker to count them all in one call.
        """
        width = len(self.blocks.copies)
        if extra and width > WORTH_ADDING_AT_ONCE and not self.capped:
            if counted.places:
                spare = counted.reach & self.was_loose
                if spare.count() > WORTH_ADDING_AT_ONCE:
                    self.row[counted.entries] = self.row[counted.entries].translate(_ADDING[extra & FULL])
                    return spare
            elif 2 * (reach & self.loose).count() > len(self.blocks.columns):
                self.row[counted.entries] = _BYTES[extra : extra + 1] * width
                return self.blocks.setup.card_bits.every
        return NO_COPIES

    def _replace(self, start: int, old: Mask, was_loose: Mask, new: Mask, loose: Mask, places: int) -> None:
        if not places:
            return
        was, now = old.low & was_loose.low, new.low & loose.low
        if was != now:
            blocks = self.blocks
            self._shift(start, 0, was, now, blocks.last_copies.low, blocks.other_copies.low, places)
        were, are = old.high & was_loose.high, new.high & loose.high
        if were != are:
            blocks = self.blocks
            self._shift(start, blocks.split, were, are, blocks.last_copies.high, blocks.other_copies.high, places)

    def _shift(self, start: int, first: int, was: int, now: int, lasts: int, others: int, places: int) -> None:
        # A card's last copy stands for it. Adding carries any of the other copies' bits into that one's.
        was, now = ((was & others) + others | was) & lasts, ((now & others) + others | now) & lasts
        row, columns, changed = self.row, self.blocks.columns, was ^ now
        while changed:
            length = changed.bit_length()
            bit = 1 << length - 1
            at = start + columns[first + length - 1]
            count = row[at] + (places if now & bit else -places)
            row[at] = FULL if count > FULL and self.capped else count & FULL
            changed ^= bit
