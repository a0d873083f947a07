"""Laws 5 and 6: copies of a game continue as it does, and a seed fixes it."""

import pickle
from collections.abc import Sequence

from foredeck.engine import ForedeckError, Game, Seat
from foredeck.engine.notation import parse_move
from foredeck.formats.records import Record
from foredeck.lab.laws.violation import LawViolation, require


def check_notation(game: Game) -> None:
    for seat in game.to_move:
        for move in game.legal_moves(seat):
            read = parse_move(game.setup, move.text)
            require(read is not None and read.args == move.args, 5, f"The text {move.text!r} does not read back.")


def copies_of(game: Game) -> dict[str, Game]:
    try:
        resumed = Record.from_json(Record.of(game).to_json(), entry=Record.of(game).entry).resume()
    except ForedeckError as error:
        raise LawViolation(
            6, f"The same seed and moves gave another game. Take all chance from self.chance. {error}"
        ) from error
    return {"clone": game.clone(), "pickle": pickle.loads(pickle.dumps(game)), "record": resumed}


def check_copy(kind: str, copy: Game, finished: Game) -> None:
    """A copy made along the way must reach the same end, by the same events."""
    fault = f"A {kind} of the game does not continue as the game does."
    try:
        for seat, move in finished.history[len(copy.history) :]:
            copy.play(seat, move)
    except ForedeckError as error:
        raise LawViolation(5, fault) from error
    require(copy.events == finished.events and copy.position() == finished.position(), 5, fault)
    require(copy.view(0) == pickle.loads(pickle.dumps(finished.view(0))), 5, fault)


def check_retelling(game: Game) -> None:
    require(Record.of(game).position_after() == game.position(), 5, "The table changed without an event.")


def check_silent_play(game: Game, seed: int, history: Sequence[tuple[Seat, str]]) -> None:
    """With events off, and in an object that has been used before, the game is the same."""
    silent = game.clone()
    silent.restart(seed)
    fault = "The game goes differently with events off, as in a bot's search."
    try:
        for seat, move in history:
            silent.play(seat, move)
    except ForedeckError as error:
        raise LawViolation(6, fault) from error
    require((silent.position(), silent.payoffs) == (game.position(), game.payoffs), 6, fault)
