"""The verbs with which rules touch the table. Each tells its event, unless the game is `silent`."""

from collections.abc import Iterable, Sequence
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.cards import Card, CardSet
from foredeck.engine.chance import Chance
from foredeck.engine.counters import Counter
from foredeck.engine.declarations import Declarations
from foredeck.engine.errors import RulesFault
from foredeck.engine.events import (
    Announced,
    Cards,
    Counted,
    Declared,
    Event,
    Gathered,
    Moved,
    Placed,
    Places,
    Ruled,
    Shown,
    Shuffled,
    Told,
    WhereInZone,
)
from foredeck.engine.onlookers import audience
from foredeck.engine.seats import EVERYONE, NOBODY, of_any_size, whole
from foredeck.engine.zones import Series, Zone


@mypyc_attr(allow_interpreted_subclasses=True)
class Table(Declarations):
    """A card that moves is seen by whoever may look in the zone that it leaves or the one that it enters.

    With `shown`, everybody sees it. With `among`, everybody learns that it is of that set.
    Rules may take a verb's name for a thing of their own, so one verb calls another through the class.
    """

    def __init__(self, players: int) -> None:
        super().__init__(players)
        self.chance: Final = Chance()
        self.events: list[Event] = []  # the referee's, uncut
        self.silent = False
        self._narrated = True  # if not, there are only the events that teach a seat something of the cards and dice

    # Cards

    def fill(self, zone: Zone, cards: Iterable[Card]) -> None:
        """Take cards out of the box, in plain sight."""
        given: list[Card] = cards if isinstance(cards, list) and cards is not zone.cards else list(cards)
        if zone.ordered:
            zone.cards.extend(given)
        else:
            for card in given:
                zone.put(card)
        if not self.silent:
            self.events.append(Placed(zone.name, len(given), tuple(given), EVERYONE))

    def gather(self) -> None:
        """Put every card back in the box."""
        for zone in self.zones:
            zone.cards.clear()
        if not self.silent:
            self.events.append(Gathered())

    def shuffle(self, pile: Zone) -> None:
        if not pile.ordered:
            raise RulesFault(f"Only a pile can be shuffled, and {pile.name} has no order.")
        self.chance.shuffle(pile.cards)
        if not self.silent:
            self.events.append(Shuffled(pile.name, tuple(pile.cards), pile.watchers))

    def draw(self, source: Zone, target: Zone, shown: object = False, among: CardSet | None = None) -> Card:
        """Move the top card of a pile, or the card in a place of a row."""
        if not source:
            raise RulesFault(f"A card was drawn from {source.name}, which is empty.")
        card = source.cards.pop()
        target.put(card)
        if not self.silent:
            self.events.append(_moved(card._as_cards, source, target, shown, _upper_end(source), among=among))
        return card

    def deal(self, source: Zone, target: Zone, count: i64) -> None:
        """Move the top `count` cards of a pile, one after another."""
        count = whole(count)
        if len(source) < count:
            raise RulesFault(f"{count} cards were dealt from {source.name}, which holds {len(source)}.")
        if not self.silent and count:
            dealt = tuple(source.cards)[: -count - 1 : -1]  # a slice of the list itself would count as a look
            self.events.append(_moved(dealt, source, target, False, _upper_end(source)))
        for _ in range(count):
            target.put(source.cards.pop())

    def move_all(self, source: Zone, target: Zone) -> None:
        if source.is_line:  # it keeps its order
            for _ in range(len(source)):
                _move_at(self, 1, source, target, False, None, None)
        else:
            Table.deal(self, source, target, len(source))

    def move_all_but_top(self, pile: Zone, target: Zone) -> None:
        cards = pile.cards[:-1]
        del pile.cards[:-1]
        for card in cards:
            target.put(card)
        if not self.silent and cards:
            self.events.append(_moved(tuple(cards), pile, target, False, "bottom"))

    def move(self, card: Card, source: Zone, target: Zone, shown: object = False, among: CardSet | None = None) -> None:
        if not self.silent:
            self.events.append(_picked(card._as_cards, source, target, shown, "top", among))
        source.take(card)
        target.put(card)

    def move_at(
        self,
        place: object,
        source: Zone,
        target: Zone,
        shown: object = False,
        among: CardSet | None = None,
        to_place: object = None,
    ) -> Card:
        """Move the card in a place of a line or a pile. It may go to another place of the same one."""
        return _move_at(self, place, source, target, shown, among, to_place)

    def move_cards(self, cards: Iterable[Card], source: Zone, target: Zone, shown: object = False) -> None:
        given = tuple(cards)
        if not self.silent and given:
            self.events.append(_picked(given, source, target, shown, "top", None))
        for card in given:
            source.take(card)
            target.put(card)

    def put_under(self, cards: Iterable[Card], source: Zone, pile: Zone, shown: object = False) -> None:
        given = tuple(cards)
        if not self.silent:
            self.events.append(_picked(given, source, pile, shown, "bottom", None))
        for card in given:
            source.take(card)
            pile.cards.insert(0, card)

    def bury(self, card: Card, source: Zone, pile: Zone, shown: object = False) -> None:
        """Put a card into a pile at a random place, leaving the order of the others alone."""
        places = _places_left(source, (card,)) if source.is_line else ()
        source.take(card)
        height = self.chance.insert(card, pile.cards)
        if not self.silent:
            self.events.append(
                _moved(card._as_cards, source, pile, shown, "anywhere", "anywhere", None, height, places)
            )

    def close_up(self, series: Series) -> None:
        """Number a series from 1 again, after some of its zones were emptied."""
        for index, zone in enumerate(series.filled()):
            if zone.number != index + 1:
                Table.move_cards(self, tuple(zone.cards), zone, series.at(index + 1))

    def show(self, zone: Zone, cards: Iterable[Card] | None = None, to: object = None, places: object = None) -> None:
        """Show cards where they lie: all, some of a hand, the top ones of a pile (top first), or those in `places`."""
        if self.silent:
            return
        where: Places = ()
        if places is not None or zone.is_line:
            where = _checked_places(zone, places if cards is None else _places_of(zone, list(cards)))
            seen = tuple([zone.at(place) for place in where])
        else:
            seen = tuple((zone.cards[::-1] if zone.ordered else zone.cards) if cards is None else cards)
        self.events.append(Shown(zone.name, len(seen), seen, audience(to, self.players) | zone.watchers, where))

    def tell(self, zone: Zone, among: CardSet, fact: str, places: object = None, to: object = None) -> list[int]:
        """Say of each place whether its card is of a set, which `fact` names: "red". Returns the places that are."""
        asked = _checked_places(zone, places)
        matching = [place for place in asked if zone.at(place) in among]
        if not self.silent and asked:
            self.events.append(Told(zone.name, asked, fact, among, tuple(matching), audience(to, self.players)))
        return matching

    # Facts that the rules imply, which everybody can work out

    def declare_none(self, zone: Zone, among: CardSet) -> None:
        if not self.silent and among.mask:
            self.events.append(_declared(zone, False, among))

    def declare_some(self, zone: Zone, among: CardSet) -> None:
        if not self.silent:
            self.events.append(_declared(zone, True, among))

    # Counters and words

    def set_counter(self, counter: Counter, value: object) -> None:
        Table._set_counter_to(self, counter, of_any_size(value))

    def _set_counter_to(self, counter: Counter, value: int) -> None:
        if not counter.low <= value <= counter.high:
            raise RulesFault(f"{counter.name} was set to {value}, outside {counter.low} to {counter.high}.")
        if not self.silent and self._narrated and value != counter.value:
            self.events.append(Counted(counter.name, counter.written(value), value - counter.value))
        counter.value = value

    def add_to(self, counter: Counter, amount: object) -> None:
        Table._set_counter_to(self, counter, counter.value + of_any_size(amount))

    def enlist(self, seat: i64, seat_list: Counter) -> None:
        Table._set_counter_to(self, seat_list, seat_list.value | 1 << whole(seat))

    def announce(self, call: str, seat: i64 = NOBODY, number: object = 0) -> None:
        """Tell the table something that the game's wording has a sentence for."""
        if not self.silent and self._narrated:
            self.events.append(Announced(call, whole(seat), of_any_size(number)))

    def ruling(self, name: str, only_to: i64 = NOBODY) -> None:
        """Note that a ruling decided something. If that would betray a card, tell only its holder."""
        if not self.silent and self._narrated:
            self.events.append(Ruled(name, EVERYONE if only_to == NOBODY else 1 << whole(only_to)))


# These are functions, not methods, because on a designer's uncompiled subclass every method call is a slow one.


def stop_narrating(table: Table) -> None:
    """For a game that feeds its seats' knowledge, and is never shown: no events for moves, turns, counters or words."""
    table._narrated = False


def _moved(
    cards: Cards,
    source: Zone,
    target: Zone,
    shown: object,
    out_of: WhereInZone,
    to: WhereInZone = "top",
    among: CardSet | None = None,
    height: int = 0,
    places: Places = (),
    to_place: int = 0,
) -> Moved:
    seen_by = EVERYONE if shown else source.watchers | target.watchers
    event = Moved(source.name, target.name, len(cards), cards, seen_by, out_of, to, among, height, places, to_place)
    event.source_code, event.target_code = source.code, target.code
    return event


def _picked(cards: Cards, source: Zone, target: Zone, shown: object, to: WhereInZone, among: CardSet | None) -> Moved:
    """The event for cards that are about to be picked out. Everybody sees which places of a line they leave."""
    if not source.is_line:
        return _moved(cards, source, target, shown, "anywhere", to, among)
    if not target.ordered:  # or the places, coming in the cards' order, would tell which card is the higher
        cards = tuple([source.at(place) for place in sorted(_places_of(source, cards), reverse=True)])
    return _moved(cards, source, target, shown, "anywhere", to, among, 0, _places_left(source, cards))


def _places_of(line: Zone, cards: Sequence[Card]) -> list[int]:
    """Of several copies the last is meant first, as in `Zone.take`."""
    places: list[int] = []
    for card in cards:
        found = [place for place in line.places if line.at(place) is card and place not in places]
        if not found:
            raise RulesFault(f"{card.text} is not in {line.name}.")
        places.append(found[-1])
    return places


def _places_left(line: Zone, cards: Sequence[Card]) -> Places:
    """The line closes up after each card."""
    places = _places_of(line, cards)
    return tuple([place - len([gone for gone in places[:nth] if gone < place]) for nth, place in enumerate(places)])


def _checked_places(zone: Zone, given: Any) -> Places:
    """A place or several, in order. None is all of them."""
    places = zone.places if given is None else list(given) if isinstance(given, Iterable) else [given]
    for place in places:
        zone.index_of(place)
    return tuple(sorted({int(place) for place in places}))


def _move_at(
    table: Table, place: Any, source: Zone, target: Zone, shown: object, among: CardSet | None, to_place: Any
) -> Card:
    index = source.index_of(place)
    card = source.cards.pop(index)
    if to_place is None:
        target.put(card)
    else:
        index = target.index_of(to_place, spare=1)
        target.cards.insert(index, card)
    if not table.silent:
        left, reached = (int(place),), int(to_place or 0)
        table.events.append(_moved(card._as_cards, source, target, shown, "anywhere", "top", among, 0, left, reached))
    return card


def _declared(zone: Zone, holds: bool, among: CardSet) -> Declared:
    if (zone.count(among) > 0) != holds:
        raise RulesFault(f"It was declared that {zone.name} holds {'some' if holds else 'none'} of {among}: not so.")
    event = Declared(zone.name, holds, among)
    event.zone_code = zone.code
    return event


def _upper_end(zone: Zone) -> WhereInZone:
    return "top" if zone.ordered else "anywhere"
