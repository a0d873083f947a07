"""Putting a new game on a room's table."""

from foredeck.engine import BadSetup, Setup
from foredeck.engine.carry import Carry
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.lesson import Lesson
from foredeck.play.players import USUAL_LEVEL
from foredeck.web.config import Deal
from foredeck.web.games import naming_the_line
from foredeck.web.rooms import devices, roster
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.state import RoomGame, RoomMember, RoomPlayer
from foredeck.web.rooms.stored_games import digest, history_of


def deal(room: Room, guided: bool = False) -> None:
    """The planned game, by its rules as they are now, for the lineup and as many bots as it lacks."""
    state, config, games = room.state, room.services.config, room.services.games
    entry = games.reload(state.game)
    if guided:
        lesson: Lesson | None = entry.part("lesson")
        if lesson is None:
            raise BadSetup("That game has no guided first game.")
        setup, (seed, position) = entry.setup(lesson.players, lesson.options), Deal(lesson.seed)
    else:
        setup, (seed, position) = games.setup(state.game, len(state.lineup), state.options), config.deal()
    roster.make_up(state, setup.players, "easy" if guided else USUAL_LEVEL, config.limits)
    members = [state.member(member) for member in state.lineup]
    stored = RoomGame(
        number=state.sitting.number + 1 if state.sitting else 1,
        game=entry.name,
        edition=games.keep_edition(entry),
        options=setup.options,
        chairs=[RoomPlayer(member=each.id, name=each.name, person=each.bot is None, bot=each.bot) for each in members],
        seed=checked_seed(seed),
        position=position,
        carry=_carry(setup, members) if position is None else None,
        lesson=guided,
    )
    with naming_the_line():
        history = history_of(entry, stored)
        for seat in history.game.to_move:
            history.view(seat)
    stored.digest = digest(history, 0)
    state.sitting, state.rematch = stored, []
    devices.forget_former_devices(state, stored.number)
    room.open_session(history)
    room.unseen = True
    if any(member.bot for member in members):
        room.services.workers.bots.started()


def _carry(setup: Setup, members: list[RoomMember]) -> Carry | None:
    carried = {counter.family for counter in setup.counters if counter.carried}
    purses = [member.purses.get(setup.box.name, {}) for member in members]
    carry = [{name: value for name, value in purse.items() if name in carried} for purse in purses]
    return carry if any(carry) else None
