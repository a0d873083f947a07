"""Saltmarket: a deck-builder. Its cards are in saltmarket/cards.csv, and any number there can be changed."""

from foredeck import read_sheet
from foredeck.engine import A_CARD, Box, Game, Step, verb
from foredeck.games.kit.advisor import Advisor
from foredeck.games.kit.wording import Saying, Section, Wording, maybe, moved, played

PACK = read_sheet("saltmarket/cards.csv")
STARTING_DECK = [card for card in PACK.copies if not card.cost][::4]  # the sheet has enough for four players
MARKET = [card for card in PACK.copies if card.cost]
CREW = PACK.where(lambda card: card.kind == "crew")
WARES = PACK.where(lambda card: card.coins > 0) - CREW
HAND, ORDERS = 5, 2

PLAY, SELL = verb("play", A_CARD), verb("sell")
BUY, END = verb("buy", A_CARD, aloud=True), verb("end")
SCRAP, KEEP, DISCARD = verb("scrap", A_CARD), verb("pass"), verb("discard", A_CARD)
CREWING, BUYING = Step("crew", PLAY, SELL), Step("buy", BUY, END)
PICKING, PAYING = Step("scrap", SCRAP, KEEP), Step("toll", DISCARD)


class Saltmarket(Game):
    box = Box("saltmarket", players=(2, 4), pack=PACK, steps=[CREWING, PICKING, PAYING, BUYING], endings=["renown"])

    def __init__(self, setup):
        super().__init__(setup)
        self.market = self.heap("market", seen_by="everyone")
        self.hand = self.hands("hand")
        self.deck = self.piles("deck")
        self.in_play = self.hands("in-play", seen_by="everyone", passing=True)
        self.discard = self.piles("discard", seen_by="everyone")
        self.scrap = self.pile("scrap-heap", seen_by="everyone")
        self.coins = self.counter("coins", 0, 999)
        self.renown = self.tallies("renown", 0, sum(card.renown for card in PACK.copies))

    def cards_in_play(self):
        return MARKET + STARTING_DECK * self.players

    def set_up(self):
        self.fill(self.market, MARKET)
        for seat in self.seats:
            self.fill(self.deck[seat], STARTING_DECK)
            self.shuffle(self.deck[seat])
            self.take(seat, HAND)
        for renown in self.renown:
            self.add_to(renown, sum(card.renown for card in STARTING_DECK))

    def begin_turn(self):
        self.ask(CREWING, self.active)

    def moves(self, seat):
        if self.step is CREWING:
            return [*PLAY.each(self.hand[seat].those(CREW)), SELL.of()]
        return [*[BUY.of(card) for card in self.market.kinds() if card.cost <= self.coins.value], END.of()]

    def apply(self, seat, move):
        if move.verb is PLAY:
            self.give_order(seat, move.card)
            if len(self.in_play[seat]) < ORDERS:
                self.ask(CREWING, seat)
            else:
                self.then(self.sell, seat)
        elif move.verb is SELL:
            self.sell(seat)
        elif move.verb is BUY:
            self.move(move.card, self.market, self.discard[seat])
            self.add_to(self.coins, -move.card.cost)
            self.add_to(self.renown[seat], move.card.renown)
            self.ask(BUYING, seat)
        else:
            self.clean_up(seat)

    def give_order(self, seat, card):
        self.move(card, self.hand[seat], self.in_play[seat])
        self.add_to(self.coins, card.coins)
        self.take(seat, card.draw)
        if card is PACK["Rag Picker"]:
            self.question(PICKING, seat, self.choices, self.give_up, self.scrap)
        for other in self.others(seat) if card is PACK["Toll Keeper"] else []:
            if len(self.hand[other]) >= HAND:
                self.question(PAYING, other, self.choices, self.give_up, self.discard[other])

    def choices(self, seat, pile):
        cards = self.hand[seat].cards
        return [*SCRAP.each(cards), KEEP.of()] if pile is self.scrap else DISCARD.each(cards)

    def give_up(self, seat, move, pile):
        if move.verb is not KEEP:
            self.move(move.card, self.hand[seat], pile)
            self.add_to(self.renown[seat], -move.card.renown if pile is self.scrap else 0)

    def sell(self, seat):
        wares, boilers = self.hand[seat].those(WARES), self.in_play[seat].cards.count(PACK["Salt Boiler"])
        self.move_cards(tuple(wares), self.hand[seat], self.in_play[seat])
        self.declare_none(self.hand[seat], WARES)
        self.add_to(self.coins, sum(card.coins for card in wares) + boilers * wares.count(PACK["Salt"]))
        self.ask(BUYING, seat)

    def take(self, seat, count):
        deck = self.deck[seat]
        for _ in range(count):
            if not deck and self.discard[seat]:
                self.move_all(self.discard[seat], deck)
                self.shuffle(deck)
            if deck:
                self.draw(deck, self.hand[seat])

    def clean_up(self, seat):
        self.move_all(self.in_play[seat], self.discard[seat])
        self.move_all(self.hand[seat], self.discard[seat])
        self.set_counter(self.coins, 0)
        self.take(seat, HAND)
        unsold = {card.name for card in self.market.kinds() if card.kind == "landmark"}
        if seat == self.seats[-1] and ("Lighthouse" not in unsold or len(unsold) == 1):
            scores = [renown.value for renown in self.renown]
            self.finish([other for other in self.seats if scores[other] == max(scores)], "renown", scores)
        self.end_turn()


class Trader(Advisor):
    def choose(self, game, seat):
        fame = 1 if game.turn > 8 * game.players else -0.2  # early in the game, renown only clogs a deck
        best = min if game.step in (PICKING, PAYING) else max
        worth = {move: sum(c.cost + c.coins + fame * c.renown for c in move.cards) for move in game.moves(seat)}
        return best(worth, key=lambda move: 4.5 if move.verb is END else worth[move])


ADVISOR = Trader
WORDING = Wording(
    title="Saltmarket",
    blurb="turn a few sacks of salt into the finest town on the coast",
    rules=[
        Section("Your turn", numbered=True, points=[
            "Play up to two crew cards. Each gives you its coins, draws you its cards, and does what it says.",
            "Sell: lay down every other card in your hand that has coins, and take those coins.",
            "Buy as many cards from the market as you can pay for. They go to your discard.",
            "End your turn: discard your hand and all that you played, lose any coins left, and draw five cards.",
        ]),
        Section("Your deck", ["It starts as seven Salt and two Leaky Huts. When it runs out, shuffle your discard."]),
        Section("Winning", ["When the Lighthouses or all other landmarks go, finish the round. Most renown wins."]),
    ],
    sayings=[Saying("{who} sold {cards}.", maybe(played("sell")), moved("hand", "in-play"))],
    prompts={"crew": "Play a crew card, or sell.", "buy": "You have {coins:no coins|# coin|# coins} to spend.",
             "scrap": "You may scrap a card.", "toll": "Pay the toll: discard a card."},
    labels={"sell": "sell your goods", "end": "end your turn", "pass": "scrap nothing"},
)  # fmt: skip
