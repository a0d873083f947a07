"""Smuggler's Cove: win turns with the highest piece, and rounds with the richest plunder."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    BadPosition,
    Box,
    Card,
    Choice,
    Face,
    Game,
    Move,
    Number,
    Seat,
    Setup,
    Step,
    pack,
    verb,
)

NAMES: Final = ("diamond", "emerald", "parrot", "relic", "sword", "pistol")
PIECES: Final = pack("treasure", [Face(name, name.title(), rank=index + 1) for index, name in enumerate(NAMES)])
SWORD: Final = PIECES["sword"]
ALL_BUT_SWORDS: Final = [piece for piece in PIECES.cards if piece is not SWORD] * 4
TURNS_IN_A_ROUND: Final = 6

PLAY: Final = verb("play", A_CARD)

PICK: Final = Step("pick", PLAY, together=True)


def points(pieces: list[Card]) -> int:
    return sum(piece.rank for piece in pieces)


def leaders(scores: list[int]) -> list[Seat]:
    return [seat for seat, score in enumerate(scores) if not any(other > score for other in scores)]


class SmugglersCove(Game):
    box: ClassVar[Box] = Box(
        "smugglers-cove",
        players=(2, 4),
        pack=PIECES,
        lead="together",
        steps=[PICK],
        options=[
            Number("goal", 3, 1, 5),
            Choice("ties", "carry", "lost", "own"),
            Choice("round_ties", "nobody", "all"),
            Choice("spare_swords", "aside", "pile"),
        ],
        rulings=["SC1", "SC2", "SC3", "SC4", "SC5"],
        endings=["goal"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.goal = setup.number("goal")
        self.ties = setup.choice("ties")
        self.tied_leaders_score = setup.choice("round_ties") == "all"
        self.spare_swords_aside = setup.choice("spare_swords") == "aside"
        self.bag = self.hands("bag")
        self.plunder = self.hands("plunder", "everyone")
        self.middle = self.heap("middle", "everyone")
        self.unseen = self.pile("pile")
        self.aside = self.heap("aside", "everyone")
        self.coins = self.tallies("coins", 0, self.goal)

    def cards_in_play(self) -> list[Card]:
        return PIECES.cards * 4

    def set_up(self) -> None:
        self.ruling("SC1")
        self.ruling("SC5")
        self.deal_round()

    def deal_round(self) -> None:
        self.announce("round", number=self.turn // TURNS_IN_A_ROUND + 1)
        for bag in self.bag:
            self.fill(bag, [SWORD])
        if self.players < 4:
            self.fill(self.aside if self.spare_swords_aside else self.unseen, [SWORD] * (4 - self.players))
            self.ruling("SC2")
        self.fill(self.unseen, ALL_BUT_SWORDS)
        self.shuffle(self.unseen)
        for bag in self.bag:
            self.deal(self.unseen, bag, 5)

    def begin_turn(self) -> None:
        if not self.bag[0]:
            self.gather()
            self.deal_round()
        self.ask_all(PICK)

    def moves(self, seat: Seat) -> list[Move]:
        return PLAY.each(self.bag[seat].cards)

    def resolve(self, moves: list[Move]) -> None:
        for seat, move in enumerate(moves):
            self.move(move.card, self.bag[seat], self.middle)
        highest = leaders([move.card.rank for move in moves])
        if len(highest) == 1:
            self.announce("plunders", highest[0], points(self.middle.cards))
            self.move_all(self.middle, self.plunder[highest[0]])
        else:
            self.settle_tie(moves, highest)
        if not self.bag[0]:
            self.score_round()
        self.end_turn()

    def settle_tie(self, moves: list[Move], tied: list[Seat]) -> None:
        self.announce("tie", number=moves[tied[0]].card.rank)
        self.ruling("SC3")
        if self.ties == "carry":
            self.announce("carried" if self.bag[0] else "unclaimed", number=points(self.middle.cards))
            return
        for seat, move in enumerate(moves):
            keeps = self.ties == "own" and seat in tied
            self.move(move.card, self.middle, self.plunder[seat] if keeps else self.aside)

    def score_round(self) -> None:
        scores = [points(plunder.cards) for plunder in self.plunder]
        for seat, score in enumerate(scores):
            self.announce("plunder-total", seat, score)
        richest = leaders(scores)
        if len(richest) > 1:
            self.announce("round-tied", number=scores[richest[0]])
            self.ruling("SC4")
            if not self.tied_leaders_score:
                self.announce("no-coin")
                return
        for seat in richest:
            self.add_to(self.coins[seat], 1)
        winners = [seat for seat in richest if self.coins[seat].value == self.goal]
        if winners:
            self.finish(tuple(winners), "goal")

    def take_up_position(self) -> None:
        due = TURNS_IN_A_ROUND - (self.turn - 1) % TURNS_IN_A_ROUND
        for bag in self.bag:
            if len(bag) != due:
                raise BadPosition(f"In turn {self.turn} every bag holds {due} pieces, and {bag.name} holds {len(bag)}.")
        for coins in self.coins:
            if coins.value == self.goal:
                raise BadPosition(f"The game is already won: {coins.name} is at the goal.")
