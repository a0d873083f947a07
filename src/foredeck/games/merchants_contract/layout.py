"""The table for Merchant's Contract."""

from foredeck.games.kit.layout import Layout, Spot

LAYOUT = Layout(
    felt="blue",
    emblem="galleon",
    cover=("7H", "JS", "4C"),
    centre=("left", "deck", "right"),
    spots={"deck": Spot(verb="draw")},
    sort="suit",
)
