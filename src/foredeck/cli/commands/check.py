import sys
from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import GameName


def check(
    game: GameName,
    games: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=10**6, help="Play at least so many, over all seat counts and options."),
    ] = 60,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=10**12, help="Another seed tries other games.")] = 0,
) -> None:
    """Test a game against the engine's laws. The status is 1 if it breaks one."""
    from foredeck.catalog.house_rules import game_named
    from foredeck.lab.laws.inspection import Fault, inspect
    from foredeck.lab.laws.verdict import fault_report, pass_report

    entry = game_named(game)

    def show_progress(done: int, total: int) -> None:
        line = f"{done} of {total} games"
        print(line if done < total else " " * len(line), end="\r", file=sys.stderr, flush=True)

    found = inspect(entry, games, seed, show_progress if sys.stderr.isatty() else None)
    if isinstance(found, Fault):
        print(fault_report(found, game, Path.cwd()))
        raise typer.Exit(1)
    print(pass_report(entry, found))
