"""The SQLite file: its schema, and opening it for one server alone."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote

from foredeck.engine import ForedeckError

APPLICATION_ID = int.from_bytes(b"FDCK")
SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL, touched REAL NOT NULL);
CREATE TABLE moves (
    room TEXT NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL, move TEXT NOT NULL,
    chosen INTEGER NOT NULL, digest INTEGER NOT NULL, PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE TABLE records (id TEXT PRIMARY KEY, room TEXT NOT NULL, finished REAL NOT NULL, record BLOB NOT NULL);
CREATE INDEX records_of_room ON records (room);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
PATIENCE = 2.0  # seconds to wait for another program's lock


class AlreadyServed(ForedeckError):
    def __init__(self, path: Path, url: str | None) -> None:
        super().__init__(f"Another Foredeck is already using {path}" + (f", at {url}" if url else "."))
        self.url = url


class Database:
    def __init__(self, path: Path) -> None:
        try:
            _check_ours(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._claim = _claim(path)
            self.connection = _open(path)
            self.rooms: int = self.connection.execute("SELECT count(*) FROM rooms").fetchone()[0]  # when it was opened
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise ForedeckError(f"Cannot use the database {path}: {cause}. Name another with --db.") from error

    def announce(self, url: str) -> None:
        """Leave the server's address for a second Foredeck to find."""
        with suppress(sqlite3.Error):  # a full disk must not keep the server from showing its games
            self._claim.execute("CREATE TABLE IF NOT EXISTS server (url)")
            self._claim.execute("REPLACE INTO server (rowid, url) VALUES (1, ?)", (url,))
            self._claim.execute("COMMIT")
        if not self._claim.in_transaction:
            self._claim.execute("BEGIN IMMEDIATE")

    def close(self) -> None:
        self.connection.close()
        self._claim.close()


def _check_ours(path: Path) -> None:
    """Refuse, without writing to it, a file that is not a database of this release."""
    if not path.exists():
        return
    if not path.is_file():
        raise ForedeckError(f"{path} is a folder or a device. Give --db a file, such as {path / 'rooms.db'}.")
    with closing(sqlite3.connect(_read_only(path), uri=True, timeout=PATIENCE)) as db:
        owner, version, tables = (
            db.execute(query).fetchone()[0]
            for query in ("PRAGMA application_id", "PRAGMA user_version", "SELECT count(*) FROM sqlite_master")
        )
    if owner != APPLICATION_ID and (owner or version or tables):
        raise ForedeckError(f"{path} is another program's database. Name another with --db.")
    if version > SCHEMA_VERSION:
        raise ForedeckError(
            f"{path} is from a newer Foredeck: its version is {version}, and ours {SCHEMA_VERSION}. "
            "It has not been touched. Upgrade Foredeck, or name another database with --db."
        )


def _read_only(path: Path) -> str:
    """SQLite refuses the host that `as_uri` gives to a Windows network folder, so all of the path is quoted."""
    return f"file:{quote(os.fsencode(path.resolve()), safe='')}?mode=ro"


def _claim(path: Path) -> sqlite3.Connection:
    """Two servers would overwrite each other's rooms. SQLite's lock is portable, and goes when the process does."""
    claim = sqlite3.connect(f"{path.resolve()}-server", timeout=0.2, isolation_level=None)
    try:
        claim.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        with closing(claim):
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            told = claim.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            raise AlreadyServed(path, claim.execute("SELECT url FROM server").fetchone()[0] if told else None) from None
    return claim


def _open(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(0o600)  # it holds the seeds of games under way
    db = sqlite3.connect(path, timeout=PATIENCE, isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # without it, macOS leaves a commit in the drive's cache
    if db.execute("PRAGMA user_version").fetchone()[0] == 0:
        db.executescript(SCHEMA)
    return db
