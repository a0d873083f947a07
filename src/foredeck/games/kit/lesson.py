"""A guided first game: a fixed deal on the real table, with a coach.

The coach is given the learner's view and nothing else, and is asked afresh after every move. So what it says stays
true when the learner strays from its advice. A line shares a phone's screen with the table: keep it to 140 characters.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from foredeck.engine import Card, Move, Verb, View
from foredeck.engine.options import OptionValue
from foredeck.games.kit.voice import Voice, these
from foredeck.games.kit.wording import Wording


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
    welcome: str  # what the game is about: said in one line with the first advice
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


def listed(view: View, cards: Iterable[Card]) -> str:
    """The cards as the table says them: "the 6, 7 and 8 of hearts"."""
    return Voice(Wording(), view.setup, view.seat).fill("{cards}", {"cards": these(cards)}) or ""
