"""Decides which settings to play next. It plays nothing itself, and a seed fixes all that it decides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from math import prod, sqrt
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np

Point: TypeAlias = tuple[int, ...]  # for each axis, the place of a value

FEWEST_DEALS = 12
FIELD = 12  # settings at the start, and two more for each axis
RIVALS = 2  # that are played in a round, beside the leader
GUESSES = 100  # from which a newcomer is picked
HOPE, BEATEN = 1.0, 2.5  # standard errors: by which rivals are ranked, and beyond which one drops out
CHANGE = 0.02  # what it adds to a miss to move an axis from end to end, so that of equals the smaller change wins


class Reading(NamedTuple):
    value: float
    error: float  # the standard error


class Goal(NamedTuple):
    """A figure should lie from `low` to `high`. A miss is the square of its distance, counted in `units`."""

    low: float
    high: float
    unit: float

    def miss(self, value: float, slack: float = 0.0) -> float:
        return (max(0.0, self.low - value - slack, value - self.high - slack) / self.unit) ** 2

    def expected_miss(self, reading: Reading) -> float:
        """By Gauss and Hermite's three points. A lucky figure from few games counts for little."""
        reach = sqrt(3) * reading.error
        return (self.miss(reading.value - reach) + 4 * self.miss(reading.value) + self.miss(reading.value + reach)) / 6


class Axis(NamedTuple):
    size: int
    ordered: bool  # neighbouring values are likely to play alike
    usual: int  # the place of the value nearest to the game's own

    def distance(self, one: int, other: int) -> float:
        return abs(one - other) / (self.size - 1) if self.ordered else float(one != other)


@dataclass
class Entrant:
    deals: int = 0  # it has played the first so many, as has every other that got as far
    readings: Sequence[Reading] = ()  # for each goal, or none if one of them cannot be told


class Race:
    """The leader and its likeliest rivals get more deals in each round, and settings near the leader join in."""

    def __init__(self, axes: Sequence[Axis], seed: int, field: int = FIELD) -> None:
        self.axes, self.random, self.field = axes, Random(seed), field
        self.size = prod(axis.size for axis in axes)
        self.start = tuple(axis.usual for axis in axes)
        self.entrants: dict[Point, Entrant] = {}
        self.barred: set[Point] = set()
        self.goals: Sequence[Goal] = ()
        self.rounds = 0

    def bar(self, point: Point) -> None:
        self.barred.add(point)
        self.entrants.pop(point, None)

    def next_round(self) -> dict[Point, int]:
        """How many more deals each is to play. Nothing, once the leader has beaten every other setting."""
        spent = sum(entrant.deals for entrant in self.entrants.values())
        least = max(FEWEST_DEALS, spent // 60)
        if not self.ranked():
            unread = [point for point, entrant in self.entrants.items() if entrant.deals]
            return dict.fromkeys([*self._field(), *unread[: FIELD // 2]], least)
        self.rounds += 1
        points = self._heat(range(len(self.goals)), spent)
        # A target that the leader misses has a heat of its own now and then, to learn whether it can be met at all.
        leader = self.entrants[self.ranked()[0]].readings
        missed = [at for at, goal in enumerate(self.goals) if goal.miss(leader[at].value, leader[at].error) > 1]
        if missed and len(self.goals) > 1 and (self.rounds % 3 == 0 or not points):
            heats = [self._heat([at], spent) for at in missed]
            points += self.random.choice([heat for heat in heats if heat] or [[]])
        return dict.fromkeys(points, least)

    def ranked(self, goals: Sequence[int] | None = None) -> list[Point]:
        """The best first, for these goals or for all."""
        told = [point for point, entrant in self.entrants.items() if entrant.readings]
        return sorted(told, key=lambda point: self.expected_miss(point, self.entrants[point].readings, goals))

    def expected_miss(self, point: Point, readings: Sequence[Reading], goals: Sequence[int] | None = None) -> float:
        misses = (self.goals[at].expected_miss(readings[at]) for at in goals or range(len(self.goals)))
        return sum(misses) + CHANGE * self._distance(point, self.start)

    def _hoped_miss(self, goals: Sequence[int], errors: float, point: Point) -> float:
        readings = self.entrants[point].readings
        misses = (self.goals[at].miss(readings[at].value, errors * readings[at].error) for at in goals)
        return sum(misses) + CHANGE * self._distance(point, self.start)

    def _promise(self, goals: Sequence[int], point: Point) -> float:
        """Its miss with a little luck. Of those that might then miss nothing, the nearest goes first."""
        return self._hoped_miss(goals, HOPE, point) + self._hoped_miss(goals, 0, point) / 20

    def _heat(self, goals: Sequence[int], spent: int) -> list[Point]:
        leader, *others = self.ranked(goals)
        mark = self.expected_miss(leader, self.entrants[leader].readings, goals)
        rivals = [point for point in others if self._hoped_miss(goals, BEATEN, point) < mark]
        rivals = sorted(rivals, key=partial(self._promise, goals))[:RIVALS]
        # The field grows more slowly than the games, or none of it would ever be measured well.
        roomy = not rivals or len(self.entrants) < self.field + sqrt(spent) / 2
        newcomer = self._newcomer(leader, goals) if roomy else []
        behind = any(self.entrants[point].deals >= self.entrants[leader].deals for point in rivals)
        return [*[leader] * behind, *rivals, *newcomer]

    def _field(self) -> list[Point]:
        """The game as it is, the two extremes, and the rest: all of them, or some that are spread along every axis."""
        count = self.field + 2 * len(self.axes)
        if self.size <= count + len(self.entrants) + len(self.barred):
            rest = list(product(*(range(axis.size) for axis in self.axes)))
            self.random.shuffle(rest)
        else:
            columns = [
                [int((at + self.random.random()) * axis.size / count) for at in self.random.sample(range(count), count)]
                for axis in self.axes
            ]
            rest = list(zip(*columns, strict=True))
        extremes = [(0,) * len(self.axes), tuple(axis.size - 1 for axis in self.axes)]
        return self._untried([self.start, *extremes, *rest])

    def _newcomer(self, leader: Point, goals: Sequence[int]) -> list[Point]:
        """The untried setting that does best on a plane fitted to those around the leader, if any is left."""
        guesses = self._untried([*self._neighbours(leader), *(self._varied(leader) for _ in range(GUESSES))])
        if not guesses:
            return self._field()[:1]
        known = self.ranked()
        places, guessed = (np.array([self._coordinates(each, leader) for each in some]) for some in (known, guesses))
        far = np.array([self._distance(point, leader) for point in known]) / sqrt(len(self.axes))
        misses = np.array([self._distance(point, leader) for point in guesses]) ** 2
        for at in goals:
            goal = self.goals[at]
            values, errors = np.array([self.entrants[point].readings[at] for point in known]).T
            weights = 1 / np.hypot(errors, (goal.unit + np.ptp(values) * far**2) / 4)  # a plane holds only nearby
            plane = np.linalg.lstsq(places * weights[:, None], values * weights, rcond=None)[0]
            misses += [goal.miss(value) for value in guessed @ plane]
        return [guesses[np.argmin(misses.round(6))]]

    def _neighbours(self, point: Point) -> Iterator[Point]:
        for at, axis in enumerate(self.axes):
            for place in (point[at] - 1, point[at] + 1) if axis.ordered else range(axis.size):
                if 0 <= place < axis.size:
                    yield (*point[:at], place, *point[at + 1 :])

    def _varied(self, point: Point) -> Point:
        reach = self.random.random() ** 2 / 2
        return tuple(map(partial(self._moved, reach), self.axes, point))

    def _moved(self, reach: float, axis: Axis, place: int) -> int:
        if axis.ordered:
            return min(max(0, round(self.random.gauss(place, 0.5 + reach * axis.size))), axis.size - 1)
        return self.random.randrange(axis.size) if self.random.random() < 2 * reach else place

    def _coordinates(self, point: Point, origin: Point) -> list[float]:
        row = [1.0]
        for axis, place, own in zip(self.axes, point, origin, strict=True):
            others = (float(place == each) for each in range(axis.size) if each != own)
            row += [(place - own) / (axis.size - 1)] if axis.ordered else others
        return row

    def _distance(self, one: Point, other: Point) -> float:
        return sum(map(Axis.distance, self.axes, one, other))

    def _untried(self, points: Sequence[Point]) -> list[Point]:
        return [point for point in dict.fromkeys(points) if point not in self.entrants and point not in self.barred]
