"""Brings each connection of a room up to date, with what its own seat may know."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from foredeck.engine import ForedeckError
from foredeck.web.connection import Connection, Shown, encoded
from foredeck.web.protocol import room as wire
from foredeck.web.protocol.table import Cause
from foredeck.web.refusals import log_fault
from foredeck.web.shelf import setup_for
from foredeck.web.stage import Sight

if TYPE_CHECKING:
    from foredeck.web.room import Room


async def publish(room: "Room", room_changed: bool) -> None:
    owed: dict[Connection, tuple[Shown, Sight]] = {}
    for connection in room.connections:
        with _minding(connection):
            if room_changed:
                _send_room(room, connection)
                _send_chat(room, connection)
            if room.stage is not None and (table := _table_owed(room, connection)):
                owed[connection] = table
    if owed:
        await _send_tables(room, owed)
    if room.connections:
        room.unseen = False


@contextmanager
def _minding(connection: Connection) -> Iterator[None]:
    """A fault in what one connection is shown does not reach the others."""
    try:
        yield
    except Exception as error:
        log_fault("A table cannot be shown.", error)
        connection.dismiss("fault", "The server cannot show this table. The game is saved.")


def _send_room(room: "Room", connection: Connection) -> None:
    text = encoded(_room(room, connection))
    if text != connection.room:
        connection.room = text
        connection.send(text)


def _send_chat(room: "Room", connection: Connection) -> None:
    lines = [line for line in room.state.chat if line["number"] > (connection.chat or 0)]
    if lines or connection.chat is None:
        connection.send(encoded({"type": "chat", "lines": lines, "history": connection.chat is None}))
        connection.chat = lines[-1]["number"] if lines else 0


def _table_owed(room: "Room", connection: Connection) -> tuple[Shown, Sight] | None:
    state, (stage, sitting), before = room.state, room.playing, connection.table
    seats = state.seats_at(connection.device)
    if connection.seat not in seats or before is None or before.number != sitting.number:
        connection.seat = seats[0] if len(seats) == 1 and not connection.public else None
    trimmings = [(chair.name, chair.bot) for chair in sitting.chairs], state.settings.clock, state.settings.formalities
    now = Shown(sitting.number, sitting.undos, connection.seat, len(stage.match.moves) + 1, trimmings)
    if now == before:
        return None
    cause = _cause(before, now, room.unseen)
    first_beat = before.beats if before and cause in ("move", "change") else 0
    return now, Sight(now.seat, cause, first_beat, connection.overheard)


async def _send_tables(room: "Room", owed: dict[Connection, tuple[Shown, Sight]]) -> None:
    stage, clock = room.playing.stage, room.autopilot.seconds_left
    sights = list({sight for _, sight in owed.values()})
    tables = await room.services.understudy.tables(stage, room.saved, sights, clock)
    for connection, (shown, sight) in owed.items():
        with _minding(connection):
            if sight not in tables:
                tables[sight] = encoded(await stage.table(room.state, sight, clock))
            connection.table = shown
            connection.send(tables[sight])


def _cause(before: Shown | None, now: Shown, unseen: bool) -> Cause:
    if before is None or before.number != now.number:
        return "start" if unseen else "resume"
    if before.undos != now.undos:
        return "undo"
    if before.seat != now.seat:
        return "look"
    return "change" if before.beats == now.beats else "move"


def _room(room: "Room", connection: Connection) -> wire.Room:
    state, doors = room.state, room.services.doors
    links = doors.links(room.code) if state.settings.open else {}
    return {
        "type": "room",
        "code": room.code,
        "you": state.at(connection.device),
        "host": state.host,
        "members": [
            {
                "id": member.id,
                "name": member.name,
                "bot": member.bot,
                "online": member.bot is not None or room.is_online(member.id),
                "wins": member.wins,
                "games": member.games,
                "purse": member.purses.get(state.game, {}),
            }
            for member in state.members
        ],
        "lineup": state.lineup,
        "plan": _plan(room),
        "sitting": _sitting(room),
        "rematch": state.rematch,
        "settings": {
            "open": state.settings.open,
            "chat": state.settings.chat,
            "pace": state.settings.pace,
            "clock": state.settings.clock,
            "formalities": state.settings.formalities,
        },
        "invitations": [
            {"link": link, "qr": f"/api/rooms/{room.code}/qr/{address}"} for address, link in links.items()
        ],
        "reach": "network" if doors.bases else "can-share" if connection.local else "this-machine",
    }


def _plan(room: "Room") -> wire.Plan:
    state, shelf = room.state, room.services.shelf
    plan: wire.Plan = {
        "game": state.game,
        "options": state.options,
        "problem": None,
        "fits": shelf.fitting(len(state.lineup)),
    }
    try:
        setup_for(shelf[state.game], len(state.lineup), state.options)
    except ForedeckError as error:
        plan["problem"] = str(error)
    return plan


def _sitting(room: "Room") -> wire.Sitting | None:
    if room.stage is None:
        return None
    stage, sitting = room.playing
    return {
        "number": sitting.number,
        "game": sitting.game,
        "options": sitting.options,
        "seats": [
            {
                "member": chair.member,
                "name": chair.name,
                "bot": chair.bot,
                "stand_in": chair.stand_in,
                "conceded": seat in stage.match.game.conceded,
            }
            for seat, chair in enumerate(sitting.chairs)
        ],
        "lesson": sitting.lesson,
        "over": stage.match.game.over,
    }
