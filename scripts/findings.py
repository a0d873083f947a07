"""Playtest the built-in games and their options: python scripts/findings.py [GAME...]

It prints the results as Markdown, which docs/findings.md sums up, and rewrites each game's figures.py, from which the
browser takes a game's length. Run it on a compiled Foredeck, after any change to the rules or the bots.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

from foredeck.catalog.shelf import find_game
from foredeck.catalog.shell import changed_in, setting
from foredeck.engine import Setup
from foredeck.engine.errors import either
from foredeck.formats.house_rules import HouseRules, set_up
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.findings import effect, findings_of
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import PlaytestPlan, make_plan
from foredeck.lab.playtest.results import Profile, Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.variants import Lineup, Variant, line_up
from foredeck.language import wording_of
from foredeck.workers import cores

ROOT = Path(__file__).parents[1]
SEED = 1


class Schedule(NamedTuple):
    as_written: int  # games
    each_change: int
    changes: list[str]  # "A B": the setting B, added to the game that has A. The presets are tried too
    each_table: int = 0  # games, for a change of seats: these take far longer


SCHEDULES = {
    "merchants-contract": Schedule(2000, 2000, ["aces=number"]),
    "gold-hoarders": Schedule(2000, 2000, ["low_ties=worst-suit"]),
    "smugglers-cove": Schedule(
        700, 300, ["ties=lost", "ties=own", "round_ties=all", "spare_swords=pile", "players=3", "players=4"], 200
    ),
    "divination": Schedule(250, 120, ["soul_challenges=true", "joker_shields=false"]),
    "elements": Schedule(100, 100, ["decks=3", "players=4", "players=8"], 40),
    "kings-court": Schedule(
        400,
        100,
        [
            *("battlefield_win=true", "attacks=true", "steals=per-unit", "reshuffle=everything", "players=4"),
            *("ante=1", "ante=1 pay_per_day=true", "ante=1 pay_per_day=true purse=3", "ante=1 pay_to_block=true"),
            "attacks=true ante=1 pay_to_attack=true",
        ],
        16,
    ),
}


def presets(name: str) -> dict[str, Setup]:
    entry = find_game(name)
    return {each.name: entry.setup(each.players, each.options) for each in wording_of(entry).presets}


def changes(name: str, of_seats: bool) -> Lineup:
    """Each change against the game without it, and each preset against the game as written."""
    entry = find_game(name)
    usual = entry.setup()
    variants: dict[tuple[str, ...], Variant] = {}

    def place(setup: Setup) -> int:
        parts = [setting("players", setup.players)] * (setup.players != usual.players)
        parts += changed_in(setup)
        variants.setdefault(tuple(parts), Variant(setup, tuple(parts)))
        return list(variants).index(tuple(parts))

    def under(settings: list[str]) -> Setup:
        return set_up(entry, None, HouseRules.from_bytes("\n".join(settings).encode()))

    wanted = [(usual, setup) for setup in list(presets(name).values())[1:]]
    wanted += [(under(change.split()[:-1]), under(change.split())) for change in SCHEDULES[name].changes]
    place(usual)
    pairs = [(place(base), place(other)) for base, other in wanted if (other.players != usual.players) == of_seats]
    return Lineup(list(variants.values()), pairs)


def measure(name: str, times: int = 1) -> list[Results]:
    """The game as written, then its options, then any larger tables."""

    def run(plan: PlaytestPlan, games: int) -> Results:
        done = Run(plan, games * times, workers=cores()).go()
        if done.cut_short:
            sys.exit(done.cut_short)
        return Results(plan, done.evidence)

    schedule = SCHEDULES[name]
    found = [run(make_plan(line_up([name]), SEED), schedule.as_written)]
    for of_seats, games in ((False, schedule.each_change), (True, schedule.each_table)):
        if games:
            found.append(run(make_plan(changes(name, of_seats), SEED, studies=[Study.RANDOM]), games))
    return found


def section(as_written: Results, *changed: Results) -> list[str]:
    (profile,) = as_written.profiles
    name = profile.variant.setup.box.name
    lines = [f"`foredeck playtest {name} --games {as_written.games} --seed {SEED}` finds, for two players:", ""]
    lines += [
        f"- **{each.headline}.** {each.detail}" + f" From {each.basis}." * bool(each.basis)
        for each in findings_of(profile)
    ]
    return lines + [line for results in changed for line in _table(results)]


def _table(changed: Results) -> list[str]:
    lines = ["", f"With {changed.games:,} games of each:", ""]
    lines += [
        "| change | median turns | stalled | first seat wins | beats random | what it clearly does |",
        "|---" * 6 + "|",
    ]
    lines.append(_row("as written", changed.profiles[0], ""))
    for base, other in changed.plan.lineup.pairs:
        first, second = changed.profiles[base], changed.profiles[other]
        differences = changed.between(base, other)
        clear = [f"{effect(each)}, {phrases.change(each)}" for each in differences if each.verdict != "cannot tell"]
        does = "; ".join(clear) or (
            "nothing, in any game" if all(each.alike for each in differences) else "cannot tell"
        )
        added = either([f"`{part}`" for part in second.variant.parts if part not in first.variant.parts], "and")
        already = either([f"`{part}`" for part in first.variant.parts], "and")
        lines.append(_row(f"{added}, added to {already}" if already else added, second, does))
    return lines


def _row(label: str, profile: Profile, does: str) -> str:
    if profile.tally.faults:
        sys.exit(f"{profile.variant.label} broke: {profile.tally.faults[0]}")
    turns = profile.length("turns")
    figures = [profile.figure("stalled"), profile.figure("seat_wins", "p1"), profile.figure("beats_random")]
    cells = [
        f"{turns.value:,} ({phrases.whole_interval(turns)})",
        *(phrases.stated(each) if each else "" for each in figures),
    ]
    return "| " + " | ".join([label, *cells, does]) + " |"


def figures_module(name: str, found: list[Results]) -> str:
    lines = ['"""Written by scripts/findings.py."""', "", "from foredeck.games.kit.figures import Figures, Length", ""]
    lines += ["FIGURES = Figures(", "    {"]
    for preset, setup in presets(name).items():
        profile = next(
            each
            for results in found
            for each in results.profiles
            if (each.variant.setup.players, each.variant.setup.options) == (setup.players, setup.options)
        )
        medians = ", ".join(f"{unit}={profile.length(unit).value}" for unit in ("turns", "decisions", "seconds"))
        lines.append(f'        "{preset}": Length(players={setup.players}, games={profile.games}, {medians}),')
    return "\n".join([*lines, "    }", ")", ""])


def write(name: str, found: list[Results]) -> None:
    print(f"## {name}", "", *section(*found), "", sep="\n", flush=True)
    module = ROOT / "src/foredeck/games" / name.replace("-", "_") / "figures.py"
    module.write_text(figures_module(name, found), encoding="utf-8")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all six if left out")
    parser.add_argument("--times", type=int, default=1, help="play so many times the usual games")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(SCHEDULES):
        sys.exit(f"There is no game {either(sorted(unknown))}. Choose from {either(SCHEDULES)}.")
    for name in arguments.games or SCHEDULES:
        print(name, file=sys.stderr)
        write(name, measure(name, arguments.times))
