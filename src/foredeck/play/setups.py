"""The setup that a table is dealt, which forms show beforehand."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, Choice, Setup
from foredeck.engine.options import OptionValue


def setup_for(entry: Entry, players: int, options: Mapping[str, OptionValue]) -> Setup:
    """If so many players need a choice that nobody made, such as a larger deck, it is made."""
    return _setup_for(entry, players, tuple(options.items()))


@lru_cache(maxsize=256)
def _setup_for(entry: Entry, players: int, given: tuple[tuple[str, OptionValue], ...]) -> Setup:
    options = dict(given)
    try:
        return entry.setup(players, options)
    except BadSetup:
        for option in entry.box.options:
            for value in option.values if isinstance(option, Choice) and option.name not in options else ():
                with suppress(BadSetup):
                    return entry.setup(players, {**options, option.name: value})
        raise
