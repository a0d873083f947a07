"""How a server is set up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from foredeck.catalog.shelf import Entry
from foredeck.play.settings import Pauses
from foredeck.web.http.network import home_addresses
from foredeck.web.limits import Limits
from foredeck.web.offered.house_rules import ServedRules
from foredeck.web.protocol.room import Pace

DEFAULT_PORT = 8642


class Deal(NamedTuple):
    seed: int | None = None  # None is one from the operating system
    position: dict[str, Any] | None = None


def _paces() -> dict[Pace, float]:
    return {"instant": 0.0, "quick": 0.5, "steady": 1.2, "slow": 2.5}


@dataclass(frozen=True)
class Config:
    games: Sequence[Entry]
    database: Path
    host: str = "127.0.0.1"
    port: int | None = None  # None is the default port, or the next that is free
    share: bool = False
    url: str | None = None  # where a reverse proxy serves it
    bots: Sequence[str] = ()  # the host's own, each as FILE.py:Class
    house_rules: Mapping[str, ServedRules] = field(default_factory=dict)  # by game
    limits: Limits = field(default_factory=Limits)
    paces: Mapping[Pace, float] = field(default_factory=_paces)  # seconds for a bot's move
    pauses: Pauses = field(default_factory=Pauses)
    # No flag and no request reaches the rest: they are for a program that runs the server, such as a test.
    addresses: Callable[[], list[str]] = home_addresses
    deal: Callable[[], Deal] = Deal
    bot_seed: int | None = None
    simulations: int | None = None
