"""Games in which one model plays every seat, and what each of its decisions turned out to be worth."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

import numpy as np

from foredeck.adapters.encoding import encoding_of, next_seed
from foredeck.adapters.lanes import Lane
from foredeck.bots.trained.features import Features
from foredeck.engine import BadSetup, Game, Setup
from foredeck.engine.errors import LONGEST_TURN
from foredeck.lab.training.choices import Array, Choices, Reader
from foredeck.lab.training.model import Model

GAMES: Final = 32  # at once
TRACE: Final = 0.9  # how much a decision is judged by what followed, and how little by the next outlook
STALL: Final = 0.5  # how much worse than the worst ending it is to have none, in spreads of the payoff
MOST_FORCED: Final = 50_000  # moves in a row
NONE: Final = -1


def win_bonus(setup: Setup) -> float:
    """What a win is worth beyond its payoff. As in a search, no score makes up for a cooperative game's loss."""
    lowest, highest = setup.blank().payoff_range()
    return highest - lowest if setup.cooperative else 0


def outcome(game: Game) -> list[list[float]]:
    """For each seat of a game that has stopped, what its outlook should have been.

    A game with no end has NaN for its payoffs. As a draw, it would teach whoever is behind to stall.
    """
    winners, seats = game.winners or (), game.players
    share = 1.0 if game.setup.cooperative else 1 / max(1, len(winners))
    payoffs = game.payoffs if game.payoffs is not None and not game.stalled else [np.nan] * seats
    return [
        [payoffs[seat], *[share * ((seat + after) % seats in winners) for after in range(seats)]] for seat in game.seats
    ]


class Tables:
    """Games that go on from one choice to the next. `ended` hears of each that ends, before it is dealt again."""

    def __init__(self, features: Features, generator: np.random.Generator) -> None:
        self.features, self.reader = features, Reader(features)
        self.lanes = [Lane(encoding_of(features.setup)) for _ in range(GAMES)]
        for lane in self.lanes:
            lane.reset(int(generator.integers(2**53)))
        self.turns = [(0, 0)] * GAMES  # each game's turn, and its actions before that began

    def choices(self, ended: Callable[[int, Game], None]) -> Choices:
        legal = [self._next_choice(index, ended) for index in range(GAMES)]
        return self.reader.read([self.features.recoded(lane.observation()) for lane in self.lanes], legal)

    def _next_choice(self, index: int, ended: Callable[[int, Game], None]) -> list[int]:
        lane = self.lanes[index]
        game = lane.game
        for _ in range(MOST_FORCED):
            if self.turns[index][0] != game.turn:
                self.turns[index] = game.turn, len(lane.taken)
            if game.over or len(lane.taken) - self.turns[index][1] > LONGEST_TURN // 10:
                ended(index, game)
                lane.deal(next_seed(lane.seeds))
                self.turns[index] = 0, 0
            if len(legal := lane.decision.legal()) > 1:
                return legal
            lane.act(legal[0])
        raise BadSetup(f"There is nothing to learn: nobody had a choice in {MOST_FORCED:,} moves.")

    def act(self, actions: Array) -> None:
        for lane, action in zip(self.lanes, actions.tolist(), strict=True):
            lane.act(action)


@dataclass(frozen=True)
class Lesson:
    """Decisions, with a row of each array for each."""

    choices: Choices
    picked: Array  # which of its legal actions, from 0
    log_odds: Array  # of that, at the time
    outlook: Array  # at the time

    def some(self, rows: Array) -> "Lesson":
        return Lesson(self.choices.some(rows), self.picked[rows], self.log_odds[rows], self.outlook[rows])

    @staticmethod
    def joined(parts: list["Lesson"]) -> "Lesson":
        arrays = [np.concatenate([getattr(part, name) for part in parts]) for name in ("picked", "log_odds", "outlook")]
        return Lesson(Choices.joined([part.choices for part in parts]), *arrays)


def picks(choices: Choices, log_odds: Array, generator: np.random.Generator) -> Array:
    """For each decision, the row of one of its actions, each as likely as its odds."""
    noisy = log_odds + generator.gumbel(size=len(log_odds))
    best = np.flatnonzero(noisy == choices.spread(np.maximum.reduceat(noisy, choices.starts)))
    return best[best.searchsorted(choices.starts)]


class SelfPlay:
    def __init__(self, model: Model, generator: np.random.Generator) -> None:
        self.model, self.generator = model, generator
        self.tables = Tables(model.features, generator)
        self.latest = np.full((GAMES, model.features.setup.players), NONE)  # each seat's last decision
        self.waiting: list[Lesson] = []  # those decisions, which cannot be judged yet
        self.results: dict[int, list[float]] = {}  # of the decisions that were a seat's last
        self.worst = -1.0  # of the payoffs so far, as scaled
        self.games = self.decisions = 0

    @property
    def length(self) -> float:
        """A seat's decisions in a game, on average."""
        return self.decisions / max(1, self.games) / self.model.features.setup.players

    def play(self, decisions: int) -> tuple[Lesson, Array]:
        """About so many decisions, and what the outlook should have been at each."""
        parts, count = self.waiting, sum(len(part.picked) for part in self.waiting)
        follows = np.full(count + decisions + GAMES, NONE)  # each decision's next by the same seat
        games = np.arange(GAMES)
        for _ in range(-(-decisions // GAMES)):
            choices = self.tables.choices(self._ended)
            done = self.model.forward(choices)
            picked = picks(choices, done.log_odds, self.generator)
            parts.append(Lesson(choices, picked - choices.starts, done.log_odds[picked], done.outlook))
            seats = [lane.decision.seat for lane in self.tables.lanes]
            before = self.latest[games, seats]
            follows[before[before != NONE]] = count + games[before != NONE]
            self.latest[games, seats] = count + games
            count += GAMES
            self.decisions += GAMES
            self.tables.act(choices.actions[picked])
        lesson, unjudged = Lesson.joined(parts), self.latest[self.latest != NONE]
        targets = self._targets(lesson.outlook, follows[:count])
        self.waiting, self.results = [lesson.some(unjudged)], {}
        self.latest[self.latest != NONE] = np.arange(len(unjudged))
        judged = np.setdiff1d(np.arange(count), unjudged)
        return lesson.some(judged), targets[judged]

    def _ended(self, index: int, game: Game) -> None:
        self.games += 1
        for last, result in zip(self.latest[index].tolist(), outcome(game), strict=True):
            if last != NONE:
                self.results[last] = result
        self.latest[index] = NONE

    def _targets(self, outlook: Array, follows: Array) -> Array:
        """TD(lambda), along each seat's own decisions."""
        targets = outlook.copy()
        if self.results:
            results = self.model.scales.outlook.applied(np.array(list(self.results.values())))
            self.worst = float(np.nanmin([self.worst, *results[:, 0]]))
            targets[list(self.results)] = np.nan_to_num(results, nan=self.worst - STALL)
        rows = np.flatnonzero(follows != NONE)
        settled = follows == NONE
        while rows.size:
            ready = settled[follows[rows]]
            now, rows = rows[ready], rows[~ready]
            targets[now] = TRACE * targets[follows[now]] + (1 - TRACE) * outlook[follows[now]]
            settled[now] = True
        return targets
