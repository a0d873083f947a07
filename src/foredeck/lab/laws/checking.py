"""Puts a game through the laws over its seat counts and options."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from foredeck.catalog.modules import describe
from foredeck.catalog.shelf import Entry
from foredeck.engine import Game, Setup
from foredeck.lab.failures import place_of, replayed
from foredeck.lab.laws.checked_game import CheckedGame
from foredeck.lab.laws.locating import locate
from foredeck.lab.laws.setups import setups_of
from foredeck.lab.laws.view_outputs import VIEW_OUTPUTS
from foredeck.lab.laws.violation import LawViolation
from foredeck.watchdog import EndlessLoop, watched

CLOSE_LOOKS = 12  # in a game, about
TRIES_FOR_A_SHORTER_GAME = 20
USUAL_SECONDS = 10  # of CPU time, when no number of games is asked for
MOST_GAMES_UNASKED = 200
ENDLESS = "An endless loop: the rules go round and round, and ask nobody."


@dataclass(frozen=True)
class CheckFailure:
    law: int
    message: str
    place: str | None
    game: Game  # as far as it got
    seed: int
    unfinished: bool  # its last move, or its deal, never came to an end
    slow: bool = False  # too slow to look for again in other games


@dataclass
class Passed:
    setups: int
    decisions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    paid: bool = False  # some game gave somebody a payoff other than 0
    won: bool = False


def check_game(
    entry: Entry, games: int | None = None, seed: int = 0, progress: Callable[[int], object] | None = None
) -> Passed | CheckFailure:
    """The first fault found, in the shortest of a few games that show it. Every setup gets at least one game."""
    setups = setups_of(entry, seed=seed) or [entry.setup()]
    passed, deadline = Passed(len(setups)), time.process_time() + USUAL_SECONDS
    for number in range(max(games or MOST_GAMES_UNASKED, len(setups))):
        if games is None and number >= len(setups) and time.process_time() > deadline:
            break
        depth = min(1.0, CLOSE_LOOKS * number / max(passed.decisions, 1)) if number else 0.05
        setup, game_seed = setups[number % len(setups)], seed * 10**6 + number
        found = _try(setup, game_seed, depth)
        if isinstance(found, CheckFailure):
            return _shortest(_in_play(found, setup), setup)
        passed.decisions += len(found.history)
        passed.paid |= any(found.payoffs or ())
        passed.won |= bool(found.winners)
        passed.endings[found.ending or ""] += 1
        if progress is not None:
            progress(number + 1)
    return passed


def _try(setup: Setup, seed: int, depth: float, most_moves: int | None = None) -> Game | CheckFailure:
    with watched():
        checked = CheckedGame(setup, seed, depth, VIEW_OUTPUTS)
        try:
            checked.run(most_moves)
        except LawViolation as violation:
            place = locate(violation, checked.game, seed)
            return CheckFailure(violation.law, violation.message, place, checked.game, seed, False)
        except EndlessLoop as loop:
            return CheckFailure(1, loop.message, loop.place, checked.game, seed, True, slow=True)
        except Exception as error:
            game, endless = checked.game, isinstance(error, RecursionError)
            message = ENDLESS if endless else f"The rules fail. {describe(error)}"
            return CheckFailure(1, message, place_of(error, game), game, seed, _fails_again(game, seed), endless)
    return checked.game


def _fails_again(game: Game, seed: int) -> bool:
    try:
        replayed(game.setup, seed, game.history)
    except Exception:
        return True
    return False


def _is_same(one: CheckFailure, other: CheckFailure) -> bool:
    return (one.law, one.place, one.unfinished) == (other.law, other.place, other.unfinished)


def _in_play(fault: CheckFailure, setup: Setup) -> CheckFailure:
    """A fault that was met in a sample is not in the record, so look for a game that runs into it."""
    for seed in range(TRIES_FOR_A_SHORTER_GAME if fault.law == 1 and not (fault.unfinished or fault.slow) else 0):
        other = _try(setup, seed, 0.0)
        if isinstance(other, CheckFailure) and other.unfinished and other.place == fault.place:
            return other
    return fault


def _shortest(fault: CheckFailure, setup: Setup) -> CheckFailure:
    slow = fault.slow or len(fault.game.history) > 500
    for seed in range(0 if slow else TRIES_FOR_A_SHORTER_GAME):
        length = len(fault.game.history)
        other = _try(setup, seed, min(1.0, 30 / (length + 1)), length - 1) if length > 1 else None
        if isinstance(other, CheckFailure) and _is_same(other, fault) and len(other.game.history) < length:
            fault = other
    return fault
