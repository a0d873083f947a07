"""What one seat knows of where the cards are, worked out from the events that it was told.

Each place in a zone has a mask of the cards that may lie there, with a bit for every copy. The true
table is always one of the ways to give each place a different bit. The one form holds "these cards are
no hearts" (the bits that a place lacks) and "the Queen is in one of these hands" (the places that have
her bit).

The places of a hand and the copies of a card are this seat's own bookkeeping. When it cannot tell which
was meant, it names one, and lets the others hold what that one might have held.
"""

from typing import TYPE_CHECKING, Final, final

from foredeck.engine.cards import Card, CardSet
from foredeck.engine.errors import RulesFault
from foredeck.engine.events import Declared, DiceEvent, Event, Gathered, Moved, Placed, Shown, Shuffled, Told
from foredeck.engine.knowledge.card_bits import bits_of
from foredeck.engine.knowledge.dice import KnownDice, dice_after
from foredeck.engine.knowledge.places import PlaceFacts, facts_after

if TYPE_CHECKING:  # a spec holds card bits, so it imports this package
    from foredeck.engine.spec import GameSpec


@final
class Knowledge:
    def __init__(
        self,
        setup: "GameSpec",
        zones: dict[str, list[int]],
        loose: int,
        facts: PlaceFacts | None = None,
        dice: KnownDice | None = None,
    ) -> None:
        self.setup: Final = setup
        self.card_bits: Final = setup.card_bits
        self.zones: Final = zones  # a pile's top is last, as is a hand's newest place
        # The copies whose place is not known. A known place has just its own bit, which is not loose;
        # in any other mask, only the loose bits count.
        self.loose = loose
        # These two are replaced and never changed, so copies share them.
        self.facts: PlaceFacts = facts or {}
        self.dice: KnownDice = dice or {}

    @staticmethod
    def nothing(setup: "GameSpec") -> "Knowledge":
        return Knowledge(setup, {}, setup.card_bits.every)

    def copy(self) -> "Knowledge":
        zones = {name: places.copy() for name, places in self.zones.items()}
        return Knowledge(self.setup, zones, self.loose, self.facts, self.dice)

    def __reduce__(self) -> tuple[object, ...]:
        return Knowledge, (self.setup, self.zones, self.loose, self.facts, self.dice)

    # Reading

    def known(self, place: int) -> Card | None:
        return None if place & self.loose else self.card_bits.card_of(place)

    def known_in(self, places: list[int]) -> list[Card | None]:
        cards: list[Card | None] = []
        last = 0
        card: Card | None = None
        for place in places:
            if place != last:  # a pile is mostly one mask, over and over
                last, card = place, self.known(place)
            cards.append(card)
        return cards

    def possible(self, place: int) -> int:
        """The mask of the set of cards that may lie in a place."""
        return self.card_bits.kinds(self._bits(place))

    def _bits(self, place: int) -> int:
        return place & self.loose or place

    def _places(self, zone: str) -> list[int]:
        places = self.zones.get(zone)
        if places is None:
            places = self.zones[zone] = []
        return places

    def _allowed(self, zone: str, among: CardSet | None = None) -> int:
        holds = self.setup.family_of(zone).holds
        bits = self.card_bits.every if holds is None else self.card_bits.copies(holds.mask)
        return bits if among is None else bits & self.card_bits.copies(among.mask)

    # Learning

    def learn(self, event: Event) -> None:
        if self.setup.has_lines:
            self.facts = facts_after(self.facts, event, self.setup)
        if isinstance(event, Moved):
            self._moved(event)
        elif isinstance(event, Declared):
            self._declared(event)
        elif isinstance(event, Shown):
            self._shown(event)
        elif isinstance(event, Shuffled):
            places = self._places(event.zone)
            self._mix(places)
            for index, card in enumerate(event.cards):
                self._pin(places, index, card)
        elif isinstance(event, Placed):
            self._placed(event)
        elif isinstance(event, Gathered):
            self.zones.clear()
            self.loose = self.card_bits.every
        elif isinstance(event, Told):
            self._told(event)
        elif isinstance(event, DiceEvent):
            self.dice = dice_after(self.dice, event)

    def _placed(self, event: Placed) -> None:
        places = self._places(event.zone)
        if not event.cards:
            places.extend([self._allowed(event.zone)] * event.count)
            return
        boxed = self.loose  # the copies that no place on the table can hold
        for others in self.zones.values():
            for place in others:
                boxed &= ~place
        for card in event.cards:
            copies = self.card_bits.bits_of_card[card.index]
            spare = copies & boxed
            places.append(spare & -spare or self.loose)
            self._pin(places, len(places) - 1, card)
            boxed &= self.loose

    def _moved(self, event: Moved) -> None:
        source, target = self._places(event.source), self._places(event.target)
        in_order = self.setup.family_of(event.source).ordered
        cards, sought = event.cards, event.out_of == "anywhere" and not event.places
        if len(cards) > 1 and not in_order and not self.setup.family_of(event.target).ordered:
            cards = self._surest_first(source, cards)
        for nth in range(event.count):
            index = 0 if event.out_of == "bottom" else len(source) - 1
            if event.places:
                index = self.setup.family_of(event.source).index_of(event.places[nth], len(source))
            if cards:
                card = cards[nth]
                if sought:
                    index = self._find_in_pile(source, card) if in_order else self._find(source, len(source), card)
                self._pin(source, index, card)
            else:
                allowed = self._allowed(event.target, event.among)
                if sought:
                    if in_order:
                        self._mix(source)
                    index = self._single_out(source, allowed)
                self._narrow(source, index, allowed)
            if event.to_place:
                place = source.pop(index)
                target.insert(self.setup.family_of(event.target).index_of(event.to_place, len(target) + 1), place)
            else:
                target.insert(0 if event.to == "bottom" else len(target), source.pop(index))
        if event.to == "anywhere":
            self._mix(target)

    def _surest_first(self, places: list[int], cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A card with few places to come from must have its pick before one that could come from any."""
        ranked: list[tuple[int, Card]] = []
        for card in cards:
            copies = self.card_bits.bits_of_card[card.index]
            ranked.append((len([place for place in places if self._bits(place) & copies]), card))
        return tuple([card for _, card in sorted(ranked)])

    def _shown(self, event: Shown) -> None:
        places = self._places(event.zone)
        family = self.setup.family_of(event.zone)
        in_order, unshown = family.ordered, len(places)
        for nth, card in enumerate(event.cards):
            if event.places:
                self._pin(places, family.index_of(event.places[nth], len(places)), card)
                continue
            index = unshown - 1 if in_order else self._find(places, unshown, card)
            self._pin(places, index, card)
            unshown -= 1
            places.insert(unshown, places.pop(index))

    def _told(self, event: Told) -> None:
        if event.among is not None:
            places, bits = self._places(event.zone), self.card_bits.copies(event.among.mask)
            for place in event.places:
                index = self.setup.family_of(event.zone).index_of(place, len(places))
                self._narrow(places, index, bits if place in event.matching else ~bits)

    def _declared(self, event: Declared) -> None:
        places, bits = self._places(event.zone), self.card_bits.copies(event.among.mask)
        if not event.holds:
            for index, place in enumerate(places):
                if place & bits:
                    self._narrow(places, index, ~bits)
        elif not self.setup.family_of(event.zone).ordered:
            index = self._one_holding(places, len(places), bits)
            if not event.among.mask & (event.among.mask - 1):
                self._pin(places, index, self.card_bits.card_of(bits))

    def _narrow(self, places: list[int], index: int, allowed: int) -> None:
        bits = self._bits(places[index]) & allowed
        if not bits:
            raise RulesFault("A card lies where the game's zones, or a fact that it declared, say that it cannot.")
        places[index] = bits

    def _pin(self, places: list[int], index: int, card: Card) -> None:
        """This place is seen to hold `card`."""
        self._narrow(places, index, self.card_bits.bits_of_card[card.index])
        copies = places[index]
        if copies & (copies - 1):
            places[index] = self._name_a_copy(copies)
        self.loose &= ~places[index]

    def _name_a_copy(self, copies: int) -> int:
        """Say which of `copies` was seen: the one with the fewest places, whose places the rest inherit."""
        missing: dict[int, int] = {}  # for a copy, how many places lack it but allow another
        for places in self.zones.values():
            last = shared = 0
            for place in places:
                if place != last:  # a pile is mostly one mask, over and over
                    last, shared = place, place & copies
                    shared = 0 if shared == copies else shared
                if shared:
                    for bit in bits_of(copies ^ shared):
                        missing[bit] = missing.get(bit, 0) + 1
        named = copies & -copies
        for bit, count in missing.items():
            if count > missing.get(named, 0):
                named = bit
        if missing:
            for places in self.zones.values():
                for index, place in enumerate(places):
                    if place & named:
                        places[index] = place | copies
        return named

    def _find(self, places: list[int], count: int, card: Card) -> int:
        return self._one_holding(places, count, self.card_bits.bits_of_card[card.index])

    def _find_in_pile(self, places: list[int], card: Card) -> int:
        for index in range(len(places) - 1, -1, -1):
            known = self.known(places[index])
            if known is card:
                return index
            if known is None:
                break
        self._mix(places)
        return self._find(places, len(places), card)

    def _candidates(self, places: list[int], count: int, wanted: int) -> list[int]:
        """The places that may hold one of `wanted`. The last is the one to name: it is known best."""
        found = [index for index in range(count) if self._bits(places[index]) & wanted]
        if not found:
            raise RulesFault("A card left a zone that, by the facts that the game declared, could not hold it.")
        best = 0
        for nth, index in enumerate(found):
            bits, best_bits = places[index] & self.loose, places[found[best]] & self.loose
            if not bits:
                best = nth
                break
            # Of two that are about as well known, the older has had to pass more tests.
            if (bits != best_bits and not bits & ~best_bits) or 2 * bits.bit_count() <= best_bits.bit_count():
                best = nth
        found[best], found[-1] = found[-1], found[best]
        return found

    def _one_holding(self, places: list[int], count: int, wanted: int) -> int:
        """One of the first `count` places holds a card of `wanted`: name one that does."""
        unwanted = ~wanted
        for index in range(count):
            if places[index] & wanted and not self._bits(places[index]) & unwanted:
                return index
        others = self._candidates(places, count, wanted)
        named = others.pop()
        displaced = places[named] & self.loose & ~wanted
        for index in others:
            places[named] |= places[index]
            places[index] |= displaced
        places[named] &= wanted
        return named

    def _single_out(self, places: list[int], allowed: int) -> int:
        """One particular card of `allowed` leaves, unseen: name its place."""
        if len(self._candidates(places, len(places), allowed)) > 1:
            self.deduce()
        others = self._candidates(places, len(places), allowed)
        named = others.pop()
        displaced = places[named]
        for index in others:
            places[named] |= places[index]
            places[index] |= displaced
        if others:
            self.loose |= places[named]
        return named

    def _mix(self, places: list[int]) -> None:
        """The order of these places is lost, but not what they hold between them."""
        if len(places) > 1:
            self.deduce()
            together = 0
            for place in places:
                together |= place
            places[:] = [together] * len(places)
            self.loose |= together

    # Deducing

    def deduce(self) -> None:
        """Draw the conclusions that follow by counting. Afterwards no mask has a bit that does not count."""
        while self._close_groups() or self._find_strays():
            pass

    def _close_groups(self) -> bool:
        """If n places can only hold the same n cards, no other place holds one of them."""
        sharing: dict[int, int] = {}
        for places in self.zones.values():
            start = 0
            while start < len(places):
                place, stop = places[start], start + 1
                while stop < len(places) and places[stop] == place:
                    stop += 1
                bits = place & self.loose
                if bits:
                    sharing[bits] = sharing.get(bits, 0) + stop - start
                    if bits != place:
                        places[start:stop] = [bits] * (stop - start)
                start = stop
        for group, count in sharing.items():
            if group.bit_count() != count:
                continue
            if count == 1 or any(other != group and other & group for other in sharing):
                for places in self.zones.values():
                    for index, place in enumerate(places):
                        if place != group:
                            places[index] = place & ~group
                if count == 1:
                    self.loose &= ~group
                return True
        return False

    def _find_strays(self) -> bool:
        """A card that can lie in one hand only, is in it."""
        reach: dict[str, int] = {}
        once = twice = 0
        for name, places in self.zones.items():
            bits = last = 0
            for place in places:
                if place != last:
                    bits, last = bits | place, place
            reach[name] = bits
            twice |= once & bits
            once |= bits
        if once != self.card_bits.every:
            return False  # the rest are still in the box
        for name, places in self.zones.items():
            strays = reach[name] & ~twice & self.loose
            if strays and (len(places) == 1 or not self.setup.family_of(name).ordered):
                for stray in bits_of(strays):
                    places[self._one_holding(places, len(places), stray)] = stray
                    self.loose &= ~stray
                return True
        return False
