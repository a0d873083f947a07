"""What a range of games comes to: whole numbers only, so that any ranges add up to the same figures."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from foredeck.engine import Setup
from foredeck.lab.failures import FailedGame, Moves
from foredeck.lab.playtest.cards.learning import Learning
from foredeck.lab.playtest.cards.study import CardStudy, CardTotals
from foredeck.lab.playtest.metrics import LENGTHS, METRICS, Key, Kind, Metric, Study, metrics_of
from foredeck.lab.playtest.plan import GameSeries, PlaytestPlan
from foredeck.lab.playtest.playing import GameStats, play
from foredeck.lab.playtest.spreadsheet import Spreadsheet

Readings: TypeAlias = dict[Key, tuple[int, int]]

FAULTS_KEPT = 3
SHORTEST, LONGEST, STALLED, RULING = "shortest", "longest", "stalled", "ruling"


@dataclass(slots=True)
class Products:
    """Sums of products of two readings from each deal, x out of y and u out of v."""

    xu: int = 0
    xv: int = 0
    yu: int = 0
    yv: int = 0

    def count(self, x: int, y: int, u: int, v: int) -> None:
        self.xu += x * u
        self.xv += x * v
        self.yu += y * u
        self.yv += y * v

    def add(self, other: "Products") -> None:
        self.xu += other.xu
        self.xv += other.xv
        self.yu += other.yu
        self.yv += other.yv


@dataclass(slots=True)
class Sums:
    """Of the deals that bear on one figure, each with its x out of y."""

    games: int = 0
    x: int = 0
    y: int = 0
    squares: Products = field(default_factory=Products)

    def count(self, x: int, y: int) -> None:
        self.games += 1
        self.x += x
        self.y += y
        self.squares.count(x, y, x, y)

    def add(self, other: "Sums") -> None:
        self.games += other.games
        self.x += other.x
        self.y += other.y
        self.squares.add(other.squares)


class Example(NamedTuple):
    """A game worth replaying. Of two, the lesser is kept."""

    rank: int
    moves: Moves
    turns: int
    turn: int  # the one to look at


@dataclass
class VariantTotals:
    """The evidence on one variant."""

    sums: dict[Key, Sums] = field(default_factory=dict)
    lengths: dict[str, Counter[int]] = field(default_factory=lambda: {name: Counter() for name in LENGTHS})
    examples: dict[tuple[str, str], Example] = field(default_factory=dict)
    attempts: int = 0  # games of every series
    failures: int = 0
    faults: list[FailedGame] = field(default_factory=list)
    numeric: set[str] = field(default_factory=set)  # the declared metrics that have given more than yes or no
    cards: CardTotals = field(default_factory=CardTotals)

    @classmethod
    def of_cards(cls, learning: Learning, deals: range) -> "VariantTotals":
        study = CardStudy(learning).measure(deals)
        totals = cls(attempts=study.totals.games, failures=len(study.failed), cards=study.totals)
        totals._keep(study.failed)
        return totals

    def metric(self, setup: Setup, name: str) -> Metric:
        metric = metrics_of(setup.rules)[name]
        return replace(metric, kind=Kind.SHARE) if metric.declared and name not in self.numeric else metric

    def count(self, study: Study, games: list[GameStats | FailedGame]) -> Readings:
        """The games of one deal. They are not independent, so together they give one reading of each figure."""
        readings: Readings = {}
        for played in games:
            self.attempts += 1
            if isinstance(played, FailedGame):
                self.failures += 1
                self._keep([played])
                continue
            for key, (count, out_of) in self._readings(study, played):
                x, y = readings.get(key, (0, 0))
                readings[key] = x + count, y + out_of
            if study is Study.PLAY:
                for name, length in LENGTHS.items():
                    self.lengths[name][length(played)] += 1
                self._consider(played)
        for key, reading in readings.items():
            self._sums(key).count(*reading)
        return readings

    def add(self, other: "VariantTotals") -> None:
        for key, sums in other.sums.items():
            self._sums(key).add(sums)
        for name, counts in other.lengths.items():
            self.lengths[name].update(counts)
        for key, example in other.examples.items():
            self._offer(key, example)
        self.numeric |= other.numeric
        self.cards.add(other.cards)
        self.attempts += other.attempts
        self.failures += other.failures
        self._keep(other.faults)

    def _readings(self, study: Study, played: GameStats) -> Iterator[tuple[Key, tuple[int, int]]]:
        for metric in metrics_of(played.game.setup.rules).values():
            if metric.study is study:
                given = metric.given(played)
                if metric.declared and any(isinstance(value, float) for value in given.values()):
                    self.numeric.add(metric.name)
                yield from metric.parts(given)

    def _sums(self, key: Key) -> Sums:
        return self.sums.get(key) or self.sums.setdefault(key, Sums())

    def _consider(self, played: GameStats) -> None:
        moves, turns = played.moves, played.game.turn
        if played.game.stalled:
            self._offer((STALLED, ""), Example(played.decisions, moves, turns, turns))
        else:
            self._offer((SHORTEST, ""), Example(turns, moves, turns, turns))
            self._offer((LONGEST, ""), Example(-turns, moves, turns, turns))
        for ruling, turn in played.first_ruled.items():
            self._offer((RULING, ruling), Example(turns, moves, turns, turn))

    def _offer(self, key: tuple[str, str], example: Example) -> None:
        self.examples[key] = min(example, self.examples.get(key, example))

    def _keep(self, faults: list[FailedGame]) -> None:
        """The shortest way to each of a few different errors."""
        shortest: dict[str, FailedGame] = {}
        for fault in sorted(
            [*self.faults, *faults], key=lambda fault: (not fault.endless, len(fault.moves.history), fault)
        ):
            shortest.setdefault(fault.place, fault)
        self.faults = list(shortest.values())[:FAULTS_KEPT]


@dataclass
class Evidence:
    numbers: range  # of the main games
    tallies: list[VariantTotals]  # for each variant
    products: dict[tuple[int, int, Key], Products] = field(default_factory=dict)  # for each pair, of the same deals
    rows: list[str] = field(default_factory=list)
    endless_loop: str | None = None  # the report of one, which ends the evidence: each would take the whole time limit
    card_games: int = 0  # the deals of each variant that measured its cards

    @classmethod
    def of(cls, plan: PlaytestPlan, numbers: range) -> "Evidence":
        """Play these main games, and those of the other series that go with them, in every variant."""
        variants = plan.lineup.variants
        evidence = cls(numbers, [VariantTotals() for _ in variants])
        sheet = Spreadsheet(variants) if plan.rows else None
        for number in numbers:
            for series in plan.series:
                for deal in series.deals(number):
                    evidence._play(plan, series, deal, sheet if series.study is Study.PLAY else None)
                    if evidence.endless_loop:
                        evidence.numbers = range(numbers.start, number + 1)
                        return evidence
        return evidence

    def _play(self, plan: PlaytestPlan, series: GameSeries, deal: int, sheet: Spreadsheet | None) -> None:
        readings = []
        for variant, tally in zip(plan.lineup.variants, self.tallies, strict=True):
            games = []
            for players in series.seatings(deal, variant.setup.players, variant.setup.cooperative):
                played = play(variant.setup, series.first_seed + deal, players, series.study is Study.TENSION)
                games.append(played)
                if isinstance(played, FailedGame) and played.endless:
                    self.endless_loop = played.report(variant.setup)
                    break
            readings.append(tally.count(series.study, games))
            if sheet is not None:
                self.rows.append(sheet.row(variant, deal, games[0], readings[-1]))
            if self.endless_loop:
                return
        for base, other in plan.lineup.pairs:
            self._pair(base, other, readings[base], readings[other])

    def add(self, following: "Evidence") -> None:
        self.numbers = range(self.numbers.start, following.numbers.stop)
        for ours, theirs in zip(self.tallies, following.tallies, strict=True):
            ours.add(theirs)
        for key, products in following.products.items():
            self.products.setdefault(key, Products()).add(products)
        self.rows += following.rows
        self.endless_loop = following.endless_loop

    def _pair(self, base: int, other: int, ours: Readings, theirs: Readings) -> None:
        for key, reading in ours.items():
            if key in theirs and (key[0] not in METRICS or METRICS[key[0]].compared):
                self.products.setdefault((base, other, key), Products()).count(*reading, *theirs[key])
