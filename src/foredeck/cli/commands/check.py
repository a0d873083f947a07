import sys
from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import GameName


def check(
    game: GameName,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**6, help="If left out, as many as take about ten seconds.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=10**12, help="Another seed tries other games.")] = 0,
) -> None:
    """Test a game against the engine's laws, over its seat counts and options. The status is 1 if it fails."""
    from foredeck.catalog.house_rules import game_named
    from foredeck.lab.laws.inspection import Fault, inspect
    from foredeck.lab.laws.verdict import fault_report, pass_report
    from foredeck.language import proofread

    def show_progress(done: int) -> None:
        print(f"{done:,} games", end="\r", file=sys.stderr, flush=True)

    entry = game_named(game)
    if slips := proofread(entry):
        print("\n".join([f"The wording of {entry.name} has slips:", *slips]))
        raise typer.Exit(1)
    found = inspect(entry, games, seed, show_progress if sys.stderr.isatty() else None)
    if isinstance(found, Fault):
        print(fault_report(found, game, Path.cwd()))
        raise typer.Exit(1)
    print(pass_report(entry, found))
