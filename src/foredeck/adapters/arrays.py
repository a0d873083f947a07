"""Observations as the learning libraries take them, and a trained agent as a bot."""

from abc import ABC, abstractmethod
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from foredeck.adapters.encoding import Encoding, chosen, encoding_of
from foredeck.adapters.encoding_actions import Decision
from foredeck.engine import Move, View

Observation: TypeAlias = dict[str, NDArray[Any]]


class Arrays:
    """Copying an array takes a third of the time of wrapping a buffer, so it keeps one of each to copy."""

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self._row, self._mask = bytearray(len(encoding.highs)), bytearray(len(encoding.action_names))
        self._row_array, self._mask_array = np.frombuffer(self._row, np.uint8), np.frombuffer(self._mask, np.int8)

    def of(self, row: bytearray, mask: bytearray) -> Observation:
        self._row[:], self._mask[:] = row, mask
        return {"observation": self._row_array.copy(), "action_mask": self._mask_array.copy()}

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
            observation = arrays.of(encoding.observations.of(view, outcome.begun), outcome.mask())
            outcome = chosen(outcome, self.act(observation))
        return outcome
