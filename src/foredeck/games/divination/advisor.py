"""Divination for bots: win challenges, call the suits of the other player's Queens, and take the likeliest slot."""

from typing import ClassVar, Final, final

from foredeck.engine import NOBODY, Card, Move, Seat, View
from foredeck.engine.events import Event, Moved
from foredeck.engine.standard import JOKER, QUEEN
from foredeck.games.divination import prospects, rules
from foredeck.games.divination.beliefs import HANDS, PLACES, SLOTS, THEIR_HAND, Beliefs
from foredeck.games.divination.prospects import best_number, holds_queen
from foredeck.games.divination.rules import QUEENS, SOULS, Divination, answers_to
from foredeck.games.kit.advisor import Advisor, Reason, best_few, best_of

A_QUEEN_THERE: Final = "The {card} lies in slot {number}."
LIKELIEST_SLOT: Final = "Judging by what you have seen, no slot is likelier to hold a Queen."
CALLS_A_QUEEN: Final = "{seat} holds the {card}, and will have to put her back."
UNBEATABLE: Final = "{seat} cannot hold a higher number of that suit."
LOWEST_ANSWER: Final = "It is the lowest card that wins the hand."
IDLE_SOUL: Final = "It is no Queen, and it takes up the room of a number card."
JOKER_ON_A_QUEEN: Final = "{seat} holds the {card}, and must give up a Queen unless they have the other joker."

HORIZON: Final = 2  # turns
CARELESSNESS: Final = 0.25  # as `Beliefs` has it

# The figures below were tuned in self-play, and against random play.
# A challenge is worth its chance of winning times that of a Queen in the likeliest slot, and:
STRIP_AND_WIN: Final = 2.11  # for each Queen that it would call back, if it wins
STRIP: Final = 0.47  # and in any case
SPENDING: Final = 0.28  # less this for a ten, and in proportion for the rest
UNGUARDING: Final = 0.1  # or more, in the suit of a Queen that it would guard
# What a card is worth keeping, where a ten is 1:
KEEP_JOKER: Final = 1.88
KEEP_SOUL: Final = 0.05
KEEP_DECOY: Final = 0.61  # a soul that would go back beside a Queen of its suit
KEEP_GUARD: Final = 0.92
KEEP_ATTACKER: Final = 1.42  # a number in the suit of one of their Queens
KEEP_SECOND: Final = -0.46  # a number below another of its suit
# A joker is played after a challenge if they are expected to hold this many Queens,
JOKER_AT: Final = 0.7
JOKER_OWN: Final = -0.11  # changed by this for each of one's own,
JOKER_SLOT: Final = -0.51  # and by this times the chance of one in the likeliest slot


@final
class DivinationAdvisor(Advisor[Divination]):
    listens: ClassVar[bool] = True
    auditions: ClassVar[int] = 3

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.caution = 1.3
        self.beliefs: Final = [Beliefs(seat, CARELESSNESS) for seat in range(2)]
        self.at_first: Final = [Beliefs(seat, CARELESSNESS) for seat in range(2)]
        self.unassuming: Final = Beliefs(max(0, self.seat), 1.0)  # as the samples are dealt
        self.fancy = 0  # breaks ties, or a seat that forgets would take the same slot for ever
        self.filled_by: Final = [NOBODY] * PLACES
        for event in view.events:
            for beliefs in (self.at_first[0], self.at_first[1], self.unassuming):
                beliefs.hear(event)
            if isinstance(event, Moved) and event.target in SLOTS:
                self.filled_by[SLOTS[event.target]] = HANDS.get(event.source, NOBODY)

    def credence(self, game: Divination) -> float:
        credence = 1.0
        if self.seat != NOBODY:
            for suit, place in enumerate(self._queens(game, self.seat)):
                if place != NOBODY:
                    believed = self.at_first[self.seat].chance(suit, place)
                    credence *= (believed + 0.001) / (self.unassuming.chance(suit, place) + 0.001)
        return credence

    def _queens(self, game: Divination, seat: Seat) -> list[int]:
        """Where each Queen is in this world, as one seat's beliefs would put it."""
        places = [NOBODY] * 4
        for slot in game.slots:
            if slot and slot.top.rank == QUEEN:
                places[slot.top.suit] = slot.number
        for card in game.hand[1 - seat].cards:
            if card.rank == QUEEN:
                places[card.suit] = THEIR_HAND
        return places

    def begin(self, game: Divination) -> None:
        self.fancy = self.chance.below(16)
        for seat, beliefs in enumerate(self.beliefs):
            beliefs.become(self.at_first[seat])
            for suit, place in enumerate(self._queens(game, seat)):
                # The other player saw what the view did not: in this world, what it holds and what it put back.
                if place == NOBODY or (
                    seat != self.seat and (self.filled_by[place] == seat or not beliefs.chance(suit, place))
                ):
                    beliefs.settle(suit, place)

    def hear(self, event: Event) -> None:
        self.beliefs[0].hear(event)
        self.beliefs[1].hear(event)

    def choose(self, game: Divination, seat: Seat) -> Move:
        moves = game.moves(seat)
        return moves[0] if len(moves) == 1 else best_of(moves, self._scores(game, seat, moves))

    def candidates(self, game: Divination, seat: Seat) -> list[Move]:
        moves = game.moves(seat)
        scores = self._scores(game, seat, moves)
        if game.step is rules.TAKING or game.step is rules.REVEALING:
            # Slots with the same odds are alike, and one with much worse odds is no rival.
            kinds: dict[int, Move] = {}
            least = 0.7 * max(scores)
            for loss, index in sorted([(-score, index) for index, score in enumerate(scores) if score >= least]):
                kinds.setdefault(round(loss * 1000), moves[index])
            return list(kinds.values())[:3]
        if game.step is rules.SACRIFICING:
            return best_few(moves, scores, max(1, min(3, len(moves) - game.hand[seat].count(QUEENS))))
        return best_few(moves, scores, 1) if game.step is rules.SCRYING else moves

    def far_enough(self, game: Divination) -> bool:
        return game.turn >= self.view.turn + HORIZON

    def chances(self, game: Divination) -> list[float]:
        return prospects.chances(game, self.beliefs)

    def _scores(self, game: Divination, seat: Seat, moves: list[Move]) -> list[float]:
        step, hand = game.step, game.hand[seat].cards
        if step is rules.SCRYING:
            return [-float(_held_of(hand, rules.FOUR_SUITS.index(move.choice))) for move in moves]
        if step is rules.ANSWERING:
            return [-float(move.card.rank) if move.cards else 0.0 for move in moves]
        if step is rules.RETURNING:
            return [-float(best_number(hand, move.card.suit)) for move in moves]
        if step is rules.SACRIFICING:
            return [-self._worth(hand, seat, move.card) for move in moves]
        queens = self.beliefs[seat].of_any_queen()
        if step is rules.TAKING:
            return [queens[move.number] + (move.number + self.fancy) % 16 / 1e9 for move in moves]
        if step is rules.REVEALING:
            return [queens[move.numbers[0]] + queens[move.numbers[1]] for move in moves]
        likeliest = 0.0
        for slot in range(1, PLACES):
            likeliest = max(likeliest, queens[slot])
        if step is rules.CLOSING:
            bar = JOKER_AT + JOKER_OWN * game.hand[seat].count(QUEENS) + JOKER_SLOT * likeliest
            return [0.0 if move.verb is rules.END else queens[THEIR_HAND] - bar for move in moves]
        return [self._opening(game, seat, move, likeliest) for move in moves]

    def _opening(self, game: Divination, seat: Seat, move: Move, likeliest: float) -> float:
        hand = game.hand[seat].cards
        if move.verb is rules.PLAY_JOKER:
            return -2.0
        card = move.card
        if move.verb is rules.RELEASE:
            return -self._worth(hand, seat, card)
        wins, calls = self._unbeaten(game, seat, card), self.beliefs[seat].chance(card.suit, THEIR_HAND)
        score = wins * (likeliest + STRIP_AND_WIN * calls) + STRIP * calls
        if card in SOULS:
            return score - (STRIP_AND_WIN if card.rank == QUEEN else 0.0)
        guarding = holds_queen(hand, card.suit) and card.rank == best_number(hand, card.suit)
        return score - (SPENDING + (UNGUARDING if guarding else 0.0)) * _height(card)

    def _unbeaten(self, game: Divination, seat: Seat, card: Card) -> float:
        """The chance that they hold no answer, by the cards in sight."""
        answers = answers_to(card)
        unseen = 10 - card.rank - game.hand[seat].count(answers) - game.discard.count(answers)
        held = max(0, len(game.hand[1 - seat]) - self.beliefs[seat].their_souls)
        chance = 1.0
        for answer in range(unseen):
            chance *= max(0, len(game.deck) - answer) / max(1, len(game.deck) + held - answer)
        return chance

    def _worth(self, hand: list[Card], seat: Seat, card: Card) -> float:
        if card is JOKER:
            return KEEP_JOKER
        guarding = holds_queen(hand, card.suit)
        if card in SOULS:
            return 100.0 if card.rank == QUEEN else KEEP_DECOY if guarding else KEEP_SOUL
        if card.rank < best_number(hand, card.suit):
            return _height(card) + KEEP_SECOND
        attacking = self.beliefs[seat].chance(card.suit, THEIR_HAND)
        return _height(card) * (1 + (KEEP_GUARD if guarding else 0.0) + KEEP_ATTACKER * attacking)

    def reason(self, move: Move) -> Reason | None:
        view, what, other = self.view, move.verb, 1 - self.seat
        theirs = view.zone("hand", other)
        their_queens = [card for card in theirs.cards if card in QUEENS]
        if what is rules.TAKE or what is rules.REVEAL:
            return self._reason_for_slots(move)
        if what is rules.CHALLENGE:
            for queen in their_queens:
                if queen.suit == move.card.suit:
                    return Reason(CALLS_A_QUEEN, other, queen)
            if not any(place.mask & answers_to(move.card).mask for place in theirs.possible()):
                return Reason(UNBEATABLE, other)
        elif what is rules.PLAY_JOKER and their_queens:
            return Reason(JOKER_ON_A_QUEEN, other, their_queens[0])
        elif what is rules.ANSWER and move.card is min([answer.card for answer in view.legal_moves]):
            return Reason(LOWEST_ANSWER)
        elif (what is rules.SACRIFICE or what is rules.RELEASE) and move.card in SOULS - QUEENS:
            return Reason(IDLE_SOUL)
        return None

    def _reason_for_slots(self, move: Move) -> Reason | None:
        for number in move.numbers:
            for card in self.view.zone("slot", number=number).cards:
                if card in QUEENS:
                    return Reason(A_QUEEN_THERE, card=card, number=number)
        queens = self.at_first[self.seat].of_any_queen()
        if move.verb is rules.TAKE and queens[move.number] >= max(queens[1:]) > 0:
            return Reason(LIKELIEST_SLOT)
        return None


def _height(card: Card) -> float:
    return (card.rank - 1) / 9


def _held_of(hand: list[Card], suit: int) -> int:
    return len([card for card in hand if card.suit == suit])


ADVISOR: Final = DivinationAdvisor
