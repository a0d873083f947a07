"""Which games a playtest plays. A plan and a count of games fix them all, on any machine."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from foredeck.engine import BadSetup, ForedeckError
from foredeck.engine.errors import quote
from foredeck.engine.seeds import checked_seed
from foredeck.lab.failures import FailedGame
from foredeck.lab.playtest.metrics import Study, metrics_of
from foredeck.lab.playtest.playing import LOOKS, PLAYOUTS_A_LOOK, BotSpec, play
from foredeck.lab.playtest.variants import Lineup, Variant
from foredeck.lab.seating import bot_at, first_seed

LOWEST_RUNG, TOP_RUNG, HIGHEST_RUNG = 16, 64, 2**16
WITHOUT_AN_ADVISOR = 16  # simulations a move
PILOTS = 4  # games, to see how long one is
SIDE_SHARE = Fraction(1, 4)  # of the time of the main games, for each other series
# Rough costs, fitted to the built-in games. A game without search costs 1.
MOVES_SEARCHED_FOR_1 = 350  # simulations a move, times the decisions in a game
PLAYOUTS_FOR_1 = 200


@dataclass(frozen=True)
class GameSeries:
    """Numbered deals in which one bot moves round the table, and the rest are alike."""

    study: Study
    one: BotSpec
    rest: BotSpec
    first_seed: int
    rate: Fraction  # how many deals are played for each of the main games

    def deals(self, main: int) -> range:
        """Its deals that go with the main game of this number: the rate, rounded so that it adds up."""
        some, every = self.rate.as_integer_ratio()
        return range(*((2 * end * some + every) // (2 * every) for end in (main, main + 1)))

    def seatings(self, deal: int, seats: int, cooperative: bool = False) -> list[list[BotSpec]]:
        """The games of a deal. The ladder's has one with the odd bot in each seat, so that the luck of it cancels."""
        if cooperative:
            return [[self.rest] * seats]
        shifts = range(seats) if self.study is Study.LADDER else [deal]
        return [[self.rest if bot_at(seat, shift, seats) else self.one for seat in range(seats)] for shift in shifts]


@dataclass(frozen=True)
class PlaytestPlan:
    lineup: Lineup
    seed: int
    series: list[GameSeries]  # the main one first
    rows: bool = False  # keep a row for each main game

    def bots(self, study: Study, variant: Variant, key: str = "") -> str:
        """Who played the games behind a figure. `key` may name a rung."""
        advised = is_advised(variant)
        fitting = [series for series in self.series if series.study is study]
        if study is Study.LADDER:
            budgets = key or ", ".join(str(series.one.simulations) for series in fitting)
            return f"bots that search {budgets} simulations a move, against bots with half as many"
        if study is Study.RANDOM and variant.setup.cooperative:
            return fitting[0].rest.described(advised, variant.setup)
        bots = fitting[0].one.described(advised, variant.setup)
        return f"{bots}, against random bots" if study is Study.RANDOM else bots


def is_advised(variant: Variant) -> bool:
    return BotSpec.searching(0).is_trained(variant.setup) or variant.entry.part("advisor") is not None


def make_plan(
    lineup: Lineup,
    seed: int | None = None,
    bots: str | None = None,
    ladder: int = TOP_RUNG,
    rows: bool = False,
    studies: Collection[Study] = tuple(Study),
) -> PlaytestPlan:
    """`ladder` is the budget of the highest rung. The dearer a series is, the fewer of its games are played."""
    if ladder != 0 and not LOWEST_RUNG <= ladder <= HIGHEST_RUNG:
        raise BadSetup(f"--ladder is 0, for none, or from {LOWEST_RUNG} to {HIGHEST_RUNG:,}, not {quote(ladder)}.")
    seed = checked_seed(seed, bits=32)
    for variant in lineup.variants:
        metrics_of(variant.setup.rules)  # to refuse a bad one before any game
    usual = BotSpec.searching(0 if all(map(is_advised, lineup.variants)) else WITHOUT_AN_ADVISOR)
    main = usual if bots is None else BotSpec.named(bots)
    length = _pilot(lineup, seed)

    def cost(*players: BotSpec) -> Fraction:
        searched = sum(player.simulations or 0 for player in players) * length
        return 1 + Fraction(searched, len(players) * MOVES_SEARCHED_FOR_1)

    setups, sides = [variant.setup for variant in lineup.variants], []
    if not all(setup.cooperative for setup in setups):
        sides.append((Study.TENSION, main, main, cost(main) + Fraction(LOOKS * PLAYOUTS_A_LOOK, PLAYOUTS_FOR_1)))
    if all(setup.players > 1 or setup.cooperative for setup in setups):
        sides.append((Study.RANDOM, usual, BotSpec("random"), cost(usual)))
    if all(setup.players > 1 and not setup.cooperative for setup in setups):
        for doublings in range((ladder // LOWEST_RUNG).bit_length()):
            one, rest = BotSpec.searching(LOWEST_RUNG << doublings), BotSpec.searching(LOWEST_RUNG << doublings >> 1)
            sides.append((Study.LADDER, one, rest, cost(one, rest)))
    series = [GameSeries(Study.PLAY, main, main, first_seed(seed), Fraction(1))]
    for place, (study, one, rest, dearness) in enumerate(sides, 1):
        if study in studies:
            # Each has deals of its own, so that the rungs may be pooled.
            rate = min(Fraction(1), SIDE_SHARE * cost(main) / dearness)
            if study is Study.LADDER:
                rate /= Fraction(sum(variant.setup.players for variant in lineup.variants), len(lineup.variants))
            series.append(GameSeries(study, one, rest, first_seed(seed) + (place << 40), rate))
    return PlaytestPlan(lineup, seed, series, rows)


def _pilot(lineup: Lineup, seed: int) -> int:
    """The decisions in a playout from the start, roughly. Counted and not timed, so that a run can be repeated."""
    variants = lineup.variants
    lengths = []
    for number in range(PILOTS):
        setup = variants[number * len(variants) // PILOTS].setup
        played = play(setup, first_seed(seed) + number, [BotSpec.searching(0)] * setup.players)
        if isinstance(played, FailedGame) and played.endless:
            raise ForedeckError(played.report(setup))
        lengths.append(len(played.moves.history))
    return sum(lengths) // len(lengths)
