"""How a game's cards come to a seat, worked out by watching a few games: no designer has to say."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from foredeck.catalog.spelling import folded
from foredeck.engine import NOBODY, Card, Game, Move, Seat, Setup, Zone
from foredeck.engine.chance import Chance
from foredeck.engine.events import Event, Moved, Placed, TurnBegan
from foredeck.engine.moves import Param
from foredeck.engine.zones import address, zone_name

GAMES, LONGEST = 6, 600  # to watch, and the moves of each
MOSTLY, OFTEN = 0.7, 0.25


@dataclass(frozen=True)
class Roles:
    taking: frozenset[str]  # the verbs that get a card: from the table, or from a hand that is passed round
    playing: frozenset[str]  # those that use one of the seat's own
    dealt: bool  # cards come to the seats from a common pile that nobody sees
    starting: frozenset[str]  # the cards that every seat owns at the start of every game, by their text
    length: int  # the moves of a game played at random
    effort: float  # what a move costs to play, roughly: 1, and 1 for each of its events


def cards_meant(game: Game, seat: Seat, move: Move) -> tuple[Card, ...]:
    """The cards that a move is about: it may name them, or the place where one lies in the seat's sight."""
    for param, value in zip(move.verb.params, move.args, strict=True):
        if isinstance(value, Card | tuple):
            return (value,) if isinstance(value, Card) else value
        if card := _card_at(game, seat, param, value):
            return (card,)
    return ()


def _card_at(game: Game, seat: Seat, param: Param, value: int | str) -> Card | None:
    setup, name, place = game.setup, str(value), 1
    if param.kind == "choice":
        return next((card for card in set(setup.cards) if folded(name) in (folded(card.text), folded(card.name))), None)
    if param.kind == "number" and isinstance(value, int):
        rows = [family for family in setup.families.values() if family.shape == "row"]
        family = setup.families.get(param.of) or (rows[0] if len(rows) == 1 else None)
        if family is None:
            return None
        number = value if param.of else value + 1 - param.low
        name = zone_name(family.name, seat if family.owned else NOBODY, number if family.size else 0)
        place = 1 if family.size else number
    if param.kind == "seat" or not setup.has_zone(name):
        return None
    zone = game.zone(name)
    if not zone.watchers >> seat & 1 or not 0 < place <= len(zone) or zone.family.grows:
        return None
    return zone.cards[zone.family.index_of(place, len(zone)) if zone.ordered else place - 1]


def is_stock(zone: Zone) -> bool:
    return zone.owner == NOBODY and zone.ordered and not zone.watchers


class _Use(NamedTuple):
    """A move that meant a card, and where that came from, if it moved."""

    seat: Seat
    verb: str
    source: str = ""
    before: tuple[Card, ...] = ()  # what lay there
    after: tuple[Card, ...] = ()


def roles_of(setup: Setup) -> Roles:
    """The games are always the same ones, so that every run of a game agrees."""
    counts: Counter[tuple[str, str]] = Counter()
    dealt, starting, moves, events = False, {card.text for card in setup.cards}, 0, 0
    for seed in range(GAMES):
        game, uses = setup.blank(), list[_Use]()
        with suppress(Exception):  # the playtest's own games will meet it, and say where
            game.start(seed)
            owned = [set(_owned_at_first(game, seat)) for seat in game.seats]
            starting = starting.intersection(*owned)
            uses.extend(_uses(game, Chance(seed)))
        for place, use in enumerate(uses):
            counts.update([(use.verb, "all"), (use.verb, _source_of(use, uses[place + 1 : place + 3 * setup.players]))])
        moves, events = moves + len(game.history), events + len(game.events)
        dealt = dealt or any(_is_dealt(game, event) for event in game.events)
    shares = {key: count / counts[key[0], "all"] for key, count in counts.items()}
    moving = {verb for verb, _ in counts if shares.get((verb, "nowhere"), 0) <= 1 - MOSTLY}
    taking = {verb for verb in moving if shares.get((verb, "common"), 0) >= OFTEN}
    length, effort = max(1, moves // GAMES), 1 + events / max(1, moves)
    return Roles(frozenset(taking), frozenset(moving - taking), dealt, frozenset(starting), length, effort)


def _owned_at_first(game: Game, seat: Seat) -> Iterator[str]:
    for event in game.events:
        if isinstance(event, TurnBegan):
            return
        if isinstance(event, Placed | Moved) and not _is_dealt(game, event):
            zone = event.zone if isinstance(event, Placed) else event.target
            yield from (card.text for card in event.cards if address(zone).owner == seat)


def _is_dealt(game: Game, event: Event) -> bool:
    return isinstance(event, Moved) and is_stock(game.zone(event.source)) and address(event.target).owner != NOBODY


def _uses(game: Game, chance: Chance) -> Iterator[_Use]:
    waiting: list[tuple[Seat, str, Card]] = []
    while not game.over and len(game.history) < LONGEST:
        seat, told = game.mover, len(game.events)
        move = chance.pick(game.legal_moves(seat))
        waiting += [(seat, move.verb.name, card) for card in cards_meant(game, seat, move)[:1]]
        lying = {zone.name: sorted(zone.cards) for zone in game.zones} if waiting else {}
        game.play(seat, move)
        if not any(game.sealed):
            for seat, verb, card in waiting:
                moved = [each for each in game.events[told:] if isinstance(each, Moved) and card in each.cards]
                seen = [each.source for each in moved if game.zone(each.source).watchers >> seat & 1]
                seen = [name for name in seen if card in lying.get(name, ())]
                source = next((name for name in seen if address(name).owner == seat), seen[0] if seen else "")
                before = lying.get(source, [card])
                place = before.index(card)
                yield _Use(seat, verb, source, tuple(before), (*before[:place], *before[place + 1 :]))
            waiting = []


def _source_of(use: _Use, following: list[_Use]) -> str:
    """A hand is common if what one seat leaves of it is what another chooses from."""
    if not use.source:
        return "nowhere"
    passed = len(set(use.after)) > 1 and any(use.after == each.before for each in following if each.seat != use.seat)
    return "common" if passed or address(use.source).owner != use.seat else "own"
