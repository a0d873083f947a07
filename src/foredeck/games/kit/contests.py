"""A picture of what was compared and who took what, which the table keeps on show."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from foredeck.engine import Card, Seat
from foredeck.engine.events import Announced, Event, Moved
from foredeck.engine.zones import address


class Side(NamedTuple):
    seat: Seat
    cards: Sequence[Card] = ()
    note: str = ""
    won: bool = False


class Contest(NamedTuple):
    title: str
    sides: Sequence[Side]
    verdict: str = ""
    taken: Sequence[Card | None] = ()  # the prize. None lies face down


class Past(NamedTuple):
    """How things stood before a move."""

    events: Sequence[Event]  # the last 200
    cards_in: Callable[[str], Sequence[Card]]  # a face-up zone


def calls(events: Sequence[Event], *names: str) -> Iterator[tuple[int, Announced]]:
    """These announcements, with their places among the events."""
    return ((at, event) for at, event in enumerate(events) if isinstance(event, Announced) and event.call in names)


def moved(events: Sequence[Event], source: str = "", target: str = "") -> list[Moved]:
    """The cards' moves from one family of zones to another. An empty name stands for any."""
    return [
        event
        for event in events
        if isinstance(event, Moved)
        and source in ("", address(event.source).family)
        and target in ("", address(event.target).family)
    ]


def cards_of(moves: Sequence[Moved]) -> list[Card | None]:
    return [card for move in moves for card in move.cards or [None] * move.count]
