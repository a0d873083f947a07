"""Records: a game as versioned JSON. docs/records.md gives the format."""

import json
import operator
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from foredeck.catalog.files import LARGEST_FILE, file_errors, parse_json, read_bytes, write_atomically
from foredeck.catalog.shelf import Entry, entry_of, installed_game
from foredeck.catalog.spelling import Spellings, among, dashed, number_in
from foredeck.engine import BadSetup, CardSet, ForedeckError, Game, Seat, Setup, seat_name
from foredeck.engine.carry import Carry
from foredeck.engine.errors import quote
from foredeck.engine.event_json import KINDS, event_to_json
from foredeck.engine.events import Conceded, Event, Finished, TurnBegan, cut
from foredeck.engine.game import CONCEDE
from foredeck.engine.seats import NOBODY, checked_seat
from foredeck.engine.seeds import checked_seed
from foredeck.formats.house_rules import Setting, options_from
from foredeck.formats.replayer import Replayer
from foredeck.formats.sheets.kept import sheets_of, with_sheets

FORMAT = "foredeck-record"
VERSION = 1
LONGEST_NAME = 100
FIELDS = Spellings(["format", "version", "game"])  # those that are looked at before the rest is read
_ASCII = json.JSONEncoder(default=operator.index).encode  # the default takes NumPy's integers
_READABLE = json.JSONEncoder(default=operator.index, ensure_ascii=False).encode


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
        notes = _notes(table or {})
        return cls(game.setup, named, seed, position, carry, game.history.copy(), game.events.copy(), notes)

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
        hearer = NOBODY if seat is None else checked_seat(seat, self.setup.players, ForedeckError)
        shares = (cut(event, hearer) for event in self.events)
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
        *_, game = self.steps(moves)
        return game

    def steps(self, moves: int | None = None) -> Iterator[Game]:
        """One game, as it is dealt and then after each move."""
        game = self.setup.blank()
        game.start(self.seed, self.position, self.carry)
        checked = self._check_events(game, 0, "the deal")
        yield game
        for number, (seat, move) in enumerate(self.moves[:moves], 1):
            where = f"move {number} ({seat_name(seat)}: {quote(move)})"
            concedes = move == CONCEDE and self.events[checked : checked + 1] == [Conceded(seat)]  # or it is a verb
            try:
                game.concede(seat) if concedes else game.play(seat, move)
            except ForedeckError as error:
                raise _cannot_resume(f"{where} is not legal") from error
            checked = self._check_events(game, checked, where)
            yield game
        if moves is None and checked != len(self.events):
            raise _cannot_resume("it has events beyond its last move")

    def _check_events(self, game: Game, checked: int, where: str) -> int:
        played, recorded = game.events[checked:], self.events[checked : len(game.events)]
        if played != recorded and self._as_dealt(played) != self._as_dealt(recorded):
            raise _cannot_resume(f"{where} no longer gives the recorded events")
        return len(game.events)

    def _as_dealt(self, events: list[Event]) -> list[object]:
        """A set may by now have cards that were added to the sheet, and are not in this game."""
        dealt = self.setup.box.pack.set_of(self.setup.cards)
        return [
            (type(event), [value & dealt if isinstance(value, CardSet) else value for value in event.values()])
            for event in events
        ]

    # JSON

    def to_dict(self) -> dict[str, Any]:
        return self._head() | {key: list(items) for key, items in self._lists().items()}

    def _head(self) -> dict[str, Any]:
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
            **({"sheets": sheets} if (sheets := sheets_of(self.entry)) else {}),
        }

    def _lists(self) -> dict[str, Iterator[object]]:
        moves = ([seat_name(seat), move] for seat, move in self.moves)
        return {"moves": moves, "events": map(event_to_json, self.events)}

    def _pieces(self) -> Iterator[str]:
        """A line for each field, move and event, so that a person can read it and a diff is small."""
        head = ",\n".join(f' "{key}": {_READABLE(value)}' for key, value in self._head().items())
        yield "{\n" + head.encode(errors="backslashreplace").decode()  # UTF-8 has no lone surrogates, and JSON has
        for key, items in self._lists().items():
            yield f',\n "{key}": ['
            yield from (f"{',' if index else ''}\n  {_ASCII(item)}" for index, item in enumerate(items))
            yield "\n ]"
        yield "\n}\n"

    def to_json(self) -> str:
        return "".join(self._pieces())

    def save(self, path: Path | str) -> None:
        """The seed tells every hidden card, so a new file of a game under way is for its owner alone."""
        write_atomically(Path(path), self._pieces(), private=self.winners is None)

    @classmethod
    def load(cls, path: Path | str, entry: Entry | None = None) -> "Record":
        return cls.from_dict(parse_json(_read(Path(path)), str(path), _event_sharer()), str(path), entry)

    @classmethod
    def from_json(cls, data: bytes | str, what: str = "The file", entry: Entry | None = None) -> "Record":
        return cls.from_dict(parse_json(data, what, _event_sharer()), what, entry)

    @classmethod
    def from_dict(cls, data: object, what: str = "The file", entry: Entry | None = None) -> "Record":
        """Read a record of an installed game, or of the game given as `entry`. It never names code to load."""
        from foredeck.formats.schemas import RecordFields, Vocabulary, read_events, read_moves, validated

        given = _fields(data, what)
        try:
            fields = validated(RecordFields, given)
            if fields.version != VERSION:
                raise BadRecord(f"There is no version {quote(fields.version)} of the format.")
            if not fields.events:
                raise BadRecord("It has no events.")
            name = dashed(fields.game)
            game = entry if entry is not None and entry.name == name else _installed(name, entry)
            if fields.sheets:
                game = with_sheets(game, [[card.as_written() for card in cards] for cards in fields.sheets])
            settings = [Setting(key, value, "Its options") for key, value in fields.options.items()]
            setup = game.setup(fields.players, options_from(game, settings))
            words = Vocabulary(setup)
            record = cls(
                setup,
                _names(fields.names, setup.players),
                checked_seed(fields.seed),
                None if fields.dealt else dict(fields.position),
                fields.carry,
                list(read_moves(fields.moves, words)),
                list(read_events(fields.events, words)),
                fields.table,
            )
            record.position_after()
        except ForedeckError as error:
            raise BadRecord(f"{what} cannot be read. {error}") from error
        return record


def game_in(data: object, what: str = "The file") -> str | None:
    """The name of a record's game, for a host that has games of its own to choose from."""
    name = _fields(data, what).get("game")
    return dashed(name) if isinstance(name, str) else None


def _read(path: Path) -> bytes:
    """A record may be of any length, but a large file is read only if it begins and ends as one."""
    with file_errors("read", path):
        if not path.is_file() or path.stat().st_size <= LARGEST_FILE:
            return read_bytes(path)
        with path.open("rb") as file:
            head = file.read(1000).replace(b"\0", b"")  # as ASCII, whichever UTF it is
            file.seek(-1000, os.SEEK_END)
            tail = file.read().replace(b"\0", b"")
        if FORMAT.encode() not in head.lower() or not tail.rstrip().endswith(b"}"):
            raise BadRecord(f"{path} is larger than {LARGEST_FILE // 2**20} MB, and is not a whole Foredeck record.")
        return path.read_bytes()


def _event_sharer() -> Callable[[dict[str, Any]], dict[str, Any]]:
    """A long game has the same events over and over. To keep one of each saves most of the memory and the time."""
    seen: dict[object, dict[str, Any]] = {}

    def share(fields: dict[str, Any]) -> dict[str, Any]:
        try:
            key = (*fields, *[tuple(value) if type(value) is list else value for value in fields.values()])
            return seen.setdefault(key, fields) if fields.get("event") in KINDS else fields
        except TypeError:  # it holds objects, as no event does
            return fields

    return share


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


def _installed(name: str, given: Entry | None) -> Entry:
    try:
        return installed_game(name)
    except BadSetup as error:
        if given is not None:
            raise BadRecord(f"It is a game of {quote(name)}, but the rules given are {quote(given.name)}.") from error
        raise BadRecord(
            f"There is no game {quote(name)} installed. If it is from a rules file, name that file too, as in "
            "`foredeck play mine.py --resume`, or with `--game mine.py` for a replay or a review."
        ) from error


def _cannot_resume(reason: str) -> BadRecord:
    return BadRecord(
        f"This game cannot be resumed: {reason}. The record was edited, or the rules have changed since. "
        "`foredeck replay` can still retell it."
    )


def _names(names: list[Any], players: int) -> list[str]:
    if len(names) != players or not all(isinstance(name, str) and 0 < len(name) <= LONGEST_NAME for name in names):
        raise BadRecord(f"A record needs {players} names of 1 to {LONGEST_NAME} characters, not {quote(names)}.")
    return names


def _notes(table: Mapping[str, Any]) -> dict[str, Any]:
    """The notes as they will be read back. What could not be is refused now, before anything is saved."""
    what = "The record's `table`"
    try:
        notes: dict[str, Any] = parse_json(_ASCII([dict(table)]), what)[0]  # as deep as it lies in a record
    except (TypeError, ValueError, RecursionError) as error:
        raise BadRecord(f"{what} must hold only what JSON can: text, numbers, lists and mappings.") from error
    return notes
