"""The line of a review's chart, from estimates that are each too noisy to draw alone."""

from itertools import pairwise
from typing import NamedTuple

from foredeck.play.review.analysis import Analysis, Change, Loss, result_of
from foredeck.play.review.moments import PlayedGame
from foredeck.play.review.trials import Mean, Tally

DRIFT = 0.25  # how far a game usually wanders from start to end, but for its last step, as a share of the scale
LEAST_DRIFT = 0.03  # from one moment to the next
BORROWED = 16  # worlds


class Point(NamedTuple):
    at: int
    turn: int
    chance: float
    value: float


class _Estimate(NamedTuple):
    at: int
    turn: int
    tally: Tally
    jumps: bool = False  # it owes nothing to the one before
    pinned: bool = False


def line_of(game: PlayedGame, analysis: Analysis, losses: list[Loss], changes: list[Change]) -> list[Point]:
    """A point for each moment, another after each mistake, and the result. A mistake's two are not smoothed."""
    faults = {loss.moment: loss for loss in losses}
    swings = {change.moment + 1 for change in changes}
    second_looks = {change.moment: change.before for change in changes}
    second_looks |= {change.moment + 1: change.after for change in changes}
    estimates = []
    for index, (at, view, played) in enumerate(game.moments):
        if loss := faults.get(index):
            estimates.append(_Estimate(at, view.turn, loss.better_tally, index in swings, pinned=True))
            estimates.append(_Estimate(at + 1, view.turn, loss.played_tally, jumps=True, pinned=True))
        elif index + 1 in faults and not game.has_news_after(index):  # the bots' own follow-up may be that mistake
            estimates.append(_Estimate(at, view.turn, faults[index + 1].better_tally, index in swings))
        elif trial := analysis.first.get(index):
            estimates.append(_Estimate(at, view.turn, second_looks.get(index, trial[played]), index in swings))
    chances = _smoothed(estimates, [each.tally.chance for each in estimates], 1.0)
    values = _smoothed(estimates, [each.tally.value for each in estimates], analysis.scale(game))
    result = result_of(game)
    return [
        *(Point(each.at, each.turn, *figures) for each, *figures in zip(estimates, chances, values, strict=True)),
        Point(game.moves, game.end.turn, result.chance.mean, result.value.mean),
    ]


def _smoothed(estimates: list[_Estimate], means: list[Mean], scale: float) -> list[float]:
    """A Kalman smoother for a random walk: an estimate leans on its neighbours as far as it is itself unsure."""
    usual = scale**2 * max(LEAST_DRIFT**2, DRIFT**2 / max(1, len(estimates)))
    steps = [usual * 1e9 if each.jumps or not index else usual for index, each in enumerate(estimates)]
    # A few worlds that happen to agree are no surer than those of the other moments.
    typical = sum(mean.spread for mean in means) / max(1, sum(mean.count - 1 for mean in means))
    line, variances = list[float](), list[float]()
    level = variance = 0.0
    for estimate, mean, step in zip(estimates, means, steps, strict=True):
        variance += step
        noise = (mean.spread + BORROWED * typical) / (mean.count - 1 + BORROWED) / mean.count
        weight = 1.0 if estimate.pinned else variance / (variance + noise)
        level, variance = level + weight * (mean.mean - level), variance * (1 - weight)
        line.append(level)
        variances.append(variance)
    for index in reversed(range(len(line) - 1)):
        line[index] += variances[index] / (variances[index] + steps[index + 1]) * (line[index + 1] - line[index])
    return line


def corners(line: list[Point], least: float, most: int) -> list[Point]:
    """The ends, and up to `most` points between that stand at least `least` off a straight way through the rest."""
    kept = sorted({0, len(line) - 1})
    for _ in range(most):
        off = {
            index: abs(line[index].value - line[a].value - (line[b].value - line[a].value) * (index - a) / (b - a))
            for a, b in pairwise(kept)
            for index in range(a + 1, b)
        }
        if max(off.values(), default=0.0) < least:
            break
        kept = sorted([*kept, max(off, key=off.__getitem__)])
    return [line[index] for index in kept]
