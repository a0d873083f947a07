"""One run of `foredeck train`: learn, keep the best so far, and measure it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

import numpy as np

from foredeck.bots.trained.features import features_of
from foredeck.bots.trained.network import TRUNK
from foredeck.catalog.game_files import rules_digest
from foredeck.catalog.shelf import entry_of
from foredeck.engine import BadSetup, ForedeckError, Seat, Setup
from foredeck.engine.errors import quote
from foredeck.engine.seeds import checked_seed
from foredeck.formats.trained_bots import TrainedBot, written
from foredeck.lab.budget import check_jobs, check_minutes, on_ctrl_c
from foredeck.lab.seating import first_seed
from foredeck.lab.training import words
from foredeck.lab.training.crew import Crew, Round, hired
from foredeck.lab.training.keeping import Keeper
from foredeck.lab.training.learner import Average, survey
from foredeck.lab.training.matches import Contender, Match
from foredeck.lab.training.model import Model, Scales
from foredeck.lab.training.trials import Trials

MOST_WEIGHTS: Final = 4_000_000
TRIAL_SHARE: Final = 0.2  # of the time
TRIAL_SECONDS: Final = (3.0, 120.0)  # the least and the most
HASTE: Final = 50.0  # seconds: after Ctrl-C, the trials are those of a run no longer than this
CHECK_SHARE: Final = 0.03  # of the time between two checkpoints, for each of a checkpoint's matches
LONGEST_SILENCE: Final = 45.0  # seconds between checkpoints
CHECKPOINTS: Final = 5  # at least
FIRST_SILENCE: Final = 3.0
BATCH: Final = (512, 4096)  # a learner's decisions in a round: few at first, when anything is worth learning


@dataclass(frozen=True)
class Allowance:
    """How long to learn. Minutes are by the clock, and include the trials."""

    minutes: float = 10.0
    decisions: int | None = None  # in the place of minutes, so that a run can be repeated

    def __post_init__(self) -> None:
        check_minutes(self.minutes)
        if self.decisions is not None and not 1 <= self.decisions <= 10**12:
            raise BadSetup(f"The number of decisions is from 1 to {10**12:,}, not {quote(self.decisions)}.")


def trial_seconds(seconds: float) -> float:
    return min(max(TRIAL_SHARE * seconds, TRIAL_SECONDS[0]), TRIAL_SECONDS[1])


class Run:
    def __init__(
        self,
        setup: Setup,
        allowance: Allowance,
        seed: int | None = None,
        out: Path | None = None,
        jobs: int = 1,
        say: Callable[[str], object] = lambda _: None,
    ) -> None:
        check_jobs(jobs)
        self.setup, self.allowance, self.jobs, self.say = setup, allowance, jobs, say
        self.seed, self.features = checked_seed(seed, bits=32), features_of(setup)
        if (self.features.inputs + len(self.features.actions)) * TRUNK > MOST_WEIGHTS:
            raise BadSetup(
                f"{setup.box.name} has too many cards, zones and moves to train: {self.features.inputs:,} inputs."
            )
        self.keeper, self.rules = Keeper(setup, out), rules_digest(entry_of(setup))
        self.earlier = self.keeper.earlier
        self.decisions = self.games = 0
        self.cpu_seconds = 0.0  # of learning, in all the processes
        self.started = time.monotonic()
        self.interrupted = False
        self.side: tuple[Seat, ...] = ()

    def go(self) -> str:
        """Returns the report. Ctrl-C ends the learning early, and a second one the trials."""
        if self.earlier is not None:
            self.say(f"Going on from {self.keeper.path}, which has learnt from {self.earlier.decisions:,} decisions.")
        elif self.keeper.outdated:
            self.say(f"Starting afresh: the bot in {self.keeper.path} was trained with other cards, zones or moves.")
        # A run that goes on with the same seed must not meet the same deals.
        seed = first_seed(self.seed + (self.earlier.decisions if self.earlier else 0))
        with hired(self.jobs, seed) as crew:
            with on_ctrl_c(self._interrupt):
                best = self._learn(crew, seed)
            seconds = time.monotonic() - self.started
            planned = self.allowance.minutes * 60 if self.allowance.decisions is None else self.cpu_seconds / self.jobs
            trials = Trials(
                crew, self.setup, trial_seconds(min(HASTE, seconds) if self.interrupted else planned), best, self.side
            )
            self.say("Measuring it on fresh deals. Ctrl-C skips this.")
            improved = self._measure(trials)
        return words.report(trials, self.keeper, self.decisions, self.games, seconds, improved)

    def _learn(self, crew: Crew, seed: int) -> TrainedBot:
        (scales,) = crew.run(partial(_survey, self.setup), [range(seed, seed + 1)])
        if self.setup.players > 2 and not self.setup.cooperative:
            at_random = Match(self.setup, Contender("random"), Contender("random"), 0.3)
            self.side = crew.play(at_random, 20).side(self.setup.players)
        model = Model(self.features, scales)
        model.randomise(np.random.default_rng(seed))
        if self.earlier is not None:
            model.take_up(self.earlier.numbers())
        self.started, average = time.monotonic(), Average(model)
        best, checked, checked_at, worked = None, 0.0, self.started, 0.0
        while True:
            so_far = self.decisions + (self.earlier.decisions if self.earlier else 0)
            batch = min(max(so_far // (100 * self.jobs), BATCH[0]), BATCH[1])
            learnt = crew.learn(Round(self.setup, scales, model.weights, seed, batch, self._maturity()))
            model.weights[:] = np.mean([each.weights for each in learnt], axis=0)
            if not np.isfinite(model.weights).all():
                raise ForedeckError("Learning has broken down. Do the rules give payoffs that are not numbers?")
            average.add(model.weights, batch)
            self.decisions += batch * self.jobs
            self.games += sum(each.games for each in learnt)
            self.cpu_seconds += sum(each.seconds for each in learnt)
            progress, silence = self._progress(), time.monotonic() - checked_at
            over, longest = progress >= 1 or self.interrupted, FIRST_SILENCE if best is None else LONGEST_SILENCE
            if over or progress - checked >= 1 / CHECKPOINTS or silence > longest:
                seconds = CHECK_SHARE * (self.cpu_seconds - worked) / self.jobs
                best = self._checkpoint(crew, self._bot(average.model), best, seconds)
                checked, checked_at, worked = progress, time.monotonic(), self.cpu_seconds
                if over:
                    return best

    def _progress(self) -> float:
        if self.allowance.decisions is not None:
            return self.decisions / self.allowance.decisions
        seconds = self.allowance.minutes * 60
        return (time.monotonic() - self.started) / max(seconds - trial_seconds(seconds), seconds / 2)

    def _maturity(self) -> float:
        """A run that goes on is the end of one long run, so a short one does not unsettle all that was learnt."""
        progress, earlier = min(self._progress(), 1), self.earlier
        if earlier is None or (earlier.rules, earlier.options) != (self.rules, self.setup.options):
            return progress
        if not self.decisions:
            return 1
        return (earlier.decisions + self.decisions) / (earlier.decisions + self.decisions / progress)

    def _bot(self, model: Model) -> TrainedBot:
        return TrainedBot(
            players=self.setup.players,
            options=self.setup.options,
            rules=self.rules,
            layout=self.features.layout,
            decisions=self.decisions + (self.earlier.decisions if self.earlier else 0),
            layers={name: written(layer.ravel().tolist()) for name, layer in model.exported().items()},
        )

    def _checkpoint(self, crew: Crew, latest: TrainedBot, best: TrainedBot | None, seconds: float) -> TrainedBot:
        """The latest is taken to be the best, unless it clearly loses to the best so far."""
        level = "random" if entry_of(self.setup).part("advisor") is None else "advisor"
        rivals = {level: Contender(level)} | ({} if best is None else {"best": Contender("medium", best)})
        ours = Contender("medium", latest)
        scores = {
            name: crew.play(Match(self.setup, ours, rival, seconds, self.side), 200) for name, rival in rivals.items()
        }
        self.say(words.progress(self.setup, time.monotonic() - self.started, self.games, scores))
        if best is not None and scores["best"].lost:
            return best
        if self.earlier is None:
            self.keeper.keep(latest)
        return latest

    def _measure(self, trials: Trials) -> bool:
        """Returns whether the new bot is the one that is kept."""
        earlier = self.earlier
        if earlier is not None and (earlier.rules, earlier.options) != (self.rules, self.setup.options):
            earlier = earlier.model_copy(update={"rules": self.rules, "options": self.setup.options, "uses": ()})
        improved, measured = earlier is None, False
        with suppress(KeyboardInterrupt):
            trials.set_temperature()
            if earlier is not None:
                improved = trials.improves_on(earlier)
                trials.bot = trials.bot.model_copy(update={"uses": earlier.uses}) if improved else earlier
            trials.against_untrained()
            measured = True
        if improved or measured:
            self.keeper.keep(trials.bot)
        elif self.earlier is not None:
            trials.bot = self.earlier
        return improved

    def _interrupt(self) -> None:
        if self.interrupted:
            raise KeyboardInterrupt
        self.interrupted = True


def _survey(setup: Setup, seeds: range) -> Scales:
    return survey(features_of(setup), np.random.default_rng(seeds.start))
