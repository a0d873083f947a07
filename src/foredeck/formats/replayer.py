"""The table as a referee's events leave it, with no help from the rules or the generator."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from foredeck.engine import Card, ForedeckError, Setup, seat_name
from foredeck.engine.errors import quote
from foredeck.engine.events import (
    Counted,
    Declared,
    DiceEvent,
    DiceMoved,
    DiceSet,
    DieLost,
    Event,
    Gathered,
    Moved,
    Placed,
    Shown,
    Shuffled,
    Told,
    TurnBegan,
)
from foredeck.engine.knowledge.dice import KnownDice, dice_after
from foredeck.engine.positions import write_zones
from foredeck.engine.zones import address


class Replayer:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.zones: dict[str, list[Card]] = defaultdict(list)  # a pile's top is last
        self.dice: KnownDice = {name: [] for family in setup.dice.values() for name in family.names}
        self.values: dict[str, object] = {"turn": 1} if setup.box.lead == "together" else {"turn": 1, "active": None}

    def position(self) -> dict[str, Any]:
        position = {"zones": write_zones(self.setup, dict(self.zones)), "values": dict(self.values)}
        return {**position, "dice": {name: list(faces) for name, faces in self.dice.items()}} if self.dice else position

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
            case Shown() | Told():
                _check_places(event.zone, event.places, len(self._zone(event.zone)))
                if isinstance(event, Shown) and len(event.places) not in (0, event.count):
                    raise ForedeckError("it does not give a place for each card")
            case Declared():
                if any(card in event.among for card in self._zone(event.zone)) != event.holds:
                    raise ForedeckError(f"what it declares of {event.zone} is not true")
            case DiceEvent():
                self._follow_dice(event)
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
        if len(event.places) not in (0, event.count):
            raise ForedeckError("it does not give a place for each card")
        for nth, card in enumerate(event.cards):
            if card not in source:
                raise ForedeckError(f"{card.text} leaves {event.source}, where it is not")
            index = source.index(card) if event.out_of == "bottom" else -1 - source[::-1].index(card)
            if event.places:
                index = self._index(event.source, event.places[nth], len(source))
            if source.pop(index) is not card:
                raise ForedeckError(f"{card.text} leaves a place of {event.source} where it is not")
            height = {"top": len(target), "bottom": 0, "anywhere": max(event.height, 0)}[event.to]
            if event.to_place:
                height = self._index(event.target, event.to_place, len(target) + 1)
            target.insert(min(height, len(target)), card)

    def _index(self, zone: str, place: int, size: int) -> int:
        _check_places(zone, [place], size)
        return self.setup.family_of(zone).index_of(place, size)

    def _follow_dice(self, event: DiceEvent) -> None:
        names = [event.dice, event.target] if isinstance(event, DiceMoved) else [event.dice]
        for name in names:
            if name not in self.dice:
                raise ForedeckError(f"the game has no dice {quote(name)}")
        places = [event.place] if isinstance(event, DieLost) else getattr(event, "places", ())
        _check_places(event.dice, places, len(self.dice[event.dice]))
        count = event.count if isinstance(event, DiceSet) else len(getattr(event, "places", event.faces))
        if count != len(event.faces):
            raise ForedeckError(f"it counts {count} dice and lists {len(event.faces)}")
        self.dice = dice_after(self.dice, event)
        for name in names:
            family = self.setup.dice[address(name).family]
            if len(self.dice[name]) > family.most or any(face not in family.faces for face in self.dice[name]):
                raise ForedeckError(f"{name} cannot hold those dice")


def _check_places(name: str, places: Sequence[int], size: int) -> None:
    if list(places) != sorted({place for place in places if 1 <= place <= size}):
        raise ForedeckError(f"{name} does not have the places {quote(list(places))}")
