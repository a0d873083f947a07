"""Prints how searching bots open each game, so that two builds can be compared."""

import json
from itertools import islice

import foredeck
from foredeck.bots import chances
from tests.bots.tables import decisions


def openings():
    histories = {}
    for name in foredeck.list_games():
        game = foredeck.new_game(name, seed=8, options={"choice": "free"} if name == "gold-hoarders" else {})
        views = list(islice(decisions(game, "hard", simulations=30), 8))
        histories[name] = [[text for _, text in game.history], chances(views[-1], 3, seed=0)]
    return histories


if __name__ == "__main__":
    print(json.dumps(openings()))
