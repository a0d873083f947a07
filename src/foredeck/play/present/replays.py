"""Replays, built from a record's events alone, so that they outlive a change of rules."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal, NamedTuple

from foredeck.engine import NOBODY, ForedeckError, Seat, View
from foredeck.engine.errors import quote
from foredeck.engine.events import Conceded, Counted, Event, Finished, Played, Sealed, TurnBegan
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.memory import Memory
from foredeck.engine.moves import OVER
from foredeck.engine.options import MAX_TURNS
from foredeck.engine.progress import Progress
from foredeck.engine.seats import seat_named
from foredeck.formats.records import Record
from foredeck.formats.replayer import Replayer
from foredeck.games.kit.english import PHRASES
from foredeck.language import QUERIES, Command, answer, names_after, read
from foredeck.play.players import names_in
from foredeck.play.present.beats import BeatWriter
from foredeck.play.present.contests import result_of
from foredeck.play.present.game_info import game_book
from foredeck.play.present.scenes import contents_in, counters_of, face_up, standing_of, zones_of
from foredeck.play.present.types import Frame, Replay, Zone

Side = Seat | Literal["all", "public"]


def side_named(text: str, players: int) -> Side:
    sides: dict[str, Side] = {"all": "all", "public": "public", **{str(seat): seat for seat in range(players)}}
    if text not in sides:
        raise ForedeckError(f"A side is all, public or a seat from 0 to {players - 1}, not {quote(text)}.")
    return sides[text]


def frame_named(text: str, record: Record) -> int:
    last = sum(1 for _ in _beats(record.events)) - 1
    if not (text.isdecimal() and len(text) < 10 and int(text) <= last):
        raise ForedeckError(f"A move of this replay is a number from 0 to {last}, not {quote(text)}.")
    return int(text)


def replay_of(record: Record, side: Side) -> Replay:
    names, frames = names_in(record), []
    for frame, view in _frames(record, side, names):  # noqa: B007 - the last view is wanted
        frames.append(frame)
    replay: Replay = {
        "game": record.setup.box.name,
        "names": names,
        "options": dict(record.setup.options),
        "side": side,
        "frames": frames,
        "winners": None if record.winners is None else list(record.winners),
    }
    if record.entry.source is not None and record.entry.source.cards:
        replay["book"] = game_book(record.entry, MAX_TURNS.high)
    if record.winners is not None:
        zones = contents_in(record.position_after())
        replay["result"] = result_of(view, zones, names_after(names, view.conceded, record.setup))
    return replay


def answer_in(record: Record, side: Side, frame: int, question: str) -> str:
    """What a side is told if it asks this while that frame is shown."""
    names, meant = names_in(record), None
    _, _, view, table = next(islice(_moments(record, side), frame, None))
    with suppress(ForedeckError):
        meant = read(view, question, names)
    if isinstance(meant, Command) and meant.name in QUERIES:
        pack, zones = record.setup.box.pack, table.position()["zones"] if side == "all" else None
        face_up = zones and {name: [pack[text] for text in texts] for name, texts in zones.items()}
        return " ".join(answer(view, meant.name, names, meant.things, face_up))
    if isinstance(meant, Command) and meant.name == "last":
        writer = BeatWriter(record.setup, view.seat, names, all_cards=side == "all")
        said = [
            writer.beat(number, *beat)["speech"] for number, beat in enumerate(islice(_beats(record.events), frame + 1))
        ]
        return next(filter(None, reversed(said)), "")
    return str(PHRASES["read.replay"])


def _frames(record: Record, side: Side, names: list[str]) -> Iterator[tuple[Frame, View]]:
    setup, seat = record.setup, side if isinstance(side, int) else None
    own, public = BeatWriter(setup, seat, names, all_cards=side == "all"), BeatWriter(setup, None, names)
    before: dict[str, Zone] = {}
    for number, (mover, events, view, table) in enumerate(_moments(record, side)):
        zones = {zone["name"]: zone for zone in zones_of(view, names)}
        if side == "all":
            contents = contents_in(table.position())
            zones = {name: face_up(zone, contents) for name, zone in zones.items()}
        beat = own.beat(number, mover, events)
        overheard = beat if side == "public" else public.beat(number, mover, events)
        frame: Frame = {
            "beat": {**beat, "public": overheard["speech"]},
            "turn": view.turn,
            "active": view.active,
            "zones": [zone for name, zone in zones.items() if zone != before.get(name)],
            "gone": [name for name in before if name not in zones],
            "counters": counters_of(view),
            "standing": standing_of(view, names),
        }
        yield frame, view
        before = zones


class _Moment(NamedTuple):
    mover: Seat | None
    events: list[Event]
    view: View  # after them
    table: Replayer  # every card, until the next moment is taken


def _moments(record: Record, side: Side) -> Iterator[_Moment]:
    setup, seat = record.setup, side if isinstance(side, int) else None
    memory = Memory(NOBODY if seat is None else seat, [], Knowledge.nothing(setup), 0)
    table = Replayer(setup)
    counters = {counter.name: counter.start for counter in setup.counters}
    turn, active, conceded, end = 1, NOBODY, 0, None
    so_far: list[Event] = []
    for mover, events in _beats(record.events):
        for event in events:
            table.follow(event)
            if isinstance(event, TurnBegan):
                turn, active = event.turn, NOBODY if event.active is None else event.active
            elif isinstance(event, Conceded):
                conceded |= 1 << event.seat
            elif isinstance(event, Finished):
                end = event
            elif isinstance(event, Counted) and event.counter in counters:
                value = event.value
                counters[event.counter] = value if isinstance(value, int) else sum(1 << seat_named(n) for n in value)
        so_far += events
        memory.catch_up(so_far)
        ending = (end.winners, end.ending, end.scores) if end else (None, None, None)
        memos = [memo.start for memo in setup.memos]
        progress = Progress(turn, active, OVER.name, 0, 0, list(counters.values()), memos, conceded, *ending)
        yield _Moment(mover, events, View(setup, seat, progress, memory.knowledge.copy(), memory.told, [], None), table)


def _beats(events: list[Event]) -> Iterator[tuple[Seat | None, list[Event]]]:
    """The deal, then each move with what followed. Sealed moves are played in the beat of the last to be sealed."""
    mover, first = None, 0
    sealed: set[Seat] = set()
    for index, event in enumerate(events):
        if isinstance(event, Played) and event.seat in sealed:
            sealed.remove(event.seat)
        elif isinstance(event, Played | Sealed | Conceded):
            yield mover, events[first:index]
            mover, first = event.seat, index
            if isinstance(event, Sealed):
                sealed.add(event.seat)
    yield mover, events[first:]
