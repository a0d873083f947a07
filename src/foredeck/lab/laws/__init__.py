"""The engine's six laws, as checks that any game can be put through. docs/architecture.md states them."""

from foredeck.lab.laws.checked_game import CheckedGame
from foredeck.lab.laws.setups import setups_of
from foredeck.lab.laws.violation import LawViolation

__all__ = ["CheckedGame", "LawViolation", "setups_of"]
