"""Which games a playtest plays. A plan and a count of games fix them all, on any machine."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from foredeck.engine import BadSetup, ForedeckError
from foredeck.engine.errors import quote
from foredeck.engine.seeds import checked_seed
from foredeck.engine.standard import STANDARD
from foredeck.games.kit.advisor import Advisor
from foredeck.lab.failures import FailedGame
from foredeck.lab.playtest.cards.roles import roles_of
from foredeck.lab.playtest.metrics import Study, metrics_of
from foredeck.lab.playtest.playing import LOOKS, PLAYOUTS_A_LOOK, QUICK, BotSpec, play
from foredeck.lab.playtest.variants import Lineup, Variant
from foredeck.lab.seating import bot_at, first_seed

LOWEST_RUNG, TOP_RUNG, HIGHEST_RUNG = 16, 64, 2**16
WITHOUT_AN_ADVISOR = 16  # simulations a move
PILOTS = 4  # games, to see how long one is
SIDE_SHARE = Fraction(1, 4)  # of the time of the main games, for each other series
# Rough costs, fitted to the built-in games. A game without search costs 1.
MOVES_SEARCHED_FOR_1 = 350  # simulations a move, times the decisions in a game
PLAYOUTS_FOR_1 = 200
LONG, UNCUT = 100, 8  # the decisions of a long game, and how much dearer its playouts are if no advisor cuts them short
QUICK_GAMES_FOR_1 = 6
CARD_SHARE, STANDARD_CARD_SHARE = Fraction(1, 2), Fraction(1, 5)  # of the time; less for a pack that nobody designed
FEWEST_KINDS, MOST_KINDS = 2, 250  # of card, to be measured
FEWEST_CARD_GAMES, MOST_CARD_GAMES = 1000, 10**7
ENOUGH_CARD_GAMES = 50_000
SECONDS_TO_LEARN, DECISIONS_FOR_1_SECOND = 5, 8  # for one variant: at most, and by the length of a game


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
class CardPlan:
    """The games that measure the cards are counted apart, so that slow bots in the main games do not hold them up."""

    first_seed: int
    share: Fraction
    rate: Fraction  # deals for each main game, in a run of so many games
    seconds: float  # the shortest run in which the bots can learn every variant, and then measure it

    def games(self, main: int | None, seconds: float | None) -> int:
        """The most to play in a run of so many main games, or so long. None at all, if they would be too few."""
        games = MOST_CARD_GAMES if main is None else min(int(main * self.rate), ENOUGH_CARD_GAMES)
        return games if games >= FEWEST_CARD_GAMES and (seconds is None or seconds >= self.seconds) else 0


@dataclass(frozen=True)
class PlaytestPlan:
    lineup: Lineup
    seed: int
    series: list[GameSeries]  # the main one first
    rows: bool = False  # keep a row for each main game
    cards: CardPlan | None = None

    def bots(self, study: Study, variant: Variant, key: str = "") -> str:
        """Who played the games behind a figure. `key` may name a rung."""
        advised = is_advised(variant)
        if study is Study.CARDS:
            return BotSpec(QUICK).described(advised, variant.setup)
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
    named = None if bots is None else BotSpec.named(bots)
    length = _pilot(lineup, seed)
    usual = _usual_bot(lineup, length)
    main = named or usual
    depth = UNCUT if length > LONG and not all(map(_cuts_playouts, lineup.variants)) else 1

    def cost(*players: BotSpec) -> Fraction:
        searched = sum(player.simulations or 0 for player in players) * length * depth
        return 1 + Fraction(searched, len(players) * MOVES_SEARCHED_FOR_1)

    setups, sides = [variant.setup for variant in lineup.variants], []
    if not all(setup.cooperative for setup in setups):
        sides.append(
            (Study.TENSION, main, main, cost(main) + Fraction(depth * LOOKS * PLAYOUTS_A_LOOK, PLAYOUTS_FOR_1))
        )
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
    # A playout is half a game, and as quick as the quick bots.
    quick_games = QUICK_GAMES_FOR_1 + Fraction((main.simulations or 0) * min(length, LONG), 4)
    cards = _card_plan(lineup, seed, length, quick_games) if Study.CARDS in studies else None
    return PlaytestPlan(lineup, seed, series, rows, cards)


def _usual_bot(lineup: Lineup, length: int) -> BotSpec:
    """In a long game of buying cards, a small search plays a game or two a minute, and hardly better than chance."""
    if all(map(is_advised, lineup.variants)):
        return BotSpec.searching(0)
    if length > LONG and _is_built_from_a_market(lineup.variants[0]):
        return BotSpec(QUICK)
    return BotSpec.searching(WITHOUT_AN_ADVISOR)


def _is_built_from_a_market(variant: Variant) -> bool:
    return any(card.pack is not STANDARD for card in variant.setup.cards) and bool(roles_of(variant.setup).taking)


def _cuts_playouts(variant: Variant) -> bool:
    return (variant.entry.part("advisor") or Advisor).far_enough is not Advisor.far_enough


def _card_plan(lineup: Lineup, seed: int, length: int, quick_games: Fraction) -> CardPlan | None:
    kinds = [set(variant.setup.cards) for variant in lineup.variants]
    if not all(FEWEST_KINDS <= len(cards) <= MOST_KINDS for cards in kinds):
        return None
    share = STANDARD_CARD_SHARE if all(card.pack is STANDARD for cards in kinds for card in cards) else CARD_SHARE
    seconds = len(kinds) * min(SECONDS_TO_LEARN, length / DECISIONS_FOR_1_SECOND) / share
    return CardPlan(first_seed(seed) + (1 << 39), share, quick_games * share / (1 - share), seconds)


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
