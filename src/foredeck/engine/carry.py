"""The counters, such as a purse, that go with a seat from one game into the next."""

from collections.abc import Mapping
from typing import TypeAlias

from foredeck.engine.declarations import Declarations
from foredeck.engine.errors import BadSetup, quote, suggest
from foredeck.engine.positions import checked_value
from foredeck.engine.zones import zone_name

Carry: TypeAlias = list[dict[str, int]]  # for each seat: {"coins": 12}


def carry_of(game: Declarations) -> Carry:
    return [
        {counter.family: counter.value for counter in game.counters if counter.carried and counter.owner == seat}
        for seat in game.seats
    ]


def checked_carry(game: Declarations, given: object) -> Carry:
    """Set the counters from a list with an entry for each seat, or from values such as {"coins:p1": 12}."""
    carried = {counter.name: counter for counter in game.counters if counter.carried}
    for name, value in _by_name(given, game.players).items():
        if name not in carried:
            advice = suggest(name, carried) if carried else "With these options, none does."
            raise BadSetup(f"{quote(name)} is not a counter that carries over. {advice}")
        carried[name].value = checked_value(carried[name], value, game.players, BadSetup)
    return carry_of(game)


def _by_name(given: object, players: int) -> dict[str, object]:
    if isinstance(given, Mapping):
        return {str(name): value for name, value in given.items()}
    if not isinstance(given, list | tuple) or not all(isinstance(entry, Mapping) for entry in given):
        raise BadSetup(f"A carry is the last game, or a list of each seat's counters, not {quote(given)}.")
    if len(given) != players:
        raise BadSetup(f"The carry is for {len(given)} seats, and the game for {players}.")
    return {zone_name(str(name), seat): value for seat, entry in enumerate(given) for name, value in entry.items()}
