"""A guided first game of The King's Court, with no variants."""

from foredeck.engine import Card, Move, View
from foredeck.engine.melds import melds_in
from foredeck.engine.standard import FACES, JOKER, SUITS
from foredeck.games.kings_court.rules import ADD, BLOCK, COURTS, DRAW, END, LAY, STEAL, TAKE, court_in, hand_limit
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, listed, moves_with


class Coach:
    def __init__(self, view: View) -> None:
        self.view, self.pulled = view, own_cards(view, "pulled")
        self.hand = [*own_cards(view), *self.pulled]
        self.laid = [card for zone in view.zones.values() if zone.family.name == "unit" for card in zone.cards]
        self.suit = max(range(4), key=self.promise)
        self.court = COURTS[self.suit].among
        self.missing = [card for card in self.court if card not in self.hand]
        self.limit = hand_limit(view.counter("day"))

    def advice(self) -> Advice:
        view = self.view
        match view.step.name:
            case "draw" | "refill":
                return self.taking() or self.drawing()
            case "prove":
                move, owed = min(view.legal_moves, key=self.cost), view.memos["owed"]
                must = "play" if owed in move.cards else "build up to"
                text = f"You must now {must} the deepest card that you took, the {owed.name}."
                return Advice("prove", f"{text} {self.fielding(move)}", move)
            case "discard":
                move = min(view.legal_moves, key=lambda move: self.worth(move.card))
                text = f"A turn ends with {self.limit} cards in hand. You are after {listed(view, self.court)}"
                return Advice("discard", f"{text}, so discard {listed(view, move.cards)}.", move)
            case "robbed":
                return self.robbed()
        return self.playing()

    def taking(self) -> Advice | None:
        """What is worth having from the discard, if anything is."""
        view, pile = self.view, self.view.zone("discard").cards
        takes = moves_with(view, TAKE)
        for move in takes:
            if court := court_in([*self.hand, *pile[: move.number]]):
                text = f"The discard has what completes your court of {SUITS[court[0].suit]}, and wins."
                return Advice("win", f"{text} {self.take(move)}", move)
        if pile and pile[0] in self.missing:
            text = f"Your court of {SUITS[self.suit]} needs the top discard."
            return Advice("wanted", f"{text} {self.take(takes[0])}", takes[0])
        for move in takes[1:]:
            taken = pile[: move.number]
            wanted = [card for card in taken if card in self.missing]
            if self.can_spare(taken) and (wanted or move.number <= 3):
                text = "You may take several discards if you play the deepest at once."
                gain = "This helps your court." if wanted else "Here it makes a unit."
                return Advice("deep", f"{text} {gain} {self.take(move)}", move)
        return None

    def drawing(self) -> Advice:
        view = self.view
        move = (moves_with(view, DRAW) or moves_with(view, TAKE))[0]
        how = "Draw from the deck." if move.verb is DRAW else self.take(move)
        in_deck = view.zone("deck").possible()
        nearest = max(range(4), key=self.held)
        if not any(card in possible for card in self.missing for possible in in_deck):
            need = f"The court of {SUITS[self.suit]} is out of reach, so hope for a unit."
        elif self.held(nearest) > self.held(self.suit):
            need = f"Part of the court of {SUITS[nearest]} lies in a unit, so try for {SUITS[self.suit]}."
        else:
            need = f"You lack {listed(view, self.missing)}."
        if view.step.name == "refill":
            return Advice("refill", f"You refill your hand to {self.limit} cards. {need} {how}", move)
        return Advice("draw", f"{need} {how}", move)

    def playing(self) -> Advice:
        view = self.view
        if steals := moves_with(view, STEAL):
            text = "Laying a unit, or adding three cards, earns one steal a turn: a card at random."
            return Advice("steal", f"{text} Steal from your rival.", steals[0])
        if lays := [move for move in moves_with(view, LAY) if not self.cost(move)]:
            move = max(lays, key=lambda move: len(move.cards))
            spare = f"You are after only the court of {SUITS[self.suit]}. " if move.cards[-1] in FACES else ""
            return Advice("lay", f"{spare}Laying a unit makes room for new cards. {self.fielding(move)}", move)
        if adds := [move for move in moves_with(view, ADD) if not self.cost(move)]:
            return Advice("add", f"A card that fits one of your units can join it. {self.fielding(adds[0])}", adds[0])
        end = moves_with(view, END)[0]
        if len(view.legal_moves) > 1:
            text = f"Any play would use up part of your court of {SUITS[self.suit]}, which wins only in your hand."
            return Advice("hold", f"{text} End your play.", end)
        text = "A unit is three or more cards of one rank, or in a row in one suit. You hold none to lay"
        return Advice("end", f"{text}, so end your play.", end)

    def robbed(self) -> Advice:
        allow, blocks, card = self.view.legal_moves[0], moves_with(self.view, BLOCK), self.pulled[0]
        if card is JOKER:
            return Advice("allow", "Your rival is stealing your joker, and nothing can block that. Allow it.", allow)
        text = f"Your rival is stealing your {card.name}."
        if not blocks:
            return Advice("allow", f"{text} Only a joker blocks a steal, and you have none. Allow it.", allow)
        if card in self.court:
            return Advice("block", f"{text} Your court needs it, so give up your joker to block the steal.", blocks[0])
        return Advice(
            "allow", f"{text} A joker can block one steal, so save yours to guard your court. Allow it.", allow
        )

    def take(self, move: Move) -> str:
        deepest = listed(self.view, [self.view.zone("discard").cards[move.number - 1]])
        return f"Take {deepest}." if move.number == 1 else f"Take {move.number} cards, down to {deepest}."

    def fielding(self, move: Move) -> str:
        cards = listed(self.view, move.cards)
        return f"Lay {cards}." if move.verb is LAY else f"Add {cards} to unit {move.number}."

    def promise(self, suit: int) -> tuple[bool, int]:
        """A court with a card in a unit cannot be had until the next day."""
        return not any(card in COURTS[suit].among for card in self.laid), self.held(suit)

    def held(self, suit: int) -> int:
        """How much of a court is in hand, or can be taken from the top of the discard."""
        top = self.view.zone("discard").cards[:1] if moves_with(self.view, TAKE) else []
        return sum(card in COURTS[suit].among for card in [*self.hand, *top])

    def can_spare(self, taken: list[Card]) -> bool:
        """Whether the deepest card can be laid without any of the court."""
        spare = sorted(card for card in [*self.hand, *taken] if card not in self.court)
        return any(taken[-1] in unit for unit in melds_in(spare))

    def cost(self, move: Move) -> int:
        return sum(card in self.court for card in move.cards)

    def worth(self, card: Card) -> int:
        near = [other for other in self.hand if abs(other.rank - card.rank) == (1 if other.suit == card.suit else 0)]
        return 100 if card in self.court else 50 if card is JOKER else len(near)


def rival(view: View) -> Move:
    """It lays what it can and steals when it may, and is careless of its court."""
    moves = moves_with(view, STEAL) or moves_with(view, LAY) or view.legal_moves
    return moves[-1] if view.step.name == "discard" else moves[0]


LESSON = Lesson(
    seed=10688,
    welcome="To win, hold a court: the Jack, Queen, King and Ace of one suit.",
    coach=lambda view: Coach(view).advice(),
    rival=rival,
    farewell="That is The King's Court. When the deck runs out, the units are shuffled to make a new one. House rules "
    "can add attacks and stakes.",
)
