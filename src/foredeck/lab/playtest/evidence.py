"""What a range of games comes to: whole numbers only, so that any ranges add up to the same figures."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from foredeck.lab.playtest.metrics import LENGTHS, METRICS, Key, Study
from foredeck.lab.playtest.plan import PlaytestPlan
from foredeck.lab.playtest.playing import FailedGame, GameStats, Moves, play
from foredeck.lab.playtest.spreadsheet import Spreadsheet

Readings: TypeAlias = dict[Key, tuple[int, int]]

FAULTS_KEPT = 3
SHORTEST, LONGEST, STALLED, RULING = "shortest", "longest", "stalled", "ruling"


@dataclass(slots=True)
class Products:
    """Sums of products of two readings from each game, x out of y and u out of v."""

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
    """Of the games that bear on one figure, each with its x out of y."""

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

    def count(self, study: Study, played: GameStats | FailedGame) -> Readings:
        self.attempts += 1
        if isinstance(played, FailedGame):
            self.failures += 1
            self._keep([played])
            return {}
        metrics = [metric for metric in METRICS.values() if metric.study is study]
        readings = {key: reading for metric in metrics for key, reading in metric.readings(played)}
        for key, reading in readings.items():
            self._sums(key).count(*reading)
        if study is Study.PLAY:
            for name, length in LENGTHS.items():
                self.lengths[name][length(played)] += 1
            self._consider(played)
        return readings

    def add(self, other: "VariantTotals") -> None:
        for key, sums in other.sums.items():
            self._sums(key).add(sums)
        for name, counts in other.lengths.items():
            self.lengths[name].update(counts)
        for key, example in other.examples.items():
            self._offer(key, example)
        self.attempts += other.attempts
        self.failures += other.failures
        self._keep(other.faults)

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
        for fault in sorted([*self.faults, *faults], key=lambda fault: (len(fault.moves.history), fault)):
            shortest.setdefault(fault.place, fault)
        self.faults = list(shortest.values())[:FAULTS_KEPT]


@dataclass
class Evidence:
    numbers: range  # of the main games
    tallies: list[VariantTotals]  # for each variant
    products: dict[tuple[int, int, Key], Products] = field(default_factory=dict)  # for each pair, of the same deals
    rows: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, plan: PlaytestPlan, numbers: range) -> "Evidence":
        """Play these main games, and those of the other series that go with them, in every variant."""
        variants = plan.lineup.variants
        evidence = cls(numbers, [VariantTotals() for _ in variants])
        sheet = Spreadsheet(variants) if plan.rows else None
        for series in plan.series:
            for number in series.numbers(numbers):
                readings = []
                for variant, tally in zip(variants, evidence.tallies, strict=True):
                    players = series.players(number, variant.setup.players)
                    played = play(variant.setup, series.first_seed + number, players, series.study is Study.TENSION)
                    readings.append(tally.count(series.study, played))
                    if sheet is not None and series.study is Study.PLAY:
                        evidence.rows.append(sheet.row(variant, number, played, readings[-1]))
                for base, other in plan.lineup.pairs:
                    evidence._pair(base, other, readings[base], readings[other])
        return evidence

    def add(self, following: "Evidence") -> None:
        self.numbers = range(self.numbers.start, following.numbers.stop)
        for ours, theirs in zip(self.tallies, following.tallies, strict=True):
            ours.add(theirs)
        for key, products in following.products.items():
            self.products.setdefault(key, Products()).add(products)
        self.rows += following.rows

    def _pair(self, base: int, other: int, ours: Readings, theirs: Readings) -> None:
        for key, reading in ours.items():
            if METRICS[key[0]].compared and key in theirs:
                self.products.setdefault((base, other, key), Products()).count(*reading, *theirs[key])
