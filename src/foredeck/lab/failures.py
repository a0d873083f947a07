"""A game that raised an error or never ended: where in the rules, and how to get there again."""

import inspect
import sys
from collections.abc import Sequence
from pathlib import Path
from traceback import extract_tb
from typing import NamedTuple

from foredeck.catalog.modules import describe, place_in
from foredeck.catalog.shell import changed_in
from foredeck.engine import Game, RulesFault, Seat, Setup, seat_name
from foredeck.engine.errors import EndlessTurn
from foredeck.formats.records import Record
from foredeck.language import clean_text
from foredeck.watchdog import EndlessLoop

MOVES_SHOWN = 100


class Moves(NamedTuple):
    """All that it takes to play a game again."""

    seed: int
    history: list[tuple[Seat, str]]

    def record(self, setup: Setup, table: dict[str, object] | None = None) -> Record:
        return Record.of(replayed(setup, self.seed, self.history), table=table)


class FailedGame(NamedTuple):
    moves: Moves
    turn: int
    error: str
    place: str  # in the rules if it can be told, or else the last line that the error passed through
    endless: bool  # the watchdog stopped it
    during: str = ""

    @classmethod
    def of(cls, error: BaseException, game: Game, moves: Moves, during: str = "") -> "FailedGame":
        frames = extract_tb(error.__traceback__)
        place = place_of(error, game) or place_in(frames, [frames[-1].filename]) or ""
        if isinstance(error, EndlessLoop):
            return cls(moves, game.turn, error.message, place, True, during)
        return cls(moves, game.turn, clean_text(describe(error), 400), place, False, during)

    def report(self, setup: Setup) -> str:
        return "\n".join([f"{self.place}: {self.error}", *way_there(setup, self.moves, self.turn, MOVES_SHOWN)])


def replayed(setup: Setup, seed: int, history: Sequence[tuple[Seat, str]]) -> Game:
    game = setup.blank()
    game.start(seed)
    for seat, move in history:
        game.play(seat, move)
    return game


def way_there(setup: Setup, moves: Moves, turn: int, shown: int) -> list[str]:
    history = moves.history
    players = "1 player" if setup.players == 1 else f"{setup.players} players"
    table = f"With {', '.join([players, *changed_in(setup)])} and seed {moves.seed}"
    if not history:
        return [f"{table}, in the deal."]
    last = "; ".join(f"{seat_name(seat)} {move}" for seat, move in history[-shown:])
    return [
        f"{table}, at move {len(history)}, in turn {turn}.",
        f"{'The last moves' if len(history) > shown else 'The moves'}: {last}.",
    ]


def place_of(error: BaseException, game: Game) -> str | None:
    """As "go_fish.py, line 12"."""
    if isinstance(error, EndlessLoop):
        return error.place
    if place := place_in(extract_tb(error.__traceback__), [rules_file(game)]):
        return place
    # The engine noticed only when the rules had returned.
    if isinstance(error, EndlessTurn) or (isinstance(error, RulesFault) and game.history and not game.owing):
        return place_of_method(game, "apply")
    return None


def place_of_method(game: Game, method: str) -> str | None:
    code = getattr(inspect.unwrap(getattr(game.setup.rules, method, print)), "__code__", None)
    if code is None or code.co_filename != rules_file(game):
        return None
    return f"{Path(code.co_filename).name}, line {code.co_firstlineno}"


def rules_file(game: Game) -> str:
    return getattr(sys.modules.get(type(game).__module__), "__file__", None) or ""
