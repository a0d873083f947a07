"""How the time and memory that a record takes grow with its length.

    python benchmarks/records.py

Each game is drawn out to 10 and 100 times its usual number of turns, if its rules let it go on for so long.
"""

import os
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

from foredeck import Game, Move, Record, new_game
from foredeck.catalog.shelf import Entry, installed_games
from foredeck.engine.build import mode
from foredeck.terminal.replay import retell
from foredeck.terminal.screen import Screen

MULTIPLES = 1, 10, 100
ROUNDS = 3
SEEDS = range(20)


def replay(path: Path) -> None:
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        retell(Screen(), Record.load(path), None, all_cards=True)


JOBS: dict[str, Callable[[Path], object]] = {
    "read": Record.load,
    "replay": replay,
    "resume": lambda path: Record.load(path).resume(),
}


def ends(game: Game, move: Move) -> bool:
    trial = game.clone()
    trial.play(trial.to_move[0], move)
    return trial.over


def drawn_out(entry: Entry, seed: int) -> Iterator[Record]:
    """One game at each of the multiples that it reaches, played at random but for moves that would end it."""
    usual = entry.part("figures").lengths["as-written"].turns
    game, random = new_game(entry.name, seed=seed, options={"max_turns": 10**6}), Random(seed)
    twin = game.clone()
    twin.fall_silent()  # it has no events to copy
    for multiple in MULTIPLES:
        while game.turn <= usual * multiple:
            seat = game.to_move[0]
            moves = game.legal_moves(seat)
            move = next((move for move in random.sample(moves, len(moves)) if not ends(twin, move)), None)
            if move is None:
                return
            game.play(seat, move)
            twin.play(seat, move)
            twin.history.clear()
        yield Record.of(game)


def longest(entry: Entry) -> list[Record]:
    best: list[Record] = []
    for seed in SEEDS:
        if len(best) < len(MULTIPLES):
            best = max(best, list(drawn_out(entry, seed)), key=len)
    return best


def cost(job: Callable[[Path], object], path: Path) -> tuple[float, float]:
    """The least CPU time in ms, and the most memory in MB."""
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        job(path)
        times.append(time.process_time() - start)
    tracemalloc.start()
    job(path)
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times) * 1000, most / 2**20


def main() -> None:
    print(f"Foredeck is {mode()}. The best of {ROUNDS}. In brackets: times the row above.\n")
    headings = ["game", "turns", "file, MB", *(f"{job}, {unit}" for job in JOBS for unit in ("ms", "MB"))]
    print(f"| {' | '.join(headings)} |\n{'|---' * len(headings)}|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "record.json")
        for entry in installed_games():
            records, above = longest(entry), None
            for record in records if len(records) > 1 else ():
                record.save(path)
                row = [path.stat().st_size / 2**20, *(figure for job in JOBS.values() for figure in cost(job, path))]
                cells = [
                    f"{figure:,.{2 if figure < 10 else 0}f}" + (f" ({figure / above[at]:.1f})" if above else "")
                    for at, figure in enumerate(row)
                ]
                turns = record.position_after()["values"]["turn"] - 1
                print(f"| {entry.name} | {turns:,} | {' | '.join(cells)} |", flush=True)
                above = row


if __name__ == "__main__":
    main()
