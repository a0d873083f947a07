"""Starter: play a card that matches the suit or the rank, and be first to run out.

    foredeck play FILE        play it
    foredeck check FILE       test it, after every change
    foredeck playtest FILE    see if it ends, is fair and rewards skill

Foredeck's docs/own-games.md explains each part.
"""

from foredeck.engine import A_CARD, Box, Card, CardSet, Game, Move, Number, Seat, Setup, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD, of_rank, of_suit
from foredeck.games.kit.wording import Section, Wording

PLAY = verb("play", A_CARD)
DRAW = verb("draw")
MATCHING = Step("match", PLAY, DRAW)

MATCHES = {card: of_suit(card.suit) | of_rank(card.rank) for card in FIFTY_TWO}


class Starter(Game):
    box = Box(
        "starter",
        players=(2, 4),
        pack=STANDARD,
        steps=[MATCHING],
        options=[Number("hand_size", 5, 1, 10)],
        endings=["empty-hand", "empty-deck"],
    )

    def __init__(self, setup: Setup) -> None:
        """All that changes during a game lives in zones, counters and memos, which are declared here."""
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.deck = self.pile("deck")
        self.discard = self.pile("discard", seen_by="everyone")

    def cards_in_play(self) -> list[Card]:
        return FIFTY_TWO.cards

    def set_up(self) -> None:
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, self.setup.number("hand_size"))
        self.draw(self.deck, self.discard)

    def begin_turn(self) -> None:
        self.ask(MATCHING, self.active)

    def playable(self) -> CardSet:
        return MATCHES[self.discard.top]

    def moves(self, seat: Seat) -> list[Move]:
        return [PLAY.of(card) for card in self.hand[seat].those(self.playable())] or [DRAW.of()]

    def apply(self, seat: Seat, move: Move) -> None:
        hand = self.hand[seat]
        if move.verb is PLAY:
            self.move(move.card, hand, self.discard)
        else:
            self.declare_none(hand, self.playable())  # everybody can work this out, and so the bots will
            self.draw(self.deck, hand)
        if not hand:
            self.win(seat, "empty-hand")
        elif not self.deck:
            fewest = min(len(other) for other in self.hand)
            self.finish(tuple(other for other in self.seats if len(self.hand[other]) == fewest), "empty-deck")
        else:
            self.end_turn()


WORDING = Wording(
    title="Starter",
    blurb="match the suit or the rank",
    rules=[
        Section("Your turn", ["Play a card that matches the top of the discard in suit or rank. If you cannot, draw."]),
        Section("Winning", ["Be the first to run out. If the deck runs out first, the fewest cards win."]),
    ],
)
