"""Each game's cards are in line with each other, until `strong` or `dead` is set. Nothing tells the lab a price."""
# ruff: noqa: RUF012

from foredeck.engine import A_CARD, A_SEAT, Box, Face, Flag, Game, Step, a_number, pack, verb

PLANTS = [Flag("strong"), Flag("dead")]
BUY, PASS, PICK, PLAY = verb("buy", A_CARD, aloud=True), verb("pass"), verb("pick", A_CARD), verb("play", A_CARD)
TAKE, GUESS, AIM = (
    verb("take", a_number(1, 4, of="row")),
    verb("guess", A_SEAT, A_CARD, aloud=True),
    verb("aim", A_SEAT),
)
BUYING, PICKING, TAKING = Step("buy", BUY, PASS), Step("pick", PICK, together=True), Step("take", TAKE, PASS)
PLAYING, AIMING = Step("play", PLAY), Step("aim", GUESS, AIM)


class Planted(Game):
    """CARDS has each card's numbers, and STRONG and DEAD a card with the numbers that it gets when it is planted."""

    def __init__(self, setup):
        super().__init__(setup)
        planted = [change for name, change in (("strong", self.STRONG), ("dead", self.DEAD)) if setup.flag(name)]
        self.numbers = {self.box.pack[name]: numbers for name, numbers in (self.CARDS | dict(planted)).items()}

    def cards_in_play(self):
        return [card for card, numbers in self.numbers.items() for _ in range(numbers[0])]

    def most_wins(self, scores):
        self.finish([seat for seat in self.seats if scores[seat] == max(scores)], "won")


def box(name, cards, steps, players=(2, 4), **more):
    faces = pack(name, [Face(card, card) for card in cards])
    return Box(name, players=players, pack=faces, steps=steps, endings=["won"], options=PLANTS, **more)


class Builder(Planted):
    """A deck-builder whose dearest card decides most games, as it is meant to."""

    CARDS = {  # copies, cost, coins, cards drawn, points
        "Penny": (40, 0, 1, 0, 0), "Hut": (20, 2, 0, 0, 1), "Groat": (30, 3, 2, 0, 0), "Crown": (20, 6, 3, 0, 0),
        "Farm": (8, 5, 0, 0, 3), "Castle": (8, 8, 0, 0, 6), "Scout": (10, 4, 0, 2, 0), "Fair": (10, 5, 2, 1, 0),
        "Pedlar": (10, 3, 1, 1, 0), "Inn": (10, 4, 1, 0, 2),
    }  # fmt: skip
    STRONG, DEAD = ("Inn", (10, 4, 2, 0, 5)), ("Pedlar", (10, 3, 0, 0, 0))
    box = box("builder", CARDS, [BUYING])

    def __init__(self, setup):
        super().__init__(setup)
        self.supply = self.heap("supply", seen_by="everyone")
        self.hand, self.deck, self.discard = self.hands("hand"), self.piles("deck"), self.piles("discard", "everyone")

    def set_up(self):
        self.fill(self.supply, self.setup.cards)
        for seat in self.seats:
            self.move_cards(
                (self.box.pack["Penny"],) * 7 + (self.box.pack["Hut"],) * 3, self.supply, self.discard[seat]
            )

    def begin_turn(self):
        seat, owed = self.active, 5
        while owed and (self.deck[seat] or self.discard[seat]):
            if not self.deck[seat]:
                self.move_all(self.discard[seat], self.deck[seat])
                self.shuffle(self.deck[seat])
            owed += self.numbers[self.draw(self.deck[seat], self.hand[seat])][3] - 1
        self.ask(BUYING, seat)

    def moves(self, seat):
        coins = sum(self.numbers[card][2] for card in self.hand[seat])
        return [*[BUY.of(card) for card in self.supply.kinds() if self.numbers[card][1] <= coins], PASS.of()]

    def apply(self, seat, move):
        if move.verb is BUY:
            self.move(move.card, self.supply, self.discard[seat])
        self.move_all(self.hand[seat], self.discard[seat])
        if self.turn == 18 * self.players or self.box.pack["Castle"] not in self.supply:
            owned = [[*self.deck[each], *self.discard[each]] for each in self.seats]
            self.most_wins([sum(self.numbers[card][4] for card in cards) for cards in owned])
        self.end_turn()


class Draft(Planted):
    """Pick a card and pass the rest. A pair of Twins scores 4 more."""

    CARDS = {  # copies, points
        "Fern": (6, 2), "Moss": (6, 2), "Reed": (6, 3), "Iris": (6, 3), "Lily": (5, 3), "Rose": (5, 4), "Oak": (4, 4),
        "Yew": (3, 5), "Twin": (8, 2),
    }  # fmt: skip
    STRONG, DEAD = ("Iris", (6, 10)), ("Lily", (5, 0))
    box = box("draft", CARDS, [PICKING], lead="together")

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.hand, self.kept = self.pile("deck"), self.hands("hand"), self.hands("kept", seen_by="everyone")

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 7)

    def begin_turn(self):
        self.ask_all(PICKING)

    def moves(self, seat):
        return PICK.each(self.hand[seat].cards)

    def resolve(self, moves):
        for seat, move in enumerate(moves):
            self.move(move.card, self.hand[seat], self.kept[seat])
        for seat, cards in enumerate([tuple(hand) for hand in self.hand]):
            self.move_cards(cards, self.hand[seat], self.hand[self.after(seat)])
        if len(self.hand[0]) == 1:
            pairs = [kept.cards.count(self.box.pack["Twin"]) // 2 for kept in self.kept]
            self.most_wins([sum(self.numbers[c][1] for c in self.kept[seat]) + 4 * pairs[seat] for seat in self.seats])
        self.end_turn()


class Bazaar(Planted):
    """Take 2 coins a turn, and buy from a row by its places, or save."""

    CARDS = {  # copies, cost, points
        "Cup": (6, 1, 1), "Jug": (6, 2, 2), "Rug": (6, 3, 3), "Lamp": (6, 3, 3), "Harp": (5, 4, 4), "Ring": (5, 5, 6),
        "Ship": (4, 6, 7), "Palace": (3, 8, 10),
    }  # fmt: skip
    STRONG, DEAD = ("Rug", (6, 3, 10)), ("Lamp", (6, 3, 0))
    box = box("bazaar", CARDS, [TAKING])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.places = self.pile("deck"), self.row("row", 4, seen_by="everyone")
        self.kept, self.coins = self.hands("kept", seen_by="everyone"), self.tallies("coins", 0, 99)

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for place in self.places:
            self.draw(self.deck, place)

    def begin_turn(self):
        self.add_to(self.coins[self.active], 2)
        self.ask(TAKING, self.active)

    def moves(self, seat):
        within = [place for place in self.places if place and self.numbers[place.top][1] <= self.coins[seat].value]
        return [*[TAKE.of(place.number) for place in within], PASS.of()]

    def apply(self, seat, move):
        if move.verb is TAKE:
            place = self.places[move.number - 1]
            self.add_to(self.coins[seat], -self.numbers[self.draw(place, self.kept[seat])][1])
            if self.deck:
                self.draw(self.deck, place)
        if self.turn == 10 * self.players:
            self.most_wins([sum(self.numbers[card][2] for card in kept) for kept in self.kept])
        self.end_turn()


class Harvest(Bazaar):
    """The same, for one score that all share."""

    box = box("harvest", Bazaar.CARDS, [TAKING], (1, 4), kind="cooperative")

    def most_wins(self, scores):
        self.finish(self.seats if sum(scores) >= 18 * self.players else [], "won", sum(scores))

    def payoff_range(self):
        return 0, 400


class Court(Planted):
    """Draw a card and play one of your two. The last seat in wins, or the highest card when the deck runs out."""

    CARDS = {  # copies, rank, what it does
        "Spy": (5, 1, "guess"), "Monk": (2, 2, ""), "Knight": (2, 3, "duel"), "Maid": (2, 4, "hide"),
        "Wizard": (2, 5, "discard"), "Duke": (1, 6, "swap"), "Lady": (1, 7, ""), "Heir": (1, 8, "lose"),
        "Jester": (1, 2, "hide"),
    }  # fmt: skip
    STRONG, DEAD = ("Jester", (1, 2, "win")), ("Monk", (2, 0, "lose"))
    box = box("court", CARDS, [PLAYING, AIMING])

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.hand, self.played = self.pile("deck"), self.hands("hand"), self.piles("played", "everyone")

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.draw(self.deck, hand)

    def begin_turn(self):
        self.draw(self.deck, self.hand[self.active])
        self.ask(PLAYING, self.active)

    def does(self, seat):
        return self.numbers[self.played[seat].top][2] if self.played[seat] else ""

    def targets(self, seat):
        return [other for other in self.others(seat) if self.hand[other] and self.does(other) != "hide"]

    def moves(self, seat):
        if self.step is PLAYING:
            return PLAY.each(self.hand[seat].cards)
        if self.does(seat) == "guess":
            return [GUESS.of(other, card) for other in self.targets(seat) for card in self.box.pack.cards[1:]]
        return [AIM.of(other) for other in self.targets(seat)]

    def apply(self, seat, move):
        if move.verb is PLAY:
            self.move(move.card, self.hand[seat], self.played[seat])
            if self.does(seat) in ("guess", "duel", "discard", "swap") and self.targets(seat):
                return self.ask(AIMING, seat)
            for out in {"lose": [seat], "win": self.others(seat)}.get(self.does(seat), []):
                self.move_all(self.hand[out], self.played[out])
        else:
            self.aim(seat, move.seat, move)
        ranks = [self.numbers[hand.cards[0]][1] if hand else -1 for hand in self.hand]
        if sum(rank >= 0 for rank in ranks) < 2 or len(self.deck) < 2:
            return self.most_wins(ranks)
        return self.end_turn(next(each for each in [*self.seats[seat + 1 :], *self.seats] if self.hand[each]))

    def aim(self, seat, other, move):
        (ours,), (theirs,), does = self.hand[seat], self.hand[other], self.does(seat)
        lead = self.numbers[ours][1] - self.numbers[theirs][1]
        if does == "swap":
            self.move(ours, self.hand[seat], self.hand[other])
            self.move(theirs, self.hand[other], self.hand[seat])
        elif does == "discard" or (does == "guess" and move.card is theirs) or (does == "duel" and lead):
            loser = seat if does == "duel" and lead < 0 else other
            self.move_all(self.hand[loser], self.played[loser])
            if does == "discard" and self.does(loser) != "lose":
                self.draw(self.deck, self.hand[loser])


class Tricks(Planted):
    """Follow suit if you can. The highest card of the suit that was led takes the trick, and its points."""

    CARDS = {f"{suit}{rank}": (1, suit, rank, 1) for suit in ("Sun", "Sea", "Sky") for rank in range(1, 7)}
    STRONG, DEAD = ("Sea3", (1, "Sea", 9, 5)), None  # no card is taken, so none can be not worth it
    box = box("tricks", CARDS, [PLAYING], (3, 3))

    def __init__(self, setup):
        super().__init__(setup)
        self.deck, self.hand = self.pile("deck"), self.hands("hand")
        self.trick, self.won = self.pile("trick", seen_by="everyone"), self.piles("won", "everyone")

    def set_up(self):
        self.fill(self.deck, self.setup.cards)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.deck, hand, 5)

    def begin_turn(self):
        self.ask(PLAYING, self.active)

    def follows(self, card):
        return not self.trick or self.numbers[card][1] == self.numbers[self.trick.cards[0]][1]

    def moves(self, seat):
        return PLAY.each([card for card in self.hand[seat] if self.follows(card)] or self.hand[seat].cards)

    def apply(self, seat, move):
        self.move(move.card, self.hand[seat], self.trick)
        if len(self.trick) < self.players:
            return self.ask(PLAYING, self.after(seat))
        best = max(filter(self.follows, self.trick.cards), key=lambda card: self.numbers[card][2])
        taker = (self.active + self.trick.cards.index(best)) % self.players
        self.move_all(self.trick, self.won[taker])
        if not self.hand[seat]:
            self.most_wins([sum(self.numbers[card][3] for card in won) for won in self.won])
        return self.end_turn(taker)
