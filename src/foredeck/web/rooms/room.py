"""A room in memory. Whatever changes it is committed before anybody is shown it, or else rolled back."""

import asyncio
import secrets
from collections.abc import Callable
from time import monotonic, time
from typing import NamedTuple, TypeVar

from foredeck.bots import LEVELS
from foredeck.catalog.shelf import entry_of
from foredeck.play.history import History, PlayedMove
from foredeck.play.refusals import Refused
from foredeck.play.session import Intent, Session
from foredeck.play.settings import TableSettings
from foredeck.web.errors import log
from foredeck.web.rooms.attendance import Attendance
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.machine import Machine
from foredeck.web.rooms.publishing import send_updates
from foredeck.web.rooms.scheduler import RETRY, Scheduler
from foredeck.web.rooms.services import Services
from foredeck.web.rooms.state import RoomMember, RoomState
from foredeck.web.rooms.stored_games import moves_since, replayed
from foredeck.web.rooms.summaries import record_of, summarised, with_abandoned
from foredeck.web.store.changes import Change, StoredMove

T = TypeVar("T")

BREAK = 5 * 60  # seconds without a move, which do not count as time at the table


class Committed(NamedTuple):
    """The room as the database has it."""

    state: str = ""
    history: History | None = None
    moves: int = 0  # of that history, which may have gone on since


class Room:
    """Whoever reads or changes it holds its `lock`."""

    def __init__(self, services: Services, code: str, state: RoomState, visited: float | None = None) -> None:
        self.services = services
        self.code = code
        self.state = state
        self.session: Session | None = None
        self.lock = asyncio.Lock()
        self.connections: list[Connection] = []
        self.scheduler = Scheduler(self)
        self.unseen = False  # a game has been dealt that nobody has been shown
        self.last_used = monotonic()
        self.visited = visited or time()  # when a member last came or went
        self.moved = self.visited  # when the game last went on
        # Those who were here when the server stopped get the usual time to come back.
        self.attendance = Attendance(self.connections, min(time() - self.visited, monotonic() - services.started))
        self.machine = Machine(self)
        self._alarm: asyncio.TimerHandle | None = None
        self._woken: set[asyncio.Task[None]] = set()
        self._committed = Committed()

    # Changing

    async def move(self, intent: Intent) -> None:
        """Every move, a person's or a bot's: check, apply, commit, publish."""
        session = self.playing
        session.check(intent)
        try:
            self._leave_out_a_break()
            if notice := session.apply(intent):
                self.state.say(notice)
            self.machine.settle()
            room_changed = await self._commit()
        except Exception:
            self._roll_back()
            raise
        self.moved = time()
        await self.publish(room_changed)

    def _leave_out_a_break(self) -> None:
        stored, pause = self.state.sitting, time() - self.moved
        if pause > BREAK and stored is not None and stored.began is not None:
            stored.began += pause

    async def change(self, check_and_apply: Callable[[], T], news: bool = False) -> T:
        """The same for any other change to the room or its game. `news` is for one that is not stored."""
        try:
            result = check_and_apply()
            soon = self.machine.time_until_news()  # before settling, so that no moment falls between the two
            self.machine.settle()
            room_changed = await self._commit()
        except Exception:
            self._roll_back()
            raise
        if room_changed or news:
            self._wake_in(soon)
        await self.publish(room_changed or news)
        return result

    async def review(self, apply: Callable[[], None] = lambda: None) -> None:
        """For an arrival, a departure or the passing of time, which happen even if what follows cannot be saved."""
        try:
            await self.change(apply, news=True)
        except Refused:
            await self.publish()
            self._wake_in(RETRY)

    async def _commit(self) -> bool:
        """Says whether more than the moves has changed."""
        before, record = self._committed, self._count_result()
        history = self.session.history if self.session else None
        if self.session is not None and self.state.sitting is not None:
            self.state.sitting.undos, self.state.sitting.undo_offer = self.session.undos, self.session.undo_offer
        now = Committed(self.state.model_dump_json(), history, len(history.moves) if history else 0)
        if now != before:
            state = None if now.state == before.state else now.state
            if history is not None and history is before.history:
                change = Change(self.code, state, None, moves_since(history, before.moves), record)
            else:  # a deal or an undo drops stored moves. A game that cannot be resumed keeps them
                change = Change(self.code, state, now.moves if history else None, (), record)
            change = summarised(change, self.state, self.session)
            if before.history is not None and history is not before.history:
                change = with_abandoned(change, RoomState.model_validate_json(before.state), before.history, self.state)
            await self.services.store.commit(change)
        self._committed = now
        return now.state != before.state

    def _count_result(self) -> tuple[str, str] | None:
        """If the game has just ended, add it to the tally and the purses, and give its record with an id."""
        session, stored = self.session, self.state.sitting
        if session is None or stored is None or stored.record is not None or not session.game.over:
            return None
        for chair, (won, purse) in zip(stored.chairs, session.results(), strict=True):
            member = self.state.find(chair.member)
            if member is not None and not stored.lesson:
                member.games += 1
                member.wins += won
                if purse:
                    member.purses[stored.game] = purse
        stored.record = secrets.token_hex(12)
        return stored.record, record_of(session, stored)

    def _roll_back(self) -> None:
        state, history, moves = self._committed
        if state:
            self.state = RoomState.model_validate_json(state)
        if history is None:
            self.session = None
        elif self.session is not None and self.session.history is history and len(history.game.history) == moves:
            self.session.players = self.state.chairs
            self.session.undo_offer = self.state.sitting.undo_offer if self.state.sitting else None
        else:
            history = history.until(moves)
            self._committed = Committed(state, history, moves)
            self.open_session(history)
            self.unseen = False

    async def publish(self, room_changed: bool = True) -> None:
        self.last_used = monotonic()
        if room_changed:
            self._dismiss_those_who_left()
            if self.session is not None:
                self.session.settings = self.table_settings()
        self.scheduler.review()
        await send_updates(self, room_changed)
        self.unseen &= not self.connections
        if self.session is not None:
            self.session.history.drop_views()

    # The game

    @property
    def playing(self) -> Session:
        if self.session is None:
            raise Refused("illegal", "No game has been dealt yet.")
        return self.session

    @property
    def under_way(self) -> bool:
        return self.machine.phase == "playing"

    def open_session(self, history: History) -> None:
        """For the game that the state describes."""
        stored = self.state.sitting
        assert stored is not None
        lesson = entry_of(history.game.setup).part("lesson") if stored.lesson else None
        self.session = Session(history, stored.chairs, self.table_settings(), lesson, stored.number, stored.undos)
        self.session.undo_offer = stored.undo_offer

    def table_settings(self) -> TableSettings:
        config, state = self.services.config, self.state
        return TableSettings(
            pace=config.paces[state.settings.pace],
            pauses=config.pauses,
            formalities=state.settings.formalities,
            clock=state.settings.clock,
            spectators=any(each.bot is None and state.chair_of(each.id) is None for each in state.members),
            gone=frozenset(
                seat
                for seat, chair in enumerate(state.chairs)
                if chair.bot is None and self.machine.presence(chair.member) == "gone"
            ),
            simulations={} if config.simulations is None else dict.fromkeys(LEVELS, config.simulations),
            bot_seed=config.bot_seed,
        )

    def resume(self, state: str, moves: list[StoredMove]) -> None:
        """Take up a stored room. If its game cannot be played on, the room is still good for another."""
        self._committed = Committed(state)
        stored, games = self.state.sitting, self.services.games
        if stored is None:
            return
        try:
            history = replayed(games.edition(stored.game, stored.edition), stored, moves)
        except Exception:
            offered = stored.game in games
            cause = "it is damaged, or its rules have changed" if offered else "it is no longer offered here"
            log.warning("A stored game of %a cannot be resumed: %s.", stored.game, cause)
            notice = f"The last game cannot be resumed: {cause}. It is kept until the host deals another."
            if not self.state.chat or self.state.chat[-1]["text"] != notice:
                self.state.say(notice)
        else:
            self._committed = Committed(state, history, len(moves))
            self.open_session(history)

    async def catch_up(self, state: str, moves: list[StoredMove]) -> None:
        """Show what another host of the same store has committed, as one tab of a site does for another."""
        (before, history, count), self.moved = self._committed, time()
        if state == before and history is not None:  # a deal or an undo would have changed the state
            for move in moves[count:]:
                history.add(PlayedMove(move.seat, move.move, move.chosen))
            self._committed = Committed(state, history, len(moves))
        else:
            self.state, self.session = RoomState.model_validate_json(state), None
            self.resume(state, moves)
        await self.publish()

    def close(self) -> None:
        """Free the bulk of a room that leaves memory, without waiting for the collector."""
        self.session, self._committed = None, Committed()

    # Coming and going

    async def enter(self, connection: Connection) -> None:
        """A newcomer is never turned away for an old connection that still looks alive: the oldest goes."""
        own = [other for other in self.connections if other.device == connection.device]
        if len(own) >= self.services.config.limits.tabs:
            own[0].dismiss("limit", "This room is open in too many other tabs. Reload to play here.")
            self.connections.remove(own[0])
        people = [] if connection.television else self.state.people_at(connection.device)
        had_gone = any(self.machine.presence(person) == "gone" for person in people)
        self.connections.append(connection)
        await self.review(lambda: self.machine.welcome(people, had_gone))

    async def leave(self, connection: Connection) -> None:
        if not connection.television:
            self.note_seen(connection.device)
        if connection in self.connections:
            self.connections.remove(connection)
        await self.review()

    def note_seen(self, device: str) -> None:
        self.attendance.note_seen(device)
        self.visited = time()

    def visited_within(self, seconds: float) -> bool:
        return bool(self.connections) or time() - self.visited < seconds

    def has_place_for(self, connection: Connection) -> bool:
        return self.state.knows(connection.device, connection.television) or self.state.is_at_door(connection.device)

    def bid_farewell(self, member: RoomMember, text: str) -> None:
        """What the member's device is told, if this leaves it with no place here."""
        for connection in self.connections:
            if connection.device == member.device:
                connection.farewell = text

    def _dismiss_those_who_left(self) -> None:
        for connection in [each for each in self.connections if not self.has_place_for(each)]:
            connection.dismiss("not-found", connection.farewell or "This device no longer has a place in this room.")
            self.connections.remove(connection)

    def _wake_in(self, seconds: float | None) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if seconds is not None and self.connections:
            self._alarm = asyncio.get_running_loop().call_later(seconds + 0.01, self._wake)

    def _wake(self) -> None:
        async def review() -> None:
            async with self.lock:
                await self.review()

        task = asyncio.create_task(review())
        self._woken.add(task)
        task.add_done_callback(self._woken.discard)
