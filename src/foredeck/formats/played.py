"""Games that people have played, as a playtest takes them from files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from foredeck.catalog.files import BadFile, file_errors, parse_json, read_bytes

LARGEST = 200 * 2**20  # as much as a browser saves in one file
MOST_FILES = 20_000


class PlayedGame(NamedTuple):
    where: str  # for messages
    record: Any  # its JSON, unchecked, or the error that kept it from being read
    seconds: float | None = None  # at the table, without its breaks


def json_files(path: Path) -> list[Path]:
    """The file itself, or those in and below a folder. Hidden ones are other programs' notes."""
    with file_errors("read", path):
        if not path.is_dir():
            path.stat()
            return [path]
        found = []
        for file in _walk(path):
            found.append(file)
            if len(found) > MOST_FILES:
                raise BadFile(f"{path} holds more than {MOST_FILES:,} JSON files. Name a folder with fewer.")
    return sorted(found)


def _walk(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*.[jJ][sS][oO][nN]"):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            yield path


def read_json(path: Path) -> Any:
    return parse_json(read_bytes(path, LARGEST), str(path))
