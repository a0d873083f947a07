"""A view as a row of small numbers, for any game. Seats are counted from the observer's own."""

from typing import Any, Final, final

from foredeck.encoding.actions import Actions
from foredeck.encoding.layout import FULL, BlockLayout, NumberBlock, seat_label
from foredeck.encoding.places import PlaceBlocks
from foredeck.encoding.zones import ZoneBlocks
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.progress import Progress
from foredeck.engine.seats import NOBODY, Seat

LONGEST_FLAGGED_RANGE: Final = 32


@final
class CounterBlock:
    """A counter's block: a flag for each seat if it lists seats, and otherwise how far it is above its lowest."""

    def __init__(self, layout: BlockLayout, label: str, counter: Counter, players: int) -> None:
        self.low: Final = counter.low
        self.start: Final = layout.flags(label, players) if counter.of_seats else 0
        self.number: Final = None if counter.of_seats else NumberBlock(layout, label, counter.high - counter.low)


@final
class MemoBlock:
    """A memo's block: a flag for each of its values, or for a long range, the value's place in it from 1."""

    def __init__(self, layout: BlockLayout, memo: Memo[Any]) -> None:
        values, label = memo.values, f"memo/{memo.name}"
        long = isinstance(values, range) and len(values) > LONGEST_FLAGGED_RANGE
        self.values: Final = values
        self.number: Final = NumberBlock(layout, label, len(values)) if long else None
        start = 0 if long else layout.flags(label, len(values))
        self.places: Final[dict[object, int]] = {} if long else {value: start + n for n, value in enumerate(values)}

    def write(self, row: bytearray, value: object) -> None:
        if self.number is None:
            place = self.places.get(value)
            if place is not None:
                row[place] = 1
        elif isinstance(value, int) and value in self.values:
            self.number.write(row, self.values.index(value) + 1)


@final
class Observations:
    def __init__(self, actions: Actions) -> None:
        setup, layout = actions.setup, BlockLayout()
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
        self._counter_blocks: Final = _counter_blocks(layout, setup.counters, players)
        self._memo_blocks: Final = [MemoBlock(layout, memo) for memo in setup.memos]
        zones = ZoneBlocks(setup)
        for family in setup.families.values():
            zones.add(layout, family)
        self._zones: Final = zones
        self._places: Final = PlaceBlocks(layout, setup) if setup.has_lines or setup.dice else None
        unfinished = bool(actions.spelt) or any(step.together for step in steps.values())
        self._most_copies: Final = min(max(zones.copies, default=1), FULL)
        self._chosen: Final = layout.add("chosen", [self._most_copies] * len(actions)) if unfinished else 0

    def write(self, row: bytearray, seat: Seat, progress: Progress, knowledge: Knowledge, chosen: list[int]) -> None:
        """Fill a blank row."""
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
        for index, block in enumerate(self._counter_blocks[seat]):
            if block.number is None:
                self._flag_seats(row, block.start, progress.counters[index], seat)
            else:
                block.number.write(row, progress.counters[index] - block.low)
        for index, memo_block in enumerate(self._memo_blocks):
            memo_block.write(row, progress.memos[index])
        self._zones.write(row, seat, knowledge)
        if self._places is not None:
            self._places.write(row, seat, knowledge)
        for action in chosen:
            row[self._chosen + action] = min(row[self._chosen + action] + 1, self._most_copies)

    def _flag_seats(self, row: bytearray, start: int, seats: int, observer: Seat) -> None:
        for seat in range(self.players):
            if seats >> seat & 1:
                row[start + (seat - observer) % self.players] = 1


@final
class Observer:
    """One seat's observation, written over and over in the same bytes."""

    def __init__(self, observations: Observations, seat: Seat) -> None:
        self.observations: Final = observations
        self.seat: Final = seat
        self.row: Final = bytearray(len(observations.layout.highs))

    def observe(self, progress: Progress, knowledge: Knowledge, chosen: list[int]) -> bytearray:
        """`chosen` is the actions of the seat's secret move, or those that it has taken toward a move."""
        self.row[:] = bytes(len(self.row))
        self.observations.write(self.row, self.seat, progress, knowledge, chosen)
        return self.row


def _counter_blocks(layout: BlockLayout, counters: list[Counter], players: int) -> list[list[CounterBlock]]:
    """For each observer, the block of each of the game's counters."""

    def label(counter: Counter, observer: Seat) -> str:
        name = f"counter/{counter.family}"
        return name if counter.owner == NOBODY else seat_label(name, (counter.owner - observer) % players)

    blocks = {label(counter, 0): CounterBlock(layout, label(counter, 0), counter, players) for counter in counters}
    return [[blocks[label(counter, seat)] for counter in counters] for seat in range(players)]
