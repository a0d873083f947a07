"""Zones: the places where cards lie, and the only places where secrets do."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import lru_cache
from sys import intern
from typing import Final, Literal, NamedTuple, TypeAlias, TypeVar, final

from mypy_extensions import i64

from foredeck.engine.cards import Card, CardSet, written
from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.onlookers import sight_of
from foredeck.engine.seats import NOBODY, Seat, seat_name, seat_named, whole_number

T = TypeVar("T")

# A pile has an order, a hand has none, and a row is numbered places for one card each.
# A line is cards side by side, which close up when one leaves.
Shape: TypeAlias = Literal["pile", "hand", "row", "line"]


@final
class Never:
    """When somebody is to move, a zone never holds `how_many` different cards of `among`."""

    def __init__(self, how_many: int, among: CardSet, what: str) -> None:
        self.how_many: Final = how_many
        self.among: Final = among
        self.what: Final = what  # for a refusal: "a pair"

    def broken_by(self, cards: list[Card]) -> bool:
        found = 0
        for place, card in enumerate(cards):
            if card in self.among and _first_place(cards, card) == place:
                found += 1
        return found >= self.how_many


def _first_place(cards: list[Card], card: Card) -> int:
    place = 0
    while cards[place] is not card:
        place += 1
    return place


@final
class Family:
    """What the zones of one name have in common: `hand:p1` and `hand:p2` are the family `hand`."""

    def __init__(
        self,
        name: str,
        shape: Shape,
        onlookers: dict[Seat, int],
        owned: bool,
        size: int,
        holds: CardSet | None,
        never: Sequence[Never],
        passing: bool,
        most: int,
    ) -> None:
        self.name: Final = name
        self.shape: Final = shape
        self.onlookers: Final = onlookers
        self.seen_by: Final = sight_of(onlookers)
        self.owned: Final = owned  # one zone, or one series, for each seat
        self.size: Final = size  # the highest number of a numbered zone, else 0
        self.holds: Final = holds  # the only cards that ever lie here
        self.never: Final = list(never)
        self.passing: Final = passing  # empty between turns
        self.most: Final = most  # the room in a line, else 0
        self.ordered: Final = shape in ("pile", "line")
        self._names: Final[dict[int, list[str]]] = {}
        self.grows: Final = size > 0 and shape != "row"  # its zones exist only while they hold cards

    def watchers(self, owner: Seat) -> int:
        return self.onlookers[owner]

    def index_of(self, place: int, size: int) -> int:
        """Where a place is among a zone's `size` cards. A line is counted from its start, and a pile from its top."""
        return place - 1 if self.shape == "line" else size - place

    def in_place_order(self, cards: list[T]) -> list[T]:
        """A copy of a zone's cards with place 1 first; or the other way round, for that is the same."""
        return cards.copy() if self.shape == "line" else cards[::-1]

    def zone_names(self, players: int) -> list[str]:
        """Every zone that there can be. The list is only for reading."""
        if players not in self._names:
            owners = list(range(players)) if self.owned else [NOBODY]
            numbers = list(range(1, self.size + 1)) if self.size else [0]
            self._names[players] = [zone_name(self.name, owner, number) for owner in owners for number in numbers]
        return self._names[players]

    def names_in_use(self, players: int, contents: Mapping[str, Sized]) -> list[str]:
        if not self.grows:
            return self.zone_names(players)
        return sorted([name for name in contents if name.startswith(self.name + ":") and contents[name]], key=address)


class Address(NamedTuple):
    """A zone's or counter's name in its parts: `unit:p2:3` is ("unit", 1, 3)."""

    family: str
    owner: Seat
    number: int


def zone_name(family: str, owner: Seat = NOBODY, number: int = 0) -> str:
    name = family if owner == NOBODY else f"{family}:{seat_name(owner)}"
    return f"{name}:{number}" if number else name


@lru_cache(maxsize=4096)
def address(name: str) -> Address:
    family, *parts = name.split(":")
    owner = seat_named(parts[0]) if parts else NOBODY
    numbered = bool(parts) and parts[-1].isdecimal() and len(parts[-1]) < 6
    return Address(family, owner, int(parts[-1]) if numbered else 0)


_CODES: Final[dict[str, int]] = {}


@final
class Zone:
    """Rules read a zone freely, and change it only through the table's verbs."""

    def __init__(self, family: Family, owner: Seat = NOBODY, number: int = 0) -> None:
        # Interned, a name is looked up without comparing its letters. `join` makes plain text of an enum's member.
        name = intern("".join([zone_name(family.name, owner, number)]))
        self.family: Final = family
        self.owner: Final = owner
        self.number: Final = number
        self.name: Final = name
        self.code: Final[i64] = _CODES.setdefault(name, len(_CODES))  # for looking it up in tables
        self.watchers: Final = family.watchers(owner)
        self.ordered: Final = family.ordered
        self.is_line: Final = family.shape == "line"
        # A pile's top is last. A hand stays in the pack's order, which tells nothing of its past.
        self.cards: list[Card] = []
        # A solver leaves a shuffled pile's order open until the rules read its "contents", its "order" or an index.
        self.on_read: Callable[[Zone, object], None] | None = None

    @property
    def top(self) -> Card:
        if self.on_read is not None:
            self.on_read(self, -1)
        return self.cards[i64(-1)]

    @property
    def places(self) -> list[int]:
        return list(range(1, len(self.cards) + 1))

    def at(self, place: object) -> Card:
        index = self.index_of(place)  # first, for a solver may then settle the cards
        return self.cards[index]

    def index_of(self, place: object, spare: int = 0) -> int:
        """Where a place is in `cards`, once there are `spare` more."""
        number, size = whole_number(place), len(self.cards) + spare
        if self.family.shape == "hand":
            raise RulesFault(f"{self.name} has no order, and so no places. Declare it with ordered_hands or line.")
        if number is None or not 1 <= number <= size:
            raise RulesFault(f"{self.name} has no place {quote(place)}. It has {size}, counted from 1.")
        index = self.family.index_of(number, size)
        if self.on_read is not None and not spare:
            self.on_read(self, index)
        return index

    def __len__(self) -> int:
        return len(self.cards)

    def __bool__(self) -> bool:
        return len(self.cards) > 0

    def __iter__(self) -> Iterator[Card]:
        if self.on_read is not None:
            self.on_read(self, "order")
        return iter(self.cards)

    def __contains__(self, card: object) -> bool:
        if self.on_read is not None:
            self.on_read(self, "contents")
        for held in self.cards:  # the check of each one's type is how `play/tells.py` sees a look at hidden cards
            if held is card:
                return True
        return False

    def count(self, among: Iterable[Card]) -> int:
        if self.on_read is not None:
            self.on_read(self, "contents")
        if not self.cards:
            return 0
        return (among if isinstance(among, CardSet) else self._set_of(among))._count_in(self.cards)

    def those(self, among: Iterable[Card]) -> list[Card]:
        if self.on_read is not None:
            self.on_read(self, "order" if self.count(among) > 1 else "contents")
        if not self.cards:
            return []
        wanted = among if isinstance(among, CardSet) else self._set_of(among)
        return [card for card in self.cards if card in wanted]

    def _set_of(self, cards: Iterable[Card]) -> CardSet:
        return next(iter(self.cards)).pack.set_of(cards)

    def kinds(self) -> list[Card]:
        """A hand's cards without their copies."""
        found = self.cards.copy()
        kept: i64 = 0
        last: Card | None = None
        for card in self.cards:
            if card is not last:
                found[kept] = last = card
                kept += 1
        while len(found) > kept:
            found.pop()
        return found

    def put(self, card: Card) -> None:
        if self.ordered:
            self.cards.append(card)
            return
        low, high = i64(0), i64(len(self.cards))
        while low < high:  # the library's bisect would call back for every comparison
            middle = (low + high) >> 1
            if self.cards[middle].code > card.code:
                high = middle
            else:
                low = middle + 1
        self.cards.insert(low, card)

    def take(self, card: Card) -> None:
        """Remove the topmost copy of `card`."""
        cards = self.cards
        place = i64(len(cards)) - 1
        while place >= 0 and cards[place].code != card.code:
            place -= 1
        if place < 0:
            raise RulesFault(f"{card.text} was moved from {self.name}, where it is not.")
        cards.pop(place)

    def __repr__(self) -> str:
        return f"<{self.name}: {written(self.cards)}>"


@final
class Series:
    """One seat's zones of a family, numbered from 1 in the order that they are started."""

    def __init__(self, family: Family, owner: Seat, registry: dict[str, Zone], everything: list[Zone]) -> None:
        self.family: Final = family
        self.owner: Final = owner
        self._zones: Final[list[Zone]] = []
        self._registry: Final = registry
        self._everything: Final = everything

    def at(self, number: i64) -> Zone:
        while len(self._zones) < number:
            zone = Zone(self.family, self.owner, len(self._zones) + 1)
            self._zones.append(zone)
            self._registry[zone.name] = zone
            self._everything.append(zone)
        return self._zones[number - 1]

    def filled(self) -> list[Zone]:
        return [zone for zone in self._zones if zone]

    def vacant(self) -> Zone:
        number = 1
        while self.at(number):
            number += 1
        return self.at(number)
