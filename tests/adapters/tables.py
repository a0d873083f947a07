"""The tables that the adapters are tried at."""

from pathlib import Path
from random import Random

import foredeck
from foredeck.adapters.encoding import Episode, ObservationBuffer, encoding_of
from foredeck.catalog.shelf import find_game
from foredeck.engine import A_CARD, A_SEAT, Box, Game, Step, a_number, some_cards, verb
from foredeck.engine.cards import selections
from foredeck.engine.standard import FIFTY_TWO, STANDARD

EXAMPLES = Path(__file__).parents[2] / "examples"
RULES_FILES = sorted(path for path in EXAMPLES.rglob("*.py") if "(Game):" in path.read_text(encoding="utf-8"))

BID = verb("bid", a_number(-20, 5000))
GIVE = verb("give", A_SEAT, some_cards(0, 2))
SHOW = verb("show", A_CARD)
BIDDING = Step("bidding", BID, together=True)
GIVING = Step("giving", GIVE, SHOW)


class Auction(Game):
    """A designer's game with what the six lack: wide and negative numbers, and a spelt move that is sealed."""

    box = Box("auction", players=(2, 3), pack=STANDARD, steps=[BIDDING, GIVING], endings=["sold"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand = self.hands("hand")
        self.stock = self.piles("stock", "owner")
        self.deck = self.pile("deck")
        self.debt = self.tallies("debt", -1000, 100_000)

    def cards_in_play(self):
        return FIFTY_TWO.cards[:8] * 2

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 4)

    def begin_turn(self):
        self.ask_all(BIDDING)

    def moves(self, seat):
        if self.step is BIDDING:
            return [BID.of(bid) for bid in (-20, 0, 7, 1200, 1207, 5000)]
        gifts = [cards for size in range(3) for cards in selections(self.hand[seat].cards, size)]
        shows = [SHOW.of(card) for card in self.hand[seat].kinds()]
        return [GIVE.of(other, cards) for cards in gifts for other in self.seats if other != seat] + shows

    def resolve(self, moves):
        for seat, move in enumerate(moves):
            self.add_to(self.debt[seat], move.number)
        self.ask(GIVING, self.active)

    def apply(self, seat, move):
        if move.verb is SHOW:
            self.show(self.hand[seat], [move.card])
        for card in move.cards if move.verb is GIVE else ():
            self.move(card, self.hand[seat], self.stock[move.seat])
        if self.turn == 5:
            self.win(min(self.seats, key=lambda seat: self.debt[seat].value), "sold")
        self.end_turn()


SCOOP = verb("scoop", a_number(1, 3))
SCOOPING = Step("scooping", SCOOP)


class Heaps(Game):
    """More cards than a byte can count, in piles that grow and shrink past 255."""

    box = Box("heaps", players=(2, 2), pack=STANDARD, steps=[SCOOPING], endings=["emptied"])

    def __init__(self, setup):
        super().__init__(setup)
        self.hand, self.deck, self.waste = self.hands("hand"), self.pile("deck"), self.pile("waste", "everyone")

    def cards_in_play(self):
        return FIFTY_TWO.cards[:14] * 3 + FIFTY_TWO.cards[14:16] * 112

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)

    def begin_turn(self):
        self.ask(SCOOPING, self.active)

    def moves(self, seat):
        return [SCOOP.of(number) for number in (1, 2, 3)]

    def apply(self, seat, move):
        self.deal(self.deck, self.hand[seat], 2 * move.number)
        self.move(self.hand[seat].cards[0], self.hand[seat], self.waste)
        if self.turn == 6:
            self.move_all(self.deck, self.waste)
            self.deal(self.waste, self.deck, 9)
        if self.turn == 7:
            self.win(seat, "emptied")
        self.end_turn()


EVERYTHING = {"deck": "double", "attacks": True, "ante": 50, "purse": 900, "pay_per_day": True, "pay_to_block": True}
AS_WRITTEN = {name: (name, None, {}) for name in foredeck.list_games()}
TABLES = AS_WRITTEN | {
    "kings-court-in-full": ("kings-court", 5, EVERYTHING),
    "elements-for-eight": ("elements", 8, {"decks": 3}),
    "smugglers-cove-for-four": ("smugglers-cove", 4, {}),
    "heaps": (Heaps, 2, {}),
    "auction": (Auction, 3, {}),
}
TABLES |= {path.stem.replace("_", "-"): (str(path), None, {}) for path in RULES_FILES}


def table(key, max_turns=60):
    """The arguments of `env`."""
    name, players, options = TABLES[key]
    return name, players, options | {"max_turns": max_turns}


def setup_of(key, max_turns=60):
    name, players, options = table(key, max_turns)
    return find_game(name).setup(players, options)


def shown(episode, seat):
    """A seat's observation and mask."""
    episode.show(seat, buffer := ObservationBuffer(episode.encoding))
    return buffer.row, buffer.mask


def written(view):
    """The same from a view alone."""
    encoding = encoding_of(view.setup)
    (buffer := ObservationBuffer(encoding)).write(view, encoding.decision(view))
    return buffer.row, buffer.mask


def moments(setup, seed):
    """One episode, at each point of a random game, the end included."""
    game, random = setup.blank(), Random(seed)
    game.start(seed)
    episode = Episode(encoding_of(setup), game)
    yield episode
    while not game.over:
        episode.act(random.choice(episode.decision.legal()))
        yield episode
