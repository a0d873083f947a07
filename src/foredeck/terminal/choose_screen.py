"""Which screen suits the output."""

import os
import sys

from foredeck.terminal.screen import Screen


def open_screen(plain: bool = False) -> Screen:
    fit = sys.stdout is not None and sys.stdout.isatty() and sys.stdout.encoding.lower().startswith("utf")
    if plain or not fit or os.environ.get("NO_COLOR") or os.environ.get("TERM") in ("dumb", "unknown"):
        return Screen()
    from foredeck.terminal.colour import ColourScreen

    return ColourScreen()
