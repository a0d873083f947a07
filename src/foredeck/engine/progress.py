"""How far a game has come: everything about it that is neither a card nor a secret."""

from typing import Final, final

from mypy_extensions import mypyc_attr

from foredeck.engine.scores import Scores
from foredeck.engine.seats import Seat
from foredeck.engine.tasks import Task


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Progress:
    def __init__(
        self,
        turn: int,
        active: Seat,
        step: str,
        asked: int,
        owing: int,
        counters: list[int],
        memos: list[object],
        conceded: int,
        winners: tuple[Seat, ...] | None,
        ending: str | None,
        scores: Scores | None = None,
        agenda: tuple[Task, ...] = (),
    ) -> None:
        self.turn: Final = turn
        self.active: Final = active
        self.step: Final = step
        self.asked: Final = asked  # the seats in this step, as a mask
        self.owing: Final = owing  # those of them that have yet to move
        self.counters: Final = counters
        self.memos: Final = memos
        self.conceded: Final = conceded
        self.winners: Final = winners
        self.ending: Final = ending
        self.scores: Final = scores
        self.agenda: Final = agenda  # the question that is open, and what is to follow it

    def __reduce__(self) -> tuple[object, ...]:
        step = (self.turn, self.active, self.step, self.asked, self.owing)
        end = (self.conceded, self.winners, self.ending, self.scores)
        return Progress, (*step, self.counters, self.memos, *end, self.agenda)
