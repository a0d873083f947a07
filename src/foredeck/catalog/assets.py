"""The sheets and pictures that a rules file uses. They lie in its folder, and are part of each version of it.

A sheet is kept whole, so that a game has the same cards in any process. A picture is known by its digest: only a host
that shows it needs its bytes.
"""

import base64
import hashlib
import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from foredeck.catalog.files import BadFile, file_errors, read_bytes
from foredeck.engine.errors import quote, suggest

LARGEST_SHEET = 16 * 2**20
LARGEST_PICTURE = 16 * 2**20
DIGEST, UNREADABLE = "sha256:", "?"  # neither is base 64
PICTURE_TYPES = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
    "image/svg+xml": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].{0,8000})?<svg[\s>]",
}


class PictureFile(NamedTuple):
    """An SVG may hold a script, so a page must show it as an image, and never as part of itself."""

    data: bytes
    media_type: str


class Assets:
    """What one run of a rules file reads, by its path from the rules' folder."""

    def __init__(self, folder: Path, pinned: Mapping[str, str] | None = None, cards: Any = ()) -> None:
        self.folder = folder
        self.files = dict(pinned or {})  # a sheet in base 64, or a picture's digest
        self.cards = cards  # for each sheet in turn, the cards to use in place of its own
        self.packs: list[Any] = []  # those that its sheets gave

    def sheet(self, name: str) -> bytes:
        if name not in self.files:
            self.files[name] = UNREADABLE  # so that a host knows to wait for it
            self.files[name] = _sheet_on_disk(self.folder, name)
        return base64.b64decode(self.files[name])

    def note_picture(self, name: str) -> None:
        if not self.files.get(name, "").startswith(DIGEST):
            self.files[name] = UNREADABLE
            self.files[name] = _digest_on_disk(self.folder, name)


RUNS: dict[str, Assets] = {}  # by the name of the rules' module


def assets_of(module_name: str) -> Assets | None:
    """Those of the rules file that a module is, or is a helper of."""
    return RUNS.get(module_name.partition(".")[0].removesuffix("_helpers"))


def relative_name(written: str, within: str = "") -> str:
    """A path from the rules' folder, for one written from its subfolder `within`, on any system."""
    name = posixpath.normpath(posixpath.join(within, written.replace("\\", "/")))
    if re.match(r"\w\w+:", written) or PureWindowsPath(written).anchor or name.split("/")[0] == "..":
        raise BadFile(f"{quote(written)} is not in the game's folder. Copy the file there, and give its name.")
    return name


def are_unchanged(folder: Path, files: Mapping[str, str]) -> bool:
    with suppress(BadFile):
        return all(
            kept == (_digest_on_disk if kept.startswith(DIGEST) else _sheet_on_disk)(folder, name)
            for name, kept in files.items()
        )
    return False


def read_picture(folder: Path, name: str) -> PictureFile:
    return picture_in(read_bytes(_inside(folder, name), LARGEST_PICTURE), name)


def picture_in(data: bytes, name: str) -> PictureFile:
    for media_type, start in PICTURE_TYPES.items():
        if re.match(start, data, re.DOTALL):
            return PictureFile(data, media_type)
    raise BadFile(f"{name} is not a PNG, JPEG, WebP, GIF or SVG picture.")


def digest_of(data: bytes) -> str:
    return DIGEST + hashlib.sha256(data).hexdigest()


def _inside(folder: Path, name: str) -> Path:
    """A link may not lead out of the folder either, since a server shows these files to anybody."""
    path = folder / relative_name(name)
    with file_errors("read", Path(name)):
        if not path.resolve().is_relative_to(folder.resolve()):
            raise BadFile(f"{name} is a link that leads out of the game's folder. Copy the file there.")
        if not path.is_file():
            near = suggest(path.name, sorted(file.name for file in path.parent.glob("*")))
            raise BadFile(f"There is no file {name} in {folder}. {near if near.endswith('?') else ''}".strip())
    return path


def _sheet_on_disk(folder: Path, name: str) -> str:
    return base64.b64encode(read_bytes(_inside(folder, name), LARGEST_SHEET)).decode()


def _digest_on_disk(folder: Path, name: str) -> str:
    with file_errors("read", Path(name)):
        status = _inside(folder, name).stat()
    return _digest(folder, name, (status.st_mtime_ns, status.st_ctime_ns, status.st_size))


@lru_cache(maxsize=4096)  # a server looks at every picture again for each deal
def _digest(folder: Path, name: str, version: object) -> str:
    return digest_of(read_picture(folder, name).data)
