"""Gathers a plan's evidence until there are enough games, the time is up, or somebody presses Ctrl-C."""

from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic

from foredeck.engine import ForedeckError
from foredeck.lab.budget import Budget
from foredeck.lab.parallel import spread
from foredeck.lab.playtest.evidence import Evidence
from foredeck.lab.playtest.plan import PlaytestPlan
from foredeck.lab.simulation import MOST_GAMES


class Run:
    """Its evidence is always of the first so many games, with no gaps.

    So a run that is cut short does not favour quick games, and `games` can repeat it exactly.
    """

    def __init__(
        self, plan: PlaytestPlan, games: int | None = None, minutes: float | None = None, workers: int | str = 1
    ):
        self.plan = plan
        self.budget = Budget(games, minutes)
        self.workers = workers
        self.evidence = Evidence.of(plan, range(0))
        self._timed_games, self._timed_seconds = 0, 0.0

    @property
    def games(self) -> int:
        return len(self.evidence.numbers)

    @property
    def cut_short(self) -> str | None:
        return self.budget.cut_short

    def go(self, watch: Callable[["Run"], object] = lambda run: None) -> "Run":
        """`watch` is called a few times a second."""

        def stop() -> bool:
            watch(self)
            return self.cut_short is not None

        early: dict[int, Evidence] = {}
        try:
            with self.budget.running():
                for part, seconds in spread(partial(_timed, self.plan), self._ranges(), self.workers, stop):
                    self._timed_games += len(part.numbers)
                    self._timed_seconds += seconds
                    early[part.numbers.start] = part
                    with self.budget.undisturbed():
                        while self.games in early and not self.evidence.endless_loop:
                            self.evidence.add(early.pop(self.games))
                        if self.evidence.endless_loop:
                            self.budget.cut_short = "A game was caught in an endless loop."
        except KeyboardInterrupt:
            if not self.games:
                raise
        except ForedeckError as error:
            if not self.games:
                raise
            self.budget.cut_short = str(error)
        return self

    def _ranges(self) -> Iterator[range]:
        """Their sizes follow the clock, but no figure depends on them.

        When the time is up, those under way are still finished: to drop them would hide a game that never ends.
        """
        start, end = 0, self.budget.games or MOST_GAMES
        while start < end and not (start and self.budget.used(0) >= 1):
            fitting = int(self.budget.job_seconds * self._timed_games / max(self._timed_seconds, 1e-3))
            stop = min(end, start + max(1, min(fitting, self._timed_games)))
            yield range(start, stop)
            start = stop


def _timed(plan: PlaytestPlan, numbers: range) -> tuple[Evidence, float]:
    began = monotonic()
    return Evidence.of(plan, numbers), monotonic() - began
