"""What one seat has heard told of each place in a line, in the words that were used. A fact stays with its card."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from foredeck.engine.cards import CardSet
from foredeck.engine.events import Event, Gathered, Moved, Placed, Shuffled, Told

if TYPE_CHECKING:
    from foredeck.engine.spec import GameSpec


class Fact(NamedTuple):
    words: str  # they follow "is" or "is not": "red", "a 3"
    holds: bool
    among: CardSet


PlaceFacts: TypeAlias = dict[str, list[tuple[Fact, ...]]]


def facts_after(known: PlaceFacts, event: Event, setup: "GameSpec") -> PlaceFacts:
    """`known` is left as it is, so that copies of a seat's knowledge can share it."""
    if isinstance(event, Gathered):
        return {}
    if isinstance(event, Moved):
        return _moved(known, event, setup)
    if not isinstance(event, Placed | Shuffled | Told) or setup.family_of(event.zone).shape != "line":
        return known
    places = known.get(event.zone, []).copy()
    if isinstance(event, Placed):
        places.extend([()] * event.count)
    elif isinstance(event, Shuffled):
        places = [()] * len(places)
    elif event.among is not None:
        for place in event.places:
            places[place - 1] = _with(places[place - 1], Fact(event.fact, place in event.matching, event.among))
    return {**known, event.zone: places}


def _with(facts: tuple[Fact, ...], new: Fact) -> tuple[Fact, ...]:
    """What a card is comes first. Of one that is red, there is no need to keep that it is not blue."""
    told = list(dict.fromkeys([*facts, new]))
    held = [fact for fact in told if fact.holds]
    left = -1
    for fact in held:
        left &= fact.among.mask
    return tuple(held + [fact for fact in told if not fact.holds and fact.among.mask & left])


def _moved(known: PlaceFacts, event: Moved, setup: "GameSpec") -> PlaceFacts:
    lines = [zone for zone in (event.source, event.target) if setup.family_of(zone).shape == "line"]
    if not lines:
        return known
    after = {**known, **{zone: known.get(zone, []).copy() for zone in lines}}
    for nth in range(event.count):
        facts: tuple[Fact, ...] = ()
        if event.source in lines:
            index = event.places[nth] - 1 if event.places else 0 if event.out_of == "bottom" else -1
            facts = after[event.source].pop(index)
        if event.target in lines:
            target = after[event.target]
            target.insert(event.to_place - 1 if event.to_place else 0 if event.to == "bottom" else len(target), facts)
            if event.to == "anywhere":
                target[:] = [()] * len(target)
    return after
