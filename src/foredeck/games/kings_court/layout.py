"""The table for The King's Court."""

from foredeck.games.kit.layout import Layout, Spot, Stage

LAYOUT = Layout(
    felt="wine",
    emblem="crown",
    cover=("JH", "QH", "KH", "AH"),
    centre=("deck", "discard"),
    spots={"deck": Spot(verb="draw"), "discard": Spot("deep"), "court": Spot("hidden")},
    stages=(
        Stage("Draw", ["draw"]),
        Stage("Play", ["prove", "play", "robbed", "defend", "keep"]),
        Stage("Settle", ["discard", "refill", "pay"]),
    ),
    calls={"steal": "I steal from {0}", "block": "Blocked!", "attack": "I attack {1}", "leave": "I leave"},
    confirm=("attack", "add"),
    sort="suit",
)
