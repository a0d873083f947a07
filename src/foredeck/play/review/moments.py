"""A finished game as one seat lived it. The rest of a review sees these views and the result, never the true cards."""

from typing import NamedTuple

from foredeck.catalog.shelf import entry_of
from foredeck.engine import ForedeckError, Game, Seat, View
from foredeck.engine.events import DiceEvent, Event, Moved, Played, Shown, Told
from foredeck.engine.seats import checked_seat, includes
from foredeck.engine.zones import address
from foredeck.formats.records import BadRecord, Record
from foredeck.play.players import names_in
from foredeck.play.review.types import Measure


class Moment(NamedTuple):
    at: int  # moves made before it
    view: View
    played: str

    @property
    def is_choice(self) -> bool:
        return len(self.view.legal_moves) > 1


class PlayedGame:
    """Its moments are the seat's choices, and the first move of each turn in which it had had none."""

    def __init__(self, record: Record, seat: Seat) -> None:
        self.setup, self.names = record.setup, names_in(record)
        self.seat = checked_seat(seat, self.setup.players, ForedeckError)
        if record.winners is None:
            raise BadRecord("This game is not finished, and only a finished game can be reviewed.")
        self.winners = record.winners
        self.moments: list[Moment] = []
        self.moves = len(record.moves)
        game = self._play_again(record)
        self.end = game.view(self.seat)
        self.conceded = self.seat in game.conceded
        self.measure = _measure_of(game)
        self.partners = _partners_in(self.end)
        self.payoff = game.payoff(self.seat, self.winners)
        self.lowest, self.highest = game.payoff_range()

    def _play_again(self, record: Record) -> Game:
        try:
            for at, game in enumerate(record.steps()):
                if at < self.moves and record.moves[at][0] == self.seat and self.seat not in game.conceded:
                    self._note(at, game, record.moves[at][1])
        except BadRecord as error:
            raise BadRecord(
                "This game cannot be reviewed, since its moves no longer give the recorded events. "
                "The record was edited, or the rules have changed since."
            ) from error
        return game

    def _note(self, at: int, game: Game, played: str) -> None:
        legal = [move.text for move in game.legal_moves(self.seat)]
        if played in legal and (len(legal) > 1 or not self.moments or self.moments[-1].view.turn != game.turn):
            self.moments.append(Moment(at, game.view(self.seat), played))

    @property
    def decisions(self) -> int:
        return sum(moment.is_choice for moment in self.moments)

    def direction_of(self, family: str) -> int:
        """More of a seat's counter is taken to be better, unless the winners ended with less of it than the others."""
        values = [self.end.counter(family, seat) for seat in range(self.end.players)]
        lead = sum(values[seat] * len(values) - sum(values) for seat in self.winners)
        return -1 if lead < 0 else 1

    def view_after(self, index: int) -> View:
        """At the next moment, or at the end."""
        return self.moments[index + 1].view if index + 1 < len(self.moments) else self.end

    def has_news_after(self, index: int) -> bool:
        """Whether luck or another player had a say before the next moment."""
        if self.conceded and index + 1 == len(self.moments):
            return False
        return any(map(self._is_news, self.view_after(index).events_since(self.moments[index].view.event_count)))

    def _is_news(self, event: Event) -> bool:
        if isinstance(event, Moved):
            return not includes(self.setup.family_of(event.source).watchers(address(event.source).owner), self.seat)
        return event.seat != self.seat if isinstance(event, Played) else isinstance(event, Shown | Told | DiceEvent)


def _partners_in(end: View) -> int:
    """How many win together. A game need not say that it is in teams, but one with an advisor is taken at its word."""
    kind, winners = end.setup.box.kind, len(end.winners or ())
    in_teams = kind == "teams" or (kind is None and entry_of(end.setup).part("advisor") is None)
    return winners if in_teams and 0 < winners < end.players else 1


def _measure_of(game: Game) -> Measure:
    lowest, highest = game.payoff_range()
    if game.setup.cooperative:
        return "chance" if game.final_scores is None and (lowest, highest) == (-1, 1) else "score"
    # Rules may allow for stakes that this game was played without.
    is_plain = all(game.payoff(seat, (seat,)) == 1 - 1 / game.players for seat in game.seats)
    return "chance" if is_plain or max(-lowest, highest) <= 1 else "payoff"
