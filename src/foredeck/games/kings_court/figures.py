"""Written by scripts/findings.py."""

from foredeck.games.kit.figures import Figures, Length

FIGURES = Figures(
    {
        "as-written": Length(players=2, games=1200, turns=43, decisions=160, seconds=697),
        "battle": Length(players=2, games=300, turns=42, decisions=159, seconds=717),
        "tavern": Length(players=2, games=300, turns=43, decisions=161, seconds=736),
        "five-suits": Length(players=5, games=48, turns=153, decisions=619, seconds=2537),
        "two-decks": Length(players=8, games=48, turns=155, decisions=645, seconds=2613),
    }
)
