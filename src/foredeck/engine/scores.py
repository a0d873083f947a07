"""The scores that a game may end with."""

from collections.abc import Iterable
from math import isfinite
from numbers import Real
from typing import TypeAlias

from foredeck.engine.counters import Counter
from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.seats import whole_number

Score: TypeAlias = int | float
Scores: TypeAlias = tuple[Score, ...]  # by seat


def checked_scores(given: object, players: int, shared: bool) -> Scores:
    """From a number or a counter for each seat, or one for all."""
    if isinstance(given, Iterable) and not isinstance(given, Counter | str | dict | set):
        scores = tuple([_score(each) for each in given])
    else:
        scores = (_score(given),) * players
    if len(scores) != players:
        raise RulesFault(f"Give one score for all, or one for each of the {players} seats, not {len(scores)}.")
    if shared and len(set(scores)) > 1:
        raise RulesFault(f"A cooperative game has one score for all, not {quote(list(scores))}.")
    return scores


def _score(given: object) -> Score:
    whole = given.value if isinstance(given, Counter) else whole_number(given)
    if whole is not None:
        return whole
    if isinstance(given, Real) and isfinite(given):
        return float(given)
    raise RulesFault(f"A score is a number or a counter, not {quote(given)}.")


def written_score(score: Score) -> str:
    return str(score) if isinstance(score, int) else f"{score:.2f}".rstrip("0").rstrip(".")
