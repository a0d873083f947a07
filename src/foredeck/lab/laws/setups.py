"""Setups that between them try every seat count, and every option's values."""

from collections.abc import Iterator
from random import Random

from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Setup
from foredeck.engine.options import MAX_TURNS, OptionValue

TRIES = 300


def setups_of(entry: Entry, max_turns: int = 1000, mixes: int = 4, seed: int = 0) -> list[Setup]:
    """Each seat count and each value, as near to the game as written as it allows; then some random mixes."""
    random = Random(seed)
    box = entry.box
    values = {option.name: option.examples() for option in box.options if option is not MAX_TURNS}
    seat_counts = list(range(box.fewest, box.most + 1))

    def attempts(players: int | None, fixed: dict[str, OptionValue], change: float) -> Iterator[Setup]:
        # Some options need others, so each refusal makes the next try stray further from the defaults.
        for attempt in range(TRIES):
            odds = change + attempt / 50
            options = {name: random.choice(some) for name, some in values.items() if random.random() < odds}
            try:
                yield entry.setup(players or random.choice(seat_counts), {**options, **fixed, "max_turns": max_turns})
            except BadSetup:
                continue

    wanted = [attempts(players, {}, 0) for players in seat_counts]
    wanted += [attempts(None, {name: value}, 0) for name, some in values.items() for value in some[1:]]
    wanted += [attempts(None, {}, 1) for _ in range(mixes)]
    found = [setup for tries in wanted if (setup := next(tries, None)) is not None]
    return list({(setup.players, *setup.options.values()): setup for setup in found}.values())
