"""The installed games, and starting one."""

import os
import pkgutil
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from foredeck import games
from foredeck.catalog.card_numbers import is_card_number, with_numbers
from foredeck.catalog.compiling import compile_when_busy
from foredeck.catalog.modules import Source, load_file, source_of
from foredeck.catalog.plugins import boxed, offered_games, rules_in
from foredeck.engine import BadSetup, Box, Game, Move, RulesFault, Setup, View
from foredeck.engine.errors import quote, suggest
from foredeck.engine.quickening import as_written

PARTS = ("wording", "aids", "layout", "lesson", "advisor", "figures")  # each has a module and a class in games.kit


@dataclass(frozen=True)
class Entry:
    """A game: its rules, and whatever it brings beside them."""

    rules: type[Game]
    folder: str | None = None  # the package of a game that keeps its parts in modules of their own

    @classmethod
    def from_source(cls, source: Source) -> "Entry":
        """The game as it was when `source` was read, whatever has become of its files."""
        return _entry(rules_in(source.load(), source.path))

    @property
    def source(self) -> Source | None:
        """None for an installed game."""
        return None if "." in self.rules.__module__ else source_of(self.rules.__module__)

    @property
    def box(self) -> Box:
        return self.rules.box

    @property
    def name(self) -> str:
        return self.box.name

    def part(self, name: str) -> Any:
        """One of the game's PARTS, or None. Each loads when it is first needed.

        It is the constant of that name in capitals: in a module of that name, or else beside the rules.
        """
        return _part(self, name)

    def setup(self, players: object = None, options: Mapping[str, object] | None = None) -> Setup:
        """The options may hold numbers of the card sheets, such as "Old Mill.cost". Those give other rules."""
        if players is None and options is None:
            return _as_written(self)
        if isinstance(options, Mapping) and (keys := [key for key in options if is_card_number(self.rules, key)]):
            source = with_numbers(self.rules, {key: options[key] for key in keys})
            entry = self if source is None else _from_source(source, self.rules.__name__)
            return entry.setup(players, {key: value for key, value in options.items() if key not in keys})
        return Setup(self.rules, players, options, self.explain)

    def any_setup(self) -> Setup:
        """The game as written, for the fewest players that its default options allow."""
        for players in range(self.box.fewest, self.box.most):
            with suppress(BadSetup):
                return self.setup(players)
        return self.setup(self.box.most)

    def explain(self, view: View, move: Move) -> str | None:
        aids = self.part("aids")
        reason: str | None = None if aids is None else aids.why_not(view, move)
        return reason

    def __reduce__(self) -> tuple[object, ...]:
        source = self.source
        return (find_game, (self.rules,)) if source is None else (_from_source, (source, self.rules.__name__))


_ENTRIES: dict[type[Game], Entry] = {}


@lru_cache(maxsize=256)
def _part(entry: Entry, name: str) -> Any:
    apart = entry.folder is not None and find_spec(f"{entry.folder}.{name}") is not None
    part = getattr(import_module(f"{entry.folder}.{name}" if apart else entry.rules.__module__), name.upper(), None)
    if part is None:
        return None
    kind = getattr(import_module(f"{games.__name__}.kit.{name}"), name.title())
    what = f"The {name.upper()} of {entry.name}"
    if name == "advisor":  # only an advisor is made anew for each decision
        if not (isinstance(part, type) and issubclass(part, kind)):
            raise RulesFault(f"{what} must be a subclass of Advisor, not {quote(part)}.")
    elif isinstance(part, type):
        raise RulesFault(f"{what} is a class. Make one of it: {part.__name__}(...).")
    elif not isinstance(part, kind):
        raise RulesFault(f"{what} must be made with {kind.__name__}(...), not be {quote(part)}.")
    return part


@lru_cache(maxsize=64)
def _as_written(entry: Entry) -> Setup:
    return Setup(entry.rules, explain=entry.explain)


def _from_source(source: Source, name: str) -> Entry:
    return find_game(getattr(source.load(), name))


@cache
def _folders() -> dict[str, str]:
    found = [module.name for module in pkgutil.iter_modules(games.__path__) if module.ispkg]
    return {name.replace("_", "-"): f"{games.__name__}.{name}" for name in found if name != "kit"}


def list_games() -> list[str]:
    """The names of all installed games: the built-in ones, then those of other packages."""
    return [*sorted(_folders()), *sorted(_offered())]


def installed_games() -> list[Entry]:
    return [installed_game(name) for name in list_games()]


@cache
def _offered() -> dict[str, type[Game]]:
    return offered_games(_folders(), _try_out)


def _try_out(rules: type[Game]) -> None:
    entry = _entry(rules)
    entry.any_setup()
    for name in PARTS:
        entry.part(name)


def find_game(name: str | os.PathLike[str] | type[Game]) -> Entry:
    """A game by its class of rules, by the path of a rules file as it is now, or by its name."""
    if isinstance(name, type) and issubclass(name, Game):
        return _entry(as_written(name))
    if isinstance(name, os.PathLike) or (isinstance(name, str) and is_rules_file(name)):
        return find_game(rules_in(load_file(Path(name)), str(name)))
    return installed_game(name)


def is_rules_file(text: str) -> bool:
    return text.lower().endswith(".py")


def _entry(rules: type[Game]) -> Entry:
    if rules not in _ENTRIES:
        folder, _, module = rules.__module__.rpartition(".")
        _ENTRIES[rules] = Entry(boxed(rules), folder if folder and module == "rules" else None)
        if _ENTRIES[rules].source is not None:
            compile_when_busy(rules)
    return _ENTRIES[rules]


def installed_game(name: object) -> Entry:
    """A game by its name alone. This is the one to use for a name from a record or a client: it runs no file."""
    if isinstance(name, str) and name in _folders():
        return _built_in(name)
    if isinstance(name, str) and name in _offered():
        return find_game(_offered()[name])
    raise BadSetup(f"There is no game {quote(name)}. {suggest(name, list_games())}")


@cache
def _built_in(name: str) -> Entry:
    return find_game(rules_in(import_module(f"{_folders()[name]}.rules"), name))


def entry_of(setup: Setup) -> Entry:
    """The entry for a game or a view, from its `setup`."""
    return _entry(setup.rules)


def new_game(
    name: str | os.PathLike[str] | type[Game],
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    position: Mapping[str, Any] | None = None,
    carry: object = None,
) -> Game:
    """Start a game, given its name or its rules file: dealt, or from a position.

    `players` is the game's fewest if left out, and `seed` comes from the operating system. `carry` is the
    last game, or its `carry()`: it brings each seat's purse along.
    """
    game = find_game(name).setup(players, options).blank()
    game.start(seed, position, carry)
    return game
