"""A designer's game is an instance of a subclass of its rules, which does the same and is quicker.

Under a compiled class, Python reads attributes by its slowest way unless they are slots. The subclass is also where
methods go that are compiled later, so the designer's own class stays as it was written.
"""

from typing import Any

from foredeck.engine.game import Game
from foredeck.engine.hiding import own_attributes

_MADE: dict[type, type] = {}


def quickened(rules: type) -> Any:
    return _MADE.get(rules) or _MADE.setdefault(rules, _subclass(rules))


def _subclass(rules: type) -> type:
    layers = [layer for layer in rules.__mro__ if layer not in Game.__mro__]
    if type(rules) is not type or any("__init_subclass__" in vars(layer) for layer in layers):
        return rules  # a subclass would be noticed
    names = {"__module__": rules.__module__, "__qualname__": rules.__qualname__, "__doc__": rules.__doc__}
    return type(rules.__name__, (rules,), {**names, "__slots__": own_attributes(rules, Game), "_as_written": rules})


def as_written(rules: type) -> Any:
    return vars(rules).get("_as_written", rules)


def attributes_of(game: object) -> dict[str, Any]:
    """As `vars`, with the slots."""
    slots = [name for name in getattr(game, "__slots__", ()) if hasattr(game, name)]
    return {name: getattr(game, name) for name in slots} | getattr(game, "__dict__", {})
