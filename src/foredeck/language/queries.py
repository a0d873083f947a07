"""Answers to a player's questions, from their view. They work out of turn too."""

from collections.abc import Callable, Mapping, Sequence

from foredeck.engine import Card, ForedeckError, View, ZoneView
from foredeck.engine.errors import quote, suggest
from foredeck.games.kit.aids import Standing, count_in, held_by, is_hand
from foredeck.games.kit.voice import Place, Voice, person, these
from foredeck.language.game_wording import aids_for, voice_for
from foredeck.language.move_text import list_moves, remark_on
from foredeck.language.place_text import dice_text, line_text
from foredeck.language.prompts import prompt
from foredeck.language.sights import Sight, describe, seat_line
from foredeck.language.zone_text import row_line, zone_line


def answer(
    view: View,
    query: str,
    names: Sequence[str] = (),
    things: Sequence[Sight] = (),
    face_up: Mapping[str, Sequence[Card]] | None = None,
) -> list[str]:
    """One or more sentences, for any of the QUERIES, or for only the `things` that a line has asked about.

    `face_up` has every zone's cards, for a replay that shows them all.
    """
    if query not in _ANSWERS:
        raise ForedeckError(f"There is no question {quote(query)}. {suggest(query, QUERIES)}")
    voice = voice_for(view.setup, view.seat, names)
    if face_up is not None and query == "hand":
        things = [Sight("thing", query, zone=name) for name, zone in view.zones.items() if is_hand(zone.family)]
    lines = [line for thing in things for line in describe(view, voice, thing, face_up).split("\n")]
    return lines or _ANSWERS[query](view, voice)


def standing(view: View, names: Sequence[str] = ()) -> Standing:
    voice = voice_for(view.setup, view.seat, names)
    table, seats, own = aids_for(view.setup).standing(view, voice)
    if not view.conceded:
        return Standing(table, seats, own)
    conceded = [voice.say("standing.conceded")]
    return Standing(table, [lines + conceded * (seat in view.conceded) for seat, lines in enumerate(seats)], own)


def _hand(view: View, voice: Voice) -> list[str]:
    if view.seat is None:
        return [voice.say("hand.spectator")]
    families = [family for family in view.setup.families.values() if is_hand(family)]
    lines = [_own_hand(voice, view.zone(family.name, view.seat)) for family in families]
    lines += [dice_text(voice, dice) for dice in view.dice.values() if dice.owner == view.seat]
    return lines or [voice.say("hand.none")]


def _own_hand(voice: Voice, zone: ZoneView) -> str:
    if zone.family.shape == "line":
        return line_text(voice, zone)
    if not zone.visible:
        return zone_line(voice, zone.name, len(zone), ())
    return voice.say("hand" if zone.cards else "hand.empty", zone=Place(zone.name), cards=these(zone.cards))


def _table(view: View, voice: Voice) -> list[str]:
    lines: list[str] = []
    sizes = {name: len(places) for name, places in view.knowledge.zones.items()}
    # What is face up matters most, so it comes first.
    for family in sorted(view.setup.families.values(), key=lambda family: family.seen_by != "everyone"):
        if family.shape == "row" and family.seen_by != "everyone":
            lines.append(row_line(voice, family, sizes))
        elif family.shape == "line":
            lines += [line_text(voice, view.zone(name)) for name in family.zone_names(view.players)]
        elif not is_hand(family) or family.seen_by != "owner":
            for name in family.names_in_use(view.players, view.knowledge.zones):
                if count_in(view, name) or not family.passing:
                    zone = view.zone(name)
                    lines.append(zone_line(voice, name, len(zone), zone.cards if zone.visible else ()))
    lines += [dice_text(voice, dice) for dice in view.dice.values()]
    return [line for line in lines if line] or [voice.say("table.none")]


def _counts(view: View, voice: Voice) -> list[str]:
    seats = range(view.players if any(map(is_hand, view.setup.families.values())) else 0)
    lines = [voice.say("counts", who=person(seat), count=held_by(view, seat)) for seat in seats]
    lines += [dice_text(voice, dice) for dice in view.dice.values()]
    for family in view.setup.families.values():
        if family.ordered and family.seen_by == "nobody" and not family.passing:
            lines += [zone_line(voice, name, count_in(view, name), ()) for name in family.zone_names(view.players)]
    return [line for line in lines if line] or _table(view, voice)


def _score(view: View, voice: Voice) -> list[str]:
    table, seats, own = standing(view, voice.names)
    by_seat = [seat_line(voice, seat, lines) for seat, lines in enumerate(seats)]
    return [*[f"{line}." for line in table], *by_seat, *[f"{line}." for line in own]]


def _turn(view: View, voice: Voice) -> list[str]:
    # A seat that is asked on its own turn hears so from the prompt.
    active = None if view.legal_moves and view.active == view.seat else person(view.active)
    whose = voice.say("turn", turn=view.turn, who=active if view.winners is None else None)
    return [whose, *_asked(view, voice)]


def _moves(view: View, voice: Voice) -> list[str]:
    listed = list_moves(view, voice.names)
    lines = [f"{one.number}: {one.label}. {remark_on(view, one)}".strip() for one in listed]
    return lines or [voice.say("moves.none"), *_asked(view, voice)]


def _asked(view: View, voice: Voice) -> list[str]:
    """In the middle of a replay, nobody is asked anything."""
    return [prompt(view, voice.names)] if view.to_move or view.winners is not None else []


def cancelled(view: View, names: Sequence[str] = ()) -> list[str]:
    return [voice_for(view.setup, view.seat, names).say("read.cancelled"), prompt(view, names)]


def _memory(view: View, voice: Voice) -> list[str]:
    told = [line_text(voice, zone) for zone in view.zones.values() if not zone.visible and any(zone.facts)]
    return [*aids_for(view.setup).memory(view, voice), *told] or [voice.say("memory.none")]


_ANSWERS: dict[str, Callable[[View, Voice], list[str]]] = {
    "hand": _hand,
    "table": _table,
    "counts": _counts,
    "score": _score,
    "turn": _turn,
    "moves": _moves,
    "memory": _memory,
}
QUERIES = tuple(_ANSWERS)
