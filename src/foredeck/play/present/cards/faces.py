"""A card's face. Lengths are hundredths of its width, and are those of faces.css."""

from math import ceil
from typing import NamedTuple

from foredeck.play.present.cards.colours import inks_for
from foredeck.play.present.cards.contents import Contents, Figure
from foredeck.play.present.cards.lettering import lines, shortened, size_for_lines, sizes, width
from foredeck.play.present.cards.shapes import Shape, shape

HEIGHT = 127  # inside the frame
ROOM = 81  # for a line
LEADING = 1.16
CUT = "… (see the rules)"


class Type(NamedTuple):
    """Sizes of type. On a poker card, 1 is 1.8 points."""

    name: tuple[float, float]  # largest and smallest
    small: float  # of tags and labels
    # The text is set down to each size in turn, so long as that height is left for the picture.
    text: tuple[float, ...]
    art: tuple[float, ...]


USUAL = Type(name=(11, 5), small=5.2, text=(8.4, 6.2, 4.8, 3.4), art=(54, 38, 22))
LARGE = Type(name=(15, 9), small=8, text=(12, 10.1, 7.9), art=(30, 0))  # 18 points if it can be, and at least 14


class Setting(NamedTuple):
    name: float
    text: float
    lines: int | None  # how many of the text there is room for, if not all


def setting_of(card: Contents, type: Type = USUAL) -> Setting:
    largest, smallest = type.name
    name = size_for_lines(card.name, ROOM, 1, largest, largest * 0.7)
    if lines(card.name, name, ROOM) > 1:
        name = size_for_lines(card.name, ROOM, 2, largest * 0.8, smallest)
    left = HEIGHT - max(15, lines(card.name, name, ROOM) * name * 1.05 + 3) - 6
    left -= lines(" · ".join(card.tags), type.small, ROOM) * type.small * 1.2 + 2 * bool(card.tags)
    figures = [*filter(None, [card.lead] * (type is LARGE)), *card.figures]
    left -= _rows(figures, type.small) * (type.small * 1.9 + 1.5)
    for largest, smallest, art in zip(type.text, type.text[1:], type.art, strict=False):
        for size in sizes(largest, smallest):
            if lines(card.text, size, ROOM) * size * LEADING <= left - art:
                return Setting(name, size, None)
    return Setting(name, smallest, max(1, int((left - art) / smallest / LEADING)) if card.text else None)


def _rows(figures: list[Figure], size: float) -> int:
    rows, used = 0, float(ROOM)
    for value, label in figures:
        needed = (width(value) * 1.5 + width(label) + 1.5) * size
        rows, used = (rows, used + needed) if used + needed <= ROOM + 6 else (rows + ceil(needed / (ROOM + 6)), needed)
    return rows


def face(card: Contents, type: Type = USUAL, on_paper: bool = False) -> Shape:
    """A screen can enlarge a card whose text is too long. On paper the text is cut, and says so."""
    setting, text = setting_of(card, type), card.text
    if on_paper and setting.lines:
        text = shortened(text, setting.text, ROOM, setting.lines, CUT)
    style = {
        **inks_for(card.colour)._asdict(),
        "name": setting.name,
        "snug": size_for_lines(card.name, 92, 2, 24, 8),  # the name's size on a small card
        "text": setting.text,
        "small-print": type.small,
        "letters": round(max(0.8, width(card.emblem)), 2),
    }
    lead, figures = (None, (card.lead, *card.figures)) if type is LARGE else (card.lead, card.figures)
    art = shape("span", "emblem", card.emblem)
    if card.picture:
        art = shape("img", "" if card.fills else "whole", src=card.picture, alt="")
    chips = [_figure("figure", figure) for figure in figures if figure]
    frame = shape(
        "span",
        "frame",
        shape("span", "card-name", shape("span", "", card.name, dir="auto")),
        shape("span", "art", art, lead and _figure("lead", lead)),
        shape("span", "tags", " · ".join(card.tags), dir="auto") if card.tags else None,
        shape("span", "card-text", *[shape("span", "", line, dir="auto") for line in text.splitlines()])
        if text
        else None,
        shape("span", "figures great" if not text and len(chips) <= 3 else "figures", *chips) if chips else None,
    )
    return shape("span", "face", frame, style=";".join(f"--{name}:{value}" for name, value in style.items()))


def _figure(kind: str, figure: Figure) -> Shape:
    label = shape("small", "", figure.label, dir="auto") if figure.label else None
    return shape("span", kind, shape("b", "", figure.value, dir="ltr"), label)
