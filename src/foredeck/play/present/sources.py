"""Where the cards that moves name are lying, so that a move can be made by touching them."""

from collections.abc import Sequence
from contextlib import suppress

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Card, Move, View
from foredeck.engine.events import Moved
from foredeck.engine.view import ZoneView
from foredeck.engine.zones import address
from foredeck.games.kit.aids import is_hand
from foredeck.play.present.cards.drawings import layout_of

NOWHERE = ""


def sources(view: View, moves: Sequence[Move]) -> dict[tuple[str, int], str]:
    """By a move's text and an argument's place: the zone that its cards lie in, unless that is the hand.

    A card that is only spoken of, as in a guess, lies NOWHERE.
    """
    found: dict[tuple[str, int], str] = {}
    if layout_of(entry_of(view.setup)).touched_by:
        return found
    for verb in dict.fromkeys(move.verb for move in moves):
        alike = [move for move in moves if move.verb is verb]
        for at in [at for at, kind in enumerate(verb.kinds) if kind in ("card", "cards")]:
            named = {move: cards for move in alike if (cards := _cards_of(move, at))}
            found |= {(move.text, at): zone for move, zone in _sources(view, named).items()}
    return found


def _sources(view: View, named: dict[Move, tuple[Card, ...]]) -> dict[Move, str]:
    zones = view.zones.values()
    held = {card for zone in zones if _is_held(view, zone) for card in zone.cards}
    lying = {zone.name: {*zone.cards} for zone in zones if not _is_held(view, zone)}
    places = {move: [name for name in lying if lying[name] >= {*cards}] for move, cards in named.items()}
    all_held = all(held >= {*cards} for cards in named.values())
    if all_held and not all(places.values()):
        return {}
    # Copies are alike, so only a rehearsal tells a card that is bought from one that is played, or guessed at.
    source = _source_of(view, *next(iter(named.items()))) if named else None
    if source is None:
        return {} if all_held else dict.fromkeys(named, NOWHERE)
    if all_held and _is_held(view, view.zone(source)):
        return {}

    def unlike(zone: str) -> tuple[bool, ...]:
        return zone != source, address(zone).family != address(source).family, view.zone(zone).owner is not None

    from_hand = _is_held(view, view.zone(source))
    return {
        move: min(places[move], key=unlike, default=NOWHERE)
        for move, cards in named.items()
        if not (held >= {*cards} and (from_hand or not places[move]))
    }


def _source_of(view: View, move: Move, cards: tuple[Card, ...]) -> str | None:
    taking = next((event for event in _rehearsal(view, move) if cards[0] in (event.cards or ())), None)
    return taking.source if taking and cards[0] in view.zone(taking.source).cards else None


def drawn_from(view: View, move: Move) -> str | None:
    """The face-down pile from which a patience's move, such as "draw", turns a card."""
    if move.args or view.players > 1:
        return None
    source = next((event.source for event in _rehearsal(view, move)), None)
    return source if source and view.setup.family_of(source).seen_by == "nobody" and len(view.zone(source)) else None


def _rehearsal(view: View, move: Move) -> list[Moved]:
    """What a move would move, in a game that is drawn from the view, and therefore betrays nothing."""
    with suppress(Exception):  # a fault in the rules is told when the move is really made
        game = view.sample(0)
        before = game.view(view.seat).event_count
        game.play(view.seat, move)
        return [event for event in game.view(view.seat).events_since(before) if isinstance(event, Moved)]
    return []


def _cards_of(move: Move, at: int) -> tuple[Card, ...]:
    value = move.args[at]
    return value if isinstance(value, tuple) else (value,) if isinstance(value, Card) else ()


def _is_held(view: View, zone: ZoneView) -> bool:
    return zone.owner == view.seat and is_hand(zone.family)
