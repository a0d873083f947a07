"""A view as zones, counters and moves to draw. Nothing here is given a game."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from foredeck.catalog.shelf import entry_of
from foredeck.engine import NOBODY, Card, CardSet, Move, Seat, Setup, View
from foredeck.engine.knowledge.places import Fact
from foredeck.engine.moves import Argument as Value
from foredeck.engine.moves import Param
from foredeck.engine.zones import zone_name
from foredeck.games.kit.voice import Voice
from foredeck.language import list_moves, prompt, standing, wording_of, zone_label, zone_notes
from foredeck.language.game_wording import voice_for
from foredeck.language.place_text import fact_words
from foredeck.play.present.cards.colours import inks_for
from foredeck.play.present.cards.contents import contents_of
from foredeck.play.present.dice import dice_of, written_dice
from foredeck.play.present.sources import drawn_from, sources
from foredeck.play.present.types import Argument, Counter, LegalMove, Scene, Standing, Told, Zone

Names = Sequence[str]


def scene_of(view: View, names: Names) -> Scene:
    return {
        "turn": view.turn,
        "active": view.active,
        "step": view.step.name,
        "to_move": list(view.to_move),
        "sealed": None if view.sealed is None else view.sealed.text,
        "zones": zones_of(view, names),
        "counters": counters_of(view),
        "memos": {name: value.text if isinstance(value, Card) else value for name, value in view.memos.items()},
        "prompt": prompt(view, names),
        "standing": standing_of(view, names),
    }


def standing_of(view: View, names: Names) -> Standing:
    table, seats, own = standing(view, names)
    return {"table": list(table), "seats": [list(lines) for lines in seats], "own": list(own)}


def zones_of(view: View, names: Names) -> list[Zone]:
    notes, labels, zones = zone_notes(view, names), _labels(view.setup, view.seat, tuple(names)), []
    for name, zone in view.zones.items():
        if name not in labels:
            labels[name] = zone_label(view, name, names)
        written: Zone = {
            "name": name,
            "family": zone.family.name,
            "owner": zone.owner,
            "number": zone.number,
            "label": labels[name],
            "visible": zone.visible,
            "cards": [None if card is None else card.text for card in zone.places],
        }
        if zone.places == [None] and zone.family.shape == "row":
            written["possible"] = _texts(zone.possible()[0])
        if zone.family.shape == "line":
            written["told"] = [_told(voice_for(view.setup, view.seat, names), facts) for facts in zone.facts]
        if name in notes:
            written["note"] = notes[name]
        zones.append(written)
    return zones + dice_of(view, names) if view.setup.dice else zones


def _told(voice: Voice, facts: Sequence[Fact]) -> Told:
    held = [fact for fact in facts if fact.holds]
    inks: list[str] = []
    for fact in held:
        colours = {contents_of(card.pack)[card].colour for card in fact.among}
        if len(colours) == 1 and len(fact.among) > 1:
            inks = list(inks_for(colours.pop())[:2])
    return {
        "yes": [fact.words for fact in held],
        "no": [fact.words for fact in facts if not fact.holds],
        "said": ", ".join(fact_words(voice, facts)),
        "inks": inks,
    }


@lru_cache(maxsize=4096)
def _labels(setup: Setup, seat: Seat | None, names: tuple[str, ...]) -> dict[str, str]:
    """Filled in as they are needed, since a zone's label depends on these alone."""
    return {}


@lru_cache(maxsize=1024)
def _texts(cards: CardSet) -> list[str]:
    return [card.text for card in cards]


def contents_in(position: Mapping[str, Any]) -> dict[str, list[str]]:
    return {**position["zones"], **{name: written_dice(faces) for name, faces in position.get("dice", {}).items()}}


def face_up(zone: Zone, contents: Mapping[str, list[str]]) -> Zone:
    """The zone with the cards or dice that a position gives it."""
    opened = zone.copy()
    if not zone["visible"]:
        opened.pop("possible", None)
        opened.pop("note", None)
    opened["visible"], opened["cards"] = True, list(contents.get(zone["name"], []))
    return opened


def counters_of(view: View) -> list[Counter]:
    if not view.setup.counters:
        return []
    labels, values = wording_of(entry_of(view.setup)).counters, view.counters
    return [
        {
            "name": counter.name,
            "family": counter.family,
            "owner": None if counter.owner == NOBODY else counter.owner,
            "label": labels.get(counter.family, counter.family.replace("_", " ").capitalize()),
            "value": values[counter.name],
        }
        for counter in view.setup.counters
    ]


def moves_of(view: View, names: Names, among: Sequence[Move] | None = None) -> list[LegalMove]:
    moves: list[LegalMove] = []
    lying = sources(view, view.legal_moves)
    for listed in list_moves(view, names, among):
        move = listed.move
        moves.append(
            {
                "text": move.text,
                "number": listed.number,
                "verb": move.verb.name,
                "args": [_argument(view, *pair) for pair in zip(move.verb.params, move.args, strict=True)],
                "label": listed.label,
            }
        )
        for at, argument in enumerate(moves[-1]["args"]):
            if (move.text, at) in lying:
                argument["lies"] = lying[move.text, at]
        if pile := drawn_from(view, move):
            moves[-1]["draws"] = pile
        if listed.preview:
            moves[-1]["preview"] = listed.preview
    return moves


def _argument(view: View, param: Param, value: Value) -> Argument:
    if isinstance(value, tuple):
        return {"kind": param.kind, "value": [card.text for card in value]}
    argument: Argument = {"kind": param.kind, "value": value.text if isinstance(value, Card) else value}
    if param.of in view.setup.dice:
        shared = param.of in view.dice or view.seat is None
        argument["zone"], argument["place"] = zone_name(param.of, NOBODY if shared else cast(int, view.seat)), True
    elif param.of in view.setup.families:
        family = view.setup.families[param.of]
        owner = view.seat if family.owned and view.seat is not None else NOBODY
        argument["zone"] = zone_name(family.name, owner, cast(int, value) if family.size else 0)
        argument["counts"] = not family.size and family.shape != "line"
        if family.shape == "line":
            argument["place"] = True
    return argument
