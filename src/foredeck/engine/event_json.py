"""Events as JSON-ready data, for views and records. `formats` reads them back."""

from typing import Any, Final

from foredeck.engine import events
from foredeck.engine.cards import CardSet, written
from foredeck.engine.events import Event, Played
from foredeck.engine.moves import write_argument
from foredeck.engine.seats import EVERYONE, NOBODY, seat_name, seats_in

KINDS: Final[dict[str, type[Event]]] = {
    "placed": events.Placed,
    "gathered": events.Gathered,
    "moved": events.Moved,
    "shuffled": events.Shuffled,
    "shown": events.Shown,
    "declared": events.Declared,
    "told": events.Told,
    "dice": events.DiceSet,
    "rolled": events.Rolled,
    "turned": events.Turned,
    "lifted": events.Lifted,
    "dice-moved": events.DiceMoved,
    "die-lost": events.DieLost,
    "die-gained": events.DieGained,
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
    "places": [],
    "to_place": 0,
    "scores": None,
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
