"""Observations as the learning libraries take them, and a trained agent as a bot."""

from abc import ABC, abstractmethod
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters.encoding import Encoding, Episode, Slate, chosen, encoding_of
from foredeck.encoding.actions import Decision
from foredeck.engine import Move, Seat, View

Observation: TypeAlias = dict[str, NDArray[Any]]


class Arrays:
    """Copying an array is far quicker than wrapping new bytes, so one slate is wrapped once, and copied."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding, self.slate = encoding, Slate(encoding)
        self.row, self.mask = np.frombuffer(self.slate.row, np.uint8), np.frombuffer(self.slate.mask, np.int8)

    def of(self, view: View, decision: Decision) -> Observation:
        self.slate.write(view, decision)
        return {"observation": self.row.copy(), "action_mask": self.mask.copy()}

    def in_episode(self, episode: Episode, seat: Seat) -> Observation:
        episode.show(seat, self.slate)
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
        outcome: Decision | Move = encoding.decision(view)
        while isinstance(outcome, Decision):
            outcome = chosen(outcome, self.act(arrays.of(view, outcome)))
        return outcome
