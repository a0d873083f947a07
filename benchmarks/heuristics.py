"""Simple players of a few lines for each game, which ladder.py uses as a baseline.

They share no code with the advisors. Each has the view's perfect memory, and breaks ties at random.
"""

import random
from collections.abc import Callable

from foredeck import Move, View
from foredeck.engine import Card
from foredeck.engine.standard import FACES, JOKER, QUEEN

Score = Callable[[Move], float]


def own(view: View, family: str = "hand") -> list[Card]:
    return view.zone(family, view.to_move[0] if view.seat is None else view.seat).cards


def merchants_contract(view: View) -> Score:
    """Numbers before face cards, and the longest suit first."""
    numbers = [card.suit for card in own(view) if card not in FACES]
    return lambda move: 0 if move.card in FACES else numbers.count(move.card.suit)


def smugglers_cove(view: View) -> Score:
    """The highest piece when there is something in the middle, else the lowest."""
    sign = 1 if len(view.zone("middle")) else -1
    return lambda move: sign * move.card.rank


def gold_hoarders(view: View) -> Score:
    """The highest number on a high turn, the lowest on a low one. Keep a pair."""
    if view.step.name == "restock":
        hand = own(view)
        return lambda move: -len({card.rank for card in hand if card not in move.cards})
    sign = 1 if view.turn % 2 else -1
    return lambda move: sign * move.card.rank


def elements(view: View) -> Score:
    """Ask where the card is known to be, or else has most room to be. Never take somebody's last card."""
    hands = [view.zone("hand", seat).possible() for seat in range(view.players)]
    last = len(own(view)) == 1

    def score(move: Move) -> float:
        odds = sum(1 / len(place) for place in hands[move.seat] if move.card in place)
        return -odds if len(hands[move.seat]) == 1 and not last else odds

    return score


def divination(view: View) -> Score:
    """Challenge high, and in the suit of their Queens. Take the likeliest slot. Give up idle souls first."""

    def queens(zone: str) -> list[float]:
        places = view.zone(zone).possible()
        odds = [0.0] * 4
        for place in places:
            for card in place:
                odds[card.suit] += (card.rank == QUEEN) / len(place)
        return odds

    def score(move: Move) -> float:
        verb = move.verb.name
        if verb in ("take", "reveal"):
            return sum(sum(queens(f"slot:{number}")) for number in move.numbers)
        if verb in ("challenge", "joker"):
            theirs = queens("hand:p2" if view.seat == 0 else "hand:p1")
            return move.card.rank + 4 * theirs[move.card.suit] if move.cards else sum(theirs) - 0.5
        if verb in ("sacrifice", "release", "answer"):
            card = move.card
            return -(99 if card.rank == QUEEN else 11 if card is JOKER else 0 if card in FACES else card.rank)
        return 0

    return score


def kings_court(view: View) -> Score:
    """Collect the fullest court, hold back what others were seen to take, lay numbers, and always steal."""
    hand = own(view)
    pile = view.zone("discard").cards
    others = [view.zone("hand", seat).cards for seat in range(view.players) if seat != view.seat]

    def of_court(cards: list[Card], suit: int) -> int:
        return len({card.rank for card in cards if card in FACES and card.suit == suit})

    def worth(card: Card) -> float:
        if card is JOKER:
            return 2.5
        if card in FACES:
            return of_court([*hand, card], card.suit) ** 2 + 1 + max(of_court(held, card.suit) for held in others)
        mates = [c for c in hand if c.rank == card.rank or (c.suit == card.suit and abs(c.rank - card.rank) == 1)]
        return 0.7 * len([mate for mate in mates if mate is not card])

    def score(move: Move) -> float:
        verb = move.verb.name
        if verb == "take":
            taken = pile[: move.number]
            if any(of_court(hand + taken, suit) == 4 for suit in range(5)):
                return 100
            if move.number == 1:
                return worth(taken[0]) - 3
            return -1 if taken[-1] in FACES else 2 + sum(worth(card) for card in taken if card in FACES)
        if verb in ("lay", "add"):
            return 5 + len(move.cards) - sum(3 * worth(card) for card in move.cards if card in FACES)
        if verb == "steal":
            return 20 + sum(worth(card) for card in view.zone("hand", move.seat).cards if card in FACES)
        if verb == "block":
            return 1 if view.zone("pulled", view.to_move[0]).cards[0] in FACES else -1
        if verb == "discard":
            return -worth(move.card)
        return {"attack": -1, "pay": 1}.get(verb, 0)

    return score


HEURISTICS = {
    "divination": divination,
    "elements": elements,
    "gold-hoarders": gold_hoarders,
    "kings-court": kings_court,
    "merchants-contract": merchants_contract,
    "smugglers-cove": smugglers_cove,
}


class HeuristicBot:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves
        if len(moves) == 1:
            return moves[0]
        return max(self.random.sample(moves, len(moves)), key=HEURISTICS[view.game](view))
