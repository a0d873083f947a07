"""Moving a member to another device. Whoever has the seat sees its hand, so the host's power to do so is narrow."""

import secrets
import time
from typing import TYPE_CHECKING

from foredeck.play.refusals import Refused
from foredeck.web.rooms.codes import fingerprint, new_transfer_code
from foredeck.web.rooms.state import RoomMember, RoomState, SeatCode

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room

MOST_SCREENS = 4


def new_seat_code(room: "Room", member: RoomMember, by_host: bool) -> str:
    limits = room.services.config.limits
    if not member.is_person:
        raise Refused("bad-request", "Only a person's seat can be moved.")
    if by_host:
        if room.attendance.is_here(member.device):
            raise Refused("forbidden", f"{member.name} is here, and can ask for the code on their own device.")
        if not room.machine.may_move_seat([room.state.host], member):
            wait = f"You can move their seat once they have been away for {limits.seat_away_seconds} seconds."
            raise Refused("forbidden", f"{member.name} has only just gone. {wait}")
        room.state.say(f"The host has asked for a code to move {member.name} to another device.")
    code = new_transfer_code()
    member.transfer = SeatCode(code=fingerprint(code), expires=time.time() + limits.transfer_seconds, by_host=by_host)
    return code


def claim(room: "Room", typed: str, device: str) -> bool:
    """Whether the code moved anybody. One that the host asked for lapses if its member has been back."""
    away = room.services.config.limits.seat_away_seconds
    given = fingerprint("".join(filter(str.isalnum, typed)))
    for member in room.state.members:
        code = member.transfer
        if code is None or code.expires <= time.time() or not secrets.compare_digest(code.code, given):
            continue
        if not code.by_host:
            room.state.say(f"{member.name} has moved to another device.")
        elif member.device and room.attendance.has_been_away(member.device, away):
            member.former_devices.append(member.device)
            member.moved_for = (room.session.number if room.session else 0) + (not room.under_way)
            room.state.say(f"The host has moved {member.name}'s seat to another device, which now shows that hand.")
        else:
            return False
        _move(room, member, device)
        return True
    return False


def take_back(room: "Room", member: RoomMember, device: str) -> None:
    """The devices that the seat has been on since lose their right to it."""
    del member.former_devices[member.former_devices.index(device) :]
    _move(room, member, device)
    room.machine.welcome([member.id])
    room.state.say(f"{member.name} has taken their seat back.")


def forget_former_devices(state: RoomState, game: int) -> None:
    """At a deal. Otherwise a lost or borrowed phone could take the seat for ever."""
    for member in state.members:
        if member.moved_for < game:
            member.former_devices = []


def _move(room: "Room", member: RoomMember, device: str) -> None:
    room.state.cover_seats_beside(member)
    if member.device and any(each.television and each.device == member.device for each in room.connections):
        member.screens = [*member.screens, member.device][-MOST_SCREENS:]
    room.bid_farewell(member, "Your seat has moved to another device.")
    member.device, member.transfer = device, None
    room.note_seen(device)
