"""The faces that a layout gives as a `Picture`."""

from foredeck.games.kit.layout import Picture
from foredeck.play.present.cards.shapes import Shape, shape

BOX = "0 0 100 140"
# The alchemists' signs, so that an element is told by its shape as well as its colour.
SIGNS = {
    "fire": "M0-12L13 11H-13z",
    "water": "M0 12L13-11H-13z",
    "air": "M0-12L13 11H-13zM-14 0H14",
    "earth": "M0 12L13-11H-13zM-14 0H14",
}


def pictured(picture: Picture) -> Shape:
    return _piece(picture) if picture.piece else _card(picture)


def _card(picture: Picture) -> Shape:
    squeezed = 36 if len(picture.corner) > 1 else None
    return shape(
        "svg",
        "",
        shape("path", d="M4 9q0-5 5-5h82q5 0 5 5v32H4z"),
        shape("rect", x=4.5, y=4.5, width=91, height=131, rx=5, fill="none", stroke="currentColor"),
        shape("text", "corner", picture.corner, x=9, y=34, textLength=squeezed, lengthAdjust="spacingAndGlyphs"),
        shape("path", "sign", d=SIGNS[picture.sign], transform="translate(64 23)") if picture.sign in SIGNS else None,
        shape("text", "element", picture.sign.upper(), x=50, y=59),
        shape("use", href=f"#{picture.icon}", x=28, y=63, width=44, height=44),
        shape("text", "title", picture.title, x=50, y=120),
        shape("text", "foot", picture.foot, x=50, y=132),
        viewBox=BOX,
        color=picture.colour,
        fill="currentColor",
    )


def _piece(picture: Picture) -> Shape:
    return shape(
        "svg",
        "",
        shape("use", href=f"#{picture.icon}", x=13, y=36, width=74, height=74),
        shape("circle", "points", cx=22, cy=22, r=17),
        shape("text", "worth", picture.corner, x=22, y=32),
        shape("text", "title", picture.title, x=50, y=130),
        viewBox=BOX,
        color=picture.colour,
    )
