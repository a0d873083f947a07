"""A record's bytes as a replay's, or as the answer to a question about it. This runs in a worker."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic_core import from_json, to_json

from foredeck.catalog.files import parse_json
from foredeck.engine.errors import quote
from foredeck.formats.records import BadRecord, Record, game_in
from foredeck.play.present.replays import answer_in, frame_named, replay_of, side_named
from foredeck.play.present.types import ReplayAnswer
from foredeck.web.offered.registry import GameRegistry


def file_name(name: str, record: bytes) -> str:
    """What a stored record is saved as."""
    game = from_json(record[:500], allow_partial=True)["game"]
    return f"{game if game.isascii() and game.replace('-', '').isalnum() else 'game'}-{name[:6]}.json"


def replay_json(data: bytes, side: str, games: GameRegistry, packed: bool) -> bytes:
    record, edition = record_in(data, games)
    chosen = side_named(side, record.setup.players)
    with _replaying():
        replay = replay_of(record, chosen)
    if isinstance(edition, str):
        replay["edition"] = edition
    return gzip.compress(to_json(replay), 6) if packed else to_json(replay)


def replay_answer(data: bytes, side: str, move: str, text: str, games: GameRegistry) -> ReplayAnswer:
    record, _ = record_in(data, games)
    chosen, frame = side_named(side, record.setup.players), frame_named(move, record)
    with _replaying():
        return {"text": answer_in(record, chosen, frame, text)}


def record_in(data: bytes, games: GameRegistry) -> tuple[Record, object]:
    """With the edition of the rules that it notes."""
    parsed = parse_json(data, "The file")
    name = game_in(parsed)
    if name is not None and name not in games:
        raise BadRecord(f"The file is a record of {quote(name)}, which Foredeck does not offer here.")
    notes = parsed.get("table")
    edition = notes.get("edition") if isinstance(notes, dict) else None
    return Record.from_dict(parsed, "The file", None if name is None else games.edition(name, edition)), edition


@contextmanager
def _replaying() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # events that are each well formed can still be impossible together
        raise BadRecord("The record is damaged: its events cannot have happened in this game.") from error
