"""One zone in a seat's knowledge."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine.knowledge.masks import NO_COPIES, Mask
from foredeck.engine.zones import Family


@final
class KnownZone:
    """Its places change only through these methods, which keep the counts that spare readers from going through all."""

    def __init__(self, name: str, family: Family, allowed: Mask, places: list[Mask]) -> None:
        self.changes: i64 = 0  # the fields that are read most come first, and so share a line of the cache
        self.unknown: i64 = 0  # how many places
        self.in_use = False
        self.places: Final = places  # a pile's top is last, as is a hand's newest place
        self.repeats: i64 = 0  # so many of the first places are the same as the next, as in a shuffled pile
        self.known_low: i64 = 0  # the bits of the others, in the two parts of a mask
        self.known_high = 0
        self.family: Final = family
        self.allowed: Final = allowed
        self.name: Final = name

    def copy(self) -> "KnownZone":
        zone = KnownZone(self.name, self.family, self.allowed, self.places.copy())
        zone.unknown, zone.repeats, zone.in_use = self.unknown, self.repeats, True
        zone.known_low, zone.known_high = self.known_low, self.known_high
        return zone

    def clear(self) -> None:
        self.places.clear()
        self.unknown = self.repeats = self.known_low = 0
        self.known_high = 0
        self.in_use = False

    def size(self) -> i64:
        """Compiled, a loop counts in native integers only if its end is one."""
        return len(self.places)

    def reach(self) -> Mask:
        """The bits of all its unknown places."""
        reach = NO_COPIES
        low, high = reach.low, reach.high
        if self.unknown:
            for index in range(self.repeats, self.size()):
                if not self.places[index].known():
                    reach = self.places[index]
                    low, high = low | reach.low, high | reach.high
        return reach.with_bits(low, high)

    def set(self, index: i64, place: Mask) -> None:
        old = self.places[index]
        if place is not old:
            self.places[index] = place
            self._count_swap(old, place)
            self._end_run_before(index)

    def insert(self, index: i64, place: Mask) -> None:
        self.places.insert(index, place)
        self._count(place, 1)
        self._end_run_before(index)

    def append(self, place: Mask) -> None:
        self.places.append(place)
        self._count(place, 1)

    def pop(self, index: i64) -> Mask:
        place = self.places.pop(index)
        self._count(place, -1)
        if self.repeats and index <= self.repeats:
            self.repeats -= 1
        return place

    def fill(self, place: Mask) -> None:
        """Make all the places, of which there are several, the same unknown one."""
        self.unknown = len(self.places)
        self.repeats = self.unknown - 1
        self.known_low, self.known_high = 0, 0
        self.changes += 1
        for index in range(self.unknown):
            self.places[index] = place

    # To go through the places that differ, start from `repeats`: that one stands for those before it too.

    def stop(self) -> i64:
        """Where to stop, if only the unknown ones matter."""
        if self.unknown:
            return len(self.places)
        return 0

    def weight(self, index: i64) -> i64:
        if index == self.repeats:
            return index + 1
        return 1

    def rewrite(self, index: i64, place: Mask) -> None:
        """Set a place, and those that it stands for."""
        old = self.places[index]
        if place is not old:
            self._count_swap(old, place)
            self.places[index] = place
            if index == self.repeats:
                for each in range(index):
                    self.places[each] = place

    def _count_swap(self, old: Mask, new: Mask) -> None:
        self.changes += 1
        if old.known() or new.known():
            self._count(old, -1)
            self._count(new, 1)

    def _count(self, place: Mask, change: i64) -> None:
        self.changes += 1
        if not place.known():
            self.unknown += change
        elif place.low:
            self.known_low ^= place.low
        else:
            self.known_high ^= place.high

    def _end_run_before(self, index: i64) -> None:
        if index == 0:
            self.repeats = 0
        elif index <= self.repeats:
            self.repeats = index - 1
