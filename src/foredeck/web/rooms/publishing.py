"""Brings each connection of a room up to date, with what its own seat may know."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from foredeck.engine import Seat
from foredeck.play.present.table import Update, table_of
from foredeck.play.present.types import Cause
from foredeck.play.session import Session
from foredeck.web.errors import log_fault
from foredeck.web.protocol import room as wire
from foredeck.web.rooms.connection import Connection, SentTable, encoded
from foredeck.web.rooms.describing import room_message

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room


async def send_updates(room: "Room", room_changed: bool) -> None:
    tables: dict[Update, str] = {}  # several connections may be owed the same
    for connection in room.connections:
        with _minding(connection):
            if room.state.is_at_door(connection.device):
                _send_once(connection, {"type": "door", "host": room.state.member(room.state.host).name})
                continue
            if room_changed:
                _send_once(connection, room_message(room, connection))
                _send_chat(room, connection)
            if room.session is not None:
                await _send_table(room, room.session, connection, tables)


@contextmanager
def _minding(connection: Connection) -> Iterator[None]:
    """A fault in what one connection is shown does not reach the others."""
    try:
        yield
    except Exception as error:
        log_fault("A table cannot be shown.", error)
        connection.dismiss("fault", "This table cannot be shown. The game is saved.")


def _send_once(connection: Connection, message: wire.Room | wire.Door) -> None:
    text = encoded(message)
    if text != connection.room:
        connection.room = text
        connection.send(text)


def _send_chat(room: "Room", connection: Connection) -> None:
    lines = [line for line in room.state.chat if line["number"] > (connection.chat or 0)]
    if lines or connection.chat is None:
        connection.send(encoded({"type": "chat", "lines": lines, "history": connection.chat is None}))
        connection.chat = lines[-1]["number"] if lines else 0


async def _send_table(room: "Room", session: Session, connection: Connection, tables: dict[Update, str]) -> None:
    seat = connection.seat = _seat_shown(room, session, connection)
    players, settings = [(player.name, player.bot) for player in session.players], session.settings
    undoable = seat is not None and session.can_undo(seat)
    extras = players, settings.clock, settings.formalities, settings.spectators, undoable
    before = connection.table
    now = SentTable(session.number, session.undos, seat, len(session.history.moves) + 1, extras)
    if now == before:
        return
    cause = _cause(before, now, room.unseen)
    first_beat = before.beats if before and cause in ("move", "change") else 0
    if not first_beat:
        session.forget_candidates(seat)
    update = Update(seat, cause, first_beat, connection.overheard)
    if update not in tables:
        for listener in {seat, None} if update.overheard else {seat}:
            while session.log(listener).catch_up_a_little():
                await asyncio.sleep(0)
        record = f"/api/records/{room.state.sitting.record}" if room.state.sitting else ""
        tables[update] = encoded(table_of(session, update, room.scheduler.seconds_left, record))
    connection.table = now
    connection.send(tables[update])


def _seat_shown(room: "Room", session: Session, connection: Connection) -> Seat | None:
    """A hand appears unasked only on a device that has had no other in this game."""
    seats, seat = room.state.seats_at(connection.device), connection.seat
    if seat not in seats or connection.table is None or connection.table.number != session.number:
        alone = len(seats) == 1 and not room.state.chairs[seats[0]].covered
        seat = seats[0] if alone and not connection.public else None
    return None if seat is None or session.is_given_up(seat) else seat


def _cause(before: SentTable | None, now: SentTable, unseen: bool) -> Cause:
    if before is None or before.number != now.number:
        return "start" if unseen else "resume"
    if before.undos != now.undos:
        return "undo"
    if before.seat != now.seat:
        return "look"
    return "change" if before.beats == now.beats else "move"
