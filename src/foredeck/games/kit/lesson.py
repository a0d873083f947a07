"""A guided first game: a fixed deal on the real table, with a coach.

The coach is given the learner's view and nothing else, and is asked afresh after every move. So what it says stays
true when the learner strays from its advice.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from foredeck.engine import Move, View
from foredeck.engine.options import OptionValue


class Advice(NamedTuple):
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
            return Advice(self.farewell)
        if not view.legal_moves:
            return Advice(self.welcome) if first else None
        text, move = self.coach(view)
        return Advice(f"{self.welcome} {text}" if first else text, move)
