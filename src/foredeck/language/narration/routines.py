"""The chores of a turn, which take many events and few words: making a new deck, and clearing cards away."""

from collections.abc import Callable

from foredeck.engine.events import Counted, Moved, Played, Shuffled
from foredeck.engine.zones import address
from foredeck.games.kit import english
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import Cards, Place, Voice, person
from foredeck.language.narration.event_fields import DescribedEvent

FEW = 3  # so many cards are named, even when they are cleared away
Told = tuple[str, int]  # a sentence, and the place of the first event that it does not cover


def routine_at(voice: Voice, described: list[DescribedEvent], start: int) -> Told | None:
    return _new_deck(voice, described, start) or _clearing(voice, described, start)


def goes_without_saying(voice: Voice, described: list[DescribedEvent], at: int) -> bool:
    """In a move that clears cards away, it does that the turn ends, and that its counters start again."""
    event = described[at].event
    is_the_end = isinstance(event, Played) and event.verb in english.ENDING_A_TURN.split("|")
    if not (is_the_end or (isinstance(event, Counted) and _is_reset(voice, event))):
        return False
    return any(_clearing(voice, described, start) for start in range(len(described)))


def _is_reset(voice: Voice, event: Counted) -> bool:
    counter = next((counter for counter in voice.setup.counters if counter.name == event.counter), None)
    is_shared = person(address(event.counter).owner) is None
    return counter is not None and (event.value == counter.start or (is_shared and event.value in (0, 1)))


def _moves(described: list[DescribedEvent], start: int, fits: Callable[[Moved], bool]) -> list[Moved]:
    found: list[Moved] = []
    while (at := start + len(found)) < len(described) and isinstance(event := described[at].event, Moved):
        if not fits(event):
            break
        found.append(event)
    return found


def _new_deck(voice: Voice, described: list[DescribedEvent], start: int) -> Told | None:
    """Cards are shuffled into a pile, perhaps in the middle of drawing from it."""
    first = described[start].event
    if not isinstance(first, Moved):
        return None
    is_drawing = is_hand(voice.setup.family_of(first.target))
    deck = first.source if is_drawing else first.target

    def draws(at: int, hand: str) -> list[Moved]:
        return _moves(described, at, lambda event: event.source == deck and event.target == hand)

    drawn = draws(start, first.target)
    restocked = _moves(described, start + len(drawn), lambda event: event.target == deck)
    at = start + len(drawn) + len(restocked)
    shuffle = described[at].event if restocked and at < len(described) else None
    if not isinstance(shuffle, Shuffled) or shuffle.zone != deck:
        return None
    if any(described[at - 1 - back].fields["left"] > 1 for back in range(len(restocked))):
        return None  # they are chosen cards, which are worth naming
    sources = list(dict.fromkeys(Place(event.source) for event in restocked))
    text = voice.say("restock", source=sources[0] if len(sources) == 1 else sources, target=Place(deck))
    after = draws(at + 1, first.target) if is_drawing else []
    if is_drawing:
        seen = tuple(card for event in drawn + after for card in event.cards)
        cards = Cards(seen, sum(event.count for event in drawn + after) - len(seen))
        text += " " + voice.say("drew", who=person(address(first.target).owner), cards=cards)
    return text, at + 1 + len(after)


def _clearing(voice: Voice, described: list[DescribedEvent], start: int) -> Told | None:
    """A player discards all that they have in some zones."""
    first = described[start].event
    if not isinstance(first, Moved):
        return None
    (family, owner, _), who = address(first.target), person(address(first.target).owner)
    if who is None or not any(word in family.lower() for word in english.DISCARDS):
        return None
    run = _moves(described, start, lambda event: event.target == first.target and address(event.source).owner == owner)
    left = {event.source: described[at].fields["left"] for at, event in enumerate(run, start)}
    count = sum(event.count for event in run)
    if any(left.values()) or (len(left) < 2 and count <= FEW):
        return None
    return voice.say("cleared", who=who, count=count), start + len(run)
