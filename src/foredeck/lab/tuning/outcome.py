"""What a search found, and what may be said of it."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from foredeck.engine.errors import either
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import is_advised
from foredeck.lab.playtest.variants import Variant
from foredeck.lab.tuning.race import FEWEST_DEALS, Point
from foredeck.lab.tuning.running import Candidate, Tuning
from foredeck.lab.tuning.targets import Figure, Target

OFTEN_STALLED = 0.01


@dataclass(frozen=True, eq=False)
class Row:
    candidate: Candidate
    label: str
    games: int
    figures: dict[Target, Figure | None]

    @property
    def point(self) -> Point | None:
        return self.candidate.point

    def verdict(self, target: Target) -> str:
        return target.verdict(self.figures[target])

    def stated(self, target: Target) -> str:
        if (figure := self.figures[target]) is None:
            return "no figure"
        return f"{phrases.amount(figure.kind, figure.estimate.value)} ({phrases.interval(*figure)})"


class Outcome:
    """All the games rank the finalists, but only the fresh ones give their figures: the search picked lucky ones."""

    def __init__(self, tuning: Tuning) -> None:
        self.tuning, self.space, self.targets = tuning, tuning.space, tuning.targets
        finalists = tuning.finalists or tuning.choose_finalists()
        self.confirmed = all(len(each.fresh.by_deal) >= FEWEST_DEALS // 2 for each in finalists)
        rows = [self._row(each, len(finalists)) for each in finalists]
        self.given = next((row for row in rows if row.point == tuning.given), None)
        self.ranked = sorted((row for row in rows if row.point in tuning.race.entrants), key=self._miss)
        self.best = self.ranked[0]

    def _row(self, candidate: Candidate, among: int) -> Row:
        measured = candidate.fresh if self.confirmed else candidate.pooled
        figures = {target: target.figure(measured, among) for target in self.targets}
        return Row(candidate, self.space.label(candidate.point), len(measured.by_deal), figures)

    def _miss(self, row: Row, goals: list[int] | None = None) -> float:
        readings = self.tuning.readings(row.candidate.pooled)
        return self.tuning.race.expected_miss(row.point, readings, goals) if readings and row.point else inf

    @property
    def tried(self) -> int:
        return sum(bool(each.searched.by_deal) for each in self.tuning.candidates.values())

    @property
    def bots(self) -> str:
        gauge = self.best.candidate.gauge
        main = [series.one for series in gauge.series if series.study is not Study.LADDER]
        return main[0].described(is_advised(Variant(gauge.setup)), gauge.setup) if main else "bots"

    @cached_property
    def nearest(self) -> dict[Target, Row]:
        """To each target alone."""
        return {each: min(self.ranked, key=lambda row: self._miss(row, [at])) for at, each in enumerate(self.targets)}

    def verdict(self, target: Target) -> str:
        """A target that the best setting misses is out of reach, or was traded for the others."""
        verdict = self.best.verdict(target)
        if verdict == "missed" and self.confirmed and self.nearest[target].verdict(target) == "missed":
            return "out of reach"
        return verdict

    def sentence(self, target: Target) -> str:
        figure, stated, nearest = self.best.figures[target], self.best.stated(target), self.nearest[target]
        wanted = "the range"
        if figure and target.low == target.high:
            low, high = target.band(figure.kind)
            ends = (low, high) if figure.kind.is_mean else (max(0.0, low), min(high, 1.0))
            wanted = " to ".join(phrases.amount(figure.kind, end) for end in ends)
        match self.verdict(target):
            case "met":
                return f"{target} is met: {stated}."
            case "near":
                return f"{target} looks met: {stated}. More games would show whether it is surely within {wanted}."
            case "out of reach":
                said = f"{target} is out of reach of the settings tried. The nearest is {nearest.label}, with "
                return f"{said}{nearest.stated(target)}.{self._advice(target)}"
            case "missed" if nearest is not self.best:
                costs = [f"{each.name} to {nearest.stated(each)}" for each in self.targets if each is not target]
                trade = f"{nearest.label} gives {nearest.stated(target)}, but takes {either(costs, 'and')}."
                return f"{target} is missed, for the sake of the rest: {stated}. {trade}"
            case "missed":
                return f"{target} is missed so far: {stated}."
        return f"{target} may be missed: {stated}. More games would tell."

    def _advice(self, target: Target) -> str:
        at, point = self.targets.index(target), self.nearest[target].point
        readings = [each.readings[at] for each in self.tuning.race.entrants.values() if each.readings]
        readings += [found[at] for row in self.ranked if (found := self.tuning.readings(row.candidate.pooled))]
        lowest, highest = (
            min(each.value + 3 * each.error for each in readings),
            max(each.value - 3 * each.error for each in readings),
        )
        if lowest < target.low and target.high < highest:
            return " Some give more and some less, so take smaller steps or vary something else."
        if lowest < highest and point and (ends := self.space.at_an_end(point)):
            return f" A wider range of {either(ends)} may reach it."
        return " Vary something else."

    @property
    def notes(self) -> list[str]:
        tuning, notes = self.tuning, []
        if tuning.budget.cut_short:
            notes.append(tuning.budget.cut_short)
        if not self.confirmed:
            notes.append("The choice was not confirmed on fresh deals, so its figures may flatter it.")
        if refused := [reason for point, reason in tuning.refused.items() if point is not None]:
            notes.append(f"The game does not allow {phrases.counted(len(refused), 'setting')}, such as {refused[0]}")
        totals = self.best.candidate.pooled.totals
        broken = [each for each in tuning.candidates.values() if each.point in tuning.race.barred]
        if totals.faults:
            fault = totals.faults[0].report(self.best.candidate.gauge.setup)
            notes.append(f"{totals.failures:,} of the best setting's {totals.attempts:,} games broke. {fault}")
        elif broken:
            fault = broken[0].searched.totals.faults[0].report(broken[0].gauge.setup)
            left_out = f"Left out, since games broke: {phrases.counted(len(broken), 'setting')}"
            notes.append(f"{left_out}, such as {self.space.label(broken[0].point)}. {fault}")
        stalled = self.best.candidate.pooled.estimate("stalled")
        if stalled and stalled.above(OFTEN_STALLED):
            notes.append(f"With the best setting, {phrases.percent(stalled.value)} of games stall at the turn limit.")
        return notes
