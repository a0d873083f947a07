"""What a seat knows of the zones, as blocks of an observation. Most have an entry for each kind of card in play."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from foredeck.encoding.actions import room_in
from foredeck.encoding.layout import FULL, BlockLayout, seat_label
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import NOBODY, includes
from foredeck.engine.setup import Setup
from foredeck.engine.zones import Family, zone_name

ABSENT: Final = -1
CHUNK: Final = 60  # bits of a mask that fit a native integer
LOW_BITS: Final = (1 << CHUNK) - 1


@final
class ZoneOffsets:
    """Where one zone's blocks start."""

    def __init__(self, size: int, known: int, number: int = 0) -> None:
        self.size: Final[i64] = size
        self.known: Final[i64] = known
        self.number: Final = number  # in a series, whose zones share their other blocks
        self.possible: i64 = ABSENT
        self.top: i64 = ABSENT
        self.depth: i64 = ABSENT
        self.where: i64 = ABSENT


@final
class ZoneBlocks:
    def __init__(self, setup: Setup) -> None:
        kinds = list(dict.fromkeys(setup.cards))
        self.setup: Final = setup
        self.copies: Final = [setup.cards.count(card) for card in kinds]
        self.columns: Final = [kinds.index(card) for card in setup.card_bits.cards]  # for each bit of a place
        self.offsets: Final[list[dict[str, ZoneOffsets]]] = [{} for _ in range(setup.players)]  # for each observer

    # Laying out

    def add(self, layout: BlockLayout, family: Family) -> None:
        players = self.setup.players
        for after in range(players if family.owned else 1):
            label = seat_label(family.name, after) if family.owned else family.name
            if family.grows:
                by_zone = self._series(layout, label, family)
            elif family.size:
                by_zone = {n: self._offsets(layout, f"{label}:{n}", family, after) for n in range(1, family.size + 1)}
            else:
                by_zone = {0: self._offsets(layout, label, family, after)}
            for seat in range(players):
                owner = (seat + after) % players if family.owned else NOBODY
                for number, offsets in by_zone.items():
                    self.offsets[seat][zone_name(family.name, owner, number)] = offsets

    def _offsets(self, layout: BlockLayout, label: str, family: Family, after: int) -> ZoneOffsets:
        kinds, room = len(self.copies), 1 if family.shape == "row" else family.most or room_in(self.setup, family)
        size = layout.add(f"{label}/size", [room])
        offsets = ZoneOffsets(size, layout.add(f"{label}/known", [min(copies, room) for copies in self.copies]))
        if _is_ever_hidden(family, after, self.setup.players):
            offsets.possible = layout.add(f"{label}/possible", [room] * kinds)
        if family.shape == "pile":
            offsets.top = layout.flags(f"{label}/top", kinds)
            offsets.depth = layout.add(f"{label}/depth", [room] * kinds)
        return offsets

    def _series(self, layout: BlockLayout, label: str, family: Family) -> dict[int, ZoneOffsets]:
        room = room_in(self.setup, family)
        longest = min(family.size, room)
        sizes = layout.add(f"{label}/sizes", [room] * longest)
        known = layout.add(f"{label}/known", self.copies)
        where = layout.add(f"{label}/where", [family.size] * (len(self.copies) * max(self.copies)))
        by_zone = {
            n: ZoneOffsets(sizes + n - 1 if n <= longest else ABSENT, known, n) for n in range(1, family.size + 1)
        }
        for offsets in by_zone.values():
            offsets.where = where
        return by_zone

    # Writing

    def write(self, row: bytearray, seat: int, knowledge: Knowledge) -> None:
        by_zone = self.offsets[seat]
        for name, places in knowledge.zones.items():
            if places:
                self._write_zone(row, by_zone[name], places, knowledge.loose)

    def _write_zone(self, row: bytearray, offsets: ZoneOffsets, places: list[Any], loose: int) -> None:
        depth: i64 = len(places)
        if offsets.size != ABSENT:
            row[offsets.size] = _capped(depth)
        last: object = None  # a shuffled pile is one object over and over, which need not even be read
        unknown = 0  # a run of unknown places that are alike is counted at once
        alike: i64 = 0
        for place in places:
            mask = unknown if place is last else cast(int, place)
            if mask == unknown:
                alike += 1
            elif mask & loose:
                self._write_unknown(row, offsets, unknown & loose, alike)
                last, unknown, alike = place, mask, 1
            else:
                self._write_card(row, offsets, self.columns[mask.bit_length() - 1], depth)
            depth -= 1
        self._write_unknown(row, offsets, unknown & loose, alike)

    def _write_card(self, row: bytearray, offsets: ZoneOffsets, column: i64, depth: i64) -> None:
        """Cards come bottom first, so a card's depth is that of its topmost copy."""
        row[offsets.known + column] = _capped(row[offsets.known + column] + 1)
        if offsets.depth != ABSENT:
            row[offsets.depth + column] = _capped(depth)
            if depth == 1:
                row[offsets.top + column] = 1
        elif offsets.where != ABSENT:
            at, number = int(offsets.where + column), min(offsets.number, FULL)
            while (there := row[at]) != 0:  # a line for each copy, the lowest number first
                row[at], number = min(there, number), max(there, number)
                at += len(self.copies)
            row[at] = number

    def _write_unknown(self, row: bytearray, offsets: ZoneOffsets, copies: int, places: i64) -> None:
        """Count `places` for each kind of card that has a bit in `copies`. A card's copies are neighbours."""
        first: i64 = 0
        last: i64 = ABSENT
        start, columns = offsets.possible, self.columns
        while copies and start != ABSENT:
            bits: i64 = copies & LOW_BITS
            while bits:
                column: i64 = columns[first + int(bits & -bits).bit_length() - 1]
                if column != last:
                    row[start + column] = _capped(places + row[start + column])
                last = column
                bits &= bits - 1
            copies >>= CHUNK
            first += CHUNK


def _is_ever_hidden(family: Family, after: int, players: int) -> bool:
    """Whether some seat may not look in the zone of the seat so far after it."""
    owners = [(seat + after) % players if family.owned else NOBODY for seat in range(players)]
    return not all(includes(family.watchers(owner), seat) for seat, owner in enumerate(owners))


def _capped(count: i64) -> i64:
    return count if count < i64(FULL) else i64(FULL)
