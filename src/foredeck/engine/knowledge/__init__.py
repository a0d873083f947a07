"""What a seat knows of where the cards are, and the games that fit it."""

from foredeck.engine.knowledge.facts import Knowledge

__all__ = ["Knowledge"]  # pickled games and views look for it here
