"""The standard pack, with a fifth suit and a joker for the games that want them."""

from operator import index
from typing import Final, SupportsIndex

from mypy_extensions import i64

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


def card_of(rank: int, suit: int) -> Card:
    return STANDARD.cards[(rank - 2) * len(SUITS) + suit]


def _suited(suit: int) -> CardSet:
    return STANDARD.set_of([card for card in STANDARD.cards if card.suit == suit])


def _ranked(lowest: int, highest: int) -> CardSet:
    return STANDARD.set_of([card for card in STANDARD.cards if lowest <= card.rank <= highest])


# Made once, since rules ask for these in play.
_RANK_COUNT: Final = 16
_OF_SUIT: Final = [_suited(suit) for suit in range(len(SUITS))]
_OF_RANKS: Final = [_ranked(lowest, highest) for lowest in range(_RANK_COUNT) for highest in range(_RANK_COUNT)]


def of_suit(suit: i64) -> CardSet:
    return _OF_SUIT[suit] if suit >= 0 and suit < len(_OF_SUIT) else _suited(suit)


def of_rank(lowest: i64, highest: SupportsIndex | None = None) -> CardSet:
    """The cards of one rank, or of `lowest` to `highest`."""
    last: i64 = lowest if highest is None else highest if isinstance(highest, int) else index(highest)
    if lowest >= 0 and last >= 0 and lowest < _RANK_COUNT and last < _RANK_COUNT:
        return _OF_RANKS[lowest * _RANK_COUNT + last]
    return _ranked(lowest, last)
