"""Finds the saying that fits the next few events."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from foredeck.games.kit.voice import Cards, People, Voice, person
from foredeck.games.kit.wording import Cue, Saying
from foredeck.language.hearing import Heard


class Said(NamedTuple):
    text: str
    stop: int  # the place of the first event that it does not cover
    aside: bool = False


def first_fit(voice: Voice, sayings: Iterable[Saying], heard: Sequence[Heard], start: int) -> Said | None:
    kind = type(heard[start].event).__name__
    for saying in sayings:
        cue = saying.cues[0]
        if not cue.optional and not (cue.kind == kind and _fits(cue, heard[start])):
            continue
        found = _match(saying.cues, heard, start)
        if found is None:
            continue
        fields, stop = found
        known = {**voice.setup.options, "you": person(voice.seat), **fields}
        if any(known.get(name) not in values for name, values in saying.when.items()):
            continue
        if saying.same is not None and known.get(saying.same[0]) != known.get(saying.same[1]):
            continue
        text = voice.fill(saying.template, fields)
        if text is not None:
            return Said(voice.finish(text), stop, saying.aside)
    return None


def _match(cues: Sequence[Cue], heard: Sequence[Heard], start: int) -> tuple[dict[str, Any], int] | None:
    """A field comes from the first cue that has it; `cards_2` is from the second cue."""
    runs = []
    at = start
    for cue in cues:
        first = at
        while at < len(heard) and _fits(cue, heard[at]) and (at == first or _repeats(cue, heard[first], heard[at])):
            at += 1
        if at == first and not cue.optional:
            return None
        runs.append(heard[first:at])
    fields: dict[str, Any] = {}
    for number, run in enumerate(runs, 1):
        for name, value in _merged(run).items():
            fields.setdefault(name, value)
            fields[f"{name}_{number}"] = value
    return (fields, at) if at > start else None


def _fits(cue: Cue, heard: Heard) -> bool:
    return (
        cue.kind == type(heard.event).__name__
        and (not cue.name or heard.name in cue.name.split("|"))
        and (not cue.target or heard.target in cue.target.split("|"))
    )


def _repeats(cue: Cue, first: Heard, later: Heard) -> bool:
    return cue.repeats and all(first.fields.get(name) == later.fields.get(name) for name in cue.alike)


def _merged(run: Sequence[Heard]) -> dict[str, Any]:
    """The fields of the last event, with the cards, people and places of them all."""
    if not run:
        return {}
    fields = dict(run[-1].fields)
    if "count" in fields:
        seen = tuple(card for heard in run for card in heard.fields["cards"].seen)
        count = sum(heard.fields["count"] for heard in run)
        fields |= {"cards": Cards(seen, count - len(seen)), "count": count}
        fields["seen"] = fields["cards"] if seen and len(seen) == count else None
        fields["sources"] = len({heard.fields.get("source") for heard in run})
    seats = [seat for heard in run if "who" in heard.fields for seat in heard.fields["who"].seats]
    if seats:
        fields["who"] = People(tuple(dict.fromkeys(seats)))
        fields["heads"] = len(set(seats))
    return {name: value for name, value in fields.items() if value is not None}
