"""The room as one connection is shown it, with what its people may do."""

from contextlib import suppress
from typing import TYPE_CHECKING

from foredeck.engine import ForedeckError
from foredeck.web.offered.registry import edition_of
from foredeck.web.protocol import room as wire
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.dealing import setup_again
from foredeck.web.rooms.state import RoomMember

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room


def room_message(room: "Room", connection: Connection) -> wire.Room:
    state, listeners = room.state, room.services.listeners
    links = listeners.links(room.code) if state.settings.open else {}
    return {
        "type": "room",
        "code": room.code,
        "you": state.at(connection.device),
        "moved": state.moved_from(connection.device),
        "host": state.host,
        "phase": room.machine.phase,
        "members": [_member(room, member) for member in state.members],
        "lineup": state.lineup,
        "plan": room.services.games.plan(state.game, len(room.machine.next_players()), state.options),
        "sitting": _sitting(room),
        "draft": _draft(room) if state.host in state.at(connection.device) and not connection.television else None,
        "rematch": state.rematch,
        "again": _again(room),
        "offers": _offers(room, [] if connection.television else state.people_at(connection.device)),
        "settings": {
            "open": state.settings.open,
            "knock": state.settings.knock,
            "chat": state.settings.chat,
            "pace": state.settings.pace,
            "clock": state.settings.clock,
            "formalities": state.settings.formalities,
        },
        "invitations": [
            {"link": link, "qr": f"/api/rooms/{room.code}/qr/{address}"} for address, link in links.items()
        ],
        "reach": "network" if listeners.bases else "can-share" if connection.local else "this-machine",
    }


def _member(room: "Room", member: RoomMember) -> wire.Member:
    if member.television:
        online = any(connection.device == member.device for connection in room.connections)
    else:
        online = member.bot is not None or room.attendance.is_here(member.device)
    return {
        "id": member.id,
        "name": member.name,
        "bot": member.bot,
        "television": member.television,
        "online": online,
        "gone": member.is_person and room.machine.presence(member.id) == "gone",
        "wins": member.wins,
        "games": member.games,
        "purse": member.purses.get(room.state.game, {}),
    }


def _draft(room: "Room") -> wire.Draft | None:
    games, state = room.services.games, room.state
    name = state.sitting.game if state.sitting and room.session else state.game
    source = games[name].source if name in games else None
    return None if source is None else {"edition": edition_of(source), "problem": games.problems.get(name)}


def _again(room: "Room") -> wire.Again | None:
    if room.machine.phase != "over":
        return None
    people, extra = room.machine.rematch_players(), 0
    seats = len(people) + sum(not chair.person for chair in room.state.chairs)
    with suppress(ForedeckError):  # asking for it says why
        extra = setup_again(room, seats).players - seats
    return {"people": people, "new_bots": extra}


def _offers(room: "Room", here: list[int]) -> wire.Offers:
    state, machine = room.state, room.machine
    connected = {connection.device for connection in room.connections} if state.host in here else set()
    return {
        "take_host": machine.may_take_host(here),
        "make_host": [person.id for person in state.people if machine.may_make_host(here, person.id)],
        "stand_in": [chair.member for chair in state.chairs if machine.may_stand_in(here, chair)],
        "transfer": [person.id for person in state.people if machine.may_move_seat(here, person)],
        "rematch": machine.may_rematch(here),
        "rematch_now": machine.may_rematch_now(here),
        "let_in": [{"id": knock.id, "name": knock.name} for knock in state.knocks if knock.device in connected],
    }


def _sitting(room: "Room") -> wire.Sitting | None:
    session, stored = room.session, room.state.sitting
    if session is None or stored is None:
        return None
    return {
        "number": stored.number,
        "game": stored.game,
        "edition": stored.edition,
        "options": stored.options,
        "seats": [
            {
                "member": chair.member,
                "name": name,
                "bot": chair.bot,
                "stand_in": chair.stand_in,
                "until_back": chair.stand_in and chair.until_back,
                "conceded": seat in session.game.conceded,
            }
            for seat, (chair, name) in enumerate(zip(stored.chairs, session.names, strict=True))
        ],
        "lesson": stored.lesson,
        "over": session.game.over,
        "undo": _undo_offer(room),
    }


def _undo_offer(room: "Room") -> wire.UndoOffer | None:
    session = room.playing
    if session.undo_offer is None or not session.yet_to_agree:
        return None
    seat = session.undo_offer.seat
    return {"seat": seat, "moves": session.moves_to_undo(seat), "waiting": session.yet_to_agree}
