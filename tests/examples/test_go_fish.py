"""The tutorial's game: it is the tutorial's code, it keeps the laws, and it is OpenSpiel's game."""

import random
import re
from pathlib import Path
from statistics import fmean, variance

import pyspiel

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.stories import play, table

FILE = Path("examples/go_fish.py")
GAMES = 1500


def test_the_tutorial_builds_exactly_this_file_in_under_100_lines():
    blocks = re.findall(r"```python\n(.*?)```", Path("docs/go-fish.md").read_text("utf-8"), re.DOTALL)
    code = FILE.read_text("utf-8")
    assert [line for line in "".join(blocks).splitlines() if line] == [line for line in code.splitlines() if line]
    assert len(code.splitlines()) < 100


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=3), Passed)


def test_the_rank_of_a_card_drawn_in_vain_stays_secret():
    hands = {"hand:p1": "2C 3C", "hand:p2": "4C 5C"}
    views = [play(table(FILE, {**hands, "pool": top}, rest="pool"), "ask twos").view(1) for top in ("3D", "KS")]
    assert views[0] == views[1]


def ours(game, seed):
    game.restart(seed)
    asks = 0
    while not game.over:
        game.advance(game.mover, random.choice(game.moves(game.mover)))
        asks += 1
    return asks, game.winners == (0,)


def theirs(game):
    state, asks = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
            asks += 1
    return asks, state.returns()[0] > 0


def test_under_random_play_it_agrees_with_openspiel_on_length_and_on_wins_by_seat():
    random.seed(1)
    game, peer = find_game(FILE).setup().blank(), pyspiel.load_game("go_fish")
    here, there = [ours(game, seed) for seed in range(GAMES)], [theirs(peer) for _ in range(GAMES)]
    for a, b in zip(zip(*here, strict=True), zip(*there, strict=True), strict=True):
        standard_error = ((variance(a) + variance(b)) / GAMES) ** 0.5
        assert abs(fmean(a) - fmean(b)) < 3 * standard_error
