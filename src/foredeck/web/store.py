"""The SQLite database. One thread owns it, and commits together all the changes that are waiting."""

import asyncio
import sqlite3
import time
import zlib
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from foredeck.engine import ForedeckError
from foredeck.web.refusals import Refused, log

T = TypeVar("T")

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


class StoredMove(NamedTuple):
    number: int  # from 1
    seat: int
    move: str
    chosen: bool  # by a person, and not for them
    digest: int  # of the events that it gave


@dataclass(frozen=True)
class Change:
    """What is to be committed for one room: all of it or none."""

    code: str
    state: str | None = None
    keep: int | None = None  # how many of its moves to keep, if not all
    moves: Sequence[StoredMove] = ()
    record: tuple[str, str] | None = None  # an id and its JSON


class AlreadyServed(ForedeckError):
    def __init__(self, path: Path, url: str | None) -> None:
        super().__init__(f"Another Foredeck is already using {path}" + (f", at {url}" if url else "."))
        self.url = url


class Store:
    def __init__(self, path: Path) -> None:
        self.trouble: str | None = None  # why the last commit failed
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None
        try:
            _check_ours(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            self._claim = _claim(path)
            self._db = _open(path)
            self.rooms: int = self._db.execute("SELECT count(*) FROM rooms").fetchone()[0]
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise ForedeckError(f"Cannot use the database {path}: {cause}. Name another with --db.") from error
        self._thread = ThreadPoolExecutor(1, "store")

    def announce(self, url: str) -> None:
        """Leave the server's address for a second Foredeck to find."""
        with suppress(sqlite3.Error):  # a full disk must not keep the server from showing its games
            self._claim.execute("CREATE TABLE IF NOT EXISTS server (url)")
            self._claim.execute("REPLACE INTO server (rowid, url) VALUES (1, ?)", (url,))
            self._claim.execute("COMMIT")
        if not self._claim.in_transaction:
            self._claim.execute("BEGIN IMMEDIATE")

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
        self._claim.close()

    # Writing

    async def commit(self, change: Change) -> None:
        """Returns once the change is on the disk."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._committer is None or self._committer.done():
            self._committer = asyncio.create_task(self._commit_waiting())
        await done

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            trouble = None
            try:
                await self._run(self._write, [change for change, _ in batch])
            except Exception as error:
                trouble = _trouble(error)
                if trouble != self.trouble:
                    log.error("The database cannot be written: %s.", error)
            self.trouble = trouble
            for _, done in batch:
                if done.cancelled():
                    continue
                if trouble is None:
                    done.set_result(None)
                else:
                    done.set_exception(Refused("storage", f"That could not be saved: {trouble}. Nothing has changed."))

    def _write(self, changes: list[Change]) -> None:
        db, now = self._db, time.time()
        with db:
            db.execute("BEGIN IMMEDIATE")
            for change in changes:
                if change.state is not None:
                    db.execute("REPLACE INTO rooms VALUES (?, ?, ?)", (change.code, change.state, now))
                if change.keep is not None:
                    db.execute("DELETE FROM moves WHERE room = ? AND number > ?", (change.code, change.keep))
                for move in change.moves:
                    db.execute("REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?)", (change.code, *move))
                if change.record is not None:
                    name, text = change.record
                    packed = zlib.compress(text.encode(), 1)
                    db.execute("REPLACE INTO records VALUES (?, ?, ?, ?)", (name, change.code, now, packed))

    async def tidy(self, in_use: Collection[str], days: float) -> None:
        """Note the rooms in use, and delete those that nobody has opened for so many days."""
        try:
            deleted = await self._run(self._tidy, list(in_use), days)
        except sqlite3.Error as error:
            self.trouble = _trouble(error)
        else:
            self.rooms -= deleted
            self.trouble = None

    def _tidy(self, in_use: list[str], days: float) -> int:
        db, now = self._db, time.time()
        old, before = "SELECT code FROM rooms WHERE touched < ?", (now - days * 86_400,)
        with db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")  # a write, so that this always tries the disk
            db.executemany("UPDATE rooms SET touched = ? WHERE code = ?", [(now, code) for code in in_use])
            db.execute(f"DELETE FROM moves WHERE room IN ({old})", before)
            db.execute(f"DELETE FROM records WHERE room IN ({old})", before)
            return db.execute(f"DELETE FROM rooms WHERE code IN ({old})", before).rowcount

    # Reading

    async def state(self, code: str) -> str | None:
        rows = await self._read("SELECT state FROM rooms WHERE code = ?", code)
        return str(rows[0][0]) if rows else None

    async def moves(self, code: str) -> list[StoredMove]:
        rows = await self._read("SELECT number, seat, move, chosen, digest FROM moves WHERE room = ? ORDER BY 1", code)
        return [StoredMove(*row) for row in rows]

    async def record(self, name: str) -> bytes:
        rows = await self._read("SELECT record FROM records WHERE id = ?", name)
        if not rows:
            raise Refused("not-found", "There is no such record.")
        try:
            return zlib.decompress(rows[0][0])
        except (zlib.error, TypeError) as error:
            raise Refused("damaged", "That record is damaged.") from error

    async def _read(self, query: str, key: str) -> list[Any]:
        try:
            return await self._run(lambda: self._db.execute(query, (key,)).fetchall())
        except sqlite3.Error as error:
            log.error("The database cannot be read: %s.", type(error).__name__)  # its message may quote a row
            raise Refused("damaged", "That part of the server's database cannot be read.") from error

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)


def _trouble(error: Exception) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "another program has locked the server's database"
    return "the server's disk is full" if name == "SQLITE_FULL" else "the server's disk is full or cannot be written"


def _check_ours(path: Path) -> None:
    """Refuse, without writing to it, a file that is not a database of this release."""
    if not path.exists():
        return
    if not path.is_file():
        raise ForedeckError(f"{path} is a folder or a device. Give --db a file, such as {path / 'rooms.db'}.")
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=PATIENCE)) as db:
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
    if db.execute("PRAGMA user_version").fetchone()[0] == 0:
        db.executescript(SCHEMA)
    return db
