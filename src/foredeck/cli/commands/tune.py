import json
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from foredeck.cli.arguments import Bot, Cluster, GameName, Jobs, Minutes, Plain, Players, RulesFile, Seed, Settings
from foredeck.cli.progress import say_if_uncompiled


def tune(
    game: GameName,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=LOW..HIGH", help="What may change: an option, players or CARD.COLUMN. Or KEY=A,B. Repeatable."
        ),
    ] = None,
    target: Annotated[
        list[str] | None,
        typer.Option(
            metavar="METRIC=VALUE", help="What to aim for, such as turns=26, first_wins=0.5 or drawn=..5%. Repeatable."
        ),
    ] = None,
    minutes: Minutes = None,
    games: Annotated[int | None, typer.Option(metavar="N", help="Play no more than this many games in all.")] = None,
    players: Players = None,
    settings: Settings = None,
    rules: RulesFile = None,
    seed: Seed = None,
    bots: Bot = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.toml", help="Where the house rules go.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object. No file without --out.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    plain: Plain = False,
) -> None:
    """Search a game's options and its cards' numbers for the length, balance or other figures that you want."""
    from foredeck.catalog.shell import command_line
    from foredeck.lab.budget import Budget, workers_for
    from foredeck.lab.progress import showing
    from foredeck.lab.tuning.outcome import Outcome
    from foredeck.lab.tuning.running import Tuning
    from foredeck.lab.tuning.space import Space
    from foredeck.lab.tuning.summary import check_output, state, summary, to_dict, write_house_rules
    from foredeck.lab.tuning.targets import targets_named
    from foredeck.watchdog import watched

    workers, writing = workers_for(jobs, cluster), out is not None or not as_json
    if writing:
        check_output(out)
    with redirect_stdout(sys.stderr):  # for what a designer's rules print
        with watched():
            space = Space.of(game, vary or (), players, settings or (), rules)
            targets = targets_named(target or (), space.entry.any_setup())
        tuning = Tuning(space, targets, Budget(games, minutes), seed, bots)
        say_if_uncompiled()
        with showing(plain) as show:
            tuning.go(workers, lambda run: show(run.budget.used(run.games), state(run)))
        outcome = Outcome(tuning)

    given: list[tuple[str, object]] = [("vary", each) for each in vary or ()]
    given += [("target", each) for each in targets]
    given += [("players", players), ("rules", rules), *(("set", each) for each in settings or ()), ("bots", bots)]
    given += [("minutes", minutes), ("games", games), ("seed", tuning.seed)]
    flags = [word for name, value in given if value is not None for word in (f"--{name}", str(value))]
    command = command_line("tune", game, *flags)

    width = min(120, shutil.get_terminal_size((120, 24)).columns)
    print(json.dumps(to_dict(outcome, command)) if as_json else summary(outcome, width), flush=True)
    if writing:
        path = write_house_rules(outcome, command, out)
        rules_file = space.entry.name if game.lower().endswith(".toml") else game
        advice = f"To see all that they change: {command_line('playtest', rules_file, path)}"
        print(f"\nThe house rules: {path}", advice, sep="\n", file=sys.stderr if as_json else sys.stdout)
