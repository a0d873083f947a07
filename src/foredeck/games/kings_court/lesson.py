"""A guided first game of The King's Court, with no variants."""

from foredeck.engine import Card, Move, View
from foredeck.engine.melds import melds_in
from foredeck.engine.standard import JOKER, SUITS
from foredeck.games.kings_court.rules import ADD, BLOCK, COURTS, DRAW, END, LAY, STEAL, TAKE, hand_limit
from foredeck.games.kit.aids import own_cards
from foredeck.games.kit.lesson import Advice, Lesson, moves_with, named


class Coach:
    def __init__(self, view: View) -> None:
        self.view, self.hand = view, own_cards(view)
        self.suit = max(range(4), key=lambda suit: sum(card in COURTS[suit].among for card in self.hand))
        self.court = COURTS[self.suit].among
        self.missing = [card for card in self.court if card not in self.hand]
        self.limit = hand_limit(view.counter("day"))

    def advice(self) -> Advice:
        match self.view.step.name:
            case "draw" | "refill":
                return self.drawing()
            case "prove":
                move = min(self.view.legal_moves, key=self.cost)
                text = "The deepest card that you took must be played at once."
                return Advice("prove", f"{text} {fielding(move)}", move)
            case "discard":
                move = min(self.view.legal_moves, key=lambda move: self.worth(move.card))
                text = f"You end each turn with {self.limit} cards. Keep your court in {SUITS[self.suit]}"
                return Advice("discard", f"{text}, and discard the {move.card.name}.", move)
            case "robbed" if blocks := moves_with(self.view, BLOCK):
                return Advice("block", "Your rival is stealing a card, but your joker can stop it. Block.", blocks[0])
            case "robbed":
                text = "Your rival is stealing a card. Only a joker still in your hand could block it, so allow it."
                return Advice("allow", text, self.view.legal_moves[0])
        return self.playing()

    def drawing(self) -> Advice:
        view, pile = self.view, self.view.zone("discard").cards
        takes = moves_with(view, TAKE)
        refilling = view.step.name == "refill"
        why = f"You refill to {self.limit} cards, one at a time." if refilling else "A turn begins with a draw."
        if pile and pile[0] in self.missing:
            return Advice("wanted", f"{why} Your court needs {named(pile[:1])}: take it from the discard.", takes[0])
        for move in takes[1:]:
            taken = pile[: move.number]
            wanted = [card for card in taken if card in self.missing]
            if self.can_spare(taken) and (wanted or move.number <= 3):
                text = f"You may take several discards if you can play the deepest, here {named(taken[-1:])}."
                gain = f", which brings {named(wanted)} for your court" if wanted else ""
                return Advice("deep", f"{text} Take {move.number} cards{gain}.", move)
        move = (moves_with(view, DRAW) or takes)[0]
        source = "Draw from the deck." if move.verb is DRAW else "Take the top discard."
        return Advice("refill" if refilling else "draw", f"{why} You still need {named(self.missing)}. {source}", move)

    def playing(self) -> Advice:
        view = self.view
        if steals := moves_with(view, STEAL):
            text = "What you have played this turn earns a steal: one card from your rival's hand, at random. Steal."
            return Advice("steal", text, steals[0])
        if lays := [move for move in moves_with(view, LAY) if not self.cost(move)]:
            move = max(lays, key=lambda move: len(move.cards))
            text = "Three or more cards of one rank, or in a row in one suit, are a unit."
            return Advice("lay", f"{text} Laying one makes room for new cards. {fielding(move)}", move)
        if adds := [move for move in moves_with(view, ADD) if not self.cost(move)]:
            return Advice("add", f"A card that fits one of your units can join it. {fielding(adds[0])}", adds[0])
        text = "You have no run or set that you can spare, so end your play."
        return Advice("end", text, moves_with(view, END)[0])

    def can_spare(self, taken: list[Card]) -> bool:
        """Whether the deepest card can be laid without any of the court."""
        spare = sorted(card for card in [*self.hand, *taken] if card not in self.court)
        return any(taken[-1] in unit for unit in melds_in(spare))

    def cost(self, move: Move) -> int:
        return sum(card in self.court for card in move.cards)

    def worth(self, card: Card) -> int:
        near = [other for other in self.hand if abs(other.rank - card.rank) == (1 if other.suit == card.suit else 0)]
        return 100 if card in self.court else 50 if card is JOKER else len(near)


def fielding(move: Move) -> str:
    return f"Lay {named(move.cards)}." if move.verb is LAY else f"Add the {move.card.name} to unit {move.number}."


def rival(view: View) -> Move:
    """It lays what it can and steals when it may, and is careless of its court."""
    moves = moves_with(view, STEAL) or moves_with(view, LAY) or view.legal_moves
    return moves[-1] if view.step.name == "discard" else moves[0]


LESSON = Lesson(
    seed=10688,
    welcome="Collect a court in your hand to win: the Jack, Queen, King and Ace of one suit.",
    coach=lambda view: Coach(view).advice(),
    rival=rival,
    farewell="That is The King's Court. When the deck runs out, all units are shuffled into a new one and a new day "
    "begins. The house rules add attacks and stakes.",
)
