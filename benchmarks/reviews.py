"""How often a review faults `hard`, and how often it finds a blunder that was planted in `hard`'s play.

    python benchmarks/reviews.py [--minutes 20] [--only GAME] [--seconds 5]

Each game is played until its share of the CPU time is spent. In each round, one seat is `hard` for a whole game, which
is reviewed. The game is then taken back to a decision, given a blunder there, played out by advisors, and reviewed.
"""

import argparse
import random
import time
from collections import Counter
from itertools import count
from pathlib import Path

import foredeck
from foredeck.bots.loop import play_on
from foredeck.bots.search.ismcts import Budget
from foredeck.engine import Game
from foredeck.engine.build import mode
from foredeck.engine.chance import Chance
from foredeck.formats.records import Record
from foredeck.play.review import SECONDS, Analysis, PlayedGame, Review, report
from foredeck.play.review.moments import Moment
from foredeck.play.review.trials import Trial, run_trial

EXAMPLES = Path(__file__).parents[1] / "examples"
TABLES = {
    "kings-court": ("kings-court", {}),
    "divination": ("divination", {}),
    "merchants-contract": ("merchants-contract", {}),
    "smugglers-cove": ("smugglers-cove", {}),
    "gold-hoarders": ("gold-hoarders", {"choice": "free"}),
    "beacons": (str(EXAMPLES / "beacons.py"), {}),
    "leduc-poker": (str(EXAMPLES / "leduc_poker.py"), {}),
}
BLUNDER = 0.15  # the least that one costs, as a share of the game's scale
TRIED = 25  # decisions of a game, in search of room for one


def trial_of(game: PlayedGame, moment: Moment, rivals: list[str] | None, worlds: int, rng: random.Random) -> Trial:
    trial: Trial = {}
    adapt = not moment.view.step.together
    run_trial(game, moment, trial, rivals, Chance(rng.getrandbits(64)), Budget(10**9, None), worlds, adapt)
    return trial


def blunder_in(game: PlayedGame, scale: float, rng: random.Random) -> tuple[int, str] | None:
    """A decision, and a move there that did far worse than `hard`'s in 300 deals which no review will see."""
    choices = [moment for moment in game.moments if moment.is_choice]
    for moment in rng.sample(choices, min(TRIED, len(choices))):
        legal = [move.text for move in moment.view.legal_moves]
        glance = trial_of(game, moment, rng.sample(legal, min(8, len(legal))), 12, rng)
        worst = min(glance, key=lambda move: glance[move].gain.mean)
        if all(
            trial[worst].gain.mean <= -BLUNDER * scale
            for trial in (
                glance if not worlds else trial_of(game, moment, [worst], worlds, rng) for worlds in (0, 50, 300)
            )
        ):
            return moment.at, worst
    return None


def play_out(game: Game, hard: int | None, seed: int) -> Record:
    bots = {seat: foredeck.new_bot("medium", seed + seat, simulations=0) for seat in game.seats}
    if hard is not None:
        bots[hard] = foredeck.new_bot("hard", seed, simulations=600)
    play_on(game, bots)
    return Record.of(game)


def one_round(table: str, seed: int, seconds: float, counts: Counter[str]) -> None:
    def review_of(game: PlayedGame) -> tuple[Review, float]:
        started, analysis = time.process_time(), Analysis(seconds)
        review = report(game, analysis.run(game))
        counts.update(reviews=1, milliseconds=round(1000 * (time.process_time() - started)))
        return review, analysis.scale(game)

    name, options = TABLES[table]
    seat, rng = seed % 2, random.Random(seed)
    record = play_out(foredeck.new_game(name, 2, seed=seed, options=options), seat, seed)
    played = PlayedGame(record, seat)
    review, scale = review_of(played)
    counts.update(games=1, decisions=review["decisions"], faulted=len(review["mistakes"]))
    if blunder := blunder_in(played, scale, rng):
        at, move = blunder
        game = record.resume(at)
        game.play(seat, move)
        review, _ = review_of(PlayedGame(play_out(game, None, seed), seat))
        counts.update(planted=1, found=any(mistake["at"] == at for mistake in review["mistakes"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20, help="of CPU time in all, shared evenly by the games")
    parser.add_argument("--only", choices=TABLES, action="append", help="just this game")
    parser.add_argument("--seconds", type=float, default=SECONDS, help="for each review")
    parser.add_argument("--seed", type=int, default=1000, help="of the first deal")
    given = parser.parse_args()
    tables = given.only or list(TABLES)
    print(f"Foredeck is {mode()}.\n")
    print("| game | `hard`'s games | decisions | faulted | blunders planted | found | seconds a review |")
    print("|---" * 7 + "|")
    for table in tables:
        counts, deadline = Counter[str](), time.process_time() + 60 * given.minutes / len(tables)
        for seed in count(given.seed):
            one_round(table, seed, given.seconds, counts)
            if time.process_time() >= deadline:
                break
        cells = [counts[key] for key in ("games", "decisions", "faulted", "planted", "found")]
        print(
            f"| {table} | {' | '.join(map(str, cells))} | {counts['milliseconds'] / counts['reviews'] / 1000:.1f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
