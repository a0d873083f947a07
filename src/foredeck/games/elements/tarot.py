"""The Minor Arcana, and which cards pair."""

from typing import Final

from mypy_extensions import i64

from foredeck.engine import Card, CardSet, Face, pack

# Opposite elements stand side by side, so a card's partner is its neighbour in the pack.
SUITS: Final = ("Staves", "Pentacles", "Wands", "Cups")
ELEMENTS: Final = ("Air", "Earth", "Fire", "Water")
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
PARTNERS: Final = [TAROT.cards[card.index ^ 1] for card in TAROT.cards]
PAIRS: Final = [TAROT.set_of(TAROT.cards[index : index + 2]) for index in range(0, len(TAROT.cards), 2)]


def partner(card: Card) -> Card:
    return PARTNERS[i64(card.index)]


def pair_of(card: Card) -> CardSet:
    return PAIRS[card.index >> 1]
