"""A review as data. Seats count from 0, chances run from 0 to 1, and `at` is the number of moves made so far."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Measure = Literal["chance", "score", "payoff"]  # what the game is played for, and so what a `value` is


class ChartPoint(TypedDict):
    at: int
    turn: int
    chance: float
    value: float
    text: str


class Mistake(TypedDict):
    at: int
    turn: int
    played: str
    better: str
    before: float  # the value with the better move
    after: float  # and with the one played
    deals: int  # in which the two were compared, on the second look
    title: str
    summary: str  # just the two moves
    text: str
    why: str
    hand: str


class Swing(TypedDict):
    """A change between two of the seat's moves, and so not of its making."""

    at: int
    turn: int
    before: float
    after: float
    title: str
    text: str
    events: str


class Review(TypedDict):
    game: str
    seat: int
    name: str
    measure: Measure
    decisions: int  # at which the seat had a choice
    examined: int  # fewer, if time ran out
    verdict: str
    chart_title: str
    chart: list[ChartPoint]
    story: str  # the chart in words
    mistakes: list[Mistake]  # the costliest first
    swings: list[Swing]
    notes: list[str]


class ReviewProgress(TypedDict):
    done: float
    review: NotRequired[Review]
