"""Requests about the room and its people."""

from foredeck.play.players import checked_name
from foredeck.play.refusals import Refused, checked_text
from foredeck.web.games import read_options
from foredeck.web.protocol import requests as asks
from foredeck.web.rooms import devices, roster
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.dealing import deal
from foredeck.web.rooms.room import Room
from foredeck.web.rooms.state import RoomMember, RoomPlayer, RoomSettings


class LobbyRequests:
    """One request of one connection. It runs inside the room's `change`."""

    def __init__(self, room: Room, connection: Connection) -> None:
        self.room, self.state, self.connection = room, room.state, connection
        self.limits = room.services.config.limits
        self.here = room.state.at(connection.device)

    def handle(self, request: asks.LobbyRequest) -> str | None:
        """Gives a transfer's code."""
        state = self.state
        if not self.here and not isinstance(request, asks.TakeBack):
            raise Refused("forbidden", "Your seat is on another device. Take it back first.")
        match request:
            case asks.Say():
                self.say(request.text)
            case asks.Rematch():
                self.rematch(request.want)
            case asks.AddPerson():
                member = roster.add_person(state, request.name, self.connection.device, self.limits, "Guest")
                self.sit(member, True)
                state.say(f"{member.name} has joined.")
            case asks.Sit():
                self.sit(self.own_or_hosts(request.member), request.playing)
            case asks.Rename():
                self.rename(self.own_or_hosts(request.member), request.name)
            case asks.Remove():
                member = self.own_or_hosts(request.member)
                if member.bot is None:
                    seated = self.room.under_way and self.state.chair_of(member.id)
                    state.say(f"{member.name} has left.{' A bot plays on in that seat.' if seated else ''}")
                roster.remove(state, member)
            case asks.TakeBack() if request.member in state.moved_from(self.connection.device):
                devices.take_back(state, state.member(request.member), self.connection.device)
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
            case asks.Choose():
                entry = services.games[request.game]
                state.game, state.rematch = entry.name, []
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
                deal(self.room)
            case asks.StandIn():
                chair = self.chair(request.member)
                if chair.bot is not None and not chair.stand_in:
                    raise Refused("illegal", "A bot already plays that seat.")
                chair.bot, chair.stand_in = services.games.level(request.level), True
                state.say(f"A bot stands in for {chair.name}.")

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

    def say(self, text: str) -> None:
        if not self.state.settings.chat:
            raise Refused("forbidden", "The host has switched chat off.")
        said = checked_text(text, self.limits.chat_length, "A line of chat")
        if not said:
            raise Refused("bad-request", "There is nothing in that line to send.")
        seat = self.connection.seat
        speaker = self.here[0] if seat is None else self.state.chairs[seat].member
        self.state.say(said, self.state.member(speaker).name)

    def rematch(self, want: bool) -> None:
        state, room = self.state, self.room
        if room.session is None or room.under_way:
            raise Refused("stale", "A rematch can be asked for only when a game is over.")
        players = [member for member in self.here if member in state.lineup]
        if not players and state.host not in self.here:
            raise Refused("forbidden", "Only those who play can ask for a rematch.")
        state.rematch = [member for member in state.rematch if member not in players]
        if want:
            room.services.games.setup(state.game, len(state.lineup), state.options)
            state.rematch += players
            if all(member in state.rematch for member in state.lineup if room.is_online(member)):
                state.lineup = state.lineup[1:] + state.lineup[:1]
                deal(room)

    def sit(self, member: RoomMember, playing: bool) -> None:
        if playing:
            roster.seat_person(self.state, member.id, self.room.services.games.most(self.state.game))
        else:
            roster.line_up(self.state, [each for each in self.state.lineup if each != member.id])

    def rename(self, member: RoomMember, name: str) -> None:
        before, member.name = member.name, roster.free_name(self.state, checked_name(name), member.id)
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
        chair = self.chair(member.id)
        if not chair.stand_in:
            raise Refused("illegal", "No bot is standing in for that seat.")
        chair.bot, chair.stand_in = None, False
        self.state.say(f"{chair.name} is back.")

    def hand_over(self, member: RoomMember) -> None:
        if not self.room.has_been_away(self.state.host, self.limits.host_away_seconds) or member.id not in self.here:
            self.must_be_host()
        if member.bot is not None:
            raise Refused("bad-request", "A bot cannot be the host.")
        self.state.host = member.id
        self.state.say(f"{member.name} is now the host.")
