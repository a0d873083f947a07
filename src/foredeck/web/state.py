"""What is stored of a room. With the moves of its game, that is all of it."""

from typing import Any

from pydantic import BaseModel, model_validator

from foredeck.engine.carry import Carry
from foredeck.web.protocol.catalog import OptionValue
from foredeck.web.protocol.room import ChatLine, Pace
from foredeck.web.refusals import Refused

CHAT_KEPT = 100


class Transfer(BaseModel):
    code: str  # its fingerprint
    expires: float


class Member(BaseModel):
    id: int
    name: str
    device: str | None = None  # the fingerprint of a person's token
    bot: str | None = None
    wins: int = 0
    games: int = 0
    purses: dict[str, dict[str, int]] = {}  # by game
    transfer: Transfer | None = None


class Chair(BaseModel):
    member: int  # who may since have left
    name: str
    person: bool  # a person was dealt this seat
    bot: str | None = None
    stand_in: bool = False


class Sitting(BaseModel):
    """The game on the table."""

    number: int
    game: str
    options: dict[str, OptionValue]
    chairs: list[Chair]
    seed: int
    position: dict[str, Any] | None = None
    carry: Carry | None = None
    lesson: bool = False
    digest: int = 0  # of the deal's events
    undos: int = 0
    record: str | None = None  # once it is over

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs]

    @property
    def people(self) -> int:
        return sum(chair.person for chair in self.chairs)

    def chair_of(self, member: int) -> Chair | None:
        return next((chair for chair in self.chairs if chair.member == member), None)


class Settings(BaseModel):
    open: bool = False
    chat: bool = True
    pace: Pace = "steady"
    clock: int | None = None
    formalities: bool = True


class RoomState(BaseModel):
    game: str  # the next one, with its options
    options: dict[str, OptionValue] = {}
    host: int = 1
    members: list[Member] = []
    admitted: int = 0  # members so far: an id is never used again
    lineup: list[int] = []
    sitting: Sitting | None = None
    rematch: list[int] = []
    settings: Settings = Settings()
    chat: list[ChatLine] = []

    @model_validator(mode="after")
    def _is_whole(self) -> "RoomState":
        named = [*self.lineup, self.host] if self.people else self.lineup
        if any(self.find(member) is None for member in named):
            raise ValueError("it names a member that it does not have")
        return self

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if member.bot is None]

    def member(self, member: int) -> Member:
        found = self.find(member)
        if found is None:
            raise Refused("bad-request", "There is no such member of this room.")
        return found

    def find(self, member: int) -> Member | None:
        return next((each for each in self.members if each.id == member), None)

    def at(self, device: str) -> list[int]:
        return [member.id for member in self.members if member.device == device]

    def seats_at(self, device: str) -> list[int]:
        here = self.at(device)
        return [seat for seat, chair in enumerate(self.sitting.chairs if self.sitting else []) if chair.member in here]

    def say(self, text: str, name: str | None = None) -> None:
        self.chat.append({"number": self.chat[-1]["number"] + 1 if self.chat else 1, "name": name, "text": text})
        del self.chat[:-CHAT_KEPT]
