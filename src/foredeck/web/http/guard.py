"""What every request passes first: its Host and Origin are checked, and its answer gets the security headers."""

import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from foredeck.play.refusals import Fault, Refused
from foredeck.web.errors import refusal_for
from foredeck.web.http.listeners import Listeners
from foredeck.web.http.network import as_address, is_loopback
from foredeck.web.limits import Limits, Throttle
from foredeck.web.protocol.room import Refusal

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self' {socket}; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
STATUSES: dict[Fault, int] = {
    "forbidden": 403,
    "not-found": 404,
    "stale": 409,
    "limit": 429,
    "damaged": 500,
    "fault": 500,
    "storage": 503,
}


def refusal_response(refusal: Refusal) -> JSONResponse:
    return JSONResponse(refusal, STATUSES.get(refusal["fault"], 400))


def caller_of(scope: Scope) -> str:
    """Whom limits count against. One subscriber has a whole IPv6 network."""
    host = str((scope.get("client") or [""])[0])
    address = as_address(host)
    return str(ip_network((int(address), 64), strict=False)) if isinstance(address, IPv6Address) else host


def is_local(scope: Scope) -> bool:
    """Whether a request comes from the server's own machine, and not through a proxy on it."""
    headers = Headers(scope=scope)
    forwarded = any(name in headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    return not forwarded and is_loopback((scope.get("client") or [""])[0]) and is_loopback(_host_in(headers))


def _caching(path: str) -> bytes:
    """Code is checked on every load, so that a new release is never half in use. Art may be a day old."""
    if path.startswith("/api/"):
        return b"no-store"
    return b"max-age=86400" if path.endswith((".svg", ".png", ".woff2")) else b"no-cache"


def _host_in(headers: Headers) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{headers.get('host', '')}").hostname or ""
    return ""


class Guard:
    def __init__(self, app: ASGIApp, listeners: Listeners, limits: Limits) -> None:
        self._app, self._listeners, self._limits = app, listeners, limits
        self._calls = Throttle(limits.calls, 60, "Too many requests have come from your address.")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_secured(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = [*message.get("headers", []), (b"cache-control", _caching(scope["path"]))]
                message["headers"] = [*headers, *HEADERS, (b"content-security-policy", self._policy(scope).encode())]
            await send(message)

        try:
            self._check(scope)
            await self._app(scope, receive, send_secured if scope["type"] == "http" else send)
        except Exception as error:
            refusal = refusal_for(error)
            if scope["type"] != "http":
                await send({"type": "websocket.close"})
            elif not started:
                await refusal_response(refusal)(scope, receive, send_secured)

    def _policy(self, scope: Scope) -> str:
        """Safari up to version 15 does not count a page's own WebSocket as 'self'."""
        host = Headers(scope=scope).get("host", "")
        own = [f"http://{host}"] if re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host) else []
        origins = [*own, self._listeners.proxy] if self._listeners.proxy else own
        return POLICY.format(socket=" ".join(origin.replace("http", "ws", 1) for origin in origins))

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = _host_in(headers), headers.get("origin", "").lower()
        # A page from elsewhere can point its own name at this machine, but cannot be given this machine's address.
        if as_address(host) is None and host not in self._listeners.names:
            raise Refused("forbidden", "This server does not answer to that name. Behind a proxy, start it with --url.")
        if origin and origin not in (f"http://{headers['host'].lower()}", self._listeners.proxy):
            raise Refused("forbidden", "That request came from another site. Behind a proxy, start with --url.")
        if len(scope["raw_path"]) + len(scope["query_string"]) > self._limits.address_bytes:
            raise Refused("limit", f"An address can be at most {self._limits.address_bytes} bytes long.")
        if scope["path"].startswith("/api/") and scope["path"] != "/api/health":
            self._calls.spend(caller_of(scope))
