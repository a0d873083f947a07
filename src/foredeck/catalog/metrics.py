"""The metrics that a rules file declares. The lab reports, compares and tunes them like its own."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from foredeck.engine import Game, RulesFault

F = TypeVar("F", bound=Callable[[Any], object])

MARK = "is_foredeck_metric"


def metric(function: F) -> F:
    """Marks a function of a finished game. The first line of its docstring is its label in a report.

    It gives True or False, a number, None if the game has no bearing, or a dict of those.
    """
    if not callable(function):
        raise RulesFault("Write @metric with no brackets. Its label is the function's docstring.")
    setattr(function, MARK, True)
    return function


def declared_metrics(rules: type[Game]) -> dict[str, Callable[[Game], object]]:
    """Those beside a class of rules, and those among its methods."""
    places = [sys.modules[rules.__module__], *rules.__mro__[::-1]]
    found = {name: value for place in places for name, value in vars(place).items()}
    return {name: value for name, value in found.items() if callable(value) and getattr(value, MARK, None) is True}
