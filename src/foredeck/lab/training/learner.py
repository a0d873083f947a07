"""Proximal policy optimisation, on one core."""

from typing import Final

import numpy as np

from foredeck.bots.trained.features import Features
from foredeck.engine import Game
from foredeck.lab.training.choices import Array, Choices
from foredeck.lab.training.model import Model, Scale, Scales
from foredeck.lab.training.self_play import Lesson, SelfPlay, Tables, outcome, picks, win_bonus

EPOCHS: Final = 2
MINIBATCH: Final = 256
CLIP: Final = 0.2
# These three are given at the start and at the end.
RATE: Final = (2e-3, 1e-4)
ENTROPY: Final = (0.03, 0.02)
CURIOSITY: Final = (0.02, 0.0)  # a pull toward even odds. Unlike entropy's, it revives a move that was given up early
MIXING: Final = 0.15  # the least weight of entropy, over all of a seat's decisions in a game against others
OUTLOOK: Final = 0.5  # the weight of the expected payoff in the loss
SHARES: Final = 0.25  # and of the chances of winning, as a share of that
SURVEY: Final = 100  # choices in each game
LEAST_SPREAD: Final = 0.5  # or an input that is rare in random play would be magnified
RECENCY: Final = 5
EPSILON: Final = 1e-4


def survey(features: Features, generator: np.random.Generator, steps: int = SURVEY) -> Scales:
    """How the numbers vary in random play."""
    tables, seen = Tables(features, generator), []
    payoffs: list[float] = []

    def ended(_: int, game: Game) -> None:
        payoffs.extend(row[0] for row in outcome(game) if not np.isnan(row[0]))

    for _ in range(steps):
        seen.append(choices := tables.choices(ended))
        tables.act(choices.actions[picks(choices, np.zeros(len(choices.actions)), generator)])
    every, game = Choices.joined(seen), tables.lanes[0].game
    highs = np.array(features.observations.layout.highs)
    lowest, highest = game.payoff_range()
    if len(set(payoffs)) < 2:
        payoffs = [lowest, highest] if game.setup.cooperative else [-0.5, 0.5]
    spread = max(np.std(payoffs), (highest - lowest) / 8 if game.setup.cooperative else 0)
    outlook = Scale(
        np.array([np.mean(payoffs), *[1 / game.players] * game.players], np.float32),
        np.array([spread, *[0.5] * game.players], np.float32),
    )
    least = np.where(highs > 200, 32, LEAST_SPREAD)  # such a counter may climb far past where the survey left it
    return Scales(Scale.of(every.inputs, least), Scale.of(every.cards, LEAST_SPREAD), outlook)


class Learner:
    def __init__(self, model: Model, generator: np.random.Generator, number: int = 0) -> None:
        self.model, self.generator, self.number = model, generator, number
        self.self_play = SelfPlay(model, generator)
        self.adam = Adam(model.weights, model.gradient)
        self.outlook_weights = (
            np.array([1, *[SHARES / model.features.setup.players] * model.features.setup.players], np.float32) * OUTLOOK
        )
        spreads = model.scales.outlook.spread
        self.aims = np.array([1, win_bonus(model.features.setup) * spreads[1] / spreads[0]], np.float32)

    def improve(self, decisions: int, progress: float) -> None:
        """Play so many decisions, and learn from them. As `progress` goes from 0 to 1, it settles down."""
        lesson, targets = self.self_play.play(decisions)
        if not len(targets):
            return
        gains = (targets - lesson.outlook)[:, :2] @ self.aims
        gains = (gains - gains.mean()) / (gains.std() + 1e-3)
        rate, entropy, curiosity = (first + (last - first) * progress for first, last in (RATE, ENTROPY, CURIOSITY))
        if not self.model.features.setup.cooperative:  # a short game, such as poker, needs more or it never settles
            entropy = max(entropy, MIXING / self.self_play.length)
        for _ in range(EPOCHS):
            for rows in np.array_split(self.generator.permutation(len(gains)), max(1, round(len(gains) / MINIBATCH))):
                self._descend(lesson.some(rows), gains[rows], targets[rows], entropy, curiosity)
                self.adam.step(rate)

    def _descend(self, lesson: Lesson, gains: Array, targets: Array, entropy: float, curiosity: float) -> None:
        choices = lesson.choices
        done, picked = self.model.forward(choices), choices.starts + lesson.picked
        odds = np.exp(done.log_odds)
        ratio = np.exp(done.log_odds[picked] - lesson.log_odds)
        pull = np.where(np.sign(gains) * (ratio - 1) > CLIP, 0, gains * ratio)
        by_score = odds * choices.spread(pull)
        by_score[picked] -= pull
        by_score += entropy * odds * (done.log_odds - choices.spread(choices.summed(odds * done.log_odds)))
        by_score += curiosity * (odds - choices.spread(1 / choices.counts))
        self.model.backward(done, by_score / len(gains), (done.outlook - targets) * self.outlook_weights / len(gains))


class Average:
    """Of the weights, mostly in the run's last third. Self-play circles round an equilibrium, and this lies near it."""

    def __init__(self, model: Model) -> None:
        self.model, self.decisions = Model(model.features, model.scales), 0

    def add(self, weights: Array, decisions: int) -> None:
        self.decisions += decisions
        self.model.weights += (weights - self.model.weights) * (1 - (1 - decisions / self.decisions) ** RECENCY)


class Adam:
    def __init__(self, weights: Array, gradient: Array) -> None:
        self.weights, self.gradient, self.steps = weights, gradient, 0
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, rate: float) -> None:
        self.steps += 1
        gradient = self.gradient
        gradient += 1e-12  # or the means of unused weights would fade to denormal numbers, which are very slow
        self.mean *= 0.9
        self.mean += gradient
        gradient *= gradient
        self.square *= 0.995
        self.square += gradient
        size = np.sqrt(self.square, out=gradient)
        size += EPSILON
        np.divide(self.mean, size, out=size)
        size *= rate * 0.1 / (1 - 0.9**self.steps) * ((1 - 0.995**self.steps) / 0.005) ** 0.5
        self.weights -= size
