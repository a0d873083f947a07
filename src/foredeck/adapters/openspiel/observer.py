"""What a seat knows, as OpenSpiel asks for it: strings and tensors, all made from what the seat was told."""

import hashlib
import json
from typing import TYPE_CHECKING, Any

import numpy as np
import pyspiel

from foredeck.adapters.arrays import Arrays
from foredeck.adapters.encoding import Encoding
from foredeck.adapters.openspiel.recall import Recall
from foredeck.adapters.openspiel.tree import Node
from foredeck.engine import NOBODY, ForedeckError, Seat
from foredeck.engine.seats import checked_seat

if TYPE_CHECKING:
    from foredeck.adapters.openspiel import ForedeckState

NO_PAST = "No information state: no history was found for this sample"
LONGEST_SPELT_OUT = 100_000  # characters
LATEST_LINES = 20


class Observer:
    """With perfect recall it gives the seat's past too; without, only what the seat knows now."""

    def __init__(self, encoding: Encoding, kind: Any, params: object) -> None:
        if params:
            raise ForedeckError("Foredeck's observers take no parameters.")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ForedeckError("An observer sees what is public, with or without one seat's secrets, and no more.")
        self.encoding = encoding
        self.arrays, self.recall = Arrays(encoding), Recall(encoding)
        self.highs = np.array(encoding.highs, np.float32)
        self.recalls = kind.perfect_recall
        self.seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        size = len(self.highs) + (int(np.prod(self.recall.shape)) if self.recalls else 0)
        self.tensor = np.zeros(size, np.float32) if self.seated else None
        # One piece for OpenSpiel to copy, where `encoding.blocks` has dozens.
        self.dict = {} if self.tensor is None else {"info_state" if self.recalls else "observation": self.tensor}

    def set_from(self, state: "ForedeckState", player: int) -> None:
        if self.tensor is None:
            return
        node, seat = state.node, checked_seat(player, self.encoding.setup.players, ForedeckError)
        self.tensor[:] = 0
        if node.episode is None:
            return
        now, past = self.tensor[: len(self.highs)], self.tensor[len(self.highs) :]
        now[:] = self.arrays.in_episode(node.episode, seat)["observation"]
        if self.recalls:
            if seat in node.pastless:
                raise ForedeckError(f"{NO_PAST}. Use observation_tensor for player {seat}.")
            now /= self.highs
            self.recall.write(past.reshape(self.recall.shape), node.game.glance(seat).events, seat)

    def string_from(self, state: "ForedeckState", player: int) -> str:
        node = state.node
        seat = checked_seat(player, self.encoding.setup.players, ForedeckError) if self.seated else NOBODY
        who = "spectator" if seat == NOBODY else f"player {seat}"
        if node.episode is None:
            return f"{who}\n"
        if not self.recalls:
            return self._seen(node, seat)
        if seat in node.pastless or (seat == NOBODY and node.pastless):
            who = f"{NO_PAST}. Since then, {who}"  # ISMCTS asks, and needs only to tell its nodes apart
        chosen = "".join(f"chosen {action}\n" for action in node.chosen(seat))
        return f"{who}\n{_abridged(node.transcript(seat))}{chosen}"

    def _seen(self, node: Node, seat: Seat) -> str:
        assert node.episode is not None
        view = node.game.glance(None if seat == NOBODY else seat)
        begun = [] if seat == NOBODY else [self.encoding.action_names[action] for action in node.episode.begun(seat)]
        return json.dumps(view.to_dict(events=False) | {"begun": begun})


def _abridged(transcript: str) -> str:
    """A solver keeps a string for every decision, so whole transcripts of one long game would fill gigabytes."""
    if len(transcript) <= LONGEST_SPELT_OUT:
        return transcript
    earlier, *latest = transcript.rsplit("\n", LATEST_LINES + 1)
    return "\n".join([f"earlier sha256={hashlib.sha256(earlier.encode()).hexdigest()}", *latest])
