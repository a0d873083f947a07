"""Hints: what `hard` would play, the chance of winning, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from foredeck.bots.levels import SECONDS, checked_simulations, dice_for, moves_owed, new_search
from foredeck.bots.search.ismcts import Budget, Candidate, Search
from foredeck.engine import NOBODY, Move, View
from foredeck.engine.chance import Chance
from foredeck.engine.seeds import checked_seed
from foredeck.games.kit.advisor import Reason

ENOUGH_WORLDS: Final = 30

ONLY_MOVE: Final = "It is your only move."
WINS_NOW: Final = "It won at once in every deal tried."
WINS_LATER: Final = "It went on to win in every deal tried."
AHEAD: Final = "By the deals tried, it wins about {number} more games in 100 than the next best move."
SCORES_MORE: Final = "By the deals tried, it scores about {number} more than the next best move."
MIXED: Final = "It is one of the good choices here. Vary them, so that nobody can read you."
CLOSE: Final = "No other move did clearly better in the deals tried."
OUTLASTED: Final = "The other likely moves did worse in the deals tried."
UNRIVALLED: Final = "The other moves come to the same, or look worse."


@dataclass(frozen=True)
class Hint:
    move: Move
    chance: float  # of winning after this move, from 0 to 1, if everybody plays about as well as the bots
    reason: str  # a sentence or two
    score: float | None = None  # on average, in a cooperative game that ends with one

    @property
    def outlook(self) -> str:
        """The chance and the score, in words."""
        score = "" if self.score is None else f" Likely score: about {round(self.score)}."
        return f"Chance of winning: about {round(100 * self.chance)} in 100.{score}"


def hint(view: View, names: Sequence[str], seed: int | None = None, simulations: int | None = None) -> Hint:
    """Advice for a seat that is to move, from its view alone. `names` are the seats' names."""
    moves_owed(view)
    simulations = checked_simulations(simulations, 1)
    budget = Budget(simulations, None if simulations else SECONDS)
    search = new_search(view, dice_for(view, Chance(checked_seed(seed))))
    best = search.run(budget, thorough=True)
    if not best.worlds:  # too slow a game to finish one world in time
        best = search.run(Budget(1, None), thorough=True)
    reason = _reason(view, search, best)
    name = "" if reason.seat == NOBODY else names[reason.seat]
    card = "" if reason.card is None else reason.card.name
    words = reason.words.format(seat=name, card=card, number=reason.number)
    return Hint(best.move, _chance(view, best), words, best.score)


def _chance(view: View, best: Candidate) -> float:
    """A handful of playouts, as on a slow machine, is no ground for saying "never" or "always"."""
    if best.worlds >= ENOUGH_WORLDS or best.instant_wins == best.worlds:
        return best.chance
    sides = 2 if view.setup.cooperative else view.players
    return (best.wins + 2 / sides) / (best.worlds + 2)


def _reason(view: View, search: Search, best: Candidate) -> Reason:
    if len(view.legal_moves) == 1:
        return Reason(ONLY_MOVE)
    if reason := search.playouts.advisor.reason(best.move):
        return reason
    scores = [each.score for each in search.running if each is not best and each.score is not None]
    if best.score is not None and scores and (more := round(best.score - max(scores))) >= 1:
        return Reason(SCORES_MORE, number=more)
    if best.wins == best.worlds:
        return Reason(WINS_NOW if best.instant_wins == best.worlds else WINS_LATER)
    rivals = [candidate.chance for candidate in search.running if candidate is not best]
    if not rivals:
        return Reason(
            OUTLASTED
            if any(candidate.worlds for candidate in search.candidates if candidate is not best)
            else UNRIVALLED
        )
    lead = round(100 * (best.chance - max(rivals)))
    return Reason(AHEAD, number=lead) if lead >= 2 else Reason(MIXED if search.mixed else CLOSE)
