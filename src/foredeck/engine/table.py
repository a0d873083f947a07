"""The verbs with which rules touch the table. Each tells its event, unless the game is `silent`."""

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from foredeck.engine.cards import Card, CardSet
from foredeck.engine.chance import Chance
from foredeck.engine.counters import Counter
from foredeck.engine.declarations import Declarations
from foredeck.engine.errors import RulesFault
from foredeck.engine.events import (
    Announced,
    Counted,
    Declared,
    Event,
    Gathered,
    Moved,
    Placed,
    Ruled,
    Shown,
    Shuffled,
    WhereInZone,
)
from foredeck.engine.seats import EVERYONE, NOBODY, Seat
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

    # Cards

    def fill(self, zone: Zone, cards: list[Card]) -> None:
        """Take cards out of the box, in plain sight."""
        if zone.ordered:
            zone.cards.extend(cards)
        else:
            for card in cards:
                zone.put(card)
        if not self.silent:
            self.events.append(Placed(zone.name, len(cards), tuple(cards), EVERYONE))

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

    def draw(self, source: Zone, target: Zone, shown: bool = False, among: CardSet | None = None) -> Card:
        """Move the top card of a pile, or the card in a place of a row."""
        if not source:
            raise RulesFault(f"A card was drawn from {source.name}, which is empty.")
        card = source.cards.pop()
        target.put(card)
        if not self.silent:
            self.events.append(_moved((card,), source, target, shown, _upper_end(source), among=among))
        return card

    def deal(self, source: Zone, target: Zone, count: int) -> None:
        """Move the top `count` cards of a pile, one after another."""
        if len(source) < count:
            raise RulesFault(f"{count} cards were dealt from {source.name}, which holds {len(source)}.")
        if not self.silent and count:
            dealt = tuple(source.cards)[: -count - 1 : -1]  # a slice of the list itself would count as a look
            self.events.append(_moved(dealt, source, target, False, _upper_end(source)))
        for _ in range(count):
            target.put(source.cards.pop())

    def move_all(self, source: Zone, target: Zone) -> None:
        Table.deal(self, source, target, len(source))

    def move_all_but_top(self, pile: Zone, target: Zone) -> None:
        cards = pile.cards[:-1]
        del pile.cards[:-1]
        for card in cards:
            target.put(card)
        if not self.silent and cards:
            self.events.append(_moved(cards, pile, target, False, "bottom"))

    def move(self, card: Card, source: Zone, target: Zone, shown: bool = False, among: CardSet | None = None) -> None:
        source.take(card)
        target.put(card)
        if not self.silent:
            self.events.append(_moved((card,), source, target, shown, "anywhere", among=among))

    def move_cards(self, cards: tuple[Card, ...], source: Zone, target: Zone, shown: bool = False) -> None:
        for card in cards:
            source.take(card)
            target.put(card)
        if not self.silent and cards:
            self.events.append(_moved(cards, source, target, shown, "anywhere"))

    def put_under(self, cards: tuple[Card, ...], source: Zone, pile: Zone, shown: bool = False) -> None:
        for card in cards:
            source.take(card)
            pile.cards.insert(0, card)
        if not self.silent:
            self.events.append(_moved(cards, source, pile, shown, "anywhere", to="bottom"))

    def bury(self, card: Card, source: Zone, pile: Zone, shown: bool = False) -> None:
        """Put a card into a pile at a random place, leaving the order of the others alone."""
        source.take(card)
        height = self.chance.insert(card, pile.cards)
        if not self.silent:
            self.events.append(_moved((card,), source, pile, shown, "anywhere", to="anywhere", height=height))

    def close_up(self, series: Series) -> None:
        """Number a series from 1 again, after some of its zones were emptied."""
        for index, zone in enumerate(series.filled()):
            if zone.number != index + 1:
                Table.move_cards(self, tuple(zone.cards), zone, series.at(index + 1))

    def show(self, zone: Zone, cards: Sequence[Card] | None = None, to: Seat | None = None) -> None:
        """Show cards where they lie: all, some of a hand, or the top ones of a pile, top first."""
        if not self.silent:
            seen = tuple((zone.cards[::-1] if zone.ordered else zone.cards) if cards is None else cards)
            self.events.append(Shown(zone.name, len(seen), seen, EVERYONE if to is None else 1 << to | zone.watchers))

    # Facts that the rules imply, which everybody can work out

    def declare_none(self, zone: Zone, among: CardSet) -> None:
        if not self.silent and among.mask:
            self.events.append(_declared(zone, False, among))

    def declare_some(self, zone: Zone, among: CardSet) -> None:
        if not self.silent:
            self.events.append(_declared(zone, True, among))

    # Counters and words

    def set_counter(self, counter: Counter, value: int) -> None:
        if not counter.low <= value <= counter.high:
            raise RulesFault(f"{counter.name} was set to {value}, outside {counter.low} to {counter.high}.")
        if not self.silent and value != counter.value:
            self.events.append(Counted(counter.name, counter.written(value), value - counter.value))
        counter.value = value

    def add_to(self, counter: Counter, amount: int) -> None:
        Table.set_counter(self, counter, counter.value + amount)

    def enlist(self, seat: Seat, seat_list: Counter) -> None:
        Table.set_counter(self, seat_list, seat_list.value | 1 << seat)

    def announce(self, call: str, seat: Seat = NOBODY, number: int = 0) -> None:
        """Tell the table something that the game's wording has a sentence for."""
        if not self.silent:
            self.events.append(Announced(call, seat, number))

    def ruling(self, name: str, only_to: Seat = NOBODY) -> None:
        """Note that a ruling decided something. If that would betray a card, tell only its holder."""
        if not self.silent:
            self.events.append(Ruled(name, EVERYONE if only_to == NOBODY else 1 << only_to))


# These are functions, not methods, because on a designer's uncompiled subclass every method call is a slow one.


def _moved(
    cards: Sequence[Card],
    source: Zone,
    target: Zone,
    shown: bool,
    out_of: WhereInZone,
    to: WhereInZone = "top",
    among: CardSet | None = None,
    height: int = 0,
) -> Moved:
    seen_by = EVERYONE if shown else source.watchers | target.watchers
    return Moved(source.name, target.name, len(cards), tuple(cards), seen_by, out_of, to, among, height)


def _declared(zone: Zone, holds: bool, among: CardSet) -> Declared:
    if (zone.count(among) > 0) != holds:
        raise RulesFault(f"It was declared that {zone.name} holds {'some' if holds else 'none'} of {among}: not so.")
    return Declared(zone.name, holds, among)


def _upper_end(zone: Zone) -> WhereInZone:
    return "top" if zone.ordered else "anywhere"
