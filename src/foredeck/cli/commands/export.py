import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="An empty or new folder, or an earlier export.")],
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="GAME...", help="Games' names or rules files (.py). The built-in six if left out."),
    ] = None,
    runtime: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", help="A local copy of Pyodide or its wheels, or a folder of them. May be repeated."
        ),
    ] = None,
    keep_as: Annotated[
        str,
        typer.Option(metavar="NAME", help="Keep players' games under this name, for a host whose addresses change."),
    ] = "",
) -> None:
    """Write a site that plays games in the browser, from any file host."""
    from foredeck.catalog.lookup import game_named
    from foredeck.catalog.shelf import installed_games
    from foredeck.web.export import site
    from foredeck.web.export.games import is_built_in

    entries = [*map(game_named, games)] if games else [*filter(is_built_in, installed_games())]
    size = site.export(entries, out, runtime or (), keep_as, partial(print, file=sys.stderr))
    print(f"The site is in {out} ({size / 10**6:.1f} MB). To try it, run this there, and open http://localhost:8000")
    print("  python -m http.server --bind 127.0.0.1")
