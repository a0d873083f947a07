from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import RoomsFile, rooms_file


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="If left out, 8642 or the next that is free.")
    ] = None,
    db: RoomsFile = None,
    share: Annotated[bool, typer.Option("--share", help="Let phones on the home network join.")] = False,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The public address, if a reverse proxy stands in front.")
    ] = None,
    game: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Offer the game in this rules file too. May be repeated.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Offer a trained file or FILE.py:Class too. May be repeated."),
    ] = None,
    rules: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Offer these house rules (.toml). May be repeated.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the table in a browser.")] = False,
) -> None:
    """Open the table in a browser: play against bots, or with friends on their phones."""
    from foredeck.catalog.shelf import find_game, installed_games
    from foredeck.web.config import Config
    from foredeck.web.launch import launch
    from foredeck.web.offered.house_rules import served_rules

    installed = installed_games()
    plain = Config(installed, rooms_file(db))
    own = [find_game(path) for path in game or ()]
    house_rules = served_rules(rules or (), own, installed)
    config = Config([*own, *installed], plain.database, host, port, share, url, tuple(bot or ()), house_rules)
    launch(config, browser=not no_browser, join_running=config == plain)
