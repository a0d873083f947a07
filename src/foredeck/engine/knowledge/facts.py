"""What one seat knows of where the cards are, worked out from the events that it was told.

Each place in a zone has a mask of the cards that may lie there, with a bit for every copy. The true
table is always one of the ways to give each place a different bit. The one form holds "these cards are
no hearts" (the bits that a place lacks) and "the Queen is in one of these hands" (the places that have
her bit).

The places of a hand and the copies of a card are this seat's own bookkeeping. When it cannot tell which
was meant, it names one, and lets the others hold what that one might have held.
"""

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from foredeck.engine.cards import Card
from foredeck.engine.errors import RulesFault
from foredeck.engine.events import (
    NO_CODE,
    Declared,
    DiceEvent,
    Event,
    Gathered,
    Moved,
    Placed,
    Shown,
    Shuffled,
    Told,
)
from foredeck.engine.knowledge.dice import KnownDice, dice_after
from foredeck.engine.knowledge.known_zone import KnownZone
from foredeck.engine.knowledge.masks import NO_COPIES, Mask
from foredeck.engine.knowledge.places import PlaceFacts, facts_after
from foredeck.engine.moves import has_place, keep

if TYPE_CHECKING:  # a spec holds card bits, so it imports this package
    from foredeck.engine.spec import GameSpec

NO_PLACE: Final = -1
CANNOT_LIE_THERE: Final = "A card lies where the game's zones, or a fact that it declared, say that it cannot."


@final
class Knowledge:
    def __init__(
        self,
        setup: "GameSpec",
        zones: dict[str, list[int]] | None = None,
        loose: int | None = None,
        facts: PlaceFacts | None = None,
        dice: KnownDice | None = None,
    ) -> None:
        """A pickle gives the masks as numbers."""
        self.setup: Final = setup
        self.card_bits: Final = setup.card_bits
        # The copies whose place is not known. In the mask of an unknown place, only these bits count.
        self.loose = setup.card_bits.every if loose is None else setup.card_bits.mask(loose)
        self.known_zones: list[KnownZone] = []  # it only grows, until the cards are gathered and it is replaced
        self._by_name: Final[dict[str, KnownZone]] = {}  # also those of earlier deals, to be used again
        self._by_code: Final[list[KnownZone | None]] = []
        self._zones: dict[str, list[Mask]] | None = None
        # These two are replaced and never changed, so copies share them.
        self.facts: PlaceFacts = {} if facts is None else facts
        self.dice: KnownDice = {} if dice is None else dice
        if zones is not None:
            self._restore(zones)

    def _restore(self, zones: dict[str, list[int]]) -> None:
        for name, numbers in zones.items():
            zone = self._zone(name)
            for number in numbers:
                place = self.card_bits.mask(number)
                zone.append(place if place.meets(self.loose) else self.card_bits.lowest(place.low, place.high))

    @staticmethod
    def nothing(setup: "GameSpec") -> "Knowledge":
        return Knowledge(setup)

    def copy(self) -> "Knowledge":
        copy = Knowledge(self.setup, None, None, self.facts, self.dice)
        copy.loose, copy.known_zones = self.loose, [zone.copy() for zone in self.known_zones]
        return copy

    def __reduce__(self) -> tuple[object, ...]:
        zones = {zone.name: [self.card_bits.number(place) for place in zone.places] for zone in self.known_zones}
        return Knowledge, (self.setup, zones, self.card_bits.number(self.loose), self.facts, self.dice)

    # Reading

    @property
    def zones(self) -> dict[str, list[Mask]]:
        """The places of each zone that has had a card."""
        if self._zones is None:
            self._zones = {zone.name: zone.places for zone in self.known_zones}
        return self._zones

    def known(self, place: Mask) -> Card | None:
        return self.card_bits.kinds[place.kind] if place.known() else None

    def known_in(self, places: list[Mask]) -> list[Card | None]:
        return [self.known(place) for place in places]

    def possible(self, place: Mask) -> int:
        """The mask of the set of cards that may lie in a place."""
        if place.known():
            return self.card_bits.kinds[place.kind].alone.mask
        return self.card_bits.card_set(place & self.loose)

    def order_in_a_hand(self, place: Mask) -> int:
        """Known places sort first, as their cards do."""
        return int(place.kind) - len(self.card_bits.kinds) if place.known() else self.possible(place)

    def _may_hold(self, place: Mask, wanted: Mask) -> bool:
        if place.known():
            return place.meets(wanted)
        return place.low & self.loose.low & wanted.low != 0 or place.high & self.loose.high & wanted.high != 0

    def _holds_only(self, place: Mask, wanted: Mask) -> bool:
        low, high = place.low & self.loose.low, place.high & self.loose.high
        return low & wanted.low == low and high & wanted.high == high

    def _zone(self, name: str, code: i64 = NO_CODE) -> KnownZone:
        zone = self._by_code[code] if has_place(self._by_code, code) else None
        return zone if zone is not None and zone.in_use else self._take_up(name, code)

    def _take_up(self, name: str, code: i64) -> KnownZone:
        if not self._by_name:  # most copies are only read, so they start without
            for zone in self.known_zones:
                self._by_name[zone.name] = zone
        found = self._by_name.get(name)
        if found is None:
            family = self.setup.family_of(name)
            found = self._by_name[name] = KnownZone(name, family, self.card_bits.copies_of(family.holds), [])
        if not found.in_use:
            found.in_use, self._zones = True, None
            self.known_zones.append(found)
        keep(self._by_code, code, found)
        return found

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
            zone = self._zone(event.zone)
            self._mix(zone)
            for index, card in enumerate(event.cards):
                self._pin(zone, index, card)
        elif isinstance(event, Placed):
            self._placed(event)
        elif isinstance(event, Gathered):
            for zone in self.known_zones:
                zone.clear()
            self.known_zones, self._zones = [], None
            self.loose = self.card_bits.every
        elif isinstance(event, Told):
            self._told(event)
        elif isinstance(event, DiceEvent):
            self.dice = dice_after(self.dice, event)

    def _placed(self, event: Placed) -> None:
        zone = self._zone(event.zone)
        if not event.cards:
            for _ in range(event.count):
                zone.append(zone.allowed)
            return
        boxed = self.loose  # the copies that no place on the table can hold
        for other in self.known_zones:
            boxed = boxed - other.reach()
        low, high = self.loose.low, self.loose.high  # kept apart, since a mask for each card would double the cost
        for card in event.cards:
            copies = self.card_bits.of_card[card.index]
            if spare_low := copies.low & boxed.low & low:
                place = self.card_bits.lowest(spare_low, 0)
                zone.append(place)
                low ^= place.low
            elif spare_high := copies.high & boxed.high & high:
                place = self.card_bits.lowest(0, spare_high)
                zone.append(place)
                high ^= place.high
            else:
                self.loose = Mask(low, high)
                zone.append(self.loose)
                self._pin(zone, len(zone.places) - 1, card)
                low, high = self.loose.low, self.loose.high
        self.loose = Mask(low, high)

    def _moved(self, event: Moved) -> None:
        source, target = self._zone(event.source, event.source_code), self._zone(event.target, event.target_code)
        in_order = source.family.ordered
        cards, sought = event.cards, event.out_of == "anywhere" and not event.places
        if len(cards) > 1 and not in_order and not target.family.ordered:
            cards = self._surest_first(source, cards)
        for nth in range(i64(event.count)):
            index = source.size() - 1
            if event.places:
                index = source.family.index_of(event.places[nth], len(source.places))
            elif event.out_of == "bottom":
                index = 0
            if cards:
                card = cards[nth]
                if sought:
                    index = self._find_in_pile(source, card) if in_order else self._find(source, card)
                self._pin(source, index, card)
            else:
                allowed = target.allowed
                if event.among is not None:
                    allowed = allowed & self.card_bits.copies_of(event.among)
                if sought:
                    if in_order:
                        self._mix(source)
                    index = self._single_out(source, allowed)
                self._narrow(source, index, allowed)
            place = source.pop(index)
            if event.to_place:
                target.insert(target.family.index_of(event.to_place, len(target.places) + 1), place)
            elif event.to == "bottom":
                target.insert(0, place)
            else:
                target.append(place)
        if event.to == "anywhere":
            self._mix(target)

    def _surest_first(self, zone: KnownZone, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        """A card with few places to come from must have its pick before one that could come from any."""
        pack = cards[0].pack.cards
        of_card = self.card_bits.of_card
        ranks: list[int] = [self._homes(zone, of_card[card.index]) * len(pack) + card.index for card in cards]
        ranks.sort()
        return tuple([pack[rank % len(pack)] for rank in ranks])

    def _homes(self, zone: KnownZone, wanted: Mask) -> i64:
        """How many of its places may hold one of `wanted`."""
        homes: i64 = 0
        low, high = wanted.low & self.loose.low, wanted.high & self.loose.high
        for place in zone.places:
            if place.meets(wanted) if place.known() else place.low & low != 0 or place.high & high != 0:
                homes += 1
        return homes

    def _shown(self, event: Shown) -> None:
        zone = self._zone(event.zone)
        unshown: i64 = len(zone.places)
        for nth, card in enumerate(event.cards):
            if event.places:
                self._pin(zone, zone.family.index_of(event.places[nth], len(zone.places)), card)
                continue
            copies = self.card_bits.of_card[card.index]
            index = unshown - 1 if zone.family.ordered else self._one_holding(zone, unshown, copies)
            self._pin(zone, index, card)
            unshown -= 1
            zone.insert(unshown, zone.pop(index))

    def _told(self, event: Told) -> None:
        if event.among is not None:
            zone, copies = self._zone(event.zone), self.card_bits.copies_of(event.among)
            for place in event.places:
                index = zone.family.index_of(place, len(zone.places))
                self._narrow(zone, index, copies if place in event.matching else self.card_bits.every - copies)

    def _declared(self, event: Declared) -> None:
        zone, among = self._zone(event.zone, event.zone_code), event.among
        if not zone.unknown:  # the table has checked that it is true
            return
        copies = self.card_bits.copies_of(among)
        if not event.holds:
            allowed = self.loose - copies
            last = narrowed = NO_COPIES
            for index in range(zone.repeats, zone.size()):
                place = zone.places[index]
                if place.meets(copies):
                    if not place.same(last):  # neighbours are mostly alike, and can share a mask
                        last, narrowed = place, _not_empty(place & allowed)
                    zone.rewrite(index, narrowed)
        elif not zone.family.ordered:
            index = self._one_holding(zone, len(zone.places), copies)
            if among.only >= 0:
                self._pin(zone, index, among.pack.cards[among.only])

    def _narrow(self, zone: KnownZone, index: i64, allowed: Mask) -> None:
        place = zone.places[index]
        zone.set(index, _not_empty(place & allowed if place.known() else place.among(self.loose, allowed)))

    def _pin(self, zone: KnownZone, index: i64, card: Card) -> None:
        """This place is seen to hold `card`."""
        place, copies = zone.places[index], self.card_bits.of_card[card.index]
        if place.known():
            if not place.meets(copies):
                raise RulesFault(CANNOT_LIE_THERE)
        else:
            copies = _not_empty(copies.among(self.loose, place))
            zone.set(index, self._claim(self._name_a_copy(copies) if copies.several() else copies))

    def _claim(self, copies: Mask) -> Mask:
        """The mask for a place that is now known to hold the lowest of these."""
        place = self.card_bits.lowest(copies.low, copies.high)
        self.loose = self.loose - place
        return place

    def _name_a_copy(self, copies: Mask) -> Mask:
        """Say which of `copies` was seen: the one with the fewest places, whose places the rest inherit."""
        if not self._tells_apart(copies):
            return copies
        lacked: list[Mask] = []
        counts: list[int] = []  # for each of those copies, how many places lack it but allow another
        _tally(lacked, counts, copies.lowest(), 0)
        for zone in self.known_zones:
            for index in range(zone.repeats, zone.stop()):
                if zone.places[index].meets(copies):
                    for bit in (copies - zone.places[index]).each():
                        _tally(lacked, counts, bit, zone.weight(index))
        named = lacked[counts.index(max(counts))]
        for zone in self.known_zones:
            for index in range(zone.repeats, zone.stop()):
                if zone.places[index].meets(named):
                    zone.rewrite(index, zone.places[index] | copies)
        return named

    def _tells_apart(self, copies: Mask) -> bool:
        """Whether any place allows some of these and not all."""
        for zone in self.known_zones:
            for index in range(zone.repeats, zone.stop()):
                if zone.places[index].splits(copies):
                    return True
        return False

    def _find(self, zone: KnownZone, card: Card) -> i64:
        return self._one_holding(zone, len(zone.places), self.card_bits.of_card[card.index])

    def _find_in_pile(self, zone: KnownZone, card: Card) -> i64:
        for index in range(len(zone.places) - 1, -1, -1):
            known = self.known(zone.places[index])
            if known is card:
                return index
            if known is None:
                break
        self._mix(zone)
        return self._find(zone, card)

    def _best_known(self, zone: KnownZone, count: i64, wanted: Mask) -> i64:
        """Of the first `count` places that may hold one of `wanted`, the one to name."""
        best: i64 = NO_PLACE
        best_place, best_count = NO_COPIES, i64(0)
        loose = self.loose
        for index in range(count):
            place = zone.places[index]
            if place is best_place or not self._may_hold(place, wanted):
                continue
            if place.known():
                return index
            bits = place.count_among(loose)
            # Of two that are about as well known, the older has had to pass more tests.
            if best == NO_PLACE or (
                bits < best_count and (2 * bits <= best_count or self._holds_only(place, best_place))
            ):
                best, best_place, best_count = index, place, bits
        if best == NO_PLACE:
            raise RulesFault("A card left a zone that, by the facts that the game declared, could not hold it.")
        return best

    def _one_holding(self, zone: KnownZone, count: i64, wanted: Mask) -> i64:
        """One of the first `count` places holds a card of `wanted`: name one that does."""
        for index in range(count):
            place = zone.places[index]
            if place.meets(wanted) and (place.known() or self._holds_only(place, wanted)):
                return index
        named = self._best_known(zone, count, wanted)
        displaced = (zone.places[named] & self.loose) - wanted
        zone.set(named, self._pool(zone, count, wanted, named, displaced) & wanted)
        return named

    def _single_out(self, zone: KnownZone, allowed: Mask) -> i64:
        """One particular card of `allowed` leaves, unseen: name its place."""
        if self._homes(zone, allowed) > 1:
            self.deduce()
        named = self._best_known(zone, len(zone.places), allowed)
        if self._homes(zone, allowed) > 1:
            pooled = self._pool(zone, len(zone.places), allowed, named, zone.places[named])
            zone.set(named, pooled)
            self.loose = self.loose | pooled
        return named

    def _pool(self, zone: KnownZone, count: i64, wanted: Mask, named: i64, displaced: Mask) -> Mask:
        """The other places that may hold one of `wanted` may now hold `displaced`. It returns all that any could."""
        first = zone.places[named]
        low, high = first.low, first.high
        last = widened = NO_COPIES
        for index in range(count):
            place = zone.places[index]
            if index != named and self._may_hold(place, wanted):
                if place is not last:
                    low, high, last, widened = low | place.low, high | place.high, place, place | displaced
                zone.set(index, widened)
        return first.with_bits(low, high)

    def _mix(self, zone: KnownZone) -> None:
        """The order of these places is lost, but not what they hold between them."""
        if len(zone.places) > 1:
            self.deduce()
            together = _union(zone)
            zone.fill(together)
            self.loose = self.loose | together

    # Deducing

    def deduce(self) -> None:
        """Draw the conclusions that follow by counting. Afterwards no mask has a bit that does not count."""
        while self._close_groups() or self._find_strays():
            pass

    def _close_groups(self) -> bool:
        """If n places can only hold the same n cards, no other place holds one of them."""
        groups: list[Mask] = []
        counts: list[int] = []
        for zone in self.known_zones:
            for index in range(zone.repeats, zone.stop()):
                if not zone.places[index].known():
                    bits = zone.places[index] & self.loose
                    zone.rewrite(index, bits)
                    _tally(groups, counts, bits, zone.weight(index))
        for nth, group in enumerate(groups):
            if group.count() == counts[nth] and (counts[nth] == 1 or _overlaps(group, groups)):
                own = group if group.several() else self._claim(group)
                for zone in self.known_zones:
                    for index in range(zone.repeats, zone.stop()):
                        place = zone.places[index]
                        zone.rewrite(index, own if place.same(group) else place - group)
                return True
        return False

    def _find_strays(self) -> bool:
        """A card that can lie in one hand only, is in it."""
        once = twice = NO_COPIES
        for zone in self.known_zones:
            if zone.unknown:
                reach = zone.reach() & self.loose
                twice = twice | (once & reach)
                once = once | reach
        if not once.same(self.loose):
            return False  # the rest are still in the box
        for zone in self.known_zones:
            if zone.unknown and (len(zone.places) == 1 or not zone.family.ordered):
                strays = ((zone.reach() & self.loose) - twice).each()
                for stray in strays:
                    index = self._one_holding(zone, len(zone.places), stray)
                    zone.set(index, self._claim(stray))
                if strays:
                    return True
        return False


def _not_empty(place: Mask) -> Mask:
    if place.empty():
        raise RulesFault(CANNOT_LIE_THERE)
    return place


def _union(zone: KnownZone) -> Mask:
    if not zone.unknown:
        return Mask(zone.known_low, zone.known_high)
    first = zone.places[zone.repeats]
    low, high = first.low, first.high
    for index in range(zone.repeats + 1, zone.size()):
        low |= zone.places[index].low
        high |= zone.places[index].high
    return first.with_bits(low, high)


def _tally(groups: list[Mask], counts: list[int], bits: Mask, places: int) -> None:
    for nth, group in enumerate(groups):
        if group.same(bits):
            counts[nth] = counts[nth] + places
            return
    groups.append(bits)
    counts.append(places)


def _overlaps(group: Mask, groups: list[Mask]) -> bool:
    for other in groups:
        if other is not group and other.meets(group):
            return True
    return False
