"""Games that are soon over, and a table that is full."""

from tests.web.positions import position

SHORT = {
    "gold-hoarders": {},
    "divination": {},
    "merchants-contract": {},
    "kings-court": {"battlefield_win": True},
    "elements": {"decks": 1, "go_again": True},
    "smugglers-cove": {"goal": 1},
}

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


def crowded_elements():
    """Eight seats, and a hand of 25."""
    ranks = ["A", *map(str, range(2, 11)), "P", "N", "Q", "K"]
    mine = [rank + suit for at, rank in enumerate(ranks) for suit in ("SW", "PC")[at % 2]][:25]
    theirs = {
        f"hand:p{seat + 2}": " ".join(rank + "SPWC"[seat % 4] for rank in ranks[seat : seat + 7]) for seat in range(7)
    }
    return position("elements", {"hand:p1": " ".join(mine), **theirs}, players=8)
