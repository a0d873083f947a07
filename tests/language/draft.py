"""A game with no wording: all pick a card at once, and pass on their hands or some of their cards."""

from foredeck.engine import A_CARD, Box, Choice, Face, Game, Step, pack, verb

FRUIT = pack("fruit", [Face(name, name, rank, copies=6) for rank, name in enumerate(["Fig", "Lime", "Plum", "Yam"], 1)])
PICK = verb("pick", A_CARD)
PICKING = Step("pick", PICK, together=True)


class Draft(Game):
    box = Box(
        "draft",
        players=(2, 4),
        pack=FRUIT,
        steps=[PICKING],
        endings=["picked"],
        lead="together",
        options=[Choice("passing", "hands", "back", "one", "across")],
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.basket = self.hands("hand"), self.hands("basket", "everyone")
        self.spare, self.deck = self.hands("spare", passing=True), self.pile("deck")
        self.points = self.tallies("points", 0, 99)

    def cards_in_play(self):
        return FRUIT.copies

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 6)

    def begin_turn(self):
        self.ask_all(PICKING)

    def moves(self, seat):
        return PICK.each(self.hand[seat].cards)

    def resolve(self, moves):
        for seat, move in enumerate(moves):
            self.move(move.card, self.hand[seat], self.basket[seat])
        for seat, move in enumerate(moves):
            self.add_to(self.points[seat], move.card.rank)
        if self.hand[0]:
            self.pass_on(self.setup.choice("passing"))
        else:
            scores = [points.value for points in self.points]
            self.finish([seat for seat in self.seats if scores[seat] == max(scores)], "picked", scores)
        self.end_turn()

    def pass_on(self, how):
        if how == "hands":
            self.move_all(self.hand[-1], self.spare[-1])
            for seat in reversed(self.seats[1:]):
                self.move_all(self.hand[seat - 1], self.hand[seat])
            self.move_all(self.spare[-1], self.hand[0])
            return
        for hand, spare in zip(self.hand, self.spare, strict=True):
            self.move_cards(hand.cards[: 1 if how == "one" else None], hand, spare)
        for seat in self.seats:
            self.move_all(self.spare[seat], self.hand[(seat + {"back": -1, "one": 1, "across": 2}[how]) % self.players])
