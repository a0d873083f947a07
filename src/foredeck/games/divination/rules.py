"""Divination of Souls: hold three Queens at once."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    NOBODY,
    BadPosition,
    Box,
    Card,
    CardSet,
    Flag,
    Game,
    Move,
    Never,
    Seat,
    Setup,
    Step,
    Zone,
    a_choice,
    a_number,
    verb,
)
from foredeck.engine.standard import FACES, FIFTY_TWO, JOKER, JOKERS, NUMBERS, QUEEN, STANDARD, SUITS, of_rank, of_suit

FOUR_SUITS: Final = SUITS[:4]
A_SLOT: Final = a_number(1, 16, of="slot")

DECLARE: Final = verb("declare", a_choice(*FOUR_SUITS))
CHALLENGE: Final = verb("challenge", A_CARD)
RELEASE: Final = verb("release", A_CARD)
PLAY_JOKER: Final = verb("joker")
ANSWER: Final = verb("answer", A_CARD)
PASS: Final = verb("pass")
TAKE: Final = verb("take", A_SLOT)
SACRIFICE: Final = verb("sacrifice", A_CARD)
RETURN: Final = verb("return", A_CARD)
REVEAL: Final = verb("reveal", A_SLOT, A_SLOT)
END: Final = verb("end")

SCRYING: Final = Step("scry", DECLARE)
OPENING: Final = Step("open", CHALLENGE, RELEASE, PLAY_JOKER)
ANSWERING: Final = Step("answer", ANSWER, PASS)
TAKING: Final = Step("take", TAKE)
SACRIFICING: Final = Step("sacrifice", SACRIFICE)
CLOSING: Final = Step("close", END, PLAY_JOKER, veiled=True)
RETURNING: Final = Step("return", RETURN)
REVEALING: Final = Step("reveal", REVEAL)

SOULS: Final = FACES
SOUL_CARDS: Final = (FIFTY_TWO & SOULS).cards
DECK_CARDS: Final = [*(FIFTY_TWO & NUMBERS).cards, JOKER, JOKER]
NO_SOULS: Final = NUMBERS | JOKERS
QUEENS: Final = of_rank(QUEEN)


def souls_of(suit: int) -> CardSet:
    return SOULS & of_suit(suit)


def answers_to(challenge: Card) -> CardSet:
    """The higher numbers of its suit, so none to a soul."""
    return of_suit(challenge.suit) & of_rank(challenge.rank + 1, 10)


class Divination(Game):
    box: ClassVar[Box] = Box(
        "divination",
        players=(2, 2),
        pack=STANDARD,
        lead="played-for",
        steps=[SCRYING, OPENING, ANSWERING, TAKING, SACRIFICING, CLOSING, RETURNING, REVEALING],
        options=[Flag("soul_challenges"), Flag("joker_shields", default=True)],
        rulings=[f"DS{number}" for number in range(1, 11)],
        endings=["three-queens"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand = self.hands("hand", never=[Never(3, QUEENS, "three Queens, which win,")])
        self.slots = self.row("slot", 16, holds=SOULS)
        self.deck = self.pile("deck", holds=NO_SOULS)
        self.discard = self.pile("discard", "everyone", holds=NO_SOULS)
        self.souls = self.pile("souls", passing=True)
        self.in_play = self.pile("played", "everyone", passing=True)
        self.first_suit = self.memo("first_suit", "", FOUR_SUITS)  # that the first player declared for the scry
        self.returned_to = self.memo("returned_to", 0, range(1, 17))  # the slot of a Queen that a joker sent back
        self.soul_challenges = setup.flag("soul_challenges")
        self.joker_shields = setup.flag("joker_shields")

    def cards_in_play(self) -> list[Card]:
        return SOUL_CARDS + DECK_CARDS

    def set_up(self) -> None:
        self.fill(self.souls, SOUL_CARDS)
        self.shuffle(self.souls)
        for slot in self.slots:
            self.draw(self.souls, slot)
        self.fill(self.deck, DECK_CARDS)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 5)

    def begin_turn(self) -> None:
        if self.active == NOBODY:
            self.ask(SCRYING, 0)
        elif self.hand[self.active]:
            self.ask(OPENING, self.active)
        else:
            self.finish_turn()

    def moves(self, seat: Seat) -> list[Move]:
        step, hand = self.step, self.hand[seat]
        if step is OPENING:
            return self.openings(hand)
        if step is ANSWERING:
            return ANSWER.each(hand.those(answers_to(self.in_play.top))) or [PASS.of()]
        if step is TAKING:
            return [TAKE.of(slot.number) for slot in self.slots if slot]
        if step is SACRIFICING:
            return SACRIFICE.each(hand.cards)
        if step is CLOSING:
            return [END.of(), PLAY_JOKER.of()] if JOKER in hand else [END.of()]
        if step is RETURNING:
            return RETURN.each(hand.those(QUEENS))
        if step is REVEALING:
            slots = self.revealable()
            return [REVEAL.of(low, high) for low in slots for high in slots if low < high]
        return [DECLARE.of(suit) for suit in FOUR_SUITS if suit != self.first_suit.value]  # DS1

    def openings(self, hand: Zone) -> list[Move]:
        moves = CHALLENGE.each(hand.those(FIFTY_TWO if self.soul_challenges else NUMBERS)) or RELEASE.each(
            hand.those(SOULS)
        )
        if JOKER in hand:
            moves.append(PLAY_JOKER.of())
        return moves

    def apply(self, seat: Seat, move: Move) -> None:
        what = move.verb
        if what is CHALLENGE:
            self.challenge(seat, move.card)
        elif what is ANSWER:
            self.move(move.card, self.hand[seat], self.in_play)
            self.ruling("DS5")
            self.settle_challenge(seat)
        elif what is PASS:
            self.declare_none(self.hand[seat], answers_to(self.in_play.top))
            self.settle_challenge(self.active)
        elif what is TAKE:
            self.draw(self.slots[move.number - 1], self.hand[seat])
            self.look_for_queens(seat)
            self.ask_for_sacrifice(self.after(seat))
        elif what is SACRIFICE:
            self.sacrifice(seat, move.card)
        elif what is END:
            self.finish_turn()
        elif what is PLAY_JOKER:
            self.joker(seat)
        elif what is RETURN:
            self.return_queen(seat, move.card)
        elif what is REVEAL:
            self.reveal(seat, move.numbers)
        elif what is RELEASE:
            self.release(seat, move.card)
        else:
            self.declare(seat, move.choice)

    # The scry

    def declare(self, seat: Seat, suit: str) -> None:
        if seat == 0:
            self.first_suit.value = suit
            self.ask(SCRYING, 1)
            return
        self.ruling("DS1")
        declared = [SUITS.index(self.first_suit.value), SUITS.index(suit)]
        while not self.in_play or self.in_play.top.suit not in declared:
            self.draw_from_deck(self.in_play)
        first = declared.index(self.in_play.top.suit)
        self.announce("scried", first)
        self.move_all(self.in_play, self.deck)
        self.shuffle(self.deck)
        self.give_turn(first)

    # A challenge

    def release(self, seat: Seat, soul: Card) -> None:
        self.declare_none(self.hand[seat], NUMBERS)
        self.send_back(soul, self.hand[seat])
        self.ruling("DS3")
        self.draw_from_deck(self.hand[seat])
        self.begin_turn()

    def challenge(self, seat: Seat, card: Card) -> None:
        opponent, called = self.after(seat), souls_of(card.suit)
        if not self.soul_challenges and self.hand[seat].count(SOULS):
            self.ruling("DS2", only_to=seat)
        self.move(card, self.hand[seat], self.in_play)
        souls = self.hand[opponent].those(called)
        self.chance.shuffle(souls)
        for soul in souls:
            self.send_back(soul, self.hand[opponent], among=called)
        self.declare_none(self.hand[opponent], called)
        self.ask(ANSWERING, opponent)

    def settle_challenge(self, winner: Seat) -> None:
        self.announce("wins-hand", winner)
        if self.in_play.top in SOULS:
            self.send_back(self.in_play.top, self.in_play)
        self.move_all(self.in_play, self.discard)
        if any(slot for slot in self.slots):
            self.ask(TAKING, winner)
        else:
            self.ruling("DS9")
            self.ask_for_sacrifice(self.after(winner))

    def ask_for_sacrifice(self, loser: Seat) -> None:
        if self.hand[loser]:
            self.ask(SACRIFICING, loser)
        elif not self.over:
            self.draw_from_deck(self.hand[loser])
            self.ask(CLOSING, self.active)

    def sacrifice(self, seat: Seat, card: Card) -> None:
        if card in SOULS:
            self.send_back(card, self.hand[seat])
        else:
            self.move(card, self.hand[seat], self.discard)
        if seat == self.active:
            self.ruling("DS6")
        self.draw_from_deck(self.hand[seat])
        self.ask(CLOSING, self.active)

    # A joker

    def joker(self, seat: Seat) -> None:
        opponent = self.after(seat)
        theirs = self.hand[opponent]
        self.move(JOKER, self.hand[seat], self.in_play)
        if self.step is CLOSING:
            self.ruling("DS7")
        self.show(theirs)
        if JOKER in theirs:
            self.announce("second-joker", opponent)
            self.show(self.hand[seat])
            if theirs.count(QUEENS):
                self.ruling("DS8")
        if theirs.count(QUEENS) and not (JOKER in theirs and self.joker_shields):
            self.ask(RETURNING, opponent)
        else:
            self.answer_joker(opponent)

    def return_queen(self, seat: Seat, queen: Card) -> None:
        self.returned_to.value = self.send_back(queen, self.hand[seat], shown=True)
        self.answer_joker(seat)

    def answer_joker(self, opponent: Seat) -> None:
        if JOKER not in self.hand[opponent]:
            self.finish_joker(opponent)
        elif len(self.revealable()) >= 2:
            self.ask(REVEALING, opponent)
        else:
            self.ruling("DS9")
            self.finish_joker(opponent)

    def revealable(self) -> list[int]:
        return [slot.number for slot in self.slots if slot and slot.number != self.returned_to.value]

    def reveal(self, seat: Seat, numbers: tuple[int, ...]) -> None:
        slots = [self.slots[number - 1] for number in numbers]
        for slot in slots:
            self.show(slot)
        for slot in slots:
            if slot.top in QUEENS:
                self.draw(slot, self.hand[seat], shown=True)
        self.look_for_queens(seat)
        if not self.over:
            self.finish_joker(seat)

    def finish_joker(self, opponent: Seat) -> None:
        if JOKER in self.hand[opponent]:
            self.move(JOKER, self.hand[opponent], self.in_play)
        self.move_all(self.in_play, self.deck)
        self.renew_deck()
        self.finish_turn()

    # Every turn

    def send_back(self, soul: Card, source: Zone, shown: bool = False, among: CardSet | None = None) -> int:
        slot = next(slot for slot in self.slots if not slot)
        self.move(soul, source, slot, shown, among)
        self.ruling("DS4")
        return slot.number

    def look_for_queens(self, seat: Seat) -> None:
        if self.hand[seat].count(QUEENS) >= 3:
            self.show(self.hand[seat], self.hand[seat].those(QUEENS))
            self.ruling("DS10")
            self.win(seat, "three-queens")

    def finish_turn(self) -> None:
        for seat in (self.active, self.after(self.active)):
            hand = self.hand[seat]
            if len(hand) > 5:
                self.ruling("DS9")
            for _ in range(5 - len(hand)):
                self.draw_from_deck(hand)
        self.end_turn()

    def draw_from_deck(self, target: Zone) -> None:
        if not self.deck and self.discard:
            self.renew_deck()
        if self.deck:
            self.draw(self.deck, target)
        else:
            self.ruling("DS9")

    def renew_deck(self) -> None:
        self.move_all(self.discard, self.deck)
        self.shuffle(self.deck)

    def plausible(self) -> bool:
        """Any two suits must be able to settle the scry."""
        if self.active != NOBODY:
            return True
        return len({card.suit for card in self.deck.cards + self.discard.cards if card in NUMBERS}) >= 3

    def take_up_position(self) -> None:
        if not self.plausible():
            raise BadPosition("Play would stick: the deck has too few suits to settle the scry.")
        if self.active != NOBODY and not self.hand[self.active]:
            raise BadPosition(f"Play would stick: {self.hand[self.active].name} is empty.")
