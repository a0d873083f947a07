"""Gold Hoarders for bots: fight for the turns that can be won, and spend middling cards on the rest."""

from typing import ClassVar, Final, final

from foredeck.engine import Card, Move, Seat, View
from foredeck.engine.events import Moved, TurnBegan
from foredeck.engine.standard import JOKER, NUMBERS
from foredeck.engine.zones import address
from foredeck.games.gold_hoarders.rules import NUMBER_CARDS, RESTOCK, SUIT_WORTH, GoldHoarders, is_high
from foredeck.games.kit.advisor import Advisor, Reason, best_of

KEEPS_A_PAIR: Final = "It keeps two of a kind: a third is worth three digs."
BEST_SUIT: Final = "Of your cards of that number, its suit is the one that wins a tie."
HIGHEST: Final = "It is your highest number, and this is a high turn."
LOWEST: Final = "It is your lowest number, and this is a low turn."
SAVES_THE_BEST: Final = "It saves the {card} for a later turn."

RIVALRY: Final = 0.7  # how much each of the other player's numbers counts against a card
THRIFT: Final = 0.35  # what a card's use on a later turn is worth
LATER: Final = 2.0  # how sharply that use falls off toward the middle numbers
NEXT_TURN: Final = 1.15  # the next turn is of the other kind
WAVER: Final = 0.03


@final
class HoardersAdvisor(Advisor[GoldHoarders]):
    reads_others: ClassVar[bool] = True
    caution: ClassVar[float] = 1.0
    blur: ClassVar[float] = 0.004

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.best_suit_wins_low: Final = view.setup.choice("low_ties") == "best-suit"
        self.aimless_odds: Final = [0.25, 0.25]  # for each seat, the odds that it plays any card at all
        self.aimless: Final = [False, False]
        self.eager: Final = [False, False]  # always plays its strongest card
        high = True
        for event in view.events:
            if isinstance(event, TurnBegan):
                high = is_high(event.turn)
            elif isinstance(event, Moved) and event.target == "discard":
                seat, strength = address(event.source).owner, self._order(event.cards[0], high) / len(NUMBER_CARDS)
                self.aimless_odds[seat] = min(1e6, self.aimless_odds[seat] / (0.15 + 1.7 * strength))

    def begin(self, game: GoldHoarders) -> None:
        for seat, odds in enumerate(self.aimless_odds):
            modelled = self.view.seat is not None and seat != self.seat
            self.aimless[seat] = modelled and self.chance.fraction() * (1 + odds) < odds
            self.eager[seat] = modelled and self.chance.below(2) == 0

    def choose(self, game: GoldHoarders, seat: Seat) -> Move:
        moves = game.moves(seat)
        if len(moves) == 1 or self.aimless[seat]:
            return self.chance.pick(moves)
        if game.step is RESTOCK:
            return best_of(moves, [self._kept_worth(game.hand[seat].cards, move) for move in moves])
        high = is_high(game.turn)
        if self.eager[seat] or game.forced:
            return best_of(moves, [float(self._order(move.card, high)) for move in moves])
        return best_of(moves, [self._score(game, seat, move.card, high) for move in moves])

    def candidates(self, game: GoldHoarders, seat: Seat) -> list[Move]:
        if game.step is not RESTOCK:
            return game.moves(seat)
        return list({tuple([card.rank for card in move.cards]): move for move in game.moves(seat)}.values())

    def _order(self, card: Card, high: bool) -> int:
        """How many number cards this one beats."""
        suit = SUIT_WORTH[card.suit]
        if high:
            return (card.rank - 2) * 4 + suit
        return (10 - card.rank) * 4 + (suit if self.best_suit_wins_low else 3 - suit)

    def _score(self, game: GoldHoarders, seat: Seat, card: Card, high: bool) -> float:
        order = beaten = self._order(card, high)
        unseen = len(NUMBER_CARDS)
        for zone in (game.hand[seat], game.discard):
            for other in zone.cards:
                if other in NUMBERS:
                    unseen -= 1
                    if self._order(other, high) < order:
                        beaten -= 1
        share = beaten / max(1, unseen)
        rivals = game.hand[1 - seat].count(NUMBERS)  # public: everybody sees which pile a card comes from
        now: float = share ** (1 + RIVALRY * (rivals - 1))
        later: float = max(share**LATER, NEXT_TURN * (1 - share) ** LATER)
        return now - THRIFT * later + WAVER * self.chance.fraction()

    def _kept_worth(self, hand: list[Card], move: Move) -> float:
        kept = [card.rank for card in hand if card is not JOKER and card not in move.cards]
        return len(kept) + 10.0 * (len(kept) - len(set(kept)))

    def reason(self, move: Move) -> Reason | None:
        hand = self.view.zone("hand", self.seat).cards
        if self.view.step is RESTOCK:
            return Reason(KEEPS_A_PAIR) if self._kept_worth(hand, move) >= 10 else None
        high = is_high(self.view.turn)
        moves = self.view.legal_moves
        best = best_of(moves, [float(self._order(other.card, high)) for other in moves]).card
        if best is not move.card:
            return Reason(SAVES_THE_BEST, card=best)
        if all(other.card.rank == best.rank for other in moves):
            return Reason(BEST_SUIT)
        return Reason(HIGHEST if high else LOWEST)


ADVISOR: Final = HoardersAdvisor
