"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=700, turns=24, decisions=48, seconds=108),
        "short": Length(players=2, games=300, turns=6, decisions=12, seconds=27),
        "long": Length(players=2, games=300, turns=48, decisions=96, seconds=216),
    }
)
