import json
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from foredeck.cli.arguments import GameName, Players, RulesFile, Seed, Settings, chosen
from foredeck.cli.progress import counting, say_if_uncompiled


def simulate(
    game: GameName,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1000,
    players: Players = None,
    bots: Annotated[
        str,
        typer.Option(
            metavar="A,B,...",
            help="Levels, trained files or FILE.py:Class. They rotate through the seats. Random if left out.",
        ),
    ] = "",
    seed: Seed = None,
    settings: Settings = None,
    rules: RulesFile = None,
    jobs: Annotated[int, typer.Option(metavar="N", help="How many processes. The counts do not depend on it.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play many games between bots, and sum them up."""
    from foredeck.bots.levels import notes_on
    from foredeck.lab.simulation import bots_named, simulate
    from foredeck.watchdog import watched

    levels = bots_named(bots)
    aside = redirect_stdout(sys.stderr)  # for what a designer's rules print
    with aside, watched():
        entry, setup = chosen(game, players, settings, rules)
        if players is None and setup.players < len(levels) <= entry.box.most:
            entry, setup = chosen(game, len(levels), settings, rules)
    say_if_uncompiled()
    for note in notes_on(levels, setup):
        print(note, file=sys.stderr)
    with aside, counting(games) as progress:
        summary = simulate(setup, games, levels, seed, jobs, progress)
    print(json.dumps(summary.to_dict()) if as_json else summary)
    for warning in summary.warnings():
        print(warning, file=sys.stderr)
