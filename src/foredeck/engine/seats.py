"""Seats, and sets of them as bit masks."""

from operator import index
from typing import Any, Final, TypeAlias

from mypy_extensions import i64

from foredeck.engine.errors import quote

Seat: TypeAlias = int

NOBODY: Final = -1  # also a spectator's seat
EVERYONE: Final = -1  # as a mask: every seat, and the spectators too
MOST_SEATS: Final = 16


def seat_name(seat: Seat) -> str:
    return f"p{seat + 1}"


def seat_named(name: object, players: int = MOST_SEATS) -> Seat:
    """The seat called `name`, or NOBODY."""
    for seat in range(players):
        if name == seat_name(seat):
            return seat
    return NOBODY


def seats_in(mask: int) -> tuple[Seat, ...]:
    return tuple([seat for seat in range(mask.bit_length()) if mask >> seat & 1])


def includes(mask: int, seat: Seat) -> bool:
    return mask == EVERYONE or (seat != NOBODY and mask >> seat & 1 == 1)


def whole(number: i64) -> int:
    """Compiled, an i64 takes any integer, NumPy's too, and no fraction. This does the same uncompiled."""
    return int(number | 0)


def of_any_size(number: Any) -> int:
    """The same for a counter's value, which need not fit in 64 bits."""
    return number if type(number) is int else index(number)


def whole_number(value: Any) -> int | None:
    """`value` if it is an integer, NumPy's included. True and False are not."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    try:
        return index(value)
    except TypeError:
        return None


def checked_seat(value: object, players: int, error: type[Exception]) -> Seat:
    seat = whole_number(value)
    if seat is None or not 0 <= seat < players:
        raise error(f"There is no seat {quote(value)}: the seats are 0 to {players - 1}.")
    return seat
