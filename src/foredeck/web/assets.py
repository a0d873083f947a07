"""The browser client's files: compressed once, and sent again only if they have changed."""

import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from foredeck.web.refusals import Refused

STATIC = Path(__file__).parent / "static"
# The system's own table is not used: on some Windows machines it calls JavaScript plain text.
TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
}


class Asset(NamedTuple):
    kind: str
    plain: bytes
    packed: bytes
    tag: str

    @classmethod
    def of(cls, kind: str, data: bytes) -> "Asset":
        return cls(kind, data, gzip.compress(data, 6, mtime=0), f'W/"{hashlib.sha256(data).hexdigest()[:20]}"')

    def response(self, request: Request) -> Response:
        # Code is checked on every load, so that a new release is never half in use. Art may be a day old.
        lasting = self.kind.startswith(("image/", "font/"))
        headers = {"etag": self.tag, "cache-control": "max-age=86400" if lasting else "no-cache"}
        headers["vary"] = "accept-encoding"
        if self.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if takes_gzip(request) and len(self.packed) < len(self.plain):
            return Response(self.packed, headers={**headers, "content-encoding": "gzip"}, media_type=self.kind)
        return Response(self.plain, headers=headers, media_type=self.kind)


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


class Assets:
    """Only a file that was there at the start is served, so no request ever makes a path."""

    def __init__(self) -> None:
        self._paths = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.is_file()}
        self._read: dict[str, tuple[int, Asset]] = {}

    def __getitem__(self, name: str) -> Asset:
        path = self._paths.get(name)
        if path is None or not path.exists():
            raise Refused("not-found", "There is no such file.")
        changed = path.stat().st_mtime_ns
        if name not in self._read or self._read[name][0] != changed:
            self._read[name] = changed, Asset.of(TYPES.get(path.suffix, "text/plain"), path.read_bytes())
        return self._read[name][1]
