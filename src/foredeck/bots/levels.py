"""The four levels of bot. Each is given a view and nothing else, and keeps nothing but its own dice."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Final, Protocol

from foredeck.bots.own import is_own, own_bot
from foredeck.bots.search.ismcts import Budget, Search, estimate
from foredeck.catalog.shelf import entry_of
from foredeck.engine import BadSetup, ForedeckError, Move, RulesFault, View
from foredeck.engine.chance import Chance
from foredeck.engine.errors import quote, suggest
from foredeck.engine.knowledge.worlds import Worlds
from foredeck.engine.seats import whole_number
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.advisor import Advisor

LEVELS: Final = ("random", "easy", "medium", "hard")
# For runs that must repeat. `easy` searches only in a game that has no advisor.
SIMULATIONS: Final = {"random": 0, "easy": 16, "medium": 32, "hard": 600}
SECONDS: Final = 0.25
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
    """With neither simulations nor seconds, it plays what the advisor says."""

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
        return new_search(view, chance).run(budget).move


class EasyBot(SearchBot):
    def think(self, view: View, chance: Chance, budget: Budget) -> Move:
        search = new_search(at_a_glance(view, chance), chance)
        if not search.playouts.advised:
            return search.run(budget).move
        return (chance.pick(search.candidates) if chance.fraction() < WHIM else search.candidates[0]).move


def new_bot(level: str, seed: int | None = None, simulations: int | None = None, seconds: float | None = None) -> Bot:
    """A bot of one of the LEVELS, or a user's, as FILE.py:Class. With a seed and `simulations` alone, it repeats.

    Given both budgets, it stops at the first to run out. With no simulations at all, the game's advisor plays alone.
    """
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
    return (EasyBot if level == "easy" else SearchBot)(chance, simulations, seconds)


def chances(view: View, simulations: int = 100, seed: int | None = None) -> list[float]:
    """Every seat's chance of winning, estimated from any seat's view or a spectator's.

    A shared win, such as a team's, is shared and a stall is nobody's, so they add up to 1 or less. In a
    cooperative game, every seat has the chance that all win.
    """
    budget = Budget(checked_simulations(simulations, 1), None)
    if view.winners is not None:
        sharing = 1 if view.setup.cooperative else len(view.winners)
        return [1 / sharing if seat in view.winners else 0.0 for seat in range(view.players)]
    return estimate(view, advisor_for(view), Chance(checked_seed(seed)), budget)


def advisor_for(view: View) -> Advisor[Any] | None:
    kind: type[Advisor[Any]] | None = entry_of(view.setup).part("advisor")
    return None if kind is None else kind(view)


def new_search(view: View, chance: Chance) -> Search:
    search = Search(view, advisor_for(view), chance)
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
