"""Dice, which lie in numbered places in a tray or under a cup. Like zones, they can hold secrets."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias, final

from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.onlookers import sight_of
from foredeck.engine.seats import Seat, whole_number
from foredeck.engine.zones import zone_name

DieFace: TypeAlias = int | str

MOST_DICE: Final = 100  # in one tray or cup
MOST_FACES: Final = 1000


@final
class DiceFamily:
    """What the trays or cups of one name have in common."""

    def __init__(self, name: str, most: int, start: int, faces: object, onlookers: dict[Seat, int]) -> None:
        if not (0 <= start <= most and 1 <= most <= MOST_DICE):
            raise RulesFault(f"{name} has room for 1 to {MOST_DICE} dice, and starts with no more than that room.")
        self.name: Final = name
        self.most: Final = most
        self.start: Final = start
        self.faces: Final = _checked_faces(name, faces)  # one for each side, so a face may come twice
        self.onlookers: Final = onlookers
        self.seen_by: Final = sight_of(onlookers)
        self.names: Final = [zone_name(name, owner) for owner in onlookers]


def _checked_faces(name: str, given: object) -> list[DieFace]:
    sides = whole_number(given)
    listed = range(1, min(sides, MOST_FACES + 1) + 1) if sides is not None else given
    faces: list[DieFace] = []
    for face in listed if isinstance(listed, Iterable) and not isinstance(listed, str) else []:
        number = whole_number(face)
        if number is not None:
            faces.append(number)
        elif isinstance(face, str) and face.strip() and face.isprintable():
            faces.append(face)
        else:
            raise RulesFault(f"A face of {name} is a whole number or a word, not {quote(face)}.")
    if not 1 <= len(faces) <= MOST_FACES:
        raise RulesFault(f"The faces of {name} are a list, or a number from 1 to {MOST_FACES}, not {quote(given)}.")
    return faces


@final
class Dice:
    """Rules read them freely, and change them only through the table's verbs."""

    def __init__(self, family: DiceFamily, owner: Seat) -> None:
        self.family: Final = family
        self.owner: Final = owner
        self.name: Final = zone_name(family.name, owner)
        self.watchers: Final = family.onlookers[owner]
        self.showing: list[DieFace] = [family.faces[0]] * family.start

    def reset(self) -> None:
        self.showing = [self.family.faces[0]] * self.family.start

    @property
    def places(self) -> list[int]:
        return list(range(1, len(self.showing) + 1))

    def at(self, place: object) -> DieFace:
        return self.showing[self.checked_places([place])[0] - 1]

    def count(self, face: object) -> int:
        return len([shown for shown in self.showing if shown == face])

    def checked_places(self, given: object) -> list[int]:
        """A place or several, in order. None is all of them."""
        if given is None:
            return self.places
        places: set[int] = set()
        for each in given if isinstance(given, Iterable) else [given]:
            place = whole_number(each)
            if place is None or not 1 <= place <= len(self.showing):
                count = len(self.showing)
                raise RulesFault(f"{self.name} has no die in place {quote(each)}. It has {count}, counted from 1.")
            places.add(place)
        return sorted(places)

    def __len__(self) -> int:
        return len(self.showing)

    def __bool__(self) -> bool:
        return len(self.showing) > 0

    def __iter__(self) -> Iterator[DieFace]:
        return iter(self.showing)

    def __repr__(self) -> str:
        return f"<{self.name}: {self.showing}>"
