"""Reads a model-written corpus of table talk, and prints how much of it is understood.

    python -m tests.language.table_talk [--misses] [working] [kept_aside]

A line of the corpus is "position | right reading | what is said", where ">>" comes before a reply. A reading is:

    play 7D left     that move, which may be played or offered
    ? play 7D left   that move offered, and nothing played
    = 5 of clubs     an answer with those words in it
    /hand            that command
    -                nothing played or offered
"""

import sys
from collections import Counter
from functools import cache
from pathlib import Path

from foredeck.catalog.shelf import new_game
from foredeck.engine import ForedeckError, Move
from foredeck.language import QUERIES, Ambiguous, answer, read
from tests.language.tables import EXAMPLES, divination, play, set_table

PARTS = ("working", "kept_aside")
NAMES = ["Tom", "Anne", "Will"]
UNDERSTOOD = ("played", "answered", "asked", "declined")


def contract(hand):
    return set_table("merchants-contract", {"hand:p1": hand, "hand:p2": "2S 3S", "left": "5D 9S 2D", "right": "6C"})


def court(*moves):
    zones = {"hand:p1": "3S 4S 5S 7C 7D 7H 9D KH", "hand:p2": "2C", "hand:p3": "3C 2H JK", "discard": "10S 4C"}
    zones |= {"unit:p1:1": "6D 6H 6S", "unit:p1:2": "10D JD QD", "unit:p2:1": "8C 8D 8H", "deck": "AS"}
    return play(set_table("kings-court", zones, {"attacks": True, "ante": 1}, players=3), *moves)


def seance(*moves, theirs="3C"):
    return play(divination({"hand:p1": "8H 10C JS JK", "hand:p2": theirs}), *moves)


POSITIONS = {
    "contract": lambda: contract("7D 8C QH 4D"),
    "stuck": lambda: contract("3H 2H"),
    "seeking": lambda: set_table(
        "elements", {"hand:p1": "3C 8P NW AS", "hand:p2": "KW", "hand:p3": "2W 6W", "pairs:p2": "5W 5C"}, players=3
    ),
    "duel": lambda: set_table("elements", {"hand:p1": "2S 3W 4C QC", "hand:p2": "KW 9S"}),
    "cove": lambda: set_table(
        "smugglers-cove",
        {"bag:p1": "sword parrot pistol", "bag:p2": "sword relic emerald", "plunder:p2": "relic diamond"},
        rest="pile",
        turn=4,
    ),
    "hoard": lambda: set_table(
        "gold-hoarders",
        {"hand:p1": "2C 9H 9S", "hand:p2": "3S 2D 4D", "kings:p2": "KC", "discard": "5C 6D"},
        rest="deck treasure",
    ),
    "scry": lambda: new_game("divination", seed=1),
    "open": seance,
    "answer": lambda: seance("challenge 8H", theirs="9H 3C"),
    "take": lambda: seance("challenge 8H", "pass"),
    "draw": court,
    "play": lambda: court("draw"),
    "steal": lambda: court("draw", "lay 3S 4S 5S"),
    "robbed": lambda: court("draw", "lay 3S 4S 5S", "steal p3"),
    "discard": lambda: court("draw", "end"),
    "fish": lambda: set_table(EXAMPLES / "go_fish.py", {"hand:p1": "3C 4D KH", "hand:p2": "4C 5C"}, rest="pool"),
}


@cache
def view_of(position):
    game = POSITIONS[position]()
    return game.view(game.to_move[0])


def reading_of(view, said):
    meant = None
    for line in said.split(" >> "):
        try:
            meant = read(view, line, NAMES, meant.moves if isinstance(meant, Ambiguous) else None)
        except ForedeckError as error:
            meant = error
    return meant


def outcome(position, right, said):
    view = view_of(position)
    meant = reading_of(view, said)
    if isinstance(meant, Move):
        return "played" if meant.text == right else "misplayed"
    if isinstance(meant, Ambiguous):
        return "asked" if right.removeprefix("? ") in [move.text for move in meant.moves] else "missed"
    if isinstance(meant, ForedeckError):
        return "declined" if right == "-" else "missed"
    if meant.name in ("concede", "undo", "quit"):
        return "misplayed"
    if right.startswith("= ") and meant.name in QUERIES:
        told = " ".join(answer(view, meant.name, NAMES, meant.things))
        return "answered" if right[2:].casefold() in told.casefold() else "missed"
    if meant.name == "cancel" and right in ("-", "/cancel"):
        return "declined"
    return "answered" if right == f"/{meant.name}" else "missed"


def outcomes(part):
    lines = (Path(__file__).with_name("corpus") / f"{part}.txt").read_text("utf-8").splitlines()
    return {line: outcome(*line.split(" | ")) for line in lines}


def main(arguments):
    for part in [part for part in PARTS if part in arguments] or PARTS:
        found = outcomes(part)
        counts = Counter(found.values())
        share = sum(counts[kind] for kind in UNDERSTOOD) / len(found)
        each = ", ".join(f"{counts[kind]} {kind}" for kind in (*UNDERSTOOD, "missed", "misplayed"))
        print(f"{part}: {len(found)} lines, {share:.0%} understood: {each}")
        for line, kind in found.items():
            if "--misses" in arguments and kind not in UNDERSTOOD:
                position, _, said = line.split(" | ")
                print(f"  {kind}: {line} -> {reading_of(view_of(position), said)}")


if __name__ == "__main__":
    main(sys.argv[1:])
