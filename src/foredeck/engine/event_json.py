"""Events as JSON-ready data, and back. Reading needs the pack alone, so it outlives a change of rules."""

from collections.abc import Callable
from typing import Any, Final

from foredeck.engine import events
from foredeck.engine.cards import Card, CardSet, Pack, written
from foredeck.engine.errors import ForedeckError, quote
from foredeck.engine.events import Event, Played
from foredeck.engine.moves import Argument, write_argument
from foredeck.engine.seats import EVERYONE, NOBODY, Seat, seat_name, seat_named, seats_in

KINDS: Final[dict[str, type[Event]]] = {
    "placed": events.Placed,
    "gathered": events.Gathered,
    "moved": events.Moved,
    "shuffled": events.Shuffled,
    "shown": events.Shown,
    "declared": events.Declared,
    "counted": events.Counted,
    "ruled": events.Ruled,
    "announced": events.Announced,
    "sealed": events.Sealed,
    "played": events.Played,
    "turn": events.TurnBegan,
    "conceded": events.Conceded,
    "finished": events.Finished,
}
_NAMES: Final = {kind: name for name, kind in KINDS.items()}

# Fields with their usual value are left out, which halves a record.
_USUAL: Final[dict[str, object]] = {
    "seen_by": "everyone",
    "to": "top",
    "among": None,
    "height": 0,
    "out_of": "anywhere",
}


def event_to_json(event: Event) -> dict[str, Any]:
    data: dict[str, Any] = {"event": _NAMES[type(event)]}
    values = event.values()
    for place, field in enumerate(event.FIELDS):
        plain = _write_args(event) if isinstance(event, Played) and field == "args" else _write(field, values[place])
        if field not in _USUAL or plain != _USUAL[field]:
            data[field] = plain
    return data


def _write_args(event: Played) -> list[str | None]:
    return [
        None if arg is None else write_argument(kind, arg) for kind, arg in zip(event.kinds, event.args, strict=True)
    ]


def _write(field: str, value: Any) -> object:
    if field == "seen_by":
        return "everyone" if value == EVERYONE else [seat_name(seat) for seat in seats_in(value)]
    if field in ("seat", "active"):
        return None if value is None or value == NOBODY else seat_name(value)
    if field == "winners":
        return [seat_name(seat) for seat in value]
    if field == "cards":
        return written(value)
    if isinstance(value, CardSet):
        return value.text
    return list(value) if isinstance(value, tuple | list) else value


class EventReader:
    """Reads the events of one game, refusing any that are not well formed."""

    def __init__(self, pack: Pack, players: int) -> None:
        self.pack = pack
        self.players = players

    def read(self, data: object) -> Event:
        if not isinstance(data, dict):
            raise ForedeckError(f"{quote(data)} is not an event")
        name = _text(data.get("event")).strip().lower()
        kind = KINDS[_expect(name in KINDS, name, "a kind of event")]
        given = {**_USUAL, **data, "event": name}
        for field in kind.FIELDS:
            if field not in given:
                raise ForedeckError(f"it has no {field}")
        make: Callable[..., Event] = kind
        return make(*[self._field(field, given) for field in kind.FIELDS])

    def _field(self, field: str, given: dict[str, Any]) -> object:
        value: object = given[field]
        if field == "seen_by":
            return EVERYONE if value == "everyone" else sum({1 << self._seat(name) for name in _list(value)})
        if field == "active":
            return None if value is None else self._seat(value)
        if field == "seat":
            return NOBODY if value is None and given["event"] == "announced" else self._seat(value)
        if field == "winners":
            return tuple([self._seat(name) for name in _list(value)])
        if field == "cards":
            return self._cards(value)
        if field == "among":
            return None if value is None and given["event"] == "moved" else self.pack.set_of(self._cards(value))
        if field == "kinds":
            return tuple([_text(kind) for kind in _list(value)])
        if field == "args":
            return self._arguments(_list(given["kinds"]), _list(value))
        if field == "value" and isinstance(value, list):
            return [seat_name(self._seat(name)) for name in value]
        if field in ("count", "height", "value", "change", "number", "turn"):
            return _number(value)
        if field == "holds":
            return _expect(isinstance(value, bool), value, "true or false")
        if field in ("out_of", "to"):
            return _expect(value in ("top", "bottom", "anywhere"), value, "a place in a pile")
        return _text(value)

    def _arguments(self, kinds: list[Any], texts: list[Any]) -> tuple[Argument, ...]:
        _expect(len(kinds) == len(texts), texts, "the move's arguments")
        return tuple([self._argument(kind, _text(text)) for kind, text in zip(kinds, texts, strict=True)])

    def _argument(self, kind: object, text: str) -> Argument:
        if kind == "card":
            return self._card(text)
        if kind == "cards":
            return self._cards(text)
        if kind == "seat":
            return self._seat(text)
        if kind == "number":
            _expect(text.removeprefix("-").isdecimal() and len(text) < 16, text, "a number")
            return int(text)
        _expect(kind in ("zone", "choice"), kind, "a kind of argument")
        return text

    def _seat(self, name: object) -> Seat:
        seat = seat_named(name, self.players)
        _expect(seat != NOBODY, name, "a seat of this game")
        return seat

    def _card(self, text: str) -> Card:
        _expect(text in self.pack.by_text, text, "a card of this game")
        return self.pack[text]

    def _cards(self, value: object) -> tuple[Card, ...]:
        return tuple([self._card(text) for text in _text(value).split()])


def _expect(good: bool, value: Any, what: str) -> Any:
    if not good:
        raise ForedeckError(f"{quote(value)} is not {what}")
    return value


def _list(value: object) -> list[Any]:
    return list(_expect(isinstance(value, list), value, "a list"))


def _text(value: object) -> str:
    return str(_expect(isinstance(value, str) and value.isprintable(), value, "plain text"))


def _number(value: object) -> int:
    return int(_expect(type(value) is int and abs(value) < 10**15, value, "a whole number"))
