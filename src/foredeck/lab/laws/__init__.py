"""The engine's six laws, as checks that any game can be put through. docs/architecture.md states them."""

from foredeck.lab.laws.broken import Broken
from foredeck.lab.laws.setups import setups_of
from foredeck.lab.laws.trial import Trial

__all__ = ["Broken", "Trial", "setups_of"]
