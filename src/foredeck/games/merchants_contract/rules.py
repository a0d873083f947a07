"""Merchant's Contract: be first to deliver every card."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    BadPosition,
    Box,
    Card,
    CardSet,
    Choice,
    Flag,
    Game,
    Move,
    Number,
    Seat,
    Setup,
    Step,
    Zone,
    a_zone,
    verb,
)
from foredeck.engine.standard import ACE, FACES, FIFTY_TWO, STANDARD, of_rank, of_suit

PLAY: Final = verb("play", A_CARD, a_zone("left", "right"))
DRAW: Final = verb("draw")

DELIVERY: Final = Step("deliver", PLAY, DRAW)

FACE_CARDS: Final = {"face": FACES, "number": FACES - of_rank(ACE)}  # by what an Ace counts as


class MerchantsContract(Game):
    box: ClassVar[Box] = Box(
        "merchants-contract",
        players=(2, 2),
        pack=STANDARD,
        steps=[DELIVERY],
        options=[Choice("aces", "face", "number"), Number("hand_size", 5, 1, 15), Flag("last_word", added=True)],
        rulings=["MC1", "MC2", "MC3", "MC4"],
        endings=["delivered", "fewer-cards", "equal-hands", "last-word"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.contracts = [self.pile("left", "everyone"), self.pile("right", "everyone")]
        self.hand_size = setup.number("hand_size")
        self.face_cards = FACE_CARDS[setup.choice("aces")]
        self.last_word = setup.flag("last_word")

    def cards_in_play(self) -> list[Card]:
        return FIFTY_TWO.cards

    def set_up(self) -> None:
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, self.hand_size)
        for contract in self.contracts:
            self.draw(self.deck, contract)
        for contract in self.contracts:
            self.cover(contract)

    def begin_turn(self) -> None:
        self.ask(DELIVERY, self.active)

    def moves(self, seat: Seat) -> list[Move]:
        left, right = self.contracts
        for_left, for_right = self.fitting(left), self.fitting(right)
        plays = []
        for card in self.hand[seat].cards:
            if card in for_left:
                plays.append(PLAY.of(card, left))
            if card in for_right:
                plays.append(PLAY.of(card, right))
        return plays or [DRAW.of()]  # MC2: who can play, must

    def fitting(self, contract: Zone) -> CardSet:
        return self.face_cards | of_suit(contract.top.suit)

    def apply(self, seat: Seat, move: Move) -> None:
        if move.verb is PLAY:
            self.deliver(seat, move.card, self.zone(move.zone))
        else:
            for contract in self.contracts:
                self.declare_none(self.hand[seat], self.fitting(contract))
            self.draw(self.deck, self.hand[seat])
        if not self.deck and not self.over:
            self.count_hands()
        self.end_turn()

    def deliver(self, seat: Seat, card: Card, contract: Zone) -> None:
        if card in self.face_cards and not self.can_play_a_number(seat):
            self.ruling("MC2", only_to=seat)
        self.move(card, self.hand[seat], contract)
        if self.hand[seat]:
            self.cover(contract)
            return
        if self.last_word and seat == 0 and self.outbid(card):
            self.win(1, "last-word")
            return
        if card in self.face_cards:
            self.ruling("MC3")
        self.win(seat, "delivered")

    def outbid(self, last: Card) -> bool:
        """The second player delivers their own last card at once, if it is higher and fits."""
        hand = self.hand[1]
        card = hand.cards[0]
        if len(hand) == 1 and card.rank > last.rank:
            for contract in self.contracts:
                if card in self.face_cards or (card.suit == contract.top.suit and contract.top not in self.face_cards):
                    self.announce("last-word", 1)
                    self.move(card, hand, contract)
                    return True
        return False

    def can_play_a_number(self, seat: Seat) -> bool:
        left, right = self.contracts[0].top.suit, self.contracts[1].top.suit
        return any(card.suit in (left, right) and card not in self.face_cards for card in self.hand[seat].cards)

    def cover(self, contract: Zone) -> None:
        while self.deck and contract.top in self.face_cards:
            if contract.top.rank == ACE:
                self.ruling("MC1")
            self.draw(self.deck, contract)

    def count_hands(self) -> None:
        self.ruling("MC4")
        first, second = len(self.hand[0]), len(self.hand[1])
        if first == second:
            self.finish((0, 1), "equal-hands")
        else:
            self.win(0 if first < second else 1, "fewer-cards")

    def take_up_position(self) -> None:
        for zone in [*self.hand, self.deck]:
            if not zone:
                raise BadPosition(f"The game is already over: {zone.name} is empty.")
        for contract in self.contracts:
            if not contract or contract.top in self.face_cards:
                raise BadPosition(f"A turn starts with a number card on top of {contract.name}.")
