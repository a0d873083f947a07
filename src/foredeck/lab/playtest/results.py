"""A run's figures: those of each variant, and the differences between them."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from foredeck.lab.playtest.cards.worth import Appraisal
from foredeck.lab.playtest.evidence import Evidence, Products, VariantTotals
from foredeck.lab.playtest.intervals import Estimate, alike, difference, estimate, quantile
from foredeck.lab.playtest.metrics import Key, Kind, Metric, Study, metrics_of
from foredeck.lab.playtest.plan import PlaytestPlan
from foredeck.lab.playtest.variants import Variant

QUANTILES = {"tenth": Fraction(1, 10), "median": Fraction(1, 2), "ninetieth": Fraction(9, 10)}
# The metrics of which a report may claim that they lie above or below a mark.
TESTED = ("seat_wins", "first_wins", "seat_payoff", "beats_random", "doubling", "rung", "settled")
# In a cooperative game: the metrics of the bots, and those of random play that it may set them above or below.
AGAINST_RANDOM = {"won": "random_won", "score": "random_score"}


@dataclass(frozen=True)
class Figure:
    metric: Metric
    key: str
    estimate: Estimate
    bots: str


@dataclass(frozen=True)
class Profile:
    """All that was found of one variant."""

    plan: PlaytestPlan
    variant: Variant
    tally: VariantTotals
    claims: int  # that the whole report may make

    @property
    def games(self) -> int:
        """The main games that were played to their end."""
        return self.tally.lengths["turns"].total()

    @property
    def metrics(self) -> dict[str, Metric]:
        return metrics_of(self.variant.setup.rules)

    @property
    def declared(self) -> list[Figure]:
        return [figure for name, metric in self.metrics.items() if metric.declared for figure in self.figures(name)]

    @cached_property
    def cards(self) -> Appraisal | None:
        return Appraisal.of(self.variant.setup, self.tally.cards)

    @property
    def even(self) -> float:
        """How often each seat would win a decided game, if all were alike. It is more where partners win together."""
        sums = self.tally.sums.get(("winners", ""))
        return (sums.x / sums.y if sums else 1) / self.variant.setup.players

    def figure(self, name: str, key: str = "", among: int | None = None) -> Figure | None:
        """None if no game bore on it."""
        sums = self.tally.sums.get((name, key))
        if sums is None:
            return next((each for each in self._card_figures(name) if each.key == key), None)
        metric = self.tally.metric(self.variant.setup, name)
        found = estimate(metric.kind, sums, among)
        if metric.study is Study.LADDER:  # its sums are by deal
            found = replace(found, games=sums.y)
        return Figure(metric, key, found, self.plan.bots(metric.study, self.variant, key))

    def tested(self, name: str) -> list[Figure]:
        """The figures to make claims from: their intervals hold together with those of every other claim."""
        assert name in (*TESTED, *AGAINST_RANDOM, *AGAINST_RANDOM.values())
        return self.figures(name, self.claims)

    def figures(self, name: str, among: int | None = None) -> list[Figure]:
        """A metric's figures, in an order that does not depend on which game came first."""
        keys = sorted((key for metric, key in self.tally.sums if metric == name), key=lambda key: (len(key), key))
        return [figure for key in keys if (figure := self.figure(name, key, among))] or self._card_figures(name)

    def _card_figures(self, name: str) -> list[Figure]:
        found = self.cards.figures(name) if self.cards else {}
        return [Figure(self.metrics[name], *each, self.plan.bots(Study.CARDS, self.variant)) for each in found.items()]

    def commonest(self, name: str, times: str = "") -> list[Figure]:
        """By share of games, and then by a second metric with the same keys."""
        often = {figure.key: figure.estimate.value for figure in self.figures(times)}
        return sorted(self.figures(name), key=lambda figure: (-figure.estimate.value, -often.get(figure.key, 0)))

    def length(self, name: str, which: str = "median") -> Estimate:
        return quantile(self.tally.lengths[name], QUANTILES[which])


@dataclass(frozen=True)
class Difference:
    base: Profile
    other: Profile
    before: Figure
    after: Figure
    change: Estimate  # for a share of wins, the change in its edge over an even share
    alike: bool  # on every deal

    @property
    def metric(self) -> Metric:
        return self.before.metric

    @property
    def verdict(self) -> str:
        return "higher" if self.change.above(0) else "lower" if self.change.below(0) else "cannot tell"


@dataclass(frozen=True)
class Results:
    plan: PlaytestPlan
    evidence: Evidence
    cut_short: str | None = None

    @property
    def games(self) -> int:
        return len(self.evidence.numbers)

    @cached_property
    def profiles(self) -> list[Profile]:
        pairs = zip(self.plan.lineup.variants, self.evidence.tallies, strict=True)
        return [Profile(self.plan, variant, tally, self.claims) for variant, tally in pairs]

    @cached_property
    def claims(self) -> int:
        """How many the report may make. By Bonferroni's rule they share one risk of 1 in 20."""
        return max(1, len(self._comparisons) + sum(len(_distinct_tests(tally)) for tally in self.evidence.tallies))

    @cached_property
    def _comparisons(self) -> list[tuple[int, int, Key]]:
        sums = [tally.sums for tally in self.evidence.tallies]
        return [
            (base, other, key)
            for base, other in self.plan.lineup.pairs
            for metric in metrics_of(self.plan.lineup.variants[base].setup.rules).values()
            if metric.compared
            for key in sorted(sums[base].keys() & sums[other].keys())
            if key[0] == metric.name
        ]

    @cached_property
    def differences(self) -> list[Difference]:
        return [self._difference(*each) for each in self._comparisons]

    def between(self, base: int, other: int) -> list[Difference]:
        first, second = self.profiles[base], self.profiles[other]
        return [each for each in self.differences if each.base is first and each.other is second]

    def _difference(self, base: int, other: int, key: Key) -> Difference:
        first, second = self.profiles[base], self.profiles[other]
        before, after = first.figure(*key), second.figure(*key)
        assert before is not None
        assert after is not None
        metric = before.metric
        if metric.kind is not after.metric.kind:  # only one variant's games gave a declared metric a number
            metric = replace(metric, kind=Kind.AMOUNT)
            before, after = replace(before, metric=metric), replace(after, metric=metric)
        sums = first.tally.sums[key], second.tally.sums[key], self.evidence.products.get((base, other, key), Products())
        change = difference(metric.kind, *sums, self.claims).shifted(first.even - second.even if metric.by_seats else 0)
        return Difference(first, second, before, after, change, alike(*sums))


def _distinct_tests(tally: VariantTotals) -> set[Key]:
    """Leaving out those that only repeat another."""
    sums = tally.sums
    keys = {key for key in sums if key[0] in TESTED}
    for ours, random in AGAINST_RANDOM.items():
        keys |= {(ours, ""), (random, "")} if (random, "") in sums else set()
    if ("seat_wins", "p3") not in sums:
        keys -= {("seat_wins", "p2"), ("seat_payoff", "p2")}
    if sums.get(("first_wins", "")) == sums.get(("seat_wins", "p1")):
        keys.discard(("first_wins", ""))
    return keys
