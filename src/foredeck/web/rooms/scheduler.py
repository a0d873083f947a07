"""Makes the moves that the session says are due from no person, each after its pause.

They wait while no person is in the room.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING

from foredeck.bots import LEVELS, Forfeit
from foredeck.engine.game import CONCEDE
from foredeck.play.players import USUAL_LEVEL
from foredeck.play.refusals import Refused
from foredeck.play.session import Due, Intent
from foredeck.play.thinking import BotTask
from foredeck.web.errors import log, log_fault

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room

RETRY = 1.0  # seconds, after a move that could not be saved


class Scheduler:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._running: dict[Due, asyncio.Task[None]] = {}
        self._timed: tuple[str, int] | None = None  # the question that the clock runs for, and its seconds
        self._deadline = 0.0

    @property
    def seconds_left(self) -> float | None:
        return None if self._timed is None else round(max(0.0, self._deadline - monotonic()), 1)

    def review(self) -> None:
        """Start what is now due, and drop what no longer is. Under the room's lock, none is in mid-commit."""
        session = self._room.session
        wanted = session.due() if session is not None and self._room.machine.is_attended else []
        self._set_clock(wanted)
        for due in [due for due in self._running if due not in wanted]:
            task = self._running.pop(due)
            if task is not asyncio.current_task():
                task.cancel()
        for due in wanted:
            if due not in self._running:
                self._running[due] = asyncio.create_task(self._run(due))

    def _set_clock(self, wanted: list[Due]) -> None:
        seconds = self._room.state.settings.clock
        timed = next(((due.question, seconds) for due in wanted if due.by != "bot" and seconds is not None), None)
        if timed is not None and timed != self._timed:
            self._deadline = monotonic() + timed[1]
        self._timed = timed

    async def _run(self, due: Due) -> None:
        room = self._room
        while due.by == "clock" and monotonic() < self._deadline:
            await asyncio.sleep(min(self._deadline - monotonic(), 1))  # the host may shorten the clock
        try:
            earliest = monotonic() + due.pause
            async with room.lock:
                decision = room.playing.decide(due)
            move = decision if isinstance(decision, str) else await self._think(decision)
            await asyncio.sleep(earliest - monotonic())
            await self._play(due.intent(move))
        except Exception as error:
            log_fault("A game's rules failed.", error)
            with suppress(Refused):
                async with room.lock:
                    notice = "The game's rules have failed, so it cannot go on. Foredeck's log says where."
                    await room.change(lambda: room.state.say(notice))

    async def _think(self, task: BotTask) -> str:
        """However long it has to wait for a worker, the move is the bot's own."""
        games, workers = self._room.services.games, self._room.services.workers
        name, level = task.level, games.bots.get(task.level, USUAL_LEVEL)  # a stored room may name one that has gone
        queue = workers.bots if level in LEVELS else workers.own_bot(name)
        try:
            answer = await queue.run(replace(task, level=level))
        except Exception as error:
            if level in LEVELS:
                raise
            late = f"it took more than {self._room.services.config.limits.own_bot_seconds} seconds."
            answer = Forfeit(f"{name} forfeits: {late if isinstance(error, TimeoutError) else error}")
        if isinstance(answer, Forfeit):
            log.warning("%s", answer)  # the reason may name the bot's cards, so the room is not told it
            return CONCEDE
        return answer

    async def _play(self, intent: Intent) -> None:
        while True:
            try:
                async with self._room.lock:
                    return await self._room.move(intent)
            except Refused:
                await asyncio.sleep(RETRY)
