"""Whole games, stored as text: every move, what else was legal, and what each seat was told.

A change to rules or wording shows as a diff. If it is meant, rewrite the files and read that diff:

    python tests/games/test_playthroughs.py
"""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import foredeck
from foredeck.engine import seat_name
from foredeck.engine.chance import Chance
from foredeck.engine.events import Played, Ruled
from foredeck.language import narrate

FOLDER = Path(__file__).with_name("playthroughs")
NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
STAKES = {"ante": 1, "purse": 6, "attacks": True, "pay_per_day": True, "pay_to_block": True, "pay_to_attack": True}
VARIANTS = {"deck": "five-suits", "battlefield_win": True, "steals": "per-unit", "reshuffle": "everything"}
RARE = {"DS9", "KC7"}  # random play hardly meets these rulings, so they are left to each game's own tests

# For each file: the game, its seats, its seed and its options.
PLAYTHROUGHS = {
    "divination": ("divination", 2, 186, {}),
    "divination-variants": ("divination", 2, 1479, {"soul_challenges": True, "joker_shields": False}),
    "elements": ("elements", 2, 212, {}),
    "elements-for-five": ("elements", 5, 108, {"decks": 1, "go_again": True}),
    "elements-seven-pairs": ("elements", 2, 7, {"pairs_to_win": 7}),
    "gold-hoarders": ("gold-hoarders", 2, 395, {}),
    "gold-hoarders-variants": ("gold-hoarders", 2, 82, {"choice": "free", "low_ties": "worst-suit"}),
    "gold-hoarders-open": ("gold-hoarders", 2, 5, {"choice": "free", "open_treasure": True}),
    "kings-court": ("kings-court", 2, 16, {}),
    "kings-court-stakes": ("kings-court", 4, 352, STAKES),
    "kings-court-variants": ("kings-court", 3, 319, VARIANTS),
    "kings-court-two-decks": ("kings-court", 5, 12, {"deck": "double", "attacks": True, "max_turns": 15}),
    "merchants-contract": ("merchants-contract", 2, 25, {}),
    "merchants-contract-variants": ("merchants-contract", 2, 120, {"aces": "number", "hand_size": 15}),
    "merchants-contract-last-word": ("merchants-contract", 2, 23, {"last_word": True}),
    "smugglers-cove": ("smugglers-cove", 2, 111, {}),
    "smugglers-cove-for-three": ("smugglers-cove", 3, 33, {"goal": 1, "ties": "lost", "spare_swords": "pile"}),
    "smugglers-cove-for-four": ("smugglers-cove", 4, 21, {"goal": 1, "ties": "own", "round_ties": "all"}),
}


@cache
def played(file):
    """The finished game, and for each move its heading and the number of events before it."""
    name, players, seed, options = PLAYTHROUGHS[file]
    game, dice, used = foredeck.new_game(name, players, seed, options), Chance(seed), Counter()
    headings = [(f"{name} for {players}, seed {seed}, options {options}", 0)]
    while game.to_move:
        seat = game.to_move[0]
        legal = game.legal_moves(seat)
        # The verb used least so far, so that a short game meets the rare rules.
        verb = min(sorted(move.verb.name for move in legal), key=used.__getitem__)
        move = dice.pick(sorted(move.text for move in legal if move.verb.name == verb))
        used[verb] += 1
        headings.append((f"{seat_name(seat)}: {move}\n  legal: {', '.join(map(str, legal))}", len(game.events)))
        game.play(seat, move)
    return game, headings


def transcript(file):
    game, headings = played(file)
    hearers = {seat_name(seat): seat for seat in game.seats} | {"spectator": None}
    told = {who: narrate(game.setup, seat, NAMES[: game.players], game.events) for who, seat in hearers.items()}
    stops = [start for _, start in headings[1:]] + [len(game.events)]
    text = []
    for (heading, start), stop in zip(headings, stops, strict=True):
        heard_by = {}
        for who, lines in told.items():
            words = " ".join(line.text for line in lines if start < line.stop <= stop)
            heard_by.setdefault(words, []).append(who)
        text += [heading, *(f"  to {', '.join(who)}: {words}" for words, who in heard_by.items() if words), ""]
    position = game.position()
    text += [f"ending {game.ending}, winners {game.winners}, payoffs {[round(pay, 3) for pay in game.payoffs]}"]
    text += [" ".join([f"  {zone}:", *cards]) for zone, cards in position["zones"].items()]
    text += [f"  {name}: {value}" for name, value in position["values"].items()]
    return "\n".join(text) + "\n"


@pytest.mark.parametrize("file", PLAYTHROUGHS)
def test_a_game_goes_and_is_told_as_stored(file):
    assert transcript(file).splitlines() == (FOLDER / f"{file}.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("name", foredeck.list_games())
def test_the_playthroughs_make_every_kind_of_move_and_meet_the_rulings(name):
    games = [played(file)[0] for file in PLAYTHROUGHS if PLAYTHROUGHS[file][0] == name]
    box, events = games[0].box, [event for game in games for event in game.events]
    assert {event.verb for event in events if isinstance(event, Played)} == set(box.verbs)
    assert {event.ruling for event in events if isinstance(event, Ruled)} >= set(box.rulings) - RARE


if __name__ == "__main__":
    for file in PLAYTHROUGHS:
        (FOLDER / f"{file}.txt").write_text(transcript(file), "utf-8")
