"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=2100, turns=24, decisions=48, seconds=108),
        "short": Length(players=2, games=900, turns=6, decisions=12, seconds=27),
        "long": Length(players=2, games=900, turns=48, decisions=96, seconds=216),
    }
)
