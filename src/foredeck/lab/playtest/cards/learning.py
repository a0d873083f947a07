"""The quick bots learn which moves to like, by playing each other. A seed fixes all that they learn."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from statistics import fmean, pstdev

from foredeck.engine import ForedeckError, Setup
from foredeck.lab.failures import FailedGame, Moves
from foredeck.lab.playtest.cards.quick_play import THIRDS, Feature, QuickBots
from foredeck.lab.playtest.cards.roles import Roles, roles_of
from foredeck.watchdog import EndlessLoop

ROUNDS = 8
EFFORT_A_ROUND, FEWEST_GAMES, MOST_GAMES = 64_000, 20, 400
RATE, LONGEST_STEP = 8.0, 1.0  # in the log of the odds: for a gain of one standard deviation, and at most
DOUBT = 100.0  # evidence that is imagined to have shown nothing
SUSPECTS = 2  # of each kind
KEPT = 128


class EndlessGame(ForedeckError):
    """A quick game was caught in an endless loop. It ends the run, since each would take the whole time limit."""


@dataclass(frozen=True)
class Learning:
    """What the bots have learnt of one variant so far."""

    setup: Setup
    roles: Roles
    first_seed: int
    length: float  # the moves of a game
    rounds: int = 0
    likes: dict[Feature, float] = field(default_factory=dict)
    usual: float = 0.0  # a seat's result
    spread: float = 1.0  # its standard deviation

    @classmethod
    def begin(cls, setup: Setup, first_seed: int) -> "Learning":
        roles = roles_of(setup)
        return cls(setup, roles, first_seed, roles.length)

    @property
    def done(self) -> bool:
        return self.rounds == ROUNDS

    def bots(self) -> QuickBots:
        """Once they have learnt, their whims fall more often on the cards that they like most and least."""
        return QuickBots(self.setup, self.roles, self.likes, self.length, self._suspects() if self.done else [])

    def tried(self) -> list[str]:
        """The cards to force and forbid in turn: half the turns go to the suspects."""
        ranked, suspects = self._ranked(), self._suspects()
        return ranked + suspects * -(-len(ranked) // max(1, len(suspects)))

    def after_a_round(self) -> "Learning":
        bots, affordable = self.bots(), round(EFFORT_A_ROUND / self.roles.effort / self.length)
        lessons: list[tuple[dict[Feature, float], float]] = []
        lengths = []
        for number in range(min(max(FEWEST_GAMES, affordable), MOST_GAMES)):
            played = bots.deal(self.first_seed + self.rounds * MOST_GAMES + number, learning=True)
            try:
                with suppress(Exception):  # a designer's rules may raise anything, and later games report it
                    bots.play(played)
                    lessons += zip(played.lessons, played.results(), strict=True)
                    lengths.append(len(played.history))
            except EndlessLoop as loop:
                failed = FailedGame.of(loop, played.game, Moves(played.seed, played.history))
                raise EndlessGame(failed.report(self.setup)) from None
        after = replace(self, rounds=self.rounds + 1)
        return replace(after._taught(lessons), length=max(1.0, fmean(lengths))) if lessons else after

    def _taught(self, games: list[tuple[dict[Feature, float], float]]) -> "Learning":
        """A natural policy gradient, with each feature taken alone."""
        results = [result for _, result in games]
        usual, spread = fmean(results), pstdev(results) or self.spread
        gains: dict[Feature, float] = defaultdict(float)
        evidence: dict[Feature, float] = defaultdict(float)
        for lessons, result in games:
            gain = (result - usual) / spread
            for (verb, what, third), surprise in lessons.items():
                for feature in ((verb, what, third), (verb, what, THIRDS)):
                    gains[feature] += surprise * gain
                    evidence[feature] += surprise * surprise
        likes = dict(self.likes)
        for feature, gain in gains.items():
            step = max(-LONGEST_STEP, min(LONGEST_STEP, RATE * gain / (evidence[feature] + DOUBT)))
            likes[feature] = likes.get(feature, 0.0) + step
        return replace(self, likes=likes, usual=usual, spread=spread)

    def _suspects(self) -> list[str]:
        ranked = self._ranked()
        return [*ranked[:SUSPECTS], *ranked[-SUSPECTS:]]

    def _ranked(self) -> list[str]:
        """The cards that can be taken, from the least liked to the most."""
        texts = {card.text for card in self.setup.cards}
        liking: dict[str, float] = defaultdict(float)
        for (verb, what, third), like in self.likes.items():
            if verb in self.roles.taking and what in texts and third == THIRDS:
                liking[what] += like
        return sorted(liking, key=lambda text: (liking[text], text))


_learnt: dict[object, Learning] = {}


def learnt(setup: Setup, first_seed: int) -> Learning:
    """All the rounds, once in each process. A setup from a pickle is a new object, so it is known by its parts."""
    key = setup.rules, setup.players, tuple(setup.options.items()), first_seed
    if key not in _learnt:
        learning = Learning.begin(setup, first_seed)
        while not learning.done:
            learning = learning.after_a_round()
        if len(_learnt) == KEPT:
            del _learnt[next(iter(_learnt))]
        _learnt[key] = learning
    return _learnt[key]
