"""Puts a game through the laws over its seat counts and options."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from foredeck.catalog.modules import describe
from foredeck.catalog.shelf import Entry
from foredeck.engine import Game, Setup
from foredeck.lab.laws.broken import Broken
from foredeck.lab.laws.locating import locate
from foredeck.lab.laws.setups import setups_of
from foredeck.lab.laws.trial import Trial
from foredeck.lab.laws.watchdog import EndlessLoop, watched
from foredeck.lab.laws.witnesses import WITNESSES

CLOSE_LOOKS = 12  # in a game, about
TRIES_FOR_A_SHORTER_GAME = 20


@dataclass(frozen=True)
class Fault:
    law: int
    message: str
    place: str | None
    game: Game  # as far as it got
    seed: int
    unfinished: bool  # its last move, or its deal, never came to an end


@dataclass
class Passed:
    setups: int
    decisions: int = 0
    endings: Counter[str] = field(default_factory=Counter)


def inspect(
    entry: Entry, games: int, seed: int = 0, progress: Callable[[int, int], object] | None = None
) -> Passed | Fault:
    """The first fault found, in the shortest of a few games that show it."""
    setups = setups_of(entry, seed=seed) or [entry.setup()]
    passed, total = Passed(len(setups)), max(games, len(setups))
    for number in range(total):
        depth = min(1.0, CLOSE_LOOKS * number / max(passed.decisions, 1)) if number else 0.1
        setup, game_seed = setups[number % len(setups)], seed * 10**6 + number
        found = _try(setup, game_seed, depth)
        if isinstance(found, Fault):
            return _shortest(found, setup)
        passed.decisions += len(found.history)
        passed.endings[found.ending or ""] += 1
        if progress is not None:
            progress(number + 1, total)
    return passed


def _try(setup: Setup, seed: int, depth: float, most_moves: int | None = None) -> Game | Fault:
    trial = Trial(setup, seed, depth, WITNESSES)
    try:
        with watched(lambda: trial.pulse):
            trial.run(most_moves)
    except Broken as broken:
        game = broken.game or trial.game
        return Fault(broken.law, broken.message, locate(broken, game, seed), game, seed, False)
    except EndlessLoop as loop:
        place = locate(loop.__cause__ or loop, trial.game, seed)
        return Fault(1, "An endless loop: the rules go round and round, and ask nobody.", place, trial.game, seed, True)
    except Exception as error:
        what = "An endless loop: turn follows turn, and nobody is asked." if isinstance(error, RecursionError) else ""
        place = locate(error, trial.game, seed)
        return Fault(1, what or f"The rules fail. {describe(error)}", place, trial.game, seed, trial.moving)
    return trial.game


def _shortest(fault: Fault, setup: Setup) -> Fault:
    slow = fault.message.startswith("An endless loop") or len(fault.game.history) > 500
    for seed in range(0 if slow else TRIES_FOR_A_SHORTER_GAME):
        length = len(fault.game.history)
        other = _try(setup, seed, min(1.0, 30 / (length + 1)), length - 1) if length > 1 else None
        if isinstance(other, Fault) and other.law == fault.law and len(other.game.history) < length:
            fault = other
    return fault
