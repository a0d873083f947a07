"""Kuhn poker: three cards, one each, and one bet. With best play it is worth -1/18 a hand to the first player."""

from foredeck.engine import Box, Game, Step, verb
from foredeck.engine.standard import STANDARD

CHECK, BET, FOLD, CALL = verb("check"), verb("bet"), verb("fold"), verb("call")
OPENING = Step("open", CHECK, BET)
ANSWERING = Step("answer", FOLD, CALL)


class KuhnPoker(Game):
    box = Box("kuhn-poker", players=(2, 2), pack=STANDARD, steps=[OPENING, ANSWERING], endings=["fold", "showdown"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.stake = self.tallies("stake", 1, 2, start=1)

    def cards_in_play(self):
        return [STANDARD["JS"], STANDARD["QS"], STANDARD["KS"]]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.draw(self.deck, hand)

    def begin_turn(self):
        facing_a_bet = self.stake[self.active].value < self.stake[self.after(self.active)].value
        self.ask(ANSWERING if facing_a_bet else OPENING, self.active)

    def moves(self, seat):
        return [choice.of() for choice in self.step.verbs]

    def apply(self, seat, move):
        if move.verb in (BET, CALL):
            self.add_to(self.stake[seat], 1)
        if move.verb is FOLD:
            self.win(self.after(seat), "fold")
        elif move.verb is CALL or (move.verb is CHECK and seat == 1):
            for hand in self.hand:
                self.show(hand)
            self.win(0 if self.hand[0].top.rank > self.hand[1].top.rank else 1, "showdown")
        self.end_turn()

    def payoff(self, seat, winners):
        """The loser's stake changes hands."""
        if not winners:
            return 0.0
        lost = float(self.stake[self.after(winners[0])].value)
        return lost if seat in winners else -lost

    def payoff_limit(self):
        return 2.0
