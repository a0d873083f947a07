from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import Plain, Players, RulesFile, Seed, Settings

SLOWEST_PACE = 10


def _checked_pace(pace: float | None) -> float | None:
    if pace is not None and not 0 <= pace <= SLOWEST_PACE:
        raise typer.BadParameter(f"it is from 0 to {SLOWEST_PACE} seconds, not {pace}.")
    return pace


def play(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help="A game's name, title or rules file. If left out, you pick one."),
    ] = None,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="With --resume, the game to continue.")] = None,
    players: Players = None,
    seed: Seed = None,
    settings: Settings = None,
    rules: RulesFile = None,
    position: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from a position, in JSON.")] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL",
            help="random, easy, medium (the usual), hard, or your own as FILE.py:Class. Or one each: easy,hard.",
        ),
    ] = None,
    seat: Annotated[
        list[str] | None, typer.Option(metavar="N", help="Where you sit, from 1. Give it again for another person.")
    ] = None,
    people: Annotated[
        int | None, typer.Option(metavar="N", help="How many people share the keyboard. With 0, you watch the bots.")
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Your name. Give it again for another person.")
    ] = None,
    pace: Annotated[
        float | None, typer.Option(metavar="SECONDS", callback=_checked_pace, help="The pause between bots' moves.")
    ] = None,
    plain: Plain = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game in this file, and not in your data folder.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Continue the game in FILE, or the unfinished one that you played last.")
    ] = False,
) -> None:
    """Play in the terminal, against bots or passing the keyboard."""
    from foredeck.terminal.choose_screen import open_screen
    from foredeck.terminal.play import play
    from foredeck.terminal.seating import Seating
    from foredeck.terminal.starting import PlayRequest

    seating = Seating(seat or (), people, name or (), bots)
    request = PlayRequest(game, players, seed, settings or (), rules, position, seating, save, resume, file, pace)
    play(request, open_screen(plain))
