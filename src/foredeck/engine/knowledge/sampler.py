"""Deals the cards that a seat cannot see, in a way that fits all that it knows.

The most constrained places are filled first, which makes every fitting deal equally likely when the
constraints nest. When they do not, a place left without a card takes one from another that has a second
choice, and some fair swaps even the odds. Last, cards are swapped out of what a zone can never hold.
"""

from typing import Final, final

from foredeck.engine.cards import Card
from foredeck.engine.chance import Chance
from foredeck.engine.knowledge.card_bits import bits_of
from foredeck.engine.knowledge.facts import Knowledge
from foredeck.engine.knowledge.masks import Mask
from foredeck.engine.zones import Never

STIRS: Final = 4
MENDING_ROUNDS: Final = 60
TRIES_FOR_A_SWAP: Final = 24


@final
class DealtZone:
    """A zone as it is being dealt."""

    def __init__(self, name: str, cards: list[Card], never: list[Never]) -> None:
        self.name: Final = name
        self.cards: Final = cards
        self.never: Final = never
        self.open = False  # some of its cards are dealt


@final
class PlaceGroup:
    """The open places that allow the same cards."""

    def __init__(self, mask: int, bits: list[int]) -> None:
        self.mask: Final = mask
        self.allows: Final = [mask & bit != 0 for bit in bits]
        self.choices: Final = [copy for copy, bit in enumerate(bits) if mask & bit]
        self.places: Final[list[OpenPlace]] = []


@final
class OpenPlace:
    def __init__(self, zone: DealtZone, index: int, group: PlaceGroup) -> None:
        self.zone: Final = zone
        self.index: Final = index
        self.group: Final = group
        self.copy = -1


@final
class Sampler:
    """Made once for a view; each `deal` leaves a new table in `zones`."""

    def __init__(self, knowledge: Knowledge, heed_never: bool = True) -> None:
        card_bits = knowledge.card_bits
        bits = bits_of(card_bits.number(knowledge.loose))
        self.cards: Final = [card_bits.cards[bit.bit_length() - 1] for bit in bits]
        self.zones: Final[list[DealtZone]] = []
        self.places: Final[list[OpenPlace]] = []
        groups: dict[int, PlaceGroup] = {}
        for name in sorted(knowledge.zones):
            masks = knowledge.zones[name]
            never = knowledge.setup.family_of(name).never if heed_never else []
            zone = DealtZone(name, [knowledge.known(mask) or self.cards[0] for mask in masks], never)
            self.zones.append(zone)
            free = knowledge.loose - _barred(knowledge, masks, never)
            for index, mask in enumerate(masks):
                if not mask.known():
                    allowed = card_bits.number(mask & free)
                    if allowed not in groups:
                        groups[allowed] = PlaceGroup(allowed, bits)
                    place = OpenPlace(zone, index, groups[allowed])
                    zone.open = True
                    place.group.places.append(place)
                    self.places.append(place)
        self.groups: Final = sorted(groups.values(), key=lambda group: len(group.choices))
        self.holders: list[OpenPlace | None] = []
        self.guarded: Final = [place for place in self.places if place.zone.never]
        self.nested: Final = all(a & b in (0, a, b) for a in groups for b in groups)
        # Where evening the odds matters: places with few cards to choose from, and cards with few places.
        few = 0 if self.nested else len(bits) // 2 + 1
        self.narrow: Final = [place for place in self.places if len(place.group.choices) <= few]
        self.homes: Final[dict[int, list[OpenPlace]]] = {}
        for copy in range(0 if self.nested else len(bits)):
            homes = [place for place in self.places if place.group.allows[copy]]
            if 1 < len(homes) <= few:
                self.homes[copy] = homes

    def deal(self, chance: Chance, mend: bool = True) -> bool:
        """Try one deal. It can fail only on what zones never hold. Mending that is quick, but not quite fair."""
        holders: list[OpenPlace | None] = [None] * len(self.cards)
        self.holders = holders
        for group in self.groups:
            left = [copy for copy in group.choices if holders[copy] is None]
            for place in group.places:
                if left:
                    pick = chance.below(len(left))
                    self._give(place, left[pick])
                    left[pick] = left[-1]
                    left.pop()
                elif not self._make_room(place, chance):
                    return False
        if not self.nested:
            self._stir(chance)
        return self._mend(chance) if mend else not any(_clashes(place) for place in self.guarded)

    def _give(self, place: OpenPlace, copy: int) -> None:
        place.copy = copy
        place.zone.cards[place.index] = self.cards[copy]
        self.holders[copy] = place

    def _make_room(self, needy: OpenPlace, chance: Chance) -> bool:
        """Find a shortest chain of places, each taking the next one's card, that ends at a card left over."""
        wanted_by: dict[int, OpenPlace] = {}
        queue = [needy]
        for place in queue:
            choices = [copy for copy in place.group.choices if copy not in wanted_by]
            chance.shuffle(choices)
            for copy in choices:
                wanted_by[copy] = place
                holder = self.holders[copy]
                if holder is not None:
                    queue.append(holder)
                    continue
                while wanted_by[copy] is not needy:
                    taker = wanted_by[copy]
                    released = taker.copy
                    self._give(taker, copy)
                    copy = released  # noqa: PLW2901 - walks back along the chain
                self._give(needy, copy)
                return True
        return False

    def _swap(self, place: OpenPlace, copy: int) -> OpenPlace | None:
        """Give `copy` to `place` if its holder can take this one's card. Returns that holder."""
        other, held = self.holders[copy], place.copy
        if other is None or other is place or not other.group.allows[held]:
            return None
        self._give(place, copy)
        self._give(other, held)
        return other

    def _stir(self, chance: Chance) -> None:
        """Each swap is as likely as its reverse, so they lead toward even odds for every deal."""
        for _ in range(STIRS):
            for place in self.narrow:
                self._swap(place, chance.pick(place.group.choices))
            for copy, homes in self.homes.items():
                self._swap(chance.pick(homes), copy)

    def _mend(self, chance: Chance) -> bool:
        for _ in range(MENDING_ROUNDS):
            whole = True
            for place in self.guarded:
                if _clashes(place):
                    whole = False
                    self._swap_out(place, chance)
            if whole:
                return True
        return False

    def _swap_out(self, place: OpenPlace, chance: Chance) -> None:
        for attempt in range(TRIES_FOR_A_SWAP):
            held = place.copy
            other = self._swap(place, chance.pick(place.group.choices))
            if other is None:
                continue
            # With no clean swap in sight, pass the clash on: it may be mended there.
            if not _clashes(place) and (attempt >= TRIES_FOR_A_SWAP // 2 or not _clashes(other)):
                return
            self._swap(place, held)


def _barred(knowledge: Knowledge, masks: list[Mask], never: list[Never]) -> Mask:
    """The copies that would complete something forbidden with the cards known to be in a zone."""
    known = barred = 0
    for mask in masks:
        if mask.known():
            known |= knowledge.possible(mask)
    for rule in never:
        if (known & rule.among.mask).bit_count() == rule.how_many - 1:
            barred |= rule.among.mask & ~known
    return knowledge.card_bits.copies(barred)


def _clashes(place: OpenPlace) -> bool:
    cards = place.zone.cards
    card = cards[place.index]
    for rule in place.zone.never:
        if card in rule.among and rule.broken_by(cards):
            return True
    return False
