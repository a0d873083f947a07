"""Information-set Monte Carlo tree search, for any game.

Every move at the root is tried in the same worlds with the same luck, so that the difference between two
is mostly their own doing. The worse half is dropped at intervals, and the advisor's move stands unless
another beats it by more than the noise. Below the root, each seat has a tree of its own.
"""

import time
from math import exp, sqrt
from typing import Any, Final, final

from foredeck.bots.search.playouts import Playouts
from foredeck.engine import Move, View
from foredeck.engine.chance import Chance
from foredeck.games.kit.advisor import Advisor, weighted_index

FEWEST_WORLDS: Final = 4  # for each move, or else fewer moves are searched
HEAT: Final = 24  # worlds, after each lot of which a move is dropped
HOPELESS: Final = 1.8  # if it trails the advisor's by this many standard errors
FEW: Final = 12.0  # with this many worlds, the allowance for noise is doubled
DOUBT: Final = 0.05  # added to a sum of squares, since a few worlds that agree prove little


@final
class Budget:
    """A count of simulations, this thread's CPU time from now, or whichever of the two runs out first.

    By the wall clock, a busy machine would make a bot weaker. This way it only makes it slower.
    """

    def __init__(self, simulations: int | None, seconds: float | None) -> None:
        self.simulations: Final = simulations or 0
        self.seconds: Final = seconds or 0.0
        self.started: Final = time.thread_time() if seconds else 0.0
        self.played = 0

    def spent(self) -> float:
        """The share that is used up."""
        if not self.seconds:
            return self.played / self.simulations if self.simulations else 1.0
        by_time = (time.thread_time() - self.started) / self.seconds
        return max(by_time, self.played / self.simulations) if self.simulations else by_time


@final
class Candidate:
    """How one move at the root has done."""

    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.worlds = 0
        self.wins = 0.0
        self.instant_wins = 0
        self.scored = 0  # the worlds in which a cooperative game ended with a score
        self.points = 0.0  # and the sum of those
        self.gain = 0.0  # over the first move, summed over the worlds
        self.gain_squared = 0.0
        self.share = 1.0  # in a step taken together: how often the seat would play it, as things stand
        self.shares = 0.0  # and the sum of that, with later worlds counting for more

    @property
    def chance(self) -> float:
        return self.wins / self.worlds if self.worlds else 0.0

    @property
    def score(self) -> float | None:
        return self.points / self.scored if self.scored else None

    def error(self, scale: float) -> float:
        spread = self.gain_squared - self.gain * self.gain / self.worlds
        return sqrt(max(0.0, spread) / (scale * scale) + DOUBT) / self.worlds


@final
class Search:
    """One decision. The first of its `candidates` is the advisor's move."""

    def __init__(self, view: View, advisor: Advisor[Any] | None, chance: Chance) -> None:
        self.chance: Final = chance
        self.mixed: Final = view.step.together
        self.playouts: Final = Playouts(view, advisor, chance)
        self.caution: Final = 0.0 if advisor is None else advisor.caution
        self.candidates: Final = [Candidate(move) for move in self._candidate_moves()]
        self.running = self.candidates.copy()

    def _candidate_moves(self) -> list[Move]:
        playouts = self.playouts
        playouts.next_world(auditions=1)
        playouts.set_table()
        advice = playouts.advisor.choose(playouts.game, playouts.seat)
        others = [
            move for move in playouts.advisor.candidates(playouts.game, playouts.seat) if move.text != advice.text
        ]
        if not playouts.advised:
            self.chance.shuffle(others)
        return [advice, *others]

    def run(self, budget: Budget, thorough: bool = False) -> Candidate:
        """Search, and choose. Unless `thorough`, stop as soon as the advisor's move has no rival left."""
        if budget.simulations:
            self.running = self.running[: max(2, budget.simulations // FEWEST_WORLDS)]
        halvings = 0 if self.mixed else max(0, (len(self.running) - 2).bit_length() - 1)
        halved = 0
        while budget.spent() < 1 and (thorough or len(self.running) > 1) and self._try_a_world(budget):
            if self.mixed:
                self._remix()
            elif halved < halvings and budget.spent() * (halvings + 1) >= halved + 1:
                self._halve()
                halved += 1
            elif self.playouts.advised and self.candidates[0].worlds % HEAT == 0:
                self.running = [candidate for candidate in self.running if self.margin(candidate, -HOPELESS) >= 0]
        if not self.candidates[0].worlds:
            return self.candidates[0]
        if self.mixed:
            return self.running[weighted_index(self._mixture(), self.chance)]
        return self.ranked()[0]

    def _try_a_world(self, budget: Budget) -> bool:
        """False if time ran out first, or the turn has no end. Such a world is left out: it would favour some moves."""
        playouts, seat = self.playouts, self.playouts.seat
        playouts.next_world(playouts.advisor.auditions)
        outcomes: list[tuple[float, float, int, float | None]] = []
        for candidate in self.running:
            if budget.seconds and outcomes and budget.spent() > 1.2:
                return False
            playouts.play(candidate.move, candidate.share)
            if playouts.stuck:
                return False
            length = playouts.length if playouts.game.over else 0
            outcomes.append((playouts.values[seat], playouts.won, length, playouts.score))
        for index, candidate in enumerate(self.running):
            value, win, length, score = outcomes[index]
            gain = value - outcomes[0][0]
            candidate.worlds += 1
            candidate.wins += win
            candidate.gain += gain
            candidate.gain_squared += gain * gain
            if score is not None:  # and then a later win may be a better one
                candidate.scored += 1
                candidate.points += score
            elif length == 1 and win == 1:
                candidate.instant_wins += 1
        budget.played += len(outcomes)
        return True

    def margin(self, candidate: Candidate, caution: float) -> float:
        """By how much a move beats the advisor's, less an allowance for noise."""
        if candidate is self.candidates[0]:
            return 0.0
        scale = self.playouts.trees.scale
        return candidate.gain / candidate.worlds / scale - caution * (1 + FEW / candidate.worlds) * candidate.error(
            scale
        )

    def ranked(self) -> list[Candidate]:
        """The moves still in the running, the best first. A win now goes before an equally sure one later."""
        order = [
            (
                candidate.instant_wins < candidate.worlds or candidate.worlds < FEWEST_WORLDS,
                -self.margin(candidate, self.caution),
                index,
            )
            for index, candidate in enumerate(self.running)
        ]
        return [self.running[index] for _, _, index in sorted(order)]

    def _halve(self) -> None:
        order = sorted([(-self.margin(candidate, 0.0), index) for index, candidate in enumerate(self.running) if index])
        kept = sorted([index for _, index in order[: (len(order) + 1) // 2]])
        self.running = [self.running[index] for index in [0, *kept]]

    def _remix(self) -> None:
        """Smooth fictitious play: lean toward what has done best, while the others' trees learn to answer that."""
        margins = [self.margin(candidate, self.caution) for candidate in self.running]
        best, total = max(margins), 0.0
        for index, candidate in enumerate(self.running):
            candidate.share = exp(max(-50.0, (margins[index] - best) / self.playouts.advisor.blur))
            total += candidate.share
        for candidate in self.running:
            candidate.share /= total
            candidate.shares += candidate.share * candidate.worlds

    def _mixture(self) -> list[float]:
        """Against seats that learn, only the average of the mixtures settles. A move that is hardly in it is noise."""
        settled = self.playouts.advisor.reads_others
        weights = [candidate.share if settled else candidate.shares for candidate in self.running]
        least = max(weights) / 20
        return [weight if weight >= least else 0.0 for weight in weights]


def estimate(view: View, advisor: Advisor[Any] | None, chance: Chance, budget: Budget) -> list[float]:
    """Every seat's chance of winning, as far as the view can tell. A shared win is shared, and a stall is nobody's."""
    playouts = Playouts(view, advisor, chance)
    totals = [0.0] * view.players
    while not budget.played or budget.spent() < 1:
        playouts.next_world(playouts.advisor.auditions)
        playouts.play(None)
        budget.played += 1
        for seat in range(view.players):
            totals[seat] += playouts.wins[seat]
    return [total / budget.played for total in totals]
