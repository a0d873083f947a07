"""Gathers a plan's evidence until there are enough games, the time is up, or somebody presses Ctrl-C."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import monotonic

from foredeck.engine import BadSetup, ForedeckError
from foredeck.engine.errors import quote
from foredeck.lab.parallel import spread
from foredeck.lab.playtest.evidence import Evidence
from foredeck.lab.playtest.plan import PlaytestPlan
from foredeck.lab.simulation import MOST_GAMES, MOST_JOBS

MOST_MINUTES = 7 * 24 * 60
RANGE_SECONDS = 0.4, 10.0  # at first, and in a long run, where many workers would swamp the adding up


class Run:
    """Its evidence is always of the first so many games, with no gaps.

    So a run that is cut short does not favour quick games, and `games` can repeat it exactly.
    """

    def __init__(
        self, plan: PlaytestPlan, games: int | None = None, minutes: float | None = None, workers: int | str = 1
    ):
        if games is not None and not 1 <= games <= MOST_GAMES:
            raise BadSetup(f"The number of games is from 1 to {MOST_GAMES:,}, not {quote(games)}.")
        if minutes is not None and not 0 < minutes <= MOST_MINUTES:
            raise BadSetup(f"The number of minutes is above 0 and up to {MOST_MINUTES:,}, not {quote(minutes)}.")
        if isinstance(workers, int) and not 1 <= workers <= MOST_JOBS:
            raise BadSetup(f"The number of jobs is from 1 to {MOST_JOBS}, not {quote(workers)}.")
        self.plan = plan
        self.wanted = games
        self.seconds = None if minutes is None and games is not None else 60 * (minutes or 1)
        self.workers = workers
        self.evidence = Evidence.of(plan, range(0))
        self.cut_short: str | None = None  # why
        self._began = monotonic()
        self._timed_games, self._timed_seconds = 0, 0.0
        self._adding = False

    @property
    def games(self) -> int:
        return len(self.evidence.numbers)

    @property
    def elapsed(self) -> float:
        return monotonic() - self._began

    def progress(self) -> tuple[float, float | None]:
        """The share that is done, and the seconds left if they can be told."""
        by_games = self.games / self.wanted if self.wanted else 0.0
        share = min(1.0, max(by_games, self.elapsed / self.seconds if self.seconds else 0.0))
        return share, self.elapsed * (1 - share) / share if share else None

    def go(self, watch: Callable[["Run"], object] = lambda run: None) -> "Run":
        """`watch` is called a few times a second."""

        def stop() -> bool:
            watch(self)
            return self.cut_short is not None

        self._began = monotonic()
        early: dict[int, Evidence] = {}
        try:
            with self._hearing_ctrl_c():
                for part, seconds in spread(partial(_timed, self.plan), self._ranges(), self.workers, stop):
                    self._timed_games += len(part.numbers)
                    self._timed_seconds += seconds
                    early[part.numbers.start] = part
                    self._adding = True
                    while self.games in early and not self.evidence.endless_loop:
                        self.evidence.add(early.pop(self.games))
                    if self.evidence.endless_loop:
                        self.cut_short = "A game was caught in an endless loop."
                    self._adding = False
        except KeyboardInterrupt:
            if not self.games:
                raise
        except ForedeckError as error:
            if not self.games:
                raise
            self.cut_short = str(error)
        return self

    def _ranges(self) -> Iterator[range]:
        """Their sizes follow the clock, but no figure depends on them.

        When the time is up, those under way are still finished: to drop them would hide a game that never ends.
        """
        start, end = 0, self.wanted or MOST_GAMES
        while start < end and not (start and self.seconds is not None and self.elapsed >= self.seconds):
            seconds = min(max(RANGE_SECONDS[0], self.elapsed / 200), RANGE_SECONDS[1])
            fitting = int(seconds * self._timed_games / max(self._timed_seconds, 1e-3))
            stop = min(end, start + max(1, min(fitting, self._timed_games)))
            yield range(start, stop)
            start = stop

    @contextmanager
    def _hearing_ctrl_c(self) -> Iterator[None]:
        def interrupt(*_: object) -> None:
            self.cut_short = "It was stopped with Ctrl-C."
            if not self._adding:  # half-added sums would be wrong
                raise KeyboardInterrupt

        if threading.current_thread() is not threading.main_thread():
            yield
            return
        before = signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, before)


def _timed(plan: PlaytestPlan, numbers: range) -> tuple[Evidence, float]:
    began = monotonic()
    return Evidence.of(plan, numbers), monotonic() - began
