"""A WebSocket, which carries a page's conversation with a room."""

from contextlib import suppress
from functools import partial

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from foredeck.web.http.guard import is_local
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.conversation import Conversations, Disconnected


class SocketEndpoint(Conversations):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket, connection = WebSocket(scope, receive, send), Connection(is_local(scope))
        await socket.accept()
        await self.hold(socket.path_params["code"], connection, partial(_receive, socket), _write(socket, connection))


async def _receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise Disconnected
    return bytes(message.get("bytes") or (message.get("text") or "").encode())


async def _write(socket: WebSocket, connection: Connection) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # the other end has gone
        while (text := await connection.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close()
