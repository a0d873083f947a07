"""The Minor Arcana, and which cards pair."""

from typing import Final

from foredeck.engine import Card, CardSet, Face, pack

SUITS: Final = ("Staves", "Pentacles", "Wands", "Cups")
ELEMENTS: Final = ("Air", "Earth", "Fire", "Water")
OPPOSITE: Final = {"Air": "Earth", "Earth": "Air", "Fire": "Water", "Water": "Fire"}
RANKS: Final = {
    "A": "Ace",
    **{str(number): str(number) for number in range(2, 11)},
    "P": "Page",
    "N": "Knight",
    "Q": "Queen",
    "K": "King",
}

TAROT: Final = pack(
    "tarot",
    [
        Face(letter + suit_name[0], f"{RANKS[letter]} of {suit_name}", rank + 1, suit)
        for rank, letter in enumerate(RANKS)
        for suit, suit_name in enumerate(SUITS)
    ],
    SUITS,
)


def is_pair(card: Card, other: Card) -> bool:
    return card.rank == other.rank and OPPOSITE[ELEMENTS[card.suit]] == ELEMENTS[other.suit]


PARTNERS: Final = [other for card in TAROT.cards for other in TAROT.cards if is_pair(card, other)]


def partner(card: Card) -> Card:
    return PARTNERS[card.index]


def pair_of(card: Card) -> CardSet:
    return TAROT.only(card) | TAROT.only(partner(card))


PAIRS: Final = [pair_of(card) for card in TAROT.cards if card < partner(card)]
