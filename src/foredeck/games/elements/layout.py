"""The table for Elements."""

from typing import Literal

from foredeck.engine import Card
from foredeck.games.elements.tarot import SUITS, TAROT, partner
from foredeck.games.kit.layout import Layout, Picture, Spot

ICONS = ("wizard-staff", "pentacle", "crystal-wand", "jeweled-chalice")
COLOURS = ("#7a5400", "#1c6332", "#ad2414", "#17519c")
SIGNS: tuple[Literal["air", "earth", "fire", "water"], ...] = ("air", "earth", "fire", "water")


def picture(card: Card) -> Picture:
    return Picture(
        ICONS[card.suit],
        COLOURS[card.suit],
        corner=card.text[:-1].replace("N", "Kn"),
        title=SUITS[card.suit],
        sign=SIGNS[card.suit],
        foot=f"seeks {SUITS[partner(card).suit]}",
    )


LAYOUT = Layout(
    felt="slate",
    emblem="pentacle",
    cover=("QS", "QP", "7W", "7C"),
    spots={"hand": Spot(noted=True), "pairs": Spot("stack")},
    pictures={card.text: picture(card) for card in TAROT.cards},
    calls={"seek": "{1}, I seek the {0}", "go-forth": "Go forth and seek the Elements!"},
    touched_by={card.text: partner(card).text for card in TAROT.cards},
)
