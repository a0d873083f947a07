"""What a client may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from foredeck.engine.seats import MOST_SEATS
from foredeck.play.present.catalog_types import OptionValue
from foredeck.web.protocol.room import Pace

LARGEST_NUMBER = 2**53 - 1  # the last that every JSON reader keeps exact

Word = Annotated[str, Field(max_length=100)]
Number = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
Seat = Annotated[int, Field(ge=0, lt=MOST_SEATS)]
Options = Annotated[dict[Word, OptionValue], Field(max_length=100)]  # each value has its option's own range


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


# HTTP bodies


class NewRoom(Strict):
    name: str = ""
    game: Word | None = None
    options: Options = {}
    bots: Annotated[list[Word], Field(max_length=MOST_SEATS - 1)] | None = None  # their levels; else the fewest
    seat: Seat = 0  # the maker's
    start: bool = True  # if not, the room opens as a lobby
    lesson: bool = False
    pace: Pace = "steady"


class NewPlan(Strict):
    players: Annotated[int, Field(ge=0, le=MOST_SEATS)] = 0
    options: Options = {}


class Join(Strict):
    name: str = ""
    watch: bool = False
    television: bool = False


class NewTelevision(Strict):
    token: Word  # of the member who opens it


class Claim(Strict):
    code: Word


# The first message of a WebSocket


class Hello(Strict):
    type: Literal["hello"]
    token: Word
    public: bool = False  # be a television: a spectator's view, and no sign that anybody is there
    overheard: bool = True  # send the public telling too


# The messages after it


class Ask(Strict):
    id: Number | None = None  # comes back in the reply


class Ping(Ask):
    type: Literal["ping"]


class Overhear(Ask):
    type: Literal["overheard"]
    on: bool


class Play(Ask):
    type: Literal["move"]
    question: Word
    move: str


class Command(Ask):
    type: Literal["command"]
    text: str
    question: Word | None = None  # needed if the text turns out to be a move


class Query(Ask):
    type: Literal["query"]
    about: Literal["hand", "table", "counts", "score", "turn", "last", "moves", "memory", "help"]


class Why(Ask):
    """Why is there no move with all that was touched?"""

    type: Literal["why"]
    cards: Annotated[list[Word], Field(max_length=60)] = []
    zone: Word | None = None
    depth: Number | None = None  # the place touched in that zone, from 1 at the top
    seat: Seat | None = None
    verb: Word | None = None


class Hint(Ask):
    type: Literal["hint"]


class Undo(Ask):
    type: Literal["undo"]


class AnswerUndo(Ask):
    type: Literal["answer_undo"]
    agree: bool
    seat: Seat | None = None  # one of this device's, if not the one that is shown


class Concede(Ask):
    type: Literal["concede"]


class Rematch(Ask):
    type: Literal["rematch"]
    want: bool = True
    now: bool = False  # without waiting for those who are away


class Look(Ask):
    """Look through another of this device's seats, or with null put up the screen."""

    type: Literal["look"]
    seat: Seat | None


class Say(Ask):
    type: Literal["chat"]
    text: str
    member: Number | None = None  # who wrote it, at a shared device


class Invite(Ask):
    type: Literal["invite"]


class Configure(Ask):
    """Only the fields that are given change."""

    type: Literal["settings"]
    open: bool = True
    knock: bool = False
    chat: bool = True
    pace: Pace = "steady"
    clock: Annotated[int, Field(ge=5, le=3600)] | None = None
    formalities: bool = True


class Choose(Ask):
    type: Literal["plan"]
    game: Word
    options: Options = {}


class Start(Ask):
    type: Literal["start"]
    abandon: bool = False  # even if a game is under way
    absent: bool | None = None  # deal in all who are not here, or none. Otherwise, all but those who have gone


class Reseat(Ask):
    type: Literal["lineup"]
    members: Annotated[list[Number], Field(max_length=MOST_SEATS)]


class Sit(Ask):
    type: Literal["sit"]
    member: Number
    playing: bool


class AddBot(Ask):
    type: Literal["add_bot"]
    level: Word = "medium"


class SetLevel(Ask):
    type: Literal["level"]
    member: Number
    level: Word


class AddPerson(Ask):
    """Somebody else who plays at this device."""

    type: Literal["add_person"]
    name: str


class Rename(Ask):
    type: Literal["rename"]
    member: Number
    name: str


class Remove(Ask):
    type: Literal["remove"]
    member: Number


class LetIn(Ask):
    type: Literal["let_in"]
    member: Number
    allow: bool = True


class HandOver(Ask):
    type: Literal["host"]
    member: Number


class StandIn(Ask):
    type: Literal["stand_in"]
    member: Number
    level: Word = "medium"


class TakeBack(Ask):
    type: Literal["take_back"]
    member: Number


class Transfer(Ask):
    """Ask for a code that moves this member to another device."""

    type: Literal["transfer"]
    member: Number


TableRequest = Play | Command | Query | Why | Hint | Undo | AnswerUndo | Concede | Look
HostRequest = Invite | Configure | Choose | Start | Reseat | AddBot | SetLevel | LetIn
LobbyRequest = (
    HostRequest | Rematch | Say | Sit | AddPerson | Rename | Remove | HandOver | StandIn | TakeBack | Transfer
)
Request = Annotated[Ping | Overhear | TableRequest | LobbyRequest, Field(discriminator="type")]
