"""A seat's latest moves at the table as numbers. After its observation, they make the information state tensor."""

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters.encoding import Encoding
from foredeck.engine import Seat
from foredeck.engine.events import Event, Moved, Played, Shown

MOST_MOVES = 32
FEWEST_MOVES = 4
ENTRIES = 4096  # what the moves may take together, unless the fewest need more


class Recall:
    """A line for each move, the latest first: who made it, its verb, its actions, and the cards seen after it."""

    def __init__(self, encoding: Encoding) -> None:
        setup = encoding.setup
        self.actions, self.players, self.verbs = encoding.actions, setup.players, setup.box.verbs
        self.verb_at = {name: setup.players + place for place, name in enumerate(self.verbs)}
        self.actions_at = setup.players + len(self.verbs)
        cards_at = self.actions_at + len(encoding.action_names)
        self.card_at = {text: cards_at + place for place, text in enumerate(encoding.cards)}
        width = cards_at + len(encoding.cards)
        self.shape = (min(max(ENTRIES // width, FEWEST_MOVES), MOST_MOVES), width)

    def write(self, lines: NDArray[np.float32], events: list[Event], seat: Seat) -> None:
        """Fill blank lines from the events that the seat was told. The deal counts as a move of nobody's."""
        row = 0
        for event in reversed(events):
            if isinstance(event, Moved | Shown):
                for card in event.cards:
                    lines[row, self.card_at[card.text]] = 1
            elif isinstance(event, Played):
                lines[row, (event.seat - seat) % self.players] = lines[row, self.verb_at[event.verb]] = 1
                heard = tuple([arg for arg in event.args if arg is not None])
                if len(heard) == len(event.args):
                    for action in self.actions.spell(event.seat, self.verbs[event.verb].with_args(heard)):
                        lines[row, self.actions_at + action] = 1
                row += 1
                if row == len(lines):
                    return
