"""Lets a designer's methods return any sequence, where compiled callers need a list or a tuple."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from foredeck.engine.errors import RulesFault


def adapt(rules: type) -> None:
    for name, adapted in (("moves", _listed), ("payoff_range", _paired)):
        method = getattr(rules, name)
        if isfunction(method) and not hasattr(method, "adapted") and not method.__module__.startswith("foredeck."):
            wrapper: Any = wraps(method)(adapted(method))
            wrapper.adapted = True
            setattr(rules, name, wrapper)


def _listed(method: Callable[..., Any]) -> Callable[..., list[Any]]:
    def moves(self: object, seat: int) -> list[Any]:
        found = method(self, seat)
        return found if found.__class__ is list else as_list(found)

    return moves


def as_list(moves: Any) -> list[Any]:
    if moves is None:
        raise RulesFault("moves returned nothing. It must return the legal moves, in every step.")
    return list(moves)


def _paired(method: Callable[..., Any]) -> Callable[..., tuple[float, float]]:
    def payoff_range(self: object) -> tuple[float, float]:
        lowest, highest = method(self)
        return float(lowest), float(highest)

    return payoff_range
