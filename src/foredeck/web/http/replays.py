"""A record's bytes as a replay's. This runs in a worker."""

import gzip

from pydantic_core import to_json

from foredeck.catalog.files import parse_json
from foredeck.engine.errors import quote
from foredeck.formats.records import BadRecord, Record, game_in
from foredeck.play.present.replays import replay_of, side_named
from foredeck.web.games import GameRegistry


def replay_json(data: bytes, side: str, games: GameRegistry, packed: bool) -> bytes:
    parsed = parse_json(data, "The file")
    name = game_in(parsed)
    if name is not None and name not in games:
        raise BadRecord(f"The file is a record of {quote(name)}, which this server does not offer.")
    notes = parsed.get("table")
    edition = notes.get("edition") if isinstance(notes, dict) else None
    record = Record.from_dict(parsed, "The file", None if name is None else games.edition(name, edition))
    chosen = side_named(side, record.setup.players)
    try:
        replay = replay_of(record, chosen)
    except Exception as error:  # events that are each well formed can still be impossible together
        raise BadRecord("The record is damaged: its events cannot have happened in this game.") from error
    if isinstance(edition, str):
        replay["edition"] = edition
    return gzip.compress(to_json(replay), 6) if packed else to_json(replay)
