"""From a study's sums to what one more copy of each card does to a seat's result, in standard deviations."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

import numpy as np

from foredeck.lab.playtest.cards.quick_play import Floats
from foredeck.lab.playtest.cards.study import FINE, GRAIN, CardTotals
from foredeck.lab.playtest.intervals import Estimate

LEAST_EVIDENCE = 25  # the squares of a card's surprises: about as many times taken by chance


@dataclass(frozen=True)
class Sum:
    """Some of the cards' effects, each times a number."""

    weights: Floats
    effects: Floats
    covariance: Floats

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.weights + other.weights, self.effects, self.covariance)

    def __sub__(self, other: "Sum") -> "Sum":
        return self + other * -1

    def __mul__(self, times: float) -> "Sum":
        return Sum(self.weights * times, self.effects, self.covariance)

    @cached_property
    def value(self) -> float:
        return float(self.weights @ self.effects)

    @cached_property
    def error(self) -> float:
        return sqrt(max(0.0, float(self.weights @ self.covariance @ self.weights)))

    def least(self, errors: float) -> float:
        return self.value - errors * self.error

    def most(self, errors: float) -> float:
        return self.value + errors * self.error


def fit(totals: CardTotals, groups: list[list[int]]) -> dict[int, Sum]:
    """Least squares, with the columns of each group added up. The errors allow for any spread between deals."""
    adding = np.zeros((len(groups), len(np.asarray(totals.gains))))
    for row, group in enumerate(groups):
        adding[row, group] = 1
    normal = adding @ (np.asarray(totals.normal) / GRAIN**2) @ adding.T
    gains = adding @ np.asarray(totals.gains) / GRAIN**2
    scatter = adding @ (np.asarray(totals.scatter) / GRAIN**4) @ adding.T
    inverse = np.linalg.inv(normal + np.eye(len(groups)))  # only differences are known, so it needs an anchor
    covariance = inverse @ (scatter - np.outer(gains, gains) / totals.deals) @ inverse
    effects, units = inverse @ gains, np.eye(len(groups))
    known = [row for row in range(len(groups)) if normal[row, row] >= LEAST_EVIDENCE]
    return {row: Sum(units[row], effects, covariance) for row in known}


def around(value: float, reach: float, deals: int) -> Estimate:
    """Rounded, since the last digits of a matrix's inverse differ between machines."""
    return Estimate(round(value, 6), round(value - reach, 6), round(value + reach, 6), deals)


def paired(pairs: Counter[tuple[int, int]] | None, errors: float, spread: float) -> Estimate | None:
    """The second of each pair less the first. A few imagined deals that differ keep few pairs from proving much."""
    if not pairs or (deals := pairs.total()) < 2:
        return None
    mean = sum((second - first) * count for (first, second), count in pairs.items()) / deals / FINE
    squares = sum((second - first) ** 2 * count for (first, second), count in pairs.items()) / FINE**2
    return around(mean, errors * sqrt(max(0.0, squares - deals * mean**2) + 2 * (errors * spread) ** 2) / deals, deals)


def means(pairs: Counter[tuple[int, int]]) -> tuple[float, float]:
    """A seat's average result without the order, and with it."""
    first, second = (sum(pair[side] * count for pair, count in pairs.items()) / pairs.total() / FINE for side in (0, 1))
    return first, second
