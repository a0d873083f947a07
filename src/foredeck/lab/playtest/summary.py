"""A playtest's results for a terminal, and as JSON. Neither holds a time, so the same games give the same bytes."""

from dataclasses import asdict
from importlib import metadata
from io import StringIO
from textwrap import fill
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from foredeck.catalog.card_numbers import changed_numbers
from foredeck.catalog.shell import changed_in
from foredeck.engine import seat_name
from foredeck.lab.failures import Moves
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.answer import answer, ranked_table, ranking
from foredeck.lab.playtest.cards.words import usage_of
from foredeck.lab.playtest.findings import findings_of, opening
from foredeck.lab.playtest.metrics import LENGTHS
from foredeck.lab.playtest.people.comparing import PeopleReport
from foredeck.lab.playtest.plan import is_advised
from foredeck.lab.playtest.replays import replays_of
from foredeck.lab.playtest.results import QUANTILES, Difference, Figure, Profile, Results


def version() -> str:
    try:
        return metadata.version("foredeck")
    except metadata.PackageNotFoundError:
        return "from source"


def settings_of(profile: Profile) -> str:
    setup = profile.variant.setup
    return f"{phrases.counted(setup.players, 'player')}, {', '.join(changed_in(setup)) or 'as written'}"


def notes(results: Results, people: PeopleReport | None) -> list[str]:
    """What a reader must know before trusting the figures."""
    said = [f"Left out, as the game does not allow it. {reason}" for reason in results.plan.lineup.left_out]
    if results.cut_short:
        said.insert(0, f"The run ended early. {results.cut_short} This reports the games that were done.")
    if len({is_advised(profile.variant) for profile in results.profiles}) > 1:
        said.append("Only some of these games have an advisor for their bots, so a difference may be the bots' doing.")
    return said + (people.notes() if people else [])


def of_unmeasured_cards(results: Results) -> list[str]:
    unmeasured = results.plan.cards and not any(profile.cards for profile in results.profiles)
    return ["The cards were not measured. Give it more --minutes, or --card-games 5000."] if unmeasured else []


def summary(results: Results, width: int = 100, people: PeopleReport | None = None) -> str:
    first, *others = results.profiles
    games = phrases.counted(results.games, "game")
    if others:
        lines = [f"{len(results.profiles)} variants, {games} of each, seed {results.plan.seed}"]
    else:
        lines = [f"{first.variant.title}, {settings_of(first)}: {games}, seed {results.plan.seed}"]
    lines += [fill(note, width) for note in notes(results, people)]
    lines += ["", *(fill(sentence, width) for sentence in [*answer(results), *of_unmeasured_cards(results)])]
    lines += ["", *_ranked(results, width)] if others else []
    for finding in [*(people.findings() if people else ()), *opening(results)]:
        joint = " " if finding.question.endswith("?") else ": "
        paragraph = f"{finding.detail} From {finding.basis}." if finding.basis else finding.detail
        lines += ["", fill(f"{finding.question}{joint}{finding.headline}.", width)]
        lines.append(fill(paragraph, width, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
    for profile in results.profiles if others else ():
        lines += ["", f"{profile.variant.label}:", *(f"  {finding.headline}." for finding in findings_of(profile))]
    return "\n".join([*lines, "", fill(f"In brackets: 95% intervals. {phrases.allowance(results)}", width)])


def _ranked(results: Results, width: int) -> list[str]:
    head, rows = ranked_table(results, None)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in head:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    page = StringIO()
    Console(file=page, width=width, color_system=None).print(table)
    return [line.rstrip().replace("─", "-") for line in page.getvalue().splitlines()]


def to_dict(results: Results, command: str, people: PeopleReport | None = None) -> dict[str, Any]:
    """docs/lab.md gives the format."""
    return {
        "foredeck": version(),
        "command": command,
        "seed": results.plan.seed,
        "games": results.games,
        "card_games": results.evidence.card_games,
        "notes": notes(results, people),
        "answer": answer(results),
        "ranking": [
            {"rank": rank, "label": profile.variant.label, "concerns": [each.what for each in concerns]}
            for rank, profile, concerns in ranking(results)
        ],
        "findings": [finding._asdict() for finding in [*opening(results), *(people.findings() if people else ())]],
        "variants": [_profile(results, profile) for profile in results.profiles],
        "differences": [_difference(difference) for difference in results.differences],
        "people": people.drafts() if people else [],
    }


def _profile(results: Results, profile: Profile) -> dict[str, Any]:
    setup, tally = profile.variant.setup, profile.tally
    return {
        "label": profile.variant.label,
        "game": setup.box.name,
        "players": setup.players,
        "options": setup.options | changed_numbers(setup.rules),
        "findings": [finding._asdict() for finding in findings_of(profile)],
        "figures": {name: _figures(profile.figures(name)) for name in profile.metrics},
        "cards": _cards(profile),
        "lengths": {name: _length(profile, name) for name in LENGTHS if profile.games},
        "replays": [
            {
                "file": replay.file,
                "kinds": replay.kinds,
                "rulings": replay.rulings,
                "turns": replay.example.turns,
                **_moves(replay.example.moves),
            }
            for replay in replays_of(results, profile)
        ],
        "failures": tally.failures,
        "faults": [
            {"error": fault.error, "place": fault.place, "during": fault.during, **_moves(fault.moves)}
            for fault in tally.faults
        ],
    }


def _cards(profile: Profile) -> list[dict[str, Any]]:
    totals = profile.tally.cards
    return [
        {
            "name": each.name,
            "verdict": each.verdict,
            **{
                key: (found := getattr(each, key)) and asdict(found)
                for key in ("effect", "strength", "forced", "forbidden")
            },
            "use": usage_of(totals.usage, each.card.text),
            "use_by_trained": usage_of(totals.trained, each.card.text) if totals.trained.games else None,
        }
        for each in (profile.cards.cards if profile.cards else ())
    ]


def _figures(figures: list[Figure]) -> dict[str, Any] | None:
    by_key = {figure.key: {**asdict(figure.estimate), "bots": figure.bots} for figure in figures}
    return by_key.get("", by_key) or None


def _length(profile: Profile, name: str) -> dict[str, Any]:
    quantiles = {which: asdict(profile.length(name, which)) for which in QUANTILES}
    return {**quantiles, "counts": sorted(map(list, profile.tally.lengths[name].items()))}


def _moves(moves: Moves) -> dict[str, Any]:
    return {"seed": moves.seed, "moves": [[seat_name(seat), move] for seat, move in moves.history]}


def _difference(difference: Difference) -> dict[str, Any]:
    return {
        "base": difference.base.variant.label,
        "other": difference.other.variant.label,
        "metric": difference.metric.name,
        "key": difference.before.key,
        **asdict(difference.change),
        "verdict": difference.verdict,
        "alike": difference.alike,
    }
