"""Our house rules beside the games as written and the other mends that were tried, on deals that chose none of them.

python benchmarks/house_rules.py [--scale 1] [--only GAME]
"""

from argparse import ArgumentParser
from fractions import Fraction

from ladder import maker, match, row

from foredeck.catalog.shelf import find_game
from foredeck.formats.house_rules import HouseRules, set_up
from foredeck.lab.playtest.intervals import quantile
from foredeck.lab.playtest.measuring import Gauge

SEED = 7
SHARES = ["seat_wins.p1", "drawn"]
# For each game, how many games to play of each of its settings.
TRIALS = {
    "merchants-contract": {"": 10000, "last_word=true": 10000, "aces=number": 3000, "hand_size=10": 3000},
    "elements": {"pairs_to_win=7": 2000, "": 400, "decks=1": 400},
    "gold-hoarders": {"choice=free open_treasure=true": 2000, "": 1000, "choice=free": 1000},
}


def main(names: list[str], scale: float) -> None:
    row("game", "games", "median turns", "first seat wins", "drawn", "advisor v random", "advisor v heuristic")
    row(*["---"] * 7)
    for name in names:
        for settings, usual in TRIALS[name].items():
            setup, games = set_up(find_game(name), 2, HouseRules(), settings.split()), max(4, round(usual * scale))
            measured = Gauge.of(setup, SHARES, SEED)(range(games))
            found = [measured.estimate(share) for share in SHARES]
            shares = [f"{100 * each.value:.1f} ({100 * each.low:.1f}-{100 * each.high:.1f})" for each in found]
            duels = [
                match(setup, maker("advisor", 0), maker(rival, 0), games // 2) for rival in ("random", "heuristic")
            ]
            turns = quantile(measured.totals.lengths["turns"], Fraction(1, 2)).value
            row(", ".join([name, *(f"`{each}`" for each in settings.split())]), f"{games:,}", turns, *shares, *duels)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="play this many times as many games")
    parser.add_argument("--only", choices=TRIALS, action="append", help="just this game")
    arguments = parser.parse_args()
    main(arguments.only or list(TRIALS), arguments.scale)
