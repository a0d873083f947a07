"""What the server's routes and sockets do, for the one page that has started this worker."""

import asyncio
import json
from pathlib import Path
from typing import Annotated, TypeVar
from urllib.parse import parse_qsl, unquote

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from foredeck.catalog.modules import Source
from foredeck.catalog.shelf import Entry, installed_game
from foredeck.play.refusals import Refused
from foredeck.web.config import Config
from foredeck.web.errors import malformed, refusal_for, too_large
from foredeck.web.http.game_pages import GamePages
from foredeck.web.http.my_games import my_games
from foredeck.web.http.replays import file_name, replay_answer, replay_json
from foredeck.web.http.reviews import Reviews
from foredeck.web.limits import Limits
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.protocol.my_games import Tickets
from foredeck.web.protocol.requests import NewPlan, NewRoom, Strict
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.conversation import Conversations, Disconnected
from foredeck.web.rooms.registry import RoomRegistry
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.services import Services
from foredeck.web.site.archive import GAMES, LIST
from foredeck.web.site.page import Page
from foredeck.web.site.store import PORTABLE, BrowserStore
from foredeck.web.site.thinker import Workers
from foredeck.web.site.updating import update_rooms

Body = TypeVar("Body", bound=BaseModel)

LIMITS = Limits(requests=10**9, new_rooms=10**9)  # there is nobody else to make room for


class Backup(Strict):
    stored: dict[Annotated[str, Field(pattern=f"^({'|'.join(PORTABLE)})/[a-z0-9-]+/[a-z0-9]*$")], str]


class Unreachable:
    """No other device can come."""

    proxy: str | None = None

    @property
    def bases(self) -> list[str]:
        return []

    def links(self, code: str) -> dict[str, str]:
        return {}

    def share(self) -> None:
        raise Refused("forbidden", "Inviting phones needs the installed Foredeck.")


async def start(page: Page, version: str) -> "Host":
    listed = json.loads(Path("/", GAMES, LIST).read_bytes())
    games = [Entry.from_source(Source.from_json(game)) if "{" in game else installed_game(game) for game in listed]
    host = Host(page, version, Config(games, Path("/editions"), limits=LIMITS))
    await host.open()
    return host


class Host:
    def __init__(self, page: Page, version: str, config: Config) -> None:
        """In place of a database, `config` names a folder for editions."""
        self._page, self._limits = page, config.limits
        self._games = GameRegistry(config.games, (), config.database)
        self._store = BrowserStore(page, version, config.database)
        self._rooms = RoomRegistry(Services(config, self._games, self._store, Workers(page), Unreachable()))
        self._pages, self._conversations = GamePages(self._games, config.limits), Conversations(self._rooms)
        self._reviews = Reviews(self._rooms.services)
        self._inboxes: dict[int, asyncio.Queue[str]] = {}

    async def open(self) -> None:
        await self._store.open()
        await update_rooms(self._store, self._games)
        self._caretaker = asyncio.create_task(self._rooms.look_after())

    # Routes

    async def request(self, address: str, body: bytes) -> str:
        """JSON: whether it went well, and the answer or the refusal."""
        path, _, query = address.partition("?")
        try:
            if len(body) > self._limits.record_bytes and path != "restore":
                raise too_large(self._limits.record_bytes)
            answer = await self._answer([*map(unquote, path.split("/"))], dict(parse_qsl(query)), body)
            return f"[true,{(answer if isinstance(answer, bytes) else to_json(answer)).decode()}]"
        except Exception as error:
            return json.dumps([False, refusal_for(error)])

    async def _answer(self, path: list[str], query: dict[str, str], body: bytes) -> object:
        store, side = self._store, query.get("side", "all")
        match path:
            case ["games", name]:
                edition = query.get("edition")
                is_current = name in self._games and self._games.edition(name, edition) == self._games[name]
                return None if is_current else self._pages.book(name, edition)  # the page has that, with its pictures
            case ["games", name, "plan"]:
                return self._pages.plan(name, _read(NewPlan, body))
            case ["rooms"]:
                return await self._rooms.create(_read(NewRoom, body), "")
            case ["my-games"]:
                return await my_games(self._rooms.services, _read(Tickets, body))
            case ["records", name]:
                record = await store.record(name)
                return {"name": file_name(name, record), "text": record.decode()}
            case ["records", name, "replay"]:
                return await self._answer(["replay"], query, await store.record(name))
            case ["records", name, "ask" | "review" as job]:
                return await self._answer(["replay", job], query, await store.record(name))
            case ["replay"]:
                return replay_json(body, side, self._games, packed=False)
            case ["replay", "ask"]:
                return replay_answer(body, side, query.get("move", "0"), query.get("text", ""), self._games)
            case ["replay", "review"]:
                return await self._reviews.advance(body, query.get("seat", "0"), "deeper" in query)
            # The rest is for the store, which on a server is its host's business.
            case ["backup"]:
                return await store.backup()
            case ["restore"]:
                await self._restore(_read(Backup, body))
            case ["rooms", code, "forget"]:
                await store.forget_room(code)
                await self.catch_up()
            case ["records", name, "forget"]:
                await store.forget_record(name)
            case _:
                raise Refused("not-found", "That game is not kept in this browser.")
        return {}

    async def _restore(self, backup: Backup) -> None:
        try:
            await self._store.restore(backup.stored)
        except ValidationError as error:
            raise malformed(error) from None
        await self.catch_up()
        await update_rooms(self._store, self._games)
        await self.catch_up()

    # Sockets

    async def connect(self, socket: int, code: str, hello: str) -> None:
        """It returns when the conversation is over."""
        connection, inbox = Connection(local=False), self._inboxes.setdefault(socket, asyncio.Queue())
        inbox.put_nowait(hello)

        async def receive() -> bytes:
            if not (text := await inbox.get()):
                raise Disconnected
            return text.encode(errors="replace")

        async def write() -> None:
            while (text := await connection.outbox.get()) is not None:
                self._page.send(socket, text)
            self._page.send(socket, "")

        await self._conversations.hold(code, connection, receive, write())
        del self._inboxes[socket]

    async def receive(self, socket: int, text: str) -> None:
        """No text closes it."""
        if socket in self._inboxes:
            self._inboxes[socket].put_nowait(text)

    # Other tabs

    async def catch_up(self) -> None:
        """Another tab may have written. Each has its own rooms in memory, and the store decides whose move counts."""
        for room in list(self._rooms.rooms.values()):
            async with room.lock:
                try:
                    await self._catch_up(room)
                except Exception as error:
                    self._rooms.rooms.pop(room.code, None)
                    for connection in room.connections:
                        connection.dismiss(**refusal_for(error))
                    room.connections.clear()
                    room.scheduler.review()

    async def _catch_up(self, room: Room) -> None:
        await self._store.check_version()
        if await self._store.has_changed(room.code):
            if (stored := await self._store.load(room.code)) is None:
                raise Refused("not-found", "This game has been forgotten.")
            await room.catch_up(stored.state, stored.moves)


def _read(model: type[Body], body: bytes) -> Body:
    try:
        return model.model_validate_json(body or b"{}")
    except ValidationError as error:
        raise malformed(error) from None
