"""How a game's counters stood as it went on, from its events."""

from collections.abc import Collection, Iterator

from foredeck.engine import NOBODY, Counter, Game, Seat
from foredeck.engine.events import Counted, TurnBegan

STEPS = 10
WINNERS, OTHERS, PLAYERS, TABLE = "winners", "others", "players", "table"


def standings(game: Game, winners: Collection[Seat]) -> Iterator[tuple[str, float]]:
    """Keys such as "renown.winners.50", for the mean of the winners' renown after 50% of the turns."""
    counters = [counter for counter in game.counters if not counter.of_seats]
    if not counters:
        return
    groups: dict[str, list[list[int]]] = {}
    for counter, values in zip(counters, _by_turn(game, counters), strict=True):
        if counter.owner == NOBODY or game.setup.cooperative:
            whose = TABLE if counter.owner == NOBODY else PLAYERS
        elif winners:
            whose = WINNERS if counter.owner in winners else OTHERS
        else:
            continue
        groups.setdefault(f"{counter.family}.{whose}", []).append(values)
    for name, group in groups.items():
        turns = len(group[0]) - 1
        for step in range(STEPS + 1):
            turn = -(-step * turns // STEPS)
            yield f"{name}.{100 * step // STEPS}", sum(values[turn] for values in group) / len(group)


def _by_turn(game: Game, counters: list[Counter]) -> Iterator[list[int]]:
    """Each one's value after the deal and after every turn."""
    now = {counter.name: counter.start for counter in counters}
    highest, ends, peaks = now.copy(), [], []
    for event in game.events:
        if isinstance(event, Counted) and isinstance(event.value, int):
            now[event.counter] = event.value
            highest[event.counter] = max(highest[event.counter], event.value)
        elif isinstance(event, TurnBegan):
            ends.append(now.copy())
            peaks.append(highest)
            highest = now.copy()
    for counter in counters:
        values, most = [end[counter.name] for end in ends], [peak[counter.name] for peak in peaks]
        # One that is spent within each turn, such as a deck-builder's coins, is taken at its highest.
        spent = set(values) == {counter.start} and values != most
        yield [*most, highest[counter.name]] if spent else [*values, now[counter.name]]
