"""Finding a trained bot for a table, and saying why there is none.

A game's trained file is no part of its rules: it is read again whenever it changes, and records know nothing of it.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeAlias

from foredeck.bots.trained.features import Features, features_of
from foredeck.bots.trained.network import Network, shapes
from foredeck.bots.trained.policy import Policy
from foredeck.catalog.files import BadFile, read_bytes
from foredeck.catalog.game_files import rules_digest, trained_file
from foredeck.catalog.shelf import entry_of
from foredeck.engine import Setup
from foredeck.engine.errors import either, quote

if TYPE_CHECKING:
    from foredeck.formats.trained_bots import TrainedBot, TrainedFile

LARGEST: Final = 32 * 2**20

Snapshot: TypeAlias = Mapping[str, bytes | None]
_READ: Final[dict[str, tuple[object, bytes | None]]] = {}  # by whose it is: a file's version, and what was in it
_PINNED: Final[dict[str, bytes | None]] = {}


@dataclass(frozen=True)
class Trained:
    stored: "TrainedBot"
    policy: Policy

    @staticmethod
    def of(stored: "TrainedBot", features: Features, name: str = "The bot") -> "Trained":
        with suppress(ValueError):
            layers, wanted = stored.numbers(), shapes(features)
            if {key: len(numbers) for key, numbers in layers.items()} == {key: prod(wanted[key]) for key in wanted}:
                return Trained(stored, Policy(Network(features, layers), stored.temperature))
        raise BadFile(f"{name} is damaged: its numbers are not those of a whole network.")


def trained_for(setup: Setup) -> Trained | None:
    """The game's own bot for this table, if it has one that fits. `note_on` says why not."""
    found = _games_own(setup)
    return None if isinstance(found, str) else found


def trained_in(path: Path, setup: Setup) -> Trained:
    """The bot for this table in a file that a user names. BadFile says why there is none."""
    found = _fitting(_named(path), path.name, features_of(setup))
    if isinstance(found, str):
        raise BadFile(found)
    return found


def stored_in(path: Path) -> "TrainedFile":
    return _parsed(_named(path), path.name)


def note_on(setup: Setup) -> str | None:
    """What somebody who is about to meet the game's bots should know of its trained file, if it has one."""
    found = _games_own(setup)
    if found is None or isinstance(found, str):
        return found and f"{found} The bots play untrained."
    name, uses = trained_file(entry_of(setup)).name, found.stored.uses
    if not uses:
        return f"The bots play untrained, since {name} has not beaten them yet."
    levels = [level for level in ("medium", "hard") if level in uses]
    who = f"The {either(levels, 'and')} bots" if levels else "Bots that do not search"
    return " ".join(filter(None, [f"{who} play as trained, by {name}.", staleness(found, setup)]))


def staleness(trained: Trained, setup: Setup) -> str | None:
    if trained.stored.rules != rules_digest(entry_of(setup)):
        return "It is stale: the rules have changed since it was trained. `foredeck train` brings it up to date."
    return None if trained.stored.options == setup.options else "It was trained with other options."


def snapshot() -> Snapshot:
    """The files as this process last read them."""
    return {owner: data for owner, (_, data) in _READ.items()}


@contextmanager
def playing_by(files: Snapshot) -> Iterator[None]:
    """For a run of many games: training meanwhile changes nothing, and workers need no copy of a file."""
    _PINNED.update(files)
    try:
        yield
    finally:
        _PINNED.clear()


def _games_own(setup: Setup) -> Trained | str | None:
    entry = entry_of(setup)
    path, source = trained_file(entry), entry.source
    try:
        data = _contents(entry.name if source is None else source.path, path)
    except BadFile as error:
        return str(error)
    return None if data is None else _fitting(data, path.name, features_of(setup))


def _named(path: Path) -> bytes:
    data = _contents(f"file {path}", path)
    if data is None:
        raise BadFile(f"There is no file {path}.")
    return data


def _contents(owner: str, path: Path) -> bytes | None:
    if owner in _PINNED:
        return _PINNED[owner]
    version = None
    if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for too long a name)
        with suppress(OSError):
            status = path.stat()
            version = (status.st_ino, status.st_mtime_ns, status.st_size)
            if status.st_size > LARGEST:
                raise BadFile(f"{path.name} is larger than {LARGEST // 2**20} MB, which no trained bot is.")
    if owner not in _READ or _READ[owner][0] != version:
        _READ[owner] = version, None if version is None else read_bytes(path, LARGEST)
    return _READ[owner][1]


@lru_cache(maxsize=4)
def _parsed(data: bytes, name: str) -> "TrainedFile":
    from foredeck.formats.trained_bots import TrainedFile  # slow to import, and most games have no such file

    return TrainedFile.parse(data, name)


@lru_cache(maxsize=16)
def _fitting(data: bytes, name: str, features: Features) -> Trained | str:
    """The bot, or why not: that too is worth keeping."""
    setup = features.setup
    try:
        file = _parsed(data, name)
        if file.game != setup.box.name:
            return f"{name} was trained for the game {quote(file.game)}, not for {setup.box.name}."
        seated = [bot for bot in file.bots if bot.players == setup.players]
        if not seated:
            return f"{name} has no bot for {setup.players}: `foredeck train` with --players {setup.players} adds one."
        fitting = [bot for bot in seated if bot.layout == features.layout]
        if not fitting:
            return f"{name} is set aside: it was trained with other cards, zones or moves. Run `foredeck train` again."
        return Trained.of(max(fitting, key=lambda bot: bot.options == setup.options), features, name)
    except BadFile as error:
        return str(error)
