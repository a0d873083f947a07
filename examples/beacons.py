"""Beacons: a cooperative game in which you see every hand but your own, and learn of yours by signals."""

from foredeck.engine import A_SEAT, Box, Face, Game, Step, a_choice, a_number, pack, verb
from foredeck.games.kit.wording import Saying, Section, Wording, announced, counted, moved, played

COLOURS = ("red", "green", "blue", "gold")
HEIGHTS = (1, 1, 1, 2, 2, 3, 3, 4)  # the lamps of each colour
TOP, HAND_SIZE, MOST_FLARES, MOST_STORMS = 4, 4, 6, 3
PERFECT, ENOUGH = TOP * len(COLOURS), 12

LAMPS = pack(
    "beacons",
    [
        Face(f"{colour[:2].upper()}{height}", f"{colour} {height}", height, suit, colour=colour)
        for suit, colour in enumerate(COLOURS)
        for height in range(1, TOP + 1)
    ],
    COLOURS,
)
# What can be signalled: the word for it in a move, the lamps that it means, and how it is said of one.
SIGNALS = {
    **{colour: (LAMPS.where(lambda lamp, c=colour: COLOURS[lamp.suit] == c), colour) for colour in COLOURS},
    **{f"{n}s": (LAMPS.where(lambda lamp, n=n: lamp.rank == n), f"a {n}") for n in range(1, TOP + 1)},
}

A_PLACE = a_number(1, HAND_SIZE, of="hand")
LIGHT, DROP, SIGNAL = verb("light", A_PLACE), verb("drop", A_PLACE), verb("signal", A_SEAT, a_choice(*SIGNALS))
ACTING = Step("act", LIGHT, DROP, SIGNAL)


class Beacons(Game):
    box = Box(
        "beacons", players=(2, 4), pack=LAMPS, steps=[ACTING], endings=["dawn", "dark", "storm"], kind="cooperative"
    )

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.ordered_hands("hand", HAND_SIZE, seen_by="others")
        self.deck = self.pile("deck")
        self.tower = [self.pile(f"{colour}-tower", seen_by="everyone") for colour in COLOURS]
        self.sea = self.heap("sea", seen_by="everyone")
        self.flares = self.counter("flares", 0, MOST_FLARES, start=MOST_FLARES)
        self.storms = self.counter("storms", 0, MOST_STORMS)
        self.last_turns = self.counter("last-turns", 0, self.players)

    def cards_in_play(self):
        return [LAMPS.cards[suit * TOP + height - 1] for suit in range(len(COLOURS)) for height in HEIGHTS]

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, HAND_SIZE)

    def begin_turn(self):
        self.ask(ACTING, self.active)

    def moves(self, seat):
        moves = [action.of(place) for action in (LIGHT, DROP) for place in self.hand[seat].places]
        for other in self.others(seat) if self.flares.value else []:
            moves += [SIGNAL.of(other, word) for word, (lamps, _) in SIGNALS.items() if self.hand[other].count(lamps)]
        return moves

    def apply(self, seat, move):
        if not self.deck:
            self.add_to(self.last_turns, 1)
        if move.verb is SIGNAL:
            self.tell(self.hand[move.seat], *SIGNALS[move.choice])
            self.add_to(self.flares, -1)
        else:
            self.use_lamp(self.hand[seat], move.number, lit=move.verb is LIGHT)
        lit = sum(len(tower) for tower in self.tower)
        if self.storms.value == MOST_STORMS:
            self.finish([], "storm", scores=lit)
        elif lit == PERFECT or self.last_turns.value == self.players:
            self.finish(self.seats if lit >= ENOUGH else [], "dawn" if lit >= ENOUGH else "dark", scores=lit)
        self.end_turn()

    def use_lamp(self, hand, place, lit):
        lamp = hand.at(place)
        fits = lit and lamp.rank == len(self.tower[lamp.suit]) + 1
        self.move_at(place, hand, self.tower[lamp.suit] if fits else self.sea)
        if lit and not fits:
            self.add_to(self.storms, 1)
        elif (not lit or lamp.rank == TOP) and self.flares.value < MOST_FLARES:
            self.add_to(self.flares, 1)
        if self.deck:
            self.draw(self.deck, hand)
            if not self.deck:
                self.announce("last-round")

    def payoff_range(self):
        return 0, PERFECT


WORDING = Wording(
    title="Beacons",
    blurb="light four towers together, with cards that only the others can see",
    rules=[
        Section("The aim", [
            "Together, build a tower of each colour, from its 1 up to its 4. A colour has three 1s, two 2s, two 3s and "
            "one 4. You hold four lamps facing outward: you see every hand but your own.",
        ]),
        Section("On your turn, do one of these", points=[
            "Signal: spend a flare to tell another player which of their lamps have one colour, or one number.",
            "Light a lamp. If it is the next for its tower it goes there, and a 4 wins back a flare. If not, it falls "
            "in the sea and brings a storm.",
            "Drop a lamp in the sea, and win back a flare. You never have more than six.",
        ]),
        Section("The end", [
            "A lamp that leaves your hand is replaced from the deck, in the last place. Once the deck is empty, each "
            "has one more turn. You score a point for each lit lamp, and win with 12. A third storm loses at once.",
        ]),
    ],
    counters={"last-turns": "Last turns taken"},
    sayings=[
        Saying("{who} lit card {number}, {cards}, which does not fit.", played("light"), moved("hand", "sea")),
        Saying("{who} lit card {number}, {cards}.", played("light"), moved()),
        Saying("{who} dropped card {number}, {cards}.", played("drop"), moved()),
        Saying("{who} signalled to {other}.", played("signal")),
        Saying("{value:no flares|# flare|# flares} left.", counted("flares")),
        Saying("", counted("last-turns")),
        Saying("That is storm {value} of 3.", counted("storms")),
        Saying("The deck is empty: everybody has one more turn.", announced("last-round")),
    ],
    prompts={"act": "Light a lamp{flares: or drop one|, drop one or signal|, drop one or signal}."},
    labels={"light": "light card {number}", "drop": "drop card {number}", "signal": "signal {choice} to {other}"},
    endings={
        "dawn": "The fleet finds the harbour: you all win.",
        "dark": "Too few lamps are lit, and the fleet sails past.",
        "storm": "The third storm puts out the beacons.",
    },
)  # fmt: skip
