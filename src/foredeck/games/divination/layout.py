"""The table for Divination of Souls."""

from foredeck.games.kit.layout import Layout, Spot

LAYOUT = Layout(
    felt="violet",
    emblem="crystal-ball",
    cover=("QS", "QH", "QC"),
    centre=("slot", "deck", "played", "discard"),
    spots={
        "slot": Spot("grid", columns=8),
        "played": Spot("spread", places=2),
        "souls": Spot("hidden"),
    },
    calls={"declare": "I declare {0}", "pass": "I pass", "joker": "Joker!"},
)
