"""Why no legal move has all that a player touched. The game's aids word it, given the move that was meant."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from foredeck.catalog.shelf import entry_of
from foredeck.engine import NOBODY, Card, Move, Verb, View
from foredeck.engine.errors import quote
from foredeck.engine.moves import Argument, Param
from foredeck.engine.zones import address
from foredeck.language import prompt, why_not, zone_label
from foredeck.play.refusals import Refused


class Touched(NamedTuple):
    cards: Sequence[str] = ()
    zone: str | None = None
    depth: int | None = None  # the place in that zone, from 1 at the top
    seat: int | None = None
    verb: str | None = None


def reason(view: View, touched: Touched, names: Sequence[str]) -> str:
    asked = prompt(view, names)
    if not view.legal_moves:
        return asked
    cards = _cards(view, touched)
    if touched.zone is not None and touched.zone not in view.zones:
        raise Refused("bad-request", f"There is no zone {quote(touched.zone)}.")
    if touched.seat is not None and touched.seat >= view.players:
        raise Refused("bad-request", f"There is no seat {quote(touched.seat)}.")
    meant = [move for verb in _verbs(view, touched) for move in _completions(view, verb, touched, cards)]
    if any(move in view.legal_moves for move in meant):
        return asked
    if meant:
        return why_not(view, meant[0], names)
    thing = zone_label(view, touched.zone, names) if touched.zone else ", ".join(card.name for card in cards)
    return f"{thing[:1].upper()}{thing[1:]}: not now. {asked}" if thing else f"Not now. {asked}"


def _cards(view: View, touched: Touched) -> list[Card]:
    """The cards that the move would name, which a layout may say are not those touched."""
    pack, layout = view.setup.box.pack, entry_of(view.setup).part("layout")
    named_by = {} if layout is None else {held: named for named, held in layout.touched_by.items()}
    for text in touched.cards:
        if text not in pack.by_text:
            raise Refused("bad-request", f"There is no card {quote(text)}.")
    return sorted(pack[named_by.get(text, text)] for text in touched.cards)


def _verb_named(view: View, touched: Touched) -> str | None:
    """The verb that was pressed, or that a layout gives to the zone which alone was touched."""
    layout = entry_of(view.setup).part("layout")
    spot = layout.spots.get(address(touched.zone).family) if layout and touched.zone and not touched.cards else None
    return touched.verb or (spot.verb if spot else None)


def _verbs(view: View, touched: Touched) -> list[Verb]:
    """Those that may have been meant, the likeliest first."""
    verbs = view.setup.box.verbs
    if named := _verb_named(view, touched):
        if named not in verbs:
            raise Refused("bad-request", f"There is no move {quote(named)}.")
        return [verbs[named]]
    return list(dict.fromkeys([*[move.verb for move in view.legal_moves], *view.step.verbs, *verbs.values()]))


def _completions(view: View, verb: Verb, touched: Touched, cards: list[Card]) -> list[Move]:
    """The moves of this verb that use all that was touched. Legal moves lend the rest, where there are any."""
    left: dict[str, object] = {"cards": cards or None, "zone": touched.zone, "seat": touched.seat}
    given = [_take(view, param, left, touched.depth) for param in verb.params]
    if verb.name != _verb_named(view, touched) and any(thing is not None for thing in left.values()):
        return []
    lenders: list[Sequence[Argument | None]] = [move.args for move in view.legal_moves if move.verb is verb]
    moves = []
    for lent in lenders or [[_any(view, param) for param in verb.params]]:
        args = [spare if arg is None else arg for arg, spare in zip(given, lent, strict=True)]
        if None not in args:
            moves.append(Move(verb, tuple(cast(list[Argument], args))))
    return moves


def _take(view: View, param: Param, left: dict[str, object], depth: int | None) -> Argument | None:
    """The argument that something touched gives this parameter. That thing is then used up."""
    cards, zone = cast(list[Card] | None, left["cards"]), cast(str | None, left["zone"])
    where = address(zone or "")
    used, value = "", cast(Argument | None, None)
    if cards and param.kind == "card" and len(cards) == 1:
        used, value = "cards", cards[0]
    elif cards and param.kind == "cards":
        used, value = "cards", tuple(cards)
    elif zone and param.kind == "zone" and zone in param.names:
        used, value = "zone", zone
    elif zone and param.of == where.family and where.owner in (NOBODY, view.seat):
        used, value = "zone", where.number or min(max(depth or 1, param.low), param.high)
    elif param.kind == "seat" and left["seat"] is not None:
        used, value = "seat", cast(int, left["seat"])
    elif param.kind == "seat" and where.owner not in (NOBODY, view.seat):
        used, value = "zone", where.owner
    left[used] = None
    return value


def _any(view: View, param: Param) -> Argument | None:
    if param.kind == "seat":
        return ((view.seat or 0) + 1) % view.players
    if param.kind == "number":
        return param.low
    return param.names[0] if param.names else None
