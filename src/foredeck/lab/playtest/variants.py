"""The games that a playtest sets side by side, and which it compares with which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from foredeck.catalog.lookup import game_named
from foredeck.catalog.shelf import Entry, entry_of
from foredeck.catalog.shell import setting
from foredeck.catalog.spelling import folded, number_in
from foredeck.engine import BadSetup, Choice, Flag, Setup
from foredeck.engine.errors import quote
from foredeck.engine.options import OptionValue
from foredeck.formats.house_rules import HouseRules, options_from, read_settings, setting_value
from foredeck.language import clean_text, wording_of

MOST_VARIANTS = 64
MOST_IN_A_RANGE = 11
PLAYERS = "players"


@dataclass(frozen=True)
class Variant:
    setup: Setup
    parts: tuple[str, ...] = ()  # what sets it apart from the others, such as "goal=5"
    varied: dict[str, OptionValue] = field(default_factory=dict, compare=False)  # its value of each --vary

    @property
    def entry(self) -> Entry:
        return entry_of(self.setup)

    @property
    def title(self) -> str:
        return clean_text(wording_of(self.entry).title, 80)

    @property
    def label(self) -> str:
        return ", ".join(self.parts) or self.title

    def against(self, base: "Variant") -> str:
        """Such as "goal=5 against goal=3, with players=4"."""
        shared = [part for part in self.parts if part in base.parts]
        ours, theirs = (", ".join(part for part in each.parts if part not in shared) for each in (self, base))
        if not ours or not theirs:
            return f"{self.label} against {base.label}"
        return f"{ours} against {theirs}" + (f", with {', '.join(shared)}" if shared else "")


@dataclass(frozen=True)
class Lineup:
    variants: Sequence[Variant]
    pairs: Sequence[tuple[int, int]] = ()  # places in `variants`: one to compare with, then one that changes it
    left_out: Sequence[str] = ()  # a sentence for each combination that the game does not allow


class NamedGame(NamedTuple):
    label: str
    entry: Entry
    players: int | None
    options: dict[str, OptionValue]


def line_up(
    games: Sequence[str],
    vary: Sequence[str] = (),
    players: int | None = None,
    settings: Sequence[str] = (),
    rules: Path | None = None,
) -> Lineup:
    """Every combination of the games and of each KEY=A,B in `vary`."""
    named = [game_as_named(text, games, players, settings, rules) for text in games]
    if len(set(games)) < len(games):
        raise BadSetup("A game is named twice. To compare it with itself under other options, use --vary KEY=A,B.")
    axes = [axis_of(text, [game.entry for game in named]) for text in vary]
    check_once_each([key for key, _ in axes], players, settings)
    sizes = [len(named), *(len(values) for _, values in axes)]
    if prod(sizes) > MOST_VARIANTS:
        raise BadSetup(f"That makes {prod(sizes):,} combinations, and a playtest takes up to {MOST_VARIANTS}.")
    variants: dict[tuple[int, ...], Variant] = {}
    refused: dict[tuple[int, ...], str] = {}
    for place in product(*map(range, sizes)):
        game = named[place[0]]
        changes = {key: values[index] for (key, values), index in zip(axes, place[1:], strict=True)}
        parts = (*([game.label] if len(named) > 1 else []), *(setting(*each) for each in changes.items()))
        varied, seats = dict(changes), changes.pop(PLAYERS, game.players)
        try:
            setup = game.entry.setup(None if seats is None else int(seats), game.options | changes)
            variants[place] = Variant(setup, parts, varied)
        except BadSetup as error:
            refused[place] = f"{', '.join(parts)}: {error}" if parts else str(error)
    for place, reason in refused.items():
        if any(all(other[axis] != index for other in variants) for axis, index in enumerate(place)):
            raise BadSetup(reason)  # a value that fits with nothing is a mistake
    return Lineup(list(variants.values()), _pairs(list(variants)), list(refused.values()))


def _pairs(places: list[tuple[int, ...]]) -> list[tuple[int, int]]:
    """Each against the first that differs from it in just one thing, for each thing: so a difference has one cause."""
    pairs = []
    for axis in range(len(places[0])):
        first: dict[tuple[int, ...], int] = {}
        for index, place in enumerate(places):
            base = first.setdefault(place[:axis] + place[axis + 1 :], index)
            if base != index:
                pairs.append((base, index))
    return pairs or [(0, index) for index in range(1, len(places))]


def game_as_named(
    text: str, games: Sequence[str], players: int | None, settings: Sequence[str], rules: Path | None
) -> NamedGame:
    """A game, a rules file, or house rules for the game that they name or that is named beside them."""
    if _is_house_rules(text):
        own = HouseRules.load(Path(text))
        beside = next((other for other in games if not _is_house_rules(other)), None)
        entry = own.game if beside is None else game_named(beside)
        if entry is None:
            raise BadSetup(f"{text} does not say which game it is for. Name the game too.")
    else:
        own, entry = HouseRules(), game_named(text)
    shared = HouseRules() if rules is None else HouseRules.load(rules)
    options = shared.options(entry) | own.options(entry) | options_from(entry, read_settings(settings))
    seats = next((each for each in (players, own.players(entry), shared.players(entry)) if each is not None), None)
    return NamedGame(clean_text(text, 200), entry, seats, options)


def _is_house_rules(text: str) -> bool:
    return text.lower().endswith(".toml")


def axis_of(text: str, entries: Sequence[Entry], most: int = MOST_IN_A_RANGE) -> tuple[str, list[OptionValue]]:
    key, _, listed = text.partition("=")
    try:
        words = [each for word in listed.split(",") if word.strip() for each in _spelt_out(word.strip(), most)]
        for entry in entries:
            name, values = _players(words, entry) if folded(key) == PLAYERS else _option(key.strip(), words, entry)
    except BadSetup as error:
        raise BadSetup(f"--vary {quote(text)}: {error}") from error
    if len(set(values)) < 2:
        raise BadSetup(f"--vary takes KEY=A,B with two values or more, such as max_turns=50,100, not {quote(text)}.")
    return name, list(dict.fromkeys(values))


def _spelt_out(word: str, most: int) -> list[str]:
    """LOW..HIGH stands for the whole numbers from one to the other, or for some at even steps if they are many."""
    ends = [number_in(end) for end in re.split(r"\.{2,3}|…", word)]
    match ends:
        case [int(low), int(high)] if low <= high:
            steps = min(high - low, most - 1) or 1
            return [str(low + (2 * step * (high - low) + steps) // (2 * steps)) for step in range(steps + 1)]
        case [_, _]:
            raise BadSetup("A range is two whole numbers, the lower first, such as 3..6.")
    return [word]


def _players(words: list[str], entry: Entry) -> tuple[str, list[OptionValue]]:
    counts: list[OptionValue] = []
    for word in words:
        count = number_in(word)
        if not isinstance(count, int):
            raise BadSetup(f"players is a whole number, not {quote(word)}.")
        counts.append(count)
    return PLAYERS, counts or list(range(entry.box.fewest, entry.box.most + 1))


def _option(key: str, words: list[str], entry: Entry) -> tuple[str, list[OptionValue]]:
    """With no values given, a flag or a choice takes all of its own."""
    option = next((option for option in entry.box.options if folded(option.name) == folded(key)), None)
    if option is not None and not words:
        return option.name, option.examples() if isinstance(option, Flag | Choice) else []
    read = [setting_value(entry, key, word) for word in words or [""]]
    return read[0][0], [value for _, value in read]


def check_once_each(keys: list[str], players: int | None, settings: Sequence[str]) -> None:
    fixed = [folded(each.key) for each in read_settings(settings)] + ([] if players is None else [PLAYERS])
    for key in keys:
        if keys.count(key) > 1:
            raise BadSetup(f"{key} is varied twice. Give all its values to one --vary.")
        if folded(key) in fixed:
            raise BadSetup(f"{key} is both set and varied. Leave one of the two out.")
