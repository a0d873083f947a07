"""Observations as the learning libraries take them, and a trained agent as a bot."""

from abc import ABC, abstractmethod
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters.encoding import Encoding, Episode, ObservationBuffer, chosen, encoding_of
from foredeck.encoding.actions import PartialMove
from foredeck.engine import Move, Seat, View

Observation: TypeAlias = dict[str, NDArray[Any]]


class Arrays:
    """Copying an array is far quicker than wrapping new bytes, so one buffer is wrapped once, and copied."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding, self.buffer = encoding, ObservationBuffer(encoding)
        self.row, self.mask = np.frombuffer(self.buffer.row, np.uint8), np.frombuffer(self.buffer.mask, np.int8)

    def of(self, view: View, decision: PartialMove) -> Observation:
        self.buffer.write(view, decision)
        return {"observation": self.row.copy(), "action_mask": self.mask.copy()}

    def in_episode(self, episode: Episode, seat: Seat) -> Observation:
        episode.show(seat, self.buffer)
        return {"observation": self.row.copy(), "action_mask": self.mask.copy()}

    def __reduce__(self) -> tuple[object, ...]:
        return Arrays, (self.encoding,)


class Agent(ABC):
    """A bot made from a policy. It observes at the table exactly what it did in training."""

    @abstractmethod
    def act(self, observation: Observation) -> SupportsIndex:
        """An action that the observation's "action_mask" allows."""

    def choose(self, view: View) -> Move:
        encoding = encoding_of(view.setup)
        arrays = Arrays(encoding)
        outcome: PartialMove | Move = encoding.decision(view)
        while isinstance(outcome, PartialMove):
            outcome = chosen(outcome, self.act(arrays.of(view, outcome)))
        return outcome
