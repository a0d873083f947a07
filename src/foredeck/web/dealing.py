"""Putting a new game on a room's table."""

from foredeck.engine import BadSetup, Setup
from foredeck.engine.carry import Carry
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.lesson import Lesson
from foredeck.web import roster
from foredeck.web.config import Deal
from foredeck.web.match import Match
from foredeck.web.room import Room
from foredeck.web.shelf import STAND_IN, setup_for
from foredeck.web.stage import Stage
from foredeck.web.state import Chair, Member, Sitting


def deal(room: Room, lesson: Lesson | None = None) -> None:
    """The planned game, for the lineup and as many bots as it lacks."""
    state, config = room.state, room.services.config
    entry = room.services.shelf[state.game]
    if lesson is None:
        setup, (seed, position) = setup_for(entry, len(state.lineup), state.options), config.deal()
    else:
        setup, (seed, position) = entry.setup(lesson.players, lesson.options), Deal(lesson.seed)
    roster.make_up(state, setup.players, STAND_IN if lesson is None else "easy", config.limits)
    members = [state.member(member) for member in state.lineup]
    sitting = Sitting(
        number=state.sitting.number + 1 if state.sitting else 1,
        game=entry.name,
        options=setup.options,
        chairs=[Chair(member=each.id, name=each.name, person=each.bot is None, bot=each.bot) for each in members],
        seed=checked_seed(seed),
        position=position,
        carry=_carry(setup, members) if position is None else None,
        lesson=lesson is not None,
    )
    match = Match(entry, sitting)
    sitting.digest = match.digest()
    state.sitting, state.rematch = sitting, []
    room.stage, room.unseen = Stage(match), True
    if any(member.bot for member in members):
        room.services.workers.warm_up()


def lesson_of(room: Room) -> Lesson:
    lesson: Lesson | None = room.services.shelf[room.state.game].part("lesson")
    if lesson is None:
        raise BadSetup("That game has no guided first game.")
    return lesson


def _carry(setup: Setup, members: list[Member]) -> Carry | None:
    carried = {counter.family for counter in setup.counters if counter.carried}
    purses = [member.purses.get(setup.box.name, {}) for member in members]
    carry = [{name: value for name, value in purse.items() if name in carried} for purse in purses]
    return carry if any(carry) else None
