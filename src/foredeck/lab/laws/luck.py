"""Gives a twin the luck that a game has in the open, such as who is drawn to start, and other luck in secret."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from foredeck.engine import Game

SECRET = ("shuffle", "bury", "roll")  # the verbs whose luck the table may not see


class Luck:
    """A game's, from now on. Each twin must make its moves after the game does."""

    def __init__(self, game: Game) -> None:
        self.first = game.chance.state
        self.later: list[tuple[int, int, int, int]] = []  # the generator after each secret

        def note(verb: Callable[[], object]) -> object:
            done = verb()
            self.later.append(game.chance.state)
            return done

        _wrap(game, note)

    def share_with(self, twin: Game, random: Random) -> bool:
        """False for a compiled game, whose verbs cannot be wrapped. Its twins keep their own luck."""
        used = 0

        def vary(verb: Callable[[], object]) -> object:
            nonlocal used
            twin.chance.seed(random.getrandbits(64))
            done = verb()
            if used < len(self.later):
                twin.chance.restore(self.later[used])
            used += 1
            return done

        if shared := _wrap(twin, vary):
            twin.chance.restore(self.first)
        return shared


def _wrap(game: Game, around: Callable[[Callable[[], object]], object]) -> bool:
    def wrapped(verb: Callable[..., object], *args: Any, **named: Any) -> object:
        return around(partial(verb, *args, **named))

    if not hasattr(game, "__dict__"):
        return False
    for name in SECRET:
        if name not in vars(game) and getattr(type(game), name, None) is getattr(Game, name, False):
            setattr(game, name, partial(wrapped, getattr(game, name)))
    return True
