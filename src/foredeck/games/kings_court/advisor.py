"""The King's Court for bots: collect a suit, hold back what others collect, and lay units for the steals they earn."""

from typing import ClassVar, Final, final

from foredeck.engine import NOBODY, Card, Move, Seat, View
from foredeck.engine.events import Event, Moved
from foredeck.engine.standard import FACES, JACK, JOKER, NUMBERS
from foredeck.engine.zones import zone_name
from foredeck.games.kings_court import prospects, rules
from foredeck.games.kings_court.appraisal import IN_HAND, Appraisal
from foredeck.games.kings_court.recall import Recall
from foredeck.games.kings_court.rules import KingsCourt, court_in, hand_limit
from foredeck.games.kit.advisor import Advisor, Reason, best_few, best_of

COMPLETES: Final = "The {card} completes your court."
GATHERS: Final = "With the {card} you hold {number} of the four cards of that court."
DENIES: Final = "It keeps the {card} from {seat}, who is known to hold {number} of that court."
DEEP_TAKE: Final = "You pick up {number} cards, and can play the deepest at once."
EARNS_A_STEAL: Final = "Laying a unit earns you a steal."
MAKES_ROOM: Final = "It makes room in your hand, which you fill again at the end of your turn."
STEALS_FOR: Final = "{seat} holds the {card}, which your court lacks."
FREE_STEAL: Final = "A steal costs nothing, and may bring a court card."
NOT_A_COURT_CARD: Final = "It is no court card, so it cannot complete anybody's court."
SAVES_IT: Final = "It saves your {card}."
WORTH_THE_POT: Final = "Leaving gives up your chance of a pot of {number}."

HOARDING: Final = 2.0  # how much likelier a hand is for each court card in it

# What moves are worth, on the scale of an appraisal. The figures were tuned in self-play and against hoarders.
WIN: Final = 1000.0
FRESH: Final = 3.0  # a card from the deck. Near 0, seats trade discards for ever
FRESH_REFILL: Final = 1.4
DEEP: Final = 1.1  # a deep take,
DEEP_EACH: Final = 0.37  # each card of it,
DEEP_CARDS: Final = 0.52  # and this share of what each is worth
DEEP_FLOOR: Final = 0.36  # above this
DEEP_COURT: Final = 2.9  # how much it weighs that the deepest card, which must be played, is of the court
FIRST_UNIT: Final = 2.6  # it earns the steal
FURTHER_UNIT: Final = -2.8  # it could earn one in the next turn
ROOM: Final = 0.27  # for each card that can then be drawn
SHEDDING: Final = 1.4  # for each card that would else be discarded
LAID_NUMBER: Final = 0.53  # the share of a number card's worth that is lost by playing it
LAID_COURT: Final = 2.3  # and of a court card's promise,
LAID_IN_A_RACE: Final = 1.2  # with this much more once patience has run out
STEAL_BLIND: Final = 2.1  # what an unknown card in a hand is worth to a thief
STEAL_SOON: Final = 1.4  # robbing the next seat, whose unit may be broken just before its turn. Less for later seats
BLOCK_AT: Final = 0.94  # the least that a pulled card is worth for a joker to be spent on it

LAST_SEARCH: Final = 720  # turns times seats. After that a search would go on holding cards back, up to a stall
RIVALS: Final = 12.0  # a move within this of the best is worth a search


@final
class CourtAdvisor(Advisor[KingsCourt]):
    listens: ClassVar[bool] = True
    auditions: ClassVar[int] = 4

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.caution = 0.8
        seats = range(view.players)
        self.owners: Final = {zone_name(family, seat): seat for family in ("hand", "pulled") for seat in seats}
        self.appraisal: Final = Appraisal(view.players, view.setup.cards)
        self.recalls: Final = [Recall(view.players) for _ in seats]
        for event in view.events:
            self.hear(event)
        self.at_first: Final = [Recall(view.players) for _ in seats]
        for seat in seats:
            self.at_first[seat].become(self.recalls[seat])

    def credence(self, game: KingsCourt) -> float:
        credence = 1.0
        for hand in game.hand:
            for card in hand.cards:
                credence *= HOARDING if card.rank >= JACK else 1.0
        return credence

    def begin(self, game: KingsCourt) -> None:
        for seat, recall in enumerate(self.recalls):
            recall.become(self.at_first[seat])

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            for card in event.cards:
                if card.rank >= JACK:
                    holder = self.owners.get(event.target, NOBODY)
                    for seat, recall in enumerate(self.recalls):
                        if event.seen_by >> seat & 1:
                            recall.saw(card, NOBODY if holder == seat else holder)
            if event.source.startswith("pulled"):
                victim, thief = self.owners[event.source], self.owners[event.target]
                for seat, recall in enumerate(self.recalls):
                    if victim != thief and not event.seen_by >> seat & 1:
                        recall.missed_a_steal(victim, thief)

    def choose(self, game: KingsCourt, seat: Seat) -> Move:
        moves = game.moves(seat)
        return moves[0] if len(moves) == 1 else best_of(moves, self._scores(game, seat, moves))

    def candidates(self, game: KingsCourt, seat: Seat) -> list[Move]:
        moves = game.moves(seat)
        scores = self._scores(game, seat, moves)
        best = max(scores)
        if best < WIN / 2 and game.step is not rules.DISCARDING and self._within_reach(game, seat):
            return best_few(moves, scores, 6)
        if game.turn * game.players > LAST_SEARCH and game.step is not rules.PAYING:
            return best_few(moves, scores, 1)
        return best_few(moves, scores, min(4, len([score for score in scores if score >= best - RIVALS])))

    def _within_reach(self, game: KingsCourt, seat: Seat) -> bool:
        """Whether some order of moves might win in this turn, however odd each looks alone."""
        laid = game.battlefield(seat) if game.battlefield_win else []
        return bool(court_in(game.hand[seat].cards + laid + game.discard.cards[-4:]))

    def far_enough(self, game: KingsCourt) -> bool:
        return game.turn > self.view.turn + game.players  # once round the table, and this seat's next turn

    def chances(self, game: KingsCourt) -> list[float]:
        return prospects.chances(game)

    def _scores(self, game: KingsCourt, seat: Seat, moves: list[Move]) -> list[float]:
        self.appraisal.look(game, seat, self.recalls[seat])
        if game.step is rules.DISCARDING:
            return self._discards(game.hand[seat].cards, hand_limit(game.day.value), moves)
        return [self._score(game, seat, move) for move in moves]

    def _score(self, game: KingsCourt, seat: Seat, move: Move) -> float:
        what = move.verb
        if what is rules.DRAW:
            return FRESH if game.step is rules.DRAWING else FRESH_REFILL
        if what is rules.TAKE:
            return self._take(game, seat, move.number)
        if what is rules.LAY or what is rules.ADD:
            return self._field(game, seat, move)
        if what is rules.STEAL:
            return WIN / 10 + self._loot(game, seat, move.seat)
        if what is rules.BLOCK:
            return self.appraisal.worth(game.pulled[seat].top) - BLOCK_AT
        if what is rules.ATTACK:
            return self._attack(game, seat, move)
        if what is rules.DEFEND:
            return -float(game.units[seat].at(move.number).count(FACES))
        if what is rules.KEEP:
            return float(len([card for card in move.cards if card in FACES]))
        return 1.0 if what is rules.PAY else 0.0

    def _take(self, game: KingsCourt, seat: Seat, depth: int) -> float:
        appraisal, cards = self.appraisal, game.discard.cards[-depth:]
        if depth == 1:
            room = hand_limit(game.day.value) - len(game.hand[seat])
            worth = self._dig(game.discard.cards, max(1, room))
            if room <= 0 and worth < WIN / 2:
                # Taking a card only to put it back would pass the turn, perhaps for ever. Worths
                # shift once it is in hand, so that cannot always be foreseen, and a long game breaks the habit by lot.
                if game.turn * game.players > LAST_SEARCH and self.chance.below(4) == 0:
                    return -WIN / 10
                for held in game.hand[seat].cards:
                    if appraisal.worth(held) < worth:
                        return worth
                return -WIN / 10
            return worth
        places = [appraisal.where[card.index] for card in cards]
        for card in cards:
            appraisal.where[card.index] = IN_HAND
        score = DEEP + DEEP_EACH * depth - DEEP_COURT * appraisal.for_the_court(cards[0])
        for at, card in enumerate(cards):
            if appraisal.completes(card):
                score = WIN - depth
                break
            if at and places[at] != IN_HAND:
                score += DEEP_CARDS * max(0.0, appraisal.worth(card) - DEEP_FLOOR)
        for at, card in enumerate(cards):
            appraisal.where[card.index] = places[at]
        return score

    def _dig(self, discard: list[Card], room: int) -> float:
        """What the top of the discard is worth, if as many as `room` cards can be taken one by one."""
        best, total = -WIN, 0.0
        for depth in range(1, min(room, len(discard)) + 1):
            card = discard[-depth]
            if self.appraisal.completes(card):
                return WIN
            total += self.appraisal.worth(card) if self.appraisal.where[card.index] != IN_HAND else 0.0
            best = max(best, total)
            total -= FRESH_REFILL
        return best

    def _field(self, game: KingsCourt, seat: Seat, move: Move) -> float:
        cards = move.cards
        if game.battlefield_win and cards[-1] in FACES:
            laid = game.battlefield(seat)
            if cards[-1] in court_in(laid + game.hand[seat].cards) and cards[-1] not in laid:
                return WIN if court_in([*laid, *cards]) else WIN / 20
        excess = max(0, len(game.hand[seat]) - hand_limit(game.day.value))
        score = SHEDDING * min(excess, len(cards)) + ROOM * max(0, len(cards) - excess)
        if move.verb is rules.LAY:
            score += FIRST_UNIT if game.steals_per_unit or not game.steals_earned() else FURTHER_UNIT
        reluctance = LAID_COURT + LAID_IN_A_RACE * (1 - self.appraisal.guardedness)
        for card in cards:
            if card in FACES:
                score -= reluctance * self.appraisal.for_the_court(card)
            elif move.verb is rules.ADD:
                score -= LAID_NUMBER * self.appraisal.for_units(card)
        return score

    def _discards(self, hand: list[Card], limit: int, moves: list[Move]) -> list[float]:
        """Of the cards that must go, those that others want go first, to lie deepest."""
        appraisal = self.appraisal
        scores = [-appraisal.worth(move.card) for move in moves]
        if len(moves) < len(hand):
            for at, move in enumerate(moves):
                if move.card is not JOKER and hand.count(move.card) > 1:
                    scores[at] = -appraisal.held_back(move.card) - appraisal.for_units(move.card)
        elif len(hand) > limit + 1:
            for at, move in enumerate(moves):
                if move.card in FACES and _above(scores, scores[at]) < len(hand) - limit:
                    return [1.0 if other == at else score for other, score in enumerate(scores)]
        return scores

    def _loot(self, game: KingsCourt, seat: Seat, victim: Seat) -> float:
        size = len(game.hand[victim])
        loot = STEAL_BLIND * size
        for card in COURT_CARDS:
            if odds := self.recalls[seat].odds(card, victim):
                loot += odds * (self.appraisal.worth(card) - STEAL_BLIND)
        return loot / size + STEAL_SOON / ((victim - seat) % game.players)

    def _attack(self, game: KingsCourt, seat: Seat, move: Move) -> float:
        """An attack sends cards back to the deck, which helps only if they are wanted from there."""
        score = -1.0 - game.price_of_attack
        for card in game.battlefield(move.seat):
            if card in FACES:
                score += self.appraisal.for_the_court(card) / 4 + (1.0 if game.battlefield_win else 0.0)
        return score - (game.units[seat].at(move.number).count(FACES) if game.battlefield_win else 0)

    def reason(self, move: Move) -> Reason | None:
        view, what = self.view, move.verb
        hand = view.zone("hand", self.seat).cards
        if what is rules.TAKE:
            return self._reason_to_take(hand, view.zone("discard").cards[: move.number])
        if what is rules.STEAL:
            for card in view.zone("hand", move.seat).cards:
                if card in FACES and card not in hand and _of_court(hand, card.suit) >= 2:
                    return Reason(STEALS_FOR, move.seat, card)
            return Reason(FREE_STEAL)
        if what is rules.LAY and not view.memos["laid"] and view.memos["added"] < 3:
            return Reason(EARNS_A_STEAL)
        if (what is rules.LAY or what is rules.ADD) and len(hand) - len(move.cards) < hand_limit(view.counter("day")):
            return Reason(MAKES_ROOM)
        if what is rules.DISCARD and move.card in NUMBERS:
            return Reason(NOT_A_COURT_CARD)
        if what is rules.BLOCK:
            return Reason(SAVES_IT, card=view.zone("pulled", self.seat).cards[0])
        return Reason(WORTH_THE_POT, number=view.counter("pot")) if what is rules.PAY else None

    def _reason_to_take(self, hand: list[Card], taken: list[Card]) -> Reason | None:
        wanted = [card for card in taken if card in FACES and card not in hand]
        for count in (4, 3, 2):
            for card in wanted:
                if _of_court(hand + taken, card.suit) == count:
                    return Reason(COMPLETES if count == 4 else GATHERS, card=card, number=count)
        for card in wanted:
            for other in range(self.view.players):
                known = _of_court(self.view.zone("hand", other).cards, card.suit)
                if other != self.seat and known >= 2:
                    return Reason(DENIES, other, card, known)
        return Reason(DEEP_TAKE, number=len(taken)) if len(taken) > 1 else None


COURT_CARDS: Final = FACES.cards


def _above(scores: list[float], mark: float) -> int:
    count = 0
    for score in scores:
        count += 1 if score > mark else 0
    return count


def _of_court(cards: list[Card], suit: int) -> int:
    return len({card.rank for card in cards if card in FACES and card.suit == suit})


ADVISOR: Final = CourtAdvisor
