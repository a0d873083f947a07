"""Rooms, moves and records in the database. One thread owns it, and commits all waiting changes together."""

import asyncio
import json
import sqlite3
import time
import zlib
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from foredeck.play.refusals import Refused
from foredeck.web.errors import log
from foredeck.web.store.changes import Change, StoredMove, StoredRoom
from foredeck.web.store.database import APPLICATION_ID, Database

T = TypeVar("T")

# Seconds between commits while many rooms are busy. Changes cost far less in batches, and a lone room never waits.
GATHERING = 0.008


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rooms = database.rooms
        self._db = database.connection
        self.trouble: str | None = None  # why the last commit failed
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "store")

    def close(self) -> None:
        self._thread.shutdown()
        self.database.close()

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
            if len(batch) > 1:
                await asyncio.sleep(GATHERING)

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
                    if change.summary is not None:
                        db.execute("REPLACE INTO summaries VALUES (?, ?, ?)", (name, change.code, change.summary))
                if change.to_move is not None:
                    db.execute("REPLACE INTO turns VALUES (?, ?, ?)", (change.code, json.dumps(change.to_move), now))

    async def note_turn(self, code: str, to_move: Sequence[int], since: float) -> None:
        await self._note("INSERT OR IGNORE INTO turns VALUES (?, ?, ?)", code, json.dumps(to_move), since)

    async def note_summary(self, code: str, record: str, summary: str) -> None:
        await self._note("INSERT OR IGNORE INTO summaries VALUES (?, ?, ?)", record, code, summary)

    async def _note(self, statement: str, *values: object) -> None:
        """For what can be worked out again, and must not replace what a move has written meanwhile."""
        with suppress(sqlite3.Error):
            await self._run(lambda: self._db.execute(statement, values).fetchall())

    async def touch(self, codes: Collection[str]) -> None:
        """Note that these rooms are in use, and learn whether the database can be written."""
        try:
            await self._run(self._touch, list(codes))
        except sqlite3.Error as error:
            self.trouble = _trouble(error)
        else:
            self.trouble = None

    def _touch(self, codes: list[str]) -> None:
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")  # a write that changes nothing, to try the disk
            db.executemany("UPDATE rooms SET touched = ? WHERE code = ?", [(time.time(), code) for code in codes])

    # Reading

    async def room(self, code: str) -> tuple[str, float] | None:
        """Its state, and when a member was last there."""
        rows = await self._read("SELECT state, touched FROM rooms WHERE code = ?", code)
        return (str(rows[0][0]), rows[0][1]) if rows else None

    async def load(self, code: str) -> StoredRoom | None:
        room = await self.room(code)
        return None if room is None else StoredRoom(*room, await self.moves(code))

    async def moves(self, code: str) -> list[StoredMove]:
        rows = await self._read("SELECT number, seat, move, chosen, digest FROM moves WHERE room = ? ORDER BY 1", code)
        return [StoredMove(*row) for row in rows]

    async def turn(self, code: str) -> tuple[list[int] | None, float]:
        """Who is to move in a stored room, if that has been noted, and since when."""
        query = "SELECT to_move, coalesce(since, touched) FROM rooms LEFT JOIN turns ON room = code WHERE code = ?"
        ((to_move, since),) = await self._read(query, code)
        return to_move and json.loads(to_move), since

    async def summaries(self, code: str) -> list[tuple[str, float, str | None]]:
        """Each of a room's records: its id, when its game ended, and its summary if it has one."""
        joined = "records LEFT JOIN summaries ON summaries.record = id"
        return await self._read(f"SELECT id, finished, summary FROM {joined} WHERE records.room = ? ORDER BY 2", code)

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
