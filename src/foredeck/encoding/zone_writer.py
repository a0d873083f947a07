"""Keeps the zones' blocks of one seat's observation up to date with what it knows, by writing only what changed."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.encoding.blocks import FULL, Stretch
from foredeck.encoding.possible import Counted, PossibleWriter
from foredeck.encoding.zones import ABSENT, ZoneBlocks, ZoneOffsets
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import Mask


@final
class Written:
    """A zone as the row has it."""

    def __init__(self, zone: KnownZone, offsets: ZoneOffsets, width: int) -> None:
        self.zone = zone
        self.changes: i64 = ABSENT
        self.offsets: Final = offsets
        self.known: Final[list[Mask]] = []
        self.top = ABSENT
        self.counted: Final = None if offsets.possible == ABSENT else Counted(offsets.possible, width)
        self.reach_low: i64 = 0  # of what it counts, kept here because every write looks at every zone's
        self.reach_high = 0

    def follow(self, zone: KnownZone) -> None:
        """From a blank row."""
        self.zone, self.changes, self.top = zone, ABSENT, ABSENT
        self.known.clear()
        if self.counted is not None:
            self.counted.clear()


@final
class ZoneWriter:
    def __init__(self, blocks: ZoneBlocks, seat: int, row: bytearray, stretch: Stretch) -> None:
        self.blocks: Final = blocks
        self.offsets: Final = blocks.offsets[seat]
        self.row: Final = row
        self.stretch: Final = stretch
        self.possible: Final = PossibleWriter(blocks, row)
        self.zones: list[KnownZone] | None = None  # those that the row follows
        self.written: Final[list[Written]] = []
        self.by_name: Final[dict[str, Written]] = {}  # kept from deal to deal

    def write(self, knowledge: Knowledge) -> None:
        zones, possible = knowledge.known_zones, self.possible
        # A count that has stopped at 255 cannot be counted back.
        possible.capped = len(self.blocks.columns) >= FULL and self._overflows(zones)
        if zones is not self.zones or possible.capped:
            self.stretch.blank(self.row)
            self.written.clear()
        self.zones = None if possible.capped else zones
        while len(self.written) < len(zones):
            self._follow(zones[len(self.written)])
        was, now = possible.loose, knowledge.loose
        possible.was_loose, possible.loose = was, now
        low, high = was.low ^ now.low, was.high ^ now.high
        series_changed = False
        for written in self.written:
            if written.changes != written.zone.changes:
                written.changes = written.zone.changes
                self._write_known(written)
                self._write_unknown(written)
                series_changed = series_changed or written.offsets.where != ABSENT
            elif written.reach_low & low or written.reach_high & high:
                self._write_unknown(written)
        if series_changed:
            self._write_series()

    def _overflows(self, zones: list[KnownZone]) -> bool:
        return max(self.blocks.copies) >= FULL or any(len(zone.places) >= FULL for zone in zones)

    def _follow(self, zone: KnownZone) -> None:
        written = self.by_name.get(zone.name)
        if written is None:
            written = self.by_name[zone.name] = Written(zone, self.offsets[zone.name], len(self.blocks.copies))
        else:
            written.follow(zone)
        self.written.append(written)

    def _write_unknown(self, written: Written) -> None:
        counted = written.counted
        if counted is not None:
            self.possible.write(counted, written.zone)
            written.reach_low, written.reach_high = counted.reach.low, counted.reach.high

    def _write_known(self, written: Written) -> None:
        zone, offsets, known, row = written.zone, written.offsets, written.known, self.row
        places = zone.places
        if offsets.size != ABSENT:
            row[offsets.size] = min(len(places), FULL)
        if zone.unknown == len(places) and not known:
            return
        count: i64 = 0
        for index in range(zone.repeats, len(places)):
            place = places[index]
            if not place.known():
                continue
            if count == len(known):
                known.append(place)
                self._count(offsets, place, 1)
            elif known[count] is not place:
                self._count(offsets, known[count], -1)
                self._count(offsets, place, 1)
                known[count] = place
            count += 1
        while len(known) > count:
            self._count(offsets, known.pop(), -1)
        if offsets.depth != ABSENT:
            self._write_depths(written)

    def _count(self, offsets: ZoneOffsets, place: Mask, change: int) -> None:
        row, kind = self.row, int(place.kind)
        row[offsets.known + kind] = min(row[offsets.known + kind] + change, FULL)
        if change < 0 and offsets.depth != ABSENT:
            row[offsets.depth + kind] = 0

    def _write_depths(self, written: Written) -> None:
        """Cards come bottom first, so a card's depth is that of its topmost copy."""
        places, offsets, row = written.zone.places, written.offsets, self.row
        if written.top != ABSENT:
            row[offsets.top + written.top] = 0
        kind, start, depth = ABSENT, offsets.depth, len(places)
        for place in places:
            kind = int(place.kind)
            if kind != ABSENT:
                row[start + kind] = min(depth, FULL)
            depth -= 1
        written.top = kind
        if kind != ABSENT:
            row[offsets.top + kind] = 1

    def _write_series(self) -> None:
        for stretch in self.blocks.wheres:
            stretch.blank(self.row)
        for written in self.written:
            if written.offsets.where != ABSENT:
                for place in written.known:
                    self._write_where(written.offsets.where + int(place.kind), min(written.offsets.number, FULL))

    def _write_where(self, at: int, number: int) -> None:
        """Each copy of a card has a line, with the lowest number first."""
        row = self.row
        while (there := row[at]) != 0:
            row[at], number = min(there, number), max(there, number)
            at += len(self.blocks.copies)
        row[at] = number
