"""Who sits where: people, bots and their names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from foredeck.bots import LEVELS, new_bot
from foredeck.bots.own import is_own
from foredeck.catalog.spelling import among, folded
from foredeck.engine import BadSetup, Seat, seat_name
from foredeck.engine.errors import quote
from foredeck.formats.records import Record
from foredeck.language import BOT_NAMES, clean_text

USUAL_LEVEL = "medium"
LONGEST_NAME = 40


@dataclass(frozen=True)
class Seating:
    """What the flags ask for. Whatever they leave out is settled when the seat count is known."""

    seats: Sequence[str] = ()
    people: int | None = None
    names: Sequence[str] = ()
    bots: str | None = None

    @property
    def least(self) -> int:
        """How many people there must be."""
        return max(self.people or 0, len(self.seats), len(self.names))

    @property
    def implied(self) -> int:
        """How many seats it takes to hold the people, and the bots if they are listed one by one."""
        listed = (self.bots or "").count(",") + 1
        return self.least if listed == 1 else listed + (self.least if self.people == 0 else max(self.least, 1))

    def places(self, players: int, unless_told: Sequence[Seat] = (0,)) -> list[Seat]:
        """The people's seats, in the order of their names."""
        told = [read_seat(seat, players) for seat in self.seats]
        if len(set(told)) < len(told):
            raise BadSetup("--seat names the same seat twice.")
        if self.people is None and not told and len(self.names) <= len(unless_told):
            return list(unless_told)
        if self.people is not None and self.people < self.least:
            raise BadSetup(f"--people is {quote(self.people)}, but it must be at least {self.least} here.")
        if self.least > players:
            raise BadSetup(f"There are {quote(self.least)} people for {players} seats.")
        return [*told, *(seat for seat in range(players) if seat not in told)][: self.least]

    def levels(self, bots: int) -> list[str] | None:
        if self.bots is None:
            return None
        levels = [among(word.strip(), LEVELS) for word in self.bots.split(",")]
        for level in levels:
            new_bot(level, 0)  # a bot that cannot be made is refused before the game begins
        if len(levels) not in (1, bots):
            raise BadSetup(f"--bots names {len(levels)} levels. Give one for all, or one for each bot: here, {bots}.")
        return levels * bots if len(levels) == 1 else levels


@dataclass(frozen=True)
class Company:
    names: list[str]
    bots: list[str | None]  # for each seat its bot's level, or None for a person
    repeatable: bool = False  # bots count simulations instead of watching the clock
    lacks_own_bot: bool = False  # one played before the game was resumed, and a built-in bot has its seat

    @classmethod
    def new(cls, players: int, seating: Seating, repeatable: bool) -> "Company":
        places = seating.places(players)
        names = dict(zip(places, _checked_names(seating.names), strict=False))
        for seat in [*places, *range(players)]:
            usual = [f"Player {seat + 1}"] if seat in places else list(BOT_NAMES)
            names.setdefault(seat, _unused(usual, list(names.values())))
        bots = _bots(places, seating, [None] * players)
        return cls([names[seat] for seat in range(players)], bots, repeatable)

    @classmethod
    def resumed(cls, record: Record, seating: Seating) -> "Company":
        """As the record's notes have it, unless the flags say otherwise. Notes that are not ours are passed over."""
        players, noted = record.setup.players, record.table.get("bots")
        if not isinstance(noted, list) or len(noted) != players:
            noted = [None, *[USUAL_LEVEL] * (players - 1)]
        absent = seating.bots is None and any(map(is_own, noted))
        noted = [bot if bot in (None, *LEVELS) else USUAL_LEVEL for bot in noted]  # a record never names code to run
        places = seating.places(players, [seat for seat, bot in enumerate(noted) if bot is None])
        names = dict(zip(places, _checked_names(seating.names), strict=False))
        for seat, name in enumerate(names_in(record)):
            names.setdefault(seat, _unused([name], list(names.values())))
        bots = _bots(places, seating, noted)
        return cls([names[seat] for seat in range(players)], bots, record.table.get("repeatable") is True, absent)

    @property
    def notes(self) -> dict[str, Any]:
        return {"bots": self.bots, "repeatable": self.repeatable}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, bot in enumerate(self.bots) if bot is None]

    def level(self, seat: Seat, conceded: bool) -> str:
        """Of a seat's bot, or of the built-in one that plays on once the seat has conceded."""
        stand_in = next((bot for bot in [self.bots[seat], *self.bots] if bot in LEVELS), None)
        return (stand_in if conceded else self.bots[seat]) or USUAL_LEVEL


def read_seat(text: str, players: int) -> Seat:
    number = re.fullmatch(r"p?(\d{1,4})", text.strip().lower())
    if number is None or not 1 <= int(number[1]) <= players:
        raise BadSetup(f"There is no seat {quote(text)}: the seats are 1 to {players}.")
    return int(number[1]) - 1


def names_in(record: Record) -> list[str]:
    return [clean_text(name, LONGEST_NAME) or seat_name(seat) for seat, name in enumerate(record.names)]


def _bots(places: Sequence[Seat], seating: Seating, before: Sequence[str | None]) -> list[str | None]:
    seats = [seat for seat in range(len(before)) if seat not in places]
    levels = seating.levels(len(seats)) or [before[seat] or USUAL_LEVEL for seat in seats]
    return [dict(zip(seats, levels, strict=False)).get(seat) for seat in range(len(before))]


def _checked_names(given: Sequence[str]) -> list[str]:
    names: list[str] = []
    for written in given:
        name = clean_text(written, LONGEST_NAME)
        if not name or len(written) > LONGEST_NAME:
            raise BadSetup(f"A name has 1 to {LONGEST_NAME} characters, so {quote(written)} will not do.")
        if folded(name) in map(folded, names):
            raise BadSetup(f"Two people are called {quote(name)}. Give each a name of their own.")
        names.append(name)
    return names


def _unused(wishes: Sequence[str], taken: Sequence[str]) -> str:
    names = (f"{wish} {number}" if number > 1 else wish for number in count(1) for wish in wishes)
    return next(name for name in names if folded(name) not in map(folded, taken))
