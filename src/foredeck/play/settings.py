"""How a table is run. A host may change these at any time."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from foredeck.bots.levels import SECONDS


def _thinking() -> dict[str, float]:
    return {"random": 0.0, "easy": 0.15, "medium": 0.15, "hard": SECONDS + 0.1}


@dataclass(frozen=True)
class Pauses:
    """In seconds."""

    formality: float = 1.2
    # A bot's move takes at least so long, whatever it holds: longer than its level usually thinks.
    thinking: Mapping[str, float] = field(default_factory=_thinking)
    own_bot: float = 0.6

    def least_for(self, level: str) -> float:
        return self.thinking.get(level, self.own_bot)


NO_PAUSES = Pauses(0.0, {}, 0.0)


@dataclass(frozen=True)
class TableSettings:
    pace: float = 0.0  # seconds for each bot's move
    pauses: Pauses = field(default_factory=Pauses)
    formalities: bool = False  # are played for people
    clock: int | None = None  # seconds for a move, after which a bot makes it
    spectators: bool = False  # people without a seat are looking on
    gone: frozenset[int] = frozenset()  # the seats of people who have gone, and can agree to nothing
    simulations: Mapping[str, int] = field(default_factory=dict)  # by level, in place of its usual budget
    bot_seed: int | None = None  # in place of one that follows from the deal
