"""Beacons: a cooperative game in which you see every hand but your own, and learn of yours by signals."""

from foredeck.engine import A_SEAT, Box, Face, Game, Step, a_choice, a_number, pack, verb
from foredeck.games.kit.advisor import Advisor
from foredeck.games.kit.wording import Saying, Section, Wording, counted, moved, played

COLOURS, COPIES = ("red", "green", "blue", "gold"), (3, 2, 2, 1)
TOP, HAND_SIZE, MOST_FLARES, MOST_STORMS, ENOUGH = 4, 4, 6, 3, 12
FACES = [
    Face(f"{colour[:2].upper()}{height}", f"{colour} {height}", height, suit, colour=colour, copies=copies)
    for suit, colour in enumerate(COLOURS)
    for height, copies in enumerate(COPIES, 1)
]
LAMPS = pack("beacons", FACES, COLOURS)
SIGNALS = {  # for the word in a move: the lamps that it means, and how it is said of one
    **{colour: (LAMPS.where(lambda lamp, c=colour: COLOURS[lamp.suit] == c), colour) for colour in COLOURS},
    **{f"{n}s": (LAMPS.where(lambda lamp, n=n: lamp.rank == n), f"a {n}") for n in range(1, TOP + 1)},
}
A_PLACE = a_number(1, HAND_SIZE, of="hand")
LIGHT, DROP, SIGNAL = verb("light", A_PLACE), verb("drop", A_PLACE), verb("signal", A_SEAT, a_choice(*SIGNALS))
ACTING = Step("act", LIGHT, DROP, SIGNAL)
ENDINGS = {"dawn": "The fleet is home: you all win.", "dark": "The fleet sails past.", "storm": "The beacons blow out."}


class Beacons(Game):
    box = Box("beacons", players=(2, 4), pack=LAMPS, steps=[ACTING], endings=[*ENDINGS], kind="cooperative")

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
        return LAMPS.copies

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
        self.add_to(self.last_turns, 0 if self.deck else 1)
        if move.verb is SIGNAL:
            self.tell(self.hand[move.seat], *SIGNALS[move.choice])
            self.add_to(self.flares, -1)
        else:
            self.use_lamp(self.hand[seat], move.number, lit=move.verb is LIGHT)
        lit = sum(len(tower) for tower in self.tower)
        if self.storms.value == MOST_STORMS:
            self.finish([], "storm", scores=lit)
        elif lit == len(FACES) or self.last_turns.value == self.players:
            self.finish(self.seats if lit >= ENOUGH else [], "dawn" if lit >= ENOUGH else "dark", scores=lit)
        self.end_turn()

    def fits(self, lamp):
        return lamp.rank == len(self.tower[lamp.suit]) + 1

    def use_lamp(self, hand, place, lit):
        lamp = hand.at(place)
        fits = self.fits(lamp)
        self.move_at(place, hand, self.tower[lamp.suit] if lit and fits else self.sea)
        if lit and not fits:
            self.add_to(self.storms, 1)
        elif (not lit or lamp.rank == TOP) and self.flares.value < MOST_FLARES:
            self.add_to(self.flares, 1)
        if self.deck:
            self.draw(self.deck, hand)

    def payoff_range(self):
        return 0, len(FACES)


class Keeper(Advisor):
    listens = True  # it goes by what each seat was told, since a sample would show a seat its own hand

    def begin(self, game):
        facts = {hand.name: self.view.zone(hand.name).facts for hand in game.hand}
        self.told = {name: [{fact.words for fact in place if fact.holds} for place in facts[name]] for name in facts}

    def hear(self, event):
        for place in getattr(event, "matching", ()):
            self.told[event.zone][place - 1].add(event.fact)
        if told := self.told.get(getattr(event, "source", None)):
            told[event.places[0] - 1 :] = [*told[event.places[0] :], set()]

    def choose(self, game, seat):
        return max(game.moves(seat), key=lambda move: self.worth(game, seat, move))

    def candidates(self, game, seat):
        return []  # a search of the other moves gains nothing

    def worth(self, game, seat, move):
        if move.verb is SIGNAL:
            (lamps, words), hand = SIGNALS[move.choice], game.hand[move.seat]
            news = [lamp for lamp, told in zip(hand, self.told[hand.name], strict=False) if words not in told]
            return 2 * any(lamp in lamps and game.fits(lamp) for lamp in news)
        told = self.told[game.hand[seat].name][move.number - 1]
        fits = [game.fits(lamp) for lamp in LAMPS.cards if told <= {lamp.colour, f"a {lamp.rank}"}]
        return (3 if all(fits) else -1) if move.verb is LIGHT else len(fits) / len(FACES)


ADVISOR = Keeper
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
    sayings=[
        Saying("{who} lit card {number}, {cards}, which does not fit.", played("light"), moved("hand", "sea")),
        Saying("{who} lit card {number}, {cards}.", played("light"), moved()),
        Saying("{who} dropped card {number}, {cards}.", played("drop"), moved()),
        Saying("{who} signalled to {other}.", played("signal")),
        Saying("There {value:are no flares|is # flare|are # flares} left.", counted("flares")),
        Saying("The deck is empty: this is a last turn.", counted("last-turns")),
        Saying("That is storm {value} of 3.", counted("storms")),
    ],
    prompts={"act": "Light a lamp{flares: or drop one|, drop one or signal|, drop one or signal}."},
    labels={"light": "light card {number}", "drop": "drop card {number}", "signal": "signal {choice} to {other}"},
    endings=ENDINGS,
)  # fmt: skip
