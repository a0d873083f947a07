"""A guided first game: a fixed deal on the real table, with a coach.

The coach is given the learner's view and nothing else, and is asked afresh after every move. So what it says stays
true when the learner strays from its advice.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from foredeck.engine import Card, Move, Verb, View
from foredeck.engine.errors import either
from foredeck.engine.options import OptionValue


class Advice(NamedTuple):
    point: str  # a name for what it teaches, by which a deal can be chosen that shows every point
    text: str
    move: Move | None = None  # a legal one


def first_move(view: View) -> Move:
    return view.legal_moves[0]


@dataclass(frozen=True)
class Lesson:
    """The learner has the first seat."""

    seed: int
    welcome: str  # what the game is about: said with the first advice
    coach: Callable[[View], Advice]  # when the learner is to move
    farewell: str  # what to try next, whoever won
    rival: Callable[[View], Move] = first_move  # how the other seats play: simply, and always alike
    players: int = 2
    options: Mapping[str, OptionValue] = field(default_factory=dict)

    def advice(self, view: View, first: bool) -> Advice | None:
        """`first` is true until the learner has moved."""
        if view.winners is not None:
            return Advice("farewell", self.farewell)
        if not view.legal_moves:
            return Advice("welcome", self.welcome) if first else None
        advice = self.coach(view)
        return advice._replace(text=f"{self.welcome} {advice.text}") if first else advice


def moves_with(view: View, verb: Verb) -> list[Move]:
    return [move for move in view.legal_moves if move.verb is verb]


def named(cards: Iterable[Card]) -> str:
    """For a single deck, in which only jokers come twice."""
    copies = Counter(cards).items()
    return either([f"the {card.name}" if count == 1 else f"{count} {card.name}s" for card, count in copies], "and")
