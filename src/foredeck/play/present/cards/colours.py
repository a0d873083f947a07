"""Inks that can be read on any colour that a designer chooses."""

import re
from typing import NamedTuple

from foredeck.play.present.cards.colour_names import NAMED

Rgb = tuple[float, float, float]

BLACK: Rgb = (0, 0, 0)
WHITE: Rgb = (255, 255, 255)
PAPER: Rgb = (252, 247, 234)
# For cards that have no colour of their own: each sort of card takes the next.
PALETTE = ("#28527f", "#96322a", "#2c6a45", "#8a5d12", "#5c3f8c", "#17686d", "#8c3563", "#4d5661")


class Inks(NamedTuple):
    hue: str  # the card's own
    on: str  # black or white, for words on it
    shade: str  # the hue, a little further from those words
    tint: str  # pale, behind a picture
    deep: str  # dark, for words on the tint or on paper


def colour_in(words: str) -> str | None:
    """The code of a colour that is given as a code, a name, or words with a name among them."""
    given = words.strip().lower()
    if re.fullmatch("#([0-9a-f]{3}){1,2}", given):
        return given if len(given) == 7 else "#" + "".join(digit * 2 for digit in given[1:])
    parts = re.findall(r"\w+", given)
    return next((NAMED[name] for name in ["".join(parts), *parts] if name in NAMED), None)


def inks_for(colour: str) -> Inks:
    """`colour` is as "#a0522d"."""
    hue = rgb(colour)
    while 3.3 < contrast(hue, WHITE) < 4.6:  # black would pass on a middling colour, but white is easier to read
        hue = _mix(hue, BLACK, 0.03)
    on, away = (WHITE, BLACK) if contrast(hue, WHITE) >= contrast(hue, BLACK) else (BLACK, WHITE)
    tint, deep = _mix(hue, PAPER, 0.76), hue
    while contrast(deep, tint) < 5:
        deep = _mix(deep, BLACK, 0.1)
    return Inks(*map(_written, (hue, on, _mix(hue, away, 0.25), tint, deep)))


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


def contrast(one: Rgb, other: Rgb) -> float:
    """As WCAG measures it: from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Rgb) -> float:
    red, green, blue = (part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mix(one: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (mine + (theirs - mine) * share for mine, theirs in zip(one, other, strict=True))
    return red, green, blue


def _written(colour: Rgb) -> str:
    return "#" + bytes(map(round, colour)).hex()
