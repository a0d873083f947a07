"""Whist: two pairs of partners take tricks, deal after deal, until one pair reaches the goal."""

from foredeck.engine import A_CARD, Box, Game, Number, Step, verb
from foredeck.engine.standard import FIFTY_TWO, STANDARD, SUITS, of_suit
from foredeck.games.kit.aids import Aids
from foredeck.games.kit.layout import Layout, Spot
from foredeck.games.kit.wording import (
    OptionWords,
    Saying,
    Section,
    Wording,
    announced,
    counted,
    every,
    gathered,
    maybe,
    moved,
    played,
)

PLAY = verb("play", A_CARD)
LEADING, FOLLOWING = Step("lead", PLAY), Step("follow", PLAY)
OF_SUIT = [of_suit(suit) for suit in range(4)]
SIDES = [(0, 2), (1, 3)]
BOOK = 6  # a side's first six tricks score nothing


class Whist(Game):
    box = Box(
        "whist",
        players=(4, 4),
        pack=STANDARD,
        steps=[LEADING, FOLLOWING],
        options=[Number("goal", 3, 1, 7)],
        endings=["goal"],
        kind="teams",
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.goal = setup.number("goal")
        self.hand = self.hands("hand")
        self.deck = self.pile("deck", passing=True)
        self.trick = self.pile("trick", seen_by="everyone")
        self.taken = self.heap("taken")
        self.deal_number = self.counter("deal", 1, 2 * self.goal, start=1)
        self.trumps = self.counter("trumps", 0, 3)
        # Partners keep the same count, so that each seat shows how its side stands.
        self.tricks = self.tallies("tricks", 0, 13)
        self.points = self.tallies("points", 0, self.goal + BOOK)

    def cards_in_play(self):
        return FIFTY_TWO.cards

    def first_leader(self):
        return (self.deal_number.value - 1) % 4

    def set_up(self):
        dealer = (self.first_leader() - 1) % 4
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for seat in self.seats:
            self.deal(self.deck, self.hand[seat], 12 if seat == dealer else 13)
        turned_up = self.draw(self.deck, self.hand[dealer], shown=True)
        self.set_counter(self.trumps, turned_up.suit)

    def begin_turn(self):
        self.ask(FOLLOWING if self.trick else LEADING, self.active)

    def suit_led(self):
        return OF_SUIT[self.trick.cards[0].suit]

    def moves(self, seat):
        following = self.hand[seat].those(self.suit_led()) if self.trick else []
        return [PLAY.of(card) for card in following or self.hand[seat].cards]

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.trick)
        if move.card not in self.suit_led():
            self.declare_none(self.hand[seat], self.suit_led())
        if len(self.trick) < 4:
            self.end_turn()
            return
        winner = self.take_trick(leader=self.after(seat))
        if self.hand[winner]:
            self.end_turn(winner)
        else:
            self.score_deal()

    def take_trick(self, leader):
        cards, led = self.trick.cards, self.suit_led()
        best = max(cards, key=lambda card: (card.suit == self.trumps.value, card in led, card.rank))
        winner = (leader + cards.index(best)) % 4
        self.announce("trick", winner)
        self.move_all(self.trick, self.taken)
        for seat in SIDES[winner % 2]:
            self.add_to(self.tricks[seat], 1)
        return winner

    def score_deal(self):
        side = max(SIDES, key=lambda side: self.tricks[side[0]].value)
        for seat in side:
            self.add_to(self.points[seat], self.tricks[seat].value - BOOK)
        if self.points[side[0]].value >= self.goal:
            self.finish(side, "goal")
            return
        for tricks in self.tricks:
            self.set_counter(tricks, 0)
        self.add_to(self.deal_number, 1)
        self.gather()
        self.set_up()
        self.end_turn(self.first_leader())


WORDING = Wording(
    title="Whist",
    blurb="take tricks with the partner across the table",
    rules=[
        Section("The deal", [
            "Four play, and those who sit opposite are partners. Each is dealt 13 cards. The dealer's last card is "
            "turned up, and its suit is trumps. The next player leads, and deals the next time.",
        ]),
        Section("A trick", points=[
            "The leader plays any card. The others must follow suit if they can, and otherwise play any card.",
            "The highest trump takes the trick, or else the highest card of the suit led. Aces are high.",
            "Whoever takes a trick leads to the next.",
        ]),
        Section("Winning", ["After each deal, a side scores a point for each trick over six. Reach the goal to win."]),
    ],
    options={"goal": OptionWords("Goal", "The points that win. Short whist is played to 5, and American whist to 7.")},
    zones={"taken": "Past tricks"},
    values={"trumps": SUITS},
    sayings=[
        Saying("{who} led {cards}.", played("play"), moved(), when={"size": [1]}),
        Saying("{who} played {cards}.", played("play"), moved()),
        Saying("{who} took the trick.", announced("trick"), every(moved()), every(counted("tricks"))),
        Saying("{who} scored {gain:# point|# points}, and now have {value}.", every(counted("points"))),
        Saying("Deal {value_2}.", every(counted("tricks")), counted("deal"), gathered()),
        Saying("{who} turned up {seen}: {suit} are trumps.", moved("deck", "hand"), maybe(counted("trumps"))),
    ],
    prompts={"lead": "Your lead. Trumps are {trumps}.", "follow": "Follow suit if you can. Trumps are {trumps}."},
    endings={"goal": "{who} reached {goal:# point|# points}, and win the game."},
)  # fmt: skip


class WhistAids(Aids):
    def refusal(self, view, move, voice):
        if move.card in view.zone("hand", view.seat).cards:
            return f"You must follow suit: {SUITS[view.legal_moves[0].card.suit]} were led."
        return None

    def standing(self, view, voice):
        standing = super().standing(view, voice)
        if view.seat is not None:
            standing.seats[(view.seat + 2) % 4].insert(0, "Your partner")
        return standing


AIDS = WhistAids(WORDING)
LAYOUT = Layout(spots={"trick": Spot("spread")}, sort="suit")
