"""OpenSpiel's outcome sampling calls itself once for each step of a game, and Python allows only 1,000 such calls."""

import sys
import traceback
import weakref
from contextlib import suppress

LOOK_EVERY = 50  # steps
SPARE = 400  # calls
DEEPEST = 100_000  # a game of 1,000 turns may take 10,000


class Room:
    """A higher limit, only while a state holds this: so high a one lets a runaway recursion crash Python 3.11."""

    def __init__(self) -> None:
        weakref.finalize(self, _restore, sys.getrecursionlimit())
        sys.setrecursionlimit(DEEPEST)


_HELD: weakref.WeakSet[Room] = weakref.WeakSet()


def room_if_needed() -> Room | None:
    """For a caller that is near the limit, or would be without another state's room."""
    room, limit = next(iter(_HELD), None), sys.getrecursionlimit()
    if room is None and limit < DEEPEST and sum(1 for _ in traceback.walk_stack(None)) + SPARE > limit:
        _HELD.add(room := Room())
    return room


def _restore(limit: int) -> None:
    if sys.getrecursionlimit() == DEEPEST:
        with suppress(RecursionError):  # the caller is still too deep for it
            sys.setrecursionlimit(limit)
