"""Finds the line of a designer's file at which a fault comes about."""

import inspect
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from types import FrameType
from typing import Any

from foredeck.catalog.modules import place_in
from foredeck.engine import Game, RulesFault, Seat, Setup
from foredeck.lab.laws.violation import LawViolation, Symptom


def replayed(setup: Setup, seed: int, history: Sequence[tuple[Seat, str]]) -> Game:
    game = setup.blank()
    game.start(seed)
    for seat, move in history:
        game.play(seat, move)
    return game


def locate(error: BaseException, game: Game, seed: int) -> str | None:
    """As "go_fish.py, line 12"."""
    file = sys.modules[type(game).__module__].__file__ or ""
    if isinstance(error, LawViolation):
        line, method = _onset(error.symptom, game, seed, file) if error.symptom else None, error.method
    elif place := place_in(traceback.extract_tb(error.__traceback__), [file]):
        return place
    else:  # the engine noticed only when the rules had returned
        line, method = None, "apply" if isinstance(error, RulesFault) and game.history and not game.owing else ""
    code = getattr(inspect.getattr_static(type(game), method, None), "__code__", None)
    if line is None and code is not None and code.co_filename == file:
        line = code.co_firstlineno
    return None if line is None else f"{Path(file).name}, line {line}"


def _onset(symptom: Symptom, faulty: Game, seed: int, file: str) -> int | None:
    """Plays the last move again a line at a time, and returns the last line that brought the symptom on."""
    history = faulty.history
    game = replayed(faulty.setup, seed, history[:-1]) if history else faulty.setup.blank()
    running: list[int] = []  # the line that each open call of the file is on
    showing, onset = bool(symptom(game)), None

    def trace(frame: FrameType, event: str, _: object) -> Any:
        nonlocal showing, onset
        if frame.f_code.co_filename != file:
            return None
        was, showing = showing, bool(symptom(game))
        if showing and not was and running:
            onset = running[-1]
        if event == "call":
            running.append(frame.f_lineno)
        elif event == "return":
            running.pop()
        else:
            running[-1] = frame.f_lineno
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        game.play(*history[-1]) if history else game.start(seed)
    finally:
        sys.settrace(before)
    return onset
