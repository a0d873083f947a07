"""An encoding as Gymnasium's spaces, which PettingZoo shares."""

from typing import Any

import numpy as np
from gymnasium import spaces

from foredeck.adapters.encoding import Encoding


def action_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Discrete(len(encoding.action_names))


def observation_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, np.array(encoding.highs, np.uint8), dtype=np.uint8),
        action_mask=spaces.Box(0, 1, (len(encoding.action_names),), np.int8),
    )


def state_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Box(0, np.array(encoding.highs * (encoding.setup.players + 1), np.uint8), dtype=np.uint8)
