"""What the lab has measured of a game. `scripts/findings.py` writes a constant `FIGURES` beside each game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Length:
    """The middle game of so many between bots. docs/lab.md says how its minutes are reckoned."""

    players: int
    games: int
    turns: int
    decisions: int
    minutes: int

    def __str__(self) -> str:
        minutes = self.minutes if self.minutes < 10 else 5 * round(self.minutes / 5)
        return "1 minute" if minutes == 1 else f"{minutes} minutes"


@dataclass(frozen=True)
class Figures:
    lengths: Mapping[str, Length]  # by preset

    def length(self, preset: str = "as-written") -> str | None:
        """Roughly how long a game takes, such as "10 minutes"."""
        return str(self.lengths[preset]) if preset in self.lengths else None
