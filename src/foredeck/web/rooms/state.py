"""What is stored of a room. With the moves of its game, that is all of it."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, model_validator

from foredeck.engine.carry import Carry
from foredeck.play.players import Player
from foredeck.play.present.catalog_types import OptionValue
from foredeck.play.refusals import Refused
from foredeck.play.undo import UndoOffer
from foredeck.web.protocol.room import ChatLine, Pace

CHAT_KEPT = 100

Role = Literal["player", "spectator", "television"]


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
    screens: list[str] = []  # devices that the member has moved from, whose televisions are still on
    television: bool = False
    owner: int | None = None  # of a television: the member who opened it
    bot: str | None = None
    wins: int = 0
    games: int = 0
    purses: dict[str, dict[str, int]] = {}  # by game
    transfer: SeatCode | None = None

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.television


class Knock(BaseModel):
    """Somebody who waits for the host to let them in."""

    id: int
    name: str
    device: str
    role: Role


@dataclass(kw_only=True)
class RoomPlayer(Player):
    member: int  # who may since have left
    covered: bool = False  # its device has been shared in this game, so there is no knowing who holds it


class RoomGame(BaseModel):
    """The game on the table."""

    number: int
    game: str
    edition: str | None = None  # of a rules file
    draft: str | None = None  # and what its records call it
    began: float | None = None  # when it was dealt, put later by each break
    options: dict[str, OptionValue]
    chairs: list[RoomPlayer]
    seed: int
    position: dict[str, Any] | None = None
    carry: Carry | None = None
    lesson: bool = False
    digest: int = 0  # of the deal's events
    undos: int = 0
    undo_offer: UndoOffer | None = None
    record: str | None = None  # once it is over


class RoomSettings(BaseModel):
    open: bool = False
    knock: bool = False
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
    knocks: list[Knock] = []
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
        return [member for member in self.members if member.is_person]

    def new_id(self) -> int:
        self.admitted += 1
        return self.admitted

    def member(self, member: int) -> RoomMember:
        found = self.find(member)
        if found is None:
            raise Refused("bad-request", "There is no such member of this room.")
        return found

    def find(self, member: int) -> RoomMember | None:
        return next((each for each in self.members if each.id == member), None)

    def at(self, device: str) -> list[int]:
        return [member.id for member in self.members if member.device == device]

    def people_at(self, device: str) -> list[int]:
        return [person.id for person in self.people if person.device == device]

    def is_television(self, device: str) -> bool:
        return any(each.device == device and each.television for each in self.members)

    def is_at_door(self, device: str) -> bool:
        return any(knock.device == device for knock in self.knocks)

    def moved_from(self, device: str) -> list[int]:
        return [member.id for member in self.members if device in member.former_devices]

    def knows(self, device: str, television: bool = False) -> bool:
        left_on = television and any(device in member.screens for member in self.members)
        return left_on or bool(self.at(device) or self.moved_from(device))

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
