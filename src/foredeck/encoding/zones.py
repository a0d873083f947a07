"""What a seat knows of the zones, as blocks of an observation. Most have an entry for each kind of card in play."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from foredeck.encoding.actions import room_in
from foredeck.encoding.layout import FULL, Layout, seat_label
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import NOBODY
from foredeck.engine.setup import Setup
from foredeck.engine.zones import Family, zone_name

ABSENT: Final = -1
CHUNK: Final = 60  # bits of a mask that fit a native integer
LOW_BITS: Final = (1 << CHUNK) - 1


@final
class Plot:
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
class Zones:
    def __init__(self, setup: Setup) -> None:
        kinds = list(dict.fromkeys(setup.cards))
        self.setup: Final = setup
        self.copies: Final = [setup.cards.count(card) for card in kinds]
        self.columns: Final = [kinds.index(card) for card in setup.legend.cards]  # for each bit of a place
        self.plots: Final[list[dict[str, Plot]]] = [{} for _ in range(setup.players)]  # for each observer

    # Laying out

    def add(self, layout: Layout, family: Family) -> None:
        players = self.setup.players
        for after in range(players if family.owned else 1):
            label = seat_label(family.name, after) if family.owned else family.name
            if family.grows:
                plots = self._series(layout, label, family)
            elif family.size:
                plots = {n: self._plot(layout, f"{label}:{n}", family, after) for n in range(1, family.size + 1)}
            else:
                plots = {0: self._plot(layout, label, family, after)}
            for seat in range(players):
                owner = (seat + after) % players if family.owned else NOBODY
                for number, plot in plots.items():
                    self.plots[seat][zone_name(family.name, owner, number)] = plot

    def _plot(self, layout: Layout, label: str, family: Family, after: int) -> Plot:
        kinds, room = len(self.copies), 1 if family.shape == "row" else room_in(self.setup, family)
        size = layout.add(f"{label}/size", [room])
        plot = Plot(size, layout.add(f"{label}/known", [min(copies, room) for copies in self.copies]))
        if family.seen_by == "nobody" or (family.seen_by == "owner" and after):
            plot.possible = layout.add(f"{label}/possible", [room] * kinds)
        if family.ordered:
            plot.top = layout.flags(f"{label}/top", kinds)
            plot.depth = layout.add(f"{label}/depth", [room] * kinds)
        return plot

    def _series(self, layout: Layout, label: str, family: Family) -> dict[int, Plot]:
        room = room_in(self.setup, family)
        longest = min(family.size, room)
        sizes = layout.add(f"{label}/sizes", [room] * longest)
        known = layout.add(f"{label}/known", self.copies)
        where = layout.add(f"{label}/where", [family.size] * (len(self.copies) * max(self.copies)))
        plots = {n: Plot(sizes + n - 1 if n <= longest else ABSENT, known, n) for n in range(1, family.size + 1)}
        for plot in plots.values():
            plot.where = where
        return plots

    # Writing

    def write(self, row: bytearray, seat: int, knowledge: Knowledge) -> None:
        plots = self.plots[seat]
        for name, places in knowledge.zones.items():
            if places:
                self._write_zone(row, plots[name], places, knowledge.loose)

    def _write_zone(self, row: bytearray, plot: Plot, places: list[Any], loose: int) -> None:
        depth: i64 = len(places)
        if plot.size != ABSENT:
            row[plot.size] = _capped(depth)
        last: object = None  # a shuffled pile is one object over and over, which need not even be read
        unknown = 0  # a run of unknown places that are alike is counted at once
        alike: i64 = 0
        for place in places:
            mask = unknown if place is last else cast(int, place)
            if mask == unknown:
                alike += 1
            elif mask & loose:
                self._write_unknown(row, plot, unknown & loose, alike)
                last, unknown, alike = place, mask, 1
            else:
                self._write_card(row, plot, self.columns[mask.bit_length() - 1], depth)
            depth -= 1
        self._write_unknown(row, plot, unknown & loose, alike)

    def _write_card(self, row: bytearray, plot: Plot, column: i64, depth: i64) -> None:
        """Cards come bottom first, so a card's depth is that of its topmost copy."""
        row[plot.known + column] = _capped(row[plot.known + column] + 1)
        if plot.depth != ABSENT:
            row[plot.depth + column] = _capped(depth)
            if depth == 1:
                row[plot.top + column] = 1
        elif plot.where != ABSENT:
            at, number = int(plot.where + column), min(plot.number, FULL)
            while (there := row[at]) != 0:  # a line for each copy, the lowest number first
                row[at], number = min(there, number), max(there, number)
                at += len(self.copies)
            row[at] = number

    def _write_unknown(self, row: bytearray, plot: Plot, copies: int, places: i64) -> None:
        """Count `places` for each kind of card that has a bit in `copies`. A card's copies are neighbours."""
        first: i64 = 0
        last: i64 = ABSENT
        start, columns = plot.possible, self.columns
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


def _capped(count: i64) -> i64:
    return count if count < i64(FULL) else i64(FULL)
