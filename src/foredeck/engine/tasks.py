"""Calls that rules put off until a question is answered, as plain data that fits any copy of the game."""

from typing import Any, Final, NamedTuple

from foredeck.engine.cards import Card, CardSet
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.declarations import Declarations
from foredeck.engine.dice import Dice
from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.moves import Move, Step, Verb
from foredeck.engine.seats import whole_number
from foredeck.engine.zones import Zone

# The engine's own tasks. No method can have these names.
QUESTION: Final = "(question)"
ASK: Final = "(ask)"
END_TURN: Final = "(end_turn)"
GIVE_TURN: Final = "(give_turn)"


class Task(NamedTuple):
    """A question's `args` are its step, its seat, the names of its two methods, and its details."""

    method: str
    args: tuple[Any, ...]
    named: tuple[tuple[str, Any], ...]

    @property
    def label(self) -> str:
        return str(self.args[3]) if self.method == QUESTION else self.method.strip("()")


class Part(NamedTuple):
    """Stands for something of which each copy of the game has its own."""

    kind: str
    name: Any


def method_name(game: Any, method: object) -> str:
    name = getattr(method, "__name__", "")
    if callable(method) and getattr(game, name, None) == method:
        return name
    written = getattr(game.setup.rules, name, None)
    if written is not None and getattr(method, "__func__", None) is written:  # kept since before it was compiled
        return name
    from foredeck.engine.quickening import attributes_of

    for name, value in attributes_of(game).items():  # as when `check` has wrapped a verb
        if value is method and callable(method):
            return str(name)
    what = "a lambda or a plain function" if callable(method) else quote(method)
    raise RulesFault(
        f"question and then take methods of the game, such as self.discard with no brackets, not {what}. "
        "Give what the method needs as further arguments."
    )


def stored(game: Any, value: object) -> Any:
    if value is None or isinstance(value, int | str | float | Card | CardSet | Move | Verb):
        return value
    if isinstance(value, tuple | list):
        items = tuple([stored(game, item) for item in value])
        return items if isinstance(value, tuple) else Part("list", items)
    if isinstance(value, Zone):
        return Part("zone", value.name)
    if isinstance(value, Step):
        return Part("step", value.name)
    if isinstance(value, Dice):
        return Part("dice_groups", value.name)
    if isinstance(value, Counter):
        return Part("counters", value.name)
    if isinstance(value, Memo):
        return Part("memos", value.name)
    if callable(value):
        return Part("method", method_name(game, value))
    number = whole_number(value)
    if number is None:
        raise RulesFault(
            f"A {type(value).__name__} cannot be kept until after a question. Pass numbers, text, cards, moves, "
            "zones, dice, counters or methods, alone or in lists."
        )
    return number


def restored(game: Any, value: Any) -> Any:
    """Without a game, a part of one is given by its name."""
    if not isinstance(value, Part):
        return tuple([restored(game, item) for item in value]) if isinstance(value, tuple) else value
    if value.kind == "list":
        return [restored(game, item) for item in value.name]
    if game is None:
        return value.name
    if value.kind == "zone":
        return Declarations.zone(game, value.name)
    if value.kind == "step":
        return game.setup.box.steps[value.name]
    if value.kind == "method":
        return getattr(game, value.name)
    return next(part for part in getattr(game, value.kind) if part.name == value.name)
