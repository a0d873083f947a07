"""What `foredeck train` learns: each game is trained afresh, and the result is measured on other deals.

    python benchmarks/training.py [--minutes 10 | --decisions N] [--jobs 2] [--seconds 60] [--only GAME] [--keep DIR]

With no flags it takes under an hour on two cores. `--seconds` is the CPU time of each match. `--keep` leaves the bots
in a folder, and measures those that are there already without training them again.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from foredeck import Move, View
from foredeck.bots import SIMULATIONS, Bot, new_bot
from foredeck.bots.levels import SECONDS, SearchBot
from foredeck.bots.loop import play_on
from foredeck.bots.search.ismcts import Budget, Search
from foredeck.bots.trained.files import trained_in
from foredeck.catalog.shelf import find_game
from foredeck.engine import Game, Setup
from foredeck.engine.build import mode
from foredeck.engine.chance import Chance
from foredeck.engine.events import Played
from foredeck.lab.training.matches import Contender, Figure, TrainedPlayer
from foredeck.lab.training.run import Allowance, Run

EXAMPLES = Path(__file__).parents[1] / "examples"
FIRST_SEED = 7 * 10**14
MOST_DEALS = 1000

Maker = Callable[[int], Bot]  # from a seed


class ShoppingList:
    """Saltmarket by rote: money, one each of some crew, and landmarks as the Lighthouses run out."""

    def __init__(self, *crew: str) -> None:
        self.crew = crew

    def choose(self, view: View) -> Move:
        moves, step = view.legal_moves, view.step.name
        if step == "crew":
            return max(moves, key=lambda move: (move.card.draw, move.card.coins) if move.cards else (-1, 0))
        if step != "buy":
            return min(moves, key=lambda move: move.card.coins + move.card.draw if move.cards else 0.5)
        left = [card.name for card in view.zone("market").cards].count("Lighthouse")
        own = [event for event in view.events if isinstance(event, Played) and event.seat == view.seat]
        bought = [event.args[0].name for event in own if event.verb == "buy"]
        wishes = {
            "Lighthouse": True,
            "Sea Wall": left <= 3,
            "Amber": True,
            "Old Mill": left <= 3,
            **{name: name not in bought for name in self.crew},
            "Wool Bale": True,
        }
        offers = {move.card.name: move for move in moves if move.cards}
        return next((offers[name] for name, wanted in wishes.items() if wanted and name in offers), moves[-1])


class Unadvised(SearchBot):
    """What a game gets if its designer has written no advisor."""

    def think(self, view: View, chance: Chance, budget: Budget) -> Move:
        return Search(view, None, chance).run(budget).move


def untrained(level: str, kind: type[SearchBot] = SearchBot) -> Maker:
    """As at a table."""
    budgets = {"advisor": (0, None), "medium": (SIMULATIONS["medium"], SECONDS), "hard": (None, SECONDS)}
    return lambda seed: kind(Chance(seed), *budgets[level])


@dataclass
class Bench:
    setup: Setup
    file: Path
    seconds: float

    def trained(self, seed: int) -> Bot:
        return new_bot(str(self.file), seed)

    def searching(self, seed: int) -> Bot:
        return TrainedPlayer(trained_in(self.file, self.setup), Chance(seed), Contender("hard", None, SECONDS))

    def seeds(self) -> Iterator[int]:
        ends = time.process_time() + self.seconds
        for seed in range(FIRST_SEED, FIRST_SEED + MOST_DEALS):
            yield seed
            if time.process_time() > ends:
                return

    def played(self, seed: int, makers: list[Maker]) -> Game:
        game = self.setup.blank()
        game.start(seed)
        play_on(game, {seat: make(seed * len(makers) + seat) for seat, make in enumerate(makers)})
        return game

    def wins(self, theirs: Maker, ours: Maker | None = None) -> str:
        """Each deal is played from both sides. A draw or a stall is half a win."""
        pair, shares = (ours or self.trained, theirs), []
        for seed in self.seeds():
            share = 0.0
            for side in (0, 1):
                game = self.played(seed, [pair[(seat + side) % 2] for seat in range(self.setup.players)])
                sides = {seat % 2 for seat in game.winners or ()} or {0, 1}
                share += (side in sides) / len(sides) / 2
            shares.append(100 * share)
        return "wins {:.1f}% ({:.1f}-{:.1f}) of {} games".format(*Figure.of(shares, 0, 100), 2 * len(shares))

    def score(self, maker: Maker) -> str:
        scores = [self.played(seed, [maker] * self.setup.players).payoffs[0] for seed in self.seeds()]
        figure = Figure.of(scores, *self.setup.blank().payoff_range())
        return "scores {:.2f} ({:.2f}-{:.2f}) in {} games".format(*figure, len(scores))

    def exploitability(self) -> str:
        """Exact, in chips a game."""
        from open_spiel.python import policy
        from open_spiel.python.algorithms.exploitability import exploitability

        from foredeck.adapters.openspiel import load_game

        game, ours = load_game(self.setup), trained_in(self.file, self.setup).policy
        table = policy.TabularPolicy(game)
        at_random = exploitability(game, table)
        for state, row in zip(table.states, table.action_probability_array, strict=True):
            row[:] = 0
            for move, share in ours.facing(state.view(state.current_player())).odds().items():
                row[state.action_toward(move)] = share
        return f"{exploitability(game, table):.4f}, where random play has {at_random:.4f}"


def against(*levels: str) -> dict[str, Callable[[Bench], str]]:
    return {f"against the untrained {level}": partial(Bench.wins, theirs=untrained(level)) for level in levels}


SEARCHING = {"searching, against the untrained hard": lambda bench: bench.wins(untrained("hard"), bench.searching)}
MEASURES: dict[str, dict[str, Callable[[Bench], str]]] = {
    "saltmarket.py": {
        "against a list of money": lambda bench: bench.wins(lambda _: ShoppingList()),
        "against a list with crew": lambda bench: bench.wins(lambda _: ShoppingList("Salt Boiler", "Ferry Pilot")),
        **against("advisor"),
    },
    "beacons.py": {
        "trained": lambda bench: bench.score(bench.trained),
        "medium with no advisor": lambda bench: bench.score(untrained("medium", Unadvised)),
        "the advisor": lambda bench: bench.score(untrained("advisor")),
    },
    "whist.py": against("medium", "hard"),
    "kuhn_poker.py": {"exploitability": Bench.exploitability},
    "leduc_poker.py": {"exploitability": Bench.exploitability},
}
ON_REQUEST = {
    "kings-court": against("advisor", "medium", "hard") | SEARCHING,
    "smugglers-cove": against("advisor", "medium", "hard"),
}
SHARES = {"kuhn_poker.py": 0.1}  # of the training, since it has only twelve situations to learn


def main() -> None:
    every = MEASURES | ON_REQUEST
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--decisions", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--only", choices=every, action="append")
    parser.add_argument("--keep", type=Path)
    given = parser.parse_args()
    print(mode())
    with TemporaryDirectory() as scratch:
        for name in given.only or MEASURES:
            setup = find_game(EXAMPLES / name if name.endswith(".py") else name).setup()
            file = Path(given.keep or scratch, name).with_suffix(".bot")
            if not file.exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                allowance = Allowance(given.minutes * SHARES.get(name, 1), given.decisions)
                run = Run(setup, allowance, 1, file, given.jobs, partial(print, file=sys.stderr, flush=True))
                print(run.go(), file=sys.stderr)
                print(f"{name}: {run.decisions:,} decisions, {run.games:,} games, {run.cpu_seconds:.0f} CPU seconds")
            for label, measure in every[name].items():
                print(f"{name}: {label}: {measure(Bench(setup, file, given.seconds))}", flush=True)


if __name__ == "__main__":
    main()
