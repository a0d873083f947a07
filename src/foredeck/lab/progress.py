"""How far a run has got, on standard error: a bar on a terminal, and otherwise a line now and then."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

BETWEEN_LINES = 15  # seconds


@contextmanager
def showing(plain: bool = False) -> Iterator[Callable[[float, str], None]]:
    """Gives what to call with the share that is done, and a few words on it."""
    console, began = Console(stderr=True), monotonic()

    def worded(share: float, state: str) -> str:
        left = round((monotonic() - began) * max(0.0, 1 - share) / share) if share else None
        return state if left is None else f"{state}, {left // 60}:{left % 60:02} left"

    if plain or not console.is_terminal or console.is_dumb_terminal:
        last = began

        def line(share: float, state: str) -> None:
            nonlocal last
            if monotonic() >= last + BETWEEN_LINES:
                last = monotonic()
                print(worded(share, state), file=sys.stderr, flush=True)

        yield line
        return
    columns = BarColumn(30), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda share, state: bar.update(
            task, completed=share, description=f"{worded(share, state)} (Ctrl-C reports now)"
        )
