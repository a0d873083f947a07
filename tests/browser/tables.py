"""Games that are soon over, and a table that is full."""

import random
from functools import cache

from tests.web import clients
from tests.web.positions import position

SHORT = {
    "gold-hoarders": {},
    "divination": {},
    "merchants-contract": {},
    "kings-court": {"battlefield_win": True},
    "elements": {"decks": 1, "go_again": True},
    "smugglers-cove": {"goal": 1},
}

LIKELY_SHORT = {"divination": 6, "kings-court": 32}  # where the search for a seed begins

ALL_VARIANTS = {
    "battlefield_win": True,
    "attacks": True,
    "ante": 1,
    "pay_per_day": True,
    "pay_to_block": True,
    "pay_to_attack": True,
    "steals": "per-unit",
    "reshuffle": "everything",
}


def party(server, game, **plan):
    """People at a dealt table that shows each move at once."""
    people = clients.party(server, game, **plan)
    people[0].do("settings", pace="instant")
    return clients.synced(people)


def choose(dice, table):
    """A move at random: a verb first, so that rare ones get their turn."""
    moves = table["question"]["moves"]
    verbs = sorted({move["verb"] for move in moves} - {"leave"}) or ["leave"]
    verb = dice.choice(verbs)
    return dice.choice([move for move in moves if move["verb"] == verb])


@cache
def short_deal(server, game):
    """The seed of a short game, but not a trivial one. It is rehearsed outside the browser, where moves are cheap."""
    first = LIKELY_SHORT.get(game, 0)
    for seed in range(first, first + 100):
        server.deal(seed=seed)
        client, dice, moves = clients.create(server, game=game, options=SHORT[game]), random.Random(1), 0
        most = 12 + seed - first
        while moves <= most and not client.wait_for_turn().table["ending"]:
            client.play(choose(dice, client.table)["text"])
            moves += 1
        client.close()
        if 5 <= moves <= most:
            return seed
    raise AssertionError(f"No game of {game} is short")


def crowded_elements():
    """Eight seats, and a hand of 25."""
    ranks = ["A", *map(str, range(2, 11)), "P", "N", "Q", "K"]
    mine = [rank + suit for at, rank in enumerate(ranks) for suit in ("SW", "PC")[at % 2]][:25]
    theirs = {
        f"hand:p{seat + 2}": " ".join(rank + "SPWC"[seat % 4] for rank in ranks[seat : seat + 7]) for seat in range(7)
    }
    return position("elements", {"hand:p1": " ".join(mine), **theirs}, players=8)
