"""The speed of rules files beside a built-in game's: one core, CPU time, the deal included.

    python benchmarks/rules_files.py [--seconds 1] [FILE...]

Each file is timed before it is compiled and after. The first is a copy of Merchant's Contract, so only its ratios
compare one game with itself. The rest are the examples, or the files that are given.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from shutil import copytree

from speed import Play, race

from foredeck import games
from foredeck.catalog.compiling import SETTING
from foredeck.catalog.compiling.builds import Build
from foredeck.catalog.shelf import find_game
from foredeck.engine import Setup
from foredeck.engine.build import mode
from foredeck.lab.simulation import Matchup

BUILT_IN = "merchants-contract"
EXAMPLES = Path(__file__).parent.parent / "examples"


def simulated(setup: Setup, with_views: bool) -> Play:
    seeds = count()

    def play(number: int) -> Callable[[], int]:
        match = Matchup(setup, ("random",), next(seeds))
        totals = (match.totals_with_views if with_views else match.totals)(range(number))
        return lambda: totals.decisions

    return play


def compiled(file: Path) -> Setup:
    entry = find_game(file)
    build = Build(entry.rules)
    while build.is_coming():
        time.sleep(0.1)
    if not build.take_up():
        raise SystemExit(f"{file.name} was not compiled: see {build.log}")
    return entry.any_setup()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for each figure")
    parser.add_argument("files", nargs="*", type=Path)
    given = parser.parse_args()
    os.environ[SETTING] = "0"
    files = given.files or sorted(path for path in EXAMPLES.glob("*.py") if "(Game):" in path.read_text("utf-8"))
    print(f"Foredeck is {mode()}. Figures are thousands of decisions a second, and ratios to {BUILT_IN}.\n")
    print("| rules file | interpreted | ratio | compiled | ratio | gain | with views: interpreted | compiled | ratio |")
    print("|---" * 9 + "|")
    for file in [Path(games.__path__[0]) / "merchants_contract" / "rules.py", *files]:
        with tempfile.TemporaryDirectory() as scratch:  # a copy, so as to have the game both ways at once
            copy = copytree(file.parent, Path(scratch, "copy")) / file.name
            setups = [find_game(BUILT_IN).setup(), find_game(copy).any_setup(), compiled(file)]
        plays = [simulated(setup, with_views) for with_views in (False, True) for setup in setups]
        rates = [runner.rate / 1e3 for runner in race(plays, given.seconds)]
        ours, slow, quick, ours_seen, slow_seen, quick_seen = rates
        cells = [setups[1].box.name, f"{slow:,.0f}", f"{slow / ours:.2f}", f"{quick:,.0f}", f"{quick / ours:.2f}"]
        cells += [f"{quick / slow:.1f}", f"{slow_seen:,.0f}", f"{quick_seen:,.0f}", f"{quick_seen / ours_seen:.2f}"]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
