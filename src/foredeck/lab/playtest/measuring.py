"""Named metrics of one variant on a range of deals: what a search for the best options is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from foredeck.engine import BadSetup, ForedeckError, Setup
from foredeck.engine.errors import quote, suggest
from foredeck.lab.failures import FailedGame
from foredeck.lab.playtest.evidence import Readings, VariantTotals
from foredeck.lab.playtest.intervals import Estimate, estimate
from foredeck.lab.playtest.metrics import Key, Study, metrics_of
from foredeck.lab.playtest.plan import GameSeries, make_plan
from foredeck.lab.playtest.playing import play
from foredeck.lab.playtest.variants import Lineup, Variant


def key_named(setup: Setup, name: str) -> Key:
    """A metric's name, or one of its figures after a dot: "turns", "seat_wins.p2", "ending.renown"."""
    metric, _, figure = name.partition(".")
    known = metrics_of(setup.rules)
    if metric not in known:
        raise BadSetup(f"{setup.box.name} has no metric {quote(metric)}. {suggest(metric, list(known))}")
    return metric, figure


@dataclass
class Measurement:
    """Measurements of different deals add up to the same figures in any order."""

    setup: Setup
    totals: VariantTotals
    by_deal: dict[int, Readings]  # of the named metrics: so many out of so many, if the deal bore on it

    def add(self, other: "Measurement") -> None:
        self.totals.add(other.totals)
        self.by_deal |= other.by_deal

    def estimate(self, name: str, among: int | None = None) -> Estimate | None:
        """None if no game bore on it. `among` is how many intervals must all hold together."""
        key = key_named(self.setup, name)
        sums = self.totals.sums.get(key)
        return None if sums is None else estimate(self.totals.metric(self.setup, key[0]).kind, sums, among)


@dataclass(frozen=True)
class Gauge:
    """Call it with a range of deals, or give it to `spread`. With one seed, every variant gets the same deals.

    They are those of a playtest with that seed. Only the series that the metrics need are played.
    """

    setup: Setup
    keys: tuple[Key, ...]
    series: tuple[GameSeries, ...]

    @classmethod
    def of(cls, setup: Setup, names: Sequence[str], seed: int, bots: str | None = None) -> "Gauge":
        keys = tuple(key_named(setup, name) for name in names)
        studies = {metrics_of(setup.rules)[metric].study for metric, _ in keys}
        plan = make_plan(Lineup([Variant(setup)]), seed, bots, studies=studies)
        return cls(setup, keys, tuple(series for series in plan.series if series.study in studies))

    def __call__(self, deals: range) -> Measurement:
        setup, found = self.setup, Measurement(self.setup, VariantTotals(), {deal: {} for deal in deals})
        for deal in deals:
            for series in self.series:
                seatings = series.seatings(deal, setup.players, setup.cooperative)
                seed, tense = series.first_seed + deal, series.study is Study.TENSION
                games = [play(setup, seed, players, tense) for players in seatings]
                for game in games:
                    if isinstance(game, FailedGame) and game.endless:
                        raise ForedeckError(game.report(setup))
                readings = found.totals.count(series.study, games)
                for key in readings.keys() & self.keys:
                    (x, y), (more, out_of) = found.by_deal[deal].get(key, (0, 0)), readings[key]
                    found.by_deal[deal][key] = x + more, y + out_of
        return found
