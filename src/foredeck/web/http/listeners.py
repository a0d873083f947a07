"""Where the server listens: on one address at first, and on the home network once it is told to."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote
from foredeck.play.refusals import Refused
from foredeck.web.config import DEFAULT_PORT, Config
from foredeck.web.http.network import as_address, is_loopback, listen, url_of

LARGEST_FRAME = 2**16  # past this a connection is closed; below it, a long message is refused in words


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # there may be several listeners, and the server stops them all


class Listeners:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.proxy = None if config.url is None else _checked_url(config.url)
        self._first = _first_socket(config.host, config.port)
        self.port: int = self._first.getsockname()[1]
        self._app: ASGIApp | None = None
        self._listeners: dict[str, tuple[_Uvicorn, asyncio.Task[None]]] = {}
        address = as_address(config.host)
        self._everywhere = address is not None and address.is_unspecified
        self._shared = [] if is_loopback(config.host) else config.addresses() if self._everywhere else [config.host]
        self.url = url_of("localhost" if self._everywhere else config.host, self.port)

    @property
    def bases(self) -> list[str]:
        """The addresses at which others reach the server, the likeliest first."""
        return [*([self.proxy] if self.proxy else []), *[url_of(host, self.port) for host in self._shared]]

    def links(self, code: str) -> dict[str, str]:
        """A room's invitations, by the address in each."""
        return {urlsplit(base).netloc: f"{base}/room/{code}" for base in self.bases or [self.url]}

    @property
    def names(self) -> set[str]:
        """The names that the server answers to, beside plain addresses."""
        machine = socket.gethostname().lower()
        names = {"localhost", self._config.host.lower(), urlsplit(self.proxy or "").hostname or "localhost"}
        return names | {machine, f"{machine.partition('.')[0]}.local"} if self._shared or self._everywhere else names

    def open(self, app: ASGIApp) -> None:
        self._app = app
        self._serve(self._config.host, self._first)

    def share(self) -> None:
        """Listen on the home network too. Asked again, it follows the machine's addresses as they are now."""
        if not is_loopback(self._config.host):
            self._shared = self._config.addresses() if self._everywhere else self._shared
            return
        found = self._config.addresses()
        for host in found:
            if host not in self._listeners:
                with suppress(OSError):
                    self._serve(host, listen(host, self.port))
        self._shared = [host for host in found if host in self._listeners]
        if not self._shared:
            cause = f"port {self.port} is taken there" if found else "it is not on one"
            raise Refused("not-found", f"This machine cannot be reached on a home network: {cause}.")

    def _serve(self, host: str, listening: socket.socket) -> None:
        assert self._app is not None
        settings = uvicorn.Config(
            self._app,
            lifespan="off",
            log_config=None,
            access_log=False,  # an address holds a room's code
            server_header=False,
            proxy_headers=self.proxy is not None,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        listener = _Uvicorn(settings)
        self._listeners[host] = listener, asyncio.create_task(listener.serve([listening]))

    async def close(self) -> None:
        for listener, _ in self._listeners.values():
            listener.should_exit = True
        await asyncio.gather(*[task for _, task in self._listeners.values()])
        self._first.close()


def _first_socket(host: str, port: int | None) -> socket.socket:
    ports = list(range(DEFAULT_PORT, DEFAULT_PORT + 20)) if port is None else [port]
    while True:
        port = ports.pop(0)
        try:
            return listen(host, port)
        except OSError as error:
            taken = error.errno == errno.EADDRINUSE or isinstance(error, PermissionError)  # Windows reserves some
            if not (taken and ports):
                advice = "--port" if taken else "--host"
                raise ForedeckError(
                    f"Cannot listen on {quote(host)}, port {port}: {error.strerror}. Choose another with {advice}."
                ) from error
        except (TypeError, ValueError) as error:
            raise ForedeckError(f"{quote(host)} is not an address. Choose another with --host.") from error


def _checked_url(url: str) -> str:
    """The origin that browsers will send."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        whole = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and whole and parts.netloc.isascii():
            usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
            return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}"
    raise ForedeckError(f"--url is an address with no path, such as https://cards.example.org, not {quote(url)}.")
