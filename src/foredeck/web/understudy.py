"""A second process that words a busy server's further tables, which is most of the work of a move.

It follows copies of their games from the committed moves. The server stays the only referee, and words a table
itself whenever the understudy cannot.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet, finalize

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Setup
from foredeck.web.connection import encoded
from foredeck.web.line import Line
from foredeck.web.match import Match
from foredeck.web.refusals import log_fault
from foredeck.web.stage import Sight, Stage
from foredeck.web.state import RoomState
from foredeck.web.store import StoredMove


class Cue(NamedTuple):
    """What has happened on a stage since its last cue, and the tables that are wanted of it."""

    number: int
    setup: Setup | None  # in its first cue
    state: str | None  # if it has changed
    moves: list[StoredMove]
    sights: Sequence[Sight]
    clock: float | None
    struck: list[int]  # other stages, which are no more


@dataclass
class Part:
    """How far the understudy has followed a stage."""

    number: int
    state: str | None = None
    moves: int = 0


class Understudy:
    def __init__(self, own_tables: int) -> None:
        self._own_tables = own_tables
        self._line: Line[Cue, list[str] | None] | None = None
        self._own: WeakSet[Stage] = WeakSet()
        self._parts: WeakKeyDictionary[Stage, Part] = WeakKeyDictionary()
        self._numbers = count()
        self._struck: list[int] = []

    async def tables(self, stage: Stage, state: str, sights: Sequence[Sight], clock: float | None) -> dict[Sight, str]:
        """These tables as JSON, or none if the server is to word them. The caller holds the room's lock."""
        part = self._part_of(stage)
        if part is None:
            return {}
        match = stage.match
        setup = match.game.setup if part.state is None else None
        news, struck = None if state == part.state else state, [self._struck.pop() for _ in self._struck.copy()]
        cue = Cue(part.number, setup, news, match.moves[part.moves :], sights, clock, struck)
        part.state, part.moves = state, len(match.moves)
        tables = await self._ask(cue)
        if tables is None:
            self._own.add(stage)
            return {}
        return dict(zip(sights, tables, strict=True))

    async def _ask(self, cue: Cue) -> list[str] | None:
        try:
            if self._line is None or self._line.closed:
                self._line = Line(_follow)
            return await self._line.ask(cue)
        except Exception as error:
            log_fault("The second process cannot be reached, so the server words a table itself.", error)
            return None

    def _part_of(self, stage: Stage) -> Part | None:
        if stage not in self._own and stage not in self._parts:
            if len(self._own) < self._own_tables:
                self._own.add(stage)
            else:
                self._parts[stage] = Part(next(self._numbers))
                finalize(stage, self._struck.append, self._parts[stage].number)
        return None if stage in self._own else self._parts[stage]


# In the second process

_COPIES: dict[int, tuple[Stage, RoomState]] = {}


async def _follow(cue: Cue) -> list[str] | None:
    """None if it has lost the game or fails at it. The server then tries, and logs any fault."""
    for number in cue.struck:
        _COPIES.pop(number, None)
    with suppress(Exception):
        state = _COPIES[cue.number][1] if cue.state is None else RoomState.model_validate_json(cue.state)
        assert state.sitting is not None
        stage = _COPIES[cue.number][0] if cue.setup is None else Stage(Match(entry_of(cue.setup), state.sitting))
        _COPIES[cue.number] = stage, state
        for move in cue.moves:
            stage.match.repeat(move)
        tables = [encoded(await stage.table(state, sight, cue.clock)) for sight in cue.sights]
        stage.match.drop_views()
        return tables
    _COPIES.pop(cue.number, None)
    return None
