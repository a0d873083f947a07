"""Requests about the game on the table. They act for the seat that the connection looks through."""

from typing import NamedTuple

from foredeck.bots import hint
from foredeck.engine import IllegalMove, Move, Seat, View
from foredeck.engine.refusals import refusal
from foredeck.language import COMMANDS, QUERIES, Ambiguous, answer, label, prompt, read
from foredeck.web import why
from foredeck.web.connection import Connection
from foredeck.web.match import Match
from foredeck.web.protocol import requests as asks
from foredeck.web.protocol.room import Reply
from foredeck.web.refusals import Refused
from foredeck.web.room import Room
from foredeck.web.scenes import moves_of
from foredeck.web.stage import Stage


def done(text: str = "") -> Reply:
    return {"type": "reply", "id": None, "ok": True, "text": text}


class Hinting(NamedTuple):
    """A hint that is still to be thought out, which is not done under the room's lock."""

    room: Room
    question: str
    view: View
    names: list[str]

    async def reply(self) -> Reply:
        config, view, names = self.room.services.config, self.view, self.names
        advice = await self.room.services.workers.run(hint, view, names, config.bot_seed, config.simulations)
        if self.room.playing.stage.match.question != self.question:
            raise Refused("stale", "The game has moved on since you asked for a hint.")
        moves = [move for move in moves_of(view, names) if move["text"] == advice.move.text]
        return {**done(f"Hint: {label(view, advice.move, names)}. {advice.reason} {advice.outlook}"), "moves": moves}


class Player:
    """One request of one connection. It runs under the room's lock."""

    def __init__(self, room: Room, connection: Connection) -> None:
        self.room, self.connection = room, connection
        self.stage, self.sitting = room.playing
        self.match, self.names = self.stage.match, self.sitting.names

    @property
    def view(self) -> View:
        return self.match.view(self.connection.seat)

    async def handle(self, request: asks.TableRequest) -> Reply | Hinting:
        match request:
            case asks.Play():
                await self.move(request.question, request.move)
            case asks.Command():
                return await self.command(request)
            case asks.Query():
                return done(await self.answer(request.about))
            case asks.Why():
                return done(why.reason(self.view, request, self.names))
            case asks.Hint():
                return self.hint()
            case asks.Undo():
                await self.undo()
            case asks.Concede():
                async with self.room.change():
                    self.room.concede(self.seat)
            case asks.Look():
                await self.look(request.seat)
        return done()

    @property
    def seat(self) -> Seat:
        if self.connection.seat is None:
            raise Refused("forbidden", "You are watching, so you have no move to make.")
        return self.connection.seat

    async def move(self, question: str | None, text: str) -> None:
        seat, game = self.seat, self.match.game
        if question != self.match.question or game.sealed[seat] is not None or game.over:
            raise Refused("stale", "That question has already been answered.")
        if self.sitting.chairs[seat].bot is not None:
            advice = " Take it back first." if self.sitting.chairs[seat].stand_in else ""
            raise Refused("forbidden", f"A bot is playing your seat.{advice}")
        if all(move.text != text for move in game.legal_moves(seat)):
            raise IllegalMove(refusal(self.view, text))
        async with self.room.change(only_moves=True):
            self.match.play(seat, text, chosen=not self.stage.is_formality(self.room.state, seat))

    async def command(self, request: asks.Command) -> Reply | Hinting:
        connection, question = self.connection, self.match.question
        asked, among = connection.among or (None, None)
        connection.among = None
        try:
            meant = read(self.view, request.text, self.names, among if asked == question else None)
        except Ambiguous as error:
            connection.among = question, error.moves
            moves = moves_of(self.view, self.names, error.moves)
            return {**done(str(error)), "ok": False, "fault": "ambiguous", "moves": moves}
        if isinstance(meant, Move):
            await self.move(request.question, meant.text)
        elif meant.name in (*QUERIES, "last", "help"):
            return done(await self.answer(meant.name))
        elif meant.name == "hint":
            return self.hint()
        elif meant.name == "undo":
            await self.undo()
        else:
            return {**done(), "action": meant.name}
        return done()

    async def answer(self, about: str) -> str:
        if about == "last":
            return await self.stage.last(self.connection.seat, self.names) or prompt(self.view, self.names)
        if about == "help":
            commands = " ".join(f"{name.capitalize()}: {what}." for name, what in COMMANDS.items())
            return f"Type a move, or its number, or one of these. {commands}"
        return " ".join(answer(self.view, about, self.names))

    def hint(self) -> Hinting:
        if not self.view.legal_moves:
            raise IllegalMove(f"You have no move to make. {prompt(self.view, self.names)}")
        return Hinting(self.room, self.match.question, self.view, self.names)

    async def undo(self) -> None:
        moves = self.match.moves[: self.stage.undo_point(self.sitting, self.seat)]
        async with self.room.change():
            self.sitting.undos += 1
            self.room.stage = Stage(Match.rebuilt(self.match.entry, self.sitting, moves))

    async def look(self, seat: Seat | None) -> None:
        own = self.room.state.seats_at(self.connection.device)
        if seat is not None and seat not in own:
            raise Refused("forbidden", "That seat does not belong to this device.")
        self.connection.seat, self.connection.public = seat, seat is None and len(own) == 1
        await self.room.refresh(room_changed=False)
