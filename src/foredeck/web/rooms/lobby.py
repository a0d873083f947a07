"""Requests about the room and its people."""

from foredeck.engine.errors import either
from foredeck.play.refusals import Refused, checked_text
from foredeck.web.offered.registry import read_options
from foredeck.web.protocol import requests as asks
from foredeck.web.rooms import dealing, devices, door, roster
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.state import RoomMember, RoomPlayer, RoomSettings


class LobbyRequests:
    """One request of one connection. It runs inside the room's `change`, which then settles what follows."""

    def __init__(self, room: Room, connection: Connection) -> None:
        self.room, self.state, self.machine, self.connection = room, room.state, room.machine, connection
        self.limits, self.games = room.services.config.limits, room.services.games
        self.here = room.state.people_at(connection.device)

    def handle(self, request: asks.LobbyRequest) -> str | None:
        """Gives a transfer's code."""
        state, device = self.state, self.connection.device
        match request:
            case asks.TakeBack() if request.member in state.moved_from(device):
                devices.take_back(self.room, state.member(request.member), device)
            case asks.Remove() if request.member in state.at(device):
                self.remove(state.member(request.member), own=True)
            case _ if not self.here and self.connection.television:
                raise Refused("forbidden", "A television only shows the table.")
            case _ if not self.here:
                raise Refused("forbidden", "Your seat is on another device. Take it back first.")
            case asks.Say():
                self.say(request.text, request.member)
            case asks.Rematch():
                self.rematch(request.want, request.now)
            case asks.AddPerson():
                member = roster.add_person(state, self.games.person_name(request.name, "Guest"), device, self.limits)
                self.sit(member, True)
                state.say(f"{member.name} has joined.")
            case asks.Sit():
                self.sit(self.own_or_hosts(request.member), request.playing)
            case asks.Rename():
                self.rename(self.own_or_hosts(request.member), request.name)
            case asks.Remove():
                self.remove(self.own_or_hosts(request.member), own=False)
            case asks.StandIn():
                self.stand_in(request.member, self.games.level(request.level))
            case asks.TakeBack():
                self.take_back(self.own_or_hosts(request.member))
            case asks.HandOver():
                self.hand_over(state.member(request.member))
            case asks.Transfer():
                member = self.own_or_hosts(request.member)
                return devices.new_seat_code(self.room, member, by_host=member.id not in self.here)
            case _:
                self.must_be_host()
                self.host(request)
        return None

    def host(self, request: asks.HostRequest) -> None:
        state, services = self.state, self.room.services
        match request:
            case asks.Invite():
                if self.connection.local and services.listeners.proxy is None:
                    services.listeners.share()
                state.settings.open = True
            case asks.Configure():
                given = request.model_dump(include=set(RoomSettings.model_fields), exclude_unset=True)
                before, state.settings = state.settings, state.settings.model_copy(update=given)
                if state.settings.chat != before.chat:
                    state.say(f"The host has switched chat {'on' if state.settings.chat else 'off'}.")
                for knock in state.knocks.copy() if state.settings.open and not state.settings.knock else ():
                    door.answer(self.room, knock.id, allow=True)
            case asks.LetIn():
                door.answer(self.room, request.member, request.allow)
            case asks.Choose():
                entry = services.games[request.game]
                state.game = entry.name
                state.options = read_options(entry, request.options, self.limits)
            case asks.Reseat():
                roster.line_up(state, request.members)
            case asks.AddBot():
                roster.add_bot(state, services.games.level(request.level), self.limits)
            case asks.SetLevel():
                self.set_level(state.member(request.member), services.games.level(request.level))
            case asks.Start():
                if self.room.under_way and not request.abandon:
                    raise Refused("illegal", "A game is under way. Finish it, or abandon it.")
                if self.room.under_way and self.room.playing.people > 1:
                    state.say("The host has abandoned the last game.")
                self.machine.start(request.absent)

    # Who may

    def must_be_host(self) -> None:
        if self.state.host not in self.here:
            raise Refused("forbidden", f"Only the host, {self.state.member(self.state.host).name}, can do that.")

    def own_or_hosts(self, member: int) -> RoomMember:
        if member not in self.here:
            self.must_be_host()
        return self.state.member(member)

    def chair(self, member: int) -> RoomPlayer:
        chair = self.state.chair_of(member)
        if chair is None or not self.room.under_way:
            raise Refused("illegal", "That member is not playing now.")
        return chair

    # What they do

    def say(self, text: str, writer: int | None) -> None:
        """If a shared device neither says who wrote it nor shows a hand, the line is from all who share it."""
        if not self.state.settings.chat:
            raise Refused("forbidden", "The host has switched chat off.")
        if writer is not None and writer not in self.here:
            raise Refused("forbidden", "That person is not at this device.")
        said = checked_text(text, self.limits.chat_length, "A line of chat")
        if not said:
            raise Refused("bad-request", "There is nothing in that line to send.")
        if writer is None and self.connection.seat is not None:
            writer = self.state.chairs[self.connection.seat].member
        writers = self.here if writer is None else [writer]
        self.state.say(said, either([self.state.member(each).name for each in writers]))

    def rematch(self, want: bool, now: bool) -> None:
        state, machine = self.state, self.machine
        if machine.phase != "over" or state.sitting is None:
            raise Refused("stale", "A rematch can be asked for only when a game is over.")
        if not machine.may_rematch(self.here) and state.host not in self.here:
            raise Refused("forbidden", "Only those who played can ask for a rematch.")
        played = [member for member in self.here if state.chair_of(member)]
        players = [member for member in played if member in state.lineup] or played
        state.rematch = [member for member in state.rematch if member not in played]
        if want:
            self.games.to_deal(state.sitting.game)
            dealing.setup_again(self.room, len(state.chairs))
            state.rematch += players
            if not machine.yet_to_want_rematch() or (now and machine.may_rematch_now(self.here)):
                machine.deal_rematch()

    def remove(self, member: RoomMember, own: bool) -> None:
        state = self.state
        self.room.bid_farewell(
            member, "You have left this room." if own else "The host has removed you from this room."
        )
        if member.is_person:
            seated = self.room.under_way and state.chair_of(member.id)
            went = "has left" if own else "has been removed"
            state.say(f"{member.name} {went}.{' A bot plays on in that seat.' if seated else ''}")
        if not own and member.bot is None and member.owner not in self.here:
            state.settings.knock = True
            state.members = [each for each in state.members if each.owner != member.id]
        roster.remove(state, member)

    def stand_in(self, member: int, level: str) -> None:
        seat = self.state.chair_of(member)
        if seat is None or not self.machine.may_stand_in(self.here, seat):
            self.must_be_host()
        chair = self.chair(member)
        if chair.bot is not None and not chair.stand_in:
            raise Refused("illegal", "A bot already plays that seat.")
        self.machine.stand_in(chair, level)

    def sit(self, member: RoomMember, playing: bool) -> None:
        if playing:
            roster.seat_person(self.state, member.id, self.room.services.games.most(self.state.game))
        else:
            roster.line_up(self.state, [each for each in self.state.lineup if each != member.id])

    def rename(self, member: RoomMember, name: str) -> None:
        before, member.name = member.name, roster.free_name(self.state, self.games.person_name(name), member.id)
        if member.name != before:
            self.state.say(f"{before} is now called {member.name}.")
        if chair := self.state.chair_of(member.id):
            chair.name = member.name

    def set_level(self, member: RoomMember, level: str) -> None:
        if member.bot is None:
            raise Refused("bad-request", f"{member.name} is not a bot.")
        member.bot = level
        if chair := self.state.chair_of(member.id):
            chair.bot = level

    def take_back(self, member: RoomMember) -> None:
        """Coming back may have done it already."""
        chair = self.chair(member.id)
        if chair.stand_in:
            self.machine.give_back(chair)
        elif chair.bot is not None or member.id not in self.here:
            raise Refused("illegal", "No bot is standing in for that seat.")

    def hand_over(self, member: RoomMember) -> None:
        if not (self.machine.may_take_host(self.here) and member.id in self.here):
            self.must_be_host()
            if not member.is_person:
                raise Refused("bad-request", "Only a person can be the host.")
            if member.id != self.state.host and not self.machine.may_make_host(self.here, member.id):
                raise Refused("illegal", f"{member.name} is away, and so cannot be the host.")
        self.state.host = member.id
        self.state.say(f"{member.name} is now the host.")
