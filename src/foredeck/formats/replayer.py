"""The table as a referee's events leave it, with no help from the rules or the generator."""

from collections import defaultdict
from typing import Any

from foredeck.engine import Card, ForedeckError, Setup, seat_name
from foredeck.engine.errors import quote
from foredeck.engine.events import Counted, Declared, Event, Gathered, Moved, Placed, Shown, Shuffled, TurnBegan
from foredeck.engine.positions import write_zones


class Replayer:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.zones: dict[str, list[Card]] = defaultdict(list)  # a pile's top is last
        self.values: dict[str, object] = {"turn": 1} if setup.box.lead == "together" else {"turn": 1, "active": None}

    def position(self) -> dict[str, Any]:
        return {"zones": write_zones(self.setup, dict(self.zones)), "values": dict(self.values)}

    def follow(self, event: Event) -> None:
        """Raises ForedeckError if the event cannot have happened at this table."""
        if isinstance(event, Placed | Moved | Shown) and event.count != len(event.cards):
            raise ForedeckError(f"it counts {event.count} cards and lists {len(event.cards)}")
        match event:
            case Moved():
                self._move(event)
            case Placed():
                self._zone(event.zone).extend(event.cards)
                if sum(len(cards) for cards in self.zones.values()) > len(self.setup.cards):
                    raise ForedeckError("the game does not have so many cards")
            case Shuffled():
                if sorted(self._zone(event.zone)) != sorted(event.cards):
                    raise ForedeckError(f"the cards shuffled are not those of {event.zone}")
                self.zones[event.zone] = list(event.cards)
            case Shown() | Declared():
                self._zone(event.zone)
            case Gathered():
                self.zones.clear()
            case Counted():
                self.values[event.counter] = event.value
            case TurnBegan():
                self.values["turn"] = event.turn
                if event.active is not None:
                    self.values["active"] = seat_name(event.active)

    def _zone(self, name: str) -> list[Card]:
        if not self.setup.has_zone(name):
            raise ForedeckError(f"the game has no zone {quote(name)}")
        return self.zones[name]

    def _move(self, event: Moved) -> None:
        source, target = self._zone(event.source), self._zone(event.target)
        for card in event.cards:
            if card not in source:
                raise ForedeckError(f"{card.text} leaves {event.source}, where it is not")
            source.pop(source.index(card) if event.out_of == "bottom" else -1 - source[::-1].index(card))
            height = {"top": len(target), "bottom": 0, "anywhere": max(event.height, 0)}[event.to]
            target.insert(min(height, len(target)), card)
