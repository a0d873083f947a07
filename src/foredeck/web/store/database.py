"""The SQLite file: opening it for one program alone."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

from foredeck.engine import ForedeckError
from foredeck.web.store.migrations import MIGRATIONS, migrate

APPLICATION_ID = int.from_bytes(b"FDCK")
PRIVATE = 0o600  # the database holds the seeds of games under way
PATIENCE = 2.0  # seconds to wait for another program's lock


class AlreadyServed(ForedeckError):
    def __init__(self, path: Path, url: str | None) -> None:
        super().__init__(f"Another Foredeck is already using {path}" + (f", at {url}" if url else "."))
        self.url = url


class Database:
    def __init__(self, path: Path) -> None:
        self._lock = FileLock(f"{path.resolve()}-lock", timeout=0.2)  # two servers would overwrite each other's rooms
        self._url_file = Path(f"{path.resolve()}-url")
        try:
            check_ours(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
            self._url_file.unlink(missing_ok=True)
            self.connection = _open(path)
            self.rooms: int = self.connection.execute("SELECT count(*) FROM rooms").fetchone()[0]  # when it was opened
        except Timeout:
            raise AlreadyServed(path, self._url_file.read_text("utf-8") if self._url_file.exists() else None) from None
        except (OSError, sqlite3.Error) as error:
            self._lock.release()
            cause = getattr(error, "strerror", None) or error
            raise ForedeckError(f"Cannot use the database {path}: {cause}. Name another with --db.") from error

    def announce(self, url: str) -> None:
        """Leave the server's address for a second Foredeck to find."""
        with suppress(OSError):  # a full disk must not keep the server from showing its games
            self._url_file.write_text(url, "utf-8")

    def close(self) -> None:
        self.connection.close()
        self._lock.release()


def rules_folder(database: Path) -> Path:
    """Where the rules files of its games are kept. They stay outside it, so that a database can bring no code."""
    return Path(f"{database.resolve()}-rules")


def check_ours(path: Path) -> None:
    """Refuse, without writing to it, a file that is not a database that this release can read."""
    if not path.exists():
        return
    if not path.is_file():
        raise ForedeckError(f"{path} is a folder or a device. Give --db a file, such as {path / 'rooms.db'}.")
    with closing(open_to_read(path)) as db:
        owner, version, tables = (
            db.execute(query).fetchone()[0]
            for query in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
        )
    if owner != APPLICATION_ID and (owner or version or tables):
        raise ForedeckError(f"{path} is another program's database. Name another with --db.")
    if version > len(MIGRATIONS):
        raise ForedeckError(
            f"{path} is from a newer Foredeck: its version is {version}, and ours {len(MIGRATIONS)}. "
            "It has not been touched. Upgrade Foredeck, or name another database with --db."
        )


def open_to_read(path: Path) -> sqlite3.Connection:
    """SQLite refuses the host that `as_uri` gives to a Windows network folder, so all of the path is quoted."""
    return sqlite3.connect(f"file:{quote(os.fsencode(path.resolve()), safe='')}?mode=ro", uri=True, timeout=PATIENCE)


def _open(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(PRIVATE)
    db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves a commit in the drive's cache
    migrate(db)
    return db
