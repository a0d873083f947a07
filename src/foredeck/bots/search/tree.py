"""The search's trees: one for each seat, with a node for each thing that the seat can have seen and heard."""

from math import sqrt
from typing import Any, Final, final

from mypy_extensions import i64

from foredeck.engine import Game, Move, Seat
from foredeck.games.kit.advisor import Advisor

KEY: Final = (1 << 42) - 1  # so that no product passes 63 bits. Two nodes that collide only share their counts
EXPLORATION: Final = 1.0
PATIENCE: Final = 24.0  # visits for which a node just follows an advisor
FAITH: Final = 0.75  # the advisor's share of the prior
WHIM: Final = 0.1  # in a step taken together, so that the seats' choices do not fall into step


@final
class VisitStats:
    def __init__(self) -> None:
        self.visits = 0.0
        self.total = 0.0

    def add(self, value: float, weight: float) -> None:
        self.visits += weight
        self.total += value * weight


@final
class Node:
    """An information set. Its seat has the same legal moves in every world that reaches it."""

    def __init__(self, seat: Seat) -> None:
        self.seat: Final = seat
        self.stats: Final = VisitStats()
        self.edges: Final[dict[str, VisitStats]] = {}

    def edge(self, move: Move) -> VisitStats:
        edge = self.edges.get(move.text)
        if edge is None:
            edge = self.edges[move.text] = VisitStats()
        return edge


@final
class Trees:
    def __init__(self, players: int, advisor: Advisor[Any], advised: bool) -> None:
        self.advisor: Final = advisor
        self.advised: Final = advised
        self.nodes: Final[dict[int, Node]] = {}
        self.words: Final[dict[object, int]] = {}
        self.trails: Final = [0] * players  # for each seat, a hash of all that it has met in this playout
        self.inside = 0  # the seats that are still in their trees, as a mask
        self.path: Final[list[Node]] = []
        self.taken: Final[list[VisitStats]] = []
        self.lowest = 0.0
        self.highest = 0.0

    @property
    def scale(self) -> float:
        """The range of the payoffs: 1, unless the game is played for more."""
        return max(1.0, self.highest - self.lowest)

    def begin(self, seats: int) -> None:
        self.inside = seats
        self.path.clear()
        self.taken.clear()
        for seat in range(len(self.trails)):
            self.trails[seat] = seat + 1

    def choose(self, game: Game, seat: Seat) -> Move:
        """A seat leaves its tree at the one node that it adds in each playout."""
        move = self.advisor.choose(game, seat)
        if not self.inside >> seat & 1:
            return move
        key = self.trails[seat] = self._look(game, seat)
        node = self.nodes.get(key)
        if node is None or node.seat != seat:
            node = self.nodes[key] = Node(seat)
            self.inside &= ~(1 << seat)
        elif self._ready(node, game):
            move = self._select(node, move, self.advisor.candidates(game, seat))
        self.path.append(node)
        self.taken.append(node.edge(move))
        return move

    def _ready(self, node: Node, game: Game) -> bool:
        if self.advised:
            return node.stats.visits >= PATIENCE
        return node.stats.visits >= 1 and not (game.step.together and self.advisor.chance.fraction() < WHIM)

    def _select(self, node: Node, advice: Move, candidates: list[Move]) -> Move:
        """PUCT. A move that was never tried counts as the node's average."""
        average = node.stats.total / node.stats.visits
        reach = EXPLORATION * self.scale * sqrt(node.stats.visits)
        faith = FAITH if self.advised else 0.0
        prior = (1 - faith) / max(1, len(candidates))
        edge = node.edge(advice)
        best, best_score = advice, (edge.total + average + reach * (prior + faith)) / (edge.visits + 1)
        for move in candidates:
            edge = node.edge(move)
            score = (edge.total + average + reach * prior) / (edge.visits + 1)
            if score > best_score:
                best, best_score = move, score
        return best

    def overhear(self, game: Game, mover: Seat, move: Move) -> None:
        """The others hear a move without its cards, which they may see when these move, and a sealed one not at all."""
        whole = heard = self._number(move.text)
        if game.step.together:
            heard = 0
        elif move.cards and not move.verb.aloud:
            heard = self._number((move.verb.name, move.seat, move.zone, move.choice, move.numbers))
        for seat in range(len(self.trails)):
            self.trails[seat] = _mix(self.trails[seat], whole if seat == mover else heard)

    def learn(self, values: list[float], searcher: Seat, weight: float) -> None:
        """The others learn from a playout only as far as the searcher means to play that way: by `weight`."""
        for value in values:
            self.lowest, self.highest = min(self.lowest, value), max(self.highest, value)
        for index, node in enumerate(self.path):
            share = 1.0 if node.seat == searcher else weight
            node.stats.add(values[node.seat], share)
            self.taken[index].add(values[node.seat], share)

    def _look(self, game: Game, seat: Seat) -> int:
        key: i64 = self.trails[seat]
        for place, zone in enumerate(game.zones):
            if zone.cards:
                key = _mix(key, place * 1024 + len(zone.cards))
                if zone.watchers >> seat & 1:
                    for card in zone.cards:
                        key = _mix(key, card.index)
        for dice in game.dice_groups:
            key = _mix(key, len(dice.showing))
            if dice.watchers >> seat & 1:
                for face in dice.showing:
                    key = _mix(key, self._number(face))
        for counter in game.counters:
            key = _mix(key, counter.value & KEY)
        return key

    def _number(self, words: object) -> int:
        number = self.words.get(words)
        if number is None:
            number = self.words[words] = len(self.words) + 1
        return number


def _mix(key: i64, number: i64) -> i64:
    return ((key ^ (key >> 21)) * 1_000_003 + number + 1) & KEY
