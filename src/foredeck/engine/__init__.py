"""The engine: cards, zones, moves, chance, events, knowledge, views and options. It does no I/O.

These are the names that a game's rules use.
"""

from foredeck.engine.box import Box
from foredeck.engine.cards import Card, CardSet, Face, Pack, pack, selections
from foredeck.engine.counters import Counter, Memo
from foredeck.engine.dice import Dice
from foredeck.engine.errors import BadPosition, BadSetup, ForedeckError, IllegalMove, RulesFault
from foredeck.engine.game import Game
from foredeck.engine.moves import A_CARD, A_SEAT, Move, Step, Verb, a_choice, a_number, a_zone, some_cards, verb
from foredeck.engine.options import Choice, Flag, Number
from foredeck.engine.seats import NOBODY, Seat, seat_name
from foredeck.engine.setup import Setup
from foredeck.engine.view import DiceView, View, ZoneView
from foredeck.engine.zones import Never, Series, Zone

__all__ = [
    "A_CARD", "A_SEAT", "NOBODY", "BadPosition", "BadSetup", "Box", "Card", "CardSet", "Choice", "Counter",
    "Dice", "DiceView", "Face", "Flag", "ForedeckError", "Game", "IllegalMove",
    "Memo", "Move", "Never", "Number", "Pack", "RulesFault",
    "Seat", "Series", "Setup", "Step", "Verb", "View", "Zone", "ZoneView", "a_choice", "a_number", "a_zone", "pack",
    "seat_name", "selections", "some_cards", "verb",
]  # fmt: skip
