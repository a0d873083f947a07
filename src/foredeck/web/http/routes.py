"""The HTTP routes. docs/protocol.md describes them."""

import io
import mimetypes
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

import segno
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.routing import Router, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from foredeck.engine import ForedeckError
from foredeck.play.refusals import Refused
from foredeck.web.errors import malformed, refusal_for, too_large
from foredeck.web.http.game_pages import GamePages
from foredeck.web.http.guard import caller_of, refusal_response
from foredeck.web.http.my_games import my_games
from foredeck.web.http.replays import file_name, replay_answer, replay_json
from foredeck.web.http.reviews import Reviews
from foredeck.web.http.sockets import SocketEndpoint
from foredeck.web.limits import Throttle
from foredeck.web.protocol import VERSION
from foredeck.web.protocol import requests as asks
from foredeck.web.protocol.my_games import MOST_TICKETS, Tickets
from foredeck.web.protocol.room import Admission, Doorway, Refusal
from foredeck.web.protocol.schema import json_schemas
from foredeck.web.rooms.registry import RoomRegistry
from foredeck.web.store.store import Store
from foredeck.web.workers import WorkQueue

Body = TypeVar("Body", bound=BaseModel)

STATIC = Path(__file__).parents[1] / "static"
PAGES = ("/", "/room/{code}", "/rules/{game}", "/replay", "/replay/{record}", "/join", "/about", "/my-games")
JSON = "application/json"
STUCK = 30  # seconds for which a built-in bot may wait to move before the server is unwell


def application(rooms: RoomRegistry, store: Store, bots: WorkQueue) -> ASGIApp:
    app, sockets = FastAPI(openapi_url=None), SocketEndpoint(rooms)
    app.add_middleware(GZipMiddleware, compresslevel=6)

    @app.exception_handler(ForedeckError)
    async def refuse(request: Request, error: Exception) -> Response:
        return refusal_response(refusal_for(error))

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> Response:
        refusal: Refusal = {"fault": "not-found", "text": "There is nothing at this address for that request."}
        return JSONResponse(refusal, error.status_code, error.headers)

    _add_rooms(app, rooms)
    _add_records(app, rooms)
    _add_reviews(app, rooms)
    _add_games(app, rooms)
    _add_health(app, rooms, sockets, store, bots)
    _add_pages(app)
    # The socket stands in front, since each of its messages would otherwise pass through all of FastAPI's layers.
    return Router([WebSocketRoute("/api/rooms/{code}/socket", sockets)], redirect_slashes=False, default=app)


def _add_rooms(app: FastAPI, rooms: RoomRegistry) -> None:
    body = partial(_body, most=rooms.limits.message_bytes)

    @app.post("/api/rooms")
    async def create(request: Request) -> Admission:
        return await rooms.create(await body(request, asks.NewRoom), caller_of(request.scope))

    @app.get("/api/rooms/{code}")
    async def doorway(request: Request, code: str) -> Doorway:
        room = await rooms.open_room(code, caller_of(request.scope))
        async with room.lock:
            return {
                "code": room.code,
                "host": room.state.member(room.state.host).name,
                "game": room.playing.entry.name if room.under_way else room.state.game,
                "people": len(room.state.people),
                "playing": room.under_way,
            }

    @app.post("/api/rooms/{code}/join")
    async def join(request: Request, code: str) -> Admission:
        joining = await body(request, asks.Join)
        return await rooms.join(await rooms.open_room(code, caller_of(request.scope)), joining)

    @app.post("/api/rooms/{code}/television")
    async def television(request: Request, code: str) -> Admission:
        return await rooms.open_television(code, (await body(request, asks.NewTelevision)).token)

    @app.post("/api/rooms/{code}/claim")
    async def claim(request: Request, code: str) -> Admission:
        return await rooms.claim(code, (await body(request, asks.Claim)).code, caller_of(request.scope))

    @app.get("/api/rooms/{code}/qr/{address}")
    async def qr(request: Request, code: str, address: str) -> Response:
        room = await rooms.open_room(code, caller_of(request.scope))
        link = rooms.services.listeners.links(room.code).get(address)
        if link is None:
            raise Refused("not-found", "The room has no invitation at that address.")
        picture = io.BytesIO()
        segno.make_qr(link).save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")


def _add_records(app: FastAPI, rooms: RoomRegistry) -> None:
    services = rooms.services
    replays = Throttle(rooms.limits.replays, 60, "Too many replays have been asked for from your address.")
    listings = Throttle(rooms.limits.replays, 60, "Too many lists of games have been asked for from your address.")

    async def replay_of(request: Request, record: bytes, side: str) -> Response:
        packed = "gzip" in request.headers.get("accept-encoding", "")  # in the worker, since it may be large
        replay = await services.workers.replays.run(partial(replay_json, record, side, services.games, packed))
        return Response(replay, headers={"content-encoding": "gzip"} if packed else {}, media_type=JSON)

    async def answer_from(record: bytes, side: str, move: str, text: str) -> Response:
        return _json(
            await services.workers.replays.run(partial(replay_answer, record, side, move, text, services.games))
        )

    @app.get("/api/records/{name}")
    async def download(request: Request, name: str) -> Response:
        replays.spend(caller_of(request.scope))
        record = await services.store.record(name)
        file = file_name(name, record)
        return Response(record, headers={"content-disposition": f'attachment; filename="{file}"'}, media_type=JSON)

    @app.get("/api/records/{name}/replay")
    async def replay(request: Request, name: str, side: str = "all") -> Response:
        replays.spend(caller_of(request.scope))
        return await replay_of(request, await services.store.record(name), side)

    @app.post("/api/replay")
    async def upload(request: Request, side: str = "all") -> Response:
        replays.spend(caller_of(request.scope))
        return await replay_of(request, await _read(request, rooms.limits.record_bytes), side)

    @app.post("/api/records/{name}/ask")
    async def ask(request: Request, name: str, side: str = "all", move: str = "0", text: str = "") -> Response:
        replays.spend(caller_of(request.scope))
        return await answer_from(await services.store.record(name), side, move, text)

    @app.post("/api/replay/ask")
    async def ask_upload(request: Request, side: str = "all", move: str = "0", text: str = "") -> Response:
        replays.spend(caller_of(request.scope))
        return await answer_from(await _read(request, rooms.limits.record_bytes), side, move, text)

    @app.post("/api/my-games")
    async def listing(request: Request) -> Response:
        listings.spend(caller_of(request.scope))
        return _json(await my_games(services, await _body(request, Tickets, MOST_TICKETS * 256)))


def _add_reviews(app: FastAPI, rooms: RoomRegistry) -> None:
    services = rooms.services
    reviews = Reviews(services)
    asked = Throttle(rooms.limits.replays, 60, "Too many reviews have been asked for from your address.")

    @app.post("/api/records/{name}/review")
    async def review(request: Request, name: str, seat: str = "0", deeper: str | None = None) -> Response:
        asked.spend(caller_of(request.scope))
        return _json(await reviews.advance(await services.store.record(name), seat, deeper is not None))

    @app.post("/api/replay/review")
    async def review_upload(request: Request, seat: str = "0", deeper: str | None = None) -> Response:
        asked.spend(caller_of(request.scope))
        return _json(await reviews.advance(await _read(request, rooms.limits.record_bytes), seat, deeper is not None))


def _add_games(app: FastAPI, rooms: RoomRegistry) -> None:
    pages = GamePages(rooms.services.games, rooms.limits)
    schemas = cache(json_schemas)  # slow to make, and seldom wanted

    @app.get("/api/games")
    async def catalog() -> Response:
        await rooms.services.refresh(None)
        return _json(pages.catalog())

    @app.get("/api/games/{name}")
    async def book(name: str, edition: str | None = None) -> Response:
        if edition is None:
            await rooms.services.refresh(name)
        return _json(pages.book(name, edition))

    @app.post("/api/games/{name}/plan")
    async def plan(request: Request, name: str) -> Response:
        await rooms.services.refresh(name)
        return _json(pages.plan(name, await _body(request, asks.NewPlan, rooms.limits.message_bytes)))

    @app.get("/api/schema")
    async def schema() -> Response:
        return _json(schemas())


def _add_health(app: FastAPI, rooms: RoomRegistry, sockets: SocketEndpoint, store: Store, bots: WorkQueue) -> None:
    @app.get("/api/health")
    async def health() -> Response:
        if store.trouble:
            await rooms.note_visits()
        trouble = store.trouble or (f"a bot has waited over {STUCK} seconds" if bots.longest_wait > STUCK else None)
        report = {"protocol": VERSION, "rooms": len(rooms.rooms), "connections": sockets.connections}
        return JSONResponse({"status": trouble or "ok", **report}, 503 if trouble else 200)


def _add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some Windows machines call it plain text
    files = StaticFiles(directory=STATIC)
    app.mount("/static", files)

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"])


def _json(value: object) -> Response:
    return Response(to_json(value), media_type=JSON)


async def _body(request: Request, model: type[Body], most: int) -> Body:
    try:
        return model.model_validate_json(await _read(request, most) or b"{}")
    except ValidationError as error:
        raise malformed(error) from None


async def _read(request: Request, most: int) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                raise too_large(most)
    except ClientDisconnect:
        raise Refused("bad-request", "The request was cut short.") from None
    return bytes(data)
