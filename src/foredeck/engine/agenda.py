"""What is left to do of a move in which a question was asked.

A suspended frame could be neither copied nor dealt again, so the rest of the move is a list of tasks. Like the step and
the memos, they are public. Those that one task adds come before all older ones, as nested calls would.
"""

from functools import partial
from typing import Any, Final, final

from foredeck.engine.errors import RulesFault
from foredeck.engine.moves import Move
from foredeck.engine.seats import Seat
from foredeck.engine.tasks import ASK, END_TURN, GIVE_TURN, QUESTION, Task, restored

LAST_WORDS: Final = (ASK, END_TURN, GIVE_TURN)
MEND: Final = "Put that in a method of its own, and call self.then(self.that_method)."


@final
class Agenda:
    """At a decision it is empty, or its first task is the question that is being asked."""

    def __init__(self) -> None:
        self.busy = False  # one flag, for games that ask no questions to test
        self.tasks: tuple[Task, ...] = ()
        self._added: Final[list[Task]] = []  # by the method that is running
        self._events = 0  # how many there were when it added the first

    def add(self, game: Any, task: Task) -> None:
        if game.owing or (self._added and self._added[-1].method in LAST_WORDS):
            raise RulesFault(f"{task.label} was put off after ask or end_turn, which must come last.")
        if not self._added:
            self._events = len(game.events)
        self._added.append(task)
        self.busy = True

    def puts_off(self, game: Any, task: Task) -> bool:
        """For the calls that close a move. They wait for what the running method has added, and skip nothing."""
        if self._added:
            if self._added[-1].method in LAST_WORDS:
                self._added.pop()
            self.add(game, task)
            return True
        for waiting in self.tasks:
            if waiting.method not in LAST_WORDS:
                raise RulesFault(
                    f"{task.label} was called while {waiting.label} was still to come. Call it once, at the end of "
                    "the move. To ask something sooner, use question."
                )
        self.reset(game, ())
        return False

    def finish(self, game: Any) -> None:
        if self._added:
            raise RulesFault(f"The game was ended without waiting for {self._added[0].label}. {MEND}")
        self.reset(game, ())

    def take(self, game: Any) -> Task | None:
        """The next task."""
        if self._added:
            if len(game.events) != self._events:
                raise RulesFault(f"The table was changed without waiting for {self._added[0].label}. {MEND}")
            self.tasks = (*self._added, *self.tasks)
            self._added.clear()
        task = self.tasks[0] if self.tasks else None
        self.tasks = self.tasks[1:]
        self.busy = len(self.tasks) > 0
        return task

    def reset(self, game: Any, tasks: tuple[Task, ...]) -> None:
        """While a question is open, its options stand in for the rules' `moves`, which bots and advisors call."""
        self.tasks, self.busy = tasks, len(tasks) > 0
        self._added.clear()
        if not hasattr(game, "__dict__"):
            raise RulesFault("Rules that ask questions cannot be compiled.")
        if tasks:
            game.__dict__["moves"] = partial(options, game, tasks[0])
        else:
            game.__dict__.pop("moves", None)

    def answer(self, game: Any, seat: Seat, move: Move) -> None:
        question, rest = self.tasks[0], self.tasks[1:]
        self.reset(game, ())
        self.tasks, self.busy = rest, len(rest) > 0
        getattr(game, question.args[3])(seat, move, *restored(game, question.args[4]))


def options(game: Any, question: Task, seat: Seat) -> list[Move]:
    return list(getattr(game, question.args[2])(seat, *restored(game, question.args[4])))


def details_of(tasks: tuple[Task, ...]) -> tuple[Any, ...]:
    return tuple(restored(None, tasks[0].args[4])) if tasks and tasks[0].method == QUESTION else ()
