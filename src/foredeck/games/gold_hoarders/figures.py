"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=6000, turns=10, decisions=21, seconds=31),
        "open-treasure": Length(players=2, games=500, turns=10, decisions=21, seconds=52),
        "free-choice": Length(players=2, games=6000, turns=10, decisions=21, seconds=52),
    }
)
