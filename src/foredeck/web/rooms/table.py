"""Requests about the game on the table. They act for the seat that the connection looks through."""

from typing import NamedTuple

from foredeck.engine import Move, Seat
from foredeck.language import QUERIES, Ambiguous, label
from foredeck.play import why
from foredeck.play.present.scenes import moves_of
from foredeck.play.refusals import Refused
from foredeck.play.session import Intent
from foredeck.play.thinking import HintTask
from foredeck.web.protocol import requests as asks
from foredeck.web.protocol.room import Reply
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.room import Room


def done(text: str = "") -> Reply:
    return {"type": "reply", "id": None, "ok": True, "text": text}


class PendingHint(NamedTuple):
    """A hint that is still to be thought out, which is not done under the room's lock."""

    room: Room
    question: str
    task: HintTask

    async def reply(self) -> Reply:
        services, view, names = self.room.services, self.task.view, self.task.names
        if len(services.workers.hints) >= services.config.limits.hints:
            raise Refused("limit", "Too many people are waiting for a hint. Ask again in a moment.")
        hint = await services.workers.hints.run(self.task)
        if self.room.playing.question != self.question:
            raise Refused("stale", "The game has moved on since you asked for a hint.")
        moves = [move for move in moves_of(view, names) if move["text"] == hint.move.text]
        return {**done(f"Hint: {label(view, hint.move, names)}. {hint.reason} {hint.outlook}"), "moves": moves}


class TableRequests:
    """One request of one connection. It runs under the room's lock."""

    def __init__(self, room: Room, connection: Connection) -> None:
        self.room, self.connection, self.session = room, connection, room.playing

    async def handle(self, request: asks.TableRequest) -> Reply | PendingHint:
        session, looking = self.session, self.connection.seat
        match request:
            case asks.Play():
                await self.room.move(Intent(self.seat, request.move, request.question))
            case asks.Command():
                return await self.command(request)
            case asks.Query():
                return done(" ".join(session.answer(looking, request.about)))
            case asks.Why():
                touched = why.Touched(request.cards, request.zone, request.depth, request.seat, request.verb)
                return done(why.reason(session.view(looking), touched, session.names))
            case asks.Hint():
                return PendingHint(self.room, session.question, session.hint(looking))
            case asks.Undo():
                await self.room.change(lambda: self.tell(session.undo(self.seat)))
            case asks.AnswerUndo():
                seat = self.seat if request.seat is None else self.own(request.seat)
                await self.room.change(lambda: self.tell(session.answer_undo(seat, request.agree)))
            case asks.Concede():
                await self.room.change(self.concede)
            case asks.Look():
                await self.look(request.seat)
        return done()

    @property
    def seat(self) -> Seat:
        if self.connection.seat is None:
            raise Refused("forbidden", "You are watching, so you have no move to make.")
        return self.connection.seat

    async def command(self, request: asks.Command) -> Reply | PendingHint:
        session, looking = self.session, self.connection.seat
        try:
            meant = session.read(looking, request.text)
        except Ambiguous as error:
            moves = moves_of(session.view(looking), session.names, error.moves)
            return {**done(str(error)), "ok": False, "fault": "ambiguous", "moves": moves}
        if isinstance(meant, Move):
            await self.room.move(Intent(self.seat, meant.text, request.question))
            return done()
        if meant.name in (*QUERIES, "last", "help", "cancel"):
            return done(" ".join(session.answer(looking, meant.name, meant.things)))
        if meant.name in ("hint", "undo"):
            return await self.handle(asks.Hint(type="hint") if meant.name == "hint" else asks.Undo(type="undo"))
        return {**done(), "action": meant.name}

    def concede(self) -> None:
        seat, session = self.seat, self.session
        session.concede(seat)
        if session.is_given_up(seat):
            self.room.state.say(f"{session.players[seat].name} has conceded, and {session.names[seat]} plays on.")

    def tell(self, notice: str | None) -> None:
        if notice:
            self.room.state.say(notice)

    def own(self, seat: Seat) -> Seat:
        if seat not in self.room.state.seats_at(self.connection.device):
            raise Refused("forbidden", "That seat does not belong to this device.")
        return seat

    async def look(self, seat: Seat | None) -> None:
        room, connection = self.room, self.connection
        connection.seat = None if seat is None else self.own(seat)
        connection.public = seat is None and len(room.state.seats_at(connection.device)) == 1
        if seat is None:
            await room.publish(room_changed=False)
        else:
            connection.television = False  # somebody is playing at it
            await room.review(lambda: room.machine.welcome([room.state.chairs[seat].member]))
