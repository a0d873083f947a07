import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import GameName, Jobs, Players, RulesFile, Seed, Settings, chosen
from foredeck.cli.progress import say_if_uncompiled
from foredeck.engine import BadSetup


def train(
    game: GameName,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help="Stop after about this long. 10 if left out.")
    ] = None,
    decisions: Annotated[
        int | None, typer.Option(metavar="N", help="Learn from this many decisions, however long that takes.")
    ] = None,
    seed: Seed = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the bot here, and leave the game's levels as they are.")
    ] = None,
    players: Players = None,
    settings: Settings = None,
    rules: RulesFile = None,
    jobs: Jobs = None,
) -> None:
    """Let a bot teach itself a game, for the levels to play by. Run it again to go on."""
    from foredeck.lab.training.run import Allowance, Run
    from foredeck.watchdog import watched
    from foredeck.workers import cores

    if minutes is not None and decisions is not None:
        raise BadSetup("Give --minutes or --decisions, not both.")
    allowance = Allowance(decisions=decisions) if minutes is None else Allowance(minutes)
    with redirect_stdout(sys.stderr):  # for what a designer's rules print
        with watched():
            _, setup = chosen(game, players, settings, rules)
        run = Run(setup, allowance, seed, out, cores() if jobs is None else jobs, partial(print, flush=True))
        say_if_uncompiled()
        report = run.go()
    print(report)
