"""Putting a new game on a room's table."""

from collections.abc import Collection
from time import time
from typing import TYPE_CHECKING

from foredeck.catalog.game_files import draft_of
from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Setup
from foredeck.engine.carry import Carry
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.lesson import Lesson
from foredeck.play.players import USUAL_LEVEL, bot_name
from foredeck.web.config import Deal
from foredeck.web.offered.registry import naming_the_line
from foredeck.web.rooms import devices, roster
from foredeck.web.rooms.state import RoomGame, RoomPlayer, RoomState
from foredeck.web.rooms.stored_games import digest, history_of

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room


def deal(room: "Room", left_out: Collection[int] = ()) -> None:
    """The planned game, by its rules as they are now, for the lineup and as many bots as it lacks."""
    state, config, games = room.state, room.services.config, room.services.games
    entry = games.to_deal(state.game)
    setup = games.setup(state.game, len(state.lineup) - len(left_out), state.options)
    roster.make_up(state, setup.players, USUAL_LEVEL, config.limits)
    chairs = [_chair(state, member) for member in state.lineup if member not in left_out]
    _put_on_table(room, entry, setup, chairs, config.deal())


def deal_lesson(room: "Room") -> None:
    state = room.state
    entry = room.services.games.to_deal(state.game)
    lesson: Lesson | None = entry.part("lesson")
    if lesson is None:
        raise BadSetup("That game has no guided first game.")
    setup = entry.setup(lesson.players, lesson.options)
    roster.make_up(state, setup.players, "easy", room.services.config.limits)
    _put_on_table(room, entry, setup, [_chair(state, member) for member in state.lineup], Deal(lesson.seed), True)


def deal_again(room: "Room", people: Collection[int]) -> None:
    """The last game with its options, for its bots and these of its people, each a seat earlier."""
    state, last = room.state, room.state.sitting
    assert last is not None
    entry = room.services.games.to_deal(last.game)
    chairs = [
        _chair(state, chair.member) if chair.person else RoomPlayer(**vars(chair))
        for chair in last.chairs[1:] + last.chairs[:1]
        if chair.member in people or not chair.person
    ]
    setup = setup_again(room, len(chairs))
    _put_on_table(room, entry, setup, chairs, room.services.config.deal())
    if sorted(state.lineup) == sorted(seated := [chair.member for chair in chairs]):
        state.lineup = seated


def setup_again(room: "Room", players: int) -> Setup:
    """If the last game's options need more players than are left, it is for as many as it had."""
    games, last = room.services.games, room.state.sitting
    assert last is not None
    try:
        return games.setup(last.game, players, last.options)
    except BadSetup:
        return games.setup(last.game, len(last.chairs), last.options)


def _chair(state: RoomState, member: int) -> RoomPlayer:
    found = state.member(member)
    return RoomPlayer(member=member, name=found.name, person=found.bot is None, bot=found.bot)


def _put_on_table(
    room: "Room", entry: Entry, setup: Setup, chairs: list[RoomPlayer], dealt: Deal, lesson: bool = False
) -> None:
    state, chairs = room.state, chairs.copy()
    while len(chairs) < setup.players:  # these bots are not members, so they keep nobody out of the next game
        name = bot_name([*(member.name for member in state.members), *(chair.name for chair in chairs)])
        chairs.append(RoomPlayer(member=state.new_id(), name=name, person=False, bot=USUAL_LEVEL))
    stored = RoomGame(
        number=state.sitting.number + 1 if state.sitting else 1,
        game=entry.name,
        edition=room.services.games.keep_edition(entry),
        draft=draft_of(entry),
        began=time(),
        options=setup.options,
        chairs=chairs,
        seed=checked_seed(dealt.seed),
        position=dealt.position,
        carry=_carry(state, setup, chairs) if dealt.position is None else None,
        lesson=lesson,
    )
    with naming_the_line():
        history = history_of(entry, stored)
        for seat in history.game.to_move:
            history.view(seat)
    stored.digest = digest(history, 0)
    state.sitting, state.rematch = stored, []
    devices.forget_former_devices(state, stored.number)
    room.open_session(history)
    room.unseen, room.moved = True, time()
    if any(chair.bot for chair in chairs):
        room.services.workers.bots.started()


def _carry(state: RoomState, setup: Setup, chairs: list[RoomPlayer]) -> Carry | None:
    carried = {counter.family for counter in setup.counters if counter.carried}
    members = [state.find(chair.member) for chair in chairs]
    purses = [member.purses.get(setup.box.name, {}) if member else {} for member in members]
    carry = [{name: value for name, value in purse.items() if name in carried} for purse in purses]
    return carry if any(carry) else None
