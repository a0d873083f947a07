"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=400, turns=43, decisions=161, seconds=711),
        "battle": Length(players=2, games=100, turns=41, decisions=159, seconds=719),
        "tavern": Length(players=2, games=100, turns=43, decisions=163, seconds=746),
        "five-suits": Length(players=5, games=16, turns=157, decisions=642, seconds=2559),
        "two-decks": Length(players=8, games=16, turns=165, decisions=698, seconds=2800),
    }
)
