"""Typed text to moves and questions."""
