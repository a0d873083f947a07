"""Tables set for a story."""

from collections import Counter

from foredeck import new_game


def position(game, zones, players=2, options=None, **values):
    """The zones given, with all other cards in the deck, under any that are given for it."""
    dealt = new_game(game, players, seed=1, options=options)
    laid = {name: cards.split() for name, cards in zones.items()}
    rest = Counter(card.text for card in dealt.setup.cards) - Counter(card for cards in laid.values() for card in cards)
    laid["deck"] = [*laid.get("deck", []), *rest.elements()]
    return {"zones": laid, "values": {**dealt.position()["values"], "active": "p1", **values}}


NO_SECOND_UNIT = "3H 4H 7C 9D JH QC KS"


def court(second="2C 4D 6S 8C 10D JS QD", deck="", first="3H 4H 7C 9D JH QH KH"):
    """The first seat can take the 5 of hearts, lay a run and steal. The second holds no joker, unless given one."""
    zones = {"hand:p1": first, "hand:p2": second, "discard": "5H", "deck": deck}
    return position("kings-court", zones)


def contract(first="2H 3H 9C", second="4D 5D 6D"):
    """Hearts on the left and spades on the right."""
    return position("merchants-contract", {"hand:p1": first, "hand:p2": second, "left": "7H", "right": "7S"})
