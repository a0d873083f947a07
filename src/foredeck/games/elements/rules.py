"""Elements, or Seeker: empty your hand by pairing opposite elements."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    A_SEAT,
    BadPosition,
    Box,
    Card,
    Choice,
    Flag,
    Game,
    Move,
    Never,
    Number,
    Seat,
    Setup,
    Step,
    verb,
)
from foredeck.games.elements.tarot import PAIRS, TAROT, pair_of, partner

SEEK: Final = verb("seek", A_CARD, A_SEAT, aloud=True)

SEEKING: Final = Step("seek", SEEK)

A_PAIR: Final = [Never(2, pair, "a pair") for pair in PAIRS]


class Elements(Game):
    box: ClassVar[Box] = Box(
        "elements",
        players=(2, 8),
        pack=TAROT,
        steps=[SEEKING],
        options=[Choice("decks", "auto", 1, 2, 3), Flag("go_again"), Number("pairs_to_win", 0, 0, 40, added=True)],
        rulings=["EL1", "EL2", "EL3", "EL4", "EL5", "EL6", "EL7"],
        endings=["empty-hand", "handed-over", "enough-pairs"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand = self.hands("hand", never=A_PAIR)
        self.pairs = self.hands("pairs", "everyone")
        self.deck = self.pile("deck")
        self.go_again = setup.flag("go_again")
        self.pairs_to_win = setup.number("pairs_to_win")
        self.decks_by_players = setup.choice("decks") == "auto"

    def cards_in_play(self) -> list[Card]:
        if self.decks_by_players:
            return TAROT.cards * (2 if self.players <= 4 else 3)
        return TAROT.cards * self.setup.number("decks")

    def set_up(self) -> None:
        self.ruling("EL1")
        if self.decks_by_players:
            self.ruling("EL2")
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 7)
        for seat, hand in enumerate(self.hand):
            for card in hand.cards.copy():
                if card in hand and partner(card) in hand:
                    self.lay_pair(seat, card)
                    self.ruling("EL3")

    def begin_turn(self) -> None:
        self.ask(SEEKING, self.active)

    def moves(self, seat: Seat) -> list[Move]:
        return SEEK.each_with(self.hand[seat].cards, self.others(seat), naming=partner)

    def apply(self, seat: Seat, move: Move) -> None:
        sought, asked = move.card, move.seat
        self.declare_some(self.hand[seat], TAROT.only(partner(sought)))
        self.declare_none(self.hand[seat], TAROT.only(sought))
        if sought in self.hand[asked]:
            self.hand_over(sought, asked, seat)
        else:
            self.declare_none(self.hand[asked], TAROT.only(sought))
            self.announce("go-forth", asked)
            self.go_forth(seat)

    def hand_over(self, card: Card, giver: Seat, seeker: Seat) -> None:
        self.move(card, self.hand[giver], self.hand[seeker], shown=True)
        self.declare_none(self.hand[giver], TAROT.only(partner(card)))
        self.lay_pair(seeker, card)
        self.ruling("EL4")
        if not self.hand[seeker]:
            if not self.hand[giver]:
                self.ruling("EL7")
            self.win(seeker, "empty-hand")
        elif self.has_enough_pairs(seeker):
            self.win(seeker, "enough-pairs")
        elif not self.hand[giver]:
            self.win(giver, "handed-over")
        elif self.go_again:
            self.end_turn(seeker)
        else:
            self.ruling("EL6")
            self.end_turn()

    def go_forth(self, seat: Seat) -> None:
        hand = self.hand[seat]
        if not self.deck:
            self.announce("empty-deck", seat)
            self.ruling("EL5")
        elif partner(self.deck.top) in hand:
            # The table sees the pair, but not which of the two was drawn.
            self.lay_pair(seat, self.draw(self.deck, hand, among=pair_of(self.deck.top)))
            self.ruling("EL3")
        else:
            self.draw(self.deck, hand)
        if not hand:
            self.win(seat, "empty-hand")
        elif self.has_enough_pairs(seat):
            self.win(seat, "enough-pairs")
        self.end_turn()

    def has_enough_pairs(self, seat: Seat) -> bool:
        return 0 < 2 * self.pairs_to_win <= len(self.pairs[seat])

    def lay_pair(self, seat: Seat, card: Card) -> None:
        other = partner(card)
        self.move_cards((card, other) if card < other else (other, card), self.hand[seat], self.pairs[seat])

    def take_up_position(self) -> None:
        for hand, pairs in zip(self.hand, self.pairs, strict=True):
            if not hand:
                raise BadPosition(f"The game is already won: {hand.name} is empty.")
            for card in pairs.cards:
                if pairs.cards.count(card) > pairs.cards.count(partner(card)):
                    raise BadPosition(f"{card.text} lies in {pairs.name} without its partner, {partner(card).text}.")
