"""A trained network as a player."""

from math import exp
from typing import Final

from foredeck.bots.trained.network import Network
from foredeck.encoding.actions import PartialMove
from foredeck.encoding.observations import Observer
from foredeck.engine import Move, Seat, View
from foredeck.engine.chance import Chance
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.progress import Progress
from foredeck.games.kit.advisor import weighted_index


class Policy:
    """Below a `temperature` of 1 it keeps closer to its favourites than in training, unless seats choose together."""

    def __init__(self, network: Network, temperature: float = 1.0) -> None:
        self.network: Final = network
        self.temperature: Final = temperature

    def facing(self, view: View) -> "Decision":
        assert view.seat is not None
        return Decision(self, view.seat, view.progress, view.knowledge, view.legal_moves)


class Decision:
    """A seat that is to move, with all that it knows."""

    def __init__(self, policy: Policy, seat: Seat, progress: Progress, knowledge: Knowledge, moves: list[Move]) -> None:
        features = policy.network.features
        self.network, self.seat, self.progress, self.knowledge = policy.network, seat, progress, knowledge
        self.temperature = 1.0 if features.setup.box.steps[progress.step].together else policy.temperature
        self.start = PartialMove(features.actions, seat, moves, [])
        self.observer = Observer(features.observations, seat)

    def pick(self, chance: Chance) -> Move:
        outcome: PartialMove | Move = self.start
        while isinstance(outcome, PartialMove):
            actions = outcome.legal()
            outcome = outcome.after(actions[weighted_index(self._odds(outcome, actions), chance)])
        return outcome

    def odds(self, least: float = 0.0) -> dict[Move, float]:
        """How often it picks each move, the likeliest first. Those rarer than `least` are left out."""
        found, waiting = {}, [(self.start, 1.0)]
        while waiting:
            begun, reach = waiting.pop()
            actions = begun.legal()
            for action, share in zip(actions, self._odds(begun, actions), strict=True):
                if reach * share < least:
                    continue
                if isinstance(outcome := begun.after(action), Move):
                    found[outcome] = reach * share
                else:
                    waiting.append((outcome, reach * share))
        return dict(sorted(found.items(), key=lambda item: -item[1]))

    def outlook(self) -> tuple[float, list[float]]:
        """The payoff that the seat expects, and every seat's chance of winning."""
        payoff, *shares = self.network.outlook(self._inputs(self.start))
        shares = [min(max(shares[(seat - self.seat) % len(shares)], 0.0), 1.0) for seat in range(len(shares))]
        if self.network.features.setup.cooperative:
            return payoff, [shares[self.seat]] * len(shares)
        return payoff, [share / max(1.0, sum(shares)) for share in shares]

    def _odds(self, begun: PartialMove, actions: list[int]) -> list[float]:
        if len(actions) == 1:
            return [1.0]
        scores = self.network.scores(self._inputs(begun), actions)
        best = max(scores)
        weights = [exp((score - best) / self.temperature) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]

    def _inputs(self, begun: PartialMove) -> bytearray:
        return self.network.features.recoded(self.observer.observe(self.progress, self.knowledge, begun.begun))
