"""What a long run says on standard error, for a person who is watching."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from foredeck.engine.build import mode


def say_if_uncompiled() -> None:
    if mode() == "plain":
        print("Foredeck is running uncompiled, which is many times slower.", file=sys.stderr)


@contextmanager
def counting(total: int | None) -> Iterator[Callable[[int], None]]:
    """Gives what to call with the games done."""
    with status_line() as show:
        yield lambda done: show(f"{done:,} games" if total is None else f"{done:,} of {total:,} games")


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Gives what to call with its text. The line is wiped at the end, and a pipe never gets it."""
    shown = ""

    def show(line: str) -> None:
        nonlocal shown
        if sys.stderr.isatty() and line != shown:
            print(line.ljust(len(shown)), end="\r", file=sys.stderr, flush=True)
        shown = line

    try:
        yield show
    finally:
        show("")
