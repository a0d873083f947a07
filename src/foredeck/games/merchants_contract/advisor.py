"""Merchant's Contract for bots: numbers go while they can, and face cards wait until they are needed."""

from typing import ClassVar, Final, final

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Moved
from foredeck.games.kit.advisor import Advisor, Reason
from foredeck.games.merchants_contract.rules import FACE_CARDS, PLAY, MerchantsContract

LAST_CARD: Final = "It is your last card."
SAVES_A_FACE: Final = "It keeps a face card in hand, which can be played at any time."
LONG_SUIT: Final = "You hold {number} number cards of this suit, and its contract may not last."
USELESS_CONTRACT: Final = "It replaces a contract that none of your number cards fits."

HELD_BACK: Final = 0.25  # how credible it is that somebody played a face card while holding a number that fitted


@final
class MerchantsAdvisor(Advisor[MerchantsContract]):
    auditions: ClassVar[int] = 3

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.caution = 0.7
        self.faces: Final = FACE_CARDS[view.setup.choice("aces")]
        self.last_word: Final = view.setup.flag("last_word")
        self.passed_over: Final = [0, 0]  # for each seat, the suits on which it played a face card since it last drew
        showing = {"left": 0, "right": 0}
        for event in view.events:
            if isinstance(event, Moved):
                self._note(event, showing)

    def _note(self, event: Moved, showing: dict[str, int]) -> None:
        if event.target not in showing:
            self.passed_over[0 if event.target == "hand:p1" else 1] = 0
            return
        card = event.cards[0]
        if event.source != "deck":
            seat = 0 if event.source == "hand:p1" else 1
            if card in self.faces:
                self.passed_over[seat] |= showing["left"] | showing["right"]
            else:
                self.passed_over[seat] &= ~(1 << card.suit)
        showing[event.target] = 1 << card.suit

    def credence(self, game: MerchantsContract) -> float:
        credence = 1.0
        for seat, hand in enumerate(game.hand):
            for card in hand.cards:
                if card not in self.faces and self.passed_over[seat] >> card.suit & 1:
                    credence *= HELD_BACK
                    break
        return credence

    def choose(self, game: MerchantsContract, seat: Seat) -> Move:
        hand, left, right = game.hand[seat].cards, game.contracts[0], game.contracts[1]
        on_left, on_right = self._numbers(hand, left.top.suit), self._numbers(hand, right.top.suit)
        contract = left if on_left >= on_right else right
        for card in hand:
            if card not in self.faces and card.suit == contract.top.suit:
                return PLAY.of(card, contract)
        return self._in_order(game.moves(seat))[0]

    def candidates(self, game: MerchantsContract, seat: Seat) -> list[Move]:
        """One face card stands for them all, as does one number of each suit."""
        kinds: dict[int, Move] = {}
        for move in self._in_order(game.moves(seat)):
            kind = game.zone(move.zone).top.suit + (4 if move.card in self.faces else 0) if move.verb is PLAY else -1
            kinds.setdefault(kind, move)
        return list(kinds.values())

    def _in_order(self, moves: list[Move]) -> list[Move]:
        """Ranks count only for the last word, for which the highest is kept."""
        return sorted(moves, key=lambda move: move.card.rank) if self.last_word and len(moves) > 1 else moves

    def _numbers(self, hand: list[Card], suit: int) -> int:
        count = 0
        for card in hand:
            if card.suit == suit and card not in self.faces:
                count += 1
        return count

    def reason(self, move: Move) -> Reason | None:
        hand = self.view.zone("hand", self.seat).cards
        fitting = self._numbers(hand, self.view.zone(move.zone).cards[0].suit)
        if len(hand) == 1:
            return Reason(LAST_CARD)
        if move.card in self.faces:
            return None if fitting else Reason(USELESS_CONTRACT)
        if any(card in self.faces for card in hand):
            return Reason(SAVES_A_FACE)
        return Reason(LONG_SUIT, number=fitting) if fitting > 1 else None


ADVISOR: Final = MerchantsAdvisor
