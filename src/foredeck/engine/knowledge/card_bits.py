"""Which bit of a seat's knowledge stands for which card. Every seat of a setup uses the same."""

from typing import Final, final

from foredeck.engine.cards import Card, Pack

MOST_REMEMBERED: Final = 4096


@final
class CardBits:
    """There is a bit for every copy of a card in play, so most games' masks fit one machine word."""

    def __init__(self, pack: Pack, cards: list[Card]) -> None:
        self.cards: Final = cards
        self.every: Final = (1 << len(cards)) - 1
        self.bits_of_card: Final = [0] * len(pack.cards)
        for position, card in enumerate(cards):
            self.bits_of_card[card.index] |= 1 << position
        self._copies: Final[dict[int, int]] = {}
        self._kinds: Final[dict[int, int]] = {}

    def card_of(self, bit: int) -> Card:
        return self.cards[bit.bit_length() - 1]

    def copies(self, kinds: int) -> int:
        """The bits of every copy of the cards in a set's mask."""
        bits = self._copies.get(kinds, -1)
        if bits < 0:
            bits = 0
            for bit in bits_of(kinds):
                bits |= self.bits_of_card[bit.bit_length() - 1]
            _remember(self._copies, kinds, bits)
        return bits

    def kinds(self, bits: int) -> int:
        """The mask of the set of cards that have a copy among `bits`."""
        kinds = self._kinds.get(bits, -1)
        if kinds < 0:
            kinds = 0
            for index, copies in enumerate(self.bits_of_card):
                if copies & bits:
                    kinds |= 1 << index
            _remember(self._kinds, bits, kinds)
        return kinds


def _remember(answers: dict[int, int], question: int, answer: int) -> None:
    if len(answers) >= MOST_REMEMBERED:
        answers.clear()
    answers[question] = answer


def bits_of(mask: int) -> list[int]:
    bits: list[int] = []
    while mask:
        bit = mask & -mask
        bits.append(bit)
        mask ^= bit
    return bits
