"""Who has the court cards, as one seat of The King's Court recalls it."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine import NOBODY, Card, Seat
from foredeck.engine.standard import JACK

SURE: Final = 1024  # odds are whole numbers, which take no memory to make
PULLED: Final = 224  # the odds that a steal takes one particular card
SUITS: Final = 5
COURT_KINDS: Final = 4 * SUITS
FIRST: Final = (JACK - 2) * SUITS  # the index of the first court card


@final
class Recall:
    def __init__(self, players: int) -> None:
        self.players: Final = players
        self._odds: Final = [0] * (players * COURT_KINDS)  # by holder, and then by card
        self._traced: Final = [False] * COURT_KINDS
        self._threats: Final = [0] * SUITS

    def become(self, other: "Recall") -> None:
        self._odds[:], self._traced[:], self._threats[:] = other._odds, other._traced, other._threats

    def odds(self, card: Card, holder: Seat) -> float:
        return self._odds[holder * COURT_KINDS + card.index - FIRST] / SURE

    def is_traced(self, index: int) -> bool:
        """Whether the card was seen to go to another's hand, and has not been seen since."""
        return self._traced[index - FIRST]

    def threat(self, suit: int) -> float:
        """The most of a court that one other seat is thought to hold."""
        return self._threats[suit] / SURE

    def saw(self, card: Card, holder: Seat) -> None:
        """NOBODY holds a card that is on the table, or in the seat's own hand."""
        kind = card.index - FIRST
        for seat in range(self.players):
            self._odds[seat * COURT_KINDS + kind] = SURE if seat == holder else 0
        self._traced[kind] = holder != NOBODY
        self._weigh(card.suit)

    def missed_a_steal(self, victim: Seat, thief: Seat) -> None:
        odds, source, target = self._odds, i64(victim * COURT_KINDS), i64(thief * COURT_KINDS)
        for kind in range(i64(COURT_KINDS)):
            gone = i64(odds[source + kind]) * PULLED // SURE
            if gone:
                odds[source + kind] -= int(gone)
                odds[target + kind] += int(gone)
                self._weigh(kind % SUITS)

    def _weigh(self, suit: i64) -> None:
        odds, most = self._odds, 0
        for at in range(suit, i64(len(odds)), COURT_KINDS):
            most = max(most, odds[at] + odds[at + SUITS] + odds[at + 2 * SUITS] + odds[at + 3 * SUITS])
        self._threats[suit] = most
