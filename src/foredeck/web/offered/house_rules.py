"""The house rules that a server was started with. Options are a way to play, and cards' numbers hold for all."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from foredeck.catalog.card_numbers import is_card_number
from foredeck.catalog.shelf import Entry, entry_of
from foredeck.catalog.shell import spelt
from foredeck.engine import BadSetup
from foredeck.engine.options import OptionValue
from foredeck.formats.house_rules import HouseRules
from foredeck.language import wording_of
from foredeck.play.present.catalog_types import GameCard, Preset
from foredeck.play.setups import setup_for


class ServedRules(NamedTuple):
    players: int | None
    options: dict[str, OptionValue]
    numbers: dict[str, OptionValue]

    def with_numbers(self, entry: Entry) -> Entry:
        return entry_of(entry.setup(entry.any_setup().players, self.numbers)) if self.numbers else entry

    def offered(self, entry: Entry, card: GameCard) -> list[Preset]:
        """The game's ways to play, with this as the one that is recommended."""
        words, usual = wording_of(entry).options, {option.name: option.default for option in entry.box.options}
        options = {name: value for name, value in self.options.items() if usual.get(name, value) != value}
        if not options and self.players in (None, entry.box.fewest):
            return card["presets"]
        said = [
            f"{words[name].label}: {words[name].values.get(value, spelt(value))}." for name, value in options.items()
        ]
        ours: Preset = {
            "name": "host",
            "label": "Host's rules",
            "help": " ".join(said),
            "options": options,
            "players": self.players,
            "recommended": True,
            "length": None,
        }
        written, *others = card["presets"]
        return [written, ours, *(each | {"recommended": False} for each in others)]


def served_rules(paths: Sequence[Path], own: Sequence[Entry], installed: Sequence[Entry]) -> dict[str, ServedRules]:
    """By game. A file that names none is for the host's own game, if there is just one."""
    found: dict[str, ServedRules] = {}
    for path in paths:
        rules = HouseRules.load(path)
        entries = [entry for entry in (*own, *installed) if rules.names(entry)] or own
        if not entries or (len(entries) > 1 and not rules.names(entries[0])):
            raise BadSetup(f'{path} names no game of this server. Add a line game = "NAME", or give its --game FILE.')
        for entry in entries:
            if entry.name in found:
                raise BadSetup(f"{path} is not the only file of house rules for {entry.name}. Give one.")
            options, players = rules.options(entry), rules.players(entry)
            setup_for(entry, players or entry.any_setup().players, options)  # to refuse now what cannot be dealt
            numbers = {key: options.pop(key) for key in list(options) if is_card_number(entry.rules, key)}
            found[entry.name] = ServedRules(players, options, numbers)
    return found
