"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=1200, turns=45, decisions=170, seconds=741),
        "battle": Length(players=2, games=300, turns=42, decisions=160, seconds=722),
        "tavern": Length(players=2, games=300, turns=44, decisions=166, seconds=771),
        "five-suits": Length(players=5, games=48, turns=102, decisions=418, seconds=1733),
        "two-decks": Length(players=8, games=48, turns=123, decisions=510, seconds=2100),
    }
)
