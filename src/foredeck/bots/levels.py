"""The four levels of bot. Each is given a view and nothing else, and keeps nothing but its own dice."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any, Final, Protocol

from foredeck.bots.own import LEVELS, is_own, is_trained_file, label, own_bot
from foredeck.bots.search.ismcts import Budget, Search, estimate
from foredeck.bots.trained.advisor import TrainedAdvisor
from foredeck.bots.trained.files import Trained, note_on, staleness, stored_in, trained_for, trained_in
from foredeck.catalog.shelf import entry_of
from foredeck.engine import BadSetup, ForedeckError, Move, RulesFault, Setup, View
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote, suggest
from foredeck.engine.knowledge.worlds import Worlds
from foredeck.engine.seats import whole_number
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.advisor import Advisor

# For runs that must repeat. `easy` searches only in a game that has no advisor.
SIMULATIONS: Final = {"random": 0, "easy": 16, "medium": 32, "hard": 600}
SECONDS: Final = 0.25
JUDGED_WORTH: Final = 12  # playouts, for one that a trained bot judges: that is slower, and has far less luck in it
WHIM: Final = 0.25  # how often `easy` plays any move that the advisor finds sensible, not just its favourite


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of the view's legal moves."""


@dataclass
class RandomBot:
    chance: Chance

    def choose(self, view: View) -> Move:
        return self.chance.pick(moves_owed(view))


@dataclass
class SearchBot:
    """Untrained. With neither simulations nor seconds, it plays what the advisor says."""

    chance: Chance
    simulations: int | None
    seconds: float | None

    def choose(self, view: View) -> Move:
        moves = moves_owed(view)
        if len(moves) == 1:
            return moves[0]
        budget = Budget(self.simulations, self.seconds)
        return self.think(view, dice_for(view, self.chance), budget)

    def think(self, view: View, chance: Chance, budget: Budget) -> Move:
        return _search(view, own_advisor(view), chance).run(budget).move


@dataclass
class LevelBot(SearchBot):
    """It plays by the game's trained bot, if that has beaten the bot that it would replace."""

    level: str

    def think(self, view: View, chance: Chance, budget: Budget) -> Move:
        trained, place = trained_for(view.setup), self.level if budget.simulations or budget.seconds else "advisor"
        if trained is None or place not in trained.stored.uses:
            return super().think(view, chance, budget)
        return trained_move(
            trained, view, chance, budget if place == "hard" and "search" in trained.stored.uses else None
        )


@dataclass
class FileBot:
    """A trained file that a user names. It plays without searching."""

    chance: Chance
    path: Path

    def choose(self, view: View) -> Move:
        moves_owed(view)
        return trained_move(trained_in(self.path, view.setup), view, dice_for(view, self.chance))


class EasyBot(SearchBot):
    def think(self, view: View, chance: Chance, budget: Budget) -> Move:
        glance = at_a_glance(view, chance)
        search = _search(glance, own_advisor(glance), chance)
        if not search.playouts.advised:
            return search.run(budget).move
        return (chance.pick(search.candidates) if chance.fraction() < WHIM else search.candidates[0]).move


def new_bot(level: str, seed: int | None = None, simulations: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of the LEVELS, or a user's: FILE.py:Class, or a file that `foredeck train` wrote.

    With a seed and `simulations` alone, it repeats. Given both budgets, it stops at the first to run out. With no
    simulations at all, the game's trained bot or advisor plays alone.
    """
    if is_trained_file(level):
        stored_in(path := _path(level))
        return FileBot(Chance(checked_seed(seed)), path)
    if is_own(level):
        return own_bot(level, checked_seed(seed))
    if not isinstance(level, str) or level not in LEVELS:
        raise BadSetup(f"There is no bot {quote(level)}. {suggest(level, LEVELS)}")
    chance = Chance(checked_seed(seed))
    simulations, seconds = checked_simulations(simulations, 0), _checked_seconds(seconds)
    if level == "random":
        return RandomBot(chance)
    if simulations == 0:
        seconds = None
    elif simulations is None and seconds is None:
        simulations, seconds = None if level == "hard" else SIMULATIONS[level], SECONDS
    return EasyBot(chance, simulations, seconds) if level == "easy" else LevelBot(chance, simulations, seconds, level)


def check_bot(name: str, setup: Setup) -> None:
    """Refuse, before a game begins, a bot that cannot be made or cannot play it."""
    if isinstance(bot := new_bot(name, 0), FileBot):
        trained_in(bot.path, setup)
    elif isinstance(bot, LevelBot):
        trained_for(setup)  # a run's workers play by the file as it is read here


def notes_on(names: Iterable[str], setup: Setup) -> list[str]:
    """What to tell whoever seats these bots: which play as trained, and whether that is stale."""
    notes = []
    for name in dict.fromkeys(names):
        if name in ("medium", "hard"):
            notes.append(note_on(setup))
        elif is_trained_file(name) and (stale := staleness(trained_in(_path(name), setup), setup)):
            notes.append(f"{label(name)} plays. {stale}")
    return [note for note in dict.fromkeys(notes) if note]


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path's raises for an unknown user)


def trained_move(trained: Trained, view: View, chance: Chance, budget: Budget | None = None) -> Move:
    if budget is None or view.step.together:
        return trained.policy.facing(view).pick(chance)
    return _search(view, TrainedAdvisor(view, trained.policy, searches=True), chance).run(budget).move


def chances(view: View, simulations: int = 100, seed: int | None = None) -> list[float]:
    """Every seat's chance of winning, estimated from any seat's view or a spectator's.

    A shared win, such as a team's, is shared and a stall is nobody's, so they add up to 1 or less. In a
    cooperative game, every seat has the chance that all win.
    """
    budget = Budget(checked_simulations(simulations, 1), None)
    if view.winners is not None:
        sharing = 1 if view.setup.cooperative else len(view.winners)
        return [1 / sharing if seat in view.winners else 0.0 for seat in range(view.players)]
    if isinstance(advisor := advisor_for(view), TrainedAdvisor):
        budget = Budget(-(-budget.simulations // JUDGED_WORTH), None)
    return estimate(view, advisor, Chance(checked_seed(seed)), budget)


def advisor_for(view: View, level: str = "hard") -> Advisor[Any] | None:
    """The trained bot, if this level plays by it."""
    trained = trained_for(view.setup)
    if trained is None or level not in trained.stored.uses:
        return own_advisor(view)
    return TrainedAdvisor(view, trained.policy, "search" in trained.stored.uses, own_advisor(view))


def own_advisor(view: View) -> Advisor[Any] | None:
    kind: type[Advisor[Any]] | None = entry_of(view.setup).part("advisor")
    return None if kind is None else kind(view)


def new_search(view: View, chance: Chance, level: str = "hard") -> Search:
    return _search(view, advisor_for(view, level), chance)


def _search(view: View, advisor: Advisor[Any] | None, chance: Chance) -> Search:
    search = Search(view, advisor, chance)
    for candidate in search.candidates:
        if candidate.move not in view.legal_moves:
            raise RulesFault(f"In {view.game}, {candidate.move} was advised, which is not one of the legal moves.")
    return search


def at_a_glance(view: View, chance: Chance) -> View:
    """The view of somebody who has just sat down in this seat: what lies in sight, and no past."""
    game = view.setup.blank()
    Worlds(view).redeal(game, chance)
    game.start_telling()
    return game.view(view.seat)


def dice_for(view: View, chance: Chance) -> Chance:
    """The moment goes into the dice, since a bot that is copied to a worker for each move never rolls its own on."""
    return Chance(chance.word() << 96 | chance.word() << 64 | view.turn << 32 | view.event_count)


def moves_owed(view: View) -> list[Move]:
    if not isinstance(view, View):
        raise ForedeckError(f"A bot is given a view, such as game.view(seat), not {quote(view)}.")
    if not view.legal_moves:
        raise ForedeckError("The game is over." if view.winners is not None else "This seat has no move to make now.")
    return view.legal_moves


def checked_simulations(given: object, fewest: int) -> int | None:
    if given is None:
        return None
    number = whole_number(given)
    if number is None or not fewest <= number <= 10**9:
        raise BadSetup(f"Simulations are a whole number from {fewest} to a billion, not {quote(given)}.")
    return number


def _checked_seconds(given: object) -> float | None:
    if given is None:
        return None
    if isinstance(given, bool) or not isinstance(given, Real) or given <= 0 or not given < 10**9:
        raise BadSetup(f"A bot's time is a number of seconds above 0, not {quote(given)}.")
    return float(given)
