"""One open page, and how far it has been brought up to date."""

import asyncio
from typing import NamedTuple

from pydantic_core import to_json

from foredeck.engine import Seat
from foredeck.play.refusals import Fault
from foredeck.web.protocol.room import Message

BACKLOG = 500  # messages. A client that falls further behind is dropped, and catches up by reconnecting


class SentTable(NamedTuple):
    """What the last table sent depended on."""

    number: int
    undos: int
    seat: Seat | None
    beats: int
    extras: object  # names, bots and settings


def encoded(message: Message) -> str:
    return to_json(message).decode()


class Connection:
    def __init__(self, local: bool) -> None:
        self.device = ""  # the fingerprint of its token
        self.local = local  # on the server's own machine
        self.public = False  # it has asked for a spectator's view
        self.television = False  # it only shows the table, and is no sign of a person
        self.farewell = ""  # why its device has no place in the room, should it come to that
        self.overheard = True  # it wants the public telling too
        self.seat: Seat | None = None
        self.room = ""
        self.chat: int | None = None
        self.table: SentTable | None = None
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None closes it
        self.closed = False

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= BACKLOG:
            self.close()
        if not self.closed:
            self.outbox.put_nowait(text)

    def dismiss(self, fault: Fault, text: str) -> None:
        self.send(encoded({"type": "goodbye", "fault": fault, "text": text}))
        self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.outbox.put_nowait(None)
