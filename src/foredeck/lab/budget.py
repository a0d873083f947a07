"""How long a run may go on: so many games, so many minutes, or until somebody presses Ctrl-C."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from math import ceil
from time import monotonic

from foredeck.engine import BadSetup
from foredeck.engine.errors import quote
from foredeck.lab.simulation import MOST_GAMES, MOST_JOBS
from foredeck.workers import cores

MOST_MINUTES = 7 * 24 * 60
JOB_SECONDS = 0.4, 10.0  # at first, and in a long run, where many workers would swamp the adding up


def workers_for(jobs: int | None, cluster: str | None = None) -> int | str:
    """A number of processes, or the address of a Dask scheduler."""
    if cluster is not None and jobs is not None:
        raise BadSetup("--jobs is for this machine's cores, and --cluster for a cluster's. Give one of the two.")
    check_jobs(jobs)
    return cluster if cluster is not None else jobs or cores()


def check_jobs(jobs: int | None) -> None:
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise BadSetup(f"The number of jobs is from 1 to {MOST_JOBS}, not {quote(jobs)}.")


def check_minutes(minutes: float | None) -> None:
    if minutes is not None and not 0 < minutes <= MOST_MINUTES:
        raise BadSetup(f"The number of minutes is above 0 and up to {MOST_MINUTES:,}, not {quote(minutes)}.")


@contextmanager
def on_ctrl_c(handle: Callable[[], None]) -> Iterator[None]:
    """Only the main thread hears it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, lambda *_: handle())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class Budget:
    """A minute, if it is given neither games nor minutes."""

    def __init__(self, games: int | None = None, minutes: float | None = None) -> None:
        if games is not None and not 1 <= games <= MOST_GAMES:
            raise BadSetup(f"The number of games is from 1 to {MOST_GAMES:,}, not {quote(games)}.")
        check_minutes(minutes)
        self.games = games
        self.seconds = None if minutes is None and games is not None else 60 * (minutes or 1)
        self.cut_short: str | None = None  # why
        self._began = monotonic()
        self._undisturbed = False

    @property
    def elapsed(self) -> float:
        return monotonic() - self._began

    @property
    def job_seconds(self) -> float:
        """How long a worker should take over one range of games."""
        return min(max(JOB_SECONDS[0], self.elapsed / 200), JOB_SECONDS[1])

    def used(self, games: int) -> float:
        """The share of it, after so many games."""
        return max(games / self.games if self.games else 0.0, self.elapsed / self.seconds if self.seconds else 0.0)

    def games_left(self, games: int, share: float) -> int:
        """Before that share of it is used."""
        return max(1, ceil(share * (self.games or MOST_GAMES)) - games)

    def running(self) -> AbstractContextManager[None]:
        """Starts the clock, and listens for Ctrl-C."""
        self._began = monotonic()
        return on_ctrl_c(self._interrupt)

    def _interrupt(self) -> None:
        self.cut_short = "It was stopped with Ctrl-C."
        if not self._undisturbed:
            raise KeyboardInterrupt

    @contextmanager
    def undisturbed(self) -> Iterator[None]:
        """Ctrl-C is only noted meanwhile, since half-added sums would be wrong."""
        self._undisturbed = True
        yield
        self._undisturbed = False
