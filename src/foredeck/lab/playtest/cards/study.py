"""The games that measure the cards, and their sums: whole numbers, so that any ranges add up to the same."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from foredeck.engine import NOBODY
from foredeck.lab.failures import FailedGame, Moves
from foredeck.lab.playtest.cards.learning import MOST_GAMES, ROUNDS, EndlessGame, Learning
from foredeck.lab.playtest.cards.quick_play import Order, QuickGame
from foredeck.lab.playtest.cards.roles import Roles
from foredeck.lab.playtest.cards.usage import CardUsage
from foredeck.lab.playtest.playing import BotSpec, GameStats, play
from foredeck.watchdog import EndlessLoop

GRAIN = 128  # surprises, and results in standard deviations, are rounded to so many parts of 1
FINE = 1000  # results themselves are kept in so many parts
FURTHEST = 20  # standard deviations, beyond which a result is cut off
PAIRED, WATCHED = 8, 16  # one deal in so many is played again under orders; and is counted and played against random
TRAINED = 128  # and by the game's trained bot, if it has one
FORCED, FORBIDDEN, RANDOM = "forced", "forbidden", "random"


@dataclass
class CardTotals:
    roles: Roles | None = None
    deals: int = 0  # that were measured
    games: int = 0  # with those played again
    # For least squares: the surprises by each other and by the result, and the squares of each deal's part in that.
    normal: NDArray[np.int64] | int = 0
    gains: NDArray[np.int64] | int = 0
    scatter: NDArray[np.int64] | int = 0
    spread: float = 1.0  # a result's standard deviation
    scored: bool = False  # results are scores, and not wins
    # By order and card: how many deals gave each pair of results, without the order and with it.
    pairs: dict[tuple[str, str], Counter[tuple[int, int]]] = field(default_factory=dict)
    usage: CardUsage = field(default_factory=CardUsage)
    trained: CardUsage = field(default_factory=CardUsage)

    def add(self, other: "CardTotals") -> None:
        self.roles = other.roles or self.roles
        self.deals += other.deals
        self.games += other.games
        self.normal = self.normal + other.normal
        self.gains = self.gains + other.gains
        self.scatter = self.scatter + other.scatter
        self.spread, self.scored = other.spread if other.deals else self.spread, self.scored or other.scored
        for key, counts in other.pairs.items():
            self.pairs.setdefault(key, Counter()).update(counts)
        self.usage.add(other.usage)
        self.trained.add(other.trained)


class CardStudy:
    """Plays numbered deals of one variant, with bots that have finished learning."""

    def __init__(self, learning: Learning) -> None:
        self.learning, self.setup = learning, learning.setup
        self.bots, self.tried = learning.bots(), learning.tried()
        self.totals, self.failed = CardTotals(learning.roles), list[FailedGame]()

    def measure(self, deals: range) -> "CardStudy":
        learning, surprises, results = self.learning, [], []
        for deal in deals:
            if played := self._play(deal, None):
                surprises.append(played.surprises)
                results.append(played.results())
                self.totals.scored |= played.scored
                self._look_closer(deal, played)
        if results:
            _sum_up(self.totals, np.array(surprises), (np.array(results) - learning.usual) / learning.spread)
            self.totals.spread = learning.spread
        return self

    def _play(self, deal: int, order: Order | None) -> QuickGame | None:
        played = self.bots.deal(self.learning.first_seed + ROUNDS * MOST_GAMES + deal)
        self.totals.games += 1
        try:
            self.bots.play(played, order)
        except (Exception, EndlessLoop) as error:  # a designer's rules may raise anything
            self.failed.append(FailedGame.of(error, played.game, Moves(played.seed, played.history), "the last move"))
            if isinstance(error, EndlessLoop):
                raise EndlessGame(self.failed[-1].report(self.setup)) from None
            return None
        return played

    def _look_closer(self, deal: int, played: QuickGame) -> None:
        setup, orders = self.setup, dict[tuple[str, str], Order]()
        if deal % WATCHED == 1:
            self.totals.usage.count(setup, self.learning.roles, Moves(played.seed, played.history))
            orders[RANDOM, ""] = Order(NOBODY if setup.cooperative else deal // WATCHED % setup.players)
        if deal % TRAINED == 2 and (best := BotSpec.searching(0)).is_trained(setup):
            theirs = play(setup, played.seed, [best] * setup.players)
            if isinstance(theirs, GameStats):
                self.totals.trained.count(setup, self.learning.roles, theirs.moves)
        if deal % PAIRED == 0 and self.tried:
            lap, place = divmod(deal // PAIRED, len(self.tried))
            seat, text = lap % setup.players, self.tried[place]
            card = self.bots.columns.named[text]
            orders = {(FORCED, text): Order(seat, card, True), (FORBIDDEN, text): Order(seat, card, False)}
        for key, order in orders.items():
            if again := self._play(deal, order):
                pair = round(FINE * played.results()[order.seat]), round(FINE * again.results()[order.seat])
                self.totals.pairs.setdefault(key, Counter())[pair] += 1


def _sum_up(totals: CardTotals, surprises: NDArray[np.float64], results: NDArray[np.float64]) -> None:
    """By deal, seat and column. The products are of whole numbers, so floating point sums them exactly."""
    x, y = np.rint(GRAIN * surprises), np.rint(GRAIN * np.clip(results, -FURTHEST, FURTHEST))
    rows, parts = x.reshape(-1, x.shape[2]), np.einsum("dsc,ds->dc", x, y)
    totals.deals = len(x)
    totals.normal = (rows.T @ rows).astype(np.int64)
    totals.gains = parts.sum(axis=0).astype(np.int64)
    totals.scatter = (parts.T @ parts).astype(np.int64)
