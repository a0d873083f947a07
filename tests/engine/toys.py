"""A small game written as a designer would write it, and copies of it with one fault each."""

import random

from foredeck.engine import A_CARD, Box, Game, Move, Step, verb
from foredeck.engine.standard import FIFTY_TWO, HEARTS, STANDARD

PLAY = verb("play", A_CARD)
PASS = verb("pass")
LEAD = Step("lead", PLAY, PASS)


class Shed(Game):
    """Play a card and draw one, until the deck is out. Each heart played scores a point."""

    box = Box("shed", players=(2, 3), pack=STANDARD, steps=[LEAD], endings=["deck-out"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.discard = self.pile("discard", "everyone")
        self.score = self.tallies("score", 0, 99)

    def cards_in_play(self):
        return FIFTY_TWO.cards[:28]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 3)

    def begin_turn(self):
        self.ask(LEAD, self.active)

    def moves(self, seat):
        return [PLAY.of(card) for card in self.hand[seat]]

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.discard)
        self.add_to(self.score[seat], int(move.card.suit == HEARTS))
        self.after_drawing(seat, self.draw(self.deck, self.hand[seat]))
        if not self.deck:
            best = max(score.value for score in self.score)
            self.finish(tuple(seat for seat in self.seats if self.score[seat].value == best), "deck-out")
        self.go_on(seat)

    def after_drawing(self, seat, card):
        pass

    def go_on(self, seat):
        self.end_turn()


class LosesACard(Shed):
    def after_drawing(self, seat, card):
        if self.turn == 5:
            self.discard.cards.pop()


class Sticks(Shed):
    def moves(self, seat):
        return super().moves(seat) if self.turn < 4 else []


class NeverEndsItsTurn(Shed):
    def moves(self, seat):
        return [PASS.of()]

    def apply(self, seat, move):
        self.ask(LEAD, seat)


class MovesACardBehindTheTablesBack(Shed):
    def after_drawing(self, seat, card):
        self.hand[seat].take(card)
        self.hand[seat].put(self.discard.cards.pop())
        self.discard.put(card)


class RefusesNothing(Shed):
    def play(self, seat, move):
        super().play(self.mover, move if isinstance(move, Move) else self.legal_moves(self.mover)[0])


class KeepsStateToItself(Shed):
    def after_drawing(self, seat, card):
        self.last_drawn = card


class RollsItsOwnDice(Shed):
    def set_up(self):
        self.chance.seed(random.getrandbits(32))
        super().set_up()
