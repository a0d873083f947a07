"""A room as its members see it, and the server's other messages."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from foredeck.play.present.catalog_types import OptionValue
from foredeck.play.present.types import LegalMove, Table
from foredeck.play.refusals import Fault

Pace = Literal["instant", "quick", "steady", "slow"]
Phase = Literal["lobby", "playing", "over"]


class Member(TypedDict):
    id: int
    name: str
    bot: str | None  # its level
    television: bool  # it only shows the table
    online: bool
    gone: bool  # a person who has been away for so long that nobody waits for them
    wins: int  # the evening's tally
    games: int
    purse: dict[str, int]  # what it carries into the next game of the kind planned


class Chair(TypedDict):
    """A seat of the game on the table."""

    member: int
    name: str
    bot: str | None  # the level of the bot that plays it now
    stand_in: bool  # that bot plays for a person, who can take the seat back
    until_back: bool  # and has it back unasked, on connecting or at their next request
    conceded: bool


class UndoOffer(TypedDict):
    """A player asks to take back their last decision."""

    seat: int
    moves: int  # that would go: that one, and all since
    waiting: list[int]  # the seats that have yet to agree


class Sitting(TypedDict):
    number: int
    game: str
    edition: str | None  # of a rules file, which may have been edited since the deal. The game's book takes it
    options: dict[str, OptionValue]
    seats: list[Chair]
    lesson: bool
    over: bool
    undo: UndoOffer | None


class Plan(TypedDict):
    """The next game."""

    game: str
    options: dict[str, OptionValue]  # those that were chosen
    dealt: dict[str, OptionValue]  # all of them as they will be dealt, with any that this many players need
    problem: str | None  # why it cannot start with this lineup
    option: str | None  # the one to change for that. If none, it is the number of players
    fits: list[str]  # the games that this lineup can play


class Draft(TypedDict):
    """The rules file of the game on the table, or else of the one planned, as it was last saved. For the host alone."""

    edition: str  # the last that could be loaded. If the sitting's is another, a new deal would be by other rules
    problem: str | None  # the error in it, with its line


class Again(TypedDict):
    """Who a rematch would be dealt to, beside the last game's bots."""

    people: list[int]
    new_bots: int  # that make up the numbers


class Knocker(TypedDict):
    id: int
    name: str


class Offers(TypedDict):
    """The requests that would work from this device now. The lists are of members."""

    take_host: bool
    make_host: list[int]
    stand_in: list[int]
    transfer: list[int]
    rematch: bool
    rematch_now: bool  # without those who are away
    let_in: list[Knocker]


class Settings(TypedDict):
    open: bool  # whoever has the code may join
    knock: bool  # once the host has let them in
    chat: bool
    pace: Pace
    clock: int | None  # seconds for a move, after which a bot stands in
    formalities: bool  # are played for people


class Invitation(TypedDict):
    link: str
    qr: str  # the address of the link's QR code, an SVG


class Room(TypedDict):
    type: Literal["room"]
    code: str
    you: list[int]  # the members at this device
    moved: list[int]  # those whom the host has moved from it to another, and whom it can take back
    host: int
    phase: Phase
    members: list[Member]
    lineup: list[int]  # who sits where in the next game; the rest watch
    plan: Plan
    sitting: Sitting | None
    draft: Draft | None
    rematch: list[int]  # the members who have asked for one
    again: Again | None
    offers: Offers
    settings: Settings
    invitations: list[Invitation]  # the likeliest first; none while the room is closed
    reach: Literal["network", "can-share", "this-machine"]  # "can-share": `invite` from here opens it to the network


class Door(TypedDict):
    """All that a newcomer is sent until the host lets them in."""

    type: Literal["door"]
    host: str


class ChatLine(TypedDict):
    number: int
    name: str | None  # null for the room's own notices
    text: str


class Chat(TypedDict):
    type: Literal["chat"]
    lines: list[ChatLine]
    history: bool  # they replace what the client has, and are not news


class Reply(TypedDict):
    """The answer to a request. It comes after the updates that the request caused."""

    type: Literal["reply"]
    id: int | None
    ok: bool
    fault: NotRequired[Fault]
    text: str  # to show and say; may be empty
    moves: NotRequired[list[LegalMove]]  # a hint's move, or those that an ambiguous command may mean
    action: NotRequired[str]  # a typed command that is the client's to carry out
    code: NotRequired[str]  # for moving a seat


class Goodbye(TypedDict):
    """The last message of a connection that should not be tried again."""

    type: Literal["goodbye"]
    fault: Fault
    text: str


Message = Room | Door | Table | Chat | Reply | Goodbye


class Admission(TypedDict):
    code: str
    token: str


class Doorway(TypedDict):
    """What somebody with the code may know before joining."""

    code: str
    host: str
    game: str
    people: int
    playing: bool


class Refusal(TypedDict):
    """The body of an HTTP error."""

    fault: Fault
    text: str
