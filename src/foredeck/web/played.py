"""The games that people have played, for a playtest: from records, a server's database or a site's saved file."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from foredeck.catalog.files import BadFile, file_errors, parse_json
from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError
from foredeck.formats.played import PlayedGame, json_files, read_json
from foredeck.formats.records import FORMAT, Record
from foredeck.web.rooms.state import RoomState
from foredeck.web.rooms.stored_games import replayed
from foredeck.web.rooms.summaries import Summary
from foredeck.web.store.changes import StoredMove
from foredeck.web.store.database import check_ours, open_to_read

SQLITE = b"SQLite format 3\0"
SAVED_GAMES = "foredeck-games"


def games_in(path: Path, entry: Entry) -> Iterator[PlayedGame]:
    """Nothing is written, so a server may go on running. In a folder, a bad file does not stop the rest."""
    for file in json_files(path):
        try:
            yield from _in_database(file, entry) if _is_database(file) else _in_file(file, entry)
        except ForedeckError as error:
            if file == path:
                raise
            yield PlayedGame(str(file), error)


def _is_database(path: Path) -> bool:
    with file_errors("read", path):
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SQLITE)) == SQLITE


def _in_file(path: Path, entry: Entry) -> Iterator[PlayedGame]:
    match read_json(path):
        case {"format": str(kind), "stored": dict(stored)} if kind == SAVED_GAMES:
            try:
                yield from _in_browser(str(path), stored, entry)
            except (ValueError, TypeError, IndexError) as error:
                raise BadFile(f"{path} is damaged. Save it again from My games.") from error
        case {"format": str(kind)} if kind == SAVED_GAMES:
            raise BadFile(f"{path} holds only the keys to games on a server. Give that server's database instead.")
        case data:
            yield PlayedGame(str(path), data)


def _in_browser(where: str, stored: Mapping[str, str], entry: Entry) -> Iterator[PlayedGame]:
    """site/store.py gives the keys."""
    kinds: dict[str, dict[str, list[tuple[str, str]]]] = {"head": {}, "move": {}, "summary": {}, "record": {}}
    for key, text in sorted(stored.items()):
        kind, name, rest = key.split("/")
        kinds.get(kind, {}).setdefault(name, []).append((rest, text))
    summaries = {name: json.loads(text)[1] for rows in kinds["summary"].values() for name, text in rows}
    for name, [(_, text)] in kinds["record"].items():
        yield _finished(f"{where} (record {name})", text, summaries.get(name))
    for code, [(_, head)] in kinds["head"].items():
        moves = [StoredMove(*json.loads(text)) for _, text in kinds["move"].get(code, ())]
        yield from _on_the_table(f"{where} (room {code})", dict(json.loads(head)).get("state", ""), moves, entry)


def _in_database(path: Path, entry: Entry) -> Iterator[PlayedGame]:
    try:
        check_ours(path)
        with closing(open_to_read(path)) as db:
            db.execute("BEGIN")  # so that a game which ends meanwhile is read once
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            summaries = dict(db.execute("SELECT record, summary FROM summaries")) if "summaries" in tables else {}
            for name, packed in db.execute("SELECT id, record FROM records ORDER BY finished, id"):
                yield _finished(f"{path} (record {name})", packed, summaries.get(name))
            for code, state in db.execute("SELECT code, state FROM rooms ORDER BY code"):
                query = "SELECT number, seat, move, chosen, digest FROM moves WHERE room = ? ORDER BY 1"
                moves = [StoredMove(*row) for row in db.execute(query, (code,))]
                yield from _on_the_table(f"{path} (room {code})", state, moves, entry)
    except sqlite3.Error as error:
        raise BadFile(f"Cannot read the database {path}: {error}.") from error


def _finished(where: str, record: str | bytes, summary: str | None) -> PlayedGame:
    try:
        data = parse_json(zlib.decompress(record) if isinstance(record, bytes) else record, where)
        return PlayedGame(where, data, Summary.model_validate_json(summary).seconds if summary else None)
    except (ForedeckError, ValueError, zlib.error):
        return PlayedGame(where, BadFile(f"{where} is damaged."))


def _on_the_table(where: str, state: str, moves: Sequence[StoredMove], entry: Entry) -> Iterator[PlayedGame]:
    """A game that has not ended has no record yet. If these rules cannot make one, it is known only in outline."""
    try:
        stored = RoomState.model_validate_json(state).sitting
    except ValueError:
        yield PlayedGame(where, BadFile(f"{where} is damaged."))
        return
    if stored is None or stored.record is not None:
        return
    notes = {"bots": [None if chair.person else chair.bot for chair in stored.chairs], "draft": stored.draft}
    record: dict[str, Any]
    try:
        record = Record.of(replayed(entry, stored, moves).game, table=notes).to_dict()
    except Exception:  # a designer's rules may raise anything
        record = {"format": FORMAT, "players": len(stored.chairs), "seed": stored.seed, "table": notes}
    yield PlayedGame(where, record | {"game": stored.game})
