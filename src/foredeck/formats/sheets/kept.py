"""A sheet's cards as plain data, for a record to keep; and a game with such cards in place of its sheet's."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from foredeck.catalog.card_numbers import sheets_in
from foredeck.catalog.shelf import Entry
from foredeck.engine import Face
from foredeck.engine.cards import NO_SUIT

Cards = Sequence[Mapping[str, Any]]  # those of one sheet


def sheets_of(entry: Entry) -> list[list[dict[str, Any]]]:
    """The cards of each sheet that a rules file reads."""
    return sheets_in(entry.rules.__module__)


def with_sheets(entry: Entry, sheets: Sequence[Cards]) -> Entry:
    """The same rules with other cards, given as `sheets_of` gives them."""
    own = sheets_of(entry)
    if entry.source is None or not own or own == sheets:
        return entry
    return Entry.from_source(replace(entry.source, cards=json.dumps(sheets)))


def with_kept_cards(faces: list[Face], suits: list[str], kept: Cards) -> tuple[list[Face], list[str]]:
    """The rules may by now name cards and columns that are newer than the kept ones. Such cards get no copies."""
    newer = {face.text: face for face in faces}
    suits = list(dict.fromkeys([*suits, *[card["suit"] for card in kept if card.get("suit")]]))
    columns = {name: type(value)() for name, value in (faces[0].attributes or {}).items()}
    older = []
    for card in kept:
        now = newer.pop(card["text"], Face("", "", attributes=columns))
        attributes = {**card.get("attributes", {})}
        attributes |= {name: value for name, value in (now.attributes or {}).items() if name not in attributes}
        suit = suits.index(card["suit"]) if card.get("suit") else NO_SUIT
        # A record can come from anybody, so it never names a file.
        older.append(Face(**{**card, "suit": suit, "picture": now.picture, "attributes": attributes}))
    return [*older, *[face._replace(copies=0) for face in newer.values()]], suits
