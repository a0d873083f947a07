"""Records: a game as versioned JSON. docs/records.md gives the format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from foredeck.catalog.files import parse_json, read_bytes, write_atomically
from foredeck.catalog.shelf import Entry, entry_of, installed_game
from foredeck.catalog.spelling import Spellings, among, dashed, number_in, truth_in
from foredeck.engine import BadSetup, ForedeckError, Game, Seat, Setup, seat_name
from foredeck.engine.carry import Carry
from foredeck.engine.errors import quote
from foredeck.engine.event_json import EventReader, event_to_json
from foredeck.engine.events import Event, Finished, TurnBegan, cut
from foredeck.engine.game import CONCEDE
from foredeck.engine.seats import NOBODY, seat_named
from foredeck.formats.event_spelling import EventSpelling
from foredeck.formats.house_rules import Setting, options_from
from foredeck.formats.replayer import Replayer

FORMAT = "foredeck-record"
VERSION = 1
LONGEST_NAME = 100
FIELDS = Spellings([
    "format", "version", "game", "players", "options", "names", "table", "seed", "carry", "dealt", "position", "moves",
    "events",
])  # fmt: skip


class BadRecord(ForedeckError):
    """A record that is damaged, foreign, or cannot be played on from."""


@dataclass(frozen=True)
class Record:
    setup: Setup
    names: list[str]
    seed: int
    position: dict[str, Any] | None  # None if the game was dealt
    carry: Carry | None
    moves: list[tuple[Seat, str]]
    events: list[Event]  # the referee's
    table: dict[str, Any] = field(default_factory=dict)  # the host's own notes, such as which seats are bots

    @classmethod
    def of(cls, game: Game, names: Sequence[str] | None = None, table: Mapping[str, Any] | None = None) -> "Record":
        if game.origin is None:
            raise BadRecord("A sampled game, or one played without events, has no record.")
        seed, position, carry = game.origin
        named = _names(list(names or [seat_name(seat) for seat in game.seats]), game.players)
        return cls(game.setup, named, seed, position, carry, game.history.copy(), game.events.copy(), dict(table or {}))

    # Retelling, which reads the events alone

    @property
    def entry(self) -> Entry:
        return entry_of(self.setup)

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        last = self.events[-1]
        return last.winners if isinstance(last, Finished) else None

    def events_for(self, seat: Seat | None) -> list[Event]:
        """What one seat was told, or a spectator."""
        shares = (cut(event, NOBODY if seat is None else seat) for event in self.events)
        return [event for event in shares if event is not None]

    def position_after(self, events: int | None = None) -> dict[str, Any]:
        """The referee's picture after so many events, or after all."""
        replayer = Replayer(self.setup)
        for number, event in enumerate(self.events[:events], 1):
            try:
                replayer.follow(event)
            except ForedeckError as error:
                raise BadRecord(f"The record is damaged at event {number}: {error}.") from error
        return replayer.position()

    # Resuming, which plays the moves again

    def resume(self, moves: int | None = None) -> Game:
        """The game as it was left, or after so many moves, if they still give the recorded events."""
        game = self.setup.blank()
        game.start(self.seed, self.position, self.carry)
        checked = self._check_events(game, 0, "the deal")
        for number, (seat, move) in enumerate(self.moves[:moves], 1):
            where = f"move {number} ({seat_name(seat)}: {quote(move)})"
            try:
                game.concede(seat) if move == CONCEDE else game.play(seat, move)
            except ForedeckError as error:
                raise _cannot_resume(f"{where} is not legal") from error
            checked = self._check_events(game, checked, where)
        if moves is None and checked != len(self.events):
            raise _cannot_resume("it has events beyond its last move")
        return game

    def _check_events(self, game: Game, checked: int, where: str) -> int:
        if game.events[checked:] != self.events[checked : len(game.events)]:
            raise _cannot_resume(f"{where} no longer gives the recorded events")
        return len(game.events)

    # JSON

    def to_dict(self) -> dict[str, Any]:
        dealt = next((index for index, event in enumerate(self.events) if isinstance(event, TurnBegan)), -1) + 1
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.setup.box.name,
            "players": self.setup.players,
            "options": self.setup.options,
            "names": self.names,
            "table": self.table,
            "seed": self.seed if abs(self.seed) < 2**53 else str(self.seed),  # many JSON tools round larger numbers
            "carry": self.carry,
            "dealt": self.position is None,
            "position": self.position or self.position_after(dealt),
            "moves": [[seat_name(seat), move] for seat, move in self.moves],
            "events": [event_to_json(event) for event in self.events],
        }

    def to_json(self) -> str:
        """A line for each field, move and event, so that a person can read it and a diff is small."""
        lines = []
        for key, value in self.to_dict().items():
            if key in ("moves", "events") and value:
                text = "[\n" + ",\n".join(f"  {json.dumps(item)}" for item in value) + "\n ]"
            else:
                text = json.dumps(value, ensure_ascii=False)
            lines.append(f' "{key}": {text}')
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def save(self, path: Path | str) -> None:
        write_atomically(Path(path), self.to_json())

    @classmethod
    def load(cls, path: Path | str, entry: Entry | None = None) -> "Record":
        return cls.from_json(read_bytes(Path(path)), str(path), entry)

    @classmethod
    def from_json(cls, data: bytes | str, what: str = "The file", entry: Entry | None = None) -> "Record":
        return cls.from_dict(parse_json(data, what), what, entry)

    @classmethod
    def from_dict(cls, data: object, what: str = "The file", entry: Entry | None = None) -> "Record":
        """Read a record of an installed game, or of the game given as `entry`. It never names code to load."""
        fields = _fields(data, what)
        try:
            return cls._read(fields, entry)
        except ForedeckError as error:
            raise BadRecord(f"{what} cannot be read. {error}") from error

    @classmethod
    def _read(cls, data: dict[str, Any], entry: Entry | None) -> "Record":
        if _field(data, "version", int) != VERSION:
            raise BadRecord(f"There is no version {quote(data['version'])} of the format.")
        name = dashed(_field(data, "game", str))
        game = entry if entry is not None and entry.name == name else _installed(name)
        settings = [Setting(key, value, "Its options") for key, value in _field(data, "options", dict).items()]
        setup = game.setup(_field(data, "players", int), options_from(game, settings))
        position = _with_numbers(_field(data, "position", dict))
        record = cls(
            setup,
            _names(_field(data, "names", list), setup.players),
            _seed(data.get("seed")),
            None if _field(data, "dealt", bool) else position,
            None if data.get("carry") is None else [*map(_with_numbers, _field(data, "carry", list))],
            _moves(_field(data, "moves", list), setup.players),
            _events(_field(data, "events", list), setup),
            _field(data, "table", dict) if "table" in data else {},
        )
        record.position_after()
        return record


def game_in(data: object, what: str = "The file") -> str | None:
    """The name of a record's game, for a host that has games of its own to choose from."""
    name = _fields(data, what).get("game")
    return dashed(name) if isinstance(name, str) else None


def _fields(data: object, what: str) -> dict[str, Any]:
    try:
        fields = FIELDS.exact_keys(data) if isinstance(data, dict) else {}
    except ForedeckError as error:
        raise BadRecord(f"{what} cannot be read. {error}") from error
    if among(fields.get("format"), [FORMAT]) != FORMAT:
        raise BadRecord(f"{what} is not a Foredeck record.")
    version = number_in(fields.get("version"))
    if type(version) is int and version > VERSION:
        raise BadRecord(f"{what} is from a newer Foredeck: its version is {quote(version)}, and ours {VERSION}.")
    return fields


def _installed(name: str) -> Entry:
    try:
        return installed_game(name)
    except BadSetup as error:
        raise BadRecord(
            f"There is no game {quote(name)} installed. If it is from a rules file, name that file too, as in "
            "`foredeck play mine.py --resume` or `foredeck replay RECORD --game mine.py`."
        ) from error


def _cannot_resume(reason: str) -> BadRecord:
    return BadRecord(
        f"This game cannot be resumed: {reason}. The record was edited, or the rules have changed since. "
        "`foredeck replay` can still retell it."
    )


def _field(data: dict[str, Any], key: str, kind: type) -> Any:
    if key not in data:
        raise BadRecord(f"It has no {quote(key)}.")
    value = number_in(data[key]) if kind is int else truth_in(data[key]) if kind is bool else data[key]
    if type(value) is not kind:
        wanted = {int: "a whole number", str: "text", bool: "true or false", list: "a list", dict: "an object"}
        raise BadRecord(f"Its {quote(key)} should be {wanted[kind]}, not {quote(data[key])}.")
    return value


def _with_numbers(values: Any) -> Any:
    """Counters, with any numbers that are in quotes read. Cards lie in lists, and are left as they are."""
    return {key: _with_numbers(each) for key, each in values.items()} if isinstance(values, dict) else number_in(values)


def _names(names: list[Any], players: int) -> list[str]:
    if len(names) != players or not all(isinstance(name, str) and 0 < len(name) <= LONGEST_NAME for name in names):
        raise BadRecord(f"A record needs {players} names of 1 to {LONGEST_NAME} characters, not {quote(names)}.")
    return names


def _seed(value: object) -> int:
    seed = number_in(value)
    if type(seed) is int and seed.bit_length() <= 128:
        return seed
    raise BadRecord(f"Its seed should be a whole number of up to 128 bits, not {quote(value)}.")


def _moves(items: list[Any], players: int) -> list[tuple[Seat, str]]:
    moves, seats = [], Spellings(map(seat_name, range(players)))
    for number, item in enumerate(items, 1):
        match item:
            case [str(name), str(move)] if (seat := seat_named(seats.exact(name), players)) != NOBODY:
                moves.append((seat, move))
            case _:
                raise BadRecord(f"Move {number} should be a seat and a move, not {quote(item)}.")
    return moves


def _events(items: list[Any], setup: Setup) -> list[Event]:
    if not items:
        raise BadRecord("It has no events.")
    reader, spelling = EventReader(setup.box.pack, setup.players), EventSpelling(setup)
    events = []
    for number, item in enumerate(items, 1):
        try:
            events.append(reader.read(spelling.exact(item)))
        except ForedeckError as error:
            raise BadRecord(f"Event {number} is damaged: {str(error).rstrip('.')}.") from error
    return events
