from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import GameName
from foredeck.cli.progress import counting


def check(
    game: GameName,
    games: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**6, help="If left out, as many as take about ten seconds.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=10**12, help="Another seed tries other games.")] = 0,
) -> None:
    """Test a game against the engine's laws, over its seat counts and options. The status is 1 if it fails."""
    from foredeck.catalog.lookup import game_named
    from foredeck.lab.laws.checking import CheckFailure, check_game
    from foredeck.lab.laws.report import fault_report, pass_report
    from foredeck.language import proofread
    from foredeck.watchdog import watched

    with watched():
        entry = game_named(game)
        slips = proofread(entry)
    if slips:
        print("\n".join([f"The wording or layout of {entry.name} has slips:", *slips]))
        raise typer.Exit(1)
    with counting(games) as progress:
        found = check_game(entry, games, seed, progress)
    if isinstance(found, CheckFailure):
        print(fault_report(found, game, Path.cwd()))
        raise typer.Exit(1)
    print(pass_report(entry, found))
