"""Coming into a room. Somebody who was removed can look like anybody, so after that the host lets each person in."""

from foredeck.play.refusals import Refused
from foredeck.web.protocol.requests import Join
from foredeck.web.rooms import roster
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.state import Knock, Role

MOST_KNOCKS = 20


def join(room: Room, request: Join, device: str) -> None:
    state = room.state
    if not state.settings.open:
        raise Refused("not-found", "That room has just been closed.")
    role: Role = "television" if request.television else "spectator" if request.watch else "player"
    unnamed = {"television": "Television", "spectator": "Spectator", "player": "Guest"}[role]
    knock = Knock(id=0, name=room.services.games.person_name(request.name, unnamed), device=device, role=role)
    if not state.settings.knock:
        admit(room, knock)
        return
    knock.id = state.new_id()
    state.knocks.append(knock)
    if len(state.knocks) > MOST_KNOCKS:
        connected = {connection.device for connection in room.connections}
        state.knocks.remove(min(state.knocks, key=lambda each: each.device in connected))


def admit(room: Room, knock: Knock) -> None:
    state, limits = room.state, room.services.config.limits
    if knock.role == "television":
        add_television(room, knock.name, knock.device)
        return
    member = roster.add_person(state, knock.name, knock.device, limits)
    if knock.role == "player":
        roster.seat_person(state, member.id, room.services.games.most(state.game))
    room.note_seen(knock.device)
    state.say(f"{member.name} {'has joined' if knock.role == 'player' else 'is watching'}.")


def add_television(room: Room, name: str, device: str, owner: int | None = None) -> None:
    """A room that is full forgets its televisions that are off."""
    state, limits = room.state, room.services.config.limits
    if len(state.members) >= limits.members:
        connected = {connection.device for connection in room.connections}
        state.members = [member for member in state.members if not member.television or member.device in connected]
    member = roster.add_person(state, name, device, limits)
    member.television, member.owner = True, owner


def answer(room: Room, knocker: int, allow: bool) -> None:
    knock = next((each for each in room.state.knocks if each.id == knocker), None)
    if knock is None:
        raise Refused("stale", "They are no longer at the door.")
    room.state.knocks.remove(knock)
    for connection in room.connections:
        if connection.device == knock.device:
            connection.television |= knock.role == "television"
            connection.farewell = "" if allow else "The host has not let you in."
    if allow:
        admit(room, knock)
