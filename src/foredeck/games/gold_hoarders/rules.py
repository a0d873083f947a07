"""Gold Hoarders' Fortune: dig three Kings out of the treasure."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    BadPosition,
    Box,
    Card,
    CardSet,
    Choice,
    Flag,
    Game,
    Move,
    Never,
    Seat,
    Setup,
    Step,
    Zone,
    selections,
    some_cards,
    verb,
)
from foredeck.engine.standard import (
    ACE,
    CLUBS,
    DIAMONDS,
    FACES,
    FIFTY_TWO,
    HEARTS,
    JACK,
    JOKER,
    JOKERS,
    KING,
    NUMBERS,
    QUEEN,
    SPADES,
    STANDARD,
    of_rank,
)

PLAY: Final = verb("play", A_CARD)
RETURN: Final = verb("return", some_cards(3, 3))

CONTEST: Final = Step("contest", PLAY, together=True)
RESTOCK: Final = Step("restock", RETURN)

TREASURE: Final = FACES | JOKERS
TREASURE_CARDS: Final = [*(FIFTY_TWO & FACES).cards, JOKER, JOKER]
NUMBER_CARDS: Final = (FIFTY_TWO & NUMBERS).cards
KINGS: Final = of_rank(KING)
KEPT_IN_HAND: Final = (NUMBERS | TREASURE) - KINGS
THREE_OF_A_KIND: Final = [Never(3, of_rank(rank), "three of a kind") for rank in (ACE, JACK, QUEEN)]
SUIT_WORTH: Final = {SPADES: 3, DIAMONDS: 2, CLUBS: 1, HEARTS: 0}


def suit_worth(card: Card) -> int:
    return SUIT_WORTH[card.suit]


def is_high(turn: int) -> bool:
    return turn % 2 == 1


def numbers_beyond(card: Card, high: bool) -> CardSet:
    return of_rank(card.rank + 1, 10) if high else of_rank(2, card.rank - 1)


class GoldHoarders(Game):
    box: ClassVar[Box] = Box(
        "gold-hoarders",
        players=(2, 2),
        pack=STANDARD,
        lead="together",
        steps=[CONTEST, RESTOCK],
        options=[
            Choice("choice", "forced", "free"),
            Choice("low_ties", "best-suit", "worst-suit"),
            Flag("open_treasure", added=True),
        ],
        rulings=["GH1", "GH2", "GH3", "GH4", "GH5"],
        endings=["third-king", "showdown"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.hand = self.hands("hand", holds=KEPT_IN_HAND, never=THREE_OF_A_KIND)
        self.kings = self.hands("kings", "everyone", holds=KINGS)
        self.turned_up = self.hands("showdown", "everyone", passing=True)
        self.treasure = self.pile("treasure", holds=TREASURE)
        self.deck = self.pile("deck", holds=NUMBERS)
        self.discard = self.pile("discard", "everyone", holds=NUMBERS)
        self.forced = setup.choice("choice") == "forced"
        self.best_suit_wins_low = setup.choice("low_ties") == "best-suit"
        self.open_treasure = setup.flag("open_treasure")

    def cards_in_play(self) -> list[Card]:
        return TREASURE_CARDS + NUMBER_CARDS

    def set_up(self) -> None:
        self.fill(self.treasure, TREASURE_CARDS)
        self.fill(self.deck, NUMBER_CARDS)
        self.shuffle(self.treasure)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 5)

    def begin_turn(self) -> None:
        self.announce("high-turn" if is_high(self.turn) else "low-turn", number=self.turn)
        if self.open_treasure:
            self.show(self.treasure, [self.treasure.top])
        self.ask_all(CONTEST)

    def moves(self, seat: Seat) -> list[Move]:
        if self.step is RESTOCK:
            return [RETURN.of(three) for three in selections(self.hand[seat].cards, 3)]
        numbers = self.hand[seat].those(NUMBERS)
        due = numbers[-1 if is_high(self.turn) else 0].rank  # GH1
        return [PLAY.of(card) for card in numbers if card.rank == due or not self.forced]

    def resolve(self, moves: list[Move]) -> None:
        high = is_high(self.turn)
        for seat, move in enumerate(moves):
            self.move(move.card, self.hand[seat], self.discard)
            if self.forced:
                self.declare_none(self.hand[seat], numbers_beyond(move.card, high))
        if self.forced:
            self.ruling("GH1")
        winner = self.winner_of(moves[0].card, moves[1].card, high)
        self.dig(winner, face_up=self.open_treasure)
        self.exchange(winner)
        if self.over:
            return
        self.draw_from_deck(self.hand[self.after(winner)])
        if self.hand[winner].count(NUMBERS):
            self.end_turn()
        else:
            self.show(self.hand[winner])
            self.ask(RESTOCK, winner)

    def winner_of(self, first: Card, second: Card, high: bool) -> Seat:
        if first.rank != second.rank:
            winner = 0 if (first.rank > second.rank) == high else 1
            self.announce("higher" if high else "lower", winner)
            return winner
        best_wins = high or self.best_suit_wins_low
        winner = 0 if (suit_worth(first) > suit_worth(second)) == best_wins else 1
        self.announce("better-suit" if best_wins else "worse-suit", winner)
        if not high:
            self.ruling("GH2")
        return winner

    def dig(self, seat: Seat, face_up: bool = False) -> None:
        while not self.over and self.treasure.top in KINGS:
            self.draw(self.treasure, self.kings[seat])
            face_up = False
            if len(self.kings[seat]) == 3:
                self.win(seat, "third-king")
            elif len(self.kings[0]) == len(self.kings[1]) == 2:
                self.showdown()
        if not self.over:
            self.draw(self.treasure, self.hand[seat], shown=face_up)

    def exchange(self, seat: Seat) -> None:
        hand = self.hand[seat]
        for kind in THREE_OF_A_KIND:
            if not self.over and hand.count(kind.among) >= 3:
                worst_first = sorted(hand.those(kind.among), key=suit_worth)
                self.put_under(tuple(sorted(worst_first[:3])), hand, self.treasure, shown=True)
                self.ruling("GH3")
                for _ in range(3):
                    self.dig(seat)
                self.exchange(seat)

    def apply(self, seat: Seat, move: Move) -> None:
        self.put_under(move.cards, self.hand[seat], self.treasure, shown=True)
        self.ruling("GH4")
        for _ in range(3):
            self.draw_from_deck(self.hand[seat])
        self.end_turn()

    def draw_from_deck(self, target: Zone) -> None:
        if not self.deck and self.discard:
            self.move_all(self.discard, self.deck)
            self.shuffle(self.deck)
        if self.deck:
            self.draw(self.deck, target)

    def showdown(self) -> None:
        self.announce("showdown")
        for place in self.turned_up:
            self.draw_from_deck(place)
        winner = self.winner_of(self.turned_up[0].top, self.turned_up[1].top, high=True)
        self.ruling("GH5")
        for place in self.turned_up:
            self.move_all(place, self.discard)
        self.win(winner, "showdown")

    def plausible(self) -> bool:
        return self.step is RESTOCK or all(hand.count(NUMBERS) for hand in self.hand)

    def take_up_position(self) -> None:
        if len(self.kings[0]) + len(self.kings[1]) == 4 or any(len(kings) >= 3 for kings in self.kings):
            raise BadPosition("The game is already decided: a player has three Kings, or each has two.")
        for hand in self.hand:
            if not hand.count(NUMBERS):
                raise BadPosition(f"Play would stick: {hand.name} has no number card.")
            if len(hand) < 3:
                raise BadPosition(f"Play would stick: {hand.name} could never put three cards back.")
