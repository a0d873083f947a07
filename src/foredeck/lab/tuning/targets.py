"""What a designer wants of a metric, and how near a figure must come."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, isinf
from typing import NamedTuple

from foredeck.catalog.spelling import QUOTES, among, number_in
from foredeck.engine import BadSetup, Setup
from foredeck.engine.errors import either, quote
from foredeck.lab.playtest.intervals import Estimate, quantile
from foredeck.lab.playtest.measuring import Measurement, key_named
from foredeck.lab.playtest.metrics import LENGTHS, Kind, metrics_of
from foredeck.lab.playtest.results import QUANTILES
from foredeck.lab.tuning.race import Goal, Reading

TOLERANCE = 0.05  # of a number, and itself if the number is 0
TOLERANCE_OF_A_SHARE = 0.025
Z = 1.96


class Figure(NamedTuple):
    kind: Kind
    estimate: Estimate

    @property
    def reading(self) -> Reading | None:
        low, high = self.estimate.low, self.estimate.high
        return None if low is None or high is None else Reading(self.estimate.value, (high - low) / 2 / Z)


@dataclass(frozen=True)
class Target:
    name: str  # a metric, or one of its figures after a dot
    low: float
    high: float
    written: str

    @classmethod
    def named(cls, text: str, setup: Setup) -> "Target":
        name, equals, wanted = (part.strip() for part in text.rpartition("="))
        ends = [end.strip() for end in re.split(r"\.{2,3}|…", wanted)]
        try:
            if not name or not equals or not any(ends) or len(ends) > 2:
                raise BadSetup("A target is METRIC=VALUE or METRIC=LOW..HIGH, such as turns=26 or first_wins=0.5.")
            low, high = _number(ends[0]) if ends[0] else -inf, _number(ends[-1]) if ends[-1] else inf
            if low > high:
                raise BadSetup("A range has its lower end first.")
            metric, dot, figure = name.partition(".")
            target = cls(among(metric, [*metrics_of(setup.rules), *LENGTHS]) + dot + figure, low, high, "..".join(ends))
            kind = metrics_of(setup.rules)[key_named(setup, target.measured)[0]].kind
            if not kind.is_mean and not all(isinf(end) or 0 <= end <= 1 for end in (low, high)):
                raise BadSetup(f"{target.name} is a share, from 0 to 1. Write a half as 0.5 or 50%.")
        except BadSetup as error:
            raise BadSetup(f"--target {quote(text)}: {error}") from error
        return target

    def __str__(self) -> str:
        return f"{self.name}={self.written}"

    @property
    def measured(self) -> str:
        """The metric whose games give it."""
        return "turns" if self._quantile else self.name

    @property
    def _quantile(self) -> tuple[str, str] | None:
        length, _, which = ("seconds.median" if self.name == "seconds" else self.name).partition(".")
        return (length, which) if length in LENGTHS and which in QUANTILES else None

    def figure(self, measured: Measurement, among: int | None = None) -> Figure | None:
        """None if no game bore on it."""
        if self._quantile:
            lengths = measured.totals.lengths[self._quantile[0]]
            return Figure(Kind.MEAN, quantile(lengths, QUANTILES[self._quantile[1]])) if lengths else None
        estimate = measured.estimate(self._spelt(measured), among)
        kind = measured.totals.metric(measured.setup, self.name.partition(".")[0]).kind
        return Figure(kind, estimate) if estimate else None

    def goal(self, kind: Kind) -> Goal:
        size = max(abs(end) for end in (self.low, self.high) if not isinf(end))
        return Goal(self.low, self.high, TOLERANCE * (size or 1) if kind.is_mean else TOLERANCE_OF_A_SHARE)

    def band(self, kind: Kind) -> tuple[float, float]:
        """What meets it: a range itself, or a single value give or take its tolerance."""
        slack = self.goal(kind).unit if self.low == self.high else 0.0
        return self.low - slack, self.high + slack

    def verdict(self, figure: Figure | None) -> str:
        if figure is None:
            return "cannot tell"
        (low, high), found = self.band(figure.kind), figure.estimate
        if found.below(low) or found.above(high):
            return "missed"
        if found.low is not None and found.high is not None and low <= found.low and found.high <= high:
            return "met"
        return "near" if low <= found.value <= high else "cannot tell"

    def why_untold(self, measurements: Sequence[Measurement]) -> str:
        names = sorted({name for measured in measurements for name in self._names(measured)} - {self.name})
        games = sum(len(measured.by_deal) for measured in measurements)
        advice = f" It has {either(names[:12], 'and')}{', among others' * (len(names) > 12)}." if names else ""
        return f"--target {quote(str(self))}: none of {games:,} games gave a figure for {quote(self.name)}.{advice}"

    def _names(self, measured: Measurement) -> list[str]:
        metric = self.name.partition(".")[0]
        return [f"{name}.{key}" if key else name for name, key in measured.totals.sums if name == metric]

    def _spelt(self, measured: Measurement) -> str:
        return str(among(self.name, self._names(measured)))


def targets_named(texts: Sequence[str], setup: Setup) -> list[Target]:
    if not texts:
        raise BadSetup("Say what to aim for, such as --target turns=26 or --target first_wins=0.5.")
    targets = [Target.named(text, setup) for text in texts]
    names = [target.name for target in targets]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise BadSetup(f"{twice} has two targets. For a range, write {twice}=LOW..HIGH.")
    return targets


def _number(text: str) -> float:
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").strip(QUOTES)
    digits = str(number_in(plain.removesuffix("%").strip()))
    if not re.fullmatch(r"[+-]?(\d{1,12}\.?\d{0,20}|\.\d{1,20})", digits):
        raise BadSetup(f"{quote(text)} is not a number, such as 26, 0.5 or 50%.")
    return float(digits) / (100 if plain.endswith("%") else 1)
