"""A game's events as beats: each move's sentences, in step with the events that they tell."""

import marshal
from collections import deque
from collections.abc import Sequence
from typing import Any, cast

from foredeck.engine import NOBODY, Seat, Setup
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Conceded, Event, cut
from foredeck.games.kit.contests import Past
from foredeck.language import Narrator, names_after, speak
from foredeck.play.history import History
from foredeck.play.present.contests import contests_in
from foredeck.play.present.types import Beat, Contest, Line

KEPT = 200  # beats
WITH_EVENTS = 24  # the last beats of a log, which keep their events
STRIDE = 8
RECENT = 200  # events, in which a contest may have begun


class BeatWriter:
    """Tells one side of a game, a beat at a time."""

    def __init__(self, setup: Setup, seat: Seat | None, names: Sequence[str], all_cards: bool = False) -> None:
        self._seat = NOBODY if seat is None else seat
        self._all_cards = all_cards
        self._narrator = Narrator(setup, seat, list(names), all_cards=all_cards)
        self._names = names
        self._conceded: list[Seat] = []
        self._recent: deque[Event] = deque(maxlen=RECENT)

    def beat(self, number: int, mover: Seat | None, events: list[Event]) -> Beat:
        """`events` are the referee's."""
        if not self._all_cards:
            events = [share for event in events if (share := cut(event, self._seat)) is not None]
        first, contests = self._narrator.heard, self._contests(events)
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
        beat: Beat = {"number": number, "seat": mover, "lines": lines, "speech": speech, "public": ""}
        if contests:
            beat["contests"] = contests
        return beat

    def _contests(self, events: list[Event]) -> list[Contest]:
        setup, seat = self._narrator.setup, self._narrator.seat
        self._conceded += [event.seat for event in events if isinstance(event, Conceded)]
        names = names_after(self._names, self._conceded, setup)
        past = Past(list(self._recent), self._narrator.seen_in)
        found = contests_in(events, past, setup, None if seat in self._conceded else seat, names)
        self._recent += events
        return found


def _written(events: list[Event]) -> list[dict[str, object]]:
    return [event_to_json(event) for event in events]


class BeatLog:
    """The latest beats as one seat heard them. They are kept as bytes, which take far less memory."""

    def __init__(self, history: History, seat: Seat | None, names: Sequence[str]) -> None:
        self._history = history
        self._writer = BeatWriter(history.game.setup, seat, names)
        self._kept: deque[bytes] = deque(maxlen=KEPT)
        self._told = 0

    def since(self, first: int) -> list[Beat]:
        """The beats from this number on, as far back as they are kept."""
        self._tell_up_to(len(self._history.moves))
        count = min(self._told - first, len(self._kept))
        beats: list[Beat] = [marshal.loads(self._kept[-age]) for age in range(count, 0, -1)]
        for beat in beats[:-WITH_EVENTS]:
            beat["lines"] = [{**line, "events": []} for line in beat["lines"] if line["text"]]
        return beats

    def last(self) -> str:
        """The last move that was more than a formality, and what has been said since."""
        said: list[str] = []
        for beat in reversed(self.since(len(self._history.moves) - 20)):
            said.insert(0, beat["speech"])
            if any(line["kind"] in ("event", "ending") for line in beat["lines"]):
                break
        return " ".join(filter(None, said))

    def catch_up_a_little(self) -> bool:
        """For a host that has other tables to serve while a long game is retold. False if little was left."""
        behind = self._told + STRIDE <= len(self._history.moves)
        if behind:
            self._tell_up_to(self._told + STRIDE)
        return behind

    def _tell_up_to(self, last: int) -> None:
        for number in range(self._told, last + 1):
            mover = self._history.moves[number - 1].seat if number else None
            self._kept.append(marshal.dumps(cast(Any, self._writer.beat(number, mover, self._history.beat(number)))))
            self._told += 1
