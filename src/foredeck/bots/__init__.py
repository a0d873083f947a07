"""Bots and hints, for any game. They work from a view, so they cannot cheat."""

from foredeck.bots.hints import Hint, hint
from foredeck.bots.levels import SIMULATIONS, Bot, chances, new_bot
from foredeck.bots.own import LEVELS, Forfeit

__all__ = ["LEVELS", "SIMULATIONS", "Bot", "Forfeit", "Hint", "chances", "hint", "new_bot"]
