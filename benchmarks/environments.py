"""The PettingZoo environments beside RLCard's: one core, CPU time, random legal actions, the deal included.

    python benchmarks/environments.py [--seconds 5]

Both sides build the mover's observation at every decision. A move of ours that takes several actions counts as
one decision.
"""

import argparse
import random

import rlcard
from speed import Play, looped, race

import foredeck
from foredeck.adapters.pettingzoo import env
from foredeck.engine.build import mode

BESIDE = {"merchants-contract": "uno", "kings-court": "gin-rummy"}


def ours(name: str) -> Play:
    table = env(name)

    def one_game(seed: int) -> int:
        table.reset(seed=seed)
        for _ in table.agent_iter():
            observation, _, terminated, truncated, _ = table.last()
            table.step(None if terminated or truncated else random.choice(observation["action_mask"].nonzero()[0]))
        return len(table.game.history)

    return looped(one_game)


def theirs(name: str) -> Play:
    table = rlcard.make(name, {"seed": 1})

    def one_game(_: int) -> int:
        (state, _), decisions = table.reset(), 0
        while not table.is_over():
            state, _ = table.step(random.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return looped(one_game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=5, help="CPU time for each figure")
    seconds = parser.parse_args().seconds
    plays = {name: ours(name) for name in foredeck.list_games()} | {peer: theirs(peer) for peer in BESIDE.values()}
    rates = {name: runner.rate for name, runner in zip(plays, race(list(plays.values()), seconds), strict=True)}
    print(f"Foredeck is {mode()}. Figures are thousands of decisions a second.\n")
    print("| game | PettingZoo | beside | RLCard | ratio |\n" + "|---" * 5 + "|")
    for name in foredeck.list_games():
        peer = BESIDE.get(name)
        beside = f"{peer} | {rates[peer] / 1e3:.1f} | {rates[name] / rates[peer]:.2f}" if peer else "| |"
        print(f"| {name} | {rates[name] / 1e3:.1f} | {beside} |")


if __name__ == "__main__":
    main()
