"""Where the zones' blocks stand in an observation. Most have an entry for each kind of card in play."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.encoding.actions import room_in
from foredeck.encoding.blocks import FULL, BlockLayout, Stretch, seat_label
from foredeck.encoding.possible import PossibleWriter
from foredeck.engine.seats import NOBODY, includes
from foredeck.engine.setup import Setup
from foredeck.engine.zones import Family, zone_name

ABSENT: Final = -1


@final
class ZoneOffsets:
    """Where one zone's blocks start."""

    def __init__(self, size: int, known: int, number: int = 0) -> None:
        self.size: Final[i64] = size
        self.known: Final[i64] = known
        self.number: Final[i64] = number  # in a series, whose zones share their other blocks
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
        self.width: Final[i64] = len(kinds)
        self.overflows: Final = max(self.copies, default=0) >= FULL  # a count that has stopped cannot be counted back
        self.card_bits: Final = setup.card_bits
        self.possible: Final = PossibleWriter(setup.card_bits)
        self.wheres: Final[list[Stretch]] = []
        self.offsets: Final[list[dict[str, ZoneOffsets]]] = [{} for _ in range(setup.players)]  # for each observer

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
        where = layout.add(f"{label}/where", [family.size] * (len(self.copies) * max(self.copies, default=0)))
        by_zone = {
            n: ZoneOffsets(sizes + n - 1 if n <= longest else ABSENT, known, n) for n in range(1, family.size + 1)
        }
        self.wheres.append(Stretch(where, len(layout.highs)))
        for offsets in by_zone.values():
            offsets.where = where
        return by_zone


def _is_ever_hidden(family: Family, after: int, players: int) -> bool:
    """Whether some seat may not look in the zone of the seat so far after it."""
    owners = [(seat + after) % players if family.owned else NOBODY for seat in range(players)]
    return not all(includes(family.watchers(owner), seat) for seat, owner in enumerate(owners))
