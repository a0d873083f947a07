"""All the rooms: making them, letting people in, and keeping only those in use in memory."""

import asyncio
import gc
import time

from pydantic import ValidationError

from foredeck.engine import BadSetup
from foredeck.play.players import USUAL_LEVEL
from foredeck.play.refusals import Refused
from foredeck.web.errors import log
from foredeck.web.limits import Throttle
from foredeck.web.offered.registry import read_options
from foredeck.web.protocol.requests import Join, NewRoom
from foredeck.web.protocol.room import Admission
from foredeck.web.rooms import devices, door, roster
from foredeck.web.rooms.codes import fingerprint, new_code, new_token, read_code
from foredeck.web.rooms.dealing import deal, deal_lesson
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.services import Services
from foredeck.web.rooms.state import RoomSettings, RoomState

TIDY_EVERY = 3600  # seconds


class RoomRegistry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.limits = limits = services.config.limits
        self.rooms: dict[str, Room] = {}
        self._opening = asyncio.Lock()
        self._visited: set[str] = set()
        self._new_rooms = Throttle(limits.new_rooms, 3600, "Too many rooms have been made from your address.")
        # A code is paid for before it is looked up, and refunded if right, so that many at once gain nothing.
        self._guesses = Throttle(limits.guesses, 5 * 3600, "Too many wrong codes have come from your address.")
        self._seat_guesses = Throttle(limits.seat_guesses, 300, "Too many wrong seat codes were tried in that room.")

    async def create(self, request: NewRoom, caller: str) -> Admission:
        services, token = self.services, new_token()
        self._new_rooms.spend(caller)
        if services.store.rooms >= self.limits.stored_rooms:
            full = f"This server is full: it keeps {self.limits.stored_rooms:,} rooms, and deletes none by itself."
            raise Refused("limit", f"{full} Its host can make space with `foredeck prune`.")
        await services.refresh(request.game)
        entry = services.games.to_deal(request.game or services.games.roomiest())
        state = RoomState(game=entry.name, options=read_options(entry, request.options, self.limits))
        state.settings = RoomSettings(pace=request.pace)
        name = services.games.person_name(request.name, "Captain")
        maker = roster.add_person(state, name, fingerprint(token), self.limits)
        if not request.lesson:
            for level in request.bots or ():
                roster.add_bot(state, services.games.level(level), self.limits)
        state.lineup.insert(0, maker.id)
        if request.start and not request.lesson:
            players = services.games.setup(entry.name, len(state.lineup), state.options).players
            if request.seat >= players:
                raise BadSetup(f"The seats are 0 to {players - 1}.")
            roster.make_up(state, players, USUAL_LEVEL, self.limits)
            state.lineup.insert(request.seat, state.lineup.pop(0))
        async with self._opening:
            code = new_code()
            while code in self.rooms or await services.store.room(code) is not None:
                code = new_code()
            room = self._keep(Room(services, code, state))
        first_deal = deal_lesson if request.lesson else deal
        try:
            async with room.lock:
                await room.change(lambda: first_deal(room) if request.start or request.lesson else None)
        except Exception:
            del self.rooms[code]
            raise
        services.store.rooms += 1
        return {"code": code, "token": token}

    async def join(self, room: Room, request: Join) -> Admission:
        token = new_token()
        async with room.lock:
            await room.change(lambda: door.join(room, request, fingerprint(token)))
        return {"code": room.code, "token": token}

    async def open_television(self, typed: str, owners_token: str) -> Admission:
        """A member's second screen gets a place of its own. It works in a closed room too."""
        room, token = await self.find(typed), new_token()
        if room is not None:
            async with room.lock:
                if owners := room.state.people_at(fingerprint(owners_token)):
                    await room.change(lambda: door.add_television(room, "Television", fingerprint(token), owners[0]))
                    return {"code": room.code, "token": token}
        raise Refused("not-found", "This device has no place in that room.")

    async def claim(self, typed: str, seat_code: str, caller: str) -> Admission:
        """Move a member to a new device. It works in a closed room too."""
        code, token = read_code(typed), new_token()
        if code is not None:
            self._guesses.spend(caller)
            self._seat_guesses.spend(code)
            if (room := await self.find(code)) is not None:
                async with room.lock:
                    if await room.change(lambda: devices.claim(room, seat_code, fingerprint(token))):
                        self._guesses.refund(caller)
                        self._seat_guesses.refund(code)
                        return {"code": code, "token": token}
        raise Refused("not-found", "That code moves no seat of this room. A code is good once, for five minutes.")

    async def open_room(self, typed: str, caller: str) -> Room:
        """A room that anybody with its code may enter. A closed one cannot be told from one that does not exist."""
        if read_code(typed) is not None:  # a misspelt word is no guess
            self._guesses.spend(caller)
        room = await self.find(typed)
        # Rooms are kept for ever, so a guess would get ever likelier to hit if old ones let strangers in.
        if room is None or not room.state.settings.open or not room.visited_within(self.limits.invitation_seconds):
            raise Refused("not-found", "No open room has that code. Check its three words with your host.")
        self._guesses.refund(caller)
        return room

    async def find(self, typed: str) -> Room | None:
        code = read_code(typed)
        if code is None:
            return None
        if code not in self.rooms:
            async with self._opening:
                if code not in self.rooms:
                    await self._load(code)
        room = self.rooms.get(code)
        if room is not None:
            room.last_used = time.monotonic()
        return room

    async def _load(self, code: str) -> None:
        if (stored := await self.services.store.load(code)) is None:
            return
        try:
            room = Room(self.services, code, RoomState.model_validate_json(stored.state), stored.visited)
        except ValidationError:
            log.error("A stored room is damaged.")
            raise Refused("damaged", "This room is damaged, and cannot be opened. Make a new one.") from None
        room.resume(stored.state, stored.moves)
        self._keep(room)

    def _keep(self, room: Room) -> Room:
        if len(self.rooms) >= self.limits.live_rooms:
            self._let_go(idle_for=min(10, self.limits.idle_seconds))
        if len(self.rooms) >= self.limits.live_rooms:
            raise Refused("limit", f"This server is full: {self.limits.live_rooms} rooms are in use. Try again later.")
        self.rooms[room.code] = room
        return room

    def _let_go(self, idle_for: float) -> None:
        before = time.monotonic() - idle_for
        for code, room in list(self.rooms.items()):
            if not room.connections and not room.lock.locked() and room.last_used < before:
                if room.visited_within(TIDY_EVERY):
                    self._visited.add(code)
                del self.rooms[code]
                room.close()

    async def note_visits(self) -> None:
        """`foredeck prune` goes by when a room was last opened."""
        visited, self._visited = self._visited, set()
        await self.services.store.touch(
            visited | {code for code in self.rooms if self.rooms[code].visited_within(TIDY_EVERY)}
        )

    async def tell_of_edits(self) -> None:
        for room in [room for room in self.rooms.values() if room.connections]:
            async with room.lock:
                await room.publish()

    async def look_after(self) -> None:
        tidied = time.monotonic()
        while True:
            await asyncio.sleep(min(self.limits.idle_seconds / 2, 30))
            self._let_go(self.limits.idle_seconds)
            if time.monotonic() - tidied > TIDY_EVERY:
                tidied = time.monotonic()
                await self.note_visits()
                gc.collect()  # rooms that have left and closed sockets are cycles, which the server seldom collects
