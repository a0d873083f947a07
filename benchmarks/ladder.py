"""Bot strength: how often each level beats the one below it, in every game.

    python benchmarks/ladder.py [--simulations N] [--scale 1] [--only GAME] [--players N] [--stalls LEVEL] [--pace]

One bot plays a table of the other. Each deal is played once with it in each seat, so both sides get the same
cards. A shared win counts as its share. The figures follow from the seeds, whatever the machine.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from math import sqrt
from statistics import fmean

from heuristics import HeuristicBot

from foredeck.bots import SIMULATIONS, Bot, chances, new_bot
from foredeck.bots.loop import play_on
from foredeck.catalog.shelf import find_game
from foredeck.engine import Game, Move, Setup, View
from foredeck.engine.build import mode

Maker = Callable[[int], Bot]  # from a seed

FIRST_SEED = 7 * 10**14  # nothing is tuned on deals from here on
Z = 1.96


@dataclass(frozen=True)
class Table:
    game: str
    players: int
    simulations: int = 200  # `hard` has so many a move
    quick: int = 0  # deals for a rung without `hard`,
    slow: int = 0  # with it,
    one_sided: int = 0  # and with it against `random`
    options: dict[str, object] = field(default_factory=dict)

    @property
    def setup(self) -> Setup:
        return find_game(self.game).setup(self.players, self.options)

    def __str__(self) -> str:
        return ", ".join([self.game, str(self.players), *[f"{key}={value}" for key, value in self.options.items()]])


TABLES = [
    Table("divination", 2, 200, 500, 100, 2000),
    Table("elements", 2, 600, 2000, 1000, 1000),
    Table("elements", 4, 400, 150, 500, 200),
    Table("gold-hoarders", 2, 200, 5000, 500, 1000),
    Table("gold-hoarders", 2, 200, 5000, 1000, 5000, {"choice": "free"}),
    Table("kings-court", 2, 200, 400, 150, 200),
    Table("kings-court", 4, 200, 150, 75, 100),
    Table("merchants-contract", 2, 200, 10000, 6000, 8000),
    Table("smugglers-cove", 2, 200, 800, 200, 600),
    Table("smugglers-cove", 4, 200, 150, 50, 150),
]
RUNGS = [
    ("easy", "random"),
    ("medium", "easy"),
    ("hard", "medium"),
    ("hard", "advisor"),
    ("hard", "heuristic"),
    ("hard", "random"),
    ("advisor", "random"),
    ("heuristic", "random"),
]


@dataclass(frozen=True)
class Score:
    by_deal: list[float]  # the share of each deal's games that were won
    games: int

    @property
    def share(self) -> float:
        return fmean(self.by_deal)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, for as many independent games as would vary the way that the deals did."""
        share, deals = self.share, len(self.by_deal)
        # The quarter stands for one wild deal more, since a few that agree prove little.
        spread = (sum((won - share) ** 2 for won in self.by_deal) + 0.25) / deals / max(1, deals - 1)
        count = share * (1 - share) / spread or self.games
        middle = (share + Z**2 / (2 * count)) / (1 + Z**2 / count)
        half = Z * sqrt(share * (1 - share) / count + Z**2 / (4 * count**2)) / (1 + Z**2 / count)
        return middle - half, middle + half

    def __str__(self) -> str:
        low, high = self.interval
        return f"{100 * self.share:.1f} ({100 * low:.1f}-{100 * high:.1f})"


def maker(name: str, hard_simulations: int) -> Maker:
    """A level at its fixed budget, the `advisor` playing alone, or a `heuristic` player."""
    if name == "heuristic":
        return HeuristicBot
    if name == "advisor":
        return lambda seed: new_bot("hard", seed, simulations=0)
    return lambda seed: new_bot(name, seed, hard_simulations if name == "hard" else SIMULATIONS[name])


@dataclass
class AskedOnlyToChoose:
    """A forced move costs the bot no time, and no roll of its dice."""

    bot: Bot

    def choose(self, view: View) -> Move:
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self.bot.choose(view)


def play(setup: Setup, seed: int, makers: list[Maker]) -> Game:
    game = setup.blank()
    game.start(seed)
    play_on(game, {seat: AskedOnlyToChoose(make(seed * 16 + seat)) for seat, make in enumerate(makers)})
    return game


def match(setup: Setup, one: Maker, others: Maker, deals: int, first_seed: int = FIRST_SEED) -> Score:
    seats = range(setup.players)
    by_deal = []
    for seed in range(first_seed, first_seed + deals):
        won = 0.0
        for place in seats:
            winners = play(setup, seed, [one if seat == place else others for seat in seats]).winners or ()
            won += 1 / len(winners) if place in winners else 0
        by_deal.append(won / setup.players)
    return Score(by_deal, deals * setup.players)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def climb(tables: list[Table], scale: float) -> None:
    row("table, seats", "simulations", "games", *[f"{one} v {others}" for one, others in RUNGS])
    row(*["---"] * (len(RUNGS) + 3))
    for table in tables:
        deals = [max(2, round(count * scale)) for count in (table.quick, table.slow, table.one_sided)]
        scores = [
            match(
                table.setup,
                maker(one, table.simulations),
                maker(others, table.simulations),
                deals[0 if one != "hard" else 2 if others == "random" else 1],
            )
            for one, others in RUNGS
        ]
        row(table, table.simulations, ", ".join(str(count * table.players) for count in deals), *scores)


def every_table(game: str) -> Iterator[Setup]:
    entry = find_game(game)
    for players in range(entry.box.fewest, entry.box.most + 1):
        larger = game == "kings-court" and players > 4
        yield entry.setup(players, {"deck": "five-suits" if players <= 6 else "double"} if larger else {})


def count_stalls(games: list[str], players: int | None, level: str, simulations: int, count: int) -> None:
    row("game", "seats", f"stalls in {count} games of {level}", "mean turns", "longest")
    row(*["---"] * 5)
    for name in games:
        for setup in every_table(name):
            if players not in (None, setup.players):
                continue
            makers = [maker(level, simulations)] * setup.players
            seeds = range(FIRST_SEED, FIRST_SEED + count)
            played = (play(setup, seed, makers) for seed in seeds)
            ends = [(game.stalled, game.turn) for game in played]
            turns = [turn for _, turn in ends]
            row(name, setup.players, sum(stalled for stalled, _ in ends), round(fmean(turns)), max(turns))


def measure_pace(tables: list[Table]) -> None:
    row("table", "simulations from the deal in a quarter of a CPU-second")
    row("---", "---")
    for table in tables:
        game = table.setup.blank()
        game.start(FIRST_SEED)
        view, started, count = game.view(0), time.process_time(), 0
        while time.process_time() - started < 0.25:
            chances(view, 40, seed=count)
            count += 40
        row(table, round(count / 4 / (time.process_time() - started)))


def main() -> None:
    names = sorted({table.game for table in TABLES})
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--simulations", type=int, help="hard's budget for a move, in place of each table's")
    parser.add_argument("--scale", type=float, default=1, help="play this many times as many deals")
    parser.add_argument("--only", choices=names, action="append", help="just this game")
    parser.add_argument("--players", type=int, help="just tables of so many")
    parser.add_argument("--stalls", choices=["easy", "advisor", "medium", "hard"], help="count this bot's stalls")
    parser.add_argument("--pace", action="store_true", help="count simulations in hard's time for a move")
    given = parser.parse_args()
    games = given.only or names
    tables = [
        replace(table, simulations=given.simulations or table.simulations)
        for table in TABLES
        if table.game in games and given.players in (None, table.players)
    ]
    if given.pace:
        measure_pace(tables)
    elif given.stalls:
        count_stalls(games, given.players, given.stalls, given.simulations or 200, max(1, round(100 * given.scale)))
    else:
        climb(tables, given.scale)
    print(f"\n{mode()}; {time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
