"""Gathers a plan's evidence until there are enough games, the time is up, or somebody presses Ctrl-C."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from time import monotonic
from typing import Any, TypeAlias

from foredeck.engine import BadSetup, ForedeckError, Setup
from foredeck.engine.errors import quote
from foredeck.lab.budget import Budget
from foredeck.lab.parallel import Workers
from foredeck.lab.playtest.cards.learning import EndlessGame, Learning
from foredeck.lab.playtest.evidence import Evidence, VariantTotals
from foredeck.lab.playtest.plan import MOST_CARD_GAMES, PlaytestPlan
from foredeck.lab.simulation import MOST_GAMES

Job: TypeAlias = tuple[Callable[[range], Any], range]

MAIN, LEARNING, CARDS = "main", "learning", "cards"
ENDLESS = "A game was caught in an endless loop."
HEAD_START = 3  # seconds that the cards may run ahead of their share, so that slow main games do not take every worker


class Track:
    """Numbered jobs of one kind. Their sizes follow the clock, but no figure depends on them."""

    def __init__(self, name: str, end: int) -> None:
        self.name, self.end = name, end
        self.next = 0
        self.early: dict[int, tuple[range, Any]] = {}  # results that wait for those before them
        self._under_way: dict[int, float] = {}  # since when
        self._games, self._worked, self._waited = 0, 0.0, 0.0

    @property
    def seconds(self) -> float:
        """For which it has had workers."""
        return self._waited + sum(monotonic() - began for began in self._under_way.values())

    def job(self, work: Callable[[range], Any], numbers: range) -> Job:
        self._under_way[numbers.start] = monotonic()
        return partial(_timed, self.name, work), numbers

    def next_job(self, work: Callable[[range], Any], seconds: float) -> Job:
        fitting = int(seconds * self._games / max(self._worked, 1e-3))
        start, self.next = self.next, min(self.end, self.next + max(1, min(fitting, self._games)))
        return self.job(work, range(start, self.next))

    def is_under_way(self, start: int) -> bool:
        return start in self._under_way

    def receive(self, numbers: range, result: Any, seconds: float) -> None:
        self._waited += monotonic() - self._under_way.pop(numbers.start)
        self._games, self._worked = self._games + len(numbers), self._worked + seconds
        self.early[numbers.start] = numbers, result


class Run:
    """Its evidence is always of the first so many games, with no gaps.

    So a run that is cut short does not favour quick games, and `games` and `card_games` can repeat it exactly.
    """

    def __init__(
        self,
        plan: PlaytestPlan,
        games: int | None = None,
        minutes: float | None = None,
        workers: int | str = 1,
        card_games: int | None = None,
    ):
        if card_games is not None and not 0 <= card_games <= MOST_CARD_GAMES:
            raise BadSetup(f"--card-games is from 0, for none, to {MOST_CARD_GAMES:,}, not {quote(card_games)}.")
        self.plan = plan
        self.budget = Budget(games, minutes)
        self.workers = workers
        self.evidence = Evidence.of(plan, range(0))
        if card_games is None and plan.cards:
            card_games = plan.cards.games(games, self.budget.seconds)
        ends = {MAIN: games or MOST_GAMES, LEARNING: 0, CARDS: (card_games or 0) if plan.cards else 0}
        self._tracks = {name: Track(name, end) for name, end in ends.items()}
        self._learnt: list[Learning | None] = [None] * len(plan.lineup.variants)

    @property
    def games(self) -> int:
        return len(self.evidence.numbers)

    @property
    def cut_short(self) -> str | None:
        return self.budget.cut_short

    @property
    def done(self) -> float:
        """The share of the run."""
        main, cards = self.budget.used(self.games), self._tracks[CARDS].end
        return max(self.budget.used(0), min(main, self.evidence.card_games / cards)) if cards else main

    def go(self, watch: Callable[["Run"], object] = lambda run: None) -> "Run":
        """`watch` is called a few times a second."""

        def stop() -> bool:
            watch(self)
            return self.cut_short is not None

        try:
            with self.budget.running(), closing(Workers(self.workers)) as crew:
                for track, numbers, result, seconds in crew.do(self._jobs(), stop):
                    with self.budget.undisturbed():
                        self._tracks[track].receive(numbers, result, seconds)
                        self._add_up()
        except KeyboardInterrupt:
            if not self.games:
                raise
        except ForedeckError as error:
            if not self.games:
                raise
            if isinstance(error, EndlessGame):
                self.evidence.endless_loop = str(error)
            self.budget.cut_short = ENDLESS if self.evidence.endless_loop else str(error)
        return self

    def _jobs(self) -> Iterator[Job | None]:
        """When the time is up, those under way are still finished: to drop them would hide a game that never ends."""
        main = self._tracks[MAIN]
        while not (main.next and self.budget.used(0) >= 1):
            has_more = main.next < main.end
            if main.next and (not has_more or self._cards_are_owed()) and (job := self._card_job()):
                yield job
            else:
                yield main.next_job(partial(Evidence.of, self.plan), self.budget.job_seconds) if has_more else None

    def _cards_are_owed(self) -> bool:
        main, learning, cards = (self._tracks[name].seconds for name in (MAIN, LEARNING, CARDS))
        share = self.plan.cards.share if self.plan.cards else 0
        return learning + cards < share * (main + learning + cards) + HEAD_START

    def _card_job(self) -> Job | None:
        """A round of learning for some variant, until the bots have learnt them all."""
        learning, cards = self._tracks[LEARNING], self._tracks[CARDS]
        if self.plan.cards is None or cards.next == cards.end:
            return None
        learnt = [each for each in self._learnt if each and each.done]
        if len(learnt) == len(self._learnt):
            return cards.next_job(partial(_measure, learnt), self.budget.job_seconds)
        for at, (variant, so_far) in enumerate(zip(self.plan.lineup.variants, self._learnt, strict=True)):
            if not (so_far and so_far.done) and not learning.is_under_way(at):
                return learning.job(
                    partial(_learn, variant.setup, self.plan.cards.first_seed, so_far), range(at, at + 1)
                )
        return None

    def _add_up(self) -> None:
        evidence, (main, learning, cards) = (
            self.evidence,
            (self._tracks[name].early for name in (MAIN, LEARNING, CARDS)),
        )
        while learning:
            at, (_, self._learnt[at]) = learning.popitem()
        while evidence.card_games in cards:
            deals, parts = cards.pop(evidence.card_games)
            for tally, part in zip(evidence.tallies, parts, strict=True):
                tally.add(part)
            evidence.card_games = deals.stop
        while self.games in main and not evidence.endless_loop:
            evidence.add(main.pop(self.games)[1])
        if evidence.endless_loop:
            self.budget.cut_short = ENDLESS


def _timed(track: str, work: Callable[[range], Any], numbers: range) -> tuple[str, range, Any, float]:
    began = monotonic()
    return track, numbers, work(numbers), monotonic() - began


def _learn(setup: Setup, first_seed: int, so_far: Learning | None, _: range) -> Learning:
    return (so_far or Learning.begin(setup, first_seed)).after_a_round()


def _measure(learnt: list[Learning], deals: range) -> list[VariantTotals]:
    return [VariantTotals.of_cards(learning, deals) for learning in learnt]
