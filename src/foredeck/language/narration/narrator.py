"""Tells a game from its events alone, so that a record can be retold with no game and no view."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from foredeck.engine import NOBODY, Card, Seat, Setup
from foredeck.engine.events import (
    Conceded,
    Counted,
    Declared,
    DiceSet,
    Event,
    Finished,
    Gathered,
    Moved,
    Placed,
    Played,
    Ruled,
    Sealed,
    Shuffled,
    TurnBegan,
    cut,
)
from foredeck.engine.seats import EVERYONE, includes
from foredeck.engine.zones import address
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import Place, person, these
from foredeck.language.game_wording import names_after, voice_for
from foredeck.language.narration.event_fields import DescribedEvent, EventDescriber
from foredeck.language.narration.matching import Sentence, first_match
from foredeck.language.place_text import places_text
from foredeck.language.prompts import ending_of
from foredeck.language.sanitize import clean_text
from foredeck.language.zone_text import row_line, zone_line

LineKind = Literal["event", "aside", "ruling", "ending"]
MOVES = (Played, Sealed, Conceded)  # the events with which one begins


class Line(NamedTuple):
    """A sentence or two about `events[start:stop]`. The lines of a game cover each of its events once, in order.

    An aside is a formality. A ruling covers no events, and is told only the first time that it decides something.
    """

    text: str
    kind: LineKind
    start: int
    stop: int
    turn: int
    ruling: str | None = None

    def __str__(self) -> str:
        return self.text


class Narrator:
    """Tells one seat, or a spectator, what happens. With `all_cards` it names every card that the events do."""

    def __init__(self, setup: Setup, seat: Seat | None, names: Sequence[str] = (), all_cards: bool = False) -> None:
        self.setup = setup
        self.seat = seat
        self.all_cards = all_cards
        self.heard = 0
        self._names, self._conceded = names, list[Seat]()
        self._voice = voice_for(setup, seat, names)
        self._describer = EventDescriber(setup, self._voice)
        self._together = {verb.name for step in setup.box.steps.values() if step.together for verb in step.verbs}
        self._explained: set[str] = set()
        self._turn = 1

    def tell(self, events: Iterable[Event]) -> list[Line]:
        """The lines for the next events, which end where a move does."""
        return [_printable(line) for move in self._moves(events) for line in self._tell_move(move)]

    def _moves(self, events: Iterable[Event]) -> Iterator[list[Event]]:
        """No sentence reaches across two moves, so the telling is the same however the events are batched."""
        move: list[Event] = []
        for event in events:
            unsealed = isinstance(event, Played) and event.verb in self._together
            if move and isinstance(event, MOVES) and not unsealed:
                yield move
                move = []
            move.append(event)
        if move:
            yield move

    def _tell_move(self, events: list[Event]) -> list[Line]:
        first = self.heard
        self.heard += len(events)
        described: list[DescribedEvent] = []
        turns: dict[int, int] = {}
        rulings: list[tuple[int, str]] = []
        for index, given in enumerate(events, first):
            event = given if self.all_cards else cut(given, NOBODY if self.seat is None else self.seat)
            if isinstance(event, TurnBegan):
                self._turn = event.turn
            elif isinstance(event, DiceSet):
                self._describer.describe(index, event, None)
            elif isinstance(event, Ruled):
                rulings.append((index, event.ruling))
            elif event is not None and not isinstance(event, Declared) and not _is_starting_value(event):
                following = events[index - first + 1] if index + 1 < self.heard else None
                described.append(self._describer.describe(index, event, following))
            turns[index] = self._turn
        is_position = first == 0 and _is_position(events)
        lines = self._position(events, described) if is_position else self._lines(described, turns)
        told = self._with_rulings(_tiled(lines, first, self.heard), rulings)
        if isinstance(events[0], Conceded):
            self._hand_to_a_bot(events[0].seat)
        return told

    def seen_in(self, zone: str) -> Sequence[Card]:
        """The cards of a face-up zone, as far as the story has been told."""
        cards = self._describer.cards_in(zone)
        return cards.seen if cards else ()

    def _hand_to_a_bot(self, seat: Seat) -> None:
        """What the seat does from now on, and what it wins, is not its player's."""
        self._conceded.append(seat)
        you = None if self.seat in self._conceded else self.seat
        self._voice = self._describer.voice = voice_for(
            self.setup, you, names_after(self._names, self._conceded, self.setup)
        )

    def _lines(self, described: list[DescribedEvent], turns: dict[int, int]) -> list[Line]:
        lines: list[Line] = []
        at, silent_from = 0, None
        while at < len(described):
            event, index = described[at].event, described[at].at
            if isinstance(event, Finished):
                sentence = Sentence(ending_of(self._voice, event.winners, event.ending, event.scores), at + 1)
            else:
                sentence = self._deal(described, at) or first_match(self._voice, described, at) or Sentence("", at + 1)
            start = index if silent_from is None else silent_from
            # A move that is passed over belongs to the sentence that tells what came of it.
            silent_from = start if not sentence.text and isinstance(event, (Sealed, Played)) else None
            if sentence.text:
                kind: LineKind = "ending" if isinstance(event, Finished) else "aside" if sentence.aside else "event"
                lines.append(Line(sentence.text, kind, start, start, turns[index]))
            at = sentence.stop
        return lines

    def _deal(self, described: list[DescribedEvent], at: int) -> Sentence | None:
        """Cards that come out of the box, with the shuffling and dealing that follow, are told as one."""
        if not isinstance(described[at].event, Placed):
            return None
        run = list(takewhile(lambda next_: _is_dealing(next_.event), described[at:]))
        hands: dict[str, DescribedEvent] = {}
        for one in run:
            zone = one.fields.get("target") or one.fields["zone"]
            if is_hand(self.setup.family_of(zone.zone)):
                hands[zone.zone] = one
        if not hands and not any(isinstance(one.event, Shuffled) for one in run):
            return None
        sizes = {one.fields["size"] for one in hands.values()}
        each = sizes.pop() if len(sizes) == 1 and len(hands) == self.setup.players else None
        sentences = [self._voice.say("deal", each=each)]
        for name, one in hands.items():
            if one.fields.get("now") and self.setup.family_of(name).shape == "line":
                sentences.append(places_text(self._voice, name, self._describer.as_they_came(name)))
            elif one.fields.get("now") and (self.all_cards or self._may_look(name)):
                sentences.append(self._voice.say("hand", zone=Place(name), cards=one.fields["now"]))
        return Sentence(" ".join(filter(None, sentences)), at + len(run))

    def _may_look(self, zone: str) -> bool:
        watchers = self.setup.family_of(zone).watchers(address(zone).owner)
        return includes(watchers, NOBODY if self.seat is None else self.seat)

    def _position(self, events: list[Event], described: list[DescribedEvent]) -> list[Line]:
        voice = self._voice
        sentences = [voice.say("position", turn=self._turn if self._turn > 1 else None)]
        for event in [one.event for one in described if isinstance(one.event, Placed)]:
            family, owner = self.setup.family_of(event.zone), address(event.zone).owner
            if family.shape == "line":
                sentences.append(places_text(voice, event.zone, event.cards or [None] * event.count))
            elif is_hand(family) and event.cards:
                sentences.append(voice.say("hand", zone=Place(event.zone), cards=these(event.cards)))
            elif is_hand(family):
                sentences.append(voice.say("counts", who=person(owner), count=event.count))
            elif family.shape != "row" or event.cards:
                sentences.append(zone_line(voice, event.zone, event.count, event.cards[::-1]))
        for family in self.setup.families.values():
            if family.shape == "row":
                sentences.append(row_line(voice, family, self._describer.sizes))
        starts = {counter.name: counter.written(counter.start) for counter in self.setup.counters}
        for value in events:
            if isinstance(value, Counted) and value.value != starts.get(value.counter):
                fields = self._describer.describe(0, value, None).fields
                sentences.append(voice.say("position.counter", **fields))
        opening = Line(" ".join(filter(None, sentences)), "event", 0, 0, self._turn)
        began = next(index for index, event in enumerate(events) if isinstance(event, TurnBegan))
        rest = [one for one in described if one.at > began]
        return [opening, *self._lines(rest, {one.at: self._turn for one in rest})]

    def _with_rulings(self, lines: list[Line], rulings: list[tuple[int, str]]) -> list[Line]:
        """A ruling is explained after the sentence that it bears on."""
        told: list[Line] = []
        for line in lines:
            told.append(line)
            for index, name in rulings:
                if line.start <= index < line.stop and name not in self._explained:
                    self._explained.add(name)
                    words = self._voice.wording.rulings.get(name) or self._voice.phrase("ruling.unworded")
                    text = self._voice.say("ruling", name=name, text=words)
                    told.append(Line(text, "ruling", line.stop, line.stop, line.turn, name))
        return told


def _printable(line: Line) -> Line:
    """A record can come from anybody, and its calls and choices are text."""
    return line if line.text.isprintable() else line._replace(text=clean_text(line.text, len(line.text)))


def _is_starting_value(event: Event) -> bool:
    return isinstance(event, Counted) and event.change == 0


def _is_dealing(event: Event) -> bool:
    return isinstance(event, Placed | Shuffled) or (isinstance(event, Moved) and event.seen_by != EVERYONE)


def _is_position(events: list[Event]) -> bool:
    """A position is laid out with nothing shuffled or dealt."""
    before = list(takewhile(lambda event: not isinstance(event, TurnBegan | Gathered), events))
    if not any(isinstance(event, Placed) for event in before):  # with dice alone, there is nothing to deal
        return False
    return len(before) < len(events) and all(isinstance(e, Placed | DiceSet) or _is_starting_value(e) for e in before)


def _tiled(lines: list[Line], first: int, stop: int) -> list[Line]:
    """Events that have no words of their own go with the line before."""
    starts = [first, *[line.start for line in lines[1:]], stop]
    return [Line(line.text, line.kind, starts[at], starts[at + 1], line.turn) for at, line in enumerate(lines)]


def narrate(
    setup: Setup, seat: Seat | None, names: Sequence[str], events: Iterable[Event], all_cards: bool = False
) -> list[Line]:
    """The lines of a game from its start."""
    return Narrator(setup, seat, names, all_cards).tell(events)


def speak(lines: Iterable[Line], rulings: bool = True) -> str:
    """Some lines as one utterance. Asides are left out, unless there is nothing else to say."""
    wanted = [line for line in lines if rulings or line.kind != "ruling"]
    return " ".join(line.text for line in [line for line in wanted if line.kind != "aside"] or wanted)
