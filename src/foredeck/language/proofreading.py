"""Finds slips in a game's wording. They raise no error in play, where the default words would quietly stand in."""

from collections.abc import Collection, Iterable, Iterator

from foredeck.catalog.shelf import Entry
from foredeck.engine.errors import quote, suggest
from foredeck.games.kit.voice import fields_in
from foredeck.games.kit.wording import Saying, Wording
from foredeck.language.wordings import any_setup

_CARDS = {"cards", "seen", "count"}
_PLACE = {"zone", "who", "size"}
_MOVE = {"verb", "arguments", "cards", "seen", "other", "zone", "number", "second", "choice"}
FIELDS = {
    "Played": {"who", "named", *_MOVE},
    "Moved": {"suit", "source", "target", "giver", "taker", "who", "left", "size", "now", "rest", *_CARDS},
    "Placed": _PLACE | _CARDS,
    "Shown": _PLACE | _CARDS,
    "Shuffled": _PLACE,
    "Counted": {"counter", "label", "who", "value", "gain", "loss"},
    "Announced": {"call", "who", "number", "nonzero"},
    "Sealed": {"who", "last"},
    "Conceded": {"who", "last"},
}
_OF_A_RUN = {"heads", "sources"}


def proofread(entry: Entry) -> list[str]:
    """A sentence for each name or field in the wording that the rules do not have.

    Calls are not declared, and the fields of prompts and phrases may come from the aids, so those are taken on trust.
    """
    wording: Wording = entry.part("wording") or Wording()
    box, setup = entry.box, any_setup(entry)
    options = {option.name for option in box.options}
    known: dict[str, Collection[str]] = {
        "verb": box.verbs,
        "step": box.steps,
        "ending": box.endings,
        "ruling": box.rulings,
        "option": options,
        "zone": setup.families,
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
    return slips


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
