"""What a game is played with, once its seats and options are chosen. It knows nothing of the rules' class."""

from typing import Any, Final, cast

from foredeck.engine.box import Box
from foredeck.engine.cards import Card
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.dice import DiceFamily
from foredeck.engine.errors import BadSetup, quote
from foredeck.engine.knowledge.card_bits import CardBits
from foredeck.engine.options import OptionValue, checked_options
from foredeck.engine.seats import whole_number
from foredeck.engine.zones import Family


class GameSpec:
    """The part of a `Setup` that is data. `Setup` fills in the cards, zones, counters and memos from the rules."""

    def __init__(self, box: Box, players: object, options: object) -> None:
        self.box: Final = box
        self.players: Final = _checked_players(box, players)
        # The seats win or lose together, as anybody does who plays alone. Otherwise payoffs add up to zero.
        self.cooperative: Final = box.kind == "cooperative" or (box.kind is not None and self.players == 1)
        self.options: Final[dict[str, OptionValue]] = checked_options(
            box.name, box.options, {} if options is None else options
        )
        self.cards: list[Card] = []
        self.families: dict[str, Family] = {}
        self.has_lines = False
        self.dice: dict[str, DiceFamily] = {}
        self.counters: list[Counter] = []
        self.memos: list[Memo[Any]] = []
        self.card_bits = CardBits(box.pack, [])
        self._families_of: Final[dict[str, Family]] = {}
        self._zone_names: set[str] = set()

    def has_zone(self, name: str) -> bool:
        if not self._zone_names:
            self._zone_names = {zone for family in self.families.values() for zone in family.zone_names(self.players)}
        return name in self._zone_names

    def family_of(self, zone: str) -> Family:
        family = self._families_of.get(zone)
        if family is None:
            family = self._families_of[zone] = self.families[zone.partition(":")[0]]
        return family

    def stated_options(self) -> dict[str, OptionValue]:
        """All but those that were added to the game and are not in use."""
        idle = [each.name for each in self.box.options if each.added and self.options[each.name] == each.default]
        return {name: value for name, value in self.options.items() if name not in idle}

    def flag(self, name: str) -> bool:
        return cast(bool, self.options[name])

    def number(self, name: str) -> int:
        return cast(int, self.options[name])

    def choice(self, name: str) -> str:
        return str(self.options[name])


def _checked_players(box: Box, given: object) -> int:
    players = box.fewest if given is None else whole_number(given)
    if players is None or not box.fewest <= players <= box.most:
        allowed = str(box.fewest) if box.fewest == box.most else f"{box.fewest} to {box.most}"
        raise BadSetup(f"{box.name} is for {allowed} {'player' if box.most == 1 else 'players'}, not {quote(given)}.")
    return players
