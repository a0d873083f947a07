"""Finds slips in a game's wording and layout. They raise no error in play, where defaults would quietly stand in."""

from collections.abc import Collection, Iterable, Iterator
from typing import get_args

from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup
from foredeck.engine.errors import quote, suggest
from foredeck.games.kit.layout import Felt, Layout, Sound, Style
from foredeck.games.kit.voice import fields_in
from foredeck.games.kit.wording import Saying, Wording

_CARDS = {"cards", "seen", "count"}
_PLACE = {"zone", "who", "size"}
_DICE = {"target", "faces", "total", "places", "count", "now", *_PLACE}
_MOVE = {"verb", "arguments", "cards", "seen", "other", "zone", "number", "second", "choice"}
FIELDS = {
    "Played": {"who", "named", *_MOVE},
    "Moved": {"suit", "source", "target", "giver", "taker", "who", "left", "size", "now", "rest", *_CARDS}
    | {"place", "to_place"},
    "Placed": _PLACE | _CARDS,
    "Shown": _PLACE | _CARDS | {"places", "viewers", "top"},
    "Told": {"zone", "who", "fact", "places", "rest", "whole"},
    **dict.fromkeys(["Rolled", "Lifted", "Turned", "DiceMoved", "DieLost", "DieGained"], _DICE),
    "Shuffled": _PLACE,
    "Counted": {"counter", "label", "who", "value", "gain", "loss"},
    "Announced": {"call", "who", "number", "nonzero"},
    "Sealed": {"who", "last"},
    "Conceded": {"who", "last"},
}
_OF_A_RUN = {"heads", "sources"}


def proofread(entry: Entry) -> list[str]:
    """A sentence for each name or field in the wording or the layout that the rules do not have.

    Calls are not declared, and the fields of prompts and phrases may come from the aids, so those are taken on trust.
    """
    wording: Wording = entry.part("wording") or Wording()
    box, setup = entry.box, entry.any_setup()
    options = {option.name for option in box.options}
    known: dict[str, Collection[str]] = {
        "verb": box.verbs,
        "step": box.steps,
        "ending": box.endings,
        "ruling": box.rulings,
        "option": options,
        "zone": [*setup.families, *setup.dice],
        "card": box.pack.by_text,
        "felt": get_args(Felt),
        "style": get_args(Style),
        "sound": get_args(Sound),
        "counter": {counter.family for counter in setup.counters},
    }
    kinds = {"verbs": "verb", "labels": "verb", "steps": "step", "prompts": "step", "endings": "ending"}
    kinds |= {"rulings": "ruling", "options": "option", "zones": "zone", "counters": "counter", "values": "counter"}
    slips: list[str] = []
    for part, kind in kinds.items():
        slips += _unknown(f"WORDING.{part}", kind, getattr(wording, part), known[kind])
    for name, template in wording.labels.items():
        slips += _unknown(f"The label of {name}", "field", fields_in(template), _MOVE | options)
    for name, template in wording.endings.items():
        slips += _unknown(f"The ending {name}", "field", fields_in(template), {"who", "others", *options})
    for number, saying in enumerate(wording.sayings, 1):
        slips += _saying(f"Saying {number}", saying, known)
    tables = [(f"The preset {preset.name}", preset.players, preset.options) for preset in wording.presets]
    if lesson := entry.part("lesson"):
        tables.append(("LESSON", lesson.players, lesson.options))
    for where, players, chosen in tables:
        try:
            entry.setup(players or setup.players, chosen)
        except BadSetup as error:
            slips.append(f"{where}: {error}")
    return [*slips, *_layout(entry.part("layout") or Layout(), known)]


def _layout(layout: Layout, known: dict[str, Collection[str]]) -> Iterator[str]:
    spots = layout.spots.values()
    named: dict[str, Iterable[str | None]] = {
        "felt": [layout.felt],
        "zone": [*layout.centre, *layout.spots],
        "style": [spot.style for spot in spots],
        "verb": [*layout.confirm, *[spot.verb for spot in spots]],
        "card": [*layout.cover, *layout.pictures, *layout.touched_by, *layout.touched_by.values()],
        "sound": [picture.sound for picture in layout.pictures.values()],
        "step": [step for stage in layout.stages for step in stage.steps],
    }
    for kind, names in named.items():
        yield from _unknown("LAYOUT", kind, filter(None, names), known[kind])


def _saying(where: str, saying: Saying, known: dict[str, Collection[str]]) -> Iterator[str]:
    fields = set(known["option"])
    for number, cue in enumerate(saying.cues, 1):
        own = FIELDS.get(cue.kind, set()) | _OF_A_RUN
        fields |= own | {f"{name}_{number}" for name in own}
        if cue.kind != "Announced":
            kind = {"Played": "verb", "Counted": "counter"}.get(cue.kind, "zone")
            yield from _unknown(where, kind, filter(None, f"{cue.name}|{cue.target}".split("|")), known[kind])
    yield from _unknown(where, "field", fields_in(saying.template), fields)
    yield from _unknown(where, "field", [*saying.when, *(saying.same or ())], fields | {"you"})


def _unknown(where: str, kind: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in dict.fromkeys(names):
        if name not in known:
            yield f"{where}: there is no {kind} {quote(name)}. {suggest(name, sorted(known))}".strip()
