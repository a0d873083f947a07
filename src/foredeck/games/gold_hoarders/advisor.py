"""Gold Hoarders for bots: read the other hand from what it played, and win each turn as cheaply as may be.

Whoever digs a King digs again, so the Kings change nothing of who digs the other cards. A playout therefore leaves
them out, and its worth is reckoned over every place that they could have had. That spares the search most of the luck.
With open treasure it does not hold, since strong cards are saved for the Kings, and playouts go on to the end.

Sets of number cards are masks, with the bit of each card's index.
"""

from typing import ClassVar, Final, final

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Event, Moved, Shown, TurnBegan
from foredeck.engine.standard import FIFTY_TWO, JOKER, NUMBERS, STANDARD
from foredeck.games.gold_hoarders.rules import (
    KINGS,
    NUMBER_CARDS,
    RESTOCK,
    TREASURE_CARDS,
    GoldHoarders,
    is_high,
    suit_worth,
)
from foredeck.games.kit.advisor import Advisor, Reason, best_of

KEEPS_A_PAIR: Final = "It keeps two of a kind: a third is worth three digs."
BEST_SUIT: Final = "Of your cards of that number, its suit is the one that wins a tie."
HIGHEST: Final = "It is your highest number, and this is a high turn."
LOWEST: Final = "It is your lowest number, and this is a low turn."
FOR_A_KING: Final = "No King is at stake, so it saves the {card} for a turn when one is."
SAVES_THE_BEST: Final = "It saves the {card} for a later turn."

AIMLESS: Final = 0.5  # the odds that somebody plays any card at all, and not as a rule their strongest
LAPSE: Final = 0.1  # how often the others depart from that rule
THRIFT: Final = 0.2  # what a card's use on a later turn is worth
LATER: Final = 2.0  # how sharply that use falls off toward the middle numbers
NEXT_TURN: Final = 1.15  # the next turn is of the other kind
TRINKET: Final = 0.1  # what it is worth to win a turn for any other card that lies open, beside a King
WAVER: Final = 0.02
HORIZON: Final = 5  # turns, by when the cards now in hand are played. The digs after that are shared evenly

BLANKS: Final = [JOKER] * len(TREASURE_CARDS)  # for the last turn of a playout to dig
ALL: Final = (FIFTY_TWO & NUMBERS).mask
HANDS: Final = {"hand:p1": 0, "hand:p2": 1}


def _beaten(by_rank: int, by_suit: int) -> list[int]:
    """For each number card, those that it beats."""

    def strength(card: Card) -> int:
        return by_rank * 4 * card.rank + by_suit * suit_worth(card)

    beaten = [0] * len(STANDARD.cards)
    for card in NUMBER_CARDS:
        beaten[card.index] = STANDARD.set_of([other for other in NUMBER_CARDS if strength(other) < strength(card)]).mask
    return beaten


BEATEN_HIGH: Final = _beaten(1, 1)
BEATEN_LOW: Final = {"best-suit": _beaten(-1, 1), "worst-suit": _beaten(-1, -1)}


@final
class HandEstimate:
    """What a seat's number cards can be, if it always plays its strongest, and the odds that it does not."""

    def __init__(self) -> None:
        self.places: list[int] = []
        self.aimless_odds = AIMLESS

    @property
    def aimless(self) -> float:
        return self.aimless_odds / (1 + self.aimless_odds)

    def all_within(self, wanted: int, unseen: int) -> float:
        chance = 1.0
        for place in self.places:
            possible = place & unseen or unseen
            chance *= (possible & wanted).bit_count() / max(1, possible.bit_count())
        return chance

    def spared(self, card: Card) -> None:
        """A card was played with little at stake, which tells nothing of the rest."""
        if self.places:
            # The oldest place that could hold it is the narrowest.
            self.places.pop(next((at for at, place in enumerate(self.places) if place >> card.index & 1), 0))

    def played(self, card: Card, beaten: int) -> None:
        bit = 1 << card.index
        strongest = self.all_within(beaten | bit, ALL) - self.all_within(beaten, ALL)
        self.aimless_odds = min(1e6, self.aimless_odds / (LAPSE + (1 - LAPSE) * len(NUMBER_CARDS) * strongest))
        self.spared(card)
        self.places = [place & beaten or ALL for place in self.places]


@final
class HoardersAdvisor(Advisor[GoldHoarders]):
    listens: ClassVar[bool] = True
    reads_others: ClassVar[bool] = True
    blur: ClassVar[float] = 0.003

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.beaten_low: Final = BEATEN_LOW[view.setup.choice("low_ties")]
        self.beaten = BEATEN_HIGH
        self.estimates: Final = [HandEstimate(), HandEstimate()]
        self.aimless = False  # the other seat, in this playout
        self.trinket = False  # the card that lies open is no King
        self.put_under = 0
        self.digs: Final = [0, 0]
        self.digs_left = 0
        for event in view.events:
            self.hear(event)
        # Against aimless play nothing beats the strongest card, so what a search finds there is noise.
        self.caution = 0.5 + 3 * self.estimates[1 - max(0, self.seat)].aimless
        if view.setup.flag("open_treasure"):
            self.caution += 1  # whole playouts are noisy
        self.spent: Final = self.put_under  # they lie below every King
        self.at_first: Final = [(estimate.places.copy(), estimate.aimless_odds) for estimate in self.estimates]

    def hear(self, event: Event) -> None:
        if isinstance(event, TurnBegan):
            self.beaten = BEATEN_HIGH if is_high(event.turn) else self.beaten_low
        elif isinstance(event, Shown) and event.zone == "treasure":
            self.trinket = event.cards[0] not in KINGS
        elif isinstance(event, Moved):
            if event.source == "deck" and event.target in HANDS:
                self.estimates[HANDS[event.target]].places += [ALL] * event.count
            elif event.target == "discard" and event.source in HANDS and self.trinket:
                self.estimates[HANDS[event.source]].spared(event.cards[0])
            elif event.target == "discard" and event.source in HANDS:
                self.estimates[HANDS[event.source]].played(event.cards[0], self.beaten[event.cards[0].index])
            elif event.target == "treasure":
                self.put_under += event.count
            elif event.source == "treasure" and self.digs_left:
                self.digs[HANDS[event.target]] += 1
                self.digs_left -= 1

    def begin(self, game: GoldHoarders) -> None:
        self.beaten = BEATEN_HIGH if is_high(game.turn) else self.beaten_low
        for seat, estimate in enumerate(self.estimates):
            places, estimate.aimless_odds = self.at_first[seat]
            # Everybody sees which pile a card comes from, so the count is no secret.
            estimate.places = (places + [ALL] * len(NUMBER_CARDS))[: game.hand[seat].count(NUMBERS)]
        if self.view.seat is not None:
            self.aimless = self.chance.fraction() < self.estimates[1 - self.seat].aimless
            if not self.aimless and not game.forced:
                self._deal_as_read(game, 1 - self.seat)
        if game.open_treasure:
            self.trinket = game.treasure.top not in KINGS
            return
        others = [card for card in game.treasure.cards[self.spent :] if card not in KINGS]
        game.treasure.cards = BLANKS + others
        self.digs[:], self.digs_left = [0, 0], len(others) + 1  # the last would find any Kings at the very bottom

    def _deal_as_read(self, game: GoldHoarders, seat: Seat) -> None:
        """The rules imply nothing when the choice is free, so a sample does not fit the estimate by itself."""
        hand, deck = game.hand[seat], game.deck.cards
        for card in hand.those(NUMBERS):
            hand.take(card)
            deck.append(card)
        for place in self.estimates[seat].places:
            card = self.chance.pick([card for card in deck if place >> card.index & 1] or deck)
            deck.remove(card)
            hand.put(card)
        self.chance.shuffle(deck)

    def choose(self, game: GoldHoarders, seat: Seat) -> Move:
        moves = game.moves(seat)
        modelled = self.view.seat is not None and seat != self.seat
        if len(moves) == 1 or (modelled and self.aimless):
            return self.chance.pick(moves)
        if game.step is RESTOCK:
            return best_of(moves, [_kept_worth(game.hand[seat].cards, move) for move in moves])
        trinket = game.open_treasure and game.treasure.top not in KINGS
        if game.forced or (modelled and not trinket):
            return _strongest(moves, self.beaten)
        unseen = ALL
        for card in game.hand[seat].those(NUMBERS) + game.discard.cards:
            unseen &= ~(1 << card.index)
        theirs, stake = self.estimates[1 - seat], TRINKET if trinket else 1.0
        return best_of(moves, [self._score(theirs, move.card, unseen, stake) for move in moves])

    def candidates(self, game: GoldHoarders, seat: Seat) -> list[Move]:
        if game.step is not RESTOCK:
            return game.moves(seat)
        return list({tuple([card.rank for card in move.cards]): move for move in game.moves(seat)}.values())

    def far_enough(self, game: GoldHoarders) -> bool:
        return not game.open_treasure and (not self.digs_left or game.turn >= self.view.turn + HORIZON)

    def chances(self, game: GoldHoarders) -> list[float]:
        if game.open_treasure:
            return super().chances(game)
        found, left = len(game.kings[0]), 4 - len(game.kings[0]) - len(game.kings[1])
        first, second = self.digs[0] + self.digs_left / 2, self.digs[1] + self.digs_left / 2
        wins = 0.0
        for more in range(left + 1):
            share = 1.0 if found + more > 2 else 0.5 if found + more == 2 else 0.0
            wins += share * _ways(more, first) * _ways(left - more, second)
        chance = wins / _ways(left, first + second)
        return [chance, 1 - chance]

    def _score(self, theirs: HandEstimate, card: Card, unseen: int, stake: float) -> float:
        beaten = self.beaten[card.index]
        share = (beaten & unseen).bit_count() / max(1, unseen.bit_count())
        steady = (1 - theirs.aimless) * (1 - LAPSE)
        now = steady * theirs.all_within(beaten, unseen) + (1 - steady) * share
        later: float = max(share**LATER, NEXT_TURN * (1 - share) ** LATER)
        return stake * now - THRIFT * later + WAVER * self.chance.fraction()

    def reason(self, move: Move) -> Reason | None:
        view, high = self.view, is_high(self.view.turn)
        if view.step is RESTOCK:
            return Reason(KEEPS_A_PAIR) if _kept_worth(view.zone("hand", self.seat).cards, move) >= 10 else None
        best = _strongest(view.legal_moves, BEATEN_HIGH if high else self.beaten_low).card
        if best is not move.card:
            top = view.zone("treasure").places[0]
            trinket = view.setup.flag("open_treasure") and top is not None and top not in KINGS
            return Reason(FOR_A_KING if trinket else SAVES_THE_BEST, card=best)
        if all(other.card.rank == best.rank for other in view.legal_moves):
            return Reason(BEST_SUIT)
        return Reason(HIGHEST if high else LOWEST)


def _ways(kings: int, digs: float) -> float:
    """In how many ways so many Kings can lie on top of the cards of so many digs."""
    ways = 1.0
    for king in range(kings):
        ways *= (digs + king) / (king + 1)
    return ways


def _strongest(moves: list[Move], beaten: list[int]) -> Move:
    return best_of(moves, [float(beaten[move.card.index].bit_count()) for move in moves])


def _kept_worth(hand: list[Card], move: Move) -> float:
    kept = [card.rank for card in hand if card is not JOKER and card not in move.cards]
    return len(kept) + 10.0 * (len(kept) - len(set(kept)))


ADVISOR: Final = HoardersAdvisor
