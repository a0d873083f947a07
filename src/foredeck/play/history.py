"""A game with the moves that made it, and the events of each."""

from collections.abc import Iterable
from typing import NamedTuple

from foredeck.engine import Game, Seat, Setup, View
from foredeck.engine.events import Event
from foredeck.engine.game import CONCEDE, Origin


class PlayedMove(NamedTuple):
    seat: Seat
    move: str
    chosen: bool  # by a person, and not for them


class History:
    """A beat is one move with all that follows from it. Beat 0 is the deal."""

    def __init__(self, setup: Setup, origin: Origin, moves: Iterable[PlayedMove] = ()) -> None:
        self.origin = origin
        self.game: Game = setup.blank()
        self.game.start(*origin)
        self.moves: list[PlayedMove] = []
        self.asked_at = 0  # how many moves came before the open question. Sealed moves leave it open for the others
        self.conceded_with: dict[Seat, dict[str, int]] = {}  # the purse that a seat had when it was given up
        self._beat_starts = [0, len(self.game.events)]
        self._views: dict[Seat | None, View] = {}
        for move in moves:
            self.add(move)

    def add(self, played: PlayedMove) -> None:
        game, (seat, move, _) = self.game, played
        still_open = move == CONCEDE or (game.step.together and len(game.to_move) > 1)
        if move == CONCEDE:
            game.concede(seat)
            self.conceded_with[seat] = game.carry()[seat]
        else:
            game.play(seat, move)
        self.drop_views()
        self.moves.append(played)
        self._beat_starts.append(len(game.events))
        if not still_open:
            self.asked_at = len(self.moves)

    def until(self, moves: int) -> "History":
        """A new history of the first so many moves."""
        return History(self.game.setup, self.origin, self.moves[:moves])

    def beat(self, number: int) -> list[Event]:
        """The referee's events."""
        return self.game.events[self._beat_starts[number] : self._beat_starts[number + 1]]

    def view(self, seat: Seat | None) -> View:
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def drop_views(self) -> None:
        """They are quick to make again, and a thousand that wait for a move slow every garbage collection."""
        self._views.clear()
