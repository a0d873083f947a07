"""Who is in a room, and who plays next."""

from itertools import count

from foredeck.engine.seats import MOST_SEATS
from foredeck.language import BOT_NAMES, clean_text
from foredeck.web.limits import Limits
from foredeck.web.refusals import Refused
from foredeck.web.shelf import STAND_IN
from foredeck.web.state import Member, RoomState


def checked_text(text: str, longest: int, what: str) -> str:
    clean = clean_text(text, longest + 1)
    if len(clean) > longest:
        raise Refused("limit", f"{what} can be at most {longest} characters long.")
    return clean


def free_name(state: RoomState, name: str, limits: Limits, whose: int | None = None) -> str:
    """The name, with a number after it if another has it: two of one name could not be told apart by ear."""
    others = [(member.id, member.name) for member in state.members]
    others += [(chair.member, chair.name) for chair in state.sitting.chairs] if state.sitting else []
    taken = {other.casefold() for member, other in others if member != whose}
    numbered = (f"{name[: limits.name_length - 3].rstrip()} {number}" for number in count(2))
    return name if name.casefold() not in taken else next(each for each in numbered if each.casefold() not in taken)


def add_person(state: RoomState, name: str, device: str, limits: Limits, unnamed: str) -> Member:
    member = _admit(state, checked_text(name, limits.name_length, "A name") or unnamed, limits)
    member.device = device
    return member


def add_bot(state: RoomState, level: str, limits: Limits) -> None:
    taken = {member.name for member in state.members}
    member = _admit(state, next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0]), limits)
    member.bot = level
    line_up(state, [*state.lineup, member.id])


def make_up(state: RoomState, players: int, level: str, limits: Limits) -> None:
    """Add bots until the lineup has so many."""
    while len(state.lineup) < players:
        add_bot(state, level, limits)


def _admit(state: RoomState, name: str, limits: Limits) -> Member:
    if len(state.members) >= limits.members:
        raise Refused("limit", f"This room is full: it holds {limits.members}.")
    state.admitted += 1
    state.members.append(Member(id=state.admitted, name=free_name(state, name, limits)))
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
    state.lineup = lineup
    state.members = [member for member in state.members if member.bot is None or member.id in lineup]
    state.rematch = [member for member in state.rematch if member in lineup]


def remove(state: RoomState, member: Member) -> None:
    state.members.remove(member)
    line_up(state, [each for each in state.lineup if each != member.id])
    chair = state.sitting.chair_of(member.id) if state.sitting else None
    if chair is not None:
        chair.bot, chair.stand_in = chair.bot or STAND_IN, False
    people = state.people
    if not people:
        state.settings.open = False
    elif state.host == member.id:
        state.host = next((each.id for each in people if each.id in state.lineup), people[0].id)
        state.say(f"{state.member(state.host).name} is now the host.")
