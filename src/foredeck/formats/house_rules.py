"""Options as people write them, turned into what the engine's strict checks take.

Nothing here decides what is allowed: a word that fits nothing is handed on as it is, for the engine to refuse.
"""

import json
import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from foredeck.catalog.card_numbers import card_number, is_card_number
from foredeck.catalog.files import BadFile, decode, read_bytes
from foredeck.catalog.lookup import installed_named, is_called
from foredeck.catalog.shelf import Entry, list_games
from foredeck.catalog.spelling import among, dashed, folded, number_in, truth_in
from foredeck.engine import BadSetup, Choice, Flag, Setup
from foredeck.engine.errors import quote
from foredeck.engine.options import OptionValue, checked_options

LARGEST_RULES = 64 * 2**10


class Setting(NamedTuple):
    """One `key = value` as it was written, and where."""

    key: str
    value: object
    place: str
    heading: tuple[str, str] | None = None  # the game whose table it stands in, and the place of that


def read_settings(pairs: Sequence[str]) -> list[Setting]:
    """Settings from the KEY=VALUE of each `--set`."""
    settings = []
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals or not key.strip():
            raise BadSetup(f"--set takes KEY=VALUE, such as max_turns=200, not {quote(pair)}.")
        settings.append(Setting(key.strip(), value.strip(), f"--set {quote(pair)}"))
    return settings


def option_value(entry: Entry, key: str, value: object) -> tuple[str, OptionValue]:
    """An option's exact name and checked value, from both as they were written."""
    declared = {option.name: option for option in entry.box.options}
    name = among(key, declared)
    option = declared.get(name)
    if isinstance(option, Flag):
        value = truth_in(value)
    elif isinstance(option, Choice):
        value = among(value, [choice for choice in option.values if isinstance(choice, str)])
        value = value if value in option.values else number_in(value)
    else:
        value = number_in(value)
    return name, checked_options(entry.name, entry.box.options, {name: value})[name]


def setting_value(entry: Entry, key: str, value: object) -> tuple[str, OptionValue]:
    """The same of an option or of a number in a card sheet."""
    return card_number(entry.rules, key, value) if is_card_number(entry.rules, key) else option_value(entry, key, value)


def options_from(entry: Entry, settings: Iterable[Setting]) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    places: dict[str, str] = {}
    for setting in settings:
        try:
            name, value = setting_value(entry, setting.key, setting.value)
        except BadSetup as error:
            raise BadSetup(f"{setting.place}: {error}") from error
        if options.setdefault(name, value) != value:
            raise BadSetup(f"{setting.place}: {name} was already given another value ({places[name]}).")
        places.setdefault(name, setting.place)
    return options


@dataclass(frozen=True)
class HouseRules:
    """A TOML file of options. It may name its `game` and `players`, or have a table for each of several games."""

    settings: Sequence[Setting] = ()

    @classmethod
    def load(cls, path: Path) -> "HouseRules":
        return cls.from_bytes(read_bytes(path, LARGEST_RULES), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, what: str = "The file") -> "HouseRules":
        return cls(list(_settings_in(decode(data, what), what)))

    @property
    def game(self) -> Entry | None:
        """The game that the file is for, if it is for just one."""
        named = self._named() or [setting.heading for setting in self.settings if setting.heading]
        games = {_game_at(*name) for name in named}
        return games.pop() if len(games) == 1 else None

    def names(self, entry: Entry) -> bool:
        """Whether the file says that it is for this game, among any others."""
        named = self._named() + [setting.heading for setting in self.settings if setting.heading]
        return any(is_called(entry, name) for name, _ in named)

    def players(self, entry: Entry) -> int | None:
        players = None
        for setting in self._for(entry):
            if folded(setting.key) == "players":
                number = number_in(setting.value)
                if type(number) is not int:
                    raise BadSetup(f"{setting.place}: players is a whole number, not {quote(setting.value)}.")
                if players not in (None, number):
                    raise BadSetup(f"{setting.place}: players was already given another value.")
                players = number
        return players

    def options(self, entry: Entry) -> dict[str, OptionValue]:
        return options_from(entry, [each for each in self._for(entry) if folded(each.key) not in ("game", "players")])

    def _for(self, entry: Entry) -> list[Setting]:
        settings = [_under_its_card(setting, entry) for setting in self.settings]
        headings = dict.fromkeys(setting.heading for setting in settings if setting.heading)
        foreign = [heading for heading in headings if _game_at(*heading, entry) != entry]
        fitting = [setting for setting in settings if setting.heading not in foreign]
        for name, place in self._named() + ([] if fitting else foreign):
            if (other := _game_at(name, place, entry)) != entry:
                raise BadSetup(f"{place}: these house rules are for {other.name}, not {entry.name}.")
        return fitting

    def _named(self) -> list[tuple[str, str]]:
        return [(_text(setting.value), setting.place) for setting in self.settings if folded(setting.key) == "game"]


def _under_its_card(setting: Setting, entry: Entry) -> Setting:
    """TOML reads `Amber.cost = 5` as a table, as it does a game's."""
    if setting.heading and not is_called(entry, name := setting.heading[0]):
        cards = {folded(word) for card in entry.box.pack.cards for word in (card.name, card.text)}
        if folded(name) in cards and is_card_number(entry.rules, key := f"{name}.{setting.key}"):
            return Setting(key, setting.value, setting.place)
    return setting


def _text(value: object) -> str:
    return value if isinstance(value, str) else quote(value)


def _game_at(name: str, place: str, in_play: Entry | None = None) -> Entry:
    """The game in play need not be installed."""
    try:
        return in_play if in_play is not None and is_called(in_play, name) else installed_named(name)
    except BadSetup as error:
        raise BadSetup(f"{place}: {error}") from error


def _settings_in(text: str, what: str) -> Iterator[Setting]:
    """Every value is a word or a number, so the file is read a line at a time, and a fault has its place."""
    heading: list[tuple[str, str]] = []
    for number, line in enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text)), 1):
        place = f"{what}, line {number}"
        if header := re.fullmatch(r"\[([^\[\]]+)\]\s*(?:#.*)?", line):
            heading = _games_in(header[1].split("."), place)
            continue
        for path, value in _flattened(_line(line, place), []):
            games = heading + _games_in(path[:-1], place)
            if len(games) == 2 and dashed(games[1][0]) not in list_games():  # a game, and then one of its cards
                path[-1] = f"{games.pop()[0]}.{path[-1]}"
            if len(games) > 1:
                raise BadSetup(
                    f"{place}: a setting cannot be under both {quote(games[0][0])} and {quote(games[1][0])}."
                )
            yield Setting(path[-1], value, place, games[0] if games else None)


def _games_in(path: Sequence[str], place: str) -> list[tuple[str, str]]:
    return [(word, place) for word in path if folded(word) not in ("options", "rules", "houserules", "cards")]


def _line(line: str, place: str) -> dict[str, Any]:
    try:
        return tomllib.loads(line, parse_float=str)
    except (ValueError, RecursionError) as error:
        # TOML proper wants quotes round `yes`, `five-suits` and a key with spaces. People leave them out.
        key, *rest = re.split("[=:]", line.partition("#")[0], maxsplit=1)
        value = "".join(rest).strip()
        if not key.strip() or not value or set(key + value) & set("=[]{}"):
            raise BadFile(f"{place}: {quote(line)} is not a setting, such as max_turns = 200.") from error
        return {key.strip(): value}


def _flattened(table: Mapping[str, Any], path: Sequence[str]) -> Iterator[tuple[list[str], object]]:
    for key, value in table.items():
        if isinstance(value, dict) and len(path) < 4:
            yield from _flattened(value, [*path, key])
        else:
            yield [*path, key], value


def set_up(entry: Entry, players: int | None, rules: HouseRules, pairs: Sequence[str] = ()) -> Setup:
    """A game under house rules. The seat count and KEY=VALUE pairs given here overrule the file's."""
    options = rules.options(entry) | options_from(entry, read_settings(pairs))
    return entry.setup(rules.players(entry) if players is None else players, options)


def house_rules_text(setup: Setup, options: Mapping[str, OptionValue], comments: Sequence[str] = ()) -> str:
    """A file that gives this setup's game and seats, with these options."""
    seats = {"players": setup.players} if setup.box.fewest < setup.box.most else {}
    quoted = partial(json.dumps, ensure_ascii=False)  # these values are the same in JSON and TOML
    lines = [f"# {line}" for comment in comments for line in comment.splitlines()]
    for key, value in {"game": setup.box.name, **seats, **options}.items():
        lines.append(f"{key if re.fullmatch('[A-Za-z0-9_-]+', key) else quoted(key)} = {quoted(value)}")
    return "\n".join([*lines, ""])
