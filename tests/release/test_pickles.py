"""Pickles made by 0.1.0, compiled, go on as they would have. `held.json` has what that release said of them.

There is none of a user's own bot: in 0.1.0 that opened only in a process that had already run its file.
"""

import json
import pickle
from pathlib import Path

import pytest

import foredeck

FOLDER = Path(__file__).parent / "0.1.0" / "pickles"
HELD = json.loads((FOLDER / "held.json").read_text("utf-8"))  # go-fish is from a rules file that is not there


def opened(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", HELD)
def test_a_game_and_a_view(name):
    game, view, held = opened(f"{name}.game"), opened(f"{name}.view"), HELD[name]
    assert game.position() == held["position"]
    assert held["view"].items() <= view.to_dict().items()
    assert view == game.view(view.seat)
    assert view.sample(seed=1).legal_moves(view.seat) == view.legal_moves
    for seat, move in held["moves"]:
        game.play(seat, move)
    assert (game.position(), game.to_move) == (held["end"], ())


@pytest.mark.parametrize("level", ["random", "easy", "medium", "hard"])
def test_a_bot(level):
    view = foredeck.new_game("merchants-contract", seed=1).view(0)
    assert opened(f"{level}.bot").choose(view) in view.legal_moves


def test_the_environments():
    dealt = foredeck.new_game("merchants-contract", seed=7)
    zoo, gym = opened("pettingzoo.env"), opened("gymnasium.env")
    assert zoo.unwrapped.game.position() == dealt.position()
    zoo.step(int(zoo.last()[0]["action_mask"].argmax()))
    assert len(zoo.unwrapped.game.history) == 1
    observation, _ = gym.reset(seed=7)
    assert gym.observation_space.contains(gym.step(int(observation["action_mask"].argmax()))[0])
