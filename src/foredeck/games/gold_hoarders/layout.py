"""The table for Gold Hoarders' Fortune."""

from foredeck.games.gold_hoarders.rules import is_high
from foredeck.games.kit.layout import Banner, Layout, Spot

HIGH = Banner("High", "the higher card digs", "up")
LOW = Banner("Low", "the lower card digs", "down")

LAYOUT = Layout(
    emblem="open-treasure-chest",
    cover=("KC", "KD", "KS"),
    centre=("treasure", "deck", "discard"),
    spots={
        "kings": Spot("spread", places=3, emblem="crown"),
        "deck": Spot(emblem="anchor"),
        "showdown": Spot("spread"),
    },
    banners=[HIGH if is_high(turn) else LOW for turn in (1, 2)],
)
