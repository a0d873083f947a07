"""What every request passes first: its Host and Origin are checked, and its answer gets the security headers."""

import re
from contextlib import suppress
from ipaddress import IPv6Address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from foredeck.web.doors import Doors
from foredeck.web.limits import Limits, Throttle
from foredeck.web.network import as_address, is_loopback
from foredeck.web.protocol.room import Fault, Refusal
from foredeck.web.refusals import Refused, refusal_for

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


def _host_in(headers: Headers) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{headers.get('host', '')}").hostname or ""
    return ""


class Guard:
    def __init__(self, app: ASGIApp, doors: Doors, limits: Limits) -> None:
        self._app, self._doors, self._limits = app, doors, limits
        self._calls = Throttle(limits.calls, 60, "Too many requests have come from your address.")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_secured(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = list(message.get("headers", []))
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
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
        origins = [*own, self._doors.proxy] if self._doors.proxy else own
        return POLICY.format(socket=" ".join(origin.replace("http", "ws", 1) for origin in origins))

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host, origin = _host_in(headers), headers.get("origin", "").lower()
        # A page from elsewhere can point its own name at this machine, but cannot be given this machine's address.
        if as_address(host) is None and host not in self._doors.names:
            raise Refused("forbidden", "This server does not answer to that name. Behind a proxy, start it with --url.")
        if origin and origin not in (f"http://{headers['host'].lower()}", self._doors.proxy):
            raise Refused("forbidden", "That request came from another site. Behind a proxy, start with --url.")
        if len(scope["raw_path"]) + len(scope["query_string"]) > self._limits.address_bytes:
            raise Refused("limit", f"An address can be at most {self._limits.address_bytes} bytes long.")
        if scope["path"].startswith("/api/") and scope["path"] != "/api/health":
            self._calls.spend(caller_of(scope))
