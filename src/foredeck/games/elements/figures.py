"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=300, turns=121, decisions=121, seconds=597),
        "seven-pairs": Length(players=2, games=300, turns=35, decisions=35, seconds=175),
        "one-deck": Length(players=2, games=300, turns=53, decisions=53, seconds=259),
        "go-again": Length(players=2, games=300, turns=121, decisions=121, seconds=598),
    }
)
