"""What a room gives a store to keep, and gets back from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foredeck.play.session import Session


class StoredMove(NamedTuple):
    number: int  # from 1
    seat: int
    move: str
    chosen: bool  # by a person, and not for them
    digest: int  # of the events of the beat before it: those that it answers


@dataclass(frozen=True)
class Change:
    """What is to be committed for one room: all of it or none."""

    code: str
    state: str | None = None
    keep: int | None = None  # how many of its moves to keep, if not all
    moves: Sequence[StoredMove] = ()
    record: tuple[str, str] | None = None  # an id and its JSON
    summary: str | None = None  # of that record
    to_move: Sequence[int] | None = None  # if its game has gone on
    session: Session | None = None  # of that game


class StoredRoom(NamedTuple):
    state: str
    visited: float  # when a member was last there
    moves: list[StoredMove]
