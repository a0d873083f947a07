"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=250, turns=27, decisions=137, seconds=551),
    }
)
