"""Plays the race's rounds, and then its best few on deals that it never saw."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from time import monotonic

from foredeck.engine import BadSetup, ForedeckError
from foredeck.engine.seeds import checked_seed
from foredeck.lab.budget import Budget
from foredeck.lab.parallel import Workers
from foredeck.lab.playtest.measuring import Gauge, Measurement
from foredeck.lab.playtest.metrics import Study, metrics_of
from foredeck.lab.tuning.race import FEWEST_DEALS, FIELD, Entrant, Point, Race, Reading
from foredeck.lab.tuning.space import Space
from foredeck.lab.tuning.targets import Target
from foredeck.watchdog import watched

SEARCHING = 0.7  # of the budget. The rest confirms
RUNNERS_UP = 2
FRESH = 2**36  # the number of the first deal that confirms
PRECISE = 0.15  # of a tolerance: a standard error so small that more games would add nothing
JOBS_A_ROUND = 64  # on a cluster, whose workers come and go
PATIENCE = 400  # games, for a figure to turn up in; and settings, for one to be allowed
MORE = "Give it more --minutes or --games."


@dataclass
class Candidate:
    point: Point | None  # None is the game as it was given, if that lies outside the ranges
    gauge: Gauge
    searched: Measurement
    fresh: Measurement

    @property
    def pooled(self) -> Measurement:
        pooled = self.gauge(range(0))
        pooled.add(self.searched)
        pooled.add(self.fresh)
        return pooled


class Tuning:
    """Every round is fixed by the rounds before it, so a count of games gives one result on any workers."""

    def __init__(
        self, space: Space, targets: Sequence[Target], budget: Budget, seed: int | None = None, bots: str | None = None
    ) -> None:
        self.space, self.targets, self.budget, self.bots = space, targets, budget, bots
        self.seed = checked_seed(seed, bits=32)
        # To measure cards, bots first learn each setting for seconds, so a wide field would use up the time.
        metrics = metrics_of(space.entry.rules)
        of_cards = any(metrics[each.measured.partition(".")[0]].study is Study.CARDS for each in targets)
        self.race = Race(space.axes, self.seed, 0 if of_cards else FIELD)
        self.candidates: dict[Point | None, Candidate] = {}
        self.refused: dict[Point | None, str] = {}  # why the game does not allow it
        self.finalists: list[Candidate] = []
        self.games = 0  # deals, each counted once for every setting that played it
        self._seconds = 0.0  # that those took
        self._width = 1
        self._watch: Callable[[Tuning], object] = lambda tuning: None

    def go(self, workers: int | str = 1, watch: Callable[["Tuning"], object] = lambda tuning: None) -> "Tuning":
        """`watch` is called a few times a second."""
        self._watch, self._width = watch, workers if isinstance(workers, int) else JOBS_A_ROUND
        try:
            with self.budget.running(), closing(Workers(workers)) as crew:
                self._search(crew)
                self._confirm(crew)
        except (KeyboardInterrupt, ForedeckError) as error:
            self._read(list(self.candidates))
            if not self.race.ranked():
                raise
            self.budget.cut_short = self.budget.cut_short or str(error)
        if not self.race.ranked():
            raise self._nothing_found()
        return self

    def choose_finalists(self) -> list[Candidate]:
        """The best few, the best for each target alone, and the game as it was given."""
        alone = [self.race.ranked([at])[0] for at in range(len(self.targets))]
        points = dict.fromkeys([*self.race.ranked()[: 1 + RUNNERS_UP], *alone, self.given])
        return [self.candidates[point] for point in points if point in self.candidates]

    @property
    def given(self) -> Point | None:
        return self.race.start if self.space.varied(self.race.start) == self.space.usual else None

    def readings(self, measured: Measurement) -> list[Reading]:
        """Of every target, or of none."""
        found = [(figure := target.figure(measured)) and figure.reading for target in self.targets]
        return [each for each in found if each] if all(found) else []

    def _search(self, crew: Workers) -> None:
        """It goes past its share of the budget only while it has no leader."""
        while (used := self.budget.used(self.games)) < (SEARCHING if self.race.ranked() else 1):
            until = SEARCHING if used < SEARCHING else 1.0
            if not self.race.ranked() and max(self.games, len(self.refused)) >= PATIENCE:
                return
            if not (wanted := self.race.next_round()):
                return
            self._play(crew, {point: more for point, more in wanted.items() if self._admit(point)}, until, fresh=False)
            self._read(list(wanted))

    def _confirm(self, crew: Workers) -> None:
        if not self.race.ranked():
            return
        self._admit(self.given)
        self.finalists = self.choose_finalists()
        while self.budget.used(self.games) < 1 and not self._is_settled():
            more = max(FEWEST_DEALS, len(self.finalists[0].fresh.by_deal) // 2)
            self._play(crew, {each.point: more for each in self.finalists}, 1.0, fresh=True)

    def _is_settled(self) -> bool:
        """Whether every figure is precise beside its tolerance, or beside its distance from the target."""
        found = [self.readings(each.fresh) for each in self.finalists]
        return bool(found[0]) and all(
            (reading.error / goal.unit / PRECISE) ** 2 <= max(1.0, goal.miss(reading.value) / 4)
            for readings in found
            for goal, reading in zip(self.race.goals, readings, strict=False)
        )

    def _admit(self, point: Point | None) -> bool:
        if point not in self.candidates and point not in self.refused:
            with watched():
                try:
                    setup = self.space.setup(point)
                except BadSetup as error:
                    self.refused[point] = f"{self.space.label(point)}: {error}"
                    if point is not None:
                        self.race.bar(point)
                    return False
                gauge = Gauge.of(setup, [target.measured for target in self.targets], self.seed, self.bots)
            self.candidates[point] = Candidate(point, gauge, gauge(range(0)), gauge(range(0)))
        return point in self.candidates

    def _play(self, crew: Workers, wanted: Mapping[Point | None, int], until: float, fresh: bool) -> None:
        def stop() -> bool:
            self._watch(self)
            return self.budget.cut_short is not None

        for point, part, seconds in crew.do(self._jobs(wanted, until, fresh), stop):
            with self.budget.undisturbed():
                (self.candidates[point].fresh if fresh else self.candidates[point].searched).add(part)
                self.games += len(part.by_deal)
                self._seconds += seconds
        if self.budget.cut_short:
            raise KeyboardInterrupt

    def _jobs(
        self, wanted: Mapping[Point | None, int], until: float, fresh: bool
    ) -> Iterator[tuple[Callable[[range], tuple[Point | None, Measurement, float]], range]]:
        """The settings take turns, so that a round that the clock ends has served them all."""
        left, each_worker = {}, -(-sum(wanted.values()) // self._width)
        for point, more in _within(wanted, self.budget.games_left(self.games, until)).items():
            candidate = self.candidates[point]
            first = FRESH + len(candidate.fresh.by_deal) if fresh else len(candidate.searched.by_deal)
            left[point] = range(first, first + more)
        while left := {point: deals for point, deals in left.items() if deals}:
            fitting = int(self.budget.job_seconds * self.games / max(self._seconds, 1e-3))
            size = max(2, min(self.games, fitting, each_worker))
            for point, deals in left.items():
                if self.games and self.budget.used(0) >= until:
                    return
                yield partial(_timed, point, self.candidates[point].gauge), deals[:size]
                left[point] = deals[size:]

    def _read(self, points: Sequence[Point | None]) -> None:
        """A setting under which games break is out, unless they break under the game as it was given too."""
        given = self.candidates.get(self.race.start)
        for point in points:
            if point is None or point not in self.candidates:
                continue
            measured = self.candidates[point].searched
            if measured.totals.failures and not (given and given.searched.totals.failures):
                self.race.bar(point)
                continue
            self.race.barred.discard(point)
            entrant = self.race.entrants[point] = Entrant(len(measured.by_deal), self.readings(measured))
            if entrant.readings and not self.race.goals:
                self.race.goals = [each.goal(figure.kind) for each in self.targets if (figure := each.figure(measured))]

    def _nothing_found(self) -> ForedeckError:
        measured = [each.searched for each in self.candidates.values()]
        if not measured:
            return BadSetup(f"The game allows none of the settings tried. {next(iter(self.refused.values()))}")
        if all(each.totals.failures == each.totals.attempts for each in measured):
            return ForedeckError(measured[0].totals.faults[0].report(measured[0].setup))
        for target in self.targets:
            if not any(target.figure(each) for each in measured):
                hurried = f" If it should have one, they were too few. {MORE}" if self.games < PATIENCE else ""
                return BadSetup(target.why_untold(measured) + hurried)
        return BadSetup(f"{self.games:,} games were too few to judge any setting. {MORE}")


def _within(wanted: Mapping[Point | None, int], most: int) -> dict[Point | None, int]:
    """Even shares of no more than so many deals. If they are few, some get none: one alone gives no interval."""
    shares, even = {}, max(2, -(-most // max(1, len(wanted))))
    for point, more in wanted.items():
        shares[point] = min(more, even, most)
        most -= shares[point]
    return shares


def _timed(point: Point | None, gauge: Gauge, deals: range) -> tuple[Point | None, Measurement, float]:
    began = monotonic()
    return point, gauge(deals), monotonic() - began
