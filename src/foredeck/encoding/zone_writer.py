"""Keeps the zones' blocks of one seat's observation up to date with what it knows, by writing only what changed."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.encoding.blocks import Stretch, capped
from foredeck.encoding.possible import strike_out
from foredeck.encoding.zones import ABSENT, ZoneBlocks, ZoneOffsets
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import NO_COPIES
from foredeck.engine.primitives import WORD, WORD_BITS, lowest_bit


@final
class Written:
    """A zone as the row has it."""

    def __init__(self, zone: KnownZone, offsets: ZoneOffsets) -> None:
        self.zone = zone
        self.changes: i64 = ABSENT
        self.offsets: Final = offsets
        self.known_low: i64 = 0
        self.known_high = 0
        self.top: i64 = ABSENT

    def follow(self, zone: KnownZone) -> None:
        """From a blank row."""
        self.zone, self.changes, self.top = zone, ABSENT, ABSENT
        self.known_low, self.known_high = 0, 0


@final
class ZoneWriter:
    def __init__(self, blocks: ZoneBlocks, seat: int, row: bytearray, stretch: Stretch) -> None:
        self.blocks: Final = blocks
        self.offsets: Final = blocks.offsets[seat]
        self.row: Final = row
        self.stretch: Final = stretch
        self.zones: list[KnownZone] | None = None  # those that the row follows
        self.loose = NO_COPIES
        self.written: Final[list[Written]] = []
        self.by_name: Final[dict[str, Written]] = {}  # kept from deal to deal

    def write(self, knowledge: Knowledge) -> None:
        zones, loose, possible = knowledge.known_zones, knowledge.loose, self.blocks.possible
        if zones is not self.zones or self.blocks.overflows:
            self.stretch.blank(self.row)
            self.written.clear()
            self.zones = zones
        while len(self.written) < len(zones):
            self._follow(zones[len(self.written)])
        loose_changed, ruled_out = not loose.same(self.loose), possible.ruled_out(self.loose, loose)
        self.loose = loose
        series_changed = False
        for written in self.written:
            zone, changed = written.zone, written.changes != written.zone.changes
            if changed:
                written.changes = zone.changes
                self._write_known(written)
                series_changed = series_changed or written.offsets.where != ABSENT
            if (changed or (zone.unknown and loose_changed)) and written.offsets.possible != ABSENT:
                if ruled_out and not changed:
                    strike_out(self.row, written.offsets.possible, ruled_out)
                else:
                    possible.write(self.row, written.offsets.possible, zone, loose)
        if series_changed:
            self._write_series()

    def _follow(self, zone: KnownZone) -> None:
        written = self.by_name.get(zone.name)
        if written is None:
            written = self.by_name[zone.name] = Written(zone, self.offsets[zone.name])
        else:
            written.follow(zone)
        self.written.append(written)

    def _write_known(self, written: Written) -> None:
        zone, offsets = written.zone, written.offsets
        if offsets.size != ABSENT:
            self.row[offsets.size] = capped(len(zone.places))
        low, high = zone.known_low, zone.known_high
        if low != written.known_low:
            self._count(offsets, 0, written.known_low, low)
            written.known_low = low
        if high != written.known_high:
            first, were, are = self.blocks.card_bits.split, written.known_high, high
            while were != are:
                self._count(offsets, first, were & WORD, are & WORD)
                first, were, are = first + WORD_BITS, were >> WORD_BITS, are >> WORD_BITS
            written.known_high = high
        if offsets.depth != ABSENT and (low != 0 or high != 0 or written.top != ABSENT):
            self._write_depths(written)

    def _count(self, offsets: ZoneOffsets, first: i64, was: i64, now: i64) -> None:
        """Count the copies that came and went, in one word of a mask."""
        row, copies, changed = self.row, self.blocks.card_bits.known, was ^ now
        while changed:
            position = lowest_bit(changed)
            changed &= changed - 1
            kind = copies[first + position].kind
            count: i64 = row[offsets.known + kind]
            if now >> position & 1:
                row[offsets.known + kind] = capped(count + 1)
            else:
                row[offsets.known + kind] = count - 1
                if offsets.depth != ABSENT:
                    row[offsets.depth + kind] = 0

    def _write_depths(self, written: Written) -> None:
        """Cards come bottom first, so a card's depth is that of its topmost copy."""
        zone, offsets, row = written.zone, written.offsets, self.row
        if written.top != ABSENT:
            row[offsets.top + written.top] = 0
        kind: i64 = ABSENT
        size: i64 = len(zone.places)
        for index in range(zone.repeats, size):
            kind = zone.places[index].kind
            if kind != ABSENT:
                row[offsets.depth + kind] = capped(size - index)
        written.top = kind
        if kind != ABSENT:
            row[offsets.top + kind] = 1

    def _write_series(self) -> None:
        for stretch in self.blocks.wheres:
            stretch.blank(self.row)
        for written in self.written:
            if written.offsets.where != ABSENT:
                for place in written.zone.places:
                    if place.known():
                        self._write_where(written.offsets.where + place.kind, capped(written.offsets.number))

    def _write_where(self, at: i64, number: i64) -> None:
        """Each copy of a card has a line, with the lowest number first."""
        row = self.row
        while row[at] != 0:
            there: i64 = row[at]
            if number < there:
                row[at], number = number, there
            at += self.blocks.width
        row[at] = number
