"""Moves: a verb and its arguments, keyed by value. `str(move)` is the notation."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Literal, NamedTuple, TypeAlias, cast, final

from mypy_extensions import i64

from foredeck.engine.cards import Card, Pack, written
from foredeck.engine.errors import RulesFault
from foredeck.engine.seats import NOBODY, seat_name, whole, whole_number
from foredeck.engine.zones import Zone

Kind: TypeAlias = Literal["card", "cards", "zone", "seat", "number", "choice"]
Argument: TypeAlias = Card | tuple[Card, ...] | int | str
Naming: TypeAlias = Callable[[Card], object]


class Param(NamedTuple):
    """One argument that a verb takes, and its range."""

    kind: Kind
    low: int = 0  # of a number, or of how many cards
    high: int = 0
    names: tuple[str, ...] = ()  # the zones or choices
    of: str = ""  # the family whose zone a number names, or the pile whose cards it counts from the top


A_CARD: Final = Param("card")
A_SEAT: Final = Param("seat")


def some_cards(fewest: i64, most: i64) -> Param:
    return Param("cards", whole(fewest), whole(most))


def a_zone(*names: str) -> Param:
    return Param("zone", names=names)


def a_number(low: i64, high: i64, of: str = "") -> Param:
    return Param("number", whole(low), whole(high), of=of)


def a_choice(*names: str) -> Param:
    return Param("choice", names=names)


def write_argument(kind: str, value: Argument) -> str:
    if isinstance(value, tuple):
        return written(value)
    return seat_name(cast(int, value)) if kind == "seat" else str(value)


@final
class Move:
    """Get one from `Verb.of`. Each argument is also an attribute named after its kind."""

    def __init__(self, verb: "Verb", args: tuple[Argument, ...]) -> None:
        self.verb: Final = verb
        self.args: Final = args
        self.code: i64 = -1  # for looking up its actions, once an encoding has met it
        self.cards: tuple[Card, ...] = ()
        self.numbers: tuple[int, ...] = ()
        self.seat = NOBODY
        self.zone = ""
        self.choice = ""
        words = [verb.name]
        for kind, value in zip(verb.kinds, args, strict=True):
            words.append(write_argument(kind, value))
            if isinstance(value, Card):
                self.cards = (*self.cards, value)
            elif isinstance(value, tuple):
                self.cards = (*self.cards, *value)
            elif isinstance(value, str):
                self.zone, self.choice = (value, self.choice) if kind == "zone" else (self.zone, value)
            elif kind == "seat":
                self.seat = value
            else:
                self.numbers = (*self.numbers, value)
        self.text: Final = " ".join([word for word in words if word])  # there may be no cards
        if self.cards:
            self.card = self.cards[0]
        if self.numbers:
            self.number = self.numbers[0]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _move_of, (self.verb, self.args)


@final
class _Menu:
    """A verb's move for each card of a pack, with one second argument."""

    def __init__(self, verb: "Verb", pack: Pack, naming: Naming | None, second: Argument | None) -> None:
        self.verb: Final = verb
        self.pack: Final = pack
        self.naming: Final = naming
        self.second: Final = second
        self.first_code: Final = pack.cards[0].code
        self.by_card: Final[list[object]] = [None] * len(pack.cards)  # moves; a narrower type would be checked

    def moves_of(self, cards: list[Card]) -> list[Move]:
        moves: list[Any] = cards.copy()  # quicker to overwrite than a new list is to grow
        kept: i64 = 0
        last: object = None
        for place in range(i64(len(cards))):
            move = self.by_card[cards[place].code - self.first_code]
            if move is None:
                move = self._learn(cards[place])
            if move is not last:
                moves[kept] = last = move
                kept += 1
        while len(moves) > kept:
            moves.pop()
        return moves

    def _learn(self, card: Card) -> Move:
        move = self.verb.of(card if self.naming is None else self.naming(card), self.second)
        self.by_card[card.index] = move
        return move


def keep(table: list[Any], place: i64, value: object) -> None:
    """What has no code has no place, and is not kept."""
    while len(table) <= place:
        table.append(None)
    if place >= 0:
        table[place] = value


def _code(value: object) -> i64:
    """A small number for an argument, or -1 if it has none."""
    if isinstance(value, Card):
        return value.code
    if value is None:
        return 0
    if isinstance(value, Zone):
        return value.code
    if isinstance(value, int):
        return _number_code(value)
    return -1


def _number_code(number: int) -> i64:
    if number < 0 or number >= 1024:
        return -1
    return number


def has_place(table: list[Any], place: i64) -> bool:
    size: i64 = len(table)  # or compiled code would compare them as Python's integers
    return 0 <= place < size


@final
class Verb:
    """Made by `verb`. It keeps each of its moves, so that listing the legal ones makes no new objects."""

    def __init__(self, name: str, params: tuple[Param, ...], aloud: bool) -> None:
        self.name: Final = name
        self.params: Final = params
        self.kinds: Final[tuple[str, ...]] = tuple([param.kind for param in params])
        self.aloud: Final = aloud
        self.discreet: Final = not aloud and ("card" in self.kinds or "cards" in self.kinds)  # some of it goes unheard
        self._by_args: Final[dict[tuple[Argument, ...], Move]] = {}
        self._by_codes: Final[list[list[Move | None]]] = []
        self._menus: Final[list[_Menu | None]] = []

    def of(self, first: object = None, second: object = None, third: object = None) -> Move:
        """The move with these arguments: cards, zones, seats, numbers or choices, as declared."""
        row, column = _code(second), _code(first)
        if third is None and has_place(self._by_codes, row):
            moves = self._by_codes[row]
            if has_place(moves, column):
                move = moves[column]
                if move is not None:
                    return move
        if second is None and isinstance(first, tuple):
            return self.with_args((first,))
        return self._learn(first, second, third)

    def each(self, cards: Iterable[Card], second: object = None, naming: Naming | None = None) -> list[Move]:
        """The different moves that these cards give. Cards that give the same stand together, as in a hand.

        With `naming`, a move's first argument is what that gives for the card. It must depend on nothing else.
        """
        given: list[Card] = cards if isinstance(cards, list) else list(cards)
        if not given:
            return []
        first: Card = given[0]
        row, pack = _code(second), first.pack
        menu = self._menus[row] if has_place(self._menus, row) else None
        if menu is None or menu.pack is not pack or menu.naming is not naming:
            menu = _Menu(self, pack, naming, _argument(second))
            keep(self._menus, row, menu)
        return menu.moves_of(given)

    def each_with(self, cards: Iterable[Card], seconds: Iterable[Any], naming: Naming | None = None) -> list[Move]:
        """The same, with each of several second arguments in turn."""
        given: list[Card] = cards if isinstance(cards, list) else list(cards)
        others: list[Any] = seconds if isinstance(seconds, list) else list(seconds)
        moves = self.each(given, others[0], naming) if others else []
        for place in range(1, len(others)):
            moves += self.each(given, others[place], naming)
        return moves

    def _learn(self, first: object, second: object, third: object) -> Move:
        move = self.with_args(tuple([_argument(value) for value in (first, second, third) if value is not None]))
        row, column = _code(second), _code(first)
        if third is None and row >= 0 and column >= 0:
            while len(self._by_codes) <= row:
                self._by_codes.append([])
            keep(self._by_codes[row], column, move)
        return move

    def with_args(self, args: tuple[Argument, ...]) -> Move:
        move = self._by_args.get(args)
        if move is None:
            if len(args) != len(self.params):
                raise RulesFault(f"The move {self.name} takes {len(self.params)} arguments, not {len(args)}.")
            move = self._by_args[args] = Move(self, args)
        return move

    def __repr__(self) -> str:
        return f"<the verb {self.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _verb_of, (self.name, self.params, self.aloud)


def _argument(value: object) -> Any:
    if isinstance(value, Zone):
        return value.name
    if isinstance(value, list | set | frozenset):
        return tuple(sorted(value))
    number = whole_number(value)
    return value if number is None else number


_VERBS: Final[dict[object, Verb]] = {}


def verb(name: str, *params: Param, aloud: object = False) -> Verb:
    """Declare a verb of up to three arguments.

    The table hears every move but not the cards that it names, unless it is `aloud`: they learn those
    by seeing where the cards go. Several cards are given as a list, or as a tuple in the pack's order.
    """
    return _verb_of(name, params, bool(aloud))


def _verb_of(name: str, params: tuple[Param, ...], aloud: bool) -> Verb:
    return _VERBS.setdefault((name, params, aloud), Verb(name, params, aloud))


def _move_of(source: Verb, args: tuple[Argument, ...]) -> Move:
    return source.with_args(args)


@final
class Step:
    """A kind of decision, named after its paragraph of the rules."""

    def __init__(self, name: str, *verbs: Verb, together: object = False, veiled: object = False) -> None:
        self.name: Final = name
        self.verbs: Final = verbs
        self.together: Final = bool(together)  # several seats choose in secret, and the last one resolves it
        self.veiled: Final = bool(veiled)  # asked to hide a card: a quick or automatic answer would betray it

    def __repr__(self) -> str:
        return f"<the step {self.name}>"


OVER: Final = Step("over")
