"""The processes that train and measure. Each has its own learner, and their weights are averaged after each round."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple, TypeVar

import numpy as np

from foredeck.bots.trained.features import features_of
from foredeck.engine import Setup
from foredeck.lab.parallel import POLL, Processes, Task
from foredeck.lab.training.choices import Array
from foredeck.lab.training.learner import Learner
from foredeck.lab.training.matches import Match, Score, mediums_pace
from foredeck.lab.training.model import Model, Scales
from foredeck.watchdog import time_limit

T = TypeVar("T")

# NumPy's own threads would fight the other processes for the cores.
ONE_THREAD: Final = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
MOST_DEALS: Final = 2000  # in one go at a match

_LEARNERS: Final[dict[int, Learner]] = {}  # in a worker: its own, by the run's seed


class Learnt(NamedTuple):
    number: int  # of the learner
    weights: Array
    games: int  # in this round
    seconds: float  # of CPU time


@dataclass(frozen=True)
class Round:
    setup: Setup
    scales: Scales
    weights: Array
    seed: int
    decisions: int  # for each learner
    progress: float

    def __call__(self, numbers: range) -> Learnt:
        started = time.process_time()
        if self.seed not in _LEARNERS:
            generator = np.random.default_rng([self.seed, numbers.start])
            _LEARNERS[self.seed] = Learner(Model(features_of(self.setup), self.scales), generator, numbers.start)
        learner = _LEARNERS[self.seed]
        learner.model.weights[:], games = self.weights, learner.self_play.games
        learner.improve(self.decisions, self.progress)
        return Learnt(
            learner.number, learner.model.weights, learner.self_play.games - games, time.process_time() - started
        )


class Crew:
    def __init__(self, processes: Processes, first_seed: int) -> None:
        self.processes, self.size = processes, processes.size
        self.next_seed = first_seed  # no deal is used twice

    def run(self, work: Callable[[range], T], ranges: Sequence[range]) -> list[T]:
        for numbers in ranges:
            self.processes.start(Task(work, numbers, time_limit()))
        results: list[T] = []
        while len(results) < len(ranges):
            results += self.processes.finished(POLL)
        return results

    def learn(self, work: Round) -> list[Learnt]:
        results = self.run(work, [range(number, number + 1) for number in range(self.size)])
        return sorted(results, key=lambda learnt: learnt.number)

    def pace(self, setup: Setup) -> float:
        return self.run(partial(mediums_pace, setup), [range(self.next_seed, self.next_seed + 1)])[0]

    def play(self, match: Match, deals: int = MOST_DEALS) -> Score:
        first, self.next_seed = self.next_seed, self.next_seed + deals
        score = Score()
        for part in self.run(
            match.play, [range(first + start, self.next_seed, self.size) for start in range(self.size)]
        ):
            score.add(part)
        return score


@contextmanager
def hired(size: int, first_seed: int) -> Iterator[Crew]:
    before = {name: os.environ.get(name) for name in ONE_THREAD}
    os.environ.update(ONE_THREAD)
    try:
        with closing(Processes(size)) as processes:
            yield Crew(processes, first_seed)
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
