from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import Plain


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="The record of a finished game.")],
    seat: Annotated[
        str | None, typer.Option(metavar="N", help="Whose play to review, from 1. The first person's if left out.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print it as JSON.")] = False,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Think this long, and not 5 seconds, to find smaller mistakes.")
    ] = None,
    simulations: Annotated[
        int | None, typer.Option(metavar="N", help="Think for about so many simulations, so that the review repeats.")
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="FILE.py", help="The rules file, for a game that is not installed.")
    ] = None,
    plain: Plain = False,
) -> None:
    """Say where a finished game was won and lost."""
    import json
    import sys
    from contextlib import redirect_stdout

    from foredeck.catalog.lookup import game_named
    from foredeck.cli.progress import status_line
    from foredeck.formats.records import Record
    from foredeck.play.review import Analysis, PlayedGame, report
    from foredeck.terminal.choose_screen import open_screen
    from foredeck.terminal.review import seat_to_review, tell_review

    analysis = Analysis.within(seconds, simulations)
    with status_line() as show, redirect_stdout(sys.stderr):  # what a user's rules print must not spoil the results
        record = Record.load(file, None if game is None else game_named(game))
        played = PlayedGame(record, seat_to_review(record, seat))
        found = report(played, analysis.run(played, lambda done: show(f"Reviewing: {10 * int(10 * done)}%")))
    if as_json:
        print(json.dumps(found), flush=True)
    else:
        tell_review(open_screen(plain), record, found)
