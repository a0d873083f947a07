"""The standard pack, with a fifth suit and a joker for the games that want them."""

from typing import Final

from foredeck.engine.cards import Card, CardSet, Face, Pack, pack

CLUBS: Final = 0
DIAMONDS: Final = 1
HEARTS: Final = 2
SPADES: Final = 3
EAGLES: Final = 4
SUITS: Final = ("clubs", "diamonds", "hearts", "spades", "eagles")

JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
ACE: Final = 14
RANKS: Final = {
    **{number: str(number) for number in range(2, 11)},
    JACK: "Jack",
    QUEEN: "Queen",
    KING: "King",
    ACE: "Ace",
}


def _face(rank: int, suit: int) -> Face:
    letter = RANKS[rank] if rank <= 10 else RANKS[rank][0]
    return Face(letter + SUITS[suit][0].upper(), f"{RANKS[rank]} of {SUITS[suit]}", rank, suit)


STANDARD: Final[Pack] = pack(
    "standard", [*[_face(rank, suit) for rank in RANKS for suit in range(5)], Face("JK", "joker")], SUITS
)

JOKER: Final = STANDARD["JK"]
JOKERS: Final = STANDARD.only(JOKER)
FIFTY_TWO: Final = STANDARD.where(lambda card: CLUBS <= card.suit <= SPADES)
NUMBERS: Final = STANDARD.where(lambda card: 2 <= card.rank <= 10)
FACES: Final = STANDARD.where(lambda card: card.rank >= JACK)  # Aces too

# Kept, since rules ask for these in play.
_OF_SUIT: Final[dict[int, CardSet]] = {}
_OF_RANKS: Final[dict[int, dict[int, CardSet]]] = {}


def card_of(rank: int, suit: int) -> Card:
    return STANDARD.cards[(rank - 2) * len(SUITS) + suit]


def of_suit(suit: int) -> CardSet:
    found = _OF_SUIT.get(suit)
    if found is None:
        found = _OF_SUIT[suit] = STANDARD.set_of([card for card in STANDARD.cards if card.suit == suit])
    return found


def of_rank(lowest: int, highest: int | None = None) -> CardSet:
    """The cards of one rank, or of `lowest` to `highest`."""
    last = lowest if highest is None else highest
    by_last = _OF_RANKS.get(lowest)
    if by_last is None:
        by_last = _OF_RANKS[lowest] = {}
    found = by_last.get(last)
    if found is None:
        found = by_last[last] = STANDARD.set_of([card for card in STANDARD.cards if lowest <= card.rank <= last])
    return found
