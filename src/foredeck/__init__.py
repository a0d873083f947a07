"""Foredeck: six card games for players, designers and researchers."""

from foredeck.catalog.shelf import list_games, new_game
from foredeck.engine import ForedeckError, Game, IllegalMove, Move, View

__all__ = ["ForedeckError", "Game", "IllegalMove", "Move", "View", "list_games", "new_game"]
