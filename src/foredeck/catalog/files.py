"""Reading files as people save them, and writing them so that nothing is ever half written."""

import json
import os
import secrets
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote

LARGEST_FILE = 64 * 2**20
DEEPEST_NESTING = 20
PIECE = 2**16  # to ask for the largest file at once would set that much memory aside


class BadFile(ForedeckError):
    """A file that cannot be read or written."""


@contextmanager
def file_errors(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise BadFile(f"Cannot {verb} {path}: {getattr(error, 'strerror', None) or error}.") from error


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """It stops at the limit, since a pipe or a device may have no end."""
    pieces: list[bytes] = []
    with file_errors("read", path), path.open("rb") as file:
        while piece := file.read(PIECE):
            if len(pieces) * PIECE + len(piece) > largest:
                limit = f"{largest // 2**20} MB" if largest >= 2**20 else f"{largest // 2**10} KB"
                raise BadFile(f"{path} is larger than {limit}.")
            pieces.append(piece)
    return b"".join(pieces)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


@lru_cache(maxsize=4096)  # a rules file or a bot is read again for every deal, with all its helpers
def decode(data: bytes, what: str) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252."""
    from charset_normalizer import from_bytes  # slow to import, and a built-in game does not need it

    # Its own ranking takes short UTF-8 with a symbol or two for another encoding, so Unicode goes first if it fits.
    encodings = [json.detect_encoding(data).removesuffix("-sig"), "cp1252"]
    fitting = from_bytes(data, cp_isolation=encodings, threshold=float("inf"), preemptive_behaviour=False)
    if not fitting:
        raise BadFile(f"{what} is not text. Save it as UTF-8.")
    return str(min(fitting, key=lambda match: match.encoding == "cp1252"))


def parse_json(data: bytes | str, what: str, share: Callable[[dict[str, Any]], dict[str, Any]] = dict) -> Any:
    """`share` may give an equal object that it has met before, to save memory."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        for key, value in pairs if len(found) < len(pairs) else ():
            if found[key] is not value and found[key] != value:
                raise BadFile(f"{what} gives {quote(key)} twice, with different values.")
        return share(found)

    too_deep = BadFile(f"{what} is nested more than {DEEPEST_NESTING} deep.")
    try:
        value = json.loads(data, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise BadFile(f"{what} is empty.") from error
        cut_short = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        fault = "is cut short" if cut_short else f"is not JSON ({error.msg.removesuffix(' at')})"
        raise BadFile(f"{what} {fault}, at line {error.lineno}, column {error.colno}.") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{what} is not Unicode text (line {line}). Save it as UTF-8.") from error
    except ValueError as error:
        raise BadFile(f"{what} holds a number of thousands of digits.") from error
    except RecursionError as error:
        raise too_deep from error
    if _is_too_deep(value):
        raise too_deep
    return value


def _is_too_deep(value: object) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(DEEPEST_NESTING):
        children = (child for item in level for child in (item.values() if isinstance(item, dict) else item))
        level = list({id(child): child for child in children if isinstance(child, dict | list)}.values())
    return any(level)


def write_atomically(path: Path, text: str | Iterable[str], private: bool = False) -> None:
    """The file is either as it was, or whole and on the disk. It keeps its permissions: `private` is for a new one."""
    with file_errors("write", path):
        target = path.resolve()
        exists = target.exists()
        if exists and not target.is_file():
            raise BadFile(f"Cannot write {path}: it is a folder or a device, not a file.")
        mode = target.stat().st_mode & 0o600 if exists else 0o600 if private else 0o666
        part = target.with_name(f".{secrets.token_hex(6)}.part")
        try:
            with open(
                part, "x", encoding="utf-8", errors="replace", newline="\n", opener=partial(os.open, mode=mode)
            ) as file:
                if exists and os.name == "posix":
                    _copy_permissions(target, part)
                file.writelines([text] if isinstance(text, str) else text)
                file.flush()
                os.fsync(file.fileno())
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)


def _copy_permissions(source: Path, target: Path) -> None:
    status = source.stat()
    with suppress(OSError):  # some disks have no owners, and only root gives a file away
        os.chown(target, -1, status.st_gid)
        os.chown(target, status.st_uid, -1)
    with suppress(OSError):
        if target.stat().st_gid == status.st_gid:
            shutil.copystat(source, target)  # with its access list
        else:  # what the old group could do must not pass to another
            target.chmod(status.st_mode & 0o707)
