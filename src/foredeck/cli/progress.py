"""A count of games on standard error, for a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def counting(total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives what to call with the games done. The line is wiped at the end, and a pipe never gets it."""
    shown = ""

    def show(line: str) -> None:
        nonlocal shown
        if sys.stderr.isatty():
            print(line.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
        shown = line

    try:
        yield lambda done: show(f"{done:,} games" if total is None else f"{done:,} of {total:,} games")
    finally:
        show("")
