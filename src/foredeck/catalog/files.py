"""Reading files as people save them, and writing them so that nothing is ever half written."""

import codecs
import json
import os
import secrets
from itertools import islice
from pathlib import Path
from typing import Any

from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote

LARGEST_FILE = 64 * 2**20  # a record of 1,000 turns takes 1 or 2 MB
DEEPEST_NESTING = 20
PIECE = 2**16  # to ask for the largest file at once would set that much memory aside


class BadFile(ForedeckError):
    """A file that cannot be read or written."""


def read_bytes(path: Path) -> bytes:
    """At most a little more than LARGEST_FILE, since a pipe or a device may have no end."""
    try:
        with path.open("rb") as file:
            return b"".join(islice(iter(lambda: file.read(PIECE), b""), LARGEST_FILE // PIECE + 1))
    except (OSError, ValueError) as error:
        raise BadFile(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def decode(data: bytes, what: str) -> str:
    """Text from UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    if len(data) > LARGEST_FILE:
        raise BadFile(f"{what} is larger than {LARGEST_FILE // 2**20} MB.")
    encoding = json.detect_encoding(data)
    try:
        return codecs.decode(data, encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadFile(f"{what} is not Unicode text (line {line}). Save it as UTF-8.") from error


def parse_json(data: bytes | str, what: str) -> Any:
    text = decode(data if isinstance(data, bytes) else data.encode(errors="replace"), what)
    if not text.strip():
        raise BadFile(f"{what} is empty.")

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found and found[key] != value:
                raise BadFile(f"{what} gives {quote(key)} twice, with different values.")
            found[key] = value
        return found

    too_deep = BadFile(f"{what} is nested more than {DEEPEST_NESTING} deep.")
    try:
        value = json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        fault = "is cut short" if cut_short else f"is not JSON ({error.msg.removesuffix(' at')})"
        raise BadFile(f"{what} {fault}, at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise BadFile(f"{what} holds a number of thousands of digits.") from error
    except RecursionError as error:
        raise too_deep from error
    if _is_too_deep(value):
        raise too_deep
    return value


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    return bool(level)


def write_atomically(path: Path, text: str) -> None:
    """The file is either as it was, or whole and on the disk."""
    draft = None
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise BadFile(f"Cannot write {path}: it is a folder or a device, not a file.")
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        with draft.open("x", encoding="utf-8", errors="replace", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except (OSError, ValueError) as error:
        raise BadFile(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from error
    finally:
        if draft is not None and os.path.lexists(draft):
            draft.unlink()
