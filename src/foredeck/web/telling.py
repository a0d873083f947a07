"""A game's events as beats: each move's sentences, in step with the events that they tell."""

import asyncio
from collections import deque
from collections.abc import Sequence

from pydantic_core import from_json, to_json

from foredeck.engine import NOBODY, Seat, Setup
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Event, cut
from foredeck.language import Narrator, speak
from foredeck.web.match import Match
from foredeck.web.protocol.table import Beat, Line

HISTORY = 200  # beats
VIVID = 24  # the last beats of a history, which keep their events
STRIDE = 8


class Chronicler:
    """Tells one side of a game, a beat at a time."""

    def __init__(self, setup: Setup, seat: Seat | None, names: Sequence[str], all_cards: bool = False) -> None:
        self._seat = NOBODY if seat is None else seat
        self._all_cards = all_cards
        self._narrator = Narrator(setup, seat, list(names), all_cards=all_cards)

    def beat(self, number: int, mover: Seat | None, events: list[Event]) -> Beat:
        """`events` are the referee's."""
        if not self._all_cards:
            events = [share for event in events if (share := cut(event, self._seat)) is not None]
        first = self._narrator.heard
        told = self._narrator.tell(events)
        lines: list[Line] = []
        for line in told:
            written = _written(events[line.start - first : line.stop - first])
            lines.append({"text": line.text, "kind": line.kind, "events": written})
            if line.ruling:
                lines[-1]["ruling"] = line.ruling
        if not told:
            lines.append({"text": "", "kind": "aside", "events": _written(events)})
        speech = speak(told, rulings=number > 0)  # those of the deal would bury the first hand, and are in the log
        return {"number": number, "seat": mover, "lines": lines, "speech": speech, "public": ""}


def _written(events: list[Event]) -> list[dict[str, object]]:
    return [event_to_json(event) for event in events]


class Teller:
    """One seat's history of a match. It is kept as JSON, which takes far less memory."""

    def __init__(self, match: Match, seat: Seat | None, names: Sequence[str]) -> None:
        self._match = match
        self._chronicler = Chronicler(match.game.setup, seat, names)
        self._kept: deque[bytes] = deque(maxlen=HISTORY)
        self._told = 0

    def since(self, first: int) -> list[Beat]:
        """The beats from this number on, as far back as they are kept."""
        fresh = self._tell_up_to(len(self._match.moves))
        count = min(self._told - first, len(self._kept))
        beats = [fresh[-age] if age <= len(fresh) else from_json(self._kept[-age]) for age in range(count, 0, -1)]
        for beat in beats[:-VIVID]:
            beat["lines"] = [{**line, "events": []} for line in beat["lines"] if line["text"]]
        return beats

    async def catch_up(self) -> None:
        """Retell a long game a little at a time, so that other tables need not wait."""
        while self._told + STRIDE <= len(self._match.moves):
            self._tell_up_to(self._told + STRIDE)
            await asyncio.sleep(0)

    def _tell_up_to(self, last: int) -> list[Beat]:
        match, beats = self._match, []
        for number in range(self._told, last + 1):
            mover = match.moves[number - 1].seat if number else None
            beats.append(self._chronicler.beat(number, mover, match.beat(number)))
            self._kept.append(to_json(beats[-1]))
            self._told += 1
        return beats
