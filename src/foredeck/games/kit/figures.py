"""What the lab has measured of a game. `scripts/findings.py` writes a constant `FIGURES` beside each game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Length:
    """The middle game of so many between bots. docs/lab.md says how its seconds are reckoned."""

    players: int
    games: int
    turns: int
    decisions: int
    seconds: int


@dataclass(frozen=True)
class Figures:
    lengths: Mapping[str, Length]  # by preset

    def length(self, preset: str = "as-written") -> str | None:
        """Roughly how long a game takes, such as "10 minutes"."""
        return rough_minutes(self.lengths[preset].seconds) if preset in self.lengths else None


def rough_minutes(seconds: float) -> str:
    minutes = max(1, round(seconds / 60)) if seconds < 600 else 5 * round(seconds / 300)
    return "1 minute" if minutes == 1 else f"{minutes} minutes"
