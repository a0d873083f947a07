"""This Foredeck's speed as a multiple of another checkout's, such as a release's.

    git worktree add ../release COMMIT && (cd ../release && python setup.py build_ext --inplace)
    python benchmarks/against.py ../release [--seconds 1]

Each runs in a process of its own. They take turns in short bursts of random play, and count their own CPU time.
"""

import argparse
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

WAYS = ["PettingZoo", "Gymnasium", "`simulate`"]

# Foredeck and the other benchmarks are imported only once a process knows whose to take.


def take_from(checkout: Path) -> None:
    # scripts/overlay.py would give it this checkout's compiled modules.
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder.__module__ != "sitecustomize"]
    sys.path[:0] = [str(checkout / "src"), str(checkout / "benchmarks")]


def describe() -> tuple[str, list[str]]:
    from speed import BESIDE

    from foredeck.engine import build

    return f"{Path(build.__file__).parents[1]} ({build.mode()})", list(BESIDE)


@cache
def runner(way: str, name: str) -> Any:
    from episodes import among_bots, in_turn
    from speed import Runner, simulated

    plays = {"PettingZoo": in_turn, "Gymnasium": among_bots}
    return Runner(plays[way](name) if way in plays else simulated(name, False))


def burst(way: str, name: str) -> tuple[float, int]:
    """The CPU time and the decisions so far."""
    running = runner(way, name)
    running.burst()
    return running.seconds, running.decisions


def ratio(sides: list[ProcessPoolExecutor], way: str, name: str, seconds: float) -> float:
    totals = [(0.0, 0) for _ in sides]
    while (behind := min(totals))[0] < seconds:
        side = totals.index(behind)
        totals[side] = sides[side].submit(burst, way, name).result()
    ours, theirs = [decisions / took for took, decisions in totals]
    return ours / theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for each rate")
    arguments = parser.parse_args()
    if not (arguments.checkout / "src" / "foredeck").is_dir():
        parser.error(f"{arguments.checkout} is not a checkout of Foredeck.")
    spawn = multiprocessing.get_context("spawn")
    with (
        ProcessPoolExecutor(1, spawn) as ours,
        ProcessPoolExecutor(1, spawn, take_from, (arguments.checkout.resolve(),)) as theirs,
    ):
        (this, names), (other, _) = ours.submit(describe).result(), theirs.submit(describe).result()
        print(f"{this} against {other}.\n\n| game | {' | '.join(WAYS)} |\n{'|---' * (len(WAYS) + 1)}|")
        for name in names:
            cells = [f"{ratio([ours, theirs], way, name, arguments.seconds):.2f}" for way in WAYS]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
