"""The installed games, and starting one."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from foredeck import games
from foredeck.engine import BadSetup, Box, Game, Move, Setup, View
from foredeck.engine.errors import quote, suggest


@dataclass(frozen=True)
class Entry:
    """A game on the shelf: its rules, and whatever it brings beside them."""

    rules: type[Game]
    folder: str | None = None  # the package of a game that keeps its parts in modules of their own

    @property
    def box(self) -> Box:
        return self.rules.box

    @property
    def name(self) -> str:
        return self.box.name

    def part(self, name: str) -> Any:
        """The game's "wording", "aids", "layout" or "advisor", or None. Each loads when it is first needed.

        It is the constant of that name in capitals: in a module of that name, or else beside the rules.
        """
        apart = self.folder is not None and find_spec(f"{self.folder}.{name}") is not None
        return getattr(import_module(f"{self.folder}.{name}" if apart else self.rules.__module__), name.upper(), None)

    def setup(self, players: int | None = None, options: Mapping[str, object] | None = None) -> Setup:
        return Setup(self.rules, players, options, self.explain)

    def explain(self, view: View, move: Move) -> str | None:
        aids = self.part("aids")
        reason: str | None = None if aids is None else aids.why_not(view, move)
        return reason


@cache
def _folders() -> dict[str, str]:
    found = [module.name for module in pkgutil.iter_modules(games.__path__) if module.ispkg]
    return {name.replace("_", "-"): f"{games.__name__}.{name}" for name in found if name != "kit"}


def list_games() -> list[str]:
    """The names of all installed games."""
    return sorted(_folders())


def rules_in(module: ModuleType) -> list[type[Game]]:
    """The games that a module defines."""
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Game)]
    return [rules for rules in classes if rules.__module__ == module.__name__]


def find_game(name: str | type[Game]) -> Entry:
    """A game by its name, or by its class of rules."""
    if isinstance(name, type) and issubclass(name, Game):
        folder = name.__module__.rpartition(".")[0]
        return Entry(name, folder if folder in _folders().values() else None)
    if not isinstance(name, str) or name not in _folders():
        raise BadSetup(f"There is no game {quote(name)}. {suggest(name, list_games())}")
    return _built_in(name)


@cache
def _built_in(name: str) -> Entry:
    folder = _folders()[name]
    return Entry(rules_in(import_module(f"{folder}.rules"))[0], folder)


def entry_of(setup: Setup) -> Entry:
    """The shelf's entry for a game or a view, from its `setup`."""
    return find_game(setup.rules)


def new_game(
    name: str | type[Game],
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    position: Mapping[str, Any] | None = None,
    carry: object = None,
) -> Game:
    """Start a game: dealt, or from a position.

    `players` is the game's fewest if left out, and `seed` comes from the operating system. `carry` is the
    last game, or its `carry()`: it brings each seat's purse along.
    """
    game = find_game(name).setup(players, options).blank()
    game.start(seed, position, carry)
    return game
