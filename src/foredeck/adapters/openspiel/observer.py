"""What a seat knows, as OpenSpiel asks for it: strings and a tensor, all made from a view."""

import json
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pyspiel

from foredeck.adapters.arrays import Arrays
from foredeck.adapters.encoding import Encoding
from foredeck.engine import ForedeckError, View
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Event

if TYPE_CHECKING:
    from foredeck.adapters.openspiel import ForedeckState

NO_TENSOR = (
    "Foredeck's games have no information state tensor. Use observation_tensor, which holds what the seat knows now, "
    "or information_state_string, which holds all that it was told."
)


class Transcript(NamedTuple):
    """A seat's first `heard` events, a line for each. A state keeps it, since a search asks again at every step."""

    heard: int = 0
    text: str = ""

    def caught_up(self, view: View) -> "Transcript":
        return Transcript(view.event_count, self.text + "".join(map(_line, view.events_since(self.heard))))


def _line(event: Event) -> str:
    fields = event_to_json(event)
    return " ".join([fields.pop("event"), *[f"{name}={value}" for name, value in fields.items()]]) + "\n"


class Observer:
    """With perfect recall it gives the seat's whole transcript; without, what the seat knows now."""

    def __init__(self, encoding: Encoding, kind: Any, params: object) -> None:
        if params:
            raise ForedeckError("Foredeck's observers take no parameters.")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ForedeckError("An observer sees what is public, with or without one seat's secrets, and no more.")
        self.encoding = encoding
        self.arrays = Arrays(encoding)
        self.recalls = kind.perfect_recall
        self.seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor = np.zeros(len(encoding.highs), np.float32) if self.seated and not self.recalls else None
        # One piece for OpenSpiel to copy, where `encoding.blocks` has dozens.
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: "ForedeckState", player: int) -> None:
        if self.recalls:  # every route to an information state tensor or its shape comes through here
            raise ForedeckError(NO_TENSOR)
        if self.tensor is not None:
            episode = state.episode
            self.tensor[:] = 0 if episode is None else self.arrays.in_episode(episode, player)["observation"]

    def string_from(self, state: "ForedeckState", player: int) -> str:
        seat = player if self.seated else None
        who = "spectator" if seat is None else f"player {seat}"
        if state.episode is None:
            return f"{who}\n"
        view = state.episode.game.glance(seat)
        begun = [] if seat is None else [self.encoding.action_names[action] for action in state.episode.begun(seat)]
        if not self.recalls:
            return json.dumps(view.to_dict(events=False) | {"begun": begun})
        transcript = state.transcripts[seat] = state.transcripts.get(seat, Transcript()).caught_up(view)
        chosen = begun if view.sealed is None else [view.sealed.text]
        return f"{who}\n{transcript.text}" + "".join(f"chosen {action}\n" for action in chosen)
