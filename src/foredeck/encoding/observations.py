"""A view as a row of small numbers, for any game. Seats are counted from the observer's own."""

from typing import Any, Final, final

from foredeck.encoding.actions import Actions
from foredeck.encoding.layout import FULL, Gauge, Layout, seat_label
from foredeck.encoding.zones import Zones
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.errors import ForedeckError
from foredeck.engine.seats import NOBODY, Seat
from foredeck.engine.view import View

LONGEST_FLAGGED_RANGE: Final = 32


@final
class Tally:
    """A counter's block: a flag for each seat if it lists seats, and otherwise how far it is above its lowest."""

    def __init__(self, layout: Layout, label: str, counter: Counter, players: int) -> None:
        self.low: Final = counter.low
        self.start: Final = layout.flags(label, players) if counter.of_seats else 0
        self.gauge: Final = None if counter.of_seats else Gauge(layout, label, counter.high - counter.low)


@final
class Note:
    """A memo's block: a flag for each of its values, or for a long range, the value's place in it from 1."""

    def __init__(self, layout: Layout, memo: Memo[Any]) -> None:
        values, label = memo.values, f"memo/{memo.name}"
        long = isinstance(values, range) and len(values) > LONGEST_FLAGGED_RANGE
        self.values: Final = values
        self.gauge: Final = Gauge(layout, label, len(values)) if long else None
        start = 0 if long else layout.flags(label, len(values))
        self.places: Final[dict[object, int]] = {} if long else {value: start + n for n, value in enumerate(values)}

    def write(self, row: bytearray, value: object) -> None:
        if self.gauge is None:
            place = self.places.get(value)
            if place is not None:
                row[place] = 1
        elif isinstance(value, int) and value in self.values:
            self.gauge.write(row, self.values.index(value) + 1)


@final
class Observations:
    def __init__(self, actions: Actions) -> None:
        setup, layout = actions.setup, Layout()
        players, steps = setup.players, setup.box.steps
        self.actions: Final = actions
        self.layout: Final = layout
        self.players: Final = players
        self.max_turns: Final = setup.number("max_turns")
        self._seat: Final = layout.flags("seat", players)
        self._active: Final = layout.flags("active", players)
        self._to_move: Final = layout.flags("to_move", players)
        self._winners: Final = layout.flags("winners", players)
        first_step = layout.flags("step", len(steps))
        self._steps: Final = {name: first_step + index for index, name in enumerate(steps)}
        self._turn: Final = layout.add("turn", [FULL, FULL, 1])
        self._tallies: Final = _tallies(layout, setup.counters, players)
        self._notes: Final = [Note(layout, memo) for memo in setup.memos]
        zones = Zones(setup)
        for family in setup.families.values():
            zones.add(layout, family)
        self._zones: Final = zones
        unfinished = bool(actions.spelt) or any(step.together for step in steps.values())
        self._most_copies: Final = min(max(zones.copies), FULL)
        self._chosen: Final = layout.add("chosen", [self._most_copies] * len(actions)) if unfinished else 0

    def write(self, row: bytearray, view: View, begun: list[int]) -> None:
        """Fill a blank row. `begun` is the actions that the seat has taken toward a move that is spelt out."""
        seat, progress = view.seat, view.progress
        if seat is None:
            raise ForedeckError("An observation is made from a seat's view, not a spectator's.")
        row[self._seat + seat] = 1
        if progress.active != NOBODY:
            row[self._active + (progress.active - seat) % self.players] = 1
        self._flag_seats(row, self._to_move, progress.owing, seat)
        if progress.winners is not None:
            self._flag_seats(row, self._winners, sum([1 << winner for winner in progress.winners]), seat)
        row[self._steps[progress.step]] = 1
        row[self._turn] = min(progress.turn, FULL)
        row[self._turn + 1] = max(min(self.max_turns - progress.turn, FULL), 0)
        row[self._turn + 2] = progress.turn % 2  # rules may alternate, and a network cannot tell odd from even
        for index, tally in enumerate(self._tallies[seat]):
            if tally.gauge is None:
                self._flag_seats(row, tally.start, progress.counters[index], seat)
            else:
                tally.gauge.write(row, progress.counters[index] - tally.low)
        for index, note in enumerate(self._notes):
            note.write(row, progress.memos[index])
        self._zones.write(row, seat, view.knowledge)
        for action in begun if view.sealed is None else self.actions.spell(seat, view.sealed):
            row[self._chosen + action] = min(row[self._chosen + action] + 1, self._most_copies)

    def _flag_seats(self, row: bytearray, start: int, seats: int, observer: Seat) -> None:
        for seat in range(self.players):
            if seats >> seat & 1:
                row[start + (seat - observer) % self.players] = 1


def _tallies(layout: Layout, counters: list[Counter], players: int) -> list[list[Tally]]:
    """For each observer, the block of each of the game's counters."""

    def label(counter: Counter, observer: Seat) -> str:
        name = f"counter/{counter.family}"
        return name if counter.owner == NOBODY else seat_label(name, (counter.owner - observer) % players)

    blocks = {label(counter, 0): Tally(layout, label(counter, 0), counter, players) for counter in counters}
    return [[blocks[label(counter, seat)] for counter in counters] for seat in range(players)]
