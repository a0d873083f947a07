"""A row for each main game, as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from foredeck.engine import seat_name
from foredeck.lab.failures import FailedGame
from foredeck.lab.playtest.metrics import Key
from foredeck.lab.playtest.playing import GameStats
from foredeck.lab.playtest.variants import Variant

COLUMNS = ["variant", "game", "number", "seed", "players", "turns", "decisions", "choices", "ending", "winners"]
COLUMNS += ["first", "error"]
COUNTS = {"move_times": "move", "ruling_times": "ruling"}
FORMULA = tuple("=+-@＝＋－＠")


class Spreadsheet:
    def __init__(self, variants: Sequence[Variant]) -> None:
        boxes = [variant.setup.box for variant in variants]
        self.counts = list(dict.fromkeys(("move_times", verb) for box in boxes for verb in box.verbs))
        self.counts += dict.fromkeys(("ruling_times", ruling) for box in boxes for ruling in box.rulings)
        self.scored = range(max((each.setup.players for each in variants if each.setup.box.kind), default=0))

    def header(self) -> str:
        counts = [f"{COUNTS[metric]}:{name}" for metric, name in self.counts]
        return _line([*COLUMNS, *counts, *(f"score:{seat_name(seat)}" for seat in self.scored)])

    def row(
        self, variant: Variant, number: int, played: GameStats | FailedGame, readings: Mapping[Key, tuple[int, int]]
    ) -> str:
        setup = variant.setup
        known = [variant.label, setup.box.name, number + 1, played.moves.seed, setup.players]
        if isinstance(played, FailedGame):
            unknown, after = len(COLUMNS) - len(known) - 1, len(self.counts) + len(self.scored)
            return _line([*known, *[""] * unknown, played.error, *[""] * after])
        game = played.game
        winners = " ".join(map(seat_name, game.winners or ()))
        first = "" if played.first is None else seat_name(played.first)
        counts = [readings[key][0] if key in readings else 0 for key in self.counts]
        scores = [dict(enumerate(game.final_scores or ())).get(seat, "") for seat in self.scored]
        lengths = [game.turn, played.decisions, played.choices]
        return _line([*known, *lengths, game.ending, winners, first, "", *counts, *scores])


def is_header(line: str) -> bool:
    """Whether a file that begins so is one of ours, with no column of somebody's own."""
    cells = line.split(",")
    counts = tuple(f"{word}:" for word in [*COUNTS.values(), "score"])
    return cells[: len(COLUMNS)] == COLUMNS and all(cell.startswith(counts) for cell in cells[len(COLUMNS) :])


def _line(cells: Iterable[object]) -> str:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe goes before it."""
    line = io.StringIO()
    guarded = [f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(FORMULA) else cell for cell in cells]
    csv.writer(line).writerow(guarded)
    return line.getvalue()
