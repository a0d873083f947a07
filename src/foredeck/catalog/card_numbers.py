"""The numbers in a game's card sheets, which are set like options: "Old Mill.cost"."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from foredeck.catalog.assets import assets_of
from foredeck.catalog.modules import Source, source_of
from foredeck.catalog.spelling import among, number_in
from foredeck.engine import BadSetup, Card, Game
from foredeck.engine.cards import NO_SUIT
from foredeck.engine.errors import either, quote, suggest
from foredeck.engine.options import OptionValue

LARGEST, MOST_COPIES = 10**9, 1000


def sheets_in(module_name: str) -> list[list[dict[str, Any]]]:
    """The cards of each sheet that a rules file reads, as plain data."""
    assets = assets_of(module_name)
    return [[_as_data(card) for card in pack.cards] for pack in assets.packs] if assets else []


def _as_data(card: Card) -> dict[str, Any]:
    suit = card.pack.suits[card.suit] if card.suit != NO_SUIT else ""
    rest = {"rank": card.rank, "suit": suit, "description": card.description, "colour": card.colour}
    given = {field: value for field, value in {**rest, "attributes": dict(card.attributes)}.items() if value}
    return {"text": card.text, "name": card.name, "copies": card.copies, **given}


def _places(sheets: list[list[dict[str, Any]]]) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Each number's key, the mapping that holds it, and its name there."""
    cards = [card for sheet in sheets for card in sheet]
    names, ranked = Counter(card["name"] for card in cards), any("rank" in card for card in cards)
    for card in cards:
        name, attributes = card["name" if names[card["name"]] == 1 else "text"], card.get("attributes", {})
        for column, value in attributes.items():
            if type(value) in (int, float):
                yield f"{name}.{column}", attributes, column
        for field in ("rank", "copies") if ranked else ("copies",):
            yield f"{name}.{field}", card, field


def card_numbers(module_name: str) -> dict[str, OptionValue]:
    """A fraction is given as text, such as "2.5", since no option is one."""
    places = _places(sheets_in(module_name))
    return {key: _as_option(holder.get(field, 0)) for key, holder, field in places}


def _as_option(number: float) -> OptionValue:
    return int(number) if number % 1 == 0 else str(number)


def changed_numbers(rules: type[Game]) -> dict[str, OptionValue]:
    """Those that are not as the sheets have them."""
    source = source_of(rules.__module__)
    if source is None or not source.cards:
        return {}
    written = card_numbers(replace(source, cards="").load().__name__)
    return {key: value for key, value in card_numbers(rules.__module__).items() if written.get(key, value) != value}


def is_card_number(rules: type[Game], key: object) -> bool:
    """Whether the key is meant for one."""
    assets = assets_of(rules.__module__)
    is_option = any(option.name == key for option in rules.box.options)
    return isinstance(key, str) and "." in key and not is_option and bool(assets and assets.packs)


def card_number(rules: type[Game], key: str, value: object) -> tuple[str, OptionValue]:
    """A number's exact key and checked value, from both as they were written."""
    known = card_numbers(rules.__module__)
    exact = among(key, known)
    if exact not in known:
        names = list(dict.fromkeys(each.rpartition(".")[0] for each in known))
        card, _, column = key.rpartition(".")
        if (name := among(card, names)) not in names:
            raise BadSetup(f"{rules.box.name} has no card {quote(card)}. {suggest(card, names)}")
        columns = [each.rpartition(".")[2] for each in known if each.rpartition(".")[0] == name]
        raise BadSetup(f"{name} has no number {quote(column)}. It has {either(columns, 'and')}.")
    column, number = exact.rpartition(".")[2], number_in(value)
    fractions = any(isinstance(each, str) for other, each in known.items() if other.endswith(f".{column}"))
    if fractions and re.fullmatch(r"[+-]?\d{0,9}\.\d{1,9}", str(value).strip()):
        return exact, _as_option(float(str(value)))
    low, high = (0, MOST_COPIES) if column == "copies" else (-LARGEST, LARGEST)
    if type(number) is not int or not low <= number <= high:
        raise BadSetup(f"{exact} is a {'whole ' * (not fractions)}number from {low:,} to {high:,}, not {quote(value)}.")
    return exact, number


def with_numbers(rules: type[Game], numbers: Mapping[str, object]) -> Source | None:
    """The rules file with these numbers in place of its sheets'. None if it has them already."""
    wanted = dict(card_number(rules, key, value) for key, value in numbers.items())
    source, sheets = source_of(rules.__module__), sheets_in(rules.__module__)
    if source is None or wanted.items() <= card_numbers(rules.__module__).items():
        return None
    for key, holder, field in _places(sheets):
        if key in wanted:
            holder[field] = float(wanted[key]) if isinstance(wanted[key], str) else wanted[key]
    return replace(source, cards=json.dumps(sheets))
