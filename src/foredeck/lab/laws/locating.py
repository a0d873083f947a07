"""Finds the line of a designer's file at which a fault comes about."""

import sys
from pathlib import Path
from types import FrameType
from typing import Any

from foredeck.engine import Game
from foredeck.lab.failures import place_of_method, rules_file
from foredeck.lab.laws.violation import LawViolation, Symptom


def locate(violation: LawViolation, game: Game, seed: int) -> str | None:
    """As "go_fish.py, line 12"."""
    file = rules_file(game)
    line = _onset(violation.symptom, game, seed, file) if violation.symptom else None
    return place_of_method(game, violation.method) if line is None else f"{Path(file).name}, line {line}"


def _onset(symptom: Symptom, faulty: Game, seed: int, file: str) -> int | None:
    """Plays the last move again a line at a time, and returns the last line that brought the symptom on."""
    history = faulty.history
    game = faulty.setup.rules(faulty.setup)  # as it was written, since a compiled method cannot be traced
    if history:
        game.start(seed)
    for seat, move in history[:-1]:
        game.play(seat, move)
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
