"""The arguments that several commands share, and what they amount to."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from foredeck.catalog.shelf import Entry
    from foredeck.engine import Setup

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's name or title, or its rules file (.py).")]
Players = Annotated[
    int | None, typer.Option("--players", metavar="N", help="How many seats. The game's fewest if left out.")
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same cards and bots.")]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Set an option; give it again for more. `foredeck rules` has them."
    ),
]
RulesFile = Annotated[
    Path | None,
    typer.Option("--rules", metavar="FILE", help="House rules: options in a TOML file. --set overrules it."),
]
Plain = Annotated[bool, typer.Option("--plain", help="Plain lines with no colour or pictures, as for a screen reader.")]
Minutes = Annotated[
    float | None, typer.Option("--minutes", metavar="M", help="Stop after this long. 1, without --games.")
]
Bot = Annotated[
    str | None,
    typer.Option("--bots", metavar="BOT", help="Who plays: a level, a number of simulations, or FILE.py:Class."),
]
Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", help="How many processes. All cores if left out.")]
Cluster = Annotated[str | None, typer.Option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler.")]
RoomsFile = Annotated[
    Path | None, typer.Option("--db", metavar="PATH", help="The database of rooms, if not the one in your data folder.")
]


def rooms_file(given: Path | None) -> Path:
    from foredeck.catalog.home import home

    return given or home() / "rooms.db"


def chosen(
    game: str, players: int | None = None, settings: Sequence[str] | None = None, rules: Path | None = None
) -> "tuple[Entry, Setup]":
    """The game that GAME, --players, --set and --rules describe."""
    from foredeck.catalog.lookup import game_named
    from foredeck.formats.house_rules import HouseRules, set_up

    entry = game_named(game)
    return entry, set_up(entry, players, HouseRules() if rules is None else HouseRules.load(rules), settings or ())
