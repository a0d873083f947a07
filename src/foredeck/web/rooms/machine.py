"""The room's state machine. It never waits for somebody who cannot answer.

    lobby --start--> playing --the game ends--> over --start, or a rematch that all want--> playing

A person is here, away or gone. Being away, for a reload or a locked phone, costs nothing. Nobody waits for a person
who has gone. `Machine.settle` runs after every change, arrival and departure, and when an absence has grown long.
What a device is offered and what it is allowed come from the same methods, so the two cannot differ.
"""

from collections.abc import Collection
from typing import TYPE_CHECKING, Literal

from foredeck.engine.errors import either
from foredeck.play.players import USUAL_LEVEL
from foredeck.web.errors import refusal_for
from foredeck.web.protocol.room import Phase
from foredeck.web.rooms import dealing
from foredeck.web.rooms.state import RoomMember, RoomPlayer

if TYPE_CHECKING:
    from foredeck.web.rooms.room import Room

Presence = Literal["here", "away", "gone"]


class Machine:
    def __init__(self, room: "Room") -> None:
        self.room, self.limits = room, room.services.config.limits

    # Where things stand

    @property
    def phase(self) -> Phase:
        session = self.room.session
        return "lobby" if session is None else "over" if session.game.over else "playing"

    def presence(self, member: int) -> Presence:
        found, attendance = self.room.state.find(member), self.room.attendance
        if found is None or not found.is_person or attendance.has_been_away(found.device, self.limits.gone_seconds):
            return "gone"
        return "here" if attendance.is_here(found.device) else "away"

    @property
    def is_attended(self) -> bool:
        """Bots and clocks wait otherwise, so that whoever comes back has missed nothing."""
        return any(self.room.attendance.is_here(person.device) for person in self.room.state.people)

    def next_players(self, absent: bool | None = None) -> list[int]:
        """The lineup without those who have gone. `absent` deals in all who are not here, or none of them."""
        state = self.room.state
        dealt = {None: ("here", "away"), True: ("here", "away", "gone"), False: ("here",)}[absent]
        return [member for member in state.lineup if state.member(member).bot or self.presence(member) in dealt]

    def rematch_players(self) -> list[int]:
        """The people of the last game who are still in the room, and have not chosen to watch."""
        state = self.room.state
        people = [chair.member for chair in state.chairs if chair.person] if self.phase == "over" else []
        willing = [member for member in people if member in state.lineup or member in state.rematch]
        return [member for member in willing if self.presence(member) != "gone"]

    def yet_to_want_rematch(self) -> list[int]:
        return [member for member in self.rematch_players() if member not in self.room.state.rematch]

    def time_until_news(self) -> float | None:
        """Seconds until an absence is long enough to change something."""
        lengths = self.limits.gone_seconds, self.limits.host_away_seconds, self.limits.seat_away_seconds
        return self.room.attendance.time_until([person.device for person in self.room.state.people], lengths)

    # What the people at a device may do

    def may_take_host(self, here: Collection[int]) -> bool:
        state = self.room.state
        if not here or state.host in here:
            return False
        return self.room.attendance.has_been_away(state.member(state.host).device, self.limits.host_away_seconds)

    def may_make_host(self, here: Collection[int], member: int) -> bool:
        host = self.room.state.host
        return host in here and member != host and self.presence(member) == "here"

    def may_stand_in(self, here: Collection[int], chair: RoomPlayer) -> bool:
        """The host may seat a bot for anybody, and any player for somebody who has gone."""
        state = self.room.state
        if self.phase != "playing" or chair.bot is not None:
            return False
        return state.host in here or (self.presence(chair.member) == "gone" and any(map(state.chair_of, here)))

    def may_move_seat(self, here: Collection[int], member: RoomMember) -> bool:
        long_away = self.room.attendance.has_been_away(member.device, self.limits.seat_away_seconds)
        return member.is_person and (member.id in here or (self.room.state.host in here and long_away))

    def may_rematch(self, here: Collection[int]) -> bool:
        return self.phase == "over" and any(map(self.room.state.chair_of, here))

    def may_rematch_now(self, here: Collection[int]) -> bool:
        """Whether it waits only for people who are away."""
        awaited = self.yet_to_want_rematch()
        asked = any(member in self.room.state.rematch for member in here)
        return asked and bool(awaited) and all(self.presence(member) == "away" for member in awaited)

    # What follows

    def settle(self) -> None:
        room, state = self.room, self.room.state
        self._keep_a_host()
        if not state.settings.open:
            state.knocks = []
        if self.phase == "playing" and room.playing.undo_offer is not None:
            room.playing.settings = room.table_settings()
            if notice := room.playing.settle_undo():
                state.say(notice)
        elif self.phase == "over":
            state.rematch = [member for member in state.rematch if self.presence(member) != "gone"]
            if any(self.presence(member) == "here" for member in state.rematch) and not self.yet_to_want_rematch():
                self._deal_agreed_rematch()

    def _keep_a_host(self) -> None:
        state = self.room.state
        if not state.people:
            state.settings.open = False
            state.members = [member for member in state.members if not member.television]
        elif all(person.id != state.host for person in state.people):
            order = ("here", "away", "gone")
            heir = min(
                state.people, key=lambda each: (order.index(self.presence(each.id)), each.id not in state.lineup)
            )
            state.host = heir.id
            state.say(f"{heir.name} is now the host.")

    def _deal_agreed_rematch(self) -> None:
        """A departure may be what completes it, and that cannot be refused."""
        try:
            self.deal_rematch()
        except Exception as error:
            self.room.state.rematch = []
            self.room.state.say(f"The rematch cannot be dealt. {refusal_for(error)['text']}")

    def deal_rematch(self) -> None:
        """For those who want it."""
        state = self.room.state
        left_out = [each for each in self._people_of(state.chairs) if each not in state.rematch]
        dealing.deal_again(self.room, state.rematch)
        self._tell_of(left_out)

    def start(self, absent: bool | None) -> None:
        state, players = self.room.state, self.next_players(absent)
        left_out = [member for member in state.lineup if member not in players]
        dealing.deal(self.room, left_out)
        self._tell_of(left_out)

    def _people_of(self, chairs: list[RoomPlayer]) -> list[int]:
        return [chair.member for chair in chairs if chair.person and chair.member in self.room.state.lineup]

    def _tell_of(self, left_out: list[int]) -> None:
        if names := [self.room.state.member(member).name for member in left_out]:
            away = f"{either(names, 'and')} {'is' if len(names) == 1 else 'are'} away"
            self.room.state.say(f"{away}, and will play in a later game.")

    def stand_in(self, chair: RoomPlayer, level: str = USUAL_LEVEL) -> None:
        chair.bot, chair.stand_in = level, True
        chair.until_back |= self.presence(chair.member) == "gone"
        self.room.state.say(f"A bot stands in for {chair.name}.")

    def give_back(self, chair: RoomPlayer) -> None:
        chair.bot, chair.stand_in, chair.until_back = None, False, False
        self.room.state.say(f"{chair.name} is back.")

    def kept_for(self, members: Collection[int]) -> list[RoomPlayer]:
        """The seats that a bot holds only until these people show themselves."""
        chairs = self.room.state.chairs if self.phase == "playing" else []
        return [chair for chair in chairs if chair.member in members and chair.stand_in and chair.until_back]

    def welcome(self, members: Collection[int], had_gone: bool = False) -> None:
        for chair in self.kept_for(members):
            self.give_back(chair)
        if had_gone:  # an offer from before they went must not deal a game the moment that they open the page
            self.room.state.rematch = [member for member in self.room.state.rematch if member not in members]
