"""What a client is told of the games on offer, before any is dealt."""

from dataclasses import asdict
from functools import lru_cache, partial

from foredeck.catalog.shelf import Entry
from foredeck.engine import ForedeckError
from foredeck.play.players import LONGEST_NAME
from foredeck.play.present.catalog_types import Catalog, GameBook, GameCard
from foredeck.play.present.game_info import game_book, game_card
from foredeck.play.refusals import Refused
from foredeck.web.limits import Limits
from foredeck.web.offered.registry import GameRegistry, read_options
from foredeck.web.protocol import VERSION
from foredeck.web.protocol.requests import NewPlan
from foredeck.web.protocol.room import Plan


class GamePages:
    def __init__(self, games: GameRegistry, limits: Limits) -> None:
        self._games, self._limits = games, limits
        self._card_of = lru_cache(64)(partial(game_card, most_turns=limits.turns, pictures=games.pictures))
        self._book_of = lru_cache(64)(partial(game_book, most_turns=limits.turns, pictures=games.pictures))

    def catalog(self) -> Catalog:
        return {
            "protocol": VERSION,
            "games": [self._offered(entry, self._card_of(entry)) for entry in self._games.all()],
            "levels": [{"name": level, "label": level[:1].upper() + level[1:]} for level in self._games.bots],
            "limits": {**asdict(self._limits), "name_length": LONGEST_NAME},
        }

    def book(self, name: str, edition: str | None = None) -> GameBook:
        try:
            return self._book_of(self._games.edition(name, edition))
        except ForedeckError as error:
            raise Refused("not-found", str(error)) from None

    def _offered(self, entry: Entry, card: GameCard) -> GameCard:
        rules = self._games.house_rules.get(entry.name)
        return card if rules is None else card | {"presets": rules.offered(entry, card)}

    def plan(self, name: str, asked: NewPlan) -> Plan:
        options = read_options(self._games.to_deal(name), asked.options, self._limits)
        return self._games.plan(name, asked.players, options)
