"""The cards to print: how many of each, and their faces."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from foredeck.catalog.shelf import Entry
from foredeck.engine import Card, Setup
from foredeck.language.card_text import card_details
from foredeck.play.present.cards.colours import PALETTE, colour_in
from foredeck.play.present.cards.contents import Contents, contents_of
from foredeck.play.present.cards.drawings import drawing_of, layout_of, own_contents, with_picture
from foredeck.play.present.cards.faces import LARGE, USUAL, face, setting_of
from foredeck.play.present.cards.shapes import Shape, shape
from foredeck.web.offered.pictures import FOR_PAPER, fitted_pictures
from foredeck.web.printing.markup import data_address

SUIT_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


class Printed(NamedTuple):
    name: str
    copies: int
    face: Shape
    about: str = ""  # all that is on it, for the leaflet
    is_cut: bool = False  # its text is too long for it
    is_piece: bool = False


def copies_in(setups: Iterable[Setup]) -> Counter[Card]:
    """Enough of each card for any of these games."""
    copies: Counter[Card] = Counter()
    for setup in setups:
        copies |= Counter(setup.cards)
    return copies


def whole_sheet(entry: Entry) -> Counter[Card]:
    """All of a designer's own cards, though a game may be dealt only some of them."""
    return Counter({card: card.copies for card in entry.box.pack.cards if own_contents(entry, card)})


def deck_of(entry: Entry, copies: Counter[Card], large: bool) -> list[Printed]:
    cards = [card for card in entry.box.pack.cards if copies[card]]
    return [_printed(entry, card, copies[card], large) for card in cards]


def _printed(entry: Entry, card: Card, copies: int, large: bool) -> Printed:
    pictures, picture = fitted_pictures(FOR_PAPER), layout_of(entry).pictures.get(card.text)
    if contents := own_contents(entry, card):
        type = LARGE if large else USUAL
        drawn = face(with_picture(contents, pictures(entry, card)), type, on_paper=True)
        return Printed(
            contents.name, copies, drawn, card_details(entry, card), setting_of(contents, type).lines is not None
        )
    if large:
        plain = _in_large_type(entry, card)
        return Printed(card.name, copies, face(plain, LARGE, on_paper=True), "", bool(setting_of(plain, LARGE).lines))
    drawing = drawing_of(entry, card, pictures)
    drawing = drawing or shape("img", "whole", src=data_address(f"art/cards/{card.text}.svg", "image/svg+xml"))
    return Printed(card.name, copies, drawing, is_piece=bool(picture and picture.piece))


def _in_large_type(entry: Entry, card: Card) -> Contents:
    """A card whose usual face is a picture, with its name and one great sign."""
    usual, picture = contents_of(card.pack)[card], layout_of(entry).pictures.get(card.text)
    if picture:
        colour = colour_in(picture.colour) or PALETTE[0]
        tags = (picture.sign.capitalize(),) if picture.sign else ()
        return Contents(usual.name, colour, emblem=picture.corner, tags=tags, text=picture.foot)
    sign = SUIT_SIGNS.get(card.pack.suits[card.suit], "") if card.suit >= 0 else ""
    return Contents(usual.name, usual.colour, emblem=card.text[:-1] + sign if sign else card.text)
