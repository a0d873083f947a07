"""OpenSpiel's states that 0.1.0 serialised name this module and class. What they hold in it is worked out afresh."""

from typing import NamedTuple


class Story(NamedTuple):
    heard: int
    text: str
