"""What goes where on a card of a designer's own, judged from the whole pack."""

from functools import lru_cache
from typing import NamedTuple

from foredeck.engine import Card
from foredeck.engine.cards import Pack
from foredeck.games.kit.english import KINDS_OF_CARD, TOLD_AT_ZERO, UNTOLD_ATTRIBUTES
from foredeck.play.present.cards.colours import PALETTE, colour_in

LONGEST_TAG = 24  # letters. A longer value is set with the text
ZERO_TELLS = 0.75  # a zero is worth its room where this share of the cards have something


class Figure(NamedTuple):
    value: str
    label: str


class Contents(NamedTuple):
    name: str
    colour: str
    picture: str = ""  # a data: address
    fills: bool = False  # the picture may be cropped to fill its window
    emblem: str = ""  # a letter or a number, where there is no picture
    lead: Figure | None = None  # the number in the corner
    figures: tuple[Figure, ...] = ()
    tags: tuple[str, ...] = ()
    text: str = ""


@lru_cache(maxsize=32)
def contents_of(pack: Pack) -> dict[Card, Contents]:
    columns = list(dict.fromkeys(name for card in pack.cards for name in card.attributes))
    columns = [name for name in columns if name not in UNTOLD_ATTRIBUTES]
    values = {name: [card.attributes.get(name) for card in pack.cards] for name in columns}
    numbers = [name for name in columns if any(map(_is_number, values[name]))]
    share = {name: sum(map(bool, values[name])) / len(pack.cards) for name in numbers}
    usual = [name for name in numbers if share[name] > 0.5]
    ranks = [card.rank for card in pack.cards]
    ranked = len(set(ranks)) > 1 and ranks not in values.values()
    lead = None if ranked else next(iter([name for name in numbers if name in TOLD_AT_ZERO] or usual or numbers), None)
    words = [name for name in columns if name not in numbers]
    sort = next((name for name in words if name in KINDS_OF_CARD), None)
    sorts = list(dict.fromkeys(_sort_of(card, sort) for card in pack.cards))

    def contents(card: Card) -> Contents:
        blanks = (None, "", card.description)
        has = {name: value for name, value in card.attributes.items() if value not in blanks and value is not False}
        figures = {name: Figure(_written(has[name]), _label(name)) for name in numbers if name in has}
        first = Figure(str(card.rank), "") if ranked else figures.pop(lead or "", None)
        suit = pack.suits[card.suit] if 0 <= card.suit < len(pack.suits) else ""
        said = {name: _tag(name, has[name], name == sort) for name in words if name in has}
        tags = [suit, *[tag for name, tag in said.items() if _is_tag(has[name])]]
        text = [card.description, *[tag for name, tag in said.items() if not _is_tag(has[name])]]
        by_sort = PALETTE[sorts.index(_sort_of(card, sort)) % len(PALETTE)]
        bare = first is not None and not any(text) and (ranked or len(numbers) == 1)
        return Contents(
            name=card.name[:1].upper() + card.name[1:],
            colour=colour_in(card.colour) or colour_in(suit) or by_sort,
            emblem=first.value if first and bare else _initial(card.name),
            lead=None if first and bare and not card.picture and first.value in card.name.split() else first,
            figures=tuple(figure for name, figure in figures.items() if has[name] != 0 or share[name] >= ZERO_TELLS),
            tags=tuple(dict.fromkeys(tag for tag in tags if tag and tag.lower() not in card.name.lower())),
            text="\n".join(filter(None, text)),
        )

    return {card: contents(card) for card in pack.cards}


def _sort_of(card: Card, column: str | None) -> object:
    if card.colour or card.suit >= 0:
        return card.colour or card.suit
    return card.attributes.get(column) if column else card


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _is_tag(value: object) -> bool:
    return len(str(value)) <= LONGEST_TAG


def _label(column: str) -> str:
    return (column[:1].upper() + column[1:]).replace("_", " ")


def _tag(column: str, value: object, plain: bool) -> str:
    return _label(column) if value is True else _label(str(value)) if plain else f"{_label(column)}: {value}"


def _written(number: object) -> str:
    return (f"{number:.10g}" if isinstance(number, float) else str(number)).replace("-", "−")


def _initial(name: str) -> str:
    """That of "The Miller" is M."""
    return next(filter(str.isalnum, name.lower().removeprefix("the ")), name[:1]).upper()
