"""sb3-contrib's MaskablePPO learns through `gymnasium.make`, with no wrapper, and is tried before and after.

    pip install torch sb3-contrib ".[pettingzoo]"    (in an environment of its own: PyTorch is large)
    python benchmarks/maskable_ppo.py [--game NAME] [--options JSON] [--bots random] [--minutes 3]

Unless told, it plays the example Liar's Dice, which is learnt quickly.
It fails if the learner ever takes an illegal action.
"""

import argparse
import json
import time
from functools import partial
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from scipy.stats import binomtest
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env

ID = "foredeck.adapters.gymnasium:Foredeck-v1"
TABLES = 16
FIRST_TRIAL_SEED = 1_000_000  # far from those of the training


def wins(model: MaskablePPO, table: Any, games: int) -> str:
    won = 0
    for seed in range(FIRST_TRIAL_SEED, FIRST_TRIAL_SEED + games):
        (observation, info), over = table.reset(seed=seed), False
        while not over:
            action, _ = model.predict(observation, action_masks=table.action_masks(), deterministic=True)
            observation, _, terminated, truncated, info = table.step(action)
            over = terminated or truncated
        check_legal([info])
        won += info["won"]
    low, high = binomtest(won, games).proportion_ci()
    return f"{won / games:.0%} ({low:.0%} to {high:.0%})"


def check_legal(infos: list[dict[str, Any]]) -> None:
    for info in infos:
        if "illegal" in info:
            raise SystemExit(f"The learner took an illegal action. {info['illegal']}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", default=Path(__file__).parents[1] / "examples" / "liars_dice.py")
    parser.add_argument("--options", type=json.loads)
    parser.add_argument("--bots", default="random")
    parser.add_argument("--minutes", type=float, default=3, help="CPU time for learning")
    parser.add_argument("--trials", type=int, default=500, help="games before and after")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    make = partial(gymnasium.make, ID, name=arguments.game, options=arguments.options, bots=arguments.bots)
    check_env(make())
    model = MaskablePPO("MultiInputPolicy", make_vec_env(make, TABLES, seed=1), n_steps=256, batch_size=512, seed=1)
    print(f"Untrained, it wins {wins(model, make(), arguments.trials)} of {arguments.trials} games.", flush=True)

    def goes_on(names: dict[str, Any], _: object) -> bool:
        check_legal(names["infos"])
        return time.process_time() < end

    end = time.process_time() + 60 * arguments.minutes
    model.learn(10**9, callback=goes_on)
    print(f"After {model.num_timesteps:,} steps, it wins {wins(model, make(), arguments.trials)}.")


if __name__ == "__main__":
    main()
