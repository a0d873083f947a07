"""What all the rooms of a server share."""

from dataclasses import dataclass

from foredeck.web.config import Config
from foredeck.web.doors import Doors
from foredeck.web.shelf import Shelf
from foredeck.web.store import Store
from foredeck.web.understudy import Understudy
from foredeck.web.workers import Workers


@dataclass(frozen=True)
class Services:
    config: Config
    shelf: Shelf
    store: Store
    workers: Workers
    understudy: Understudy
    doors: Doors
