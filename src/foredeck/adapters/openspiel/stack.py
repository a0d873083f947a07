"""OpenSpiel's outcome sampling calls itself once for each step of a game, and Python allows only 1,000 such calls."""

import sys
import traceback

LOOK_EVERY = 50  # steps
SPARE = 400  # calls
DEEPEST = 10_000  # a game of 1,000 turns takes up to 8,000. Far more could let a runaway recursion crash Python 3.11


def make_room(steps: int) -> None:
    """Raise Python's limit, but only for a caller that is about to reach it."""
    if steps % LOOK_EVERY or sys.getrecursionlimit() >= DEEPEST:
        return
    if sum(1 for _ in traceback.walk_stack(None)) + SPARE > sys.getrecursionlimit():
        sys.setrecursionlimit(DEEPEST)
