"""A game as the database holds it: a seed and moves, with checksums that show when they no longer give that game."""

import zlib
from collections.abc import Sequence

from pydantic_core import to_json

from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError
from foredeck.engine.event_json import event_to_json
from foredeck.engine.game import Origin
from foredeck.play.history import History, PlayedMove
from foredeck.play.setups import setup_for
from foredeck.web.rooms.state import RoomGame
from foredeck.web.store.changes import StoredMove


def history_of(entry: Entry, stored: RoomGame) -> History:
    """The game at its deal."""
    return History(
        setup_for(entry, len(stored.chairs), stored.options), Origin(stored.seed, stored.position, stored.carry)
    )


def replayed(entry: Entry, stored: RoomGame, moves: Sequence[StoredMove]) -> History:
    history = history_of(entry, stored)
    for move in moves:
        history.add(PlayedMove(move.seat, move.move, bool(move.chosen)))
    ended = stored.record is not None
    if digest(history, 0) != stored.digest or moves_since(history, 0) != list(moves) or history.game.over != ended:
        raise ForedeckError("The stored moves no longer give the game that was played.")
    return history


def moves_since(history: History, count: int) -> list[StoredMove]:
    numbered = enumerate(history.moves[count:], count + 1)
    return [StoredMove(number, *move, digest(history, number - 1)) for number, move in numbered]


def digest(history: History, beat: int) -> int:
    """Of a beat's events, as a record writes them."""
    return zlib.crc32(to_json([event_to_json(event) for event in history.beat(beat)]))
