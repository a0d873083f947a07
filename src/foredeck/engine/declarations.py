"""How a game declares its zones, counters and memos: all of its state, so that the engine can copy it."""

from collections.abc import Sequence
from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from foredeck.engine.cards import CardSet
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.errors import RulesFault
from foredeck.engine.seats import NOBODY, Seat
from foredeck.engine.zones import Family, Never, SeenBy, Series, Shape, Zone, address

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Declarations:
    """For zones, `holds` is the only cards that ever lie there, and a `passing` one is empty between turns."""

    def __init__(self, players: int) -> None:
        self.players: Final = players
        self.seats: Final[list[Seat]] = list(range(players))
        self.families: Final[list[Family]] = []
        self.zones: Final[list[Zone]] = []
        self.counters: Final[list[Counter]] = []
        self.memos: Final[list[Memo[Any]]] = []
        self._by_name: Final[dict[str, Zone]] = {}
        self._series: Final[dict[str, list[Series]]] = {}

    def zone(self, name: str) -> Zone:
        zone = self._by_name.get(name)
        if zone is not None:
            return zone
        family, owner, number = address(name)
        if family not in self._series:
            raise RulesFault(f"The game has no zone {name}.")
        return self._series[family][owner].at(number)

    def pile(self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None, passing: bool = False) -> Zone:
        """Cards in order, such as a deck."""
        return self._new_zone(self._family(name, "pile", seen_by, False, 0, holds, (), passing), NOBODY, 0)

    def heap(self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None, passing: bool = False) -> Zone:
        """Cards in no order that are nobody's."""
        return self._new_zone(self._family(name, "hand", seen_by, False, 0, holds, (), passing), NOBODY, 0)

    def hands(
        self,
        name: str,
        seen_by: SeenBy = "owner",
        holds: CardSet | None = None,
        never: Sequence[Never] = (),
        passing: bool = False,
    ) -> list[Zone]:
        """For each seat, cards in no order."""
        family = self._family(name, "hand", seen_by, True, 0, holds, never, passing)
        return [self._new_zone(family, seat, 0) for seat in self.seats]

    def piles(self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None) -> list[Zone]:
        """For each seat, cards in order."""
        family = self._family(name, "pile", seen_by, True, 0, holds, (), False)
        return [self._new_zone(family, seat, 0) for seat in self.seats]

    def row(self, name: str, size: int, seen_by: SeenBy = "nobody", holds: CardSet | None = None) -> list[Zone]:
        """Places numbered from 1, for one card each."""
        family = self._family(name, "row", seen_by, False, size, holds, (), False)
        return [self._new_zone(family, NOBODY, number) for number in range(1, size + 1)]

    def series(self, name: str, most: int, holds: CardSet | None = None) -> list[Series]:
        """For each seat, up to `most` numbered groups of face-up cards, such as melds."""
        family = self._family(name, "hand", "everyone", True, most, holds, (), False)
        self._series[name] = [Series(family, seat, self._by_name, self.zones) for seat in self.seats]
        return self._series[name]

    def counter(self, name: str, low: int, high: int, start: int = 0) -> Counter:
        return self._new_counter(Counter(name, NOBODY, low, high, start, False, False))

    def tallies(self, name: str, low: int, high: int, start: int = 0, carried: bool = False) -> list[Counter]:
        """A counter for each seat. One that is `carried` goes with its seat into the next game."""
        return [self._new_counter(Counter(name, seat, low, high, start, carried, False)) for seat in self.seats]

    def seat_list(self, name: str) -> Counter:
        """Some of the seats, such as those who are out: `seat in it`, and `enlist` to add one."""
        return self._new_counter(Counter(name, NOBODY, 0, (1 << self.players) - 1, 0, False, True))

    def memo(self, name: str, start: T, values: Sequence[T], lasting: bool = False) -> Memo[T]:
        memo = Memo(name, start, values, lasting)
        self.memos.append(memo)
        return memo

    def _family(
        self,
        name: str,
        shape: Shape,
        seen_by: SeenBy,
        owned: bool,
        size: int,
        holds: CardSet | None,
        never: Sequence[Never],
        passing: bool,
    ) -> Family:
        if ":" in name or any(family.name == name for family in self.families):
            raise RulesFault(f"A zone needs a name of its own, with no colon: {name} will not do.")
        if seen_by not in ("nobody", "everyone") and not (owned and seen_by == "owner"):
            raise RulesFault(f"The zone {name} cannot be seen by {seen_by!r}.")
        self.families.append(Family(name, shape, seen_by, owned, size, holds, never, passing))
        return self.families[-1]

    def _new_zone(self, family: Family, owner: Seat, number: int) -> Zone:
        zone = Zone(family, owner, number)
        self.zones.append(zone)
        self._by_name[zone.name] = zone
        return zone

    def _new_counter(self, counter: Counter) -> Counter:
        self.counters.append(counter)
        return counter
