"""Gives each event the fields that a sentence about it can use."""

from collections import defaultdict
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from foredeck.engine import NOBODY, Card, Seat, Setup
from foredeck.engine.events import (
    Announced,
    Conceded,
    Counted,
    DiceEvent,
    DiceMoved,
    Event,
    Gathered,
    Moved,
    Placed,
    Played,
    Rolled,
    Sealed,
    Shown,
    Shuffled,
    Told,
)
from foredeck.engine.knowledge.dice import KnownDice, dice_after
from foredeck.engine.moves import Argument
from foredeck.engine.seats import EVERYONE, includes, seat_named, seats_in
from foredeck.engine.zones import address, zone_name
from foredeck.games.kit.nouns import in_lower_case
from foredeck.games.kit.voice import Cards, Fields, People, Place, Voice, person, these
from foredeck.games.kit.wording import titled

IN_ORDER = attrgetter("index")

# An event's kind; its verb, its call, or the family of its zone or counter; and the family that its cards go to.
EventKey: TypeAlias = tuple[str, str, str]


class DescribedEvent(NamedTuple):
    """An event, as sayings match it."""

    at: int  # its place among the events
    event: Event
    key: EventKey
    fields: Fields  # None is one that is not known


class EventDescriber:
    """Takes events in order, and keeps count of the cards that the listener has seen in each zone."""

    def __init__(self, setup: Setup, voice: Voice) -> None:
        self.setup = setup
        self.voice = voice
        self.sizes: dict[str, int] = defaultdict(int)
        self._seen: dict[str, list[Card]] = defaultdict(list)
        self.dice: KnownDice = {}

    def cards_in(self, zone: str) -> Cards | None:
        """All the cards of a zone, in no order, if the listener has seen each one come and go."""
        seen = self._seen[zone]
        return Cards(tuple(sorted(seen, key=IN_ORDER))) if seen and len(seen) == self.sizes[zone] else None

    def as_they_came(self, zone: str) -> list[Card]:
        """The order of a line that has just been dealt."""
        return self._seen[zone]

    def describe(self, index: int, event: Event, following: Event | None) -> DescribedEvent:
        name = target = ""
        fields: dict[str, Any] = {}
        match event:
            case Played():
                name = event.verb
                fields = {**move_fields(self.voice.nameless, event.seat, name, event.kinds, event.args)}
                fields |= {"who": person(event.seat), "named": self._named(event)}
            case Moved():
                name, target = address(event.source).family, address(event.target).family
                fields = self._moved(event)
            case Placed() | Shown() | Shuffled():
                name, fields = address(event.zone).family, self._in_place(event)
            case Told():
                name, fields = address(event.zone).family, self._told(event)
            case DiceEvent():
                name, fields = address(event.dice).family, self._dice(event)
                target = address(event.target).family if isinstance(event, DiceMoved) else ""
            case Counted():
                name, fields = address(event.counter).family, self._counted(event)
            case Announced():
                name = event.call
                fields = {"call": titled(name), "who": person(event.seat), "number": event.number}
                fields["nonzero"] = event.number or None
            case Sealed() | Conceded():
                fields = {"who": person(event.seat), "last": isinstance(following, Played)}
            case Gathered():
                self.sizes.clear()
                self._seen.clear()
        return DescribedEvent(index, event, (type(event).__name__, name, target), fields)

    def _named(self, event: Played) -> Cards | None:
        """The cards in the mover's own zone that a number names, such as a unit."""
        verb = self.setup.box.verbs.get(event.verb)  # an old record may have a verb that the game has dropped
        for param, number in zip(verb.params if verb else (), event.args, strict=False):
            if param.of and isinstance(number, int):
                return self.cards_in(zone_name(param.of, event.seat, number))
        return None

    def _moved(self, event: Moved) -> dict[str, Any]:
        self.sizes[event.source] -= event.count
        self.sizes[event.target] += event.count
        left = self._seen[event.source]
        if not event.cards:
            left.clear()
        for card in event.cards:
            if card in left:
                left.remove(card)
        self._seen[event.target] += event.cards
        giver, taker = person(address(event.source).owner), person(address(event.target).owner)
        suits = {card.suit for card in event.cards or event.among or ()}
        return {
            **_cards(event.cards, event.count),
            "suit": self.setup.box.pack.suits[min(suits)] if len(suits) == 1 and min(suits) >= 0 else None,
            "source": Place(event.source),
            "target": Place(event.target),
            "giver": giver,
            "taker": taker,
            "who": taker or giver,
            "place": event.places[0] if len(event.places) == 1 else None,
            "to_place": event.to_place or None,
            "left": self.sizes[event.source],
            "size": self.sizes[event.target],
            "now": self.cards_in(event.target),
            "rest": self.cards_in(event.source),
        }

    def _in_place(self, event: Placed | Shown | Shuffled) -> dict[str, Any]:
        if isinstance(event, Placed):
            self.sizes[event.zone] += event.count
            self._seen[event.zone] += event.cards
        fields: dict[str, Any] = {
            "zone": Place(event.zone),
            "who": person(address(event.zone).owner),
            "size": self.sizes[event.zone],
        }
        if isinstance(event, Shown):
            fields |= self._shown(event)
        return fields if isinstance(event, Shuffled) else {**fields, **_cards(event.cards, event.count)}

    def _shown(self, event: Shown) -> dict[str, Any]:
        family, owner = self.setup.family_of(event.zone), address(event.zone).owner
        watchers = family.watchers(owner)
        viewers = () if event.seen_by == EVERYONE else seats_in(event.seen_by & ~watchers)
        from_the_top = family.shape == "pile" and event.places in ((), tuple(range(1, event.count + 1)))
        return {
            "places": list(event.places) or None,
            "viewers": People(viewers) if viewers else None,
            "top": event.count if from_the_top and event.count else None,
            "held": (owner != NOBODY and includes(watchers, owner)) or None,
        }

    def _told(self, event: Told) -> dict[str, Any]:
        return {
            "zone": Place(event.zone),
            "who": person(address(event.zone).owner),
            "fact": event.fact or None,
            "places": list(event.matching) or None,
            "rest": [place for place in event.places if place not in event.matching] or None,
            "whole": len(event.places) == self.sizes[event.zone] or None,
        }

    def _dice(self, event: DiceEvent) -> dict[str, Any]:
        self.dice = dice_after(self.dice, event)
        now, places = self.dice[event.dice], list(getattr(event, "places", ()))
        is_partial = isinstance(event, Rolled) and len(places) < len(now)
        return {
            "zone": Place(event.dice),
            "target": Place(event.target) if isinstance(event, DiceMoved) else None,
            "who": person(address(event.dice).owner),
            "faces": list(event.faces) or None,
            "total": sum([face for face in event.faces if isinstance(face, int)]) if event.faces else None,
            "places": places or None,
            "count": len(places) or None,
            "size": len(now),
            "now": now if is_partial and None not in now else None,
        }

    def _counted(self, event: Counted) -> dict[str, Any]:
        family, owner, _ = address(event.counter)
        label = self.voice.wording.counters.get(family) or titled(family)
        value: Any = event.value
        if isinstance(value, list):
            value = People(tuple(seat_named(name) for name in value)) if value else self.voice.phrase("nobody")
        else:
            value = self.voice.counted(family, value)
        return {
            "label": label,
            "counter": self.voice.phrase("counter", who=person(owner), label=in_lower_case(label)),
            "who": person(owner),
            "value": value,
            "gain": event.change if event.change > 0 else None,
            "loss": -event.change if event.change < 0 else None,
        }


def _cards(cards: tuple[Card, ...], count: int) -> dict[str, Any]:
    return {"cards": Cards(cards, count - len(cards)), "seen": these(cards) if cards else None, "count": count}


@lru_cache(maxsize=4096)
def move_fields(
    voice: Voice, mover: Seat | None, verb: str, kinds: tuple[str, ...], args: tuple[Argument | None, ...]
) -> Fields:
    """A move's arguments, each under the name of its kind. A seat is `other`, and a further number is `second`."""
    fields: dict[str, Any] = {"verb": titled(verb).lower(), "of_cards": kinds in (("card",), ("cards",))}
    told: list[Any] = []
    for kind, argument in zip(kinds, args, strict=True):
        value: Any = argument
        if value is None:
            continue
        if kind in ("card", "cards"):
            value = these(value if kind == "cards" else [value])
            fields.setdefault("cards", value)
            fields.setdefault("seen", value)
        else:
            value = person(value) if kind == "seat" else Place(value) if kind == "zone" else value
            key = "other" if kind == "seat" else kind
            fields["second" if key in fields else key] = value
        if kind == "seat" and argument == mover:
            value = voice.phrase("yourself" if mover == voice.seat else "themselves")
        told.append(voice.fill("{value}", {"value": value}))
    arguments = ", ".join(told) or None
    unseen = voice.phrase("unseen", count=1) if kinds == ("card",) else None
    return {
        **fields,
        "arguments": arguments,
        "object": arguments or unseen if len(kinds) == 1 else None,
        "bare": not kinds,
    }
