"""Telling what has happened. Asides, such as "Bosun has chosen", are left out."""

from collections.abc import Iterable

from foredeck.language import Line
from foredeck.play.present.types import Beat
from foredeck.terminal.screen import Screen


def tell(screen: Screen, beats: Iterable[Beat]) -> None:
    """The ending is left for the host, which first shows the table."""
    for line in [line for beat in beats for line in beat["lines"]]:
        if line["kind"] in ("event", "ruling") and line["text"]:
            screen.say(line["text"], line["kind"])


def tell_by_turns(screen: Screen, lines: Iterable[Line]) -> None:
    turn = None
    for line in [line for line in lines if line.kind != "aside" and line.text]:
        if line.turn and line.turn != turn:
            turn = line.turn
            screen.say(f"Turn {turn}", "heading")
        screen.say(line.text, line.kind)
