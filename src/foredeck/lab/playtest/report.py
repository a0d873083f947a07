"""The report: one HTML file that needs nothing else, not even JavaScript."""

import re
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined

from foredeck.engine.errors import either
from foredeck.lab.playtest import answer, charts, findings, phrases
from foredeck.lab.playtest.cards.words import card_chart, usage_table
from foredeck.lab.playtest.charts import Chart, ChartTable
from foredeck.lab.playtest.intervals import Estimate
from foredeck.lab.playtest.metrics import SECONDS_A_CHOICE, SECONDS_A_FORCED_MOVE, SETTLED, Kind, Study
from foredeck.lab.playtest.people.comparing import PeopleReport
from foredeck.lab.playtest.playing import LOOKS, PLAYOUTS_A_LOOK, SURE
from foredeck.lab.playtest.replays import KINDS, ExampleReplay, replays_of
from foredeck.lab.playtest.results import QUANTILES, TESTED, Difference, Figure, Profile, Results
from foredeck.lab.playtest.summary import notes, of_unmeasured_cards, settings_of, version

MOST_LINES = 4  # in a chart of curves


@dataclass
class ReportSection:
    topic: str
    figures: list[Figure]  # shown large
    charts: list[Chart] = field(default_factory=list)
    tables: list[tuple[str, str, ChartTable]] = field(default_factory=list)  # each after its title and a note


@dataclass
class RulingQuestion:
    """A ruling, as one for the designer."""

    name: str
    text: str
    met: Figure
    times: Figure | None
    replay: ExampleReplay | None


def report(results: Results, command: str, people: PeopleReport | None = None) -> str:
    templates = Environment(
        loader=PackageLoader("foredeck.lab"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(say=phrases, QUESTIONS=findings.QUESTIONS, KINDS=KINDS, download=_download)
    titles = dict.fromkeys(profile.variant.title for profile in results.profiles)
    return templates.get_template("report.html").render(
        results=results,
        title=either(titles, "and"),
        answer=[*answer.answer(results), *of_unmeasured_cards(results)],
        ranked=answer.ranked_table(results),
        curves=list(_curves(results)),
        opening=findings.opening(results),
        notes=notes(results, people),
        people=people,
        changes=_changes(results),
        side_by_side=_side_by_side(results),
        chapters=[_chapter(results, profile) for profile in results.profiles],
        command=command,
        version=version(),
        seconds=(SECONDS_A_CHOICE, SECONDS_A_FORCED_MOVE),
    )


def _download(replay: ExampleReplay) -> str | None:
    record = replay.record()
    return record and "data:application/json;base64," + b64encode(record.encode(errors="replace")).decode()


def _curves(results: Results) -> Iterator[Chart]:
    """The chief figures along each setting of three numbers or more, with a line for each choice of the rest."""
    profiles = [each.profile for each in answer.ranking(results)]
    for setting in profiles[0].variant.varied:
        lines: dict[str, dict[float, Profile]] = {}
        for profile in profiles:
            if (value := _as_number(profile.variant.varied[setting])) is not None:
                rest = [part for part in profile.variant.parts if not part.startswith(f"{setting}=")]
                lines.setdefault(", ".join(rest), {})[value] = profile
        best = sorted([label for label, points in lines.items() if len(points) > 2][:MOST_LINES])
        note = f"As {setting} changes" + (", for the best of the other settings." if len(best) < len(lines) else ".")
        for key in answer.chief_figures(results):
            found = {
                label: {at: figure for at, each in lines[label].items() if (figure := each.figure(*key))}
                for label in best
            }
            if figures := [figure for points in found.values() for figure in points.values()]:
                first, evens = figures[0], {each.even for each in profiles}
                even = evens.pop() if first.metric.by_seats and len(evens) == 1 else None
                even = 1.0 if first.metric.study is Study.CARDS else even
                about = " At the dashed line, it is as good as the best other card." * (
                    first.metric.study is Study.CARDS
                )
                estimates = {
                    label: {at: each.estimate for at, each in points.items()} for label, points in found.items()
                }
                yield charts.curves(
                    phrases.label(first),
                    note + about,
                    setting,
                    estimates,
                    first.metric.kind,
                    f"{phrases.basis(first)}, at each point",
                    even,
                )


def _as_number(value: object) -> float | None:
    """A card's fraction is kept as text."""
    return None if isinstance(value, bool) or not re.fullmatch(r"-?\d*\.?\d+", str(value)) else float(str(value))


def _changes(results: Results) -> list[Chart]:
    names = list(dict.fromkeys(name for profile in results.profiles for name in profile.metrics))

    def figure(difference: Difference) -> tuple[int, str]:
        return names.index(difference.metric.name), difference.before.key

    groups = [list(group) for _, group in groupby(sorted(results.differences, key=figure), figure)]
    return [charts.changes(group) for group in groups if not all(each.alike for each in group)]


def _side_by_side(results: Results) -> ChartTable:
    keys = {(each.metric.name, each.before.key): phrases.label(each.before) for each in results.differences}
    rows = [
        [
            profile.variant.label,
            *(phrases.stated(each, "\n") if (each := profile.figure(*key)) else "No games" for key in keys),
        ]
        for profile in results.profiles
    ]
    return ChartTable(["Variant", *keys.values()], rows)


def _chapter(results: Results, profile: Profile) -> dict[str, object]:
    replays = replays_of(results, profile)
    by_ruling = {name: replay for replay in replays for name in replay.rulings}
    names = [name for name in profile.metrics if name not in ("counter", "card_effect", "card_strength")]  # charted
    every = [(phrases.label(figure), figure) for name in names for figure in profile.figures(name)]
    return {
        "profile": profile,
        "settings": settings_of(profile),
        "findings": findings.findings_of(profile),
        "sections": [each for each in _sections(profile) if each.figures or each.charts] if profile.games else [],
        "questions": [
            RulingQuestion(
                key, phrases.ruling_text(profile, key), met, profile.figure("ruling_times", key), by_ruling.get(key)
            )
            for met in profile.commonest("ruling_met", "ruling_times")
            for key in [met.key]
        ],
        "replays": replays,
        "every": charts.figure_table("Metric", every),
    }


def _sections(profile: Profile) -> Iterator[ReportSection]:
    def figures(*names: str) -> list[Figure]:
        return [figure for name in names for figure in (profile.tested if name in TESTED else profile.figures)(name)]

    if chart := card_chart(profile):
        yield ReportSection(findings.CARDS, [], [chart], list(_card_usage(profile)))
    yield ReportSection(findings.ENDS, figures("turns", "decisions", "stalled", "drawn"), list(_ends(profile)))
    yield ReportSection(findings.HARD, figures("won"))
    yield ReportSection(findings.SCORES, figures("score", "margin"), list(_counters(profile)))
    yield ReportSection(findings.OWN, profile.declared)
    yield ReportSection(findings.FAIR, [], list(_fair(profile)))
    yield ReportSection(findings.STAKES, figures("seat_payoff", "top_payoff"))
    skill = figures("real_choices", "branching", "beats_random", "doubling", "random_won", "random_score")
    yield ReportSection(findings.SKILL, skill, list(_skill(profile)))
    if any(figure.estimate.games >= findings.FEWEST_GAMES for figure in figures("comebacks")):
        yield ReportSection(findings.TENSE, figures("lead_changes", "comebacks", "settled"), list(_tense(profile)))
    yield ReportSection(findings.RULES, [], list(_rules(profile)))


def _card_usage(profile: Profile) -> Iterator[tuple[str, str, ChartTable]]:
    totals = profile.tally.cards
    note = "The share of games in which each thing happens, the copies taken in a game, and how far into a game."
    whims = " Some of their choices are forced at random, so even a poor card is sometimes taken."
    for bots, usage, more in (("the trained bots", totals.trained, ""), ("the quick bots", totals.usage, whims)):
        if profile.cards and usage.games:
            games = phrases.counted(usage.games, "game")
            yield f"How {bots} use the cards", f"{note} From {games}.{more}", usage_table(profile.cards, usage)


def _ends(profile: Profile) -> Iterator[Chart]:
    basis = phrases.basis(profile.figures("turns")[0])
    for name in ("turns", "decisions"):
        short, middle, long = (
            f"{length.value:,} ({phrases.whole_interval(length)})"
            for length in (profile.length(name, which) for which in QUANTILES)
        )
        note = f"A tenth of games are over by {short}, half by {middle}, and nine tenths by {long}."
        yield charts.histogram(f"Length in {name}", note, name.capitalize(), profile.tally.lengths[name], basis)
    endings = [(phrases.ending_label(figure.key), figure) for figure in profile.commonest("ending")]
    yield charts.shares("How it ends", "The share of games that end each way.", "Ending", endings)


def _counters(profile: Profile) -> Iterator[Chart]:
    families: dict[str, dict[str, dict[float, Estimate]]] = {}
    for figure in profile.figures("counter"):
        family, whose, moment = figure.key.rsplit(".", 2)
        families.setdefault(family, {}).setdefault(whose.capitalize(), {})[int(moment)] = figure.estimate
    basis = phrases.basis(profile.figures("turns")[0])
    for family, lines in sorted(families.items()):
        if len({each.value for points in lines.values() for each in points.values()}) > 1:
            note = "The average as a game goes on" + (
                ", for its eventual winners and the others." if len(lines) > 1 else "."
            )
            title, ordered = phrases.ending_label(family), dict(sorted(lines.items(), reverse=True))
            yield charts.curves(title, note, "Share of the turns played", ordered, Kind.AMOUNT, basis, unit="%")


def _fair(profile: Profile) -> Iterator[Chart]:
    seats = [(phrases.seat_label(figure.key), figure) for figure in profile.tested("seat_wins")]
    if len(seats) > 1:
        first = [("Whoever goes first", figure) for figure in profile.tested("first_wins")]
        note = f"Of decided games. The dashed line is an even share, {phrases.percent(profile.even)}."
        yield charts.shares("Who wins", note, "Player", seats + first, "dots", profile.even)


def _skill(profile: Profile) -> Iterator[Chart]:
    rungs = [("A bot against random play", figure) for figure in profile.tested("beats_random")]
    rungs += [(f"{each.key} simulations against {int(each.key) // 2}", each) for each in profile.tested("rung")]
    if rungs:
        note = (
            "How often the bot that thinks more wins, of decided games. On a rung it plays each deal in every seat. "
            "The more rungs lie clear to the right of an even share (dashed), the deeper the game."
        )
        games = phrases.counted(sum(figure.estimate.games for _, figure in rungs), "game")
        yield charts.shares("The ladder", note, "Rung", rungs, "dots", profile.even, f"{games} in all")


def _tense(profile: Profile) -> Iterator[Chart]:
    if looks := [(figure.key, figure) for figure in profile.figures("winners_chance")]:
        note = (
            f"The eventual winner's average chance, as an onlooker would judge it from {PLAYOUTS_A_LOOK} playouts "
            f"at each of {LOOKS} moments. The later it leaves the dashed line, the longer the game is in doubt. "
            f"The doubt is over once that chance stays at {SETTLED / SURE:.0%} or more. "
            "Far behind is half an even chance, or less; to lead is to have twice the chance of any rival."
        )
        yield charts.shares("When the winner shows", note, "Share of the game played", looks, "columns", profile.even)


def _rules(profile: Profile) -> Iterator[Chart]:
    def cell(name: str, key: str) -> str:
        figure = profile.figure(name, key)
        return "Never" if figure is None else f"{phrases.stated(figure)}, in {figure.estimate.games:,} games"

    if made := [(phrases.move_label(profile, each.key), each) for each in profile.commonest("move_made", "move_times")]:
        chart = charts.shares("Moves", "The share of games in which each move is made.", "Move", made)
        head = ["Move", "Games that have it", "Times in such a game", "Made when allowed"]
        rows = [
            [label, *(cell(name, each.key) for name in ("move_made", "move_times", "move_taken"))]
            for label, each in made
        ]
        yield replace(chart, table=ChartTable(head, rows))
