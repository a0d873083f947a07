"""What a game remembers besides its cards. All of it is public."""

from collections.abc import Sequence
from typing import Final, Generic, TypeAlias, TypeVar, final

from mypy_extensions import i64

from foredeck.engine.cards import Card
from foredeck.engine.errors import RulesFault
from foredeck.engine.seats import Seat, seat_name, seats_in, whole
from foredeck.engine.zones import zone_name

T = TypeVar("T")

Value: TypeAlias = int | list[str]

READ_VALUE: Final = "A counter or a memo was tested as if it were its value. Add .value to it."


class Holder:
    """It is easy to forget `.value`, and a game that does would quietly play by other rules."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | str | Card):
            raise RulesFault(READ_VALUE)
        return other is self

    def __hash__(self) -> int:
        return id(self)

    def __bool__(self) -> bool:
        raise RulesFault(READ_VALUE)


@final
class Counter(Holder):
    """A number on the table, such as a score. It is part of a position, and each change is an event."""

    def __init__(self, family: str, owner: Seat, low: int, high: int, start: int, carried: bool, of_seats: bool):
        self.family: Final = family
        self.owner: Final = owner
        self.name: Final = zone_name(family, owner)
        self.low: Final = low
        self.high: Final = high
        self.start: Final = start
        self.carried: Final = carried  # goes with its seat into the next game
        self.of_seats: Final = of_seats  # a set of seats, a bit for each
        self.value = self.start

    def __contains__(self, seat: i64) -> bool:
        return self.value >> whole(seat) & 1 == 1

    def written(self, value: int) -> Value:
        return [seat_name(seat) for seat in seats_in(value)] if self.of_seats else value

    def blank(self) -> "Counter":
        return Counter(self.family, self.owner, self.low, self.high, self.start, self.carried, self.of_seats)


@final
class Memo(Holder, Generic[T]):
    """A public fact of the turn so far, such as who is being robbed. Each turn starts it afresh."""

    def __init__(self, name: str, start: T, values: Sequence[T], lasting: bool) -> None:
        self.name: Final = name
        self.start: Final = start
        self.values: Final = values  # all else that it can be: numbers, text or cards
        self.lasting: Final = lasting  # kept from turn to turn, though no position holds it
        self.value = start

    def blank(self) -> "Memo[T]":
        return Memo(self.name, self.start, self.values, self.lasting)
