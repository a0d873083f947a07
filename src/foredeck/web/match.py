"""A game in a room, rebuilt at any time from its seed and moves."""

import zlib
from collections.abc import Sequence

from pydantic_core import to_json

from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError, Seat, View
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Event
from foredeck.engine.game import CONCEDE
from foredeck.web.shelf import setup_for
from foredeck.web.state import Sitting
from foredeck.web.store import StoredMove


class Diverged(ForedeckError):
    """The stored moves no longer give the game that was played."""


class Match:
    def __init__(self, entry: Entry, sitting: Sitting) -> None:
        self.entry = entry
        self.lesson = sitting.lesson
        self.game = setup_for(entry, len(sitting.chairs), sitting.options).blank()
        self.game.start(sitting.seed, sitting.position, sitting.carry)
        self.moves: list[StoredMove] = []
        self.marks = [0, len(self.game.events)]  # beat n is the events from mark n to the next
        self._prefix = f"{sitting.number}.{sitting.undos}"
        self._asked_at = 0
        self._views: dict[Seat | None, View] = {}

    @classmethod
    def rebuilt(cls, entry: Entry, sitting: Sitting, moves: Sequence[StoredMove]) -> "Match":
        match = cls(entry, sitting)
        if match.digest() != sitting.digest:
            raise Diverged("its seed gives another deal")
        for stored in moves:
            match.repeat(stored)
        if match.game.over != (sitting.record is not None):
            raise Diverged("its moves do not lead to its end")
        return match

    @property
    def question(self) -> str:
        """Names what is being asked. Nobody's sealed move changes it for the others, and it never comes again."""
        return f"{self._prefix}.{self._asked_at}"

    def view(self, seat: Seat | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def drop_views(self) -> None:
        """They are quick to make again, and a thousand that wait for a move slow every garbage collection."""
        self._views.clear()

    def play(self, seat: Seat, move: str, chosen: bool) -> None:
        game = self.game
        still_open = move == CONCEDE or (game.step.together and len(game.to_move) > 1)
        game.concede(seat) if move == CONCEDE else game.play(seat, move)
        self.drop_views()
        self.marks.append(len(game.events))
        self.moves.append(StoredMove(len(self.moves) + 1, seat, move, chosen, self.digest()))
        if not still_open:
            self._asked_at = len(self.moves)

    def repeat(self, stored: StoredMove) -> None:
        self.play(stored.seat, stored.move, stored.chosen)
        if self.moves[-1] != stored:
            raise Diverged(f"move {len(self.moves)} is missing, or gives other events")

    def has_left(self, moves: int) -> bool:
        """Whether the game has gone on from so many moves, if only by half of one that failed."""
        return len(self.game.history) != moves

    def beat(self, number: int) -> list[Event]:
        """The referee's events."""
        return self.game.events[self.marks[number] : self.marks[number + 1]]

    def digest(self) -> int:
        """Of the last beat, as a record writes it. It shows when another release no longer plays the same game."""
        return zlib.crc32(to_json([event_to_json(event) for event in self.beat(len(self.moves))]))
