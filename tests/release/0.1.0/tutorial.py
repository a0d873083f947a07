"""Go Fish for two: ask for ranks, and lay down more books of four than the other player."""

from foredeck.engine import Box, Game, Never, Step, a_choice, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD, of_rank
from foredeck.games.kit.wording import Saying, Wording, announced, moved, played

NAMES = ["twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"]
NAMES += ["Jacks", "Queens", "Kings", "Aces"]
RANKS = {name: of_rank(rank) for rank, name in enumerate(NAMES, 2)}
OTHER_THAN = {name: FIFTY_TWO - cards for name, cards in RANKS.items()}
BOOKS = [Never(4, cards, "a book") for cards in RANKS.values()]

ASK = verb("ask", a_choice(*NAMES))
ASKING = Step("ask", ASK)


def rank_of(card):
    return NAMES[card.rank - 2]


class GoFish(Game):
    box = Box("go-fish", players=(2, 2), pack=STANDARD, steps=[ASKING], endings=["most-books"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand", never=BOOKS)
        self.books = self.hands("books", seen_by="everyone")
        self.pool = self.pile("pool")

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def set_up(self):
        self.fill(self.pool, self.setup.cards)
        self.shuffle(self.pool)
        for seat in self.seats:
            while len(self.hand[seat]) < 7:
                self.fish(seat)

    def begin_turn(self):
        seat, other = self.active, self.after(self.active)
        if not self.hand[seat]:
            self.fish(seat)
        if self.hand[other]:
            self.ask(ASKING, seat)
        else:
            self.end_turn()  # there is nobody to ask

    def moves(self, seat):
        return ASK.each(self.hand[seat].cards, naming=rank_of)

    def apply(self, seat, move):
        wanted, mine, theirs = RANKS[move.choice], self.hand[seat], self.hand[self.after(seat)]
        self.declare_some(mine, wanted)
        caught = theirs.those(wanted)
        self.move_cards(tuple(caught), theirs, mine, shown=True)
        self.declare_none(theirs, wanted)
        if caught:
            self.lay_book(seat, caught[0])
        else:
            self.announce("go-fish", self.after(seat))
            caught = self.pool.top in wanted
            self.fish(seat, shown=caught, among=wanted if caught else OTHER_THAN[move.choice])
        self.end_turn(seat if caught else self.after(seat))

    def fish(self, seat, shown=False, among=None):
        self.lay_book(seat, self.draw(self.pool, self.hand[seat], shown, among))

    def lay_book(self, seat, card):
        four = self.hand[seat].those(RANKS[rank_of(card)])
        if len(four) == 4:
            self.move_cards(tuple(four), self.hand[seat], self.books[seat])
            if len(self.books[0]) + len(self.books[1]) == 52:
                self.win(0 if len(self.books[0]) > len(self.books[1]) else 1, "most-books")


WORDING = Wording(
    title="Go Fish",
    blurb="ask for what you need, and remember what you were asked",
    sayings=[
        Saying("{who} asked for {choice}.", played("ask")),
        Saying("{who} said, “Go fish!”", announced("go-fish")),
        Saying("{who} laid down a book: {cards}.", moved("hand", "books")),
    ],
    prompts={"ask": "Your turn: ask for a rank that you hold."},
    labels={"ask": "ask for {choice}"},
    endings={"most-books": "{who} {who:has|have} the most books, and {who:wins|win} the game."},
)
