"""Games that are soon over, and a table that is full."""

import random
from functools import cache

from foredeck import new_bot, new_game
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


def play_through(people, played):
    for seat, move in played:
        people[seat].play(move)
        clients.synced(people)
    return people


def pick(dice, moves):
    """A move's text at random: a verb first, so that rare ones get their turn. A lone move leaves the dice alone."""
    if len(moves) == 1:
        return moves[0]
    verb = dice.choice(sorted({move.split()[0] for move in moves} - {"leave"}))
    return dice.choice(sorted(move for move in moves if move.split()[0] == verb))


def choose(dice, table):
    moves = {move["text"]: move for move in table["question"]["moves"]}
    return moves[pick(dice, list(moves))]


def legal(game, seat):
    return [move.text for move in game.legal_moves(seat)]


@cache
def short_deal(name):
    """The seed of a short game, but not a trivial one, for a new `Device` against the test server's bot.

    Games are rehearsed on the engine, where a move costs a thousandth of what it does in a browser.
    """
    best, fewest = None, 60
    for seed in range(150):
        game, dice, moves = new_game(name, seed=seed, options=SHORT[name]), random.Random(1), 0
        while game.to_move and moves < fewest:
            if (seat := game.to_move[-1]) == 0:
                game.play(seat, pick(dice, legal(game, seat)))
                moves += 1
            else:
                game.play(seat, new_bot("medium", 1, 2).choose(game.view(seat)))
        if 6 <= moves < fewest:
            best, fewest = seed, moves
    assert best is not None, f"No game of {name} is short"
    return best


def ways_to_decisions(name, options):
    """For each step and each verb that it offers, a seed and few moves that lead there: the shortest first."""
    ways = {}
    for seed in range(150):
        game, dice, played = new_game(name, seed=seed, options=options), random.Random(seed), []
        while game.to_move and len(played) < 200:
            seat = game.to_move[0]
            for move in game.legal_moves(seat):
                decision = game.step.name, move.verb.name
                if decision not in ways or len(played) < len(ways[decision][1]):
                    ways[decision] = seed, played
            moves = legal(game, seat)
            hasty = seed % 2 and "draw" in moves  # some decisions come only when the deck runs out
            played = [*played, (seat, "draw" if hasty else pick(dice, moves))]
            game.play(*played[-1])
    return sorted(ways.items(), key=lambda way: len(way[1][1]))


def crowded_elements():
    """Eight seats, and a hand of 25."""
    ranks = ["A", *map(str, range(2, 11)), "P", "N", "Q", "K"]
    mine = [rank + suit for at, rank in enumerate(ranks) for suit in ("SW", "PC")[at % 2]][:25]
    theirs = {
        f"hand:p{seat + 2}": " ".join(rank + "SPWC"[seat % 4] for rank in ranks[seat : seat + 7]) for seat in range(7)
    }
    return position("elements", {"hand:p1": " ".join(mine), **theirs}, players=8)
