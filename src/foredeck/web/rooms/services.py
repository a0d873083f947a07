"""What all the rooms of a server share."""

from dataclasses import dataclass, field
from time import monotonic

from foredeck.web.config import Config
from foredeck.web.games import GameRegistry
from foredeck.web.http.listeners import Listeners
from foredeck.web.store.store import Store
from foredeck.web.workers import Workers


@dataclass(frozen=True)
class Services:
    config: Config
    games: GameRegistry
    store: Store
    workers: Workers
    listeners: Listeners
    started: float = field(default_factory=monotonic)
