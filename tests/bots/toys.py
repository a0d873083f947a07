"""Small games with no advisor, whose best play is known."""

from foredeck.engine import Box, Game, Number, Step, a_choice, a_number, verb
from foredeck.engine.standard import STANDARD

TAKE = verb("take", a_number(1, 3))
SHOW = verb("show", a_choice("rock", "paper", "scissors"))
WAGER = verb("wager", a_choice("safe", "bold"))
TAKING = Step("take", TAKE)
SHOWING = Step("show", SHOW, together=True)
WAGERING = Step("wager", WAGER)
HEAP = Number("heap", 9, 1, 20)
BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


class Toy(Game):
    def __init__(self, setup):
        super().__init__(setup)
        self.deck = self.pile("deck")
        self.gone = self.pile("gone")

    def cards_in_play(self):
        return STANDARD.cards[:10]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)


class Nim(Toy):
    """Take one to three cards; the last card wins. Leaving a multiple of four wins by force."""

    box = Box("nim", players=(2, 3), pack=STANDARD, steps=[TAKING], endings=["last"], options=[HEAP])

    def cards_in_play(self):
        return STANDARD.cards[: self.setup.number("heap")]

    def begin_turn(self):
        self.ask(TAKING, self.active)

    def moves(self, seat):
        return [TAKE.of(count) for count in (1, 2, 3) if count <= len(self.deck)]

    def apply(self, seat, move):
        self.deal(self.deck, self.gone, move.number)
        if not self.deck:
            self.win(seat, "last")
        self.end_turn()


class Roshambo(Toy):
    box = Box("roshambo", players=(2, 2), pack=STANDARD, steps=[SHOWING], endings=["shown"], lead="together")

    def begin_turn(self):
        self.ask_all(SHOWING)

    def moves(self, seat):
        return [SHOW.of(sign) for sign in BEATS]

    def resolve(self, moves):
        signs = [move.choice for move in moves]
        self.finish(tuple(seat for seat in self.seats if BEATS[signs[1 - seat]] != signs[seat]), "shown")


class Wager(Toy):
    """The first seat wins 1 coin seven times in ten, or 20 coins three times in ten. Losing costs 1."""

    box = Box("wager", players=(2, 2), pack=STANDARD, steps=[WAGERING], endings=["cut"])

    def __init__(self, setup):
        super().__init__(setup)
        self.prize = self.counter("prize", 1, 20, start=1)

    def begin_turn(self):
        self.ask(WAGERING, 0)

    def moves(self, seat):
        return [WAGER.of("safe"), WAGER.of("bold")]

    def apply(self, seat, move):
        bold = move.choice == "bold"
        self.set_counter(self.prize, 20 if bold else 1)
        self.win(0 if self.deck.top.index < (3 if bold else 7) else 1, "cut")

    def payoff(self, seat, winners):
        coins = self.prize.value if winners == (0,) else -1
        return float(coins if seat == 0 else -coins)


class TeamNim(Nim):
    """The first and third seats win together."""

    box = Box("team-nim", players=(4, 4), pack=STANDARD, steps=[TAKING], endings=["last"], options=[HEAP])

    def apply(self, seat, move):
        self.deal(self.deck, self.gone, move.number)
        if not self.deck:
            self.finish((seat % 2, seat % 2 + 2), "last")
        self.end_turn()
