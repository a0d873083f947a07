"""What a page says to a room, from its hello until it goes, whatever carries the messages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from foredeck.play.refusals import Refused
from foredeck.web.errors import malformed, refusal_for
from foredeck.web.limits import Throttle
from foredeck.web.protocol import requests as asks
from foredeck.web.protocol.room import Reply
from foredeck.web.rooms.codes import fingerprint
from foredeck.web.rooms.connection import Connection, encoded
from foredeck.web.rooms.lobby import LobbyRequests
from foredeck.web.rooms.registry import RoomRegistry
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.table import PendingHint, TableRequests, done

T = TypeVar("T")
Receive = Callable[[], Awaitable[bytes]]  # raises Disconnected once the page has gone

HELLO = TypeAdapter(asks.Hello)
REQUEST: TypeAdapter[asks.Request] = TypeAdapter(asks.Request)
PATIENCE = 10  # seconds, for a hello or for a goodbye to be taken


class Disconnected(Exception):
    pass


class Conversations:
    def __init__(self, rooms: RoomRegistry) -> None:
        self.rooms, self.limits = rooms, rooms.limits
        self.connections = 0
        self._requests = Throttle(self.limits.requests, 10, "That is too many requests at once.")

    async def hold(self, code: str, connection: Connection, receive: Receive, write: Awaitable[None]) -> None:
        """`write` sends what comes into the connection's outbox."""
        self.connections += 1
        writer = asyncio.ensure_future(write)
        try:
            await self._attend(code, connection, receive)
        except (Disconnected, TimeoutError):
            pass
        except Exception as error:
            connection.dismiss(**refusal_for(error))
        finally:
            connection.close()
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(writer, PATIENCE)
            finally:
                self.connections -= 1

    async def _attend(self, code: str, connection: Connection, receive: Receive) -> None:
        hello = self._parsed(HELLO, await asyncio.wait_for(receive(), PATIENCE))
        if self.connections > self.limits.connections:
            raise Refused("limit", f"This server is full: it takes {self.limits.connections} connections.")
        connection.device, connection.public = fingerprint(hello.token), hello.public
        connection.overheard = hello.overheard
        room = await self.rooms.find(code)
        connection.television = hello.public or (room is not None and room.state.is_television(connection.device))
        if room is None or not room.has_place_for(connection):
            raise Refused("not-found", "This device has no place in that room.")
        try:
            async with room.lock:
                await room.enter(connection)
            while not connection.closed:
                connection.send(encoded(await self._reply(room, connection, await receive())))
        finally:
            async with room.lock:
                await room.leave(connection)

    def _parsed(self, adapter: TypeAdapter[T], data: bytes) -> T:
        if len(data) > self.limits.message_bytes:
            raise Refused("limit", f"A message can be at most {self.limits.message_bytes} bytes long.")
        try:
            return adapter.validate_json(data)
        except ValidationError as error:
            raise malformed(error) from None

    async def _reply(self, room: Room, connection: Connection, data: bytes) -> Reply:
        try:
            self._requests.spend(connection.device)
            request = self._parsed(REQUEST, data)
            return {**await handle(room, connection, request), "id": request.id}
        except Exception as error:
            refusal = refusal_for(error)
            return {**done(refusal["text"]), "id": _id_in(data), "ok": False, "fault": refusal["fault"]}


async def handle(room: Room, connection: Connection, request: asks.Request) -> Reply:
    if isinstance(request, asks.Overhear):
        connection.overheard = request.on
    if isinstance(request, asks.Ping | asks.Overhear):
        return done()
    if isinstance(request, asks.Start | asks.Rematch):
        await room.services.refresh(None)
    async with room.lock:
        if connection not in room.connections:
            raise Refused("not-found", "This device has no place in that room.")
        if room.state.is_at_door(connection.device):
            raise Refused("forbidden", "The host has yet to let you in.")
        sitter = [] if connection.seat is None else [room.state.chairs[connection.seat].member]
        if room.machine.kept_for(sitter) and not isinstance(request, asks.Look):
            await room.change(lambda: room.machine.welcome(sitter))
        if not isinstance(request, asks.TableRequest):
            code = await room.change(lambda: LobbyRequests(room, connection).handle(request))
            if isinstance(request, asks.Invite):
                await room.publish()  # the room may have been open already, and have new addresses
            return done() if code is None else {**done(), "code": code}
        reply = await TableRequests(room, connection).handle(request)
    return await reply.reply() if isinstance(reply, PendingHint) else reply


def _id_in(data: bytes) -> int | None:
    """The id of a request that may be unreadable otherwise."""
    with suppress(ValueError):
        request = from_json(data)
        if isinstance(request, dict):
            return asks.Ask(id=request.get("id")).id
    return None
