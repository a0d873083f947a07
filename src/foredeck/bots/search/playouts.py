"""Playouts: games played on from a view, in worlds sampled from it."""

from typing import Any, Final, final

from foredeck.bots.search.tree import Trees
from foredeck.engine import NOBODY, Game, Move, View
from foredeck.engine.chance import Chance
from foredeck.engine.flow import advance, mover_in
from foredeck.engine.knowledge.worlds import Worlds
from foredeck.games.kit.advisor import Advisor

LONGEST: Final = 1500  # moves, so that no one playout can overrun the clock


@final
class World:
    """A sample's cards and its luck, kept because laying them out is quicker than dealing them again."""

    def __init__(self, game: Game, chance: Chance) -> None:
        self.cards: Final = [zone.cards.copy() for zone in game.zones]
        self.dice: Final = [dice.showing.copy() for dice in game.dice_groups]
        self.luck: Final = game.chance.state
        self.whims: Final = int(chance.word())  # the advisor's seed

    def lay_out(self, game: Game) -> None:
        for place, zone in enumerate(game.zones):  # a playout may have started further zones
            zone.cards = self.cards[place].copy() if place < len(self.cards) else []
        for place, dice in enumerate(game.dice_groups):
            dice.showing = self.dice[place].copy()
        game.chance.restore(self.luck)


@final
class Playouts:
    """One world at a time, which can be played again and again with the same luck."""

    world: World  # from `next_world`

    def __init__(self, view: View, advisor: Advisor[Any] | None, chance: Chance) -> None:
        self.view: Final = view
        self.seat: Final = NOBODY if view.seat is None else view.seat
        self.advised: Final = advisor is not None
        self.advisor: Final[Advisor[Any]] = Advisor(view) if advisor is None else advisor
        self.chance: Final = chance
        self.worlds: Final = Worlds(view)
        self.game: Final = view.setup.blank()
        self.trees: Final = Trees(view.players, self.advisor, self.advised)
        self.listens: Final = self.advisor.listens
        everybody = (1 << view.players) - 1
        own = 0 if self.seat == NOBODY else 1 << self.seat
        self.learners: Final = own if self.advisor.reads_others else everybody
        # What the last playout came to, for each seat
        self.wins = [0.0] * view.players
        self.values: Final = [0.0] * view.players
        self.length = 0
        self.expected: list[float] | None = None  # the payoffs, if it stopped short and the advisor could tell them
        self.cooperative: Final = view.setup.cooperative

    def next_world(self, auditions: int) -> None:
        """Of a few samples, keep one, each as likely as the advisor finds it credible."""
        total = 0.0
        for audition in range(auditions):
            self.worlds.redeal(self.game, self.chance)
            credence = self.advisor.credence(self.game)
            total += credence
            if audition == 0 or self.chance.fraction() * total < credence:
                self.world = World(self.game, self.chance)

    def set_table(self) -> None:
        """Lay this world out as it was dealt."""
        game = self.game
        game.restore(self.view.progress)
        self.world.lay_out(game)
        for seat in range(game.players):
            game.sealed[seat] = self.view.sealed if seat == self.seat else None
            # A sample's sealed moves are random. Ask again, for better ones.
            if seat != self.seat and game.asked >> seat & 1:
                game.owing |= 1 << seat
        self.advisor.chance.seed(self.world.whims)
        self.advisor.begin(game)

    def play(self, first: Move | None, weight: float = 1.0) -> None:
        """Play this world out, starting with the seat's move `first` if one is given."""
        game, trees, advisor = self.game, self.trees, self.advisor
        self.set_table()
        game.silent = not self.listens
        trees.begin(self.learners)
        self.length = 0
        if first is not None:
            self._advance(self.seat, first)
        while not game.over and self.length < LONGEST and not advisor.far_enough(game):
            seat = mover_in(game)
            self._advance(seat, trees.choose(game, seat))
        game.silent = True
        self._score()
        trees.learn(self.values, self.seat, weight)

    @property
    def stuck(self) -> bool:
        """The last playout never got out of this turn."""
        return self.length == LONGEST and self.game.turn == self.view.turn

    @property
    def won(self) -> float:
        """The last playout as the seat would tell it: a win with a partner is a whole win, and a draw of all is not."""
        winners = self.game.winners or ()
        return 1.0 if self.seat in winners and len(winners) < self.game.players else self.wins[self.seat]

    @property
    def score(self) -> float | None:
        """What the last playout of a cooperative game scored, if it ended with a score."""
        scores = self.game.final_scores
        if self.cooperative and self.expected is not None and self.game.payoff_range()[1] > 1:
            return self.expected[0]
        return float(scores[0]) if self.cooperative and scores is not None else None

    def _advance(self, seat: int, move: Move) -> None:
        game = self.game
        if self.trees.inside:
            self.trees.overhear(game, seat, move)
        advance(game, seat, move)
        self.length += 1
        if self.listens:
            for event in game.events:
                self.advisor.hear(event)
            game.events.clear()

    def _score(self) -> None:
        game, winners = self.game, self.game.winners
        self.expected = self.advisor.expected_payoffs(game) if winners is None else None
        if self.cooperative:
            self._score_together()
            return
        if winners is not None:
            for seat in range(game.players):
                self.wins[seat] = 1 / len(winners) if seat in winners else 0.0
                self.values[seat] = game.payoff(seat, winners)
            return
        # Going through the payoffs is what weighs a pot.
        self.wins = self.advisor.chances(game).copy()
        if self.expected is not None:
            self.values[:] = self.expected
            return
        for seat in range(game.players):
            value = 0.0
            for winner in range(game.players):
                value += self.wins[winner] * game.payoff(seat, (winner,))
            self.values[seat] = value

    def _score_together(self) -> None:
        game, winners = self.game, self.game.winners
        lowest, highest = game.payoff_range()
        if winners is None:
            chance = self.advisor.chances(game)[0]
            value = lowest + chance * (highest - lowest) if self.expected is None else self.expected[0]
        else:
            chance, value = 1.0 if winners else 0.0, game.payoff(0, winners)
        for seat in range(game.players):
            self.wins[seat] = chance
            self.values[seat] = value + chance * (highest - lowest)  # so that no score makes up for a loss
