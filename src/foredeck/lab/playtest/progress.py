"""How far a run has got, on standard error: a bar on a terminal, and otherwise a line now and then."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from foredeck.lab.playtest.phrases import counted
from foredeck.lab.playtest.running import Run

BETWEEN_LINES = 15  # seconds


@contextmanager
def watcher(plain: bool = False) -> Iterator[Callable[[Run], None]]:
    console = Console(stderr=True)
    if plain or not console.is_terminal or console.is_dumb_terminal:
        yield _Lines().show
        return
    columns = BarColumn(30), TextColumn("{task.description}")
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=1)
        yield lambda run: bar.update(
            task, completed=run.progress()[0], description=f"{_state(run)} (Ctrl-C reports now)"
        )


class _Lines:
    def __init__(self) -> None:
        self.last = 0.0

    def show(self, run: Run) -> None:
        if run.elapsed >= self.last + BETWEEN_LINES:
            self.last = run.elapsed
            print(_state(run), file=sys.stderr, flush=True)


def _state(run: Run) -> str:
    games, left = counted(run.games, "game"), run.progress()[1]
    return games if left is None else f"{games}, {round(left) // 60}:{round(left) % 60:02} left"
