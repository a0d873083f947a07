"""A device's games in all its rooms, for its list of them."""

from typing import Annotated, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from foredeck.web.protocol.requests import Strict, Word

MOST_TICKETS = 500


class Ticket(Strict):
    code: Word
    token: Word


class Tickets(Strict):
    tickets: Annotated[list[Ticket], Field(max_length=MOST_TICKETS)]


class Contestant(TypedDict):
    name: str
    bot: str | None  # the level of the bot that was dealt this seat
    yours: bool


class OpenGame(TypedDict):
    """A game under way in which the device has a seat."""

    game: str
    title: str
    lesson: bool
    seats: list[Contestant]
    to_move: list[int]  # empty if the server cannot resume it
    conceded: list[int]  # the seats that have been given up, in which bots play on
    time: float  # of the last move, in seconds since 1970
    together: NotRequired[bool]  # all win or lose as one


class FinishedGame(TypedDict):
    record: str  # its id
    game: str
    title: str
    lesson: bool
    seats: list[Contestant]
    together: NotRequired[bool]
    scores: NotRequired[list[float]]
    winners: list[int]
    conceded: list[int]
    time: float
    unfinished: NotRequired[bool]  # it was abandoned, or an exported site's rules changed


class RoomGames(TypedDict):
    member: bool  # the token still opens the room
    open: OpenGame | None
    finished: list[FinishedGame]


class MyGames(TypedDict):
    rooms: list[RoomGames]  # one for each ticket, in order
