"""A patience with face-down cards under its columns, and no layout."""

from foredeck.engine import A_CARD, Box, Game, Step, a_zone, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD

UP = [f"up{number}" for number in range(1, 8)]
MOVE, HOME, DRAW = verb("move", A_CARD, a_zone(*UP)), verb("home", A_CARD), verb("draw")
TURN = Step("turn", MOVE, HOME, DRAW)


class Ladders(Game):
    box = Box("ladders", players=(1, 1), pack=STANDARD, steps=[TURN], endings=["out"], kind="solo")

    def __init__(self, setup):
        super().__init__(setup)
        self.stock, self.waste = self.pile("stock"), self.pile("waste", seen_by="everyone")
        self.home = [self.pile(f"home{number}", seen_by="everyone") for number in range(1, 5)]
        self.down = [self.pile(f"down{number}") for number in range(1, 8)]
        self.up = [self.pile(name, seen_by="everyone") for name in UP]

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.stock, self.setup.cards)
        self.shuffle(self.stock)
        for depth, down in enumerate(self.down, 1):
            self.deal(self.stock, down, depth)

    def begin_turn(self):
        for down, up in zip(self.down, self.up, strict=True):
            if down and not up:
                self.draw(down, up)
        if not self.stock:
            self.finish([], "out")
        self.ask(TURN, 0)

    def moves(self, seat):
        free = [pile.top for pile in (self.waste, *self.up) if pile]
        moves = [MOVE.of(card, up) for card in free for up in self.up if up and up.top.rank == card.rank + 1]
        return [*moves, *[HOME.of(card) for card in free if card.rank == 2 + len(self.home[card.suit])], DRAW.of()]

    def apply(self, seat, move):
        if move.verb is DRAW:
            self.draw(self.stock, self.waste)
        else:
            source = next(pile for pile in (self.waste, *self.up) if move.card in pile)
            self.draw(source, self.home[move.card.suit] if move.verb is HOME else self.zone(move.zone))
        self.end_turn()
