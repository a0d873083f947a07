"""Who is in a room, and who plays next."""

from foredeck.engine.seats import MOST_SEATS
from foredeck.play.players import bot_name, replacement_level, unique_name
from foredeck.play.refusals import Refused
from foredeck.web.limits import Limits
from foredeck.web.rooms.state import RoomMember, RoomState


def free_name(state: RoomState, name: str, whose: int | None = None) -> str:
    others = [(member.id, member.name) for member in state.members]
    others += [(chair.member, chair.name) for chair in state.chairs]
    return unique_name(name, [other for member, other in others if member != whose])


def add_person(state: RoomState, name: str, device: str, limits: Limits) -> RoomMember:
    member = _admit(state, name, limits)
    member.device = device
    return member


def add_bot(state: RoomState, level: str, limits: Limits) -> None:
    member = _admit(state, bot_name(member.name for member in state.members), limits)
    member.bot = level
    line_up(state, [*state.lineup, member.id])


def make_up(state: RoomState, players: int, level: str, limits: Limits) -> None:
    """Add bots until the lineup has so many."""
    while len(state.lineup) < players:
        add_bot(state, level, limits)


def _admit(state: RoomState, name: str, limits: Limits) -> RoomMember:
    if len(state.members) >= limits.members:
        raise Refused("limit", f"This room is full: it holds {limits.members}.")
    state.members.append(RoomMember(id=state.new_id(), name=free_name(state, name)))
    return state.members[-1]


def seat_person(state: RoomState, member: int, most: int) -> None:
    """In the lineup: in a bot's place, if the planned game is for no more than `most` and is full."""
    lineup = state.lineup.copy()
    bots = [index for index, each in enumerate(lineup) if state.member(each).bot]
    if member in lineup:
        return
    if bots and len(lineup) >= most:
        lineup[bots[-1]] = member
    elif len(lineup) < MOST_SEATS:
        lineup.append(member)
    line_up(state, lineup)


def line_up(state: RoomState, lineup: list[int]) -> None:
    """A bot that is not in the lineup has no reason to stay, though it finishes its game."""
    if len(lineup) > MOST_SEATS:
        raise Refused("limit", f"At most {MOST_SEATS} can play.")
    if len({state.member(member).id for member in lineup}) != len(lineup):
        raise Refused("bad-request", "Nobody can have two seats.")
    if any(state.member(member).television for member in lineup):
        raise Refused("bad-request", "A television cannot play.")
    state.rematch = [member for member in state.rematch if member in lineup or member not in state.lineup]
    state.lineup = lineup
    state.members = [member for member in state.members if member.bot is None or member.id in lineup]


def remove(state: RoomState, member: RoomMember) -> None:
    state.cover_seats_beside(member)
    state.members.remove(member)
    line_up(state, [each for each in state.lineup if each != member.id])
    if (chair := state.chair_of(member.id)) is not None:
        chair.bot, chair.stand_in = chair.bot or replacement_level(chair, state.chairs), False
