"""Words for a zone: its label, a note beside it, and a sentence on what it holds."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from foredeck.catalog.shelf import entry_of
from foredeck.engine import NOBODY, Card, Setup, View
from foredeck.engine.zones import Family, address
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import Place, Voice, fields_in, person, these
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.language.place_text import places_text

# How much is told of a zone: what the game usually says, its size, its top card, every card, or all they say.
Detail: TypeAlias = Literal["usual", "count", "top", "whole", "full"]


def zone_label(view: View, zone: str, names: Sequence[str] = ()) -> str:
    voice = voice_for(view.setup, view.seat, names)
    return voice.finish(_title(voice, zone))


def zone_notes(view: View, names: Sequence[str] = ()) -> dict[str, str]:
    """A few words to show beside some zones: what the seat remembers of one, or what it is worth."""
    aids, voice = aids_for(view.setup), voice_for(view.setup, view.seat, names)
    return {zone: note for zone in view.zones if (note := aids.note(view, zone, voice))}


def _title(voice: Voice, zone: str) -> str:
    family, owner, number = address(zone)
    if owner != NOBODY:
        return voice.fill("{zone}", {"zone": Place(zone)}) or zone
    key = "zone.title.numbered" if number else "zone.title"
    return voice.phrase(key, label=voice.wording.zones.get(family, family), number=number)


def zone_line(voice: Voice, zone: str, count: int, cards: Sequence[Card], detail: Detail = "usual") -> str:
    """A sentence about a zone whose cards, top first, are all in sight or all hidden. It may be empty."""
    family = voice.setup.family_of(zone)
    if family.shape == "line" and detail != "count":
        return places_text(voice, zone, cards or [None] * count)
    shape = "hidden" if count > len(cards) or family.seen_by == "nobody" else "pile" if family.ordered else "hand"
    if shape == "pile" and is_spread(voice.setup, family):
        shape = "spread"
    template = voice.template(f"table:{family.name}", f"table.{shape}") or ""
    if detail == "count" or (detail != "usual" and not cards):
        template = voice.template("table.hidden") or ""
    elif detail == "top" and family.ordered:
        template = voice.template("table.pile") or ""
    elif detail != "usual" and {"cards", "laid"}.isdisjoint(fields_in(template)):
        template = voice.template("table.whole" if family.ordered else "table.hand") or ""
    if is_hand(family) and template == voice.template("table.hand"):
        template = voice.template("table.held") or ""
    fields = {
        "title": _title(voice, zone),
        "who": person(address(zone).owner),
        "count": count,
        "several": count if count > 1 else None,
        "top": cards[0] if cards else None,
        "cards": these(cards if family.ordered else sorted(cards)) if cards else None,
        "laid": these(reversed(cards)) if cards else None,
        "total": sum(card.rank for card in cards),
        "pairs": count // 2 or None,
    }
    return voice.finish(voice.fill(template, fields) or "")


def is_spread(setup: Setup, family: Family) -> bool:
    """Whether the game's layout shows every card of this pile, as it would of a trick."""
    layout = entry_of(setup).part("layout")
    return layout is not None and family.name in layout.spots and layout.spots[family.name].style == "spread"


def row_line(voice: Voice, family: Family, sizes: Mapping[str, int]) -> str:
    gaps = [address(name).number for name in family.zone_names(voice.setup.players) if not sizes.get(name)]
    fields = {"title": voice.wording.zones.get(family.name), "size": family.size, "count": family.size - len(gaps)}
    template = voice.template(f"row:{family.name}", "table.row") or ""
    return voice.finish(voice.fill(template, {**fields, "gaps": gaps or None}) or "")
