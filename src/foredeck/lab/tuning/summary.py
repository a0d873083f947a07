"""An outcome for a terminal, as JSON, and as house rules."""

import os
from dataclasses import asdict
from importlib.metadata import version
from math import isinf
from pathlib import Path
from textwrap import fill
from typing import Any

from foredeck.catalog.files import BadFile
from foredeck.formats.house_rules import house_rules_text
from foredeck.lab.playtest.outputs import FileKind
from foredeck.lab.playtest.phrases import counted
from foredeck.lab.playtest.replays import file_stem
from foredeck.lab.playtest.variants import Variant
from foredeck.lab.tuning.outcome import Outcome, Row
from foredeck.lab.tuning.running import Tuning
from foredeck.language import clean_text

MARK = "Written by foredeck tune."
TUNED = FileKind("house rules", lambda head: head.startswith(f"# {MARK}\n"))
NEW = FileKind("house rules", lambda head: False)


def state(tuning: Tuning) -> str:
    """For a line of progress."""
    said = f"{counted(tuning.games, 'game')} of {counted(len(tuning.candidates), 'setting')}"
    if tuning.finalists:
        return f"{said}, confirming"
    leaders = tuning.race.ranked()
    return f"{said}, led by {clean_text(tuning.space.label(leaders[0]), 40)}" if leaders else said


def summary(outcome: Outcome, width: int) -> str:
    tuning, best = outcome.tuning, outcome.best
    title = Variant(best.candidate.gauge.setup).title
    basis = f"From {counted(tuning.games, 'game')} by {outcome.bots}, "
    basis += f"in {outcome.tried:,} of the {tuning.race.size:,} settings."
    if outcome.confirmed:
        basis += f" The order rests on them all. The figures are from {counted(best.games, 'fresh deal')} of each"
        basis += ", and a column's intervals hold together 95 times in 100."
    same = ", as it is now" * (best is outcome.given)
    lines = [fill(f"The best setting for {title} is {best.label}{same}.", width), ""]
    lines += [_point(outcome.sentence(target), width) for target in outcome.targets]
    lines += ["", *_table(outcome, width), "", fill(basis, width)]
    return "\n".join(lines + [fill(line, width) for note in outcome.notes for line in note.splitlines()])


def _point(text: str, width: int) -> str:
    return fill(text, width, initial_indent="- ", subsequent_indent="  ")


def _table(outcome: Outcome, width: int) -> list[str]:
    """If it is too wide, each row is a sentence."""
    rows = dict.fromkeys([outcome.best, *(row for row in outcome.ranked if row is not outcome.given), outcome.given])
    cells = [["", "setting", *(target.name for target in outcome.targets)]]
    cells += [[_role(outcome, row), row.label, *map(row.stated, outcome.targets)] for row in rows if row]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
    if max(map(len, lines)) <= width:
        return lines
    return [
        _point(f"{label} ({role}): " + "; ".join(map(" ".join, zip(cells[0][2:], figures, strict=True))), width)
        for role, label, *figures in cells[1:]
    ]


def _role(outcome: Outcome, row: Row) -> str:
    nearest = [target.name for target in outcome.targets if outcome.nearest[target] is row]
    if row is outcome.best or row is outcome.given:
        return "best" if row is outcome.best else "now"
    return f"best {nearest[0]}" if nearest else "runner-up"


def to_dict(outcome: Outcome, command: str) -> dict[str, Any]:
    def setting(row: Row) -> dict[str, Any]:
        return {
            "options": outcome.space.options(row.point),
            "players": row.candidate.gauge.setup.players,
            "games": row.games,
            "figures": {target.name: figure and asdict(figure.estimate) for target, figure in row.figures.items()},
        }

    return {
        "foredeck": version("foredeck"),
        "command": command,
        "seed": outcome.tuning.seed,
        "games": outcome.tuning.games,
        "settings": outcome.tuning.race.size,
        "tried": outcome.tried,
        "confirmed": outcome.confirmed,
        "best": setting(outcome.best),
        "runners_up": [setting(row) for row in outcome.ranked[1:]],
        "before": outcome.given and setting(outcome.given),
        "targets": [
            {
                "metric": target.name,
                "low": None if isinf(target.low) else target.low,
                "high": None if isinf(target.high) else target.high,
                "verdict": outcome.verdict(target),
                "detail": outcome.sentence(target),
                "nearest": setting(outcome.nearest[target]),
            }
            for target in outcome.targets
        ],
        "notes": outcome.notes,
    }


def check_output(path: Path | None) -> None:
    """Before the search, so that its result is not lost. None is an unused name in this folder."""
    folder = Path() if path is None else path.parent
    if path is not None and path.suffix.lower() != ".toml":
        raise BadFile(f"--out takes a name that ends in .toml, not {path}.")
    if not os.path.isdir(folder) or not os.access(folder, os.W_OK):  # noqa: PTH112 (Path.is_dir raises for a long name)
        raise BadFile(f"Cannot write house rules in {folder.absolute()}: it is no folder, or is read-only.")
    if path is not None and not TUNED.may_replace(path):
        raise BadFile(f"{path} was not written by `foredeck tune`, and is left as it is. Choose another name.")


def write_house_rules(outcome: Outcome, command: str, path: Path | None) -> Path:
    setup = outcome.best.candidate.gauge.setup
    comments = [MARK, command, *map(outcome.sentence, outcome.targets)]
    text = house_rules_text(setup, outcome.space.options(outcome.best.point), comments)
    return TUNED.write(path, text) if path else NEW.write(Path(f"{file_stem(Variant(setup))}-tuned.toml"), text)
