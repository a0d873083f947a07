"""The database's schema, as the steps that build it. Its version is the number of steps that it has been through.

A step that has been released is never changed: add another.
"""

import sqlite3

MIGRATIONS = [
    """
    CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL, touched REAL NOT NULL);
    CREATE TABLE moves (
        room TEXT NOT NULL, number INTEGER NOT NULL, seat INTEGER NOT NULL, move TEXT NOT NULL,
        chosen INTEGER NOT NULL, digest INTEGER NOT NULL, PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
    CREATE TABLE records (id TEXT PRIMARY KEY, room TEXT NOT NULL, finished REAL NOT NULL, record BLOB NOT NULL);
    CREATE INDEX records_of_room ON records (room);
    PRAGMA application_id = 0x4644434b;
    """,
    """
    CREATE TABLE turns (room TEXT PRIMARY KEY, to_move TEXT NOT NULL, since REAL NOT NULL) WITHOUT ROWID;
    CREATE TABLE summaries (record TEXT PRIMARY KEY, room TEXT NOT NULL, summary TEXT NOT NULL) WITHOUT ROWID;
    """,
]


def migrate(db: sqlite3.Connection) -> None:
    """Each step is one transaction, so one that fails or is cut short leaves the version before it."""
    version = db.execute("PRAGMA user_version").fetchone()[0]
    for number, step in enumerate(MIGRATIONS[version:], version + 1):
        with db:
            db.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {number};")
