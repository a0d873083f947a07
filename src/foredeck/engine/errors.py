"""The errors that Foredeck raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Final

LONGEST_TURN: Final = 20_000  # moves, after which a turn is taken to be endless


class ForedeckError(Exception):
    """Bad input of any kind. The message names the cause."""


class IllegalMove(ForedeckError):
    """A move that the rules do not allow now. Nothing has changed."""


class BadSetup(ForedeckError):
    """A game, option, seat count, seed or carry that does not exist."""


class BadPosition(ForedeckError):
    """A position that cannot be played from."""


class RulesFault(ForedeckError):
    """A mistake in a game's rules module, not in what a player did."""


class UnknownCard(RulesFault, KeyError):
    """The rules ask their pack for a card that it does not have."""

    __str__ = Exception.__str__  # a KeyError's would quote the message


class EndlessTurn(RulesFault):
    """The rules go on asking for moves, so `max_turns` never ends the game."""


def endless_turn(turn: int, moves: int) -> EndlessTurn:
    return EndlessTurn(f"Turn {turn} does not end: it has had {moves:,} moves, and nothing calls end_turn.")


def quote(value: object) -> str:
    """Somebody's input as it may stand in a message: short, with no control characters."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def either(choices: Iterable[object], joint: str = "or") -> str:
    words = [str(choice) for choice in choices]
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def suggest(word: object, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest valid choice, or all of them."""
    valid = list(choices)
    by_lower = {choice.lower(): choice for choice in valid}
    near = get_close_matches(word[:100].lower(), by_lower, n=1) if isinstance(word, str) else []
    if near:
        return f"Did you mean {by_lower[near[0]]}?"
    return f"Choose from {either(valid)}." if valid else "There are none."
