"""What helps a player beyond the rules. A game subclasses `Aids`, and names an instance `AIDS`.

Aids are worked out from a view, so they cannot betray a card. They explain what is legal, and never decide it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from foredeck.engine import NOBODY, Card, Move, Seat, Setup, View
from foredeck.engine.counters import Counter
from foredeck.engine.events import Event, Played
from foredeck.engine.zones import Family, zone_name
from foredeck.games.kit.contests import Contest, Past, Side
from foredeck.games.kit.voice import Fields, Place, Voice, these
from foredeck.games.kit.wording import Wording, titled


class Standing(NamedTuple):
    """Progress toward winning, as short lines to keep on screen."""

    table: list[str]
    seats: list[list[str]]
    own: list[str]  # for this seat's eyes only


class Aids:
    def __init__(self, wording: Wording | None = None) -> None:
        self.wording = wording or Wording()

    def why_not(self, view: View, move: Move) -> str | None:
        """The refusal for the engine's own errors, where seats have no names."""
        return self.refusal(view, move, Voice(self.wording, view.setup, view.seat))

    def refusal(self, view: View, move: Move, voice: Voice) -> str | None:
        """The rule that forbids a move of a seat that is to move. None leaves it to the engine's plain reason."""
        return None

    def facts(self, view: View, voice: Voice) -> Fields:
        """Fields for the game's prompts."""
        return {}

    def label(self, view: View, move: Move, voice: Voice) -> str | None:
        """A move's label, where the wording's template for its verb will not do."""
        return None

    def preview(self, view: View, move: Move, voice: Voice) -> str | None:
        """What a legal move would bring about, as far as the seat can tell."""
        return None

    def drawback(self, view: View, move: Move, voice: Voice) -> str | None:
        """For a review: something true, by the view alone, that speaks against the move that the seat chose."""
        return None

    def note(self, view: View, zone: str, voice: Voice) -> str | None:
        """A few words to show beside a zone."""
        return None

    def memory(self, view: View, voice: Voice) -> list[str]:
        """What the seat has learnt about cards that it cannot see."""
        known = [
            voice.say("memory", zone=Place(name), cards=these(zone.cards))
            for name, zone in view.zones.items()
            if not zone.visible and zone.cards and zone.family.shape in ("hand", "line")
        ]
        return known + [voice.say("memory.void", zone=Place(name), suits=suits) for name, suits in voids(view).items()]

    def standing(self, view: View, voice: Voice) -> Standing:
        def values(owner: Seat) -> list[str]:
            return [
                voice.say("value", label=counter_label(voice, counter), value=counter_value(voice, counter, value))
                for counter, value in zip(view.setup.counters, view.progress.counters, strict=True)
                if counter.owner == owner
            ]

        def held(seat: Seat) -> list[str]:
            cups = [len(dice) for dice in view.dice.values() if dice.owner == seat]
            cards = [voice.say("standing.cards", count=held_by(view, seat))] if _hands_of(view.setup, seat) else []
            return cards + [voice.say("standing.dice", count=sum(cups))] * bool(cups)

        seats = [[*held(seat), *values(seat)] for seat in range(view.players)]
        return Standing([voice.say("standing.turn", turn=view.turn), *values(NOBODY)], seats, [])

    def contests(self, events: Sequence[Event], past: Past, voice: Voice) -> list[Contest]:
        """What a move's events decided."""
        return []

    def result(self, view: View, cards: Mapping[str, list[Card]], voice: Voice) -> Contest:
        """How a game ended. `cards` has every zone's, face up. By default it shows the hands, and how each stands."""
        seats, standing = range(view.players), self.standing(view, voice)
        shown, notes = [_hands_of(view.setup, seat) for seat in seats], standing.seats
        if not any(cards[hand] for hands in shown for hand in hands):  # what they laid out is all that there is to see
            shown, none = [_laid_by(view.setup, seat) for seat in seats], voice.say("standing.cards", count=0)
            notes = [[line for line in lines if line != none] for lines in notes]
        won = view.winners or ()
        sides = [
            Side(seat, [card for zone in shown[seat] for card in cards[zone]], " · ".join(lines), seat in won)
            for seat, lines in enumerate(notes)
        ]
        return Contest(voice.say("result"), sides, " · ".join(standing.table) if view.setup.cooperative else "")


def counter_label(voice: Voice, counter: Counter) -> str:
    return voice.wording.counters.get(counter.family) or titled(counter.family)


def counter_value(voice: Voice, counter: Counter, value: int) -> Any:
    from_mask = [name for seat, name in enumerate(voice.names) if value >> seat & 1]
    return (from_mask or voice.phrase("nobody")) if counter.of_seats else voice.counted(counter.family, value)


def is_hand(family: Family) -> bool:
    """Whether these are cards that a player holds, out of somebody's sight."""
    return family.owned and family.seen_by not in ("nobody", "everyone") and not family.passing


def voids(view: View) -> dict[str, list[str]]:
    """For each hidden hand, the suits that it is known to lack although some of their cards are unaccounted for."""
    hidden = [zone for zone in view.zones.values() if not zone.visible and len(zone)]
    may_be = {zone.name: {card for cards in zone.possible() for card in cards} for zone in hidden}
    astray = {card.suit for zone in hidden for card in may_be[zone.name].difference(zone.cards) if card.suit >= 0}
    lacks = {zone.name: astray - {card.suit for card in may_be[zone.name]} for zone in hidden if is_hand(zone.family)}
    return {name: [view.setup.box.pack.suits[suit] for suit in sorted(suits)] for name, suits in lacks.items() if suits}


def held_by(view: View, seat: Seat) -> int:
    return sum([count_in(view, hand) for hand in _hands_of(view.setup, seat)])


@lru_cache(maxsize=256)
def _hands_of(setup: Setup, seat: Seat) -> list[str]:
    return [family.zone_names(setup.players)[seat] for family in setup.families.values() if is_hand(family)]


def _laid_by(setup: Setup, seat: Seat) -> list[str]:
    laid = [each for each in setup.families.values() if each.owned and each.seen_by == "everyone" and not each.size]
    return [zone_name(family.name, seat) for family in laid]


def count_in(view: View, zone: str) -> int:
    """The size of a zone, without the cost of working out what is in it."""
    return len(view.knowledge.zones.get(zone, ()))


def own_cards(view: View, family: str = "hand") -> list[Card]:
    return [] if view.seat is None else view.zone(family, view.seat).cards


def lacking(wanted: tuple[Card, ...], held: list[Card]) -> list[Card]:
    """Those of `wanted` that are not among `held`, counting copies."""
    missing = list(wanted)
    for card in held:
        if card in missing:
            missing.remove(card)
    return missing


def moves_heard(view: View, verb: str) -> Iterator[tuple[Played, list[Event]]]:
    """Each move with this verb so far, and the events that followed it up to the next move."""
    events = view.events
    starts = [index for index, event in enumerate(events) if isinstance(event, Played)]
    for start, stop in zip(starts, [*starts[1:], len(events)], strict=False):
        move = events[start]
        if isinstance(move, Played) and move.verb == verb:
            yield move, events[start + 1 : stop]
