"""What is stored of a room. With the moves of its game, that is all of it."""

from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, model_validator

from foredeck.engine.carry import Carry
from foredeck.play.players import Player
from foredeck.play.present.catalog_types import OptionValue
from foredeck.play.refusals import Refused
from foredeck.web.protocol.room import ChatLine, Pace

CHAT_KEPT = 100


class SeatCode(BaseModel):
    code: str  # its fingerprint
    expires: float
    by_host: bool = False  # it was asked for in the member's absence


class RoomMember(BaseModel):
    id: int
    name: str
    device: str | None = None  # the fingerprint of a person's token
    former_devices: list[str] = []  # from which the host has moved the member, the earliest first
    moved_for: int = 0  # the number of the last game in which those can take the seat back
    bot: str | None = None
    wins: int = 0
    games: int = 0
    purses: dict[str, dict[str, int]] = {}  # by game
    transfer: SeatCode | None = None


@dataclass(kw_only=True)
class RoomPlayer(Player):
    member: int  # who may since have left
    covered: bool = False  # its device has been shared in this game, so there is no knowing who holds it


class RoomGame(BaseModel):
    """The game on the table."""

    number: int
    game: str
    edition: str | None = None  # of a rules file
    options: dict[str, OptionValue]
    chairs: list[RoomPlayer]
    seed: int
    position: dict[str, Any] | None = None
    carry: Carry | None = None
    lesson: bool = False
    digest: int = 0  # of the deal's events
    undos: int = 0
    record: str | None = None  # once it is over


class RoomSettings(BaseModel):
    open: bool = False
    chat: bool = True
    pace: Pace = "steady"
    clock: int | None = None
    formalities: bool = True


class RoomState(BaseModel):
    game: str  # the next one, with its options
    options: dict[str, OptionValue] = {}
    host: int = 1
    members: list[RoomMember] = []
    admitted: int = 0  # members so far: an id is never used again
    lineup: list[int] = []
    sitting: RoomGame | None = None
    rematch: list[int] = []
    settings: RoomSettings = RoomSettings()
    chat: list[ChatLine] = []

    @model_validator(mode="after")
    def _is_whole(self) -> "RoomState":
        named = [*self.lineup, self.host] if self.people else self.lineup
        if any(self.find(member) is None for member in named):
            raise ValueError("it names a member that it does not have")
        return self

    @property
    def people(self) -> list[RoomMember]:
        return [member for member in self.members if member.bot is None]

    def member(self, member: int) -> RoomMember:
        found = self.find(member)
        if found is None:
            raise Refused("bad-request", "There is no such member of this room.")
        return found

    def find(self, member: int) -> RoomMember | None:
        return next((each for each in self.members if each.id == member), None)

    def at(self, device: str) -> list[int]:
        return [member.id for member in self.members if member.device == device]

    def moved_from(self, device: str) -> list[int]:
        return [member.id for member in self.members if device in member.former_devices]

    def knows(self, device: str) -> bool:
        return bool(self.at(device) or self.moved_from(device))

    @property
    def chairs(self) -> list[RoomPlayer]:
        return self.sitting.chairs if self.sitting else []

    def chair_of(self, member: int) -> RoomPlayer | None:
        return next((chair for chair in self.chairs if chair.member == member), None)

    def seats_at(self, device: str | None) -> list[int]:
        here = self.at(device) if device else []
        return [seat for seat, chair in enumerate(self.chairs) if chair.member in here]

    def cover_seats_beside(self, member: RoomMember) -> None:
        """Before the member leaves a device. Its other hands stay hidden until their owners ask for them."""
        if len(seats := self.seats_at(member.device)) > 1:
            for seat in seats:
                self.chairs[seat].covered = True

    def say(self, text: str, name: str | None = None) -> None:
        self.chat.append({"number": self.chat[-1]["number"] + 1 if self.chat else 1, "name": name, "text": text})
        del self.chat[:-CHAT_KEPT]
