"""Play one of two cards. The Watchman guesses at another's card."""

from foredeck.engine import A_CARD, A_SEAT, Box, Face, Game, Step, pack, verb

NAMES = ["Watchman", "Scribe", "Duellist", "Nurse", "Heir", "Regent", "Widow", "Queen"]
TEXT = "Name a card. If the player whom you point at holds it, you win."
PACK = pack("court", [Face(name, name, rank, description=TEXT * (rank == 1)) for rank, name in enumerate(NAMES, 1)])
WATCHMAN = PACK["Watchman"]
PLAY, GUESS = verb("play", A_CARD), verb("guess", A_SEAT, A_CARD, aloud=True)
PLAYING, GUESSING = Step("play", PLAY), Step("guess", GUESS)


class Court(Game):
    box = Box("court", players=(2, 4), pack=PACK, steps=[PLAYING, GUESSING], endings=["guessed", "spent"])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.hand = self.pile("deck"), self.hands("hand")
        self.played = self.hands("played", seen_by="everyone")

    def cards_in_play(self):
        return [WATCHMAN] * 12 + PACK.cards[1:] * 2

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.draw(self.deck, hand)

    def begin_turn(self):
        if not self.deck:
            return self.finish(self.seats, "spent")
        self.draw(self.deck, self.hand[self.active])
        return self.ask(PLAYING, self.active)

    def moves(self, seat):
        if self.step is PLAYING:
            return PLAY.each(self.hand[seat].cards)
        return [GUESS.of(other, card) for other in self.others(seat) for card in PACK.cards[1:]]

    def apply(self, seat, move):
        if move.verb is PLAY:
            self.move(move.card, self.hand[seat], self.played[seat])
            if move.card is WATCHMAN:
                return self.ask(GUESSING, seat)
        elif move.card in self.hand[move.seat]:
            self.win(seat, "guessed")
        else:
            self.declare_none(self.hand[move.seat], PACK.only(move.card))
        return self.end_turn()
