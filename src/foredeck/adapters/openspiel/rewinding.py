"""Where the cards may have lain all through a game, given where they lie now and what one seat was told.

It undoes the seat's events, last first. For a card that moved unseen, it takes one that leaves the zones as the seat
then knew them. That is a good guess and no proof: only playing the rules forward can tell.
"""

from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from foredeck.engine import Card, Game, View
from foredeck.engine.chance import Chance
from foredeck.engine.dice import DieFace
from foredeck.engine.events import (
    DiceMoved,
    DieGained,
    DieLost,
    Event,
    Gathered,
    Lifted,
    Moved,
    Placed,
    Played,
    Rolled,
    Shuffled,
    Turned,
)
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.knowledge.sampler import Sampler

Table: TypeAlias = dict[str, list[Card]]  # a pile's top is last


class NoFit(Exception):
    pass


class Rewinder:
    def __init__(self, view: View, random: Random) -> None:
        self.setup, self.events, self.random = view.setup, view.events, random
        self.known: list[Knowledge] = []  # before each event that moves cards
        knowledge = Knowledge.nothing(view.setup)
        for event in self.events:
            self.known.append(knowledge.copy() if isinstance(event, Moved | Shuffled | Gathered) else knowledge)
            knowledge.learn(event)
        self.late: set[Card] = set()  # those that broke a rule by being in a hand too early

    def tables(self, last: Table) -> list[Table]:
        """The table before each event, and after the last. It may raise NoFit, and do better the next time."""
        tables = [last]
        for event, known in zip(reversed(self.events), reversed(self.known), strict=True):
            tables.append(self._before(event, tables[-1], known))
        return tables[::-1]

    def _before(self, event: Event, table: Table, known: Knowledge) -> Table:
        match event:
            case Moved():
                return self._move_back(event, table, known)
            case Shuffled():
                return table | {event.zone: self._arrange(table.get(event.zone, []), _masks(known, event.zone))}
            case Placed():
                return table | {event.zone: _without(table.get(event.zone, []), event.cards)}
            case Gathered():
                return self._any_table(known)
            case Played():
                self._check_hands(table)
        return table

    def _move_back(self, event: Moved, table: Table, known: Knowledge) -> Table:
        target, from_masks = table.get(event.target, []), _masks(known, event.source)
        cards = [*event.cards] or self._unseen(event, table, known)
        where = self._landing(event, target)
        rest = _without(target, cards) if where is None else target[: where.start] + target[where.stop :]
        source = rest if event.source == event.target else table.get(event.source, [])
        if event.places:
            source = source.copy()
            for place, card in reversed([*zip(event.places, cards, strict=True)]):
                source.insert(self.setup.family_of(event.source).index_of(place, len(source) + 1), card)
        elif event.out_of == "bottom":
            source = cards + source
        elif event.out_of == "top" or not self.setup.family_of(event.source).ordered:
            source = source + cards[::-1]
        elif not _fits(source := source + cards[::-1], from_masks):
            source = self._arrange(source, from_masks)
        return table | {event.target: rest, event.source: source}

    def _landing(self, event: Moved, target: list[Card]) -> slice | None:
        """Where the cards lie in the zone that they went to, if the event says."""
        family = self.setup.family_of(event.target)
        if not family.ordered or event.to == "anywhere":
            return None
        start = family.index_of(event.to_place, len(target)) if event.to_place else len(target) - event.count
        return slice(start, start + event.count) if event.to == "top" else slice(0, event.count)

    def _unseen(self, event: Moved, table: Table, known: Knowledge) -> list[Card]:
        """The cards, in the order that they moved."""
        target = table.get(event.target, [])
        if (where := self._landing(event, target)) is not None:
            return target[where] if event.to == "top" else target[where][::-1]
        from_masks, stayed = _masks(known, event.source), table.get(event.source, [])
        among = -1 if event.among is None else event.among.mask
        if event.places or event.out_of != "anywhere":
            family = self.setup.family_of(event.source)
            left = [from_masks.pop(family.index_of(place, len(from_masks))) for place in event.places]
            left = left or (from_masks[::-1] if event.out_of == "top" else from_masks)[: event.count]
            return self._arrange(target, [mask & among for mask in left] + _masks(known, event.target))[: event.count]
        for _ in target:
            cards = self._arrange(target, [among] * event.count + _masks(known, event.target))[: event.count]
            if _matching([*cards, *stayed], from_masks) is not None:
                return cards
        raise NoFit

    def _arrange(self, cards: list[Card], masks: list[int]) -> list[Card]:
        """A card for each place, at random but for the late ones, which get the first places if they can."""
        mixed = sorted(self.random.sample(cards, len(cards)), key=lambda card: card not in self.late)
        if (arranged := _matching(mixed, masks)) is None:
            raise NoFit
        return arranged

    def _check_hands(self, table: Table) -> None:
        for name, cards in table.items():
            for never in self.setup.family_of(name).never:
                if never.broken_by(cards):
                    self.late ^= {self.random.choice([card for card in cards if card in never.among])}
                    raise NoFit

    def _any_table(self, known: Knowledge) -> Table:
        known.deduce()
        sampler = Sampler(known, heed_never=False)
        if not sampler.deal(Chance(self.random.getrandbits(64))):
            raise NoFit
        return {zone.name: zone.cards for zone in sampler.zones}


def rolls(events: list[Event], sample: Game) -> dict[int, list[DieFace | None]]:
    """What each roll among the events came up with, by what was seen of it later. None may have been anything."""
    showing: dict[str, list[DieFace | None]] = {dice.name: [*dice.showing] for dice in sample.dice_groups}
    found: dict[int, list[DieFace | None]] = {}
    for index, event in reversed([*enumerate(events)]):
        match event:
            case Rolled() | Turned():
                faces = showing[event.dice]
                found[index] = [*event.faces] or [faces[place - 1] for place in event.places]
                for place in event.places:
                    faces[place - 1] = None
            case Lifted() if event.faces:
                showing[event.dice] = [*event.faces]
            case DiceMoved():
                moved = [showing[event.target].pop() for _ in event.places][::-1]
                for place, face in zip(event.places, event.faces or moved, strict=True):
                    showing[event.dice].insert(place - 1, face)
            case DieLost():
                showing[event.dice].insert(event.place - 1, None)
            case DieGained():
                del showing[event.dice][-len(event.faces) :]
    return found


def _masks(known: Knowledge, zone: str) -> list[int]:
    return [known.possible(place) for place in known.zones.get(zone, [])]


def _fits(cards: list[Card], masks: list[int]) -> bool:
    return all(mask >> card.index & 1 for card, mask in zip(cards, masks, strict=False))


def _without(cards: list[Card], gone: Iterable[Card]) -> list[Card]:
    rest = cards[::-1]
    for card in gone:
        if card not in rest:
            raise NoFit
        rest.remove(card)
    return rest[::-1]


def _matching(cards: list[Card], masks: list[int]) -> list[Card] | None:
    """For each place, one of the cards that its mask allows, by augmenting paths."""
    holders: dict[int, Card] = {}

    def house(card: Card, tried: set[int]) -> bool:
        places = [place for place, mask in enumerate(masks) if mask >> card.index & 1]
        for place in sorted(places, key=holders.__contains__):
            if place not in tried:
                tried.add(place)
                if place not in holders or house(holders[place], tried):
                    holders[place] = card
                    return True
        return False

    whole = len(cards) == len(masks) and all(house(card, set()) for card in cards)
    return [holders[place] for place in range(len(masks))] if whole else None
