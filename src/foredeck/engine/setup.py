"""A game with its seats and options chosen: all that its clones, samples and views have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeAlias, cast, final

from foredeck.engine.cards import Card
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.errors import BadSetup, quote
from foredeck.engine.legend import Legend
from foredeck.engine.moves import Move
from foredeck.engine.options import OptionValue, checked_options
from foredeck.engine.seats import whole_number
from foredeck.engine.zones import Family

if TYPE_CHECKING:
    from foredeck.engine.game import Game
    from foredeck.engine.view import View

# A game's own words for why a move is refused, or None to leave it to the engine.
Explain: TypeAlias = Callable[["View", Move], str | None]


@final
class Setup:
    def __init__(
        self, rules: "type[Game]", players: object = None, options: object = None, explain: Explain | None = None
    ) -> None:
        box = rules.box
        self.rules: Final = rules
        self.box: Final = box
        self.explain: Final = explain
        self.players: Final = _checked_players(box.name, box.fewest, box.most, players)
        self.options: Final[dict[str, OptionValue]] = checked_options(
            box.name, box.options, {} if options is None else options
        )
        self.cards: list[Card] = []
        self.families: dict[str, Family] = {}
        self.counters: list[Counter] = []
        self.memos: list[Memo[Any]] = []
        self.legend = Legend(box.pack, [])
        self._families_of: Final[dict[str, Family]] = {}
        self._zone_names: set[str] = set()
        self._describe(self.blank())

    def _describe(self, model: "Game") -> None:
        model.check_setup()
        self.cards = sorted(model.cards_in_play())
        self.legend = Legend(self.box.pack, self.cards)
        self.families = {family.name: family for family in model.families}
        self.counters = [counter.blank() for counter in model.counters]
        self.memos = [memo.blank() for memo in model.memos]

    def blank(self) -> "Game":
        """A game whose cards are still in the box."""
        return self.rules(self)

    def has_zone(self, name: str) -> bool:
        if not self._zone_names:
            self._zone_names = {zone for family in self.families.values() for zone in family.zone_names(self.players)}
        return name in self._zone_names

    def family_of(self, zone: str) -> Family:
        family = self._families_of.get(zone)
        if family is None:
            family = self._families_of[zone] = self.families[zone.partition(":")[0]]
        return family

    def flag(self, name: str) -> bool:
        return cast(bool, self.options[name])

    def number(self, name: str) -> int:
        return cast(int, self.options[name])

    def choice(self, name: str) -> str:
        return str(self.options[name])

    def __reduce__(self) -> tuple[object, ...]:
        # `explain` goes first, because unpickling it may load the file that defines the rules.
        return _revive, (self.explain, self.rules, self.players, self.options)


def _revive(explain: Explain | None, rules: "type[Game]", players: int, options: dict[str, OptionValue]) -> Setup:
    return Setup(rules, players, options, explain)


def _checked_players(game: str, fewest: int, most: int, given: object) -> int:
    players = fewest if given is None else whole_number(given)
    if players is None or not fewest <= players <= most:
        allowed = str(fewest) if fewest == most else f"{fewest} to {most}"
        raise BadSetup(f"{game} is for {allowed} players, not {quote(given)}.")
    return players
