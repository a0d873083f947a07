"""Fits the evaluations of Divination and The King's Court to games that their advisors play against themselves.

    python benchmarks/prospects.py [--games 6000]

It prints the WEIGHTS for each game's prospects.py. Run it again after changing an advisor or the features that
its evaluation uses.
"""

import argparse
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from foredeck.catalog.shelf import find_game
from foredeck.games.divination import prospects as divination
from foredeck.games.kings_court import prospects as kings_court

Signs = Callable[[Any, Any, int], list[float]]
Sample = tuple[Any, Any]  # the signs by position, seat and sign; and each position's winner

GAMES: dict[str, tuple[Signs, list[int]]] = {
    "divination": (lambda game, advisor, seat: divination.signs(game, seat, advisor.beliefs[seat]), [2]),
    "kings-court": (lambda game, advisor, seat: kings_court.signs(game, seat, kings_court.whereabouts(game)), [2, 4]),
}
EVERY = 3  # turns: neighbouring positions say much the same


def sample(name: str, players: int, games: int, signs: Signs) -> Sample:
    entry = find_game(name)
    setup = entry.setup(players, {"max_turns": 300})
    positions, winners = [], []
    for seed in range(games):
        game = setup.blank()
        game.start(seed)
        advisor = entry.part("advisor")(game.view(None))
        advisor.begin(game)
        seen, due = [], 2 + seed % EVERY
        while not game.over:
            if game.turn == due:
                seen.append([signs(game, advisor, seat) for seat in game.seats])
                due += EVERY
            game.events.clear()
            game.advance(game.mover, advisor.choose(game, game.mover))
            for event in game.events:
                advisor.hear(event)
        if game.winners:
            positions += seen
            winners += [game.winners[0]] * len(seen)
    return np.array(positions), np.array(winners)


def fit(samples: list[Sample]) -> Any:
    """Maximum likelihood for chances in proportion to exp(weights . signs), with a slight pull toward 0."""
    count = sum(len(winners) for _, winners in samples)

    def loss(weights: Any) -> tuple[float, Any]:
        total, slope = 2 * weights @ weights, 4 * weights
        for signs, winners in samples:
            logs, rows = log_softmax(signs @ weights, axis=1), np.arange(len(winners))
            total -= logs[rows, winners].sum()
            slope += np.einsum("ps,psw->w", np.exp(logs), signs) - signs[rows, winners].sum(axis=0)
        return total / count, slope / count

    return minimize(loss, np.zeros(samples[0][0].shape[2]), jac=True, method="L-BFGS-B")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=6000)
    games = parser.parse_args().games
    for name, (signs, tables) in GAMES.items():
        result = fit([sample(name, players, games * 4 // players**2, signs) for players in tables])
        print(f"{name}: log loss {result.fun:.4f}, WEIGHTS = {[round(float(weight), 2) for weight in result.x]}")


if __name__ == "__main__":
    main()
