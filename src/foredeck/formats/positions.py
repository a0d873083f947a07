"""Positions as people write them, turned into what the engine's strict checks take."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from foredeck.catalog.files import parse_json, read_bytes
from foredeck.catalog.shelf import Entry, entry_of
from foredeck.catalog.spelling import folded
from foredeck.engine import BadPosition, Card, ForedeckError, Game, Setup

LARGEST_POSITION = 256 * 2**10

# Reads a card as a move would name it. That takes `language`, which lies above this package.
CardParser = Callable[[Entry, str], Card | None]


@dataclass(frozen=True)
class PositionFile:
    data: dict[str, Any]  # with its zones and values
    what: str = "The file"

    @classmethod
    def load(cls, path: Path) -> "PositionFile":
        return cls.from_bytes(read_bytes(path, LARGEST_POSITION), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, what: str = "The file") -> "PositionFile":
        from foredeck.formats.schemas import PositionFields, validated

        value = parse_json(data, what)
        if isinstance(value, dict) and "events" in value:
            raise BadPosition(f"{what} is the record of a game, not a position. It can be resumed or replayed.")
        try:
            return cls(dict(validated(PositionFields, value)), what)
        except ForedeckError as error:
            raise BadPosition(f"{what} is not a position. {error}") from error

    @property
    def players(self) -> int:
        """The highest seat that its zones and values name, or 0."""
        zones, values = self.data["zones"], self.data["values"]
        dice = self.data.get("dice")
        names = [
            *zones,
            *values,
            *(dice if isinstance(dice, dict) else ()),
            *(f":{value}" for value in values.values()),
        ]
        return max((int(seat) for name in names for seat in re.findall(r":p(\d{1,2})\b", folded(name))), default=0)

    def start(self, setup: Setup, card_named: CardParser, seed: int | None = None) -> Game:
        game = setup.blank()
        try:
            game.start(seed, self._exact(setup, cache(partial(card_named, entry_of(setup)))))
        except ForedeckError as error:
            raise BadPosition(f"{self.what}: {error}") from error
        return game

    def _exact(self, setup: Setup, card_named: Callable[[str], Card | None]) -> dict[str, Any]:
        from foredeck.formats.schemas import Vocabulary

        words = Vocabulary(setup)
        spellings = words.spellings
        seat = spellings["seat"].exact

        def card(given: object) -> object:
            named = card_named(given) if isinstance(given, str) else None
            return given if named is None else named.text

        def zone(given: object) -> object:
            if isinstance(given, str):  # "7H QS", or "7 of hearts, queen of spades"
                given = [text for part in given.split(",") for text in ([part] if card_named(part) else part.split())]
            return [card(text) for text in given] if isinstance(given, list) else given

        def value(given: object) -> object:
            return [seat(each) for each in given] if isinstance(given, list) else seat(given)

        def faces(given: object) -> object:
            listed = given.replace(",", " ").split() if isinstance(given, str) else given
            return [words.face(each) for each in listed] if isinstance(listed, list) else given

        dice = self.data.get("dice")
        return self.data | {
            **({"dice": spellings["dice"].exact_keys(dice, faces)} if isinstance(dice, dict) else {}),
            "zones": spellings["zone"].exact_keys(self.data["zones"], zone),
            "values": spellings["counter"].exact_keys(self.data["values"], value),
        }
