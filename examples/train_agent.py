"""Train a small agent through PettingZoo, with NumPy alone, and then play against it.

    python examples/train_agent.py
    foredeck play kings-court --bots examples/train_agent.py:Trained

The agent is a network with one hidden layer. It learns by imitation: from its observations alone, to take the actions
that a built-in bot takes. It is kept in agent.npz, in the current folder.
"""

import argparse
import sys
from pathlib import Path

import numpy as np

from foredeck import ForedeckError, new_bot
from foredeck.adapters.arrays import Agent
from foredeck.adapters.encoding import encoding_of
from foredeck.adapters.pettingzoo import env
from foredeck.lab.simulation import simulate

GAME = "kings-court"
WEIGHTS = Path("agent.npz")
HIDDEN = 64
SLIPS = 0.15  # the share of moves made at random, so that it also sees how to get out of a mess
ROUND = 50  # games watched between spells of learning
PASSES = 2
BATCH = 128
RATE = 0.002


class Network:
    """From observations to the odds of each action."""

    def __init__(self, weights):
        self.weights = weights

    @classmethod
    def new(cls, encoding, random):
        inputs, outputs = len(encoding.highs), len(encoding.action_names)
        layers = [
            random.normal(0, 0.02, (inputs, HIDDEN)),
            random.normal(0, 0.02, (HIDDEN, outputs)),
            np.zeros(outputs),
        ]
        return cls([layer.astype(np.float32) for layer in layers])

    def forward(self, rows, masks):
        first, second, bias = self.weights
        inputs = (rows > 0).astype(np.float32)
        hidden = np.maximum(inputs @ first, 0)
        scores = np.where(masks, hidden @ second + bias, -np.inf)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)

    def gradients(self, rows, masks, actions):
        """Toward better odds for these actions."""
        inputs, hidden, odds = self.forward(rows, masks)
        outer = (np.arange(odds.shape[1]) == actions[:, None]) - odds
        inner = outer @ self.weights[1].T * (hidden > 0)
        return [inputs.T @ inner, hidden.T @ outer, outer.sum(axis=0)]


class Adam:
    def __init__(self, weights):
        self.weights, self.steps = weights, 0
        self.means = [np.zeros_like(layer) for layer in weights]
        self.squares = [np.zeros_like(layer) for layer in weights]

    def climb(self, gradients):
        self.steps += 1
        rate = RATE * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for layer, mean, square, gradient in zip(self.weights, self.means, self.squares, gradients, strict=True):
            mean[:] += 0.1 * (gradient - mean)
            square[:] += 0.001 * (gradient**2 - square)
            layer[:] += rate * mean / (np.sqrt(square) + 1e-8)


def watch(table, teacher, random):
    """One game. It yields the observation, the mask and the teacher's action, wherever there is a choice."""
    table.reset(seed=random.integers(2**53))
    move = None
    for _ in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
            continue
        if move is None:
            view, slips = table.view(), random.random() < SLIPS
            move = view.legal_moves[random.integers(len(view.legal_moves))] if slips else teacher.choose(view)
        action = table.action_toward(move)
        if not slips and observation["action_mask"].sum() > 1:
            yield observation["observation"], observation["action_mask"], action
        played = len(table.game.history)
        table.step(action)
        if len(table.game.history) > played:  # a move may take several actions
            move = None


def train(games, seed):
    random, table = np.random.default_rng(seed), env(GAME)
    teacher = new_bot("hard", seed, simulations=0)  # with no search, it plays the game's rules of thumb, and quickly
    network = Network.new(table.encoding, random)
    adam = Adam(network.weights)
    for watched in range(0, games, ROUND):
        count = min(ROUND, games - watched)
        lessons = [lesson for _ in range(count) for lesson in watch(table, teacher, random)]
        rows, masks, actions = map(np.array, zip(*lessons, strict=True))
        agreed = np.mean(network.forward(rows, masks)[2].argmax(axis=1) == actions)
        print(f"{watched + count:,} games: it foresaw {agreed:.0%} of the teacher's choices", file=sys.stderr)
        for _ in range(PASSES):
            for some in np.array_split(random.permutation(len(rows)), -(-len(rows) // BATCH)):
                adam.climb(network.gradients(rows[some], masks[some], actions[some]))
    np.savez(WEIGHTS, *network.weights, fingerprint=table.encoding.fingerprint)
    return table.setup


class Trained(Agent):
    """The agent in agent.npz, as a bot."""

    def __init__(self):
        if not WEIGHTS.exists():
            raise ForedeckError(f"There is no {WEIGHTS} in this folder. Run train_agent.py to make it.")
        with np.load(WEIGHTS) as kept:
            self.network = Network([kept[f"arr_{layer}"] for layer in range(3)])
            self.fingerprint = str(kept["fingerprint"])

    def choose(self, view):
        if encoding_of(view.setup).fingerprint != self.fingerprint:
            raise ForedeckError(f"{WEIGHTS} was not trained for this table, but for {GAME} as written, with two seats.")
        return super().choose(view)

    def act(self, observation):
        return self.network.forward(observation["observation"][None], observation["action_mask"][None])[2].argmax()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=500, help="how many to learn from")
    parser.add_argument("--trials", type=int, default=200, help="how many to play against `random` afterwards")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if min(given.games, given.trials) < 1 or given.seed < 0:
        parser.error("--games and --trials are at least 1, and --seed is at least 0")
    setup, bot = train(given.games, given.seed), f"{sys.argv[0]}:Trained"
    print(simulate(setup, given.trials, [bot, "random"], given.seed))
    print(f"\nTo play against it: foredeck play {GAME} --bots {bot}")


if __name__ == "__main__":
    main()
