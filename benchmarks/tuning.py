"""How near the race of `foredeck tune` comes to the best setting, beside a plain grid and Optuna, in as many games.

python benchmarks/tuning.py [--runs N]        (Optuna is left out unless it is installed: pip install optuna)

The games are formulas with the noise of real ones, so that the best setting is known. A figure is how much further from
the targets the chosen setting truly lies than the best one, in tolerances: 5% of the turns, or 2.5 points of wins.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import product
from math import prod, sqrt, tanh
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from foredeck.lab.tuning.race import Axis, Entrant, Goal, Point, Race, Reading

BUDGETS = 1000, 10000  # games
SHARED = 0.3  # of a game's variance: what comes of the deal, whatever the setting
SPREAD = 0.35  # of a game's length, over its mean


class Problem(NamedTuple):
    axes: list[Axis]
    truth: Callable[[Point], tuple[float, float]]  # the mean turns, and the first player's wins
    turns: float  # the target. That of the wins is a half

    @property
    def goals(self) -> list[Goal]:
        return [Goal(self.turns, self.turns, self.turns / 20), Goal(0.5, 0.5, 0.025)]

    def miss(self, figures: tuple[float, ...]) -> float:
        return sqrt(sum(map(Goal.miss, self.goals, figures)))


def one_number(dice: Random) -> Problem:
    pace = dice.uniform(1.5, 2.5)
    return Problem([Axis(15, True, 4)], lambda at: (2 + pace * at[0], 0.5 + 0.3 / (2 + at[0])), dice.uniform(12, 22))


def numbers_and_a_choice(dice: Random) -> Problem:
    edges, paces = [dice.uniform(-0.1, 0.1) for _ in range(3)], [dice.uniform(0.7, 1.3) for _ in range(3)]

    def truth(at: Point) -> tuple[float, float]:
        return paces[at[2]] * (8 + 3 * at[0]) * (1.3 - at[1] / 12), 0.62 + edges[at[2]] - 0.025 * at[1]

    return Problem([Axis(10, True, 3), Axis(8, True, 2), Axis(3, False, 0)], truth, dice.uniform(18, 30))


def five_costs(dice: Random) -> Problem:
    paces, edges = [dice.uniform(0, 0.1) for _ in range(5)], [dice.uniform(-0.15, 0.15) for _ in range(5)]

    def truth(at: Point) -> tuple[float, float]:
        edge = sum(each * (cost - 3) for each, cost in zip(edges, at, strict=True))
        return 14 * prod((1 + each) ** cost for each, cost in zip(paces, at, strict=True)), 0.58 + tanh(edge) / 4

    return Problem([Axis(7, True, 3)] * 5, truth, dice.uniform(22, 32))


def rugged(dice: Random) -> Problem:
    """Who wins hangs on the very numbers, as it does when a deck runs out on one seat's turn."""
    edges = {at: dice.uniform(0.35, 0.7) for at in product(range(12), range(12))}
    return Problem([Axis(12, True, 4)] * 2, lambda at: (6 + 2 * at[0] + at[1], edges[at]), dice.uniform(15, 30))


class Games:
    """Every method plays on shared deals."""

    def __init__(self, problem: Problem, seed: int) -> None:
        self.problem, self.seed = problem, seed
        self.deals = np.random.default_rng(seed).normal(size=(max(BUDGETS), 2))

    def readings(self, point: Point, deals: int) -> list[Reading]:
        own = np.random.default_rng([self.seed, 1, *point]).normal(size=(deals, 2))
        luck = sqrt(SHARED) * self.deals[:deals] + sqrt(1 - SHARED) * own
        turns, wins = self.problem.truth(point)
        lengths, won = turns * (1 + SPREAD * luck[:, 0]), int((luck[:, 1] < ndtri(wins)).sum())
        share = (won + 2) / (deals + 4)
        return [
            Reading(lengths.mean(), lengths.std(ddof=1) / sqrt(deals)),
            Reading(won / deals, sqrt(share * (1 - share) / (deals + 4))),
        ]

    def miss(self, point: Point, deals: int) -> float:
        return self.problem.miss(tuple(reading.value for reading in self.readings(point, deals)))


def race(games: Games, budget: int) -> Point:
    running = Race(games.problem.axes, games.seed)
    running.goals = games.problem.goals
    while budget > 0 and (wanted := running.next_round()):
        for point, more in wanted.items():
            if (more := min(more, budget)) > 1:
                deals = running.entrants.get(point, Entrant()).deals + more
                running.entrants[point] = Entrant(deals, games.readings(point, deals))
            budget -= more
    return running.ranked()[0]


def grid(settings: int, games: Games, budget: int) -> Point:
    """As fine a grid as has no more than so many settings, or else one of two values for each number."""
    for steps in range(15, 1, -1):
        counts = [min(steps, axis.size) if axis.ordered else axis.size for axis in games.problem.axes]
        if prod(counts) <= settings:
            break
    axes = zip(games.problem.axes, counts, strict=True)
    points = list(product(*([int((at + 0.5) * axis.size / count) for at in range(count)] for axis, count in axes)))
    return min(points, key=lambda point: games.miss(point, budget // len(points)))


def tpe(trials: int, games: Games, budget: int) -> Point:
    """A setting that is tried again plays further deals."""
    played: dict[Point, int] = {}
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=games.seed, multivariate=True))
    for _ in range(trials):
        trial = study.ask()
        point = tuple(
            trial.suggest_int(str(at), 0, axis.size - 1)
            if axis.ordered
            else trial.suggest_categorical(str(at), range(axis.size))
            for at, axis in enumerate(games.problem.axes)
        )
        played[point] = played.get(point, 0) + budget // trials
        study.tell(trial, games.miss(point, played[point]))
    goals = games.problem.goals
    return min(played, key=lambda point: sum(map(Goal.expected_miss, goals, games.readings(point, played[point]))))


METHODS = {"race": race, "grid of 32": partial(grid, 32), "grid of 250": partial(grid, 250)}
with suppress(ImportError):
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    METHODS |= {"Optuna, 25 trials": partial(tpe, 25), "Optuna, 60 trials": partial(tpe, 60)}


def main(runs: int, first_seed: int) -> None:
    print("| problem | games | " + " | ".join(METHODS) + " |", "|---" * (2 + len(METHODS)) + "|", sep="\n")
    for make in (one_number, numbers_and_a_choice, five_costs, rugged):
        found: dict[tuple[int, str], list[float]] = {key: [] for key in product(BUDGETS, METHODS)}
        for seed in range(first_seed, first_seed + runs):
            problem = make(Random(seed))
            least = min(problem.miss(problem.truth(at)) for at in product(*(range(axis.size) for axis in problem.axes)))
            for (budget, name), misses in found.items():
                misses.append(problem.miss(problem.truth(METHODS[name](Games(problem, seed), budget))) - least)
        for budget in BUDGETS:
            columns = [found[budget, name] for name in METHODS]
            cells = [f"{fmean(misses):.2f} ± {stdev(misses) / sqrt(runs):.2f}" for misses in columns]
            print(f"| {make.__name__.replace('_', ' ')} | {budget:,} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1000)
    arguments = parser.parse_args()
    main(arguments.runs, arguments.seed)
