"""Positions as people write them, turned into what the engine's strict checks take."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from foredeck.catalog.files import BadFile, parse_json, read_bytes
from foredeck.catalog.shelf import Entry, entry_of
from foredeck.catalog.spelling import Spellings, folded, number_in
from foredeck.engine import BadPosition, Card, ForedeckError, Game, Setup, seat_name
from foredeck.formats.event_spelling import zone_names

LARGEST_POSITION = 256 * 2**10
MOST_NAMES = 500  # of zones, or of values

# Reads a card as a move would name it. That takes `language`, which lies above this package.
CardParser = Callable[[Entry, str], Card | None]


@dataclass(frozen=True)
class PositionFile:
    data: dict[str, Any]
    what: str = "The file"

    @classmethod
    def load(cls, path: Path) -> "PositionFile":
        return cls.from_bytes(read_bytes(path), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, what: str = "The file") -> "PositionFile":
        if len(data) > LARGEST_POSITION:
            raise BadFile(f"{what} is larger than {LARGEST_POSITION // 2**10} KB, which no position is.")
        value = parse_json(data, what)
        if not isinstance(value, dict):
            raise BadPosition(f"{what} is not a position, which is a JSON object with zones and values.")
        if "events" in value:
            raise BadPosition(f"{what} is the record of a game, not a position. It can be resumed or replayed.")
        return cls(value, what)

    @property
    def players(self) -> int:
        """The highest seat that its zones and values name, or 0."""
        names = [folded(name) for part in self.data.values() if isinstance(part, dict) for name in part]
        return max((int(seat) for name in names for seat in re.findall(r":p(\d{1,2})\b", name)), default=0)

    def start(self, setup: Setup, card_named: CardParser, seed: int | None = None) -> Game:
        game = setup.blank()
        try:
            game.start(seed, self._exact(setup, card_named))
        except ForedeckError as error:
            raise BadPosition(f"{self.what}: {error}") from error
        return game

    def _exact(self, setup: Setup, card_named: CardParser) -> dict[str, Any]:
        values = ["turn", "active", *(counter.name for counter in setup.counters)]
        seat = Spellings(map(seat_name, range(setup.players))).exact
        entry = entry_of(setup)

        def card(given: object) -> object:
            named = card_named(entry, given) if isinstance(given, str) else None
            return given if named is None else named.text

        def zone(given: object) -> object:
            listed = _listed(given, lambda text: card_named(entry, text) is not None)
            return [card(text) for text in listed] if isinstance(listed, list) else listed

        def value(given: object) -> object:
            return [seat(each) for each in given] if isinstance(given, list) else seat(number_in(given))

        position = Spellings(["zones", "values"]).exact_keys(self.data)
        for part, names, read in (("zones", zone_names(setup), zone), ("values", values, value)):
            if isinstance(position.get(part), dict):
                if len(position[part]) > MOST_NAMES:
                    raise BadPosition(f"It has more than {MOST_NAMES} {part}.")
                position[part] = Spellings(names).exact_keys(position[part], read)
        return position


def _listed(given: object, is_card: Callable[[str], bool]) -> object:
    """A zone may be one string: "7H QS", or "7 of hearts, queen of spades"."""
    if not isinstance(given, str):
        return given
    return [text for part in given.split(",") for text in ([part] if is_card(part) else part.split())]
