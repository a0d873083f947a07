"""Where a seat of Divination thinks the Queens are: the bots' memory of every slot."""

from typing import Final, final

from foredeck.engine import NOBODY, Card, Seat
from foredeck.engine.events import Declared, Event, Moved, Placed, Shown
from foredeck.engine.seats import includes
from foredeck.engine.standard import QUEEN
from foredeck.games.divination.rules import souls_of

THEIR_HAND: Final = 0  # the other places are the slots, from 1
PLACES: Final = 17
SLOTS: Final = {f"slot:{number}": number for number in range(1, PLACES)}
HANDS: Final = {"hand:p1": 0, "hand:p2": 1}
CALLS: Final = {souls_of(suit).mask: suit for suit in range(4)}


@final
class Beliefs:
    """For each Queen, by suit, a weight for each place. One in the seat's own hand has none anywhere."""

    def __init__(self, seat: Seat, carelessness: float) -> None:
        self.seat: Final = seat
        self.carelessness = carelessness  # how readily the other player gives up a Queen, where 1 is like any soul
        self.weights: Final = [0.0] * (4 * PLACES)
        self.their_souls = 0
        self.totals: Final = [0.0] * 4
        self.expected: Final = [0.0] * PLACES
        self.summed = False  # the two lists above are up to date
        self.called: Final[list[int]] = []  # the slots that this challenge has filled

    def become(self, other: "Beliefs") -> None:
        self.weights[:] = other.weights
        self.their_souls = other.their_souls
        other._sum_up()
        self.totals[:] = other.totals
        self.expected[:] = other.expected
        self.summed = True

    def total(self, suit: int) -> float:
        total = 0.0
        for place in range(PLACES):
            total += self.weights[suit * PLACES + place]
        return total

    def chance(self, suit: int, place: int) -> float:
        self._sum_up()
        weight = self.weights[suit * PLACES + place]
        return weight / self.totals[suit] if weight else 0.0

    def of_any_queen(self) -> list[float]:
        """For each place, how many Queens to expect there. The list is only for reading, until the next event."""
        self._sum_up()
        return self.expected

    def _sum_up(self) -> None:
        if self.summed:
            return
        self.summed = True
        for suit in range(4):
            self.totals[suit] = self.total(suit)
        for place in range(PLACES):
            expected = 0.0
            for suit in range(4):
                weight = self.weights[suit * PLACES + place]
                expected += weight / self.totals[suit] if weight else 0.0
            self.expected[place] = expected

    def settle(self, suit: int, place: int) -> None:
        """The Queen is there, or for NOBODY in the seat's own hand."""
        self.summed = False
        for other in range(PLACES):
            self.weights[suit * PLACES + other] = 1.0 if other == place else 0.0

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            seen = event.cards[0] if event.cards and includes(event.seen_by, self.seat) else None
            if event.source in SLOTS:
                self._taken(SLOTS[event.source], HANDS[event.target], seen)
            elif event.target in SLOTS:
                self._sent_back(SLOTS[event.target], event, seen)
            elif (
                event.target == "played"
                and seen is not None
                and seen.rank > 10
                and HANDS.get(event.source) != self.seat
            ):
                self.their_souls -= 1
        elif isinstance(event, Declared):
            if HANDS[event.zone] != self.seat and event.among.mask in CALLS:
                self._answered_call(CALLS[event.among.mask])
        elif isinstance(event, Shown):
            place = SLOTS.get(event.zone, THEIR_HAND)
            if HANDS.get(event.zone) != self.seat:
                self._see(place, event.cards)
        elif isinstance(event, Placed) and (event.zone in SLOTS or HANDS.get(event.zone) == 1 - self.seat):
            self._anything_at(SLOTS.get(event.zone, THEIR_HAND))

    def _anything_at(self, place: int) -> None:
        self.summed = False
        for suit in range(4):
            self.weights[suit * PLACES + place] = 1.0

    def _see(self, place: int, cards: tuple[Card, ...]) -> None:
        self.summed = False
        for suit in range(4):
            self.weights[suit * PLACES + place] = 0.0
        for card in cards:
            if card.rank == QUEEN:
                self.settle(card.suit, place)

    def _taken(self, slot: int, taker: Seat, seen: Card | None) -> None:
        self.summed = False
        if seen is not None:
            self._see(slot, (seen,))
        if taker != self.seat:
            self.their_souls += 1
        for suit in range(4):
            if taker != self.seat:
                self.weights[suit * PLACES + THEIR_HAND] += self.weights[suit * PLACES + slot]
            self.weights[suit * PLACES + slot] = 0.0

    def _sent_back(self, slot: int, event: Moved, seen: Card | None) -> None:
        theirs = HANDS.get(event.source, NOBODY) == 1 - self.seat
        if event.source == "souls":
            self._anything_at(slot)
        elif seen is not None:
            self._see(slot, (seen,))
        elif theirs and event.among is not None:
            self.called.append(slot)
        elif theirs:
            self.summed = False
            share = self.carelessness / max(1, self.their_souls)
            for suit in range(4):
                held = self.weights[suit * PLACES + THEIR_HAND]
                self.weights[suit * PLACES + slot] = held * share
                self.weights[suit * PLACES + THEIR_HAND] = held * (1.001 - share)
        if theirs:
            self.their_souls -= 1

    def _answered_call(self, suit: int) -> None:
        """They gave back all their souls of a suit. The more there were, the likelier the Queen is among them."""
        count, row = len(self.called), suit * PLACES
        if count and self.total(suit):
            others = self.their_souls + count - self.of_any_queen()[THEIR_HAND]
            each_other = min(0.5, max(0.01, others / 12))  # the chance that they held a given Jack, King or Ace
            among = self.weights[row + THEIR_HAND] * count / (4.01 - count) * (1 - each_other) / each_other
            for slot in self.called:
                self.weights[row + slot] = among / count
        self.weights[row + THEIR_HAND] = 0.0
        self.summed = False
        self.called.clear()
        total = self.total(suit)
        if total:
            for place in range(PLACES):
                self.weights[row + place] /= total
