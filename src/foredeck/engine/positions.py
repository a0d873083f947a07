"""Positions: the referee's whole picture as JSON, and the checks on one that is given."""

from collections import Counter as Tally
from collections.abc import Mapping
from typing import Any

from foredeck.engine.cards import Card, written
from foredeck.engine.counters import Counter
from foredeck.engine.errors import BadPosition, quote, suggest
from foredeck.engine.flow import Flow
from foredeck.engine.seats import NOBODY, Seat, seat_name, seat_named, whole_number
from foredeck.engine.spec import GameSpec
from foredeck.engine.zones import Family, Zone


def position_of(spec: GameSpec, game: Flow) -> dict[str, Any]:
    values: dict[str, object] = {"turn": game.turn}
    if spec.box.lead != "together":
        values["active"] = None if game.active == NOBODY else seat_name(game.active)
    for counter in game.counters:
        values[counter.name] = counter.written(counter.value)
    position = {"zones": write_zones(spec, {zone.name: zone.cards for zone in game.zones}), "values": values}
    return (
        {**position, "dice": {dice.name: dice.showing.copy() for dice in game.dice_groups}} if spec.dice else position
    )


def write_zones(spec: GameSpec, contents: dict[str, list[Card]]) -> dict[str, list[str]]:
    """Zones as a position lists them, from their cards with a pile's top last."""
    return {
        name: [card.text for card in _as_listed(family, contents.get(name, []))]
        for family in spec.families.values()
        for name in family.names_in_use(spec.players, contents)
        if contents.get(name) or not family.passing
    }


def _as_listed(family: Family, cards: list[Card]) -> list[Card]:
    return family.in_place_order(cards) if family.ordered else sorted(cards)


def load_position(spec: GameSpec, game: Flow, position: object) -> None:
    """Lay out the start of a turn in a blank game, or raise BadPosition."""
    parts = _mapping(position, "A position")
    known = ["zones", "values", "dice"] if spec.dice else ["zones", "values"]
    for name in parts:
        if name not in known:
            raise BadPosition(f"A position has no part {quote(name)}. {suggest(name, known)}")
    _load_zones(spec, game, _mapping(parts.get("zones"), "A position's zones"))
    _check_cards(spec, game)
    for zone in game.zones:
        _check_zone(game, zone)
    _load_dice(game, _mapping(parts.get("dice", {}), "A position's dice"))
    _load_values(spec, game, _mapping(parts.get("values"), "A position's values"))
    game.take_up_position()


def _mapping(value: object, what: str) -> Mapping[Any, Any]:
    if not isinstance(value, Mapping):
        raise BadPosition(f"{what} must be given as a JSON object, not {quote(value)}.")
    return value


def _load_zones(spec: GameSpec, game: Flow, zones: Mapping[Any, Any]) -> None:
    cards = {card.text: card for card in spec.cards}
    for name, texts in zones.items():
        if not isinstance(name, str) or not spec.has_zone(name):
            usual = [zone.name for zone in game.zones if not zone.family.passing]
            raise BadPosition(f"The game has no zone {quote(name)}. {suggest(name, usual)}")
        if not isinstance(texts, list | tuple) or len(texts) > 2 * len(spec.cards):
            raise BadPosition(f"The zone {name} must be a list of the game's cards, not {quote(texts)}.")
        zone = game.zone(name)
        for text in zone.family.in_place_order(list(texts)):
            if not isinstance(text, str) or text not in cards:
                raise BadPosition(f"{quote(text)} in {name} is not a card of this game. {suggest(text, cards)}")
            zone.put(cards[text])


def _check_cards(spec: GameSpec, game: Flow) -> None:
    wanted = Tally(spec.cards)
    found = Tally([card for zone in game.zones for card in zone.cards])
    faults = [
        f"{word}: {written(sorted(cards.elements()))}"
        for word, cards in (("missing", wanted - found), ("too many", found - wanted))
        if cards
    ]
    if faults:
        raise BadPosition(f"The position's cards are not exactly the game's ({'; '.join(faults)}).")


def _check_zone(game: Flow, zone: Zone) -> None:
    family = zone.family
    if not zone:
        return
    if family.passing:
        raise BadPosition(f"A position is the start of a turn, when {zone.name} is empty.")
    if family.shape == "row" and len(zone) > 1:
        raise BadPosition(f"{zone.name} is a place for one card, not {len(zone)}.")
    if family.most and len(zone) > family.most:
        raise BadPosition(f"{zone.name} has room for {family.most} cards, not {len(zone)}.")
    if family.grows and zone.number > 1 and not game.zone(f"{zone.name.rpartition(':')[0]}:{zone.number - 1}"):
        raise BadPosition(f"{zone.name} follows a gap: they are numbered from 1, with none left out.")
    for card in zone.cards:
        if family.holds is not None and card not in family.holds:
            raise BadPosition(f"The rules never leave {card.text} in {zone.name}.")
    for rule in family.never:
        if rule.broken_by(zone.cards):
            raise BadPosition(
                f"A turn never starts with {rule.what} in {zone.name} ({written(zone.those(rule.among))})."
            )


def _load_dice(game: Flow, given: Mapping[Any, Any]) -> None:
    """Dice that are left out are as a game starts with them."""
    groups = {dice.name: dice for dice in game.dice_groups}
    for name, faces in given.items():
        if name not in groups:
            raise BadPosition(f"The game has no dice {quote(name)}. {suggest(name, groups)}")
        family = groups[name].family
        if not isinstance(faces, list | tuple) or len(faces) > family.most:
            raise BadPosition(f"{name} must be a list of up to {family.most} faces, not {quote(faces)}.")
        for face in faces:
            if face not in family.faces:
                raise BadPosition(f"The dice of {name} have no face {quote(face)}.")
        groups[name].showing = [family.faces[family.faces.index(face)] for face in faces]


def _load_values(spec: GameSpec, game: Flow, values: Mapping[Any, Any]) -> None:
    names = list(position_of(spec, game)["values"])
    for name in values:
        if name not in names:
            raise BadPosition(f"The game has no value {quote(name)}. {suggest(name, names)}")
    for name in names:
        if name not in values:
            raise BadPosition(f"The position has no value for {name}.")
    game.turn = _in_range("turn", values["turn"], 1, game.max_turns, BadPosition)
    unsettled = spec.box.lead == "played-for" and game.turn == 1 and values["active"] is None
    if "active" in values and not unsettled:
        game.active = _seat("active", values["active"], game.players, BadPosition)
    for counter in game.counters:
        counter.value = checked_value(counter, values[counter.name], game.players, BadPosition)


def checked_value(counter: Counter, value: object, players: int, error: type[Exception]) -> int:
    if not counter.of_seats:
        return _in_range(counter.name, value, counter.low, counter.high, error)
    if not isinstance(value, list | tuple):
        raise error(f"{counter.name} is a list of seats, not {quote(value)}.")
    seats = {_seat(counter.name, name, players, error) for name in value}
    if len(seats) != len(value):
        raise error(f"{counter.name} lists a seat twice.")
    return sum([1 << seat for seat in seats])


def _in_range(name: str, value: object, low: int, high: int, error: type[Exception]) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        allowed = f"{low} here" if low == high else f"a whole number from {low} to {high}"
        raise error(f"{name} is {allowed}, not {quote(value)}.")
    return number


def _seat(name: str, value: object, players: int, error: type[Exception]) -> Seat:
    seat = seat_named(value, players)
    if seat == NOBODY:
        raise error(f"{name} must name a seat from p1 to p{players}, not {quote(value)}.")
    return seat
