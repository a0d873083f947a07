"""Games so small that every figure of theirs can be worked out on paper."""

import os

from foredeck.engine import Box, Choice, Flag, Game, Number, Step, a_number, verb
from foredeck.engine.standard import FIFTY_TWO, HEARTS, SPADES, STANDARD
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import make_plan
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.variants import Lineup, Variant

FLIP, WAIT, SULK = verb("flip"), verb("wait"), verb("sulk")
TAKE = verb("take", a_number(1, 2))
TURN = Step("turn", FLIP, WAIT, SULK, TAKE)
PACK = [card for card in FIFTY_TWO.cards if card.suit == HEARTS][:2] + [
    card for card in FIFTY_TWO.cards if card.suit == SPADES
][:2]


def box(name, players=(2, 2), endings=("won",), **more):
    return Box(name, players=players, pack=STANDARD, steps=[TURN], endings=endings, **more)


class Toy(Game):
    """It has a coin: the top card of two hearts and two spades."""

    def __init__(self, setup):
        super().__init__(setup)
        self.deck = self.pile("deck")

    def cards_in_play(self):
        return PACK

    def set_up(self):
        self.fill(self.deck, self.setup.cards)

    def begin_turn(self):
        self.ask(TURN, self.active)

    def moves(self, seat):
        return [FLIP.of()]

    def heads(self):
        self.shuffle(self.deck)
        return self.deck.top.suit == HEARTS


class CoinToss(Toy):
    """One toss. Each may flip or sulk, which come to the same."""

    box = box("coin-toss", options=[Flag("paint")])

    def moves(self, seat):
        return [FLIP.of(), SULK.of()]

    def apply(self, seat, move):
        self.win(int(self.heads()), "won")


class FirstPlayerWins(Toy):
    """A toss says who starts, and a round later they win."""

    box = box("first-player-wins", lead="played-for")

    def set_up(self):
        super().set_up()
        self.active = int(self.heads())

    def apply(self, seat, move):
        self.win(seat, "won") if self.turn == 3 else self.end_turn()


class FirstHeads(Toy):
    """The first to throw heads wins: 2 turns on average, and two thirds of the time the first of two players."""

    box = box(
        "first-heads",
        (2, 4),
        ["heads", "edge", "tired"],
        options=[Number("needs", 1, 1, 3), Choice("limit", "stall", "draw")],
        rulings=["never", "tails", "always"],
    )

    def apply(self, seat, move):
        self.ruling("always")
        if all([self.heads() for _ in range(self.setup.number("needs"))]):  # noqa: C419 (every coin is thrown)
            return self.win(seat, "heads")
        self.ruling("tails")
        if self.turn == self.max_turns and self.setup.choice("limit") == "draw":
            self.finish(tuple(self.seats), "tired")
        return self.end_turn()


class Nim(Toy):
    """Take one or two of four, and whoever takes the last wins. The first player wins by taking one."""

    box = box("nim")

    def __init__(self, setup):
        super().__init__(setup)
        self.left = self.counter("left", 0, 4, 4)

    def moves(self, seat):
        return [TAKE.of(count) for count in (1, 2) if count <= self.left.value]

    def apply(self, seat, move):
        self.add_to(self.left, -move.number)
        self.end_turn() if self.left.value else self.win(seat, "won")


class Combination(Toy):
    """Pure skill. Each seat in turn names 1 or 2, four times, and whoever named 2 more often wins."""

    box = box("combination")

    def __init__(self, setup):
        super().__init__(setup)
        self.score = self.tallies("score", 0, 8)

    def moves(self, seat):
        return [TAKE.of(1), TAKE.of(2)]

    def apply(self, seat, move):
        self.add_to(self.score[seat], move.number)
        if self.turn == 8:
            best = max(score.value for score in self.score)
            self.finish(tuple(seat for seat in self.seats if self.score[seat].value == best), "won")
        self.end_turn()

    def payoff(self, seat, winners):
        return self.score[seat].value - self.score[1 - seat].value


class Twist(Toy):
    """Ten turns. The first marks a seat, which wins unless four heads in the sixth pass the mark on."""

    box = box("twist")

    def __init__(self, setup):
        super().__init__(setup)
        self.marked = self.counter("marked", 0, 1)

    def apply(self, seat, move):
        if self.heads() if self.turn == 1 else self.turn == 6 and all(self.heads() for _ in range(4)):
            self.set_counter(self.marked, 1 - self.marked.value)
        self.win(self.marked.value, "won") if self.turn == 10 else self.end_turn()


class Partners(Twist):
    """The same for two pairs of partners."""

    box = box("partners", (4, 4))

    def win(self, seat, ending):
        self.finish((seat, seat + 2), ending)


class Breaks(FirstHeads):
    """In its third turn, which one game in four reaches."""

    def apply(self, seat, move):
        if self.turn == 3:
            raise KeyError("<no such card>")
        super().apply(seat, move)


class EndlessTurn(Toy):
    box = box("endless-turn")

    def apply(self, seat, move):
        self.ask(TURN, seat)


class EndsTheProcess(CoinToss):
    def apply(self, seat, move):
        if os.getpid() != int(os.environ["TOY_PARENT"]):
            os._exit(1)
        super().apply(seat, move)


def plan_of(*setups, seed=1, studies=tuple(Study), bots="random", **more):
    variants = [Variant(setup, (f"v{place}",) * (len(setups) > 1)) for place, setup in enumerate(setups)]
    lineup = Lineup(variants, [(0, place) for place in range(1, len(setups))])
    return make_plan(lineup, seed, bots, studies=studies, **more)


def playtest(*setups, games, studies=(), **more):
    plan = plan_of(*setups, studies=studies, **more)
    return Results(plan, Run(plan, games).go().evidence)


def rules_file(folder, toy, name="toy.py", more=""):
    """The toy as a designer's file. Whoever runs it needs the project's root on the path."""
    path = folder / name
    path.write_text(f"from tests.lab import toys\n\nclass Mine(toys.{toy}):\n    pass\n{more}", encoding="utf-8")
    return path
