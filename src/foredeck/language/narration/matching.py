"""Finds the saying that fits the next few events."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from foredeck.games.kit import english
from foredeck.games.kit.voice import Cards, Fields, People, Voice, fields_in, person
from foredeck.games.kit.wording import Cue, Saying
from foredeck.language.narration.event_fields import DescribedEvent, EventKey
from foredeck.language.narration.rounds import round_at
from foredeck.language.narration.routines import goes_without_saying, routine_at

Run: TypeAlias = Sequence[DescribedEvent]  # events in a row


class Sentence(NamedTuple):
    text: str
    stop: int  # the place of the first event that it does not cover
    aside: bool = False


def first_match(voice: Voice, described: list[DescribedEvent], start: int) -> Sentence | None:
    """The game's own sayings come first."""
    own, standard = _beginning_with(voice.nameless, described[start].key)
    sentence = _first_of(own, voice, described, start)
    if sentence is not None:
        return sentence
    routine = routine_at(voice, described, start) or round_at(voice, described, start)
    if routine is not None and not any(_has_own(voice, described, at) for at in range(start + 1, routine[1])):
        return Sentence(*routine)
    sentence = _first_of(standard, voice, described, start)
    return sentence._replace(aside=True) if sentence and goes_without_saying(voice, described, start) else sentence


def _has_own(voice: Voice, described: Run, at: int) -> bool:
    return _first_of(_beginning_with(voice.nameless, described[at].key)[0], voice, described, at) is not None


def _first_of(sayings: list[Saying], voice: Voice, described: Run, start: int) -> Sentence | None:
    for saying in sayings:
        runs = _runs(saying.cues, described, start)
        if runs is None:
            continue
        fields = _fields(saying, runs)
        text = voice.fill(saying.template, fields) if _holds(saying, fields, voice) else None
        if text is not None:
            return Sentence(voice.finish(text), start + sum(map(len, runs)), saying.aside)
    return None


@lru_cache(maxsize=4096)
def _beginning_with(voice: Voice, key: EventKey) -> list[list[Saying]]:
    """The game's own sayings, and the standard ones."""
    return [
        [saying for saying in sayings if saying.cues[0].optional or saying.cues[0].fits(*key)]
        for sayings in (voice.wording.sayings, english.SAYINGS)
    ]


def _runs(cues: Sequence[Cue], described: Run, start: int) -> list[Run] | None:
    """The events that each cue stands for."""
    runs = []
    at = start
    for cue in cues:
        first = at
        if at < len(described) and cue.fits(*described[at].key):
            at += 1
            while cue.repeats and at < len(described) and _repeats(cue, described[first], described[at]):
                at += 1
        elif not cue.optional:
            return None
        runs.append(described[first:at])
    return runs if at > start else None


def _repeats(cue: Cue, first: DescribedEvent, later: DescribedEvent) -> bool:
    return cue.fits(*later.key) and all(first.fields.get(name) == later.fields.get(name) for name in cue.alike)


def _fields(saying: Saying, runs: list[Run]) -> Fields:
    """Those that the saying asks for. A field comes from the first cue that has it; `cards_2` is from the second."""
    fields = {}
    for name, field, cues in _wanted_by(saying):
        for run in runs[cues]:
            value = _field_of(run, field) if run else None
            if value is not None:
                fields[name] = value
                break
    return fields


@lru_cache(maxsize=1024)
def _wanted_by(saying: Saying) -> list[tuple[str, str, slice]]:
    wanted = []
    for name in {*fields_in(saying.template), *saying.when, *(saying.same or ())}:
        field, _, cue = name.rpartition("_")
        wanted.append((name, field, slice(int(cue) - 1, int(cue))) if cue.isdecimal() else (name, name, slice(None)))
    return wanted


def _field_of(run: Run, name: str) -> Any:
    """A field of the last event, but for the cards, people and places, which are those of them all."""
    last = run[-1].fields
    if name == "heads":
        return len(_seats_in(run)) or None
    if name == "sources":
        return len({one.fields.get("source") for one in run}) if "count" in last else None
    if len(run) > 1 and name == "who":
        return People(_seats_in(run)) if _seats_in(run) else None
    if len(run) > 1 and name == "faces" and "faces" in last:
        known = all(one.fields["faces"] for one in run)
        return [face for one in run for face in one.fields["faces"]] if known else None
    if len(run) > 1 and name in ("count", "total") and "faces" in last:
        return sum([one.fields[name] or 0 for one in run]) or None
    if len(run) > 1 and name in ("cards", "seen", "count") and "count" in last and "cards" in last:
        seen = tuple([card for one in run for card in one.fields["cards"].seen])
        count = sum([one.fields["count"] for one in run])
        cards = Cards(seen, count - len(seen))
        return {"cards": cards, "count": count, "seen": cards if seen and not cards.unseen else None}[name]
    return last.get(name)


def _seats_in(run: Run) -> tuple[int, ...]:
    return tuple({seat: None for one in run if (who := one.fields.get("who")) for seat in who.seats})


def _holds(saying: Saying, fields: Fields, voice: Voice) -> bool:
    """Whether its `when` and `same` are met."""
    if not saying.when and saying.same is None:
        return True
    known = {**voice.setup.options, "you": person(voice.seat), **fields}
    if saying.same is not None and known.get(saying.same[0]) != known.get(saying.same[1]):
        return False
    return all(known.get(name) in values for name, values in saying.when.items())
