"""How `foredeck simulate` scales with processes and with games, and how quickly the command answers.

python benchmarks/scale.py
"""

import json
import statistics
import subprocess
import sys
import time

import psutil

from foredeck.engine.build import mode

FOREDECK = [sys.executable, "-m", "foredeck"]
ROUNDS = 5


def simulate(games: int, jobs: int) -> tuple[float, float]:
    """Seconds spent playing, and the most memory in MB that the main process held."""
    command = [*FOREDECK, "simulate", "merchants-contract", f"--games={games}", f"--jobs={jobs}", "--seed=1", "--json"]
    with psutil.Popen(command, stdout=subprocess.PIPE) as process:
        most = 0
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.1)
        return json.load(process.stdout)["seconds"], most / 2**20


def answer_time() -> float:
    start = time.perf_counter()
    subprocess.run([*FOREDECK, "games"], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    print(f"Foredeck is {mode()}. Medians of {ROUNDS}.")
    speedups = [simulate(300_000, 1)[0] / simulate(300_000, 2)[0] for _ in range(ROUNDS)]
    print(f"--jobs 2 is {statistics.median(speedups):.2f} times as fast as --jobs 1")
    print(f"memory: {simulate(100_000, 1)[1]:.1f} MB for 100,000 games, {simulate(10**6, 1)[1]:.1f} MB for a million")
    print(f"`foredeck games` answers in {statistics.median(answer_time() for _ in range(ROUNDS)):.2f} s")


if __name__ == "__main__":
    main()
