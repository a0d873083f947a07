"""A room in memory. Every change goes through `change`, which commits it before anybody is shown it."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic
from typing import NamedTuple

from foredeck.bots import LEVELS
from foredeck.engine import Seat
from foredeck.engine.game import CONCEDE
from foredeck.formats.records import Record
from foredeck.web.autopilot import Autopilot
from foredeck.web.connection import Connection
from foredeck.web.match import Match
from foredeck.web.publishing import publish
from foredeck.web.refusals import Refused, log
from foredeck.web.services import Services
from foredeck.web.shelf import STAND_IN
from foredeck.web.stage import Stage
from foredeck.web.state import RoomState, Sitting
from foredeck.web.store import Change, StoredMove


class Playing(NamedTuple):
    stage: Stage
    sitting: Sitting


class Room:
    """Whoever reads or changes it holds its `lock`."""

    def __init__(self, services: Services, code: str, state: RoomState) -> None:
        self.services = services
        self.code = code
        self.state = state
        self.stage: Stage | None = None
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.autopilot = Autopilot(self)
        self.unseen = False  # a game has been dealt that nobody has been shown
        self.last_used = monotonic()
        self.host_seen = monotonic()
        self.saved = ""  # the state as it was last committed

    def resume(self, saved: str, moves: list[StoredMove]) -> None:
        """Take up a stored room. If its game cannot be played on, the room is still good for another."""
        self.saved = saved
        sitting, shelf = self.state.sitting, self.services.shelf
        if sitting is None:
            return
        try:
            self.stage = Stage(Match.rebuilt(shelf[sitting.game], sitting, moves))
        except Exception:
            offered = sitting.game in shelf.entries
            cause = "it is damaged, or its rules have changed" if offered else "this server no longer offers it"
            log.warning("A stored game of %a cannot be resumed: %s.", sitting.game, cause)
            notice = f"The last game cannot be resumed: {cause}. It is kept until the host deals another."
            if not self.state.chat or self.state.chat[-1]["text"] != notice:
                self.state.say(notice)

    @property
    def playing(self) -> Playing:
        if self.stage is None or self.state.sitting is None:
            raise Refused("illegal", "No game has been dealt yet.")
        return Playing(self.stage, self.state.sitting)

    @property
    def under_way(self) -> bool:
        return self.stage is not None and not self.stage.match.game.over

    def is_online(self, member: int) -> bool:
        found = self.state.find(member)
        return found is not None and any(connection.device == found.device for connection in self.connections)

    # Coming and going

    async def enter(self, connection: Connection) -> None:
        """A newcomer is never turned away for an old connection that still looks alive: the oldest goes."""
        own = [other for other in self.connections if other.device == connection.device]
        if len(own) >= self.services.config.limits.tabs:
            own[0].dismiss("limit", "This room is open in too many other tabs. Reload to play here.")
            self.connections.remove(own[0])
        self.connections.append(connection)
        await self.refresh()

    async def leave(self, connection: Connection) -> None:
        if self.is_online(self.state.host):
            self.host_seen = monotonic()
        if connection in self.connections:
            self.connections.remove(connection)
        await self.refresh()

    async def refresh(self, room_changed: bool = True) -> None:
        self.last_used = monotonic()
        for connection in self.connections.copy():
            if room_changed and not self.state.at(connection.device):
                connection.dismiss("not-found", "You have left this room, or your seat has moved to another device.")
                self.connections.remove(connection)
        self.autopilot.review()
        await publish(self, room_changed)
        if self.stage is not None:
            self.stage.match.drop_views()

    # Changing

    @asynccontextmanager
    async def change(self, only_moves: bool = False) -> AsyncIterator[None]:
        """All that the body does to the state and the match is committed and then shown, or else undone.

        With `only_moves` the body leaves the state alone, which saves writing it out to compare.
        """
        stage, unseen = self.stage, self.unseen
        kept = len(stage.match.moves) if stage else 0
        try:
            yield
            record = self._wind_up()
            if self.stage is not None:
                self._look_ahead(self.stage)
            state = self.saved if only_moves and record is None else self.state.model_dump_json()
            moves = self.stage.match.moves if self.stage else []
            change = Change(
                self.code,
                None if state == self.saved else state,
                None if self.stage is stage else len(moves),
                moves[kept:] if self.stage is stage else (),
                record,
            )
            if change.state or change.moves:
                await self.services.store.commit(change)
        except Exception:
            self._put_back(stage, kept)
            self.unseen = unseen
            raise
        self.saved = state
        await self.refresh(change.state is not None)

    def _look_ahead(self, stage: Stage) -> None:
        """Rules that cannot give the next movers their views fail before the commit."""
        for seat in stage.match.game.to_move:
            stage.match.view(seat)

    def _put_back(self, stage: Stage | None, kept: int) -> None:
        if self.saved:
            self.state = RoomState.model_validate_json(self.saved)
        self.stage = stage
        if stage is not None and self.state.sitting is not None and stage.match.has_left(kept):
            self.stage = Stage(Match.rebuilt(stage.match.entry, self.state.sitting, stage.match.moves[:kept]))

    def concede(self, seat: Seat) -> None:
        stage, sitting = self.playing
        stage.match.play(seat, CONCEDE, chosen=False)
        if self.under_way:
            sitting.chairs[seat].bot, sitting.chairs[seat].stand_in = STAND_IN, False

    def _wind_up(self) -> tuple[str, str] | None:
        """If the game has just ended, count it, and give its record."""
        sitting = self.state.sitting
        if self.stage is None or sitting is None or sitting.record is not None or self.under_way:
            return None
        game = self.stage.match.game
        winners = game.winners or ()
        for seat, (chair, purse) in enumerate(zip(sitting.chairs, game.carry(), strict=True)):
            member = self.state.find(chair.member)
            if member is not None and not sitting.lesson:
                member.games += 1
                member.wins += seat in winners and len(winners) < game.players and seat not in game.conceded
                if purse:
                    member.purses[sitting.game] = purse
        sitting.record = secrets.token_hex(12)
        bots = [chair.bot if chair.bot in LEVELS and not chair.person else None for chair in sitting.chairs]
        return sitting.record, Record.of(game, sitting.names, {"bots": bots}).to_json()
