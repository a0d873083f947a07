"""Many decisions at once, as arrays. bots/trained/features.py says what the numbers are."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foredeck.bots.trained.features import ABSENT, Features

Array: TypeAlias = NDArray[Any]


@dataclass(frozen=True)
class Choices:
    """The first two have a row for each decision, and the others a row for each legal action of each."""

    inputs: Array
    counts: Array  # of the legal actions
    actions: Array
    cards: Array  # the features of what the action is about

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def starts(self) -> Array:
        starts: Array = np.cumsum(self.counts) - self.counts
        return starts

    def spread(self, values: Array) -> Array:
        """Each decision's value, for each of its actions."""
        return np.repeat(values, self.counts, axis=0)

    def summed(self, values: Array) -> Array:
        return np.add.reduceat(values, self.starts)

    def some(self, rows: Array) -> "Choices":
        counts = self.counts[rows]
        legal = np.repeat(self.starts[rows] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
        return Choices(self.inputs[rows], counts, self.actions[legal], self.cards[legal])

    @staticmethod
    def joined(parts: Sequence["Choices"]) -> "Choices":
        return Choices(*[np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Choices)])


class Reader:
    """Makes `Choices` of a game's observations."""

    def __init__(self, features: Features) -> None:
        self.features, kinds = features, len(features.cards)
        self.related = np.zeros((kinds, kinds, features.relations), np.float32)
        for card, row in enumerate(features.related):
            for other, relations in enumerate(row):
                self.related[card, other, list(relations)] = 1
        self.about = np.zeros((len(features.subjects), kinds), np.float32)
        for action, subject in enumerate(features.subjects):
            self.about[action, list(subject.columns)] = 1
        self.sources = np.array([subject.source for subject in features.subjects])
        self.card_blocks = np.array(features.card_blocks, int)[:, None] + np.arange(kinds)
        self.tests = np.array(features.suit_tests, int).reshape(len(features.suit_tests), kinds, 2)
        self.traits = np.array(features.traits, np.float32).reshape(kinds, 4)

    def read(self, inputs: list[bytearray], legal: list[list[int]]) -> Choices:
        rows = np.frombuffer(b"".join(inputs), np.uint8).reshape(len(inputs), -1)
        counts = np.array([len(some) for some in legal])
        actions = np.fromiter(chain.from_iterable(legal), int)
        return Choices(rows, counts, actions, self._cards(rows, np.repeat(np.arange(len(rows)), counts), actions))

    def _cards(self, rows: Array, owners: Array, actions: Array) -> Array:
        kinds, _, relations = self.related.shape
        shares, sources = self.about[actions], self.sources[actions]
        if (placed := np.flatnonzero(sources != ABSENT)).size:
            shares[placed] *= rows[owners[placed, None], sources[placed, None] + np.arange(kinds)]
        shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1)
        related = (shares @ self.related.reshape(kinds, kinds * relations)).reshape(len(actions), kinds, relations)
        counts = rows[:, self.card_blocks].astype(np.float32)[owners] @ related
        passed = (rows[:, self.tests[..., 0]] == self.tests[..., 1])[owners]
        tests = (passed * shares[:, None]).sum(axis=2)
        return np.concatenate([counts.reshape(len(actions), -1), tests, shares @ self.traits], axis=1)


def descriptions(features: Features) -> Array:
    """What never changes about each action: its verb, its arguments, and what is printed on its card."""
    flags: list[set[object]] = []
    amounts: list[dict[object, float]] = []
    for name, (about, source) in zip(features.actions.names, features.subjects, strict=True):
        verb = name.partition(" ")[0]
        flags.append({"action", ("verb", verb)})
        amounts.append({})
        for place, (param, word) in enumerate(features.arguments(name)):
            flags[-1].add((verb, place, word) if param.kind in ("card", "cards") else (param.kind, word))
            if param.kind == "number" and word.removeprefix("-").isdecimal():
                amounts[-1][verb, place] = int(word)
        if len(about) == 1 and source == ABSENT:
            card = features.cards[about[0]]
            flags[-1] |= {("rank", card.rank), ("suit", card.suit)}
            for key, value in [("rank", card.rank), *card.attributes.items()]:
                if isinstance(value, Real):
                    amounts[-1][verb, key] = float(value)
                else:
                    flags[-1].add((key, value))
    shared = [np.array([flag in own for own in flags]) for flag in sorted(set().union(*flags), key=repr)]
    columns = [column for column in shared if column.sum() > 1 or len(flags) == 1]
    for amount in dict.fromkeys(chain.from_iterable(amounts)):
        given = np.array([own.get(amount, np.nan) for own in amounts])
        if (spread := np.nanstd(given)) > 0:
            columns.append(np.nan_to_num((given - np.nanmean(given)) / spread))
    return np.stack(columns, axis=1).astype(np.float32)
