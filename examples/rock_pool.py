"""Rock Pool: play sea creatures, and catch the smaller ones. The tutorial's game, from a sheet of twelve cards."""

from foredeck import read_sheet
from foredeck.engine import A_CARD, Box, Game, Step, verb
from foredeck.games.kit.wording import Saying, Section, Wording, moved

PACK = read_sheet("rock_pool/cards.csv")
PLAY = verb("play", A_CARD)
PLAYING = Step("play", PLAY)


class RockPool(Game):
    box = Box("rock-pool", players=(2, 4), pack=PACK, steps=[PLAYING], endings=["most-points"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.catch = self.hands("catch", seen_by="everyone")
        self.pool = self.heap("pool", seen_by="everyone")
        self.deck = self.pile("deck")
        self.points = self.tallies("points", -999, 999)

    def cards_in_play(self):
        return PACK.copies

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 3)
        self.deal(self.deck, self.pool, 2)

    def begin_turn(self):
        if self.hand[self.active]:
            self.ask(PLAYING, self.active)
        else:
            self.end_turn()

    def moves(self, seat):
        return PLAY.each(self.hand[seat].cards)

    def apply(self, seat, move):
        card, hand = move.card, self.hand[seat]
        prey = tuple(other for other in self.pool if other.size <= card.bite)
        self.move(card, hand, self.pool)
        self.move_cards(prey, self.pool, self.catch[seat])
        self.add_to(self.points[seat], sum(other.points for other in prey))
        if self.deck:
            self.draw(self.deck, hand)
        if not any(self.hand):
            scores = [points.value for points in self.points]
            self.finish([other for other in self.seats if scores[other] == max(scores)], "most-points", scores)
        self.end_turn(seat if card.again else self.after(seat))


WORDING = Wording(
    title="Rock Pool",
    blurb="catch the smaller creatures before you are caught",
    rules=[
        Section("Setting up", ["Shuffle. Deal three cards to each player, and two face up to the pool."]),
        Section("Your turn", ["Catch every creature in the pool whose size is no more than the bite of the one "
                              "that you play. Leave that one in the pool, and draw a card."]),
        Section("Winning", ["When all the hands are empty, the catch with the most points wins."]),
    ],
    sayings=[Saying("{who} caught {cards}.", moved("pool", "catch"))],
)  # fmt: skip
