"""Finds the saying that fits the next few events."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from foredeck.games.kit import english
from foredeck.games.kit.voice import Cards, Fields, People, Voice, fields_in, person
from foredeck.games.kit.wording import Cue, Saying
from foredeck.language.narration.event_fields import Heard, Sort


class Said(NamedTuple):
    text: str
    stop: int  # the place of the first event that it does not cover
    aside: bool = False


def first_fit(voice: Voice, heard: Sequence[Heard], start: int) -> Said | None:
    for saying in _beginning_with(voice.nameless, heard[start].sort):
        runs = _runs(saying.cues, heard, start)
        if runs is None:
            continue
        fields = _fields(saying, runs)
        text = voice.fill(saying.template, fields) if _holds(saying, fields, voice) else None
        if text is not None:
            return Said(voice.finish(text), start + sum(map(len, runs)), saying.aside)
    return None


@lru_cache(maxsize=4096)
def _beginning_with(voice: Voice, sort: Sort) -> list[Saying]:
    sayings = [*voice.wording.sayings, *english.SAYINGS]
    return [saying for saying in sayings if saying.cues[0].optional or saying.cues[0].fits(*sort)]


def _runs(cues: Sequence[Cue], heard: Sequence[Heard], start: int) -> list[Sequence[Heard]] | None:
    """The events that each cue stands for."""
    runs = []
    at = start
    for cue in cues:
        first = at
        if at < len(heard) and cue.fits(*heard[at].sort):
            at += 1
            while cue.repeats and at < len(heard) and _repeats(cue, heard[first], heard[at]):
                at += 1
        elif not cue.optional:
            return None
        runs.append(heard[first:at])
    return runs if at > start else None


def _repeats(cue: Cue, first: Heard, later: Heard) -> bool:
    return cue.fits(*later.sort) and all(first.fields.get(name) == later.fields.get(name) for name in cue.alike)


def _fields(saying: Saying, runs: list[Sequence[Heard]]) -> Fields:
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


def _field_of(run: Sequence[Heard], name: str) -> Any:
    """A field of the last event, but for the cards, people and places, which are those of them all."""
    last = run[-1].fields
    if name == "heads":
        return len(_seats_in(run)) or None
    if name == "sources":
        return len({heard.fields.get("source") for heard in run}) if "count" in last else None
    if len(run) > 1 and name == "who":
        return People(_seats_in(run)) if _seats_in(run) else None
    if len(run) > 1 and name in ("cards", "seen", "count") and "count" in last:
        seen = tuple([card for heard in run for card in heard.fields["cards"].seen])
        count = sum([heard.fields["count"] for heard in run])
        cards = Cards(seen, count - len(seen))
        return {"cards": cards, "count": count, "seen": cards if seen and not cards.unseen else None}[name]
    return last.get(name)


def _seats_in(run: Sequence[Heard]) -> tuple[int, ...]:
    return tuple({seat: None for heard in run if (who := heard.fields.get("who")) for seat in who.seats})


def _holds(saying: Saying, fields: Fields, voice: Voice) -> bool:
    """Whether its `when` and `same` are met."""
    if not saying.when and saying.same is None:
        return True
    known = {**voice.setup.options, "you": person(voice.seat), **fields}
    if saying.same is not None and known.get(saying.same[0]) != known.get(saying.same[1]):
        return False
    return all(known.get(name) in values for name, values in saying.when.items())
