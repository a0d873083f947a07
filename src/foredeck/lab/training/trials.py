"""Measuring a trained bot against those that it might replace. It takes the place only of those that it beats."""

from dataclasses import dataclass, field
from statistics import pstdev
from typing import Final

from foredeck.bots.levels import SECONDS
from foredeck.catalog.shelf import entry_of
from foredeck.engine import Seat, Setup
from foredeck.formats.trained_bots import TrainedBot, Use
from foredeck.lab.training.crew import Crew
from foredeck.lab.training.matches import Contender, Match, Score

SHARP: Final = 0.25  # a temperature
SLIGHT: Final = (0.08, 0.3)  # a lead, as a share of the deals' spread: in a long game, and in a short one
SHORT: Final = 5  # choices for each seat. Habits in such a game are soon read
FEWEST_DEALS: Final = 10  # a slow rival is hurried, so that there is time for these
ENOUGH_DEALS: Final = 500
FAIR_SHARE: Final = 0.25  # of its usual time: hurried more than that, a bot is no stand-in for itself
MOST_STALLED: Final = 0.25  # of its games against itself


@dataclass
class Trials:
    """`bot` is kept up to date match by match, so the trials may be cut short."""

    crew: Crew
    setup: Setup
    seconds: float  # of each process's CPU time, for them all
    bot: TrainedBot
    side: tuple[Seat, ...] = ()
    scores: dict[str, Score] = field(default_factory=dict)  # by rival
    limits: dict[str, float] = field(default_factory=dict)  # the seconds a move of those that were hurried
    choices: float = 100  # of a rival, in a deal
    spare: float = 0.7  # a further share of the time, for matches that the trained bot leads but has yet to win

    def set_temperature(self) -> None:
        """It plays its favourite moves, unless that gains little: then mixing is free, and it may be a bluff."""
        sharp, mixed = (self.bot.model_copy(update={"temperature": each}) for each in (SHARP, 1.0))
        score = self._play("itself", Contender("medium", sharp), Contender("medium", mixed), 0.1)
        self.side = score.side(self.setup.players)
        if score.deals:
            self.choices = max(1, score.choices / score.deals)
        short = self.choices <= SHORT * self.setup.players
        known = score.deals > (FEWEST_DEALS if short else 100)
        slight = known and score.lead.value < SLIGHT[short] * pstdev(score.leads)
        self.bot = mixed if score.lost or (slight and not self.setup.cooperative) else sharp

    def improves_on(self, earlier: TrainedBot) -> bool:
        """Being ahead will do. In a game of much luck no one run gains clearly, and yet the gains add up."""
        score = self._play("earlier", Contender("medium", self.bot), Contender("medium", earlier), 0.15)
        return score.won or (score.deals >= FEWEST_DEALS and score.lead.value >= 0)

    def against_untrained(self) -> None:
        alone = Contender("medium", self.bot)
        score = self._contest("random", alone, Contender("random"), 0.05)
        if entry_of(self.setup).part("advisor") is not None:
            score = self._contest("advisor", alone, Contender("advisor"), 0.08)
        self._settle("advisor", score)
        medium = self._searcher("medium", 0.35, self.crew.pace(self.setup))
        self._settle("medium", self._contest("medium", alone, medium, 0.35))
        if "medium" not in self.bot.uses:
            self._withdraw("hard", "search")
            return
        if not score.lost:
            self._grant("advisor")
        if self.was_hurried("medium") and self.limits["medium"] >= FAIR_SHARE * SECONDS:
            self._settle("hard", self.scores["medium"])  # which would have been the same bot in that time
            return
        best = alone
        if not self.was_hurried("medium"):
            searching = self._searcher("hard", 0.2, 0)._replace(trained=self.bot)
            self._settle("search", self._contest("alone", searching, alone, 0.2))
            best = searching if "search" in self.bot.uses else alone
        self._settle("hard", self._contest("hard", best, self._searcher("hard", 0.3, SECONDS), 0.3))

    @property
    def stalls(self) -> bool:
        score = self.scores.get("itself", Score())
        return score.stalled > MOST_STALLED * 2 * score.deals

    def was_hurried(self, rival: str) -> bool:
        score = self.scores[rival]
        return self.limits.get(rival, SECONDS) < SECONDS and score.hurried > score.choices / 2

    def _searcher(self, level: str, share: float, usual: float) -> Contender:
        affordable = share * self.seconds * self.crew.size / (FEWEST_DEALS * self.choices)
        self.limits[level] = min(SECONDS, max(FAIR_SHARE * usual, affordable))
        return Contender(level, None, self.limits[level])

    def _play(self, rival: str, ours: Contender, theirs: Contender, share: float) -> Score:
        score = self.crew.play(Match(self.setup, ours, theirs, share * self.seconds, self.side))
        self.scores.setdefault(rival, Score()).add(score)
        return self.scores[rival]

    def _contest(self, rival: str, ours: Contender, theirs: Contender, share: float) -> Score:
        score = self._play(rival, ours, theirs, share)
        for _ in range(2):
            if not score.won and score.lead.value > 0 and score.deals < ENOUGH_DEALS and share <= self.spare:
                self.spare -= share
                self._play(rival, ours, theirs, share)
        return score

    def _settle(self, use: Use, score: Score) -> None:
        """A place that was won in an earlier run is kept, unless it is now lost."""
        if score.lost or self.stalls:
            self._withdraw(use)
        elif score.won:
            self._grant(use)

    def _grant(self, use: Use) -> None:
        self.bot = self.bot.model_copy(update={"uses": tuple(dict.fromkeys([*self.bot.uses, use]))})

    def _withdraw(self, *uses: Use) -> None:
        self.bot = self.bot.model_copy(update={"uses": tuple(use for use in self.bot.uses if use not in uses)})
