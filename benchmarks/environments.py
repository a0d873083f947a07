"""Foredeck's environments beside OpenSpiel stepped from Python, both with an observation and a mask at each decision.

    python benchmarks/environments.py [--only rates|memory|processes] [--seconds 1] [--steps 10000000]

Actions are random and legal, and choosing them and dealing are included. Rates are by CPU time on one core, with the
rivals taking turns in short bursts. A move of ours that takes several actions counts as one decision. Then it
measures memory over a long run, and two processes against one. It takes about four minutes.
"""

import argparse
import multiprocessing
import random
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import Any

import numpy as np
import psutil
import pyspiel
from episodes import among_bots, in_turn
from open_spiel.python.observation import make_observation
from speed import BESIDE, Play, looped, native, race, simulated

from foredeck.adapters import batch
from foredeck.engine.build import mode

SIZE = 256
WARM_UP = 300  # steps of a batch, so that its games are not all just dealt
ROUNDS = 5


def steps_of(games: batch.Batch, seed: int) -> Iterator[batch.Step]:
    step, generator = games.reset(seed), np.random.default_rng(seed)
    while True:
        yield (step := games.step(step.random_actions(generator)))


def run(steps: Iterator[batch.Step], count: int) -> None:
    for _ in islice(steps, count):
        pass


def batched(name: str) -> Play:
    games = batch.env(name, SIZE)
    steps = steps_of(games, 1)
    run(steps, WARM_UP)

    def play(count: int) -> Callable[[], int]:
        before = games.decisions
        run(steps, count)
        return lambda: games.decisions - before

    return play


def open_spiel(name: str) -> Play:
    """Its observer fills a NumPy array, which is quicker than `observation_tensor`, and legal actions than a mask."""
    game: Any = pyspiel.load_game(name)
    observer, players = make_observation(game), range(game.num_players())

    def decide(state: Any, player: int) -> int:
        observer.set_from(state, player)
        return random.choice(state.legal_actions(player))

    def one_game(_: int) -> int:
        state, decisions = game.new_initial_state(), 0
        while (player := state.current_player()) != terminal:
            if player >= 0:
                observer.set_from(state, player)
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
            elif player == chance:
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(actions, odds)[0])
            else:
                state.apply_actions([decide(state, player) for player in players])
                decisions += len(players)
        return decisions

    terminal, chance = int(pyspiel.PlayerId.TERMINAL), int(pyspiel.PlayerId.CHANCE)
    return looped(one_game)


def compare(seconds: float) -> None:
    print("Thousands of decisions a second, with the ratio to OpenSpiel in brackets.\n")
    print("| game | beside | OpenSpiel | batch | PettingZoo | Gymnasium | their C++, unobserved | `simulate` |")
    print("|---" * 8 + "|")
    for name, peer in BESIDE.items():
        plays = [open_spiel(peer), batched(name), in_turn(name), among_bots(name), native(peer), simulated(name, False)]
        theirs, *ours, their_silent, silent = [runner.rate for runner in race(plays, seconds)]
        cells = [name, peer, f"{theirs / 1e3:,.0f}", *[beside(rate, theirs) for rate in ours]]
        print(f"| {' | '.join([*cells, f'{their_silent / 1e3:,.0f}', beside(silent, their_silent)])} |", flush=True)


def beside(rate: float, theirs: float) -> str:
    return f"{rate / 1e3:,.0f} ({rate / theirs:.2f})"


def memory(total: int) -> None:
    batches, sizes = cycle([steps_of(batch.env(name, SIZE), 1) for name in BESIDE]), []
    for _ in range(10):
        for steps in islice(batches, len(BESIDE)):
            run(steps, -(-total // (10 * len(BESIDE) * SIZE)))
        sizes.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
    print(f"\nWith a batch of each game, MB after each tenth of {total:,} actions: {', '.join(sizes)}.", flush=True)


def work(seed: int) -> tuple[float, float]:
    steps = steps_of(batch.env("merchants-contract", SIZE), seed)
    start = time.time()
    run(steps, 1500)
    return start, time.time()


def processes() -> None:
    """By the clock on the wall, so it wants a machine that is doing nothing else."""

    def rate(count: int) -> float:
        starts, ends = zip(*pool.map(work, range(count), chunksize=1), strict=True)
        return count / (max(ends) - min(starts))

    with multiprocessing.get_context("spawn").Pool(2) as pool:
        rate(2)
        ratios = [rate(2) / rate(1) for _ in range(ROUNDS)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    print(f"Two processes against one, the median of {ROUNDS} rounds: {statistics.median(ratios):.2f} ({spread}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for each rate")
    parser.add_argument("--steps", type=int, default=10_000_000, help="actions for the memory")
    parser.add_argument("--only", choices=["rates", "memory", "processes"])
    arguments = parser.parse_args()
    print(f"Foredeck is {mode()}. A batch has {SIZE} games.")
    if arguments.only in (None, "rates"):
        compare(arguments.seconds)
    if arguments.only in (None, "memory"):
        memory(arguments.steps)
    if arguments.only in (None, "processes"):
        processes()


if __name__ == "__main__":
    main()
