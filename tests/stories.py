"""Set the table, play, look: what the tests that read like stories share."""

from random import Random

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine.events import Ruled

RESERVES = ("deck", "treasure", "pile", "slot")


def position(name, zones, players=None, options=None, rest=None, **values):
    """The cards named, top first, with all others beneath them in `rest` or the game's own reserves."""
    setup = find_game(name).setup(players, options)
    blank = setup.blank()
    laid = {zone: cards.split() for zone, cards in zones.items()}
    left = list(setup.cards)
    for text in (text for cards in laid.values() for text in cards):
        left.remove(setup.box.pack[text])
    reserves = [blank.zone(rest)] if rest else []
    reserves += [zone for zone in blank.zones if zone.family.name in RESERVES]
    for card in left:
        home = next(zone for zone in reserves if _has_room(zone, card, zones, laid))
        laid.setdefault(home.name, []).append(card.text)
    usual = blank.position()["values"]
    if "active" in usual:
        usual["active"] = "p1"
    return {"zones": laid, "values": usual | {key.replace("_", ":"): value for key, value in values.items()}}


def _has_room(zone, card, named, laid):
    if zone.family.shape == "row" and (zone.name in named or zone.name in laid):
        return False
    return zone.family.holds is None or card in zone.family.holds


def table(name, zones, players=None, options=None, seed=0, **rest_and_values):
    return foredeck.new_game(name, players, seed, options, position(name, zones, players, options, **rest_and_values))


def play(game, *moves):
    """Each move is made by the first seat that owes one."""
    for move in moves:
        game.play(game.to_move[0], move)
    return game


def legal(game):
    return {str(move) for move in game.legal_moves(game.to_move[0])}


def cards(game, zone):
    assert game.setup.has_zone(zone)  # or a misspelt zone would pass for an empty one
    return " ".join(game.position()["zones"].get(zone, []))


def size(game, zone):
    return len(cards(game, zone).split())


def value(game, name):
    return game.position()["values"][name]


def rulings(game):
    return {event.ruling for event in game.events if isinstance(event, Ruled)}


def play_out(game, seed=0, moves=None):
    """Play at random to the end, or for so many moves."""
    random = Random(seed)
    while game.to_move and moves != 0:
        seat = random.choice(game.to_move)
        game.play(seat, random.choice(game.legal_moves(seat)))
        moves = moves and moves - 1
    return game
