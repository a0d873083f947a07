"""Where games are kept, so that leaving one loses nothing and starting one destroys nothing."""

import hashlib
import os
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from foredeck.catalog.files import BadFile
from foredeck.catalog.home import home
from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError
from foredeck.formats.records import Record

LONG_GAME = 1000  # events


def _unfinished_folder() -> Path:
    """It holds a record of each game in play, or a `.link` with the path of one that was saved elsewhere."""
    return home() / "unfinished"


def unfinished(entry: Entry | None = None) -> list[Path]:
    """The files of the games in play, the one last played first."""
    found = {}
    for path in _unfinished_folder().glob("*" if entry is None else f"{entry.name}.*"):
        with suppress(OSError, ValueError):
            target = Path(os.fsdecode(path.read_bytes())) if path.suffix == ".link" else path
            if path.suffix in (".json", ".link"):
                found[target] = target.stat().st_mtime_ns
    return sorted(found, key=found.__getitem__, reverse=True)


def _folder_for(record: Record) -> Path:
    return _unfinished_folder() if record.winners is None else home() / "finished"


def _write_new(record: Record, folder: Path) -> Path:
    path = folder / f"{record.setup.box.name}.{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadFile(f"Cannot make the folder {folder}: {error.strerror}.") from error
    record.save(path)
    return path


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Autosave:
    """Keeps one game in one file: the one given, which holds the game already, or else a new one in the home folder."""

    def __init__(self, path: Path | None = None, kept: Record | None = None) -> None:
        self.path = path
        self.notices: list[str] = []  # for the player, who would look for the game in the wrong place
        self._stamp = None if path is None else _stamp(path)
        self._kept = kept
        self._rest_until = 0.0

    def copy_to(self, path: Path, record: Record) -> None:
        """Write the record where somebody asked. Another game that lay there is first moved to the home folder."""
        if os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113 (Path.is_file raises for too long a name)
            try:
                earlier = Record.load(path, record.entry)
            except ForedeckError as error:
                raise BadFile(f"{error} It has been left as it is: save the game under another name.") from error
            if earlier.events != record.events[: len(earlier.events)]:
                moved = _write_new(earlier, _folder_for(earlier))
                self.notices.append(f"The game that was in {path} is now kept in {moved}")
        record.save(path)
        if self.path is not None and self.path.resolve() == path.resolve():
            self._stamp = _stamp(path)

    def move_to(self, path: Path, record: Record) -> None:
        self.copy_to(path, record)
        self._now_at(path, record)

    def keep(self, record: Record, hurried: bool = False) -> None:
        """In a hurry, as when moves come from a script, a long game spends at most a tenth of its time on this."""
        began = time.monotonic()
        if record == self._kept or (hurried and len(record.events) > LONG_GAME and began < self._rest_until):
            return
        self._now_at(self._write(record), record)
        self._rest_until = began + 10 * (time.monotonic() - began)

    def _write(self, record: Record) -> Path:
        path = self.path
        if path is not None and _stamp(path) not in (self._stamp, None):
            self.notices.append(f"Something else has changed {path}, so this game is kept in a new file.")
            self.path = None
        elif path is not None and not (_is_ours(path) and record.winners is not None):
            try:
                record.save(path)
            except BadFile as error:
                self.notices.append(f"{error} The game is kept in a new file.")
            else:
                return path
        try:
            return _write_new(record, _folder_for(record))
        except BadFile as error:
            spare = _write_new(record, Path(tempfile.gettempdir()))
            self.notices.append(f"{error} The game is kept in {spare}")
            return spare

    def _now_at(self, path: Path, record: Record) -> None:
        former, self.path, self._stamp, self._kept = self.path, path, _stamp(path), record
        with suppress(OSError, BadFile):  # the game itself is safe: what follows only helps to find it
            if former is not None and _is_ours(former) and former.resolve() != path.resolve():
                former.unlink()
            if not _is_ours(path):
                _link(path.resolve(), record)


def _is_ours(path: Path) -> bool:
    return path.resolve().parent == _unfinished_folder().resolve()


def _link(path: Path, record: Record) -> None:
    key = hashlib.sha256(os.fsencode(path)).hexdigest()[:16]
    link = _unfinished_folder() / f"{record.setup.box.name}.{key}.link"
    if record.winners is None and link.exists():
        return
    for stale in link.parent.glob(f"*.{key}.link"):
        stale.unlink()
    if record.winners is None:
        link.parent.mkdir(parents=True, exist_ok=True)
        link.write_bytes(os.fsencode(path))
