"""Searches a game's settings for targets on its metrics. docs/tuning.md gives the method."""
