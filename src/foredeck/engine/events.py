"""Events: all that happens at the table, and `cut`, the one place where a seat's share is taken."""

from collections.abc import Callable
from typing import ClassVar, Final, Literal, TypeAlias, final

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.cards import Card, CardSet
from foredeck.engine.counters import Value
from foredeck.engine.dice import DieFace
from foredeck.engine.moves import Argument
from foredeck.engine.scores import Scores
from foredeck.engine.seats import EVERYONE, Seat, includes

Cards: TypeAlias = tuple[Card, ...]
Faces: TypeAlias = tuple[DieFace, ...]
Places: TypeAlias = tuple[int, ...]  # counted from 1: from the start of a line, or the top of a pile
WhereInZone: TypeAlias = Literal["top", "bottom", "anywhere"]

# The commonest events also give their zones' codes, which are quicker to look up than names. A stored one has none.
NO_CODE: Final = -1


# An event holds nothing that leads back to it, so the collector of cycles need not follow those that are frequent.
@mypyc_attr(acyclic=True)
class Event:
    """Zones and counters go by name. Cards that the hearer did not see are left out, but counted."""

    FIELDS: ClassVar[tuple[str, ...]] = ()

    def values(self) -> tuple[object, ...]:
        return tuple([getattr(self, field) for field in self.FIELDS])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and type(other) is type(self) and other.values() == self.values()

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self.values()}"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self.values()


@final
@mypyc_attr(acyclic=True)
class Placed(Event):
    """Cards came out of the box, the last of them on top."""

    FIELDS: ClassVar[tuple[str, ...]] = ("zone", "count", "cards", "seen_by")

    def __init__(self, zone: str, count: int, cards: Cards, seen_by: int) -> None:
        self.zone: Final = zone
        self.count: Final = count
        self.cards: Final = cards
        self.seen_by: Final = seen_by


@final
class Gathered(Event):
    """Every card went back in the box, for a new deal."""


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Moved(Event):
    """Cards went, one after another, from one zone to another."""

    FIELDS: ClassVar[tuple[str, ...]] = (
        "source",
        "target",
        "count",
        "cards",
        "seen_by",
        "out_of",
        "to",
        "among",
        "height",
        "places",
        "to_place",
    )

    def __init__(
        self,
        source: str,
        target: str,
        count: int,
        cards: Cards,
        seen_by: int,
        out_of: WhereInZone,
        to: WhereInZone,
        among: CardSet | None,
        height: int,
        places: Places = (),
        to_place: int = 0,
    ) -> None:
        self.source: Final = source
        self.target: Final = target
        self.count: Final = count
        self.cards: Final = cards
        self.seen_by: Final = seen_by
        self.out_of: Final = out_of  # from "anywhere" in a pile, it is the topmost copy
        self.to: Final = to
        self.among: Final = among  # everybody learns that the cards are of this set
        self.height: Final = height  # how many cards lie below one put in anywhere: the referee's secret
        self.places: Final = places  # if everybody saw them: where each card lay at the moment that it left
        self.to_place: Final = to_place
        self.source_code: i64 = NO_CODE
        self.target_code: i64 = NO_CODE


@final
@mypyc_attr(acyclic=True)
class Shuffled(Event):
    """A pile got a new order, top last."""

    FIELDS: ClassVar[tuple[str, ...]] = ("zone", "cards", "seen_by")

    def __init__(self, zone: str, cards: Cards, seen_by: int) -> None:
        self.zone: Final = zone
        self.cards: Final = cards
        self.seen_by: Final = seen_by


@final
@mypyc_attr(acyclic=True)
class Shown(Event):
    """Cards were shown where they lie. Of a pile, they are the top ones, top first, unless `places` are given."""

    FIELDS: ClassVar[tuple[str, ...]] = ("zone", "count", "cards", "seen_by", "places")

    def __init__(self, zone: str, count: int, cards: Cards, seen_by: int, places: Places = ()) -> None:
        self.zone: Final = zone
        self.count: Final = count
        self.cards: Final = cards
        self.seen_by: Final = seen_by
        self.places: Final = places


@final
class Told(Event):
    """Of some places, those `matching` hold a card of a set, and the rest do not. Others hear only of the places."""

    FIELDS: ClassVar[tuple[str, ...]] = ("zone", "places", "fact", "among", "matching", "seen_by")

    def __init__(
        self, zone: str, places: Places, fact: str, among: CardSet | None, matching: Places, seen_by: int
    ) -> None:
        self.zone: Final = zone
        self.places: Final = places
        self.fact: Final = fact
        self.among: Final = among
        self.matching: Final = matching
        self.seen_by: Final = seen_by


class DiceEvent(Event):
    """Faces that the hearer did not see are left out."""

    def __init__(self, dice: str, faces: Faces, seen_by: int) -> None:
        self.dice: Final = dice
        self.faces: Final = faces
        self.seen_by: Final = seen_by


@final
class DiceSet(DiceEvent):
    """The dice as a game starts with them."""

    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "count", "faces", "seen_by")

    def __init__(self, dice: str, count: int, faces: Faces, seen_by: int) -> None:
        super().__init__(dice, faces, seen_by)
        self.count: Final = count


@final
class Rolled(DiceEvent):
    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "places", "faces", "seen_by")

    def __init__(self, dice: str, places: Places, faces: Faces, seen_by: int) -> None:
        super().__init__(dice, faces, seen_by)
        self.places: Final = places


@final
class Turned(DiceEvent):
    """A die was given a face by hand."""

    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "places", "faces", "seen_by")

    def __init__(self, dice: str, places: Places, faces: Faces, seen_by: int) -> None:
        super().__init__(dice, faces, seen_by)
        self.places: Final = places


@final
class Lifted(DiceEvent):
    """All the dice under a cup were shown."""

    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "faces", "seen_by")


@final
class DiceMoved(DiceEvent):
    """Dice left these places, and took the last places of `target`."""

    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "target", "places", "faces", "seen_by")

    def __init__(self, dice: str, target: str, places: Places, faces: Faces, seen_by: int) -> None:
        super().__init__(dice, faces, seen_by)
        self.target: Final = target
        self.places: Final = places


@final
class DieLost(DiceEvent):
    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "place")

    def __init__(self, dice: str, place: int) -> None:
        super().__init__(dice, (), EVERYONE)
        self.place: Final = place


@final
class DieGained(DiceEvent):
    FIELDS: ClassVar[tuple[str, ...]] = ("dice", "faces")

    def __init__(self, dice: str, faces: Faces) -> None:
        super().__init__(dice, faces, EVERYONE)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Declared(Event):
    """The rules imply that a zone now holds some card of a set, or none."""

    FIELDS: ClassVar[tuple[str, ...]] = ("zone", "holds", "among")

    def __init__(self, zone: str, holds: bool, among: CardSet) -> None:
        self.zone: Final = zone
        self.holds: Final = holds
        self.among: Final = among
        self.zone_code: i64 = NO_CODE


@final
@mypyc_attr(acyclic=True)
class Counted(Event):
    """A counter changed. The values that a game starts with come with no change."""

    FIELDS: ClassVar[tuple[str, ...]] = ("counter", "value", "change")

    def __init__(self, counter: str, value: Value, change: int) -> None:
        self.counter: Final = counter
        self.value: Final = value
        self.change: Final = change


@final
@mypyc_attr(acyclic=True)
class Ruled(Event):
    """One of our rulings decided something."""

    FIELDS: ClassVar[tuple[str, ...]] = ("ruling", "seen_by")

    def __init__(self, ruling: str, seen_by: int) -> None:
        self.ruling: Final = ruling
        self.seen_by: Final = seen_by


@final
@mypyc_attr(acyclic=True)
class Announced(Event):
    """Something that the table is told in words, such as who won a trick."""

    FIELDS: ClassVar[tuple[str, ...]] = ("call", "seat", "number")

    def __init__(self, call: str, seat: Seat, number: int) -> None:
        self.call: Final = call
        self.seat: Final = seat
        self.number: Final = number


@final
@mypyc_attr(acyclic=True)
class Sealed(Event):
    """A seat has chosen in secret. Its `Played` follows when all have."""

    FIELDS: ClassVar[tuple[str, ...]] = ("seat",)

    def __init__(self, seat: Seat) -> None:
        self.seat: Final = seat


@final
@mypyc_attr(acyclic=True)
class Played(Event):
    """A seat made a move. An argument that the hearer was not told is None."""

    FIELDS: ClassVar[tuple[str, ...]] = ("seat", "verb", "kinds", "args", "seen_by")

    def __init__(
        self, seat: Seat, verb: str, kinds: tuple[str, ...], args: tuple[Argument | None, ...], seen_by: int
    ) -> None:
        self.seat: Final = seat
        self.verb: Final = verb
        self.kinds: Final = kinds
        self.args: Final = args
        self.seen_by: Final = seen_by


@final
@mypyc_attr(acyclic=True)
class TurnBegan(Event):
    """A turn began, or got its player. `active` is None in a game where all move together."""

    FIELDS: ClassVar[tuple[str, ...]] = ("turn", "active")

    def __init__(self, turn: int, active: Seat | None) -> None:
        self.turn: Final = turn
        self.active: Final = active


@final
class Conceded(Event):
    FIELDS: ClassVar[tuple[str, ...]] = ("seat",)

    def __init__(self, seat: Seat) -> None:
        self.seat: Final = seat


@final
class Finished(Event):
    FIELDS: ClassVar[tuple[str, ...]] = ("winners", "ending", "scores")

    def __init__(self, winners: tuple[Seat, ...], ending: str, scores: Scores | None = None) -> None:
        self.winners: Final = winners
        self.ending: Final = ending
        self.scores: Final = scores


def cut(event: Event, seat: Seat) -> Event | None:
    """What `seat` is told of a referee's event, if anything. A spectator is NOBODY."""
    if isinstance(event, Moved):
        seen = includes(event.seen_by, seat)
        if seen and event.to != "anywhere":
            return event
        cards = event.cards if seen else ()
        share = Moved(
            event.source,
            event.target,
            event.count,
            cards,
            event.seen_by,
            event.out_of,
            event.to,
            event.among,
            0,
            event.places,
            event.to_place,
        )
        share.source_code, share.target_code = event.source_code, event.target_code
        return share
    if isinstance(event, Declared):
        return event
    if isinstance(event, Played) and not includes(event.seen_by, seat):
        args = [None if kind in ("card", "cards") else event.args[place] for place, kind in enumerate(event.kinds)]
        return Played(event.seat, event.verb, event.kinds, tuple(args), event.seen_by)
    if isinstance(event, Shuffled) and not includes(event.seen_by, seat):
        return Shuffled(event.zone, (), event.seen_by)
    if isinstance(event, Placed) and not includes(event.seen_by, seat):
        return Placed(event.zone, event.count, (), event.seen_by)
    if isinstance(event, Shown) and not includes(event.seen_by, seat):
        return Shown(event.zone, event.count, (), event.seen_by, event.places)
    if isinstance(event, Told) and not includes(event.seen_by, seat):
        return Told(event.zone, event.places, "", None, (), event.seen_by)
    if isinstance(event, DiceEvent) and not includes(event.seen_by, seat):
        kind: Callable[..., Event] = type(event)
        return kind(*[() if field == "faces" else getattr(event, field) for field in event.FIELDS])
    if isinstance(event, Ruled) and not includes(event.seen_by, seat):
        return None
    return event
