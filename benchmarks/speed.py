"""Foredeck's speed beside OpenSpiel's: one core, CPU time, random play with no observations, the deal included.

    python benchmarks/speed.py [--seconds 5]

The two sides take turns in short bursts, so that whatever else the machine is doing slows both alike. Only the
column "with views" builds what a player sees. environments.py measures play with observations.
"""

import argparse
import os
import random
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import pyspiel

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine.build import mode
from foredeck.lab.simulation import Matchup

BURST = 0.05
GO_FISH = find_game(Path(__file__).parent.parent / "examples" / "go_fish.py").rules
BESIDE = {  # OpenSpiel's nearest game
    "elements": "go_fish",
    "merchants-contract": "crazy_eights",
    "divination": "crazy_eights",
    "smugglers-cove": "goofspiel",
    "gold-hoarders": "goofspiel",
    "kings-court": "gin_rummy",
}

# Plays so many games, and returns how to count their decisions once the clock has stopped.
Play = Callable[[int], Callable[[], int]]


@dataclass
class Runner:
    play: Play
    batch: int = 1
    games: int = 0
    decisions: int = 0
    seconds: float = 0

    def burst(self) -> None:
        start = time.process_time()
        decisions = self.play(self.batch)
        took = time.process_time() - start
        self.games += self.batch
        self.decisions += decisions()
        self.seconds += took
        if took < BURST:
            self.batch *= 2

    @property
    def rate(self) -> float:
        return self.decisions / self.seconds


def race(plays: list[Play], seconds: float) -> list[Runner]:
    runners = [Runner(play) for play in plays]
    while (behind := min(runners, key=lambda runner: runner.seconds)).seconds < seconds:
        behind.burst()
    return runners


def simulated(name: str, with_views: bool) -> Play:
    matches = (Matchup(find_game(name).setup(), ("random",), seed) for seed in count())

    def play(games: int) -> Callable[[], int]:
        match = next(matches)
        totals = (match.totals_with_views if with_views else match.totals)(range(games))
        return lambda: totals.decisions

    return play


def native(name: str) -> Play:
    game, seeds = pyspiel.load_game(name), count()
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(game.num_players())]

    def play(games: int) -> Callable[[], int]:
        states = [game.new_initial_state() for _ in range(games)]
        for state in states:
            pyspiel.evaluate_bots(state, bots, next(seeds))
        return lambda: sum(action.player >= 0 for state in states for action in state.full_history())

    return play


def looped(one_game: Callable[[int], int]) -> Play:
    seeds: Iterator[int] = count()

    def play(games: int) -> Callable[[], int]:
        decisions = sum(one_game(next(seeds)) for _ in range(games))
        return lambda: decisions

    return play


def our_loop(name: str | type[foredeck.Game]) -> Play:
    def one_game(seed: int) -> int:
        game, decisions = foredeck.new_game(name, seed=seed), 0
        while to_move := game.to_move:
            game.play(to_move[0], random.choice(game.legal_moves(to_move[0])))
            decisions += 1
        return decisions

    return looped(one_game)


def their_loop(name: str) -> Play:
    game: Any = pyspiel.load_game(name)

    def one_game(_: int) -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                actions, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(actions, odds)[0])
            elif state.is_simultaneous_node():
                state.apply_actions([random.choice(state.legal_actions(seat)) for seat in range(game.num_players())])
                decisions += game.num_players()
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return looped(one_game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each figure")
    seconds = parser.parse_args().seconds
    os.environ["FOREDECK_COMPILE_RULES"] = "0"  # rules_files.py measures that
    print(f"Foredeck is {mode()}. Figures are thousands of decisions a second, but for the games.\n")
    print("| game | beside | `simulate` | games a second | their C++ | ratio | with views | loop | theirs | ratio |")
    print("|---" * 10 + "|")
    for name, peer in BESIDE.items():
        plays = [simulated(name, False), native(peer), simulated(name, True), our_loop(name), their_loop(peer)]
        ours, theirs, full, loop, other_loop = race(plays, seconds)
        cells = [
            name,
            peer,
            f"{ours.rate / 1e3:,.0f}",
            f"{ours.games / ours.seconds:,.0f}",
            f"{theirs.rate / 1e3:,.0f}",
        ]
        cells += [f"{ours.rate / theirs.rate:.2f}", f"{full.rate / 1e3:,.0f}", f"{loop.rate / 1e3:,.0f}"]
        cells += [f"{other_loop.rate / 1e3:,.0f}", f"{loop.rate / other_loop.rate:.2f}"]
        print(f"| {' | '.join(cells)} |", flush=True)
    ours, theirs = race([our_loop(GO_FISH), their_loop("go_fish")], seconds)
    print(
        f"\nThe same game in a Python loop: examples/go_fish.py, never compiled, {ours.rate / 1e3:,.0f}; "
        f"OpenSpiel's {theirs.rate / 1e3:,.0f}; ratio {ours.rate / theirs.rate:.2f}."
    )


if __name__ == "__main__":
    main()
