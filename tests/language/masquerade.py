"""A game with no wording, in which players choose one another, guess cards and look at them in private."""

from foredeck.engine import A_CARD, A_SEAT, Box, Game, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD

CHOOSE, GUESS = verb("choose", A_SEAT), verb("guess", A_CARD, aloud=True)
MARK, PEEK, FOLD = verb("mark", A_CARD), verb("peek"), verb("fold")
CHOOSING, GUESSING, ACTING = Step("choose", CHOOSE), Step("guess", GUESS), Step("act", MARK, PEEK, FOLD)


class Masquerade(Game):
    box = Box("masquerade", players=(3, 3), pack=STANDARD, steps=[CHOOSING, GUESSING, ACTING], endings=["folded"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck = self.hands("hand"), self.pile("deck")

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 1)

    def begin_turn(self):
        self.ask(CHOOSING, self.active)

    def moves(self, seat):
        if self.step is CHOOSING:
            return [CHOOSE.of(other) for other in self.seats]
        if self.step is GUESSING:
            return GUESS.each(FIFTY_TWO.cards)
        return [*MARK.each(self.hand[seat].cards), PEEK.of(), FOLD.of()]

    def apply(self, seat, move):
        if move.verb is CHOOSE and move.seat != seat:
            self.show(self.hand[move.seat], to=seat)
        elif move.verb is PEEK:
            self.show(self.deck, places=[1], to=seat)
            self.show(self.deck, places=[3], to=seat)
        elif move.verb is FOLD:
            self.win(self.after(seat), "folded")
        self.ask(GUESSING if move.verb is CHOOSE else ACTING, seat)
