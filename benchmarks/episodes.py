"""Random legal play through PettingZoo and Gymnasium, for environments.py and against.py to time."""

import random

from speed import Play, looped

from foredeck.adapters import gymnasium, pettingzoo


def in_turn(name: str) -> Play:
    table = pettingzoo.env(name)

    def one_game(seed: int) -> int:
        table.reset(seed=seed)
        for _ in table.agent_iter():
            observation, _, terminated, truncated, _ = table.last()
            table.step(None if terminated or truncated else random.choice(observation["action_mask"].nonzero()[0]))
        return len(table.game.history)

    return looped(one_game)


def among_bots(name: str) -> Play:
    """Only the learner's decisions count, though the bot's take time too."""
    table = gymnasium.env(name, bots="random")
    table.reset(seed=1)

    def one_game(_: int) -> int:
        (observation, _), over = table.reset(), False
        while not over:
            observation, _, terminated, truncated, _ = table.step(
                random.choice(observation["action_mask"].nonzero()[0])
            )
            over = terminated or truncated
        return sum(seat == table.seat for seat, _ in table.game.history)

    return looped(one_game)
