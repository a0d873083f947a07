"""A view as a row of small numbers, for any game. Seats are counted from the observer's own."""

from typing import Any, Final, final

from mypy_extensions import i64

from foredeck.encoding.actions import Actions
from foredeck.encoding.blocks import FULL, BlockLayout, NumberBlock, Stretch, seat_label
from foredeck.encoding.decks import DeckBlocks, builds_decks
from foredeck.encoding.places import PlaceBlocks
from foredeck.encoding.zone_writer import ZoneWriter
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
        self.first: Final = values.start if isinstance(values, range) else 0
        self.stride: Final = values.step if isinstance(values, range) else 1
        self.number: Final = NumberBlock(layout, label, len(values)) if long else None
        start = 0 if long else layout.flags(label, len(values))
        self.places: Final[dict[object, int]] = {} if long else {value: start + n for n, value in enumerate(values)}

    def write(self, row: bytearray, value: object) -> None:
        if self.number is None:
            place = self.places.get(value)
            if place is not None:
                row[place] = 1
        elif isinstance(value, int) and (value - self.first) % self.stride == 0:
            place = (value - self.first) // self.stride + 1
            if 0 < place <= self.number.span:
                self.number.write(row, place)


@final
class Observations:
    def __init__(self, actions: Actions) -> None:
        setup, layout = actions.setup, BlockLayout()
        players, steps = setup.players, setup.box.steps
        self.actions: Final = actions
        self.layout: Final = layout
        self.players: Final[i64] = players
        self.max_turns: Final = setup.number("max_turns")
        self._seat: Final[i64] = layout.flags("seat", players)
        self._active: Final[i64] = layout.flags("active", players)
        self._to_move: Final[i64] = layout.flags("to_move", players)
        self._winners: Final = layout.flags("winners", players)
        first_step = layout.flags("step", len(steps))
        self._steps: Final = {name: first_step + index for index, name in enumerate(steps)}
        self._turn: Final[i64] = layout.add("turn", [FULL, FULL, 1])
        self._counter_blocks: Final = _counter_blocks(layout, setup.counters, players)
        self._memo_blocks: Final = [MemoBlock(layout, memo) for memo in setup.memos]
        self.progress: Final = Stretch(0, len(layout.highs))
        self.zone_blocks: Final = ZoneBlocks(setup)
        for family in setup.families.values():
            self.zone_blocks.add(layout, family)
        self.zones: Final = Stretch(self.progress.stop, len(layout.highs))
        self.place_blocks: Final = PlaceBlocks(layout, setup) if setup.has_lines or setup.dice else None
        self.deck_blocks: Final = DeckBlocks(layout, setup) if builds_decks(setup) else None
        self.extras: Final = Stretch(self.zones.stop, len(layout.highs))
        unfinished = bool(actions.spelt) or any(step.together for step in steps.values())
        self.most_copies: Final = min(max(self.zone_blocks.copies, default=1), FULL)
        self.chosen: Final = layout.add("chosen", [self.most_copies] * len(actions)) if unfinished else 0

    def write_progress(self, row: bytearray, seat: i64, progress: Progress) -> None:
        """Fill the blocks before the zones', which are blank."""
        row[self._seat + seat] = 1
        if progress.active != NOBODY:
            row[self._active + self._after(seat, progress.active)] = 1
        self._flag_seats(row, self._to_move, progress.owing, seat)
        if progress.winners is not None:
            self._flag_seats(row, self._winners, sum([1 << winner for winner in progress.winners]), seat)
        row[self._steps[progress.step]] = 1
        row[self._turn] = min(progress.turn, FULL)
        row[self._turn + 1] = max(min(self.max_turns - progress.turn, FULL), 0)
        row[self._turn + 2] = progress.turn & 1  # rules may alternate, and a network cannot tell odd from even
        for index, block in enumerate(self._counter_blocks[seat]):
            if block.number is None:
                self._flag_seats(row, block.start, progress.counters[index], seat)
            else:
                block.number.write(row, progress.counters[index] - block.low)
        for index, memo_block in enumerate(self._memo_blocks):
            memo_block.write(row, progress.memos[index])

    def write_extras(self, row: bytearray, seat: Seat, knowledge: Knowledge) -> None:
        """The blocks that only some games have, which are written whole."""
        self.extras.blank(row)
        if self.place_blocks is not None:
            self.place_blocks.write(row, seat, knowledge)
        if self.deck_blocks is not None:
            self.deck_blocks.write(row, seat, knowledge)

    def _flag_seats(self, row: bytearray, start: i64, seats: i64, observer: i64) -> None:
        for seat in range(self.players):
            if seats >> seat & 1:
                row[start + self._after(observer, seat)] = 1

    def _after(self, observer: i64, seat: i64) -> i64:
        return seat - observer if seat >= observer else seat - observer + self.players


@final
class Observer:
    """One seat's observation, written over and over in the same bytes."""

    def __init__(self, observations: Observations, seat: Seat) -> None:
        self.observations: Final = observations
        self.seat: Final = seat
        self.row: Final = bytearray(len(observations.layout.highs))
        self._zones: Final = ZoneWriter(observations.zone_blocks, seat, self.row, observations.zones)
        self._chosen: list[int] = []

    def observe(self, progress: Progress, knowledge: Knowledge, chosen: list[int]) -> bytearray:
        """`chosen` is the actions of the seat's secret move, or those that it has taken toward a move."""
        observations, row = self.observations, self.row
        observations.progress.blank(row)
        observations.write_progress(row, self.seat, progress)
        self._zones.write(knowledge)
        if observations.extras.stop > observations.zones.stop:
            observations.write_extras(row, self.seat, knowledge)
        for action in self._chosen:
            row[observations.chosen + action] = 0
        for action in chosen:
            row[observations.chosen + action] = min(row[observations.chosen + action] + 1, observations.most_copies)
        self._chosen = chosen
        return row


def _counter_blocks(layout: BlockLayout, counters: list[Counter], players: int) -> list[list[CounterBlock]]:
    """For each observer, the block of each of the game's counters."""

    def label(counter: Counter, observer: Seat) -> str:
        name = f"counter/{counter.family}"
        return name if counter.owner == NOBODY else seat_label(name, (counter.owner - observer) % players)

    blocks = {label(counter, 0): CounterBlock(layout, label(counter, 0), counter, players) for counter in counters}
    return [[blocks[label(counter, seat)] for counter in counters] for seat in range(players)]
