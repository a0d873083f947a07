"""Named metrics of one variant on a range of deals: what a search for the best options is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from foredeck.catalog.spelling import among as spelt
from foredeck.engine import BadSetup, ForedeckError, Setup
from foredeck.engine.errors import quote, suggest
from foredeck.lab.failures import FailedGame
from foredeck.lab.playtest.cards.learning import learnt
from foredeck.lab.playtest.cards.worth import Appraisal, names_of
from foredeck.lab.playtest.evidence import Readings, VariantTotals
from foredeck.lab.playtest.intervals import Estimate, estimate
from foredeck.lab.playtest.metrics import Key, Study, metrics_of
from foredeck.lab.playtest.plan import MOST_KINDS, CardPlan, GameSeries, make_plan
from foredeck.lab.playtest.playing import play
from foredeck.lab.playtest.variants import Lineup, Variant

CARD_GAMES = 20  # for each deal of a gauge, since they are so much quicker than the others


def key_named(setup: Setup, name: str) -> Key:
    """A metric's name, or one of its figures after a dot: "turns", "seat_wins.p2", "ending.renown"."""
    metric, _, figure = name.partition(".")
    known = metrics_of(setup.rules)
    if metric not in known:
        raise BadSetup(f"{setup.box.name} has no metric {quote(metric)}. {suggest(metric, list(known))}")
    if known[metric].study is Study.CARDS:
        cards = list(names_of(setup).values())
        if not figure:
            raise BadSetup(f'{metric} needs a card after a dot, such as "{metric}.{(cards or ["Ace"])[0]}".')
        if (figure := spelt(figure, cards)) not in cards:
            raise BadSetup(f"{setup.box.name} has no card {quote(figure)} in play. {suggest(figure, cards)}")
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
        if metrics_of(self.setup.rules)[key[0]].study is Study.CARDS:
            cards = Appraisal.of(self.setup, self.totals.cards, among or 1)
            return None if cards is None else cards.figures(key[0]).get(key[1])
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
    cards: CardPlan | None

    @classmethod
    def of(cls, setup: Setup, names: Sequence[str], seed: int, bots: str | None = None) -> "Gauge":
        keys = tuple(key_named(setup, name) for name in names)
        studies = {metrics_of(setup.rules)[metric].study for metric, _ in keys}
        plan = make_plan(Lineup([Variant(setup)]), seed, bots, studies=studies)
        if Study.CARDS in studies and plan.cards is None:
            raise BadSetup(f"Cards are measured only in a game with 2 to {MOST_KINDS} kinds of them.")
        return cls(setup, keys, tuple(series for series in plan.series if series.study in studies), plan.cards)

    def __call__(self, deals: range) -> Measurement:
        setup, found = self.setup, Measurement(self.setup, VariantTotals(), {deal: {} for deal in deals})
        if self.cards and deals:
            games_of_cards = range(CARD_GAMES * deals.start, CARD_GAMES * deals.stop)
            found.totals.add(VariantTotals.of_cards(learnt(setup, self.cards.first_seed), games_of_cards))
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
