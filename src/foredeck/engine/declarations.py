"""How a game declares its zones, dice, counters and memos: all of its state, so that the engine can copy it."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeVar

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.cards import CardSet
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.dice import Dice, DiceFamily
from foredeck.engine.errors import RulesFault
from foredeck.engine.onlookers import SeenBy, onlookers_of
from foredeck.engine.seats import NOBODY, Seat, of_any_size, whole
from foredeck.engine.zones import Family, Never, Series, Shape, Zone, address

T = TypeVar("T")


@mypyc_attr(allow_interpreted_subclasses=True)
class Declarations:
    """For zones, `holds` is the only cards that ever lie there, and a `passing` one is empty between turns."""

    def __init__(self, players: int) -> None:
        self.players: Final = players
        self.seats: Final[list[Seat]] = list(range(players))
        self.families: Final[list[Family]] = []
        self.zones: Final[list[Zone]] = []
        self.dice_groups: Final[list[Dice]] = []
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

    def pile(
        self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None, passing: object = False
    ) -> Zone:
        """Cards in order, such as a deck."""
        return self._new_zone(self._family(name, "pile", seen_by, False, 0, holds, (), passing), NOBODY, 0)

    def heap(
        self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None, passing: object = False
    ) -> Zone:
        """Cards in no order that are nobody's."""
        return self._new_zone(self._family(name, "hand", seen_by, False, 0, holds, (), passing), NOBODY, 0)

    def hands(
        self,
        name: str,
        seen_by: SeenBy = "owner",
        holds: CardSet | None = None,
        never: Sequence[Never] = (),
        passing: object = False,
    ) -> list[Zone]:
        """For each seat, cards in no order."""
        family = self._family(name, "hand", seen_by, True, 0, holds, never, passing)
        return [self._new_zone(family, seat, 0) for seat in self.seats]

    def piles(self, name: str, seen_by: SeenBy = "nobody", holds: CardSet | None = None) -> list[Zone]:
        """For each seat, cards in order."""
        family = self._family(name, "pile", seen_by, True, 0, holds, (), False)
        return [self._new_zone(family, seat, 0) for seat in self.seats]

    def ordered_hands(
        self, name: str, most: i64, seen_by: SeenBy = "owner", holds: CardSet | None = None
    ) -> list[Zone]:
        """For each seat, a line of up to `most` cards."""
        family = self._family(name, "line", seen_by, True, 0, holds, (), False, most)
        return [self._new_zone(family, seat, 0) for seat in self.seats]

    def line(self, name: str, most: i64, seen_by: SeenBy = "everyone", holds: CardSet | None = None) -> Zone:
        """Up to `most` cards side by side, which are nobody's."""
        return self._new_zone(self._family(name, "line", seen_by, False, 0, holds, (), False, most), NOBODY, 0)

    def row(self, name: str, size: i64, seen_by: SeenBy = "nobody", holds: CardSet | None = None) -> list[Zone]:
        """Places numbered from 1, for one card each."""
        family = self._family(name, "row", seen_by, False, size, holds, (), False)
        return [self._new_zone(family, NOBODY, number) for number in range(1, size + 1)]

    def series(self, name: str, most: i64, holds: CardSet | None = None) -> list[Series]:
        """For each seat, up to `most` numbered groups of face-up cards, such as melds."""
        family = self._family(name, "hand", "everyone", True, most, holds, (), False)
        self._series[name] = [Series(family, seat, self._by_name, self.zones) for seat in self.seats]
        return self._series[name]

    def tray(
        self, name: str, most: i64, faces: object = 6, seen_by: SeenBy = "everyone", start: int | None = None
    ) -> Dice:
        """Dice that are nobody's. `faces` is how many they have, or a list of numbers or words."""
        return _new_dice(self, name, most, start, faces, onlookers_of(name, seen_by, False, self.players))[0]

    def cups(
        self, name: str, most: i64, faces: object = 6, seen_by: SeenBy = "owner", start: int | None = None
    ) -> list[Dice]:
        """For each seat, dice of its own."""
        return _new_dice(self, name, most, start, faces, onlookers_of(name, seen_by, True, self.players))

    def counter(self, name: str, low: object, high: object, start: object = 0) -> Counter:
        return self._new_counter(_counter(name, NOBODY, low, high, start, False))

    def tallies(
        self, name: str, low: object, high: object, start: object = 0, carried: object = False
    ) -> list[Counter]:
        """A counter for each seat. One that is `carried` goes with its seat into the next game."""
        return [self._new_counter(_counter(name, seat, low, high, start, bool(carried))) for seat in self.seats]

    def seat_list(self, name: str) -> Counter:
        """Some of the seats, such as those who are out: `seat in it`, and `enlist` to add one."""
        return self._new_counter(Counter(name, NOBODY, 0, (1 << self.players) - 1, 0, False, True))

    def memo(self, name: str, start: T, values: Iterable[T], lasting: object = False) -> Memo[T]:
        memo = Memo(name, start, values if isinstance(values, Sequence) else list(values), bool(lasting))
        self.memos.append(memo)
        return memo

    def _family(
        self,
        name: str,
        shape: Shape,
        seen_by: SeenBy,
        owned: bool,
        size: i64,
        holds: CardSet | None,
        never: Sequence[Never],
        passing: object,
        most: i64 = 0,
    ) -> Family:
        _check_name(self, name, "A zone")
        if shape == "line" and most < 1:
            raise RulesFault(f"The zone {name} needs room for at least one card.")
        onlookers = onlookers_of(f"The zone {name}", seen_by, owned, self.players)
        self.families.append(
            Family(name, shape, onlookers, owned, whole(size), holds, never, bool(passing), whole(most))
        )
        return self.families[-1]

    def _new_zone(self, family: Family, owner: Seat, number: int) -> Zone:
        zone = Zone(family, owner, number)
        self.zones.append(zone)
        self._by_name[zone.name] = zone
        return zone

    def _new_counter(self, counter: Counter) -> Counter:
        self.counters.append(counter)
        return counter


def _check_name(game: Declarations, name: str, what: str) -> None:
    taken = [family.name for family in game.families] + [dice.family.name for dice in game.dice_groups]
    if ":" in name or name in taken:
        raise RulesFault(f"{what} needs a name of its own, with no colon: {name} will not do.")


def _counter(name: str, owner: Seat, low: object, high: object, start: object, carried: bool) -> Counter:
    return Counter(name, owner, of_any_size(low), of_any_size(high), of_any_size(start), carried, False)


def _new_dice(
    game: Declarations, name: str, most: i64, start: int | None, faces: object, onlookers: dict[Seat, int]
) -> list[Dice]:
    _check_name(game, name, "A tray or a cup")
    family = DiceFamily(name, most, most if start is None else start, faces, onlookers)
    groups = [Dice(family, owner) for owner in onlookers]
    game.dice_groups.extend(groups)
    return groups
