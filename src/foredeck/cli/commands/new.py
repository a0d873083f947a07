from typing import Annotated

import typer


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="Your game's name. The file is NAME.py.")],
    original: Annotated[
        str | None, typer.Option("--from", metavar="GAME", help="Start from a copy of this game, to change.")
    ] = None,
) -> None:
    """Write a small working game, as the start of your own."""
    from foredeck.catalog.lookup import game_named
    from foredeck.catalog.scaffold import write_draft
    from foredeck.catalog.shell import command_line

    path = write_draft(name, None if original is None else game_named(original))
    play, check = command_line("play", path), command_line("check", path)
    print(f"Wrote {path}. Play it with `{play}`, and test your changes with `{check}`.")
