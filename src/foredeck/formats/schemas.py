"""The shapes of records and positions, as Pydantic models. It is slow to import, so it is loaded when a file is read.

Each field first puts what a person or a tool has rewritten back in its exact words, and is then checked strictly.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from math import isfinite
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    StrictBool,
    StrictInt,
    StrictStr,
    ValidationError,
    ValidationInfo,
    create_model,
    model_validator,
)

from foredeck.catalog.spelling import Spellings, among, number_in, truth_in
from foredeck.engine import NOBODY, Card, ForedeckError, Seat, Setup, seat_name
from foredeck.engine.errors import quote
from foredeck.engine.event_json import KINDS
from foredeck.engine.events import Event
from foredeck.engine.seats import EVERYONE, seat_named
from foredeck.formats.sheets.faces import COLOUR, MOST_CARDS, MOST_KINDS
from foredeck.formats.sheets.grid import MOST_COLUMNS
from foredeck.formats.sheets.values import LONGEST_TEXT

M = TypeVar("M", bound=BaseModel)

WANTED = {
    "int_type": "a whole number",
    "string_type": "text",
    "bool_type": "true or false",
    "list_type": "a list",
    "tuple_type": "a list",
    "dict_type": "an object",
    "model_type": "an object",
}
# These would move a terminal's cursor, or turn its text around.
UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def validated(model: type[M], data: object, context: object = None) -> M:
    """Raises ForedeckError, with the first fault in plain words. A validator's ValueError says what is wanted."""
    try:
        return model.model_validate(data, context=context)
    except ValidationError as faults:
        fault = faults.errors()[0]
        names = [quote(name) for name in fault["loc"] if isinstance(name, str)]
        place = " in ".join(reversed(names))
        if fault["type"] == "missing":
            raise ForedeckError(f"It has no {place}.") from None
        wanted = WANTED.get(fault["type"]) or re.sub("^(Value error,|Input should be) ", "", fault["msg"])
        subject = f"Its {place}" if place else "It"
        raise ForedeckError(f"{subject} should be {wanted}, not {quote(fault['input'])}.") from None


def _expect(good: object, wanted: str) -> None:
    if not good:
        raise ValueError(wanted)


class Fields(BaseModel):
    model_config = ConfigDict(defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _exact_keys(cls, data: object) -> object:
        return KEYS.exact_keys(data) if isinstance(data, dict) else data


Whole = Annotated[StrictInt, BeforeValidator(number_in)]
Truth = Annotated[StrictBool, BeforeValidator(truth_in)]


class PositionFields(Fields):
    """Whether its zones and values fit the game is for the engine to say."""

    model_config = ConfigDict(extra="allow")

    zones: dict[str, Any]
    values: dict[str, Annotated[Any, BeforeValidator(number_in)]]


def _plain(given: Any) -> Any:
    _expect(not isinstance(given, str) or (len(given) <= LONGEST_TEXT and not UNSAFE.search(given)), "plain text")
    _expect(isinstance(given, str | int) or (isinstance(given, float) and isfinite(given)), "text or a number")
    return given


def _colour(given: str) -> str:
    _expect(COLOUR.fullmatch(given), "a colour")
    return given


Plain = Annotated[StrictStr, AfterValidator(_plain)]


class CardFields(Fields):
    text: Annotated[Plain, Field(min_length=1)]
    name: Annotated[Plain, Field(min_length=1)]
    copies: Annotated[Whole, Field(ge=0)]
    rank: Whole = 0
    suit: Plain = ""
    description: Plain = ""
    colour: Annotated[Plain, AfterValidator(_colour)] = ""
    attributes: dict[Plain, Annotated[Any, AfterValidator(_plain)]] = {}

    def as_written(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)


def _within_limits(cards: list[CardFields]) -> list[CardFields]:
    fits = len(cards) <= 2 * MOST_KINDS and sum(card.copies for card in cards) <= MOST_CARDS
    _expect(fits and len({name for card in cards for name in card.attributes}) <= 2 * MOST_COLUMNS, "fewer cards")
    _expect(len({card.text for card in cards}) == len(cards), "cards that each have their own text")
    return cards


class RecordFields(Fields):
    """Its moves and events are read afterwards, when the game is known."""

    version: Whole
    game: StrictStr
    players: Whole
    options: dict[str, Any]
    names: list[Any]
    table: dict[Any, Any] = {}
    seed: Whole
    carry: list[dict[str, Whole]] | None = None
    dealt: Truth
    position: PositionFields
    sheets: list[Annotated[list[CardFields], AfterValidator(_within_limits)]] = []
    moves: list[Any]
    events: list[Any]


class Vocabulary:
    """One game's words: the context in which its moves and events are read."""

    def __init__(self, setup: Setup) -> None:
        box = setup.box
        self.players, self.pack = setup.players, box.pack
        self._words_on_dice = [face for each in setup.dice.values() for face in each.faces if isinstance(face, str)]
        self._faces = Spellings(self._words_on_dice)
        self.spellings = {
            "seat": Spellings(map(seat_name, range(setup.players))),
            "card": Spellings(box.pack.by_text),
            "zone": Spellings(name for each in setup.families.values() for name in each.zone_names(setup.players)),
            "dice": Spellings(name for each in setup.dice.values() for name in each.names),
            "counter": Spellings(["turn", "active", *(counter.name for counter in setup.counters)]),
            "verb": Spellings(box.verbs),
            "ruling": Spellings(box.rulings),
            "ending": Spellings(box.endings),
        }
        spaced = sorted((text for text in box.pack.by_text if len(text.split()) > 1), key=len, reverse=True)
        self._a_card = re.compile("|".join([*(rf"{re.escape(text)}(?!\S)" for text in spaced), r"\S+"]))

    def seat(self, name: object) -> Seat:
        seat = seat_named(self.spellings["seat"].exact(name), self.players)
        _expect(seat != NOBODY, "a seat of this game")
        return seat

    def seats(self, names: Any) -> tuple[Seat, ...]:
        _expect(isinstance(names, list), "a list of seats")
        return tuple(map(self.seat, names))

    def mask(self, names: object) -> int:
        return EVERYONE if among(names, ["everyone"]) == "everyone" else sum({1 << seat for seat in self.seats(names)})

    def value(self, given: object) -> object:
        return [*map(seat_name, self.seats(given))] if isinstance(given, list) else _number(given)

    def card(self, text: str) -> Card:
        exact = self.spellings["card"].exact(text)
        if exact not in self.pack.by_text:
            raise ForedeckError(f"{quote(text)} is not a card of this game.")
        return self.pack[exact]

    def faces(self, given: object) -> tuple[object, ...]:
        _expect(isinstance(given, list), "a list of faces")
        return tuple(self.face(each) for each in cast(list[object], given))

    def face(self, given: object) -> object:
        exact = self._faces.exact(given)
        return exact if exact in self._words_on_dice else number_in(given)

    def cards(self, row: object) -> tuple[Card, ...]:
        return tuple(map(self.card, self._a_card.findall(_text(row))))


def _number(given: object) -> int:
    number = number_in(given)
    if not isinstance(number, int):
        raise ValueError("a whole number")
    return int(number)  # rules that are not compiled may have set a counter to True


def _text(given: Any) -> Any:
    _expect(isinstance(given, str) and not UNSAFE.search(given), "plain text")
    return given


def _kind(name: str) -> str:
    _expect(name in KINDS, "a kind of event")
    return name


def _arguments(texts: Any, info: ValidationInfo) -> tuple[object, ...]:
    words, kinds = cast(Vocabulary, info.context), info.data.get("kinds", ())
    _expect(isinstance(texts, list) and len(texts) == len(kinds), "a list with an entry for each of its kinds")
    readers: dict[str, Callable[[str], object]] = {
        "card": words.card, "cards": words.cards, "seat": words.seat, "number": _number
    }  # fmt: skip
    return tuple(readers.get(kind, str)(_text(text)) for kind, text in zip(kinds, texts, strict=True))


def _read_by(read: Callable[[Vocabulary, Any], object]) -> Any:
    return Annotated[Any, BeforeValidator(lambda value, info: read(info.context, value))]


def _name_of(kind: str) -> Any:
    """It need not be one that the game has today, so that a record outlives a change of rules."""
    return _read_by(lambda words, name: _text(words.spellings[kind].exact(name)))


Place = Annotated[Literal["top", "bottom", "anywhere"], BeforeValidator(Spellings(["top", "bottom", "anywhere"]).exact)]
A_SET = _read_by(lambda words, row: words.pack.set_of(words.cards(row)))

# The type of each field of an event, and its default if it may be left out.
EVENT_FIELDS: dict[str, Any] = {
    **{name: (_name_of(name), ...) for name in ("counter", "ruling", "verb", "ending")},
    **dict.fromkeys(["zone", "source", "target"], (_name_of("zone"), ...)),
    **dict.fromkeys(["count", "change", "number", "turn"], (Annotated[int, BeforeValidator(_number)], ...)),
    "cards": (_read_by(Vocabulary.cards), ...),
    "seen_by": (_read_by(Vocabulary.mask), EVERYONE),
    "out_of": (Place, "anywhere"),
    "to": (Place, "top"),
    "among": (A_SET, ...),
    "moved.among": (A_SET | None, None),
    "height": (Whole, 0),
    "places": (tuple[Whole, ...], ()),
    "to_place": (Whole, 0),
    "place": (Whole, ...),
    "matching": (tuple[Whole, ...], ...),
    "fact": (Annotated[Any, BeforeValidator(_text)], ...),
    **dict.fromkeys(["dice", "dice-moved.target"], (_name_of("dice"), ...)),
    "faces": (_read_by(Vocabulary.faces), ...),
    "holds": (Truth, ...),
    "value": (_read_by(Vocabulary.value), ...),
    "call": (Annotated[Any, BeforeValidator(_text)], ...),
    "seat": (_read_by(Vocabulary.seat), ...),
    "announced.seat": (_read_by(lambda words, name: NOBODY if name is None else words.seat(name)), ...),
    "active": (_read_by(Vocabulary.seat) | None, ...),
    "winners": (_read_by(Vocabulary.seats), ...),
    "scores": (tuple[StrictInt | FiniteFloat, ...] | None, None),
    "kinds": (tuple[Literal["card", "cards", "seat", "number", "zone", "choice"], ...], ...),
    "args": (Annotated[Any, BeforeValidator(_arguments)], ...),
}
EVENT_MODELS = {
    name: create_model(
        name, __base__=Fields, **{each: EVENT_FIELDS.get(f"{name}.{each}", EVENT_FIELDS[each]) for each in kind.FIELDS}
    )
    for name, kind in KINDS.items()
}
KEYS = Spellings(
    ["event", *RecordFields.model_fields, *PositionFields.model_fields, *CardFields.model_fields, *EVENT_FIELDS]
)


class EventKind(Fields):
    event: Annotated[StrictStr, BeforeValidator(Spellings(KINDS).exact), AfterValidator(_kind)]


def read_moves(items: Iterable[object], words: Vocabulary) -> Iterator[tuple[Seat, str]]:
    for number, item in enumerate(items, 1):
        match item:
            case [name, str(move)] if (seat := seat_named(words.spellings["seat"].exact(name), words.players)) >= 0:
                yield seat, move
            case _:
                raise ForedeckError(f"Move {number} should be a seat and a move, not {quote(item)}.")


def read_events(items: Iterable[object], words: Vocabulary) -> Iterator[Event]:
    """An object that comes again is the same event again, and is not read twice."""
    read: dict[int, Event] = {}
    for number, item in enumerate(items, 1):
        if id(item) not in read:
            try:
                kind = validated(EventKind, item).event
                read[id(item)] = KINDS[kind](*vars(validated(EVENT_MODELS[kind], item, words)).values())
            except ForedeckError as error:
                raise ForedeckError(f"Event {number} is damaged. {error}") from error
        yield read[id(item)]
