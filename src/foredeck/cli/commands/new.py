import os
from typing import Annotated

import typer


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Your game's name. The file is NAME.py.")],
    original: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Start from a copy of this game or example.")
    ] = None,
) -> None:
    """Write a small working game, as the start of your own."""
    from foredeck.catalog.examples import game_or_example
    from foredeck.catalog.game_files import files_used
    from foredeck.catalog.scaffold import write_draft
    from foredeck.catalog.shelf import find_game
    from foredeck.catalog.shell import command_line

    path = write_draft(name, None if original is None else game_or_example(original))
    files = files_used(find_game(path)) if original else []
    sheets = [os.path.relpath(file) for file in files if file.suffix.lower() in (".csv", ".xlsx")]
    cards = f", whose cards are in {' and '.join(sheets)}" if sheets else ""
    play, check = command_line("play", path), command_line("check", path)
    print(f"Wrote {path}{cards}. Play it with `{play}`, and test your changes with `{check}`.")
