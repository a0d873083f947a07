"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=6000, turns=10, decisions=10, seconds=47),
        "last-word": Length(players=2, games=2000, turns=10, decisions=10, seconds=47),
        "full-holds": Length(players=2, games=6000, turns=20, decisions=20, seconds=95),
    }
)
