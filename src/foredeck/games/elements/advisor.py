"""Elements for bots: remember every question and answer, and ask where the card most likely is."""

from typing import ClassVar, Final, cast, final

from foredeck.engine import NOBODY, Card, Move, Seat, View
from foredeck.engine.events import Announced, Declared, Event, Moved, Placed
from foredeck.engine.zones import zone_name
from foredeck.games.elements.endgame import ENDGAMES, LOW_DECK
from foredeck.games.elements.rules import SEEK, Elements
from foredeck.games.elements.tarot import TAROT, partner
from foredeck.games.kit.advisor import Advisor, Reason, best_few

HOLDS_IT: Final = "{seat} is known to hold the {card}."
LACKS_IT: Final = "{seat} cannot have the {card}, so you will draw, which may change who lays the last pair."
CHANCE: Final = "By what has been asked and drawn, there are about {number} chances in 100 that {seat} has it."

KINDS: Final = len(TAROT.cards)
# Playouts tell nothing until the deck or a hand is nearly empty.
NEARLY_EMPTY_DECK: Final = 14
NEARLY_EMPTY_HAND: Final = 2
# With no deck, a question that is meant to fail is a pass, and a whole table of searchers may pass for ever.
PATIENCE: Final = 3  # rounds

WAVER: Final = 0.01  # so that a seat that forgets does not ask the same for ever

# What speaks for a question, beside a chance of 1 that it succeeds.
TELLING: Final = 0.01  # it tells the table of a card, which somebody may then ask for
HELPING: Final = -1.0  # a success, over the size of the hand that it shrinks, with three or more players
NEAR: Final = -0.3  # the same, if it leaves that hand with one card
BEHIND: Final = 0.2  # or if that hand is no shorter than the seeker's
CONTESTED: Final = 0.55  # a success, when a third player could ask for the same card


@final
class Notes:
    """What the whole table has heard. Lists by seat and card are indexed `seat * KINDS + card.index`."""

    def __init__(self, players: int, copies: int) -> None:
        self.holds: Final = [False] * (players * KINDS)
        self.denied_at: Final = [0] * (players * KINDS)  # how many cards the seat had drawn when it last lacked this
        self.drawn: Final = [0] * players
        self.known: Final = [0] * players
        self.astray: Final = [copies] * KINDS  # the copies that are neither laid nor known to be in a hand

    def become(self, other: "Notes") -> None:
        self.holds[:] = other.holds
        self.denied_at[:] = other.denied_at
        self.drawn[:] = other.drawn
        self.known[:] = other.known
        self.astray[:] = other.astray

    def set_held(self, seat: Seat, index: int, held: bool) -> None:
        if self.holds[seat * KINDS + index] != held:
            self.holds[seat * KINDS + index] = held
            self.known[seat] += 1 if held else -1
            self.astray[index] -= 1 if held else -1

    def room_for(self, seat: Seat, index: int, hand_size: int) -> int:
        """How many cards of the hand could be this one, other than a known copy."""
        if self.holds[seat * KINDS + (index ^ 1)]:
            return 0
        return min(hand_size - self.known[seat], self.drawn[seat] - self.denied_at[seat * KINDS + index])


@final
class ElementsAdvisor(Advisor[Elements]):
    listens: ClassVar[bool] = True

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.caution = 0.6 if view.players == 2 else 1.3  # for two, the table of endgames leaves little noise
        copies = len(view.setup.cards) // KINDS
        self.hands: Final = {zone_name("hand", seat): seat for seat in range(view.players)}
        self.notes: Final = Notes(view.players, copies)
        for event in view.events:
            self.hear(event)
        self.at_first: Final = Notes(view.players, copies)
        self.at_first.become(self.notes)
        self.impatient: Final = _idle_turns(view) >= PATIENCE * view.players

    def begin(self, game: Elements) -> None:
        self.notes.become(self.at_first)

    def hear(self, event: Event) -> None:
        notes = self.notes
        if isinstance(event, Declared):
            seat, index = self.hands[event.zone], event.among.mask.bit_length() - 1
            notes.set_held(seat, index, event.holds)
            if not event.holds:
                notes.denied_at[seat * KINDS + index] = notes.drawn[seat]
        elif isinstance(event, Moved):
            giver, taker = self.hands.get(event.source, NOBODY), self.hands.get(event.target, NOBODY)
            if giver == NOBODY:
                notes.drawn[taker] += event.count if event.among is None else 0
                return
            for card in event.cards:
                notes.set_held(giver, card.index, False)
                notes.astray[card.index] -= 1 if taker == NOBODY else 0
        elif isinstance(event, Placed):
            if event.zone in self.hands:
                notes.drawn[self.hands[event.zone]] += event.count
            elif event.zone != "deck":
                for card in event.cards:
                    notes.astray[card.index] -= 1

    def choose(self, game: Elements, seat: Seat) -> Move:
        best, best_asked, best_score = game.hand[seat].cards[0], game.after(seat), -1e9
        for card in game.hand[seat].kinds():
            hiding = self._hiding_places(game, seat, card.index ^ 1)
            for asked in range(game.players):
                if asked != seat:
                    score = self._score(game, seat, card, asked, self._odds(game, asked, card.index ^ 1, hiding))
                    score += WAVER * self.chance.fraction()
                    if score > best_score:
                        best, best_asked, best_score = card, asked, score
        return SEEK.of(partner(best), best_asked)

    def candidates(self, game: Elements, seat: Seat) -> list[Move]:
        low_deck = LOW_DECK if game.players == 2 else NEARLY_EMPTY_DECK
        early = len(game.deck) > low_deck and all(len(hand) > NEARLY_EMPTY_HAND for hand in game.hand)
        if early or self.impatient:
            return []
        moves = game.moves(seat)
        if len(moves) <= 6:
            return moves
        odds = [self._odds_of(game, seat, move) for move in moves]
        scores = [self._score(game, seat, partner(move.card), move.seat, odds[at]) for at, move in enumerate(moves)]
        # A question that is meant to fail, and a gamble, are different in kind from the likeliest ones.
        doubtful = [chance if chance < 0.99 else -1.0 for chance in odds]
        few = best_few(moves, scores, 3) + best_few(moves, doubtful, 1) + best_few(moves, [-each for each in odds], 1)
        return list(dict.fromkeys(few))

    def far_enough(self, game: Elements) -> bool:
        return game.players == 2 and not game.pairs_to_win and len(game.deck) <= LOW_DECK

    def chances(self, game: Elements) -> list[float]:
        if not self.far_enough(game):
            return super().chances(game)
        chance = ENDGAMES[game.go_again].chance_of_mover(game, self.seat)
        return [chance, 1 - chance] if game.active == 0 else [1 - chance, chance]

    def _hiding_places(self, game: Elements, seat: Seat, sought: int) -> int:
        places = len(game.deck)
        for other in range(game.players):
            if other != seat:
                places += self.notes.room_for(other, sought, len(game.hand[other]))
        return places

    def _odds(self, game: Elements, asked: Seat, sought: int, hiding: int) -> float:
        if self.notes.holds[asked * KINDS + sought]:
            return 1.0
        room, misses = self.notes.room_for(asked, sought, len(game.hand[asked])), 1.0
        for copy in range(min(hiding, self.notes.astray[sought])):
            misses *= max(0, hiding - room - copy) / (hiding - copy)
        return 1 - misses

    def _odds_of(self, game: Elements, seat: Seat, move: Move) -> float:
        return self._odds(game, move.seat, move.card.index, self._hiding_places(game, seat, move.card.index))

    def _score(self, game: Elements, seat: Seat, held: Card, asked: Seat, odds: float) -> float:
        notes, hand, theirs = self.notes, game.hand[seat].cards, len(game.hand[asked])
        if len(game.pairs[seat]) + 2 == 2 * game.pairs_to_win:
            return odds  # this pair would win
        if theirs == 1 and len(hand) > 1:
            return -10 * odds  # they would win by handing it over
        worth = 1.0
        if len(hand) > 1 and game.players > 2 and not game.pairs_to_win:
            worth += HELPING / theirs + (NEAR if theirs == 2 else 0.0) + (BEHIND if theirs >= len(hand) else 0.0)
        for rival in range(game.players):
            if rival != seat and notes.holds[rival * KINDS + held.index]:
                worth += CONTESTED
        return odds * worth + (0.0 if notes.holds[seat * KINDS + held.index] else TELLING)

    def reason(self, move: Move) -> Reason | None:
        theirs = self.view.zone("hand", move.seat)
        if move.card in theirs.cards:
            return Reason(HOLDS_IT, move.seat, move.card)
        if not any(move.card in place for place in theirs.possible()):
            return Reason(LACKS_IT, move.seat, move.card) if len(self.view.zone("deck")) else None
        self.notes.become(self.at_first)
        odds = round(100 * self._odds_of(cast(Elements, self.view.sample(0)), self.seat, move))
        return Reason(CHANCE, move.seat, number=odds) if odds > 1 else None


def _idle_turns(view: View) -> int:
    """How many turns have gone by since a card last moved."""
    turns = 0
    for event in reversed(view.events):
        if isinstance(event, Moved):
            break
        if isinstance(event, Announced) and event.call == "empty-deck":
            turns += 1
    return turns


ADVISOR: Final = ElementsAdvisor
