"""The games and bots that a server offers."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from foredeck.bots import LEVELS, new_bot
from foredeck.bots.levels import notes_on
from foredeck.bots.own import label
from foredeck.catalog.card_numbers import is_card_number
from foredeck.catalog.files import read_text, write_atomically
from foredeck.catalog.game_files import keep_pictures, trained_file
from foredeck.catalog.modules import Source, blame
from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, ForedeckError, RulesFault, Setup
from foredeck.engine.errors import quote, suggest
from foredeck.engine.options import MAX_TURNS, OptionValue
from foredeck.engine.seats import MOST_SEATS
from foredeck.formats.house_rules import option_value
from foredeck.language import wording_of
from foredeck.play.form_words import in_form_words, option_to_change
from foredeck.play.players import checked_name
from foredeck.play.refusals import Refused
from foredeck.play.setups import setup_for
from foredeck.web.errors import log
from foredeck.web.limits import Limits
from foredeck.web.offered.house_rules import ServedRules
from foredeck.web.offered.pictures import FOR_SCREENS, fitted_pictures
from foredeck.web.protocol.room import Plan


class BadOption(Refused):
    """Options that cannot be dealt, and the one to change, if any."""

    def __init__(self, text: str, option: str | None) -> None:
        super().__init__("bad-request", text)
        self.option = option


class GameRegistry:
    """Clients and the database know games and bots by name alone, so neither can bring code to run.

    A rules file may be edited while it is served. Each version that is dealt is an edition, and a copy of it goes into
    the folder `editions`, so that its games keep their rules even over a restart.
    """

    def __init__(
        self,
        entries: Sequence[Entry],
        own_bots: Sequence[str],
        editions: Path,
        house_rules: Mapping[str, ServedRules] | None = None,
    ) -> None:
        self.house_rules = house_rules or {}
        self._editions = editions
        self.pictures = fitted_pictures(FOR_SCREENS, editions)
        self.problems: dict[str, str | None] = {}  # in each game's files, as they were last saved
        self._entries: dict[str, Entry] = {}
        for entry in entries:
            if self._entries.setdefault(entry.name, entry) != entry:
                raise BadSetup(f"There is already a game called {quote(entry.name)}. Rename yours, in its Box.")
        for entry in self.all():
            self.replace(entry)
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

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def __getitem__(self, name: str) -> Entry:
        """The game as it was last read."""
        if name not in self._entries:
            raise BadSetup(f"There is no game {quote(name)} here. {suggest(name, self._entries)}")
        return self._entries[name]

    # Rules files

    def all(self) -> list[Entry]:
        """One whose files are broken stays as it was, and its next deal says why."""
        return list(self._entries.values())

    def replace(self, entry: Entry) -> None:
        rules = self.house_rules.get(entry.name)
        self._entries[entry.name] = entry if rules is None else rules.with_numbers(entry)
        _log_training(self[entry.name])

    def to_deal(self, name: str) -> Entry:
        """Raises the error in the game's files, if they have one."""
        if problem := self.problems.get(name):
            raise BadSetup(problem)
        return self[name]

    def keep_edition(self, entry: Entry) -> str | None:
        if entry.source is None:
            return None
        path = self._editions / edition_of(entry.source)
        if not path.exists():
            self._editions.mkdir(exist_ok=True)
            keep_pictures(entry, self._editions)
            write_atomically(path, entry.source.to_json())
        return path.name

    def edition(self, name: str, edition: object) -> Entry:
        """The game as it was once dealt. If there is no copy of that, it is the game as it is now."""
        entry = self[name]
        if isinstance(edition, str) and re.fullmatch("[0-9a-f]{16}", edition) and entry.source is not None:
            with suppress(ForedeckError):
                kept = Entry.from_source(Source.from_json(read_text(self._editions / edition)))
                return kept if kept.name == name else entry
        return entry

    # Seats

    def person_name(self, name: str, unnamed: str = "") -> str:
        """A room may go on to any game."""
        return checked_name(name, self._entries.values(), unnamed)

    def most(self, name: str) -> int:
        """How many can play a game. A stored room may plan one that is no longer offered."""
        return self[name].box.most if name in self else MOST_SEATS

    def roomiest(self) -> str:
        """The game of a room that names none, so that whoever joins has a seat."""
        return max(self._entries, key=self.most)

    def setup(self, name: str, players: int, options: Mapping[str, OptionValue]) -> Setup:
        """Bots make up too few players."""
        entry = self[name]
        if players > entry.box.most:
            raise BadSetup(f"{wording_of(entry).title} seats at most {entry.box.most}, and {players} want to play.")
        players = max(players, entry.box.fewest)
        declared = {option.name for option in entry.box.options}  # its file may have been edited since they were chosen
        options = {key: value for key, value in options.items() if key in declared or is_card_number(entry.rules, key)}
        with naming_the_line():
            try:
                return setup_for(entry, players, options)
            except BadSetup as error:
                option = option_to_change(entry, players, options, str(error))
                raise BadOption(in_form_words(entry, str(error)), option) from None

    def plan(self, name: str, players: int, options: dict[str, OptionValue]) -> Plan:
        fits = [other for other in self._entries if players <= self.most(other)]
        plan: Plan = {"game": name, "options": options, "dealt": options, "problem": None, "option": None, "fits": fits}
        try:
            plan["dealt"] = dict(self.setup(name, players, options).options)
        except ForedeckError as error:
            plan["problem"], plan["option"] = str(error), error.option if isinstance(error, BadOption) else None
        return plan


@lru_cache(maxsize=64)
def edition_of(source: Source) -> str:
    return hashlib.sha256(source.to_json().encode()).hexdigest()[:16]


@contextmanager
def naming_the_line() -> Iterator[None]:
    """An error in a rules file is shown to whoever deals. Once there are hands to betray, it is only logged."""
    try:
        yield
    except Exception as error:
        told = blame(error) or (str(error) if isinstance(error, RulesFault) else None)
        if told is None or isinstance(error, BadSetup):
            raise
        raise BadSetup(told) from error


def read_options(entry: Entry, given: Mapping[str, object], limits: Limits) -> dict[str, OptionValue]:
    options = dict(option_value(entry, name, value) for name, value in given.items())
    if int(options.get(MAX_TURNS.name, 0)) > limits.turns:
        raise Refused("limit", f"A game on this server has at most {limits.turns} turns.")
    return options


def _log_training(entry: Entry) -> None:
    """Whether its bots play as trained, and if that is stale."""
    if trained_file(entry).is_file():
        with suppress(Exception):  # a fault in the rules is told when they are dealt
            for note in notes_on(["medium"], entry.any_setup()):
                log.warning("%s: %s", entry.name, note)
