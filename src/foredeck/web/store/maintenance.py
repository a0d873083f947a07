"""What a host does to the database by hand: backing it up, and deleting old rooms."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from foredeck.engine import ForedeckError
from foredeck.web.store.database import PRIVATE, Database, check_ours, open_to_read, rules_folder

ROOM_COLUMNS = {"moves": "room", "turns": "room", "records": "room", "summaries": "room", "rooms": "code"}


class Pruned(NamedTuple):
    rooms: int
    records: int
    rooms_left: int


def back_up(database: Path, copy: Path) -> None:
    """It works while the server runs. The copy is a new file, which only its owner can read."""
    _must_exist(database)
    made = False
    try:
        check_ours(database)
        copy.touch(PRIVATE, exist_ok=False)
        made = True
        with closing(open_to_read(database)) as db:
            db.execute("VACUUM INTO ?", (str(copy.absolute()),))
        if rules_folder(database).exists():
            shutil.copytree(rules_folder(database), rules_folder(copy), dirs_exist_ok=True)
    except FileExistsError:
        raise ForedeckError(f"{copy} already exists, and is left as it is. Choose another name.") from None
    except (OSError, sqlite3.Error) as error:
        if made:
            copy.unlink()
        cause = getattr(error, "strerror", None) or error
        raise ForedeckError(f"Cannot copy {database} to {copy}: {cause}.") from error


def prune(database: Path, days: int, delete: bool) -> Pruned:
    """Count the rooms that nobody has opened for so many days, and with `delete` delete them and their records."""
    _must_exist(database)
    old, before = "SELECT code FROM rooms WHERE touched < ?", (time.time() - days * 86_400,)
    with closing(Database(database)) as opened, opened.connection as db:
        db.execute("BEGIN IMMEDIATE")
        rooms = db.execute(f"SELECT count(*) FROM ({old})", before).fetchone()[0]
        records = db.execute(f"SELECT count(*) FROM records WHERE room IN ({old})", before).fetchone()[0]
        for table, column in ROOM_COLUMNS.items() if delete else ():
            db.execute(f"DELETE FROM {table} WHERE {column} IN ({old})", before)
        return Pruned(rooms, records, opened.rooms - rooms)


def _must_exist(database: Path) -> None:
    if not database.exists():
        raise ForedeckError(f"There is no database {database}. Name yours with --db.")
