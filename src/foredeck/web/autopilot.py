"""The moves that no person makes: bots', formalities, and those of somebody whose time has run out.

They wait while nobody is in the room, so that whoever comes back has missed nothing.
"""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING, Literal, NamedTuple

from foredeck.bots.own import Forfeit
from foredeck.engine import Seat, View
from foredeck.engine.game import CONCEDE
from foredeck.web.refusals import Refused, log, log_fault
from foredeck.web.shelf import STAND_IN
from foredeck.web.workers import choose

if TYPE_CHECKING:
    from foredeck.web.room import Room

RETRY = 1.0  # seconds, after a move that could not be saved


class Errand(NamedTuple):
    question: str
    seat: Seat
    kind: Literal["bot", "formality", "clock"]
    level: str = STAND_IN
    clock: int = 0


class Autopilot:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._errands: dict[Errand, asyncio.Task[None]] = {}
        self._timed: tuple[str, int] | None = None
        self._deadline = 0.0

    @property
    def seconds_left(self) -> float | None:
        return None if self._timed is None else round(max(0.0, self._deadline - monotonic()), 1)

    def review(self) -> None:
        """Start what is now wanted, and drop what no longer is. Under the room's lock, none is in mid-commit."""
        wanted = self._wanted()
        for errand in [errand for errand in self._errands if errand not in wanted]:
            task = self._errands.pop(errand)
            if task is not asyncio.current_task():
                task.cancel()
        for errand in wanted:
            if errand not in self._errands:
                view = self._room.playing.stage.match.view(errand.seat)
                self._errands[errand] = asyncio.create_task(self._run(errand, view))

    def _wanted(self) -> list[Errand]:
        room, timed, self._timed = self._room, self._timed, None
        if not room.connections or not room.under_way:
            return []
        (stage, sitting), clock = room.playing, room.state.settings.clock
        question, wanted = stage.match.question, []
        for seat in stage.match.game.to_move:
            level = sitting.chairs[seat].bot
            if level is not None:
                wanted.append(Errand(question, seat, "bot", level))
                continue
            if clock is not None:
                self._timed = question, clock
            if stage.is_formality(room.state, seat):
                wanted.append(Errand(question, seat, "formality"))
            elif clock is not None:
                wanted.append(Errand(question, seat, "clock", clock=clock))
        if self._timed is not None and self._timed != timed:
            self._deadline = monotonic() + self._timed[1]
        return wanted

    async def _run(self, errand: Errand, view: View) -> None:
        room = self._room
        move = await self._decide(errand, view)
        while True:
            try:
                async with room.lock, room.change():
                    self._play(errand, move)
            except Refused:
                await asyncio.sleep(RETRY)
            except Exception as error:
                log_fault("A game's rules failed on a legal move.", error)
                with suppress(Refused):
                    async with room.lock, room.change():
                        room.state.say("The game's rules have failed, so it cannot go on. The server's log says where.")
                return
            else:
                return

    def _play(self, errand: Errand, move: str) -> None:
        room = self._room
        stage, sitting = room.playing
        name = sitting.chairs[errand.seat].name
        if move == CONCEDE:
            room.concede(errand.seat)
            room.state.say(f"{name} forfeits: its program failed, or chose an illegal move.")
            return
        stage.match.play(errand.seat, move, chosen=False)
        if errand.kind == "clock":
            room.state.say(f"Time ran out, so a bot moved for {name}.")

    async def _decide(self, errand: Errand, view: View) -> str:
        pauses, first = self._room.services.config.pauses, view.legal_moves[0].text
        if errand.kind == "formality":
            await asyncio.sleep(pauses.formality)
            return first
        if errand.kind == "clock":
            await asyncio.sleep(self._deadline - monotonic())
        pause = pauses.bot[self._room.state.settings.pace] if errand.kind == "bot" else 0.0
        thought = asyncio.create_task(self._think(errand.level, view))
        try:
            if view.step.veiled and pauses.veiled:
                # Exactly so long, choice or none. A bot that has not made up its mind by then gives nothing away.
                await asyncio.sleep(max(pause, pauses.veiled))
                return thought.result() if thought.done() else first
            await asyncio.sleep(pause)
            return await thought
        finally:
            thought.cancel()

    async def _think(self, level: str, view: View) -> str:
        services, lesson = self._room.services, self._room.playing.stage.lesson
        bot, config = services.shelf.bots.get(level, STAND_IN), services.config
        if len(view.legal_moves) == 1:
            return view.legal_moves[0].text
        try:
            if lesson is not None:
                return lesson.rival(view).text
            return await services.workers.run(choose, bot, view, config.bot_seed, config.simulations)
        except Forfeit as forfeit:  # its reason may name the bot's cards, so the room is not told it
            log.warning("%s", forfeit)
            return view.legal_moves[0].text if view.seat in view.conceded else CONCEDE
        except Exception as error:
            log_fault("A bot failed, so it plays its first legal move.", error)
            return view.legal_moves[0].text
