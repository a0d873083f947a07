"""The games and bots that a server offers, and how a game is set up for a room."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from foredeck.bots import LEVELS, new_bot
from foredeck.bots.own import label
from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Choice, Setup
from foredeck.engine.errors import quote, suggest
from foredeck.engine.options import MAX_TURNS, OptionValue
from foredeck.engine.seats import MOST_SEATS
from foredeck.formats.house_rules import option_value
from foredeck.language import wording_of
from foredeck.web.limits import Limits
from foredeck.web.refusals import Refused

STAND_IN = "medium"  # the bot for a seat that nobody has chosen one for


class Shelf:
    """Clients and the database know games and bots by these names alone, so neither can name code to load."""

    def __init__(self, entries: Sequence[Entry], own_bots: Sequence[str]) -> None:
        self.entries: dict[str, Entry] = {}
        for entry in entries:
            if self.entries.setdefault(entry.name, entry) != entry:
                raise BadSetup(f"There is already a game called {quote(entry.name)}. Rename yours, in its Box.")
        self.bots: dict[str, str] = {level: level for level in LEVELS}
        for bot in own_bots:
            new_bot(bot, 0)
            if label(bot).lower() in map(str.lower, self.bots):
                raise BadSetup(f"There is already a bot called {quote(label(bot))}.")
            self.bots[label(bot)] = bot

    def level(self, name: str) -> str:
        if name not in self.bots:
            raise BadSetup(f"There is no bot {quote(name)}. {suggest(name, self.bots)}")
        return name

    def __getitem__(self, name: str) -> Entry:
        if name not in self.entries:
            raise BadSetup(f"There is no game {quote(name)} here. {suggest(name, self.entries)}")
        return self.entries[name]

    def most(self, name: str) -> int:
        """How many can play a game. A stored room may plan one that is no longer offered."""
        return self.entries[name].box.most if name in self.entries else MOST_SEATS

    def roomiest(self) -> str:
        """The game of a room that names none, so that whoever joins has a seat."""
        return max(self.entries, key=self.most)

    def fitting(self, players: int) -> list[str]:
        """Bots make up too few players, so a game fits unless there are too many."""
        return [name for name, entry in self.entries.items() if players <= entry.box.most]


def read_options(entry: Entry, given: Mapping[str, object], limits: Limits) -> dict[str, OptionValue]:
    options = dict(option_value(entry, name, value) for name, value in given.items())
    if int(options.get(MAX_TURNS.name, 0)) > limits.turns:
        raise Refused("limit", f"A game on this server has at most {limits.turns} turns.")
    return options


def setup_for(entry: Entry, players: int, options: Mapping[str, OptionValue]) -> Setup:
    """The game for this many. If it takes a choice that nobody made, such as a larger deck, that is made."""
    if players > entry.box.most:
        raise BadSetup(f"{wording_of(entry).title} seats at most {entry.box.most}, and {players} want to play.")
    return _setup_for(entry, max(players, entry.box.fewest), tuple(options.items()))


@lru_cache(maxsize=256)
def _setup_for(entry: Entry, players: int, given: tuple[tuple[str, OptionValue], ...]) -> Setup:
    options = dict(given)
    try:
        return entry.setup(players, options)
    except BadSetup:
        for option in entry.box.options:
            for value in option.values if isinstance(option, Choice) and option.name not in options else ():
                try:
                    return entry.setup(players, {**options, option.name: value})
                except BadSetup:
                    continue
        raise
