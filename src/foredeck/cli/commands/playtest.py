import json
import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from foredeck.cli.arguments import Bot, Cluster, Jobs, Minutes, Plain, Players, RulesFile, Seed, Settings
from foredeck.cli.progress import say_if_uncompiled
from foredeck.engine import ForedeckError

if TYPE_CHECKING:
    from foredeck.catalog.shelf import Entry
    from foredeck.lab.playtest.people.drafts import PeoplesGames


def playtest(
    game: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help="A game, a rules file (.py) or house rules (.toml). Two are compared."),
    ],
    games: Annotated[int | None, typer.Option(metavar="N", help="Play this many games of each variant.")] = None,
    minutes: Minutes = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=A,B",
            help="Compare values, or LOW..HIGH, of an option, of players or of CARD.COLUMN. Repeat it for more.",
        ),
    ] = None,
    players: Players = None,
    settings: Settings = None,
    rules: RulesFile = None,
    seed: Seed = None,
    bots: Bot = None,
    ladder: Annotated[int, typer.Option(metavar="N", help="The simulations of the top rung; 0 for no ladder.")] = 64,
    card_games: Annotated[
        int | None, typer.Option(metavar="N", help="Measure the cards on this many deals; 0 for none.")
    ] = None,
    people: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH",
            help="People's games, to compare: a folder of records, a server's database or a site's saved file.",
        ),
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Where the report goes.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write a row for each game.")] = None,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Also save the games to replay.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object. No report without --out.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    plain: Plain = False,
) -> None:
    """Have bots play a game for a minute, and report: does it end, is it fair, is it skill, is a card too strong?"""
    from foredeck.bots.levels import notes_on
    from foredeck.catalog.shell import command_line
    from foredeck.lab.budget import workers_for
    from foredeck.lab.playtest.outputs import Outputs
    from foredeck.lab.playtest.people.comparing import PeopleReport
    from foredeck.lab.playtest.phrases import counted
    from foredeck.lab.playtest.plan import TOP_RUNG, make_plan
    from foredeck.lab.playtest.results import Results
    from foredeck.lab.playtest.running import Run
    from foredeck.lab.playtest.summary import summary, to_dict
    from foredeck.lab.playtest.variants import Lineup, Variant, line_up
    from foredeck.lab.progress import showing
    from foredeck.watchdog import watched

    workers = workers_for(jobs, cluster)
    outputs = Outputs(out, csv, records, always_html=not as_json)
    aside = redirect_stdout(sys.stderr)  # for what a designer's rules print
    with aside:
        with watched():
            lineup = line_up(game, vary or (), players, settings or (), rules)
            outputs.check(lineup.variants)
        played = _peoples_games(people, lineup.variants[0].entry) if people else None
        if played and not (game[1:] or vary or players or settings or rules or game[0].lower().endswith(".toml")):
            lineup = Lineup([Variant(played.usual_setup() or lineup.variants[0].setup)])
        with watched():
            plan = make_plan(lineup, seed, bots, ladder, csv is not None)
        run = Run(plan, games, minutes, workers, card_games)
        say_if_uncompiled()
        seated = [plan.series[0].one.level]
        for note in dict.fromkeys(note for variant in lineup.variants for note in notes_on(seated, variant.setup)):
            print(note, file=sys.stderr)
        with showing(plain) as show:
            run.go(lambda run: show(run.done, counted(run.games, "game")))

    given: list[tuple[str, object]] = [("players", players), ("rules", rules), ("bots", bots)]
    given += [*(("set", each) for each in settings or ()), *(("vary", each) for each in vary or ())]
    given += [("people", each) for each in people or ()]
    given += [("ladder", None if ladder == TOP_RUNG else ladder), ("games", run.games), ("seed", plan.seed)]
    if plan.cards and run.evidence.card_games != plan.cards.games(run.games, None):
        given.append(("card-games", run.evidence.card_games))
    flags = [word for name, value in given if value is not None for word in (f"--{name}", str(value))]
    command = command_line("playtest", *game, *flags)

    results = Results(plan, run.evidence, run.cut_short)
    beside = PeopleReport(played, results.profiles) if played else None
    width = min(100, shutil.get_terminal_size().columns)
    with aside:
        told = json.dumps(to_dict(results, command, beside)) if as_json else summary(results, width, beside)
    print(told, flush=True)
    with aside:
        written = outputs.write(results, command, beside)
    print(f"To repeat it: {command}", *written, sep="\n", file=sys.stderr if as_json else sys.stdout)
    if run.evidence.endless_loop:
        raise ForedeckError(run.evidence.endless_loop)


def _peoples_games(paths: list[Path], entry: "Entry") -> "PeoplesGames":
    from foredeck.lab.playtest.people.drafts import PeoplesGames
    from foredeck.web.played import games_in

    return PeoplesGames.of(entry, (played for path in paths for played in games_in(path, entry)))
