"""A trained network, run in whole numbers. lab/training/model.py is the same network as it learns.

A row of weights is packed into one long integer, 64 bits to each, so that Python adds or scales a whole row in one
operation. That is some twenty times as fast as lists of floats, and gives the same result on every machine.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from operator import mul
from typing import Final

from foredeck.bots.trained.features import ABSENT, Features

ONE: Final = 1 << 20
TRUNK: Final = 128  # units that read the inputs
SCORER: Final = 64  # units that read the trunk and one action
JUDGE: Final = 32  # units that read the trunk, for the outlook


def shapes(features: Features) -> dict[str, tuple[int, int]]:
    """The rows and columns of each layer. Where there is one row or column too many, the last is the bias."""
    actions = len(features.actions)
    return {
        "trunk": (features.inputs + 1, TRUNK),
        "context": (TRUNK + 1, SCORER + JUDGE),
        "cards": (features.width, SCORER),
        "actions": (actions, SCORER),
        "scores": (actions, SCORER + 1),
        "outlook": (JUDGE + 1, 1 + features.setup.players),
    }


class Packing:
    """Rows of one width."""

    def __init__(self, width: int) -> None:
        self.layout: Final = struct.Struct(f"<{width}q")
        self.signs: Final = int.from_bytes(self.layout.pack(*[-(2**63)] * width), "little")
        self.all_bits: Final = (1 << 64 * width) - 1

    def packed(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self.layout.pack(*row), "little") ^ self.signs) - self.signs

    def unpacked(self, row: int) -> tuple[int, ...]:
        return self.layout.unpack(
            ((row + self.signs & self.all_bits) ^ self.signs).to_bytes(self.layout.size, "little")
        )

    def rectified(self, row: int) -> list[int]:
        return [number if number > 0 else 0 for number in self.unpacked(row)]


def _product(numbers: Sequence[int], rows: Iterable[int]) -> int:
    total: int = sum(map(mul, filter(None, numbers), compress(rows, numbers)))
    return total


class Network:
    def __init__(self, features: Features, layers: Mapping[str, Sequence[float]]) -> None:
        self.features: Final = features
        rows = {}
        for name, (_, width) in shapes(features).items():
            numbers = [round(weight * ONE) for weight in layers[name]]
            rows[name] = [numbers[start : start + width] for start in range(0, len(numbers), width)]
        self._trunk_units, self._scorer_units, self._judge_units = Packing(TRUNK), Packing(SCORER), Packing(JUDGE)
        self._trunk = [self._trunk_units.packed(row) for row in rows["trunk"]]
        self._context = [self._scorer_units.packed(row[:SCORER]) for row in rows["context"]]
        self._judge = [self._judge_units.packed(row[SCORER:]) for row in rows["context"]]
        self._cards = [self._scorer_units.packed(row) for row in rows["cards"]]
        self._actions = [self._scorer_units.packed(row) * ONE for row in rows["actions"]]
        self._scores = rows["scores"]
        self._outlook = list(zip(*rows["outlook"], strict=True))

    def _trunk_of(self, inputs: bytearray) -> list[int]:
        return [*self._trunk_units.rectified(_product(inputs, self._trunk) + self._trunk[-1]), ONE]

    def scores(self, inputs: bytearray, actions: Sequence[int]) -> list[float]:
        """The logarithm of each action's odds."""
        context, cards = _product(self._trunk_of(inputs), self._context), CardRows(self.features, inputs, self._cards)
        scores = []
        for action in actions:
            units = self._scorer_units.rectified(context + self._actions[action] + cards.of_action(action))
            scores.append(sum(map(mul, [*units, ONE**2], self._scores[action])) / ONE**3)
        return scores

    def outlook(self, inputs: bytearray) -> list[float]:
        """For a seat that has a choice to make: its payoff, and then each seat's share of the win, from its own on."""
        units = [*self._judge_units.rectified(_product(self._trunk_of(inputs), self._judge)), ONE**2]
        return [sum(map(mul, units, weights)) / ONE**3 for weights in self._outlook]


class CardRows:
    """What the cards' features add to the scorer's units, in one decision."""

    def __init__(self, features: Features, inputs: bytearray, weights: list[int]) -> None:
        self.features, self.inputs, self.weights = features, inputs, weights
        kinds = len(features.cards)
        self.counts = [
            (block * features.relations, column, inputs[start + column])
            for block, start in enumerate(features.card_blocks)
            for column in compress(range(kinds), inputs[start : start + kinds])
        ]
        self.rows: dict[int, int] = {}

    def of_action(self, action: int) -> int:
        """The mean over the cards that it is about."""
        columns, source = self.features.subjects[action]
        shares = [1 if source == ABSENT else self.inputs[source + column] for column in columns]
        total = sum(share * self._of_card(column) for share, column in zip(shares, columns, strict=True) if share)
        return total and total * (ONE // sum(shares))

    def _of_card(self, column: int) -> int:
        if column not in self.rows:
            features = self.features
            related, numbers = features.related[column], [0] * (len(features.card_blocks) * features.relations)
            for start, other, count in self.counts:
                for relation in related[other]:
                    numbers[start + relation] += count
            numbers += [self.inputs[test[column][0]] == test[column][1] for test in features.suit_tests]
            self.rows[column] = _product(numbers + features.traits[column], self.weights)
        return self.rows[column]
