from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import Plain


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The record of a game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print its final position and winners instead.")] = False,
    seat: Annotated[
        str | None, typer.Option(metavar="N", help="Tell it as this seat heard it, from 1, and not as a spectator.")
    ] = None,
    all_cards: Annotated[bool, typer.Option("--all-cards", help="Tell it with every card face up.")] = False,
    game: Annotated[
        str | None, typer.Option("--game", metavar="FILE.py", help="The rules file, for a game that is not installed.")
    ] = None,
    plain: Plain = False,
) -> None:
    """Retell a recorded game."""
    from foredeck.catalog.lookup import game_named
    from foredeck.formats.records import Record
    from foredeck.terminal.choose_screen import open_screen
    from foredeck.terminal.replay import retell, summary

    record = Record.load(file, None if game is None else game_named(game))
    if as_json:
        print(summary(record), flush=True)
    else:
        retell(open_screen(plain), record, seat, all_cards)
