"""Data that tunes a game's table in the browser. It says how things look, and never what is legal.

Every field has a default, and a game with no LAYOUT is laid out from its zones and moves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, TypeAlias

# stack: squared up, top card showing. spread: every card showing. grid: numbered places that stay put.
# deep: a spread pile in which each card can be touched, to take it and all above it.
# hidden: left off the table, such as a pile that exists only during the deal.
Style: TypeAlias = Literal["stack", "spread", "deep", "grid", "hidden"]
Felt: TypeAlias = Literal["green", "teal", "blue", "violet", "wine", "slate"]
Sound: TypeAlias = Literal["chime", "knock", "squawk", "gong", "clash", "shot"]


@dataclass(frozen=True)
class Spot:
    """How a family of zones lies on the table."""

    style: Style | None = None  # if None, it follows from the family's shape
    places: int = 0  # outlines to fill, such as three for Kings
    columns: int = 8  # of a grid
    emblem: str = ""  # the icon on the backs of its cards
    verb: str = ""  # the move, with no arguments, that touching it makes
    fleeting: bool = False  # left off the table while it is empty
    noted: bool = False  # what is remembered of its hidden cards is shown even without the memory aid


@dataclass(frozen=True)
class Picture:
    """The face of a card that is not of the standard pack. Icons are those of static/art/icons.svg."""

    icon: str
    colour: str
    corner: str  # its rank or points
    title: str
    sign: Literal["", "air", "earth", "fire", "water"] = ""  # drawn under the corner, and named
    foot: str = ""  # small print
    piece: bool = False  # a thing to pick up rather than a card
    sound: Sound | None = None


@dataclass(frozen=True)
class Banner:
    """What kind of turn this is, in large type."""

    title: str
    note: str = ""
    arrow: Literal["", "up", "down"] = ""


@dataclass(frozen=True)
class Stage:
    """A part of a turn, in the strip that shows how far the turn has come."""

    label: str
    steps: Sequence[str]


@dataclass(frozen=True)
class Layout:
    felt: Felt = "green"
    emblem: str = "anchor"  # the icon on the felt, and on the backs of the cards
    cover: Sequence[str] = ()  # the cards in its picture on the home page
    centre: Sequence[str] = ()  # the families that are nobody's, in order; any others follow
    spots: Mapping[str, Spot] = field(default_factory=dict)  # by family
    pictures: Mapping[str, Picture] = field(default_factory=dict)  # by card
    banners: Sequence[Banner] = ()  # one for each turn, over and over
    stages: Sequence[Stage] = ()
    # Said in a bubble by a seat's verb or announcement. "{0}" stands for the move's first argument.
    calls: Mapping[str, str] = field(default_factory=dict)
    # For a move that names a card which its player does not hold: the card in hand to touch for it.
    touched_by: Mapping[str, str] = field(default_factory=dict)
    confirm: Sequence[str] = ()  # verbs whose every part must be touched, even where there is no choice
    sort: Literal["rank", "suit"] = "rank"  # how a hand is sorted until its player says otherwise


def layout_json(layout: Layout | None) -> dict[str, Any]:
    return asdict(layout or Layout())
