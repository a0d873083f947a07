"""Foredeck: six card games for players, designers and researchers."""

from foredeck.bots import hint, new_bot
from foredeck.catalog.metrics import metric
from foredeck.catalog.shelf import list_games, new_game
from foredeck.engine import ForedeckError, Game, IllegalMove, Move, View
from foredeck.formats.records import Record
from foredeck.formats.sheets import read_sheet

__all__ = [
    "ForedeckError",
    "Game",
    "IllegalMove",
    "Move",
    "Record",
    "View",
    "hint",
    "list_games",
    "metric",
    "new_bot",
    "new_game",
    "read_sheet",
]
