"""Leduc poker: six cards, one each and one on the board, and two rounds of betting. It is OpenSpiel's `leduc_poker`."""

from foredeck.engine import Box, Game, Step, verb
from foredeck.engine.standard import STANDARD
from foredeck.games.kit.wording import Saying, Section, Wording, counted, every, maybe, moved, played

FOLD, CHECK, CALL, RAISE = verb("fold"), verb("check"), verb("call"), verb("raise")
OPENING = Step("open", CHECK, RAISE)
ANSWERING = Step("answer", FOLD, CALL, RAISE)
ANTE, SMALL_RAISE, BIG_RAISE = 1, 2, 4
MOST_RAISES = 2  # in a round
HIGHEST_STAKE = ANTE + MOST_RAISES * (SMALL_RAISE + BIG_RAISE)


class LeducPoker(Game):
    box = Box("leduc-poker", players=(2, 2), pack=STANDARD, steps=[OPENING, ANSWERING], endings=["fold", "showdown"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.board = self.heap("board", seen_by="everyone")
        self.stake = self.tallies("stake", ANTE, HIGHEST_STAKE, start=ANTE)
        self.raises = self.counter("raises", 0, MOST_RAISES)

    def cards_in_play(self):
        return [STANDARD[rank + suit] for rank in "JQK" for suit in "HS"]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.draw(self.deck, hand)

    def owed(self, seat):
        return self.stake[self.after(seat)].value - self.stake[seat].value

    def begin_turn(self):
        self.ask(ANSWERING if self.owed(self.active) > 0 else OPENING, self.active)

    def moves(self, seat):
        return [choice.of() for choice in self.step.verbs if choice is not RAISE or self.raises.value < MOST_RAISES]

    def apply(self, seat, move):
        if move.verb is FOLD:
            self.win(self.after(seat), "fold")
        elif move.verb is RAISE:
            self.add_to(self.stake[seat], self.owed(seat) + (BIG_RAISE if self.board else SMALL_RAISE))
            self.add_to(self.raises, 1)
            self.end_turn()
        elif move.verb is CHECK and seat == 0:
            self.end_turn()
        else:
            self.add_to(self.stake[seat], self.owed(seat))
            self.end_round()

    def end_round(self):
        if self.board:
            self.show_down()
            return
        self.draw(self.deck, self.board)
        self.set_counter(self.raises, 0)
        self.end_turn(0)

    def show_down(self):
        for hand in self.hand:
            self.show(hand)
        strengths = [(hand.top.rank == self.board.top.rank, hand.top.rank) for hand in self.hand]
        self.finish(tuple(seat for seat in self.seats if strengths[seat] == max(strengths)), "showdown")

    def payoff(self, seat, winners):
        """The loser's stake changes hands."""
        if len(winners) != 1:
            return 0.0
        lost = float(self.stake[self.after(winners[0])].value)
        return lost if seat in winners else -lost

    def payoff_limit(self):
        return float(HIGHEST_STAKE)


WORDING = Wording(
    title="Leduc Poker",
    blurb="one card each, one to share, and two rounds of betting",
    rules=[
        Section("The deal", ["The pack is two Jacks, two Queens and two Kings. Each stakes 1 chip and gets a card."]),
        Section("Betting", points=[
            "The first player opens both rounds. With nothing to match, check or raise.",
            "After a raise, call to match it, raise again, or fold and lose your stake. A round allows two raises.",
            "A raise is 2 chips in the first round, and 4 in the second.",
            "A call or two checks end the round. After the first round, a card is turned up on the board.",
        ]),
        Section("The showdown", [
            "A card that pairs the board wins the other's stake. Otherwise the higher card does. Equal cards draw.",
        ]),
    ],
    counters={"raises": "Raises this round"},
    sayings=[
        Saying("{who} checked.", played("check")),
        Saying("{who} raised to {value_2}.", played("raise"), counted("stake"), every(counted("raises"))),
        Saying("{who} called.", played("call"), counted("stake")),
        Saying("{who} folded.", played("fold")),
        Saying("The board is {cards}.", moved("deck", "board"), maybe(counted("raises"))),
    ],
    endings={"fold": "{who} {who:takes|take} the pot."},
)  # fmt: skip
