"""The network as it learns, in NumPy, with its gradients. bots/trained/network.py is the same network as it plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_array

from foredeck.bots.trained.features import Features
from foredeck.bots.trained.network import SCORER, shapes
from foredeck.lab.training.choices import Array, Choices, descriptions


class Scale(NamedTuple):
    """Learning is quick only on numbers that are near 0, and vary by about 1."""

    mean: Array
    spread: Array

    @staticmethod
    def of(rows: Array, least: Array | float) -> "Scale":
        return Scale(rows.mean(axis=0).astype(np.float32), np.maximum(rows.std(axis=0), least).astype(np.float32))

    def applied(self, rows: Array) -> Array:
        scaled = rows.astype(np.float32)
        scaled -= self.mean
        scaled /= self.spread
        return scaled


class Scales(NamedTuple):
    inputs: Scale
    cards: Scale
    outlook: Scale


@dataclass
class Pass:
    """What the network made of some choices, layer by layer."""

    choices: Choices
    inputs: Array
    cards: Array
    trunk: Array
    judge: Array
    scorer: Array
    weighing: Array  # of the scorer's units, for each legal action
    log_odds: Array
    outlook: Array


class Model:
    """All its weights are views of one array, so that a step of learning is a few operations."""

    def __init__(self, features: Features, scales: Scales) -> None:
        self.features, self.scales = features, scales
        self.described = descriptions(features)
        # Actions that are alike learn together. A file holds the sum of their shared and their own weights.
        self.shapes = shapes(features) | {"shared": (self.described.shape[1], 2 * SCORER + 1)}
        self.weights = np.zeros(sum(map(prod, self.shapes.values())), np.float32)
        self.layers = self._views(self.weights)
        self.gradient = np.zeros_like(self.weights)
        self.slopes = self._views(self.gradient)

    def _views(self, numbers: Array) -> dict[str, Array]:
        parts = np.split(numbers, np.cumsum([prod(shape) for shape in self.shapes.values()])[:-1])
        return {name: part.reshape(shape) for (name, shape), part in zip(self.shapes.items(), parts, strict=True)}

    def randomise(self, generator: np.random.Generator) -> None:
        """It starts by playing at random, and expecting the mean."""
        for layer in self.layers.values():
            layer[:] = generator.normal(size=layer.shape) / np.sqrt(len(layer))
        self.layers["actions"][:] = 0
        self.layers["shared"][:, :SCORER] = generator.normal(size=(self.described.shape[1], SCORER)) * 0.2
        self.layers["shared"][:, SCORER:] *= 0.01
        self.layers["scores"][:] = 0
        self.layers["outlook"] *= 0.1

    def forward(self, choices: Choices) -> Pass:
        layers = self.layers
        inputs, cards = self.scales.inputs.applied(choices.inputs), self.scales.cards.applied(choices.cards)
        trunk = np.maximum(_through(layers["trunk"], inputs), 0)
        context = _through(layers["context"], trunk)
        judge = np.maximum(context[:, SCORER:], 0)
        used, places = np.unique(choices.actions, return_inverse=True)
        shared = self.described[used] @ layers["shared"]
        scorer = cards @ layers["cards"]
        scorer += choices.spread(context[:, :SCORER])
        scorer += (layers["actions"][used] + shared[:, :SCORER])[places]
        np.maximum(scorer, 0, out=scorer)
        weighing = (layers["scores"][used] + shared[:, SCORER:])[places]
        scores = np.einsum("ij,ij->i", scorer, weighing[:, :-1]) + weighing[:, -1]
        scores -= choices.spread(np.maximum.reduceat(scores, choices.starts))
        scores -= choices.spread(np.log(choices.summed(np.exp(scores))))
        return Pass(choices, inputs, cards, trunk, judge, scorer, weighing, scores, _through(layers["outlook"], judge))

    def backward(self, done: Pass, by_score: Array, by_outlook: Array) -> None:
        """Fill `gradient`, given the slopes of the loss by each action's score and by the outlook."""
        layers, slopes, choices = self.layers, self.slopes, done.choices
        by_action = np.empty((len(by_score), 2 * SCORER + 1), np.float32)
        by_scorer = done.weighing[:, :-1] * by_score[:, None] * (done.scorer > 0)
        by_action[:, :SCORER], by_action[:, -1] = by_scorer, by_score
        np.multiply(done.scorer, by_score[:, None], out=by_action[:, SCORER:-1])
        totals = _sums(by_action, choices.actions, len(self.described))
        slopes["actions"][:], slopes["scores"][:] = totals[:, :SCORER], totals[:, SCORER:]
        slopes["shared"][:] = self.described.T @ totals
        slopes["cards"][:] = done.cards.T @ by_scorer
        _slopes(slopes["outlook"], done.judge, by_outlook)
        by_judge = (by_outlook @ layers["outlook"][:-1].T) * (done.judge > 0)
        by_context = np.hstack([_sums(by_scorer, choices.spread(np.arange(len(choices))), len(choices)), by_judge])
        _slopes(slopes["context"], done.trunk, by_context)
        _slopes(slopes["trunk"], done.inputs, (by_context @ layers["context"][:-1].T) * (done.trunk > 0))

    def exported(self) -> dict[str, Array]:
        """The layers of a network that needs no scales and no descriptions."""
        layers = {name: layer.astype(float) for name, layer in self.layers.items()}
        inputs, cards, outlook = self.scales
        shared = self.described @ layers.pop("shared")
        layers["trunk"][:-1] /= inputs.spread[:, None]
        layers["trunk"][-1] -= inputs.mean @ layers["trunk"][:-1]
        layers["cards"] /= cards.spread[:, None]
        layers["actions"] += shared[:, :SCORER] - cards.mean @ layers["cards"]
        layers["scores"] += shared[:, SCORER:]
        layers["outlook"] *= outlook.spread
        layers["outlook"][-1] += outlook.mean
        return layers

    def take_up(self, exported: Mapping[str, Sequence[float]]) -> None:
        """The reverse of `exported`."""
        layers, (inputs, cards, outlook) = self.layers, self.scales
        layers["shared"][:] = 0
        for name, numbers in exported.items():
            layers[name][:] = np.reshape(numbers, self.shapes[name])
        layers["trunk"][-1] += inputs.mean @ layers["trunk"][:-1]
        layers["trunk"][:-1] *= inputs.spread[:, None]
        layers["actions"] += cards.mean @ layers["cards"]
        layers["cards"] *= cards.spread[:, None]
        layers["outlook"][-1] -= outlook.mean
        layers["outlook"] /= outlook.spread


def _through(layer: Array, rows: Array) -> Array:
    result: Array = rows @ layer[:-1]
    result += layer[-1]
    return result


def _slopes(slopes: Array, rows: Array, by_result: Array) -> None:
    np.matmul(rows.T, by_result, out=slopes[:-1])
    slopes[-1] = by_result.sum(axis=0)


def _sums(rows: Array, groups: Array, count: int) -> Array:
    """The sum of each group's rows. NumPy's own ways are many times slower."""
    members = csc_array((np.ones(len(rows), np.float32), groups, np.arange(len(rows) + 1)), (count, len(rows)))
    sums: Array = members @ rows
    return sums
