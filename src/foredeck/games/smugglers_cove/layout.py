"""The table for Smuggler's Cove."""

from foredeck.games.kit.layout import Layout, Picture, Sound, Spot
from foredeck.games.smugglers_cove.rules import PIECES

LOOKS: dict[str, tuple[str, str, Sound]] = {
    "diamond": ("cut-diamond", "#ffffff", "chime"),
    "emerald": ("emerald", "#3ecf83", "knock"),
    "parrot": ("parrot-head", "#c3ccd6", "squawk"),
    "relic": ("great-pyramid", "#f5c542", "gong"),
    "sword": ("broadsword", "#a5d3f5", "clash"),
    "pistol": ("blunderbuss", "#e8935a", "shot"),
}

LAYOUT = Layout(
    felt="teal",
    emblem="ship-wheel",
    cover=("emerald", "pistol", "parrot"),
    centre=("pile", "middle", "aside"),
    spots={
        "pile": Spot(fleeting=True),
        "aside": Spot("stack", fleeting=True),
        "middle": Spot("spread"),
        "plunder": Spot("spread"),
    },
    pictures={
        name: Picture(icon, colour, str(PIECES[name].rank), PIECES[name].name, piece=True, sound=sound)
        for name, (icon, colour, sound) in LOOKS.items()
    },
)
