"""Who sits where, from the flags of `foredeck play`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from foredeck.bots import LEVELS, new_bot
from foredeck.bots.own import is_own
from foredeck.catalog.shelf import Entry
from foredeck.catalog.spelling import among
from foredeck.engine import BadSetup, Seat
from foredeck.engine.errors import quote
from foredeck.formats.records import Record
from foredeck.play.players import USUAL_LEVEL, Player, bot_name, checked_name, names_in, unique_name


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
            raise BadSetup(f"There are {quote(self.least)} people for {players} seat{'s' * (players != 1)}.")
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


def new_players(entry: Entry, count: int, seating: Seating) -> list[Player]:
    return _players(entry, seating, seating.places(count), [None] * count, [None] * count)


def resumed_players(record: Record, seating: Seating) -> list[Player]:
    """As the record's notes have it, unless the flags say otherwise. A record never names code to run."""
    levels = [bot if bot in (None, *LEVELS) else USUAL_LEVEL for bot in _noted_bots(record)]
    places = seating.places(len(levels), [seat for seat, bot in enumerate(levels) if bot is None])
    return _players(record.entry, seating, places, names_in(record), levels)


def had_own_bot(record: Record) -> bool:
    return any(map(is_own, _noted_bots(record)))


def _noted_bots(record: Record) -> list[Any]:
    """Notes that are not ours are passed over."""
    count, noted = record.setup.players, record.table.get("bots")
    return noted if isinstance(noted, list) and len(noted) == count else [None, *[USUAL_LEVEL] * (count - 1)]


def _players(
    entry: Entry,
    seating: Seating,
    places: Sequence[Seat],
    former_names: Sequence[str | None],
    former_levels: Sequence[str | None],
) -> list[Player]:
    seats = range(len(former_names))
    bot_seats = [seat for seat in seats if seat not in places]
    levels = seating.levels(len(bot_seats)) or [former_levels[seat] or USUAL_LEVEL for seat in bot_seats]
    bots = dict(zip(bot_seats, levels, strict=False))
    given = {seat: checked_name(name, [entry]) for seat, name in zip(places, seating.names, strict=False)}
    names: dict[Seat, str] = {}
    for seat in [*places, *bot_seats]:
        wish = given.get(seat) or former_names[seat] or (f"Player {seat + 1}" if seat in places else None)
        names[seat] = unique_name(wish, names.values()) if wish else bot_name(names.values())
    return [Player(name=names[seat], person=seat in places, bot=bots.get(seat)) for seat in seats]


def read_seat(text: str, players: int) -> Seat:
    number = re.fullmatch(r"p?(\d{1,4})", text.strip().lower())
    if number is None or not 1 <= int(number[1]) <= players:
        raise BadSetup(f"There is no seat {quote(text)}: the seats are 1 to {players}.")
    return int(number[1]) - 1
