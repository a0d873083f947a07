"""Tables for the tests of language: set like a story, or played at random."""

import random
from collections import Counter
from pathlib import Path

from foredeck.catalog.shelf import find_game, list_games, new_game
from foredeck.engine import BadSetup
from foredeck.language import Narrator, speak

NAMES = ["Ann", "Bosun", "Cook", "Gunner", "Lookout", "Navigator", "Purser", "Rigger"]
EXAMPLES = Path(__file__).parents[2] / "examples"

# What an option needs beside it, to be allowed or to come into play.
COMPANIONS = {"kings-court": [{"ante": 2, "purse": 4, "attacks": True, "deck": "double"}, {"purse": 100}]}
EVERYTHING = {"ante": 2, "purse": 5, "attacks": True, "battlefield_win": True}
EVERYTHING |= {"pay_per_day": True, "pay_to_block": True, "pay_to_attack": True}


def set_table(name, zones, options=None, players=2, rest="deck", **values):
    """A game from a position. The cards that `zones` does not place go under those of `rest`."""
    dealt = new_game(name, players, 1, options)
    zones = {zone: cards.split() for zone, cards in zones.items()}
    left = Counter(card.text for card in dealt.setup.cards) - Counter(sum(zones.values(), []))  # noqa: RUF017
    for text in left.elements():
        card = dealt.setup.box.pack[text]
        homes = [zone for zone in rest.split() if card in (dealt.setup.family_of(zone).holds or [card])]
        zones.setdefault(homes[0], []).append(text)
    start = dealt.position()["values"]
    start |= {"active": "p1"} if "active" in start else {}
    return new_game(name, players, 1, options, {"zones": zones, "values": start | values})


def divination(zones, options=None, **values):
    """The souls that no hand holds fill the last slots, in the pack's order."""
    held = " ".join(zones.values()).split()
    souls = [rank + suit for rank in "JQKA" for suit in "CDHS" if rank + suit not in held]
    free = [number for number in range(16, 0, -1) if f"slot:{number}" not in zones]
    slots = {f"slot:{number}": soul for number, soul in zip(free, reversed(souls), strict=False)}
    return set_table("divination", zones | slots, options, **values)


def play(game, *moves):
    for move in moves:
        game.play(game.to_move[0], move)
    return game


def told(game, *moves, seat=0):
    """What a seat hears of these moves, without the rulings."""
    narrator = Narrator(game.setup, seat, NAMES)
    narrator.tell(game.events)
    return speak(narrator.tell(play(game, *moves).events[narrator.heard :]), rulings=False)


def _allowed(name, players, options):
    for given in [options, *[beside | options for beside in COMPANIONS.get(name, [])]]:
        try:
            find_game(name).setup(players, given)
        except BadSetup:
            continue
        return [(name, players, given)]
    return []


def every_table():
    """Each game with each of its seat counts, and with each value of each option."""
    tables = [("kings-court", players, EVERYTHING) for players in (2, 4)]
    for name in list_games():
        box = find_game(name).box
        for players in range(box.fewest, box.most + 1):
            tables += _allowed(name, players, {})
        for option in box.options[:-1]:
            for value in option.examples()[1:]:
                tables += _allowed(name, min(3, box.most), {option.name: value})
    return tables


def table_id(table):
    name, players, options = table
    return "-".join([name, str(players), *[f"{key}={value}" for key, value in options.items()]])


def random_play(table, seed, turns=60):
    """Yields the one game at its start and after each move. It likes to act, so that rarer events come up."""
    name, players, options = table
    game, chance = new_game(name, players, seed, {"max_turns": turns, **options}), random.Random(seed)
    yield game
    while game.to_move:
        seat = chance.choice(game.to_move)
        moves = game.legal_moves(seat)
        lively = [move for move in moves if move.text not in ("end", "leave", "take 1")]
        game.play(seat, chance.choice(lively if lively and chance.random() < 0.8 else moves))
        yield game


def sampled_views(table, seed, each_step=2):
    """Views of seats that are to move: a few for every step that comes up, spread over the game."""
    seen, chance = Counter(), random.Random(seed)
    for game in random_play(table, seed):
        step = game.step.name
        if game.to_move and chance.random() < each_step / (1 + 4 * seen[step]) ** 2:
            seen[step] += 1
            yield game.view(game.to_move[0])
