"""Where a review spends its time, and what it may then claim.

Every decision gets a first look, and the doubtful ones get more. The worst few are then tried again in fresh deals, and
only that second look can name a mistake: the first picked them for looking bad, which some do by chance.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

from foredeck.bots.levels import advisor_for, checked_simulations
from foredeck.bots.search.ismcts import Budget
from foredeck.engine import BadSetup
from foredeck.engine.chance import Chance
from foredeck.play.review.moments import PlayedGame
from foredeck.play.review.trials import LEVEL, Mean, Tally, Trial, run_trial

SECONDS = 5.0
FALSE_ALARMS = 0.05  # at most this share of reviews may blame a move that noise alone made look worse
# As shares of the game's scale, which for a chance is 1:
LEAST_LOSS = 0.05
LEAST_SWING = 0.15
ERRORS = 3.0  # standard errors, by which a swing or a shortfall must stand out
MISSED_WIN = 0.2  # how much more that weighs than it cost: the bots may count on a second chance, but it is a mistake
SURE_WORLDS = 8  # in all of which a move must have won
LAST_MOMENTS = 6  # are looked at first, in case a long game cannot be looked at whole
LONGEST_SURVEY = 1.0  # as a share of the budget


class Look(NamedTuple):
    moment: int
    trial: Trial
    rivals: list[str] | None
    others_adapt: bool


class Loss(NamedTuple):
    moment: int
    better: str
    played_tally: Tally
    better_tally: Tally
    missed_win: bool

    @property
    def weight(self) -> float:
        return self.better_tally.gain.mean + MISSED_WIN * self.missed_win


class Change(NamedTuple):
    """From the move of one moment to the best move of the next, or to the result."""

    moment: int
    before: Tally
    after: Tally


@dataclass
class Analysis:
    """The work so far. It holds only numbers and text, so that it can be passed from one process to the next.

    The budget is CPU time or, for a review that must repeat, a count of simulations.
    """

    seconds: float | None = SECONDS
    simulations: int | None = None
    seed: int = 0
    first: dict[int, Trial] = field(default_factory=dict)  # by moment
    second: dict[int, dict[bool, Trial]] = field(default_factory=dict)  # by moment, and whether the others adapt
    around_swings: dict[int, Trial] = field(default_factory=dict)
    swings: list[int] = field(default_factory=list)
    shortfall: float = 0.0  # how much better the advisor's moves did in the survey, all told
    shortfall_variance: float = 0.0
    stage: int = -1
    waiting: list[Look] = field(default_factory=list)
    planned: int = 0  # looks, in this stage
    looks: int = 0
    spent: float = 0.0  # of the budget
    allowed: float = 0.0  # what may have been spent when this stage ends

    @classmethod
    def within(cls, seconds: float | None, simulations: int | None) -> "Analysis":
        """From a user's budgets, of which the first to run out counts."""
        if seconds is not None and not 0 < seconds < 10**9:
            raise BadSetup(f"A review's time is a number of seconds above 0, not {seconds:g}.")
        simulations = checked_simulations(simulations, 1)
        return cls(seconds or (None if simulations else SECONDS), simulations)

    @property
    def finished(self) -> bool:
        return self.stage == len(STAGES)

    @property
    def done(self) -> float:
        """From 0 to 1."""
        if self.finished or self.stage < 0:
            return float(self.finished)
        left = STAGES[self.stage].share * len(self.waiting) / self.planned
        return min(0.99, sum(stage.share for stage in STAGES[: self.stage + 1]) - left)

    def run(self, game: PlayedGame, progress: Callable[[float], object] = float) -> "Analysis":
        while not self.finished:
            self.step(game)
            progress(self.done)
        return self

    def step(self, game: PlayedGame) -> None:
        """One look at one moment."""
        if self.waiting:
            self._take(game, self.waiting[0])
            del self.waiting[0]
        if self.stage == 0 and self.spent > LONGEST_SURVEY:
            self.waiting.clear()
        while not self.waiting and not self.finished:
            self.stage += 1
            if not self.finished:
                share, later = STAGES[self.stage].share, sum(stage.share for stage in STAGES[self.stage :])
                self.waiting = STAGES[self.stage].plan(self, game)
                self.planned = len(self.waiting)
                self.allowed = self.spent + share * max(1.0, (1 - self.spent) / later)

    def _take(self, game: PlayedGame, look: Look) -> None:
        share = max(1e-6, (self.allowed - self.spent) / len(self.waiting))
        simulations = self.simulations and max(1, round(self.simulations * share))
        budget = Budget(simulations, self.seconds and self.seconds * share)
        self.looks += 1
        chance, most = Chance(self.seed << 32 | self.looks), STAGES[self.stage].most_worlds
        moment = game.moments[look.moment]
        advice = run_trial(game, moment, look.trial, look.rivals, chance, budget, most, look.others_adapt)
        if self.stage == 0 and advice in look.trial:
            gain = look.trial[advice].gain
            self.shortfall += gain.mean
            self.shortfall_variance += gain.error(scale=0.0) ** 2
        by_count = budget.played / self.simulations if self.simulations else 0.0
        self.spent += by_count if not self.seconds else max(by_count, budget.spent() * share)

    # Plans

    def _survey(self, game: PlayedGame) -> list[Look]:
        order = list(range(len(game.moments)))
        earlier = order[:-LAST_MOMENTS]
        Chance(self.seed).shuffle(earlier)
        return [self._look(game, self.first, index, None) for index in order[-LAST_MOMENTS:] + earlier]

    def _widen(self, game: PlayedGame) -> list[Look]:
        """Before an end or a swing is put down to luck, try there the moves that the advisor thinks nothing of."""
        near_swings = {index + later for index in self._likely_swings(game) for later in (0, 1)}
        looks = []
        for index in sorted(self.first):
            if index in near_swings or index >= len(game.moments) - LAST_MOMENTS:
                untried = [move.text for move in game.moments[index].view.legal_moves]
                untried = [move for move in untried if move not in self.first[index]]
                Chance(self.seed + index).shuffle(untried)
                looks += [self._look(game, self.first, index, untried)] if untried else []
        return looks

    def _sift(self, game: PlayedGame, moments: int, rivals: int) -> list[Look]:
        suspects = self._suspects(game, hope=1.0)[:moments]
        return [self._look(game, self.first, index, moves[:rivals]) for index, moves in suspects]

    def _look(self, game: PlayedGame, trials: dict[int, Trial], index: int, rivals: list[str] | None) -> Look:
        return Look(index, trials.setdefault(index, {}), rivals, not game.moments[index].view.step.together)

    def _suspects(self, game: PlayedGame, hope: float) -> list[tuple[int, list[str]]]:
        """The moments and their rivals that may have gained most, given so many standard errors in their favour."""
        scale = self.scale(game)
        gains = [
            (gain, index, move)
            for index, trial in self.first.items()
            for move, tally in list(trial.items())[1:]
            if (gain := _loss(game, index, trial, move).weight + hope * tally.gain.error(scale))
            > LEAST_LOSS * scale / 2
        ]
        suspects: dict[int, list[str]] = {}
        for _, index, move in sorted(gains, reverse=True):
            suspects.setdefault(index, []).append(move)
        return list(suspects.items())

    def _confirm(self, game: PlayedGame) -> list[Look]:
        looks = []
        for index, moves in self._suspects(game, hope=0.0)[:6]:
            view = game.moments[index].view
            # Others who adapt learn the seat's hand or its sealed move, and others who do not may be fools.
            # Where no advisor speaks for them, a move is wrong only if it is wrong against both.
            doubtful = view.step.together or (view.players > 1 and advisor_for(view, LEVEL) is None)
            self.second[index] = {adapt: {} for adapt in ((True, False) if doubtful else (True,))}
            looks += [Look(index, trial, moves[:1], adapt) for adapt, trial in self.second[index].items()]
        return looks

    def _confirm_further(self, game: PlayedGame) -> list[Look]:
        scale = self.scale(game)
        hopes = {
            loss.moment: (loss.weight, loss.better)
            for loss in self._second_looks(game)
            if loss.weight + loss.better_tally.gain.error(scale) / 2 > LEAST_LOSS * scale
        }
        return [
            Look(index, trial, [hopes[index][1]], adapt)
            for index in sorted(hopes, key=hopes.__getitem__)[-4:]
            for adapt, trial in self.second[index].items()
        ]

    def _likely_swings(self, game: PlayedGame) -> list[int]:
        scale, sizes = self.scale(game), {}
        for index in filter(game.has_news_after, self.first):
            if change := self._change(game, self.first, index):
                size, noise = _size(change, scale)
                sizes[index] = abs(size) / (1 + (noise / (LEAST_SWING * scale)) ** 2)
        largest = sorted(sizes, key=sizes.__getitem__)[-3:]
        return sorted(index for index in largest if sizes[index] > LEAST_SWING * scale / 2)

    def _check_swings(self, game: PlayedGame) -> list[Look]:
        self.swings = self._likely_swings(game)
        ends = sorted({end for index in self.swings for end in (index, index + 1) if end < len(game.moments)})
        best = {end: [_best(self.first[end])] if end - 1 in self.swings else [] for end in ends}
        return [self._look(game, self.around_swings, end, best[end]) for end in ends]

    # Findings

    def scale(self, game: PlayedGame) -> float:
        """What stands to a score or a payoff as the whole way from losing to winning does to a chance."""
        if game.measure == "chance":
            return 1.0
        values = [tally.value for trial in self.first.values() for tally in trial.values()]
        pooled = Mean(*[sum(getattr(each, part) for each in values) for part in ("count", "total", "squares")])
        return 2 * sqrt(pooled.spread / max(1, pooled.count)) or 1.0

    def losses(self, game: PlayedGame) -> list[Loss]:
        """Those beyond doubt, the greatest first. Each decision could have been blamed, at either of two stages."""
        scale, errors = self.scale(game), NormalDist().inv_cdf(1 - FALSE_ALARMS / (2 * max(1, game.decisions)))
        sure = [
            loss
            for loss in self._second_looks(game)
            if (loss.missed_win and loss.better_tally.won_now >= SURE_WORLDS)
            or all(
                (gain := trial[loss.better].gain).mean >= max(LEAST_LOSS * scale, errors * gain.error(scale))
                for trial in self.second[loss.moment].values()
            )
        ]
        # A move is judged with the bots' follow-up. If the seat could still have made up for it, the next is at fault.
        still_open = {loss.moment - 1: loss.better_tally.value.mean + LEAST_LOSS * scale for loss in sure}
        at_fault = [
            loss
            for loss in sure
            if game.has_news_after(loss.moment) or still_open.get(loss.moment, -inf) < loss.better_tally.value.mean
        ]
        return sorted(at_fault, key=lambda loss: -loss.weight)

    def fell_short(self, game: PlayedGame) -> bool:
        """Whether the seat's moves were clearly worse than the advisor's on the whole, if not one by one."""
        return self.shortfall >= max(LEAST_SWING * self.scale(game), ERRORS * sqrt(self.shortfall_variance))

    def _second_looks(self, game: PlayedGame) -> list[Loss]:
        """Of each moment's, the kinder to the move played."""
        found = []
        for index, trials in self.second.items():
            if all(len(trial) == 2 for trial in trials.values()):
                losses = [_loss(game, index, trial, [*trial][1]) for trial in trials.values()]
                found.append(min(losses, key=lambda loss: loss.weight))
        return found

    def changes(self, game: PlayedGame) -> list[Change]:
        """The swings that a second look bore out, in the order of play."""
        scale, sure = self.scale(game), []
        for index in self.swings:
            if change := self._change(game, self.around_swings, index):
                size, noise = _size(change, scale)
                if abs(size) >= max(LEAST_SWING * scale, ERRORS * noise):
                    sure.append(change)
        return sure

    def _change(self, game: PlayedGame, trials: dict[int, Trial], index: int) -> Change | None:
        this, following = trials.get(index), trials.get(index + 1)
        if not this or not (following or index + 1 == len(game.moments)):
            return None
        after = following[_best(following)] if following else result_of(game)
        return Change(index, this[game.moments[index].played], after)


def result_of(game: PlayedGame) -> Tally:
    """The result, as a tally that leaves no doubt."""
    is_draw = len(game.winners) == game.setup.players and not game.setup.cooperative
    chance = 1 / game.setup.players if is_draw else float(game.seat in game.winners)
    value, many = chance if game.measure == "chance" else game.payoff, 10**6
    return Tally(Mean(many, many * chance, many * chance**2), Mean(many, many * value, many * value**2))


def _loss(game: PlayedGame, index: int, trial: Trial, rival: str) -> Loss:
    played, better = trial[game.moments[index].played], trial[rival]
    harmless = game.measure != "chance" or (game.seat in game.winners and played.chance.mean == 1)
    missed_win = better.won_now == better.chance.count and played.won_now < played.chance.count / 2 and not harmless
    return Loss(index, rival, played, better, missed_win)


def _best(trial: Trial) -> str:
    return max(trial, key=lambda move: trial[move].gain.mean)


def _size(change: Change, scale: float) -> tuple[float, float]:
    """With its standard error."""
    before, after = change.before.value, change.after.value
    return after.mean - before.mean, sqrt(before.error(scale) ** 2 + after.error(scale) ** 2)


class Stage(NamedTuple):
    plan: Callable[[Analysis, PlayedGame], list[Look]]
    share: float  # of the budget. What a stage leaves goes to those after it
    most_worlds: int  # in one look, so that a short game is done sooner


STAGES = (
    Stage(Analysis._survey, 0.32, 400),
    Stage(Analysis._widen, 0.06, 100),
    Stage(lambda analysis, game: analysis._sift(game, moments=24, rivals=3), 0.12, 400),
    Stage(lambda analysis, game: analysis._sift(game, moments=10, rivals=2), 0.09, 400),
    Stage(Analysis._confirm, 0.13, 1000),
    Stage(Analysis._confirm_further, 0.18, 2000),
    Stage(Analysis._check_swings, 0.10, 1000),
)
