"""From sums to figures with intervals. The unit of chance is always the deal, never the decision."""

from bisect import bisect_left
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import sqrt

from scipy.special import betainc, betaincinv, ndtri, stdtrit

from foredeck.lab.playtest.evidence import Products, Sums
from foredeck.lab.playtest.metrics import MILLIONTHS, Kind

RISK = 0.05


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None  # None if the games are too few to bound it
    high: float | None
    games: int

    def above(self, mark: float) -> bool:
        return self.low is not None and self.low > mark

    def below(self, mark: float) -> bool:
        return self.high is not None and self.high < mark

    def shifted(self, by: float) -> "Estimate":
        low, high = (None if end is None else end + by for end in (self.low, self.high))
        return Estimate(self.value + by, low, high, self.games)


def estimate(kind: Kind, sums: Sums, among: int | None = None) -> Estimate:
    """If a claim rests on it, `among` is how many intervals must all hold together, 95 times in 100."""
    if kind is Kind.SHARE:
        count = sums.x * sums.games // sums.y  # a declared metric counts in millionths
        return share(count, sums.games) if among is None else exact_share(count, sums.games, among)
    value = sums.x / sums.y
    if sums.games < 2:
        return Estimate(value, None, None, sums.games)
    t = _t(sums.games, among or 1)
    reach = t * sqrt(_variance(sums, t * _unit(kind)))
    if kind is Kind.AMOUNT:
        return Estimate(value, value - reach, value + reach, sums.games)
    return Estimate(
        value, max(0.0, value - reach), min(value + reach, 1.0) if kind is Kind.PART else value + reach, sums.games
    )


def share(count: int, games: int) -> Estimate:
    """Wilson's score interval."""
    z = _z(1)
    middle = (count + z * z / 2) / (games + z * z)
    reach = z * sqrt(count * (games - count) / games + z * z / 4) / (games + z * z)
    return Estimate(count / games, middle - reach if count else 0.0, middle + reach if count < games else 1.0, games)


def exact_share(count: int, games: int, among: int) -> Estimate:
    """Clopper and Pearson's interval. Far out in the tails, as at a table of eight, Wilson's misses too often."""
    tail = RISK / 2 / among
    low = float(betaincinv(count, games - count + 1, tail)) if count else 0.0
    high = float(betaincinv(count + 1, games - count, 1 - tail)) if count < games else 1.0
    return Estimate(count / games, low, high, games)


def difference(kind: Kind, base: Sums, other: Sums, products: Products, among: int = 1) -> Estimate:
    """The other less the base, when both were played on the same deals."""
    value, games = other.x / other.y - base.x / base.y, min(base.games, other.games)
    if games < 2:
        return Estimate(value, None, None, games)
    if kind is Kind.SHARE:
        # As in Bonett and Price's interval, a few imagined deals that go each way keep it true near 0 and 1.
        critical, unseen = _z(among), 0.0
        base, other, products = deepcopy(base), deepcopy(other), replace(products)
        one = base.y // base.games
        for won in [0, one] * max(1, round(critical**2 / 4)):
            base.count(won, one)
            other.count(one - won, one)
            products.count(won, one, one - won, one)
    else:
        critical = _t(games, among)
        unseen = critical * _unit(kind)
    variance = _variance(base, unseen) + _variance(other, unseen) - 2 * _covariance(base, other, products)
    middle, reach = other.x / other.y - base.x / base.y, critical * sqrt(max(0.0, variance))
    low, high = min(value, middle - reach), max(value, middle + reach)
    return Estimate(value, low, high, games) if kind.is_mean else Estimate(value, max(low, -1), min(high, 1), games)


def alike(base: Sums, other: Sums, products: Products) -> bool:
    """Whether every deal gave both the same reading."""
    return base == other and products == base.squares


def quantile(counts: Counter[int], part: Fraction) -> Estimate:
    """The least value that this part of the games do not pass. Its interval is of order statistics."""
    values = sorted(counts)
    totals = list(accumulate(counts[value] for value in values))
    games = totals[-1]

    def ranked(rank: float | Fraction) -> int | None:
        return next((value for value, total in zip(values, totals, strict=True) if total >= rank > 0), None)

    def at_most(count: int) -> float:
        """The chance that no more games than this fall below the true value."""
        return float(betainc(games - count, count + 1, float(1 - part)))

    low, high = (bisect_left(range(games), tail, key=at_most) for tail in (RISK / 2, 1 - RISK / 2))
    return Estimate(ranked(games * part) or 0, ranked(low), ranked(high + 1), games)


def _unit(kind: Kind) -> int:
    return MILLIONTHS if kind is Kind.AMOUNT else 1


def _variance(sums: Sums, unseen: float) -> float:
    """Games that all agree do not prove that none differs: allow for `unseen` squared of them, each off by 1."""
    return _covariance(sums, sums, sums.squares) + (unseen / sums.y) ** 2


def _covariance(first: Sums, second: Sums, products: Products) -> float:
    """Of two ratios, by the delta method. Exact until the last step, since its terms nearly cancel."""
    a, b = Fraction(first.x, first.y), Fraction(second.x, second.y)
    residuals = products.xu - b * products.xv - a * products.yu + a * b * products.yv
    bessel = sqrt(first.games / (first.games - 1) * second.games / (second.games - 1))
    return float(residuals / (first.y * second.y)) * bessel


def _z(among: int) -> float:
    return float(ndtri(1 - RISK / 2 / among))


def _t(games: int, among: int) -> float:
    return float(stdtrit(games - 1, 1 - RISK / 2 / among))
