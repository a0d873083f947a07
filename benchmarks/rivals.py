"""OpenSpiel's own Python ISMCTS against `hard` at equal time.

    python benchmarks/rivals.py [--seconds 0.05] [--scale 1] [--only GAME]

It plays through the OpenSpiel adapter, with OpenSpiel's random rollouts. It always finishes two simulations, and has
the full time for each action of a move that is spelt out, so the CPU time that each side really took is shown too.
"""

import argparse
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from ladder import match, row
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from foredeck.adapters.openspiel import ForedeckGame, load_game
from foredeck.bots import Bot, new_bot
from foredeck.catalog.shelf import find_game
from foredeck.engine import Move, View
from foredeck.engine.build import mode

EXPLORATION = 0.7  # for payoffs that span 1
DEALS = {
    "divination": 2,
    "elements": 6,
    "gold-hoarders": 30,
    "kings-court": 2,
    "merchants-contract": 50,
    "smugglers-cove": 8,
}


class TimeUp(Exception):
    pass


@dataclass
class Clock:
    moves: int = 0
    seconds: float = 0
    simulations: int = 0

    def __str__(self) -> str:
        return f"{1000 * self.seconds / self.moves:.0f}"


@dataclass
class Timed:
    bot: Bot
    clock: Clock

    def choose(self, view: View) -> Move:
        start = time.process_time()
        move = self.bot.choose(view)
        self.clock.moves += 1
        self.clock.seconds += time.process_time() - start
        return move


class Ismcts:
    """Its search counts simulations, so it is given no end of them, and stopped when it asks for a world too late."""

    def __init__(self, game: ForedeckGame, seed: int, seconds: float, clock: Clock) -> None:
        self.game, self.seconds, self.clock = game, seconds, clock
        self.dice = np.random.RandomState(seed % 2**32)
        self.bot = ISMCTSBot(game, RandomRolloutEvaluator(1, self.dice), EXPLORATION, 10**9, random_state=self.dice)
        self.bot.set_resampler(self.world)

    def world(self, state: Any, player: int) -> Any:
        if self.worlds >= 2 and time.process_time() > self.deadline:
            raise TimeUp
        self.worlds += 1
        self.clock.simulations += 1
        return state.resample_from_infostate(player, self.dice.uniform)

    def choose(self, view: View) -> Move:
        sample = view.sample(self.dice.randint(2**31))
        state = self.game.state_of(sample)
        while not sample.history:
            state.apply_action(self.act(state))
        return next(move for move in view.legal_moves if move.text == sample.history[0][1])

    def act(self, state: Any) -> int:
        self.worlds, self.deadline = 0, time.process_time() + self.seconds
        with suppress(TimeUp):
            return int(self.bot.step(state))  # only if there is no choice
        actions, odds = zip(*self.bot.get_final_policy(state, self.bot.lookup_node(state)), strict=True)
        return int(self.dice.choice(actions, p=odds))


def meet(name: str, seconds: float, scale: float) -> None:
    setup = find_game(name).setup()
    game, theirs, ours = load_game(setup), Clock(), Clock()
    score = match(
        setup,
        lambda seed: Timed(new_bot("hard", seed, seconds=seconds), ours),
        lambda seed: Timed(Ismcts(game, seed, seconds, theirs), theirs),
        max(2, round(DEALS[name] * scale)),
    )
    row(name, score.games, score, ours, theirs, f"{theirs.simulations / theirs.moves:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seconds", type=float, default=0.05, help="each side's CPU time for a move")
    parser.add_argument("--scale", type=float, default=1, help="play this many times as many deals")
    parser.add_argument("--only", choices=DEALS, action="append", help="just this game")
    given = parser.parse_args()
    row("game", "games", "hard v ISMCTS", "hard, ms a move", "ISMCTS, ms a move", "its simulations")
    row(*["---"] * 6)
    for name in given.only or DEALS:
        meet(name, given.seconds, given.scale)
    print(f"\n{mode()}; {given.seconds} seconds a move; {time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
