"""The HTTP routes. docs/protocol.md describes them."""

import asyncio
import gzip
import io
from functools import cache
from typing import TypeVar

import segno
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp

from foredeck.engine import ForedeckError
from foredeck.web.assets import Asset, Assets, takes_gzip
from foredeck.web.books import catalog_of, game_book
from foredeck.web.guard import caller_of, refusal_response
from foredeck.web.house import House
from foredeck.web.limits import Throttle
from foredeck.web.protocol import VERSION
from foredeck.web.protocol import requests as asks
from foredeck.web.protocol.room import Admission, Doorway, Refusal
from foredeck.web.protocol.schema import json_schemas
from foredeck.web.refusals import Refused, malformed, refusal_for
from foredeck.web.replays import packed_replay
from foredeck.web.sockets import Switchboard

Body = TypeVar("Body", bound=BaseModel)

PAGES = ("/", "/room/{code}", "/rules/{game}", "/replay", "/replay/{record}", "/join", "/about")
JSON = "application/json"


def application(house: House) -> ASGIApp:
    app, switchboard = FastAPI(openapi_url=None), Switchboard(house)

    @app.exception_handler(ForedeckError)
    async def refuse(request: Request, error: Exception) -> Response:
        return refusal_response(refusal_for(error))

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> Response:
        refusal: Refusal = {"fault": "not-found", "text": "There is nothing at this address for that request."}
        return JSONResponse(refusal, error.status_code, error.headers)

    _add_rooms(app, house, switchboard)
    _add_records(app, house)
    _add_pages(app, house)
    # The socket stands in front, since each of its messages would otherwise pass through all of FastAPI's layers.
    return Router([WebSocketRoute("/api/rooms/{code}/socket", switchboard)], redirect_slashes=False, default=app)


def _add_rooms(app: FastAPI, house: House, switchboard: Switchboard) -> None:
    services = house.services

    async def body(request: Request, model: type[Body]) -> Body:
        try:
            return model.model_validate_json(await _read(request, house.limits.message_bytes) or b"{}")
        except ValidationError as error:
            raise malformed(error) from None

    @app.post("/api/rooms")
    async def create(request: Request) -> Admission:
        return await house.create(await body(request, asks.NewRoom), caller_of(request.scope))

    @app.get("/api/rooms/{code}")
    async def doorway(request: Request, code: str) -> Doorway:
        room = await house.open_room(code, caller_of(request.scope))
        async with room.lock:
            return {
                "code": room.code,
                "host": room.state.member(room.state.host).name,
                "game": room.playing.sitting.game if room.under_way else room.state.game,
                "people": len(room.state.people),
                "playing": room.under_way,
            }

    @app.post("/api/rooms/{code}/join")
    async def join(request: Request, code: str) -> Admission:
        joining = await body(request, asks.Join)
        return await house.join(await house.open_room(code, caller_of(request.scope)), joining)

    @app.post("/api/rooms/{code}/claim")
    async def claim(request: Request, code: str) -> Admission:
        return await house.claim(code, (await body(request, asks.Claim)).code, caller_of(request.scope))

    @app.get("/api/rooms/{code}/qr/{address}")
    async def qr(request: Request, code: str, address: str) -> Response:
        room = await house.open_room(code, caller_of(request.scope))
        link = services.doors.links(room.code).get(address)
        if link is None:
            raise Refused("not-found", "The room has no invitation at that address.")
        picture = io.BytesIO()
        segno.make_qr(link).save(picture, kind="svg", scale=8, light="#fff", omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    @app.get("/api/health")
    async def health() -> Response:
        if services.store.trouble:
            await house.tidy()
        trouble = services.store.trouble
        report = {"protocol": VERSION, "rooms": len(house.rooms), "connections": switchboard.connections}
        return JSONResponse({"status": trouble or "ok", **report}, 503 if trouble else 200)


def _add_records(app: FastAPI, house: House) -> None:
    services, games = house.services, house.services.shelf.entries
    replays = Throttle(house.limits.replays, 60, "Too many replays have been asked for from your address.")
    one_at_a_time = asyncio.Lock()

    async def replay_of(request: Request, record: bytes, side: str) -> Response:
        async with one_at_a_time:  # which leaves the bots a worker
            packed = await services.workers.run(packed_replay, record, side, games, house.limits.record_events)
        if takes_gzip(request):
            return Response(packed, headers={"content-encoding": "gzip"}, media_type=JSON)
        return Response(gzip.decompress(packed), media_type=JSON)

    @app.get("/api/records/{name}")
    async def download(request: Request, name: str) -> Response:
        replays.spend(caller_of(request.scope))
        record = await services.store.record(name)
        game = from_json(record[:500], allow_partial=True)["game"]
        file = f"{game if game.isascii() and game.replace('-', '').isalnum() else 'game'}-{name[:6]}.json"
        return Response(record, headers={"content-disposition": f'attachment; filename="{file}"'}, media_type=JSON)

    @app.get("/api/records/{name}/replay")
    async def replay(request: Request, name: str, side: str = "all") -> Response:
        replays.spend(caller_of(request.scope))
        return await replay_of(request, await services.store.record(name), side)

    @app.post("/api/replay")
    async def upload(request: Request, side: str = "all") -> Response:
        replays.spend(caller_of(request.scope))
        return await replay_of(request, await _read(request, house.limits.record_bytes), side)


def _add_pages(app: FastAPI, house: House) -> None:
    shelf, assets = house.services.shelf, Assets()
    catalog = Asset.of(JSON, to_json(catalog_of(shelf, house.limits)))
    books = {name: Asset.of(JSON, to_json(game_book(entry, house.limits))) for name, entry in shelf.entries.items()}
    schemas = cache(lambda: Asset.of(JSON, to_json(json_schemas())))  # slow to make, and seldom wanted

    @app.get("/api/games")
    async def games(request: Request) -> Response:
        return catalog.response(request)

    @app.get("/api/games/{name}")
    async def game(request: Request, name: str) -> Response:
        try:
            return books[shelf[name].name].response(request)
        except ForedeckError as error:
            raise Refused("not-found", str(error)) from None

    @app.get("/api/schema")
    async def schema(request: Request) -> Response:
        return schemas().response(request)

    @app.api_route("/static/{name:path}", methods=["GET", "HEAD"])
    async def static(request: Request, name: str) -> Response:
        return assets[name].response(request)

    async def page(request: Request) -> Response:
        return assets["index.html"].response(request)

    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"])


async def _read(request: Request, most: int) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > most:
                size = f"{most // 2**20} MB" if most >= 2**20 else f"{most} bytes"
                raise Refused("limit", f"That is too large: the most is {size}.")
    except ClientDisconnect:
        raise Refused("bad-request", "The request was cut short.") from None
    return bytes(data)
