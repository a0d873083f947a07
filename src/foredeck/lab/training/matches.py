"""Two bots against each other, as they play at a table, for so much CPU time.

Each takes half the seats, or a side, and then they change places on the same deal. In a cooperative game, each plays
the deal alone.
"""

import time
from collections import Counter
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Final, NamedTuple

from foredeck.bots.levels import SECONDS, SIMULATIONS, Bot, RandomBot, SearchBot, dice_for, trained_move
from foredeck.bots.search.ismcts import Budget
from foredeck.bots.trained.features import features_of
from foredeck.bots.trained.files import Trained
from foredeck.engine import Game, Move, Seat, Setup, View
from foredeck.engine.chance import Chance
from foredeck.formats.trained_bots import TrainedBot
from foredeck.lab.seating import bot_seed
from foredeck.lab.training.self_play import win_bonus

Z: Final = 1.96
OVERTIME: Final = 3.0  # times its allowance, after which a match abandons the deal in hand
LEAST_SECONDS: Final = 2.0  # before it does so
FEWEST_DEALS: Final = 2
PATIENCE: Final = 3.0  # times as long by the clock, on a busy machine
LONGEST_TURN: Final = 2000  # moves, after which a game counts as stalled


class Contender(NamedTuple):
    """`level` is "random", "advisor", "medium" or "hard". A trained bot searches only as `hard`."""

    level: str
    trained: TrainedBot | None = None
    seconds: float | None = None  # a move


@dataclass
class TrainedPlayer:
    trained: Trained
    chance: Chance
    contender: Contender

    def choose(self, view: View) -> Move:
        budget = Budget(SIMULATIONS["hard"], self.contender.seconds) if self.contender.level == "hard" else None
        return trained_move(self.trained, view, dice_for(view, self.chance), budget)


class Figure(NamedTuple):
    """A mean, and its 95% interval."""

    value: float
    low: float
    high: float

    @staticmethod
    def of(values: list[float], least: float, most: float) -> "Figure":
        """A few deals that agree prove little, so the interval counts one more at each extreme."""
        mean, padded = fmean(values), [*values, least, most]
        middle, reach = fmean(padded), Z * stdev(padded) / sqrt(len(padded))
        return Figure(mean, max(least, min(mean, middle - reach)), min(most, max(mean, middle + reach)))


@dataclass
class Score:
    ours: list[float] = field(default_factory=list)  # by deal: the mean payoff of the first bot's seats together
    theirs: list[float] = field(default_factory=list)
    leads: list[float] = field(default_factory=list)  # of the first bot, with the bonus for a cooperative win
    wins: Counter[bool] = field(default_factory=Counter)  # of a cooperative game, by whether they were the first bot's
    winners: Counter[tuple[Seat, ...]] = field(default_factory=Counter)
    stalled: int = 0
    choices: int = 0  # that the second bot made
    hurried: int = 0  # those of them that its time cut short

    def add(self, other: "Score") -> None:
        self.ours += other.ours
        self.theirs += other.theirs
        self.leads += other.leads
        self.wins += other.wins
        self.winners += other.winners
        self.stalled += other.stalled
        self.choices += other.choices
        self.hurried += other.hurried

    @property
    def deals(self) -> int:
        return len(self.ours)

    @property
    def lead(self) -> Figure:
        """Of the first bot. With no deals, nothing is known."""
        widest = max(map(abs, self.leads), default=0) or 1
        return Figure.of(self.leads, -widest, widest) if self.deals else Figure(0, -1, 1)

    @property
    def won(self) -> bool:
        return self.lead.low > 0

    @property
    def lost(self) -> bool:
        return self.lead.high < 0

    def side(self, players: int) -> tuple[Seat, ...]:
        """Seats that have won together every time, or lost together. A game need not declare its teams."""
        sides = [set(winners) for winners in self.winners if 0 < len(winners) < players]
        if not sides or len(sides[0]) < 2:
            return ()
        both = (sides[0], set(range(players)) - sides[0])
        return tuple(sides[0]) if all(side in both for side in sides) else ()


class Clock:
    """CPU time, so that a busy machine measures as well as an idle one, up to a point."""

    def __init__(self) -> None:
        self.cpu, self.wall = time.process_time(), time.monotonic()

    def spent(self) -> float:
        return max(time.process_time() - self.cpu, (time.monotonic() - self.wall) / PATIENCE)


@dataclass(frozen=True)
class Match:
    setup: Setup
    ours: Contender
    theirs: Contender
    seconds: float  # of CPU time, for each process
    side: tuple[Seat, ...] = ()  # partners, if the game has two fixed sides

    def play(self, seeds: range) -> Score:
        features = features_of(self.setup)
        trained = [
            None if each.trained is None else Trained.of(each.trained, features) for each in (self.ours, self.theirs)
        ]
        clock, score, bonus = Clock(), Score(), win_bonus(self.setup)
        for seed in seeds:
            if clock.spent() > self.seconds and score.deals >= FEWEST_DEALS:
                break
            if (deal := self._deal(seed, trained, clock, bonus)) is None:
                break
            score.add(deal)
        return score

    def _deal(self, seed: int, trained: list[Trained | None], clock: Clock, bonus: float) -> Score | None:
        score, seats = Score([0.0], [0.0]), list(range(self.setup.players))
        Chance(seed).shuffle(seats)
        half = seats if self.setup.cooperative else list(self.side or seats[: len(seats) // 2])
        for ours in (half, [seat for seat in seats if seat not in half]):
            game = self.setup.blank()
            game.start(seed)
            places = [int(seat not in ours) for seat in game.seats]
            bots = [
                _bot((self.ours, self.theirs)[place], trained[place], bot_seed(seed, seat))
                for seat, place in enumerate(places)
            ]
            if not self._play_out(game, bots, ours, score, clock):
                return None
            score.winners[game.winners or ()] += 1
            score.wins[bool(ours)] += bool(game.winners and self.setup.cooperative)
            score.stalled += game.stalled or not game.over
            for place, payoff in zip(
                places, game.payoffs or [game.payoff(seat, ()) for seat in game.seats], strict=True
            ):
                (score.ours, score.theirs)[place][0] += payoff / (game.players if self.setup.cooperative else 2)
        score.leads.append(score.ours[0] - score.theirs[0] + bonus * (score.wins[True] - score.wins[False]))
        return score

    def _play_out(self, game: Game, bots: list[Bot], ours: list[Seat], score: Score, clock: Clock) -> bool:
        turn, moves = game.turn, 0
        while not game.over and moves < LONGEST_TURN:
            turn, moves = game.turn, moves + 1 if game.turn == turn else 0
            seat = game.mover
            legal = game.legal_moves(seat)
            if len(legal) == 1:
                game.play(seat, legal[0])
                continue
            if clock.spent() > max(self.seconds * OVERTIME, LEAST_SECONDS):
                return False
            before = time.process_time()
            game.play(seat, bots[seat].choose(game.view(seat)))
            if seat not in ours:
                score.choices += 1
                score.hurried += time.process_time() - before >= (self.theirs.seconds or inf)
        return True


def mediums_pace(setup: Setup, seeds: range) -> float:
    """The seconds that the untrained `medium` takes for a choice, at some moments of a random game."""
    game, chance, views = setup.blank(), Chance(seeds.start), []
    game.start(seeds.start)
    for _ in range(60):
        if game.over:
            break
        if len(moves := game.legal_moves(game.mover)) > 1:
            views.append(game.view(game.mover))
        game.play(game.mover, chance.pick(moves))
    bot, tried, started = _bot(Contender("medium", None, SECONDS), None, 0), views[::12], time.process_time()
    for view in tried:
        bot.choose(view)
    return (time.process_time() - started) / max(1, len(tried))


def _bot(contender: Contender, trained: Trained | None, seed: int) -> Bot:
    if trained is not None:
        return TrainedPlayer(trained, Chance(seed), contender)
    if contender.level == "random":
        return RandomBot(Chance(seed))
    return SearchBot(Chance(seed), SIMULATIONS.get(contender.level), contender.seconds)
