"""The King's Court: collect the Jack, Queen, King and Ace of one suit."""

from typing import ClassVar, Final

from foredeck.engine import (
    A_CARD,
    A_SEAT,
    NOBODY,
    BadPosition,
    BadSetup,
    Box,
    Card,
    Choice,
    Flag,
    Game,
    Memo,
    Move,
    Never,
    Number,
    Seat,
    Setup,
    Step,
    Zone,
    a_number,
    some_cards,
    verb,
)
from foredeck.engine.melds import Holding, melds_in
from foredeck.engine.standard import FACES, FIFTY_TWO, JACK, JOKER, JOKERS, NUMBERS, STANDARD, of_suit
from foredeck.games.kings_court.units import can_play, fits, is_unit, path_to, survivors

MOST_CARDS: Final = 106
MOST_COINS: Final = 1_000_000_000
A_UNIT: Final = a_number(1, MOST_CARDS, of="unit")

DRAW: Final = verb("draw")
TAKE: Final = verb("take", a_number(1, MOST_CARDS, of="discard"))
LAY: Final = verb("lay", some_cards(3, 13))
ADD: Final = verb("add", A_CARD, A_UNIT)
STEAL: Final = verb("steal", A_SEAT)
ALLOW: Final = verb("allow")
BLOCK: Final = verb("block")
ATTACK: Final = verb("attack", A_UNIT, A_SEAT)
DEFEND: Final = verb("defend", A_UNIT)
KEEP: Final = verb("keep", some_cards(1, 12))
END: Final = verb("end")
DISCARD: Final = verb("discard", A_CARD)
PAY: Final = verb("pay")
LEAVE: Final = verb("leave")

DRAWING: Final = Step("draw", DRAW, TAKE)
PROVING: Final = Step("prove", LAY, ADD)
PLAYING: Final = Step("play", LAY, ADD, STEAL, ATTACK, END)
ROBBED: Final = Step("robbed", ALLOW, BLOCK, veiled=True)
DEFENDING: Final = Step("defend", DEFEND)
KEEPING: Final = Step("keep", KEEP)
DISCARDING: Final = Step("discard", DISCARD)
REFILLING: Final = Step("refill", DRAW, TAKE)
PAYING: Final = Step("pay", PAY, LEAVE)

NO_JOKERS: Final = NUMBERS | FACES
DECKS: Final = {"standard": FIFTY_TWO.cards, "five-suits": NO_JOKERS.cards, "double": FIFTY_TWO.cards * 2}
MOST_PLAYERS: Final = {"standard": 4, "five-suits": 6, "double": 8}
COURTS: Final = [Never(4, FACES & of_suit(suit), "a whole court, which wins,") for suit in range(5)]


def hand_limit(day: int) -> int:
    return 7 if day <= 2 else 6 if day == 3 else 5  # KC8


def court_in(cards: list[Card]) -> list[Card]:
    """The four cards of a whole court among `cards`, or none."""
    for card in cards:
        if card.rank == JACK and COURTS[card.suit].broken_by(cards):
            return COURTS[card.suit].among.cards
    return []


class KingsCourt(Game):
    box: ClassVar[Box] = Box(
        "kings-court",
        players=(2, 8),
        pack=STANDARD,
        steps=[DRAWING, PROVING, PLAYING, ROBBED, DEFENDING, KEEPING, DISCARDING, REFILLING, PAYING],
        options=[
            Flag("battlefield_win"),
            Flag("attacks"),
            Number("ante", 0, 0, 100),
            Number("purse", 10, 1, 10_000),
            Flag("pay_per_day"),
            Flag("pay_to_block"),
            Flag("pay_to_attack"),
            Choice("deck", "standard", "five-suits", "double"),
            Choice("steals", "per-turn", "per-unit"),
            Choice("reshuffle", "battlefield", "everything"),
        ],
        rulings=[f"KC{number}" for number in range(1, 12)],
        endings=["court", "battlefield", "last-left"],
    )

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.battlefield_win = setup.flag("battlefield_win")
        self.attacks = setup.flag("attacks")
        self.ante = setup.number("ante")
        self.purse = setup.number("purse") if self.ante else 0
        self.pay_per_day = setup.flag("pay_per_day")
        self.price_of_block = self.ante if setup.flag("pay_to_block") else 0
        self.price_of_attack = self.ante if setup.flag("pay_to_attack") else 0
        self.steals_per_unit = setup.choice("steals") == "per-unit"
        self.reshuffle_everything = setup.choice("reshuffle") == "everything"

        self.hand = self.hands("hand", never=COURTS)
        self.pulled = self.hands("pulled", passing=True)
        self.units = self.series("unit", MOST_CARDS, holds=NO_JOKERS)
        self.deck = self.pile("deck")
        self.discard = self.pile("discard", "everyone")
        self.court = self.pile("court", passing=True)

        most_coins = MOST_COINS if self.ante else 0
        self.day = self.counter("day", 1, 1_000_000_000, start=1)
        self.pot = self.counter("pot", 0, most_coins)
        self.coins = self.tallies("coins", 0, most_coins, start=self.purse, carried=self.ante > 0)
        self.out = self.seat_list("out")
        self.stakes = [self.memo(f"stake:p{seat + 1}", 0, range(most_coins + 1), lasting=True) for seat in self.seats]

        self.owed: Memo[Card | None] = self.memo("owed", None, NO_JOKERS.cards)  # the deepest card of a take
        self.laid = self.memo("laid", 0, range(MOST_CARDS))
        self.added = self.memo("added", 0, range(MOST_CARDS))
        self.steals = self.memo("steals", 0, range(MOST_CARDS))
        self.attacker = self.memo("attacking_unit", 0, range(MOST_CARDS + 1))
        self.defender = self.memo("defending_unit", 0, range(MOST_CARDS + 1))
        self.attacked = self.memo("attacked_seat", NOBODY, self.seats)
        self.days_to_pay = self.memo("days_to_pay", 0, range(MOST_CARDS))

    def check_setup(self) -> None:
        setup, deck = self.setup, self.setup.choice("deck")
        if self.players > MOST_PLAYERS[deck]:
            larger = next(name for name, most in MOST_PLAYERS.items() if most >= self.players)
            raise BadSetup(
                f"The {deck} deck is for 2 to {MOST_PLAYERS[deck]} players. For {self.players}, set deck={larger}."
            )
        if setup.number("purse") < self.ante:
            raise BadSetup(f"A purse of {setup.number('purse')} cannot pay the ante. Set purse={self.ante} or more.")
        for option in ("pay_per_day", "pay_to_block", "pay_to_attack"):
            if setup.flag(option) and not self.ante:
                raise BadSetup(f"The option {option} needs an ante. Set ante=1 or more.")
        if setup.flag("pay_to_attack") and not self.attacks:
            raise BadSetup("The option pay_to_attack needs attacks. Set attacks=true.")

    def moves(self, seat: Seat) -> list[Move]:
        return LEGAL_MOVES[self.step](self, seat)

    def apply(self, seat: Seat, move: Move) -> None:
        EFFECTS[move.verb](self, seat, move)

    # Set-up

    def cards_in_play(self) -> list[Card]:
        return DECKS[self.setup.choice("deck")] + [JOKER] * (1 if self.players == 2 else 2)

    def set_up(self) -> None:
        self.fill(self.court, [card for card in self.setup.cards if card in FACES])
        self.fill(self.deck, [card for card in self.setup.cards if card not in FACES])
        self.shuffle(self.court)
        self.shuffle(self.deck)
        for hand in self.hand:
            self.deal(self.court, hand, 3)
            self.deal(self.deck, hand, 4)
        self.move_all(self.court, self.deck)
        self.shuffle(self.deck)
        self.turn_over()
        if self.ante:
            self.collect_antes()

    def turn_over(self) -> None:
        if self.deck.count(NO_JOKERS) == 0:
            self.declare_none(self.deck, NO_JOKERS)
            self.announce("only-jokers")
            self.ruling("KC1")
            return
        while self.draw(self.deck, self.discard) is JOKER:
            self.bury(JOKER, self.discard, self.deck)
            self.ruling("KC1")
        if not self.deck:
            self.new_day()

    # A turn: draw

    def begin_turn(self) -> None:
        self.ask(DRAWING if self.deck or self.discard else PLAYING, self.active)

    def legal_draws(self, seat: Seat) -> list[Move]:
        """The top card of either pile, or more of the discard if the deepest of them can be played."""
        moves = self.legal_refills(seat)
        held, units = Holding(self.hand[seat].cards), self.units[seat].filled()
        for depth in range(1, len(self.discard) + 1):
            deepest = self.discard.cards[-depth]
            held.add(deepest)
            if depth > 1 and can_play(deepest, held, units):
                moves.append(TAKE.of(depth))
        return moves

    def draw_card(self, seat: Seat, move: Move) -> None:
        self.draw(self.deck, self.hand[seat])
        self.look_for_court(seat)
        if not self.over:
            if not self.deck:
                self.new_day()
            self.after_drawing(seat)

    def take(self, seat: Seat, move: Move) -> None:
        if move.number > 1:
            self.owed.value = self.discard.cards[-move.number]
        self.deal(self.discard, self.hand[seat], move.number)
        self.look_for_court(seat)
        if not self.over:
            self.after_drawing(seat)

    def after_drawing(self, seat: Seat) -> None:
        if self.step is REFILLING:
            self.settle()
        elif self.owed.value is not None:
            self.ruling("KC2")
            self.ask(PROVING, seat)
        else:
            self.ask(PLAYING, seat)

    def legal_proofs(self, seat: Seat) -> list[Move]:
        return [move for move in self.lays(seat) + self.adds(seat) if self.proves(seat, move)]

    def proves(self, seat: Seat, move: Move) -> bool:
        """KC2: the move plays the deepest card, or extends a run toward it with all between in hand."""
        if self.owed.value in move.cards:
            return True
        path = self.path_to_owed(seat, move)
        return move.card in path[:1] and all(card in self.hand[seat] for card in path)

    def path_to_owed(self, seat: Seat, move: Move) -> list[Card]:
        owed = self.owed.value
        return path_to(owed, self.units[seat].at(move.number).cards) if owed and move.verb is ADD else []

    # A turn: play

    def legal_plays(self, seat: Seat) -> list[Move]:
        moves = self.lays(seat)
        moves += self.adds(seat)
        if self.steals.value < self.steals_earned():
            moves += [STEAL.of(other) for other in self.others(seat) if self.hand[other]]
        if self.may_attack(seat):
            foes = [other for other in self.others(seat) if self.units[other].filled()]
            moves += [ATTACK.of(unit.number, foe) for unit in self.units[seat].filled() for foe in foes]
        moves.append(END.of())
        return moves

    def lays(self, seat: Seat) -> list[Move]:
        return [LAY.of(cards) for cards in melds_in(self.hand[seat].cards)]

    def adds(self, seat: Seat) -> list[Move]:
        cards, units = self.hand[seat].kinds(), self.units[seat].filled()
        return [ADD.of(card, unit.number) for unit in units for card in cards if fits(card, unit.cards)]

    def lay(self, seat: Seat, move: Move) -> None:
        self.laid.value += 1
        self.field(seat, move.cards, self.units[seat].vacant())

    def add(self, seat: Seat, move: Move) -> None:
        if move.card is not self.owed.value:
            for card in self.path_to_owed(seat, move)[1:]:
                self.declare_some(self.hand[seat], STANDARD.only(card))
        self.added.value += 1
        self.field(seat, move.cards, self.units[seat].at(move.number))

    def field(self, seat: Seat, cards: tuple[Card, ...], unit: Zone) -> None:
        self.move_cards(cards, self.hand[seat], unit)
        if self.owed.value in cards:
            self.owed.value = None
        if any(card in FACES for card in cards):
            self.ruling("KC3")
        if self.battlefield_win and court_in(self.battlefield(seat)):
            self.win(seat, "battlefield")
        self.ask(PLAYING if self.owed.value is None else PROVING, seat)

    def battlefield(self, seat: Seat) -> list[Card]:
        return [card for unit in self.units[seat].filled() for card in unit.cards]

    def end(self, seat: Seat, move: Move) -> None:
        self.settle()

    # A turn: settle

    def settle(self) -> None:
        held, limit = len(self.hand[self.active]), hand_limit(self.day.value)
        if held > limit:
            self.ask(DISCARDING, self.active)
        elif held < limit and (self.deck or self.discard):
            self.ask(REFILLING, self.active)
        else:
            self.finish_turn()

    def legal_discards(self, seat: Seat) -> list[Move]:
        return DISCARD.each(self.hand[seat].cards)

    def discard_card(self, seat: Seat, move: Move) -> None:
        self.move(move.card, self.hand[seat], self.discard)
        self.ruling("KC1" if move.card is JOKER else "KC5")
        self.settle()

    def legal_refills(self, seat: Seat) -> list[Move]:
        moves = [DRAW.of()] if self.deck else []
        if self.discard:
            moves.append(TAKE.of(1))
        return moves

    def finish_turn(self) -> None:
        if not self.discard:
            self.turn_over()
        self.collect_payments()

    def next_in(self, seat: Seat) -> Seat:
        """The next seat that is still in the game."""
        seat = self.after(seat)
        while seat in self.out:
            seat = self.after(seat)
        return seat

    # A steal

    def steals_earned(self) -> int:
        earned = self.laid.value + self.added.value // 3
        return earned if self.steals_per_unit else min(earned, 1)  # KC4

    def steal(self, seat: Seat, move: Move) -> None:
        victim, hand = move.seat, self.hand[move.seat]
        if self.laid.value != 1:
            self.ruling("KC4")
        self.steals.value += 1
        self.move(self.chance.pick(hand.cards), hand, self.pulled[victim])
        if JOKER in self.pulled[victim] and JOKER in hand:
            self.ruling("KC6", only_to=victim)
        self.ask(ROBBED, victim)

    def legal_replies(self, seat: Seat) -> list[Move]:
        can_pay = self.coins[seat].value >= self.price_of_block
        can_block = can_pay and JOKER in self.hand[seat] and JOKER not in self.pulled[seat]
        return [ALLOW.of(), BLOCK.of()] if can_block else [ALLOW.of()]

    def allow(self, seat: Seat, move: Move) -> None:
        self.move_all(self.pulled[seat], self.hand[self.active])
        self.look_for_court(self.active)
        self.ask(PLAYING, self.active)

    def block(self, seat: Seat, move: Move) -> None:
        self.declare_none(self.pulled[seat], JOKERS)
        self.bury(JOKER, self.hand[seat], self.deck, shown=True)
        self.move_all(self.pulled[seat], self.hand[seat])
        self.stake(seat, self.price_of_block)
        self.ask(PLAYING, self.active)

    # Days of battle

    def new_day(self) -> None:
        self.add_to(self.day, 1)
        self.renew_deck()
        if hand_limit(self.day.value) < hand_limit(self.day.value - 1):
            self.announce("hand-limit", number=hand_limit(self.day.value))
            self.ruling("KC8")
        if self.pay_per_day:
            self.days_to_pay.value += 1

    def renew_deck(self) -> None:
        for seat in self.seats:
            self.disband(seat)
        if not self.deck:
            self.ruling("KC7")
        if not self.deck or self.reshuffle_everything:
            self.move_all_but_top(self.discard, self.deck)
        self.shuffle(self.deck)

    def disband(self, seat: Seat) -> None:
        for unit in self.units[seat].filled():
            self.move_cards(tuple(unit.cards), unit, self.deck)

    # The end

    def look_for_court(self, seat: Seat) -> None:
        court = court_in(self.hand[seat].cards)
        if court:
            self.show(self.hand[seat], court)
            self.win(seat, "court")

    # An attack

    def may_attack(self, seat: Seat) -> bool:
        return self.attacks and self.attacked.value == NOBODY and self.coins[seat].value >= self.price_of_attack

    def attack(self, seat: Seat, move: Move) -> None:
        self.stake(seat, self.price_of_attack)
        self.attacker.value, self.attacked.value = move.number, move.seat
        self.ask(DEFENDING, move.seat)

    def legal_defences(self, seat: Seat) -> list[Move]:
        return [DEFEND.of(unit.number) for unit in self.units[seat].filled()]

    def defend(self, seat: Seat, move: Move) -> None:
        self.defender.value = move.number
        self.ruling("KC9")
        larger, smaller = self.combatants()
        if len(larger) > len(smaller):
            self.ask(KEEPING, larger.owner)
        else:
            self.count_the_fallen(())

    def combatants(self) -> tuple[Zone, Zone]:
        """The two units that fight, the larger first."""
        attacker = self.units[self.active].at(self.attacker.value)
        defender = self.units[self.attacked.value].at(self.defender.value)
        return (attacker, defender) if len(attacker) >= len(defender) else (defender, attacker)

    def legal_survivors(self, seat: Seat) -> list[Move]:
        larger, smaller = self.combatants()
        return [KEEP.of(cards) for cards in survivors(larger.cards, len(larger) - len(smaller))]

    def keep(self, seat: Seat, move: Move) -> None:
        self.count_the_fallen(move.cards)

    def count_the_fallen(self, kept: tuple[Card, ...]) -> None:
        larger, smaller = self.combatants()
        fallen = larger.cards.copy()
        for card in kept:
            fallen.remove(card)
        self.move_cards(tuple(fallen), larger, self.deck)
        self.move_cards(tuple(smaller.cards), smaller, self.deck)
        self.shuffle(self.deck)
        self.close_up(self.units[larger.owner])
        self.close_up(self.units[smaller.owner])
        self.attacker.value = self.defender.value = 0
        self.ask(PLAYING, self.active)

    # Paying for each day

    def collect_payments(self) -> None:
        if self.days_to_pay.value:
            self.ruling("KC10")
            self.ask(PAYING, self.next_in(self.active))
        else:
            self.end_turn(self.next_in(self.active))

    def legal_payments(self, seat: Seat) -> list[Move]:
        return [PAY.of(), LEAVE.of()] if self.coins[seat].value >= self.ante else [LEAVE.of()]

    def pay(self, seat: Seat, move: Move) -> None:
        self.stake(seat, self.ante)
        self.after_paying(seat)

    def leave(self, seat: Seat, move: Move) -> None:
        self.enlist(seat, self.out)
        self.move_all(self.hand[seat], self.deck)
        self.disband(seat)
        self.shuffle(self.deck)
        self.after_paying(seat)

    def after_paying(self, seat: Seat) -> None:
        following = self.next_in(seat)
        if self.next_in(following) == following:
            self.win(following, "last-left")
        elif self.place_in_round(following) > self.place_in_round(seat):
            self.ask(PAYING, following)
        else:
            self.days_to_pay.value -= 1
            self.collect_payments()

    def place_in_round(self, seat: Seat) -> int:
        """A round of payments starts at the seat after the active one."""
        return (seat - self.active - 1) % self.players

    # The ante

    def collect_antes(self) -> None:
        self.ruling("KC11")
        for seat in self.seats:
            if self.coins[seat].value < self.ante:
                self.announce("purse-refilled", seat, self.purse)
                self.set_counter(self.coins[seat], self.purse)
            self.stake(seat, self.ante)

    def stake(self, seat: Seat, amount: int) -> None:
        self.add_to(self.coins[seat], -amount)
        self.add_to(self.pot, amount)
        self.stakes[seat].value += amount

    def settle_up(self, winners: tuple[Seat, ...]) -> None:
        if winners:
            self.add_to(self.coins[winners[0]], self.pot.value)
            self.set_counter(self.pot, 0)

    def payoff(self, seat: Seat, winners: tuple[Seat, ...]) -> float:
        if not self.ante or not winners:
            return super().payoff(seat, winners)
        pot = sum(stake.value for stake in self.stakes)
        return float((pot if seat in winners else 0) - self.stakes[seat].value)

    def carry(self) -> list[dict[str, int]]:
        """A stalled pot stays on the table, but counts as handed back."""
        if self.ante and self.stalled:
            return [{"coins": self.coins[seat].value + self.stakes[seat].value} for seat in self.seats]
        return super().carry()

    def payoff_limit(self) -> float:
        return float(self.purse * (self.players - 1) or 1)

    # Tables that cannot be

    def plausible(self) -> bool:
        return self.step is not ROBBED or not court_in(self.hand[self.mover].cards + self.pulled[self.mover].cards)

    def take_up_position(self) -> None:
        if not self.deck:
            raise BadPosition("A turn never starts with an empty deck: a new day would have begun.")
        if self.active in self.out or self.next_in(self.active) == self.active:
            raise BadPosition("A turn starts with its player, and at least one other, still in the game.")
        if self.pot.value + sum(coins.value for coins in self.coins) > MOST_COINS:
            raise BadPosition(f"There are more than {MOST_COINS} coins on the table.")
        for seat in self.seats:
            if seat in self.out and (self.hand[seat] or self.battlefield(seat)):
                raise BadPosition(f"p{seat + 1} is out, and so has no hand and no units.")
            if self.battlefield_win and court_in(self.battlefield(seat)):
                raise BadPosition(f"The game is already won: p{seat + 1} has a whole court in their units.")
            for unit in self.units[seat].filled():
                if not is_unit(unit.cards):
                    raise BadPosition(f"{unit.name} is neither a run nor a set.")
        self.reckon_stakes()

    def reckon_stakes(self) -> None:
        """A position does not say who paid what: what each purse lacks if that adds up, else equal shares."""
        paid = [self.purse - coins.value for coins in self.coins]
        if sum(paid) != self.pot.value:
            paid = [(self.pot.value + seat) // self.players for seat in self.seats]
        for seat in self.seats:
            self.stakes[seat].value = paid[seat]


LEGAL_MOVES: Final = {
    DRAWING: KingsCourt.legal_draws,
    PROVING: KingsCourt.legal_proofs,
    PLAYING: KingsCourt.legal_plays,
    DISCARDING: KingsCourt.legal_discards,
    REFILLING: KingsCourt.legal_refills,
    ROBBED: KingsCourt.legal_replies,
    DEFENDING: KingsCourt.legal_defences,
    KEEPING: KingsCourt.legal_survivors,
    PAYING: KingsCourt.legal_payments,
}
EFFECTS: Final = {
    DRAW: KingsCourt.draw_card,
    TAKE: KingsCourt.take,
    LAY: KingsCourt.lay,
    ADD: KingsCourt.add,
    END: KingsCourt.end,
    DISCARD: KingsCourt.discard_card,
    STEAL: KingsCourt.steal,
    ALLOW: KingsCourt.allow,
    BLOCK: KingsCourt.block,
    ATTACK: KingsCourt.attack,
    DEFEND: KingsCourt.defend,
    KEEP: KingsCourt.keep,
    PAY: KingsCourt.pay,
    LEAVE: KingsCourt.leave,
}
