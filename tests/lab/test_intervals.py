"""The intervals hold about 95 times in 100: by exact sums where that is possible, and otherwise by seeded draws."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from scipy import stats

from foredeck.engine import Setup
from foredeck.lab.playtest.evidence import Products, Sums
from foredeck.lab.playtest.findings import opening
from foredeck.lab.playtest.intervals import difference, estimate, quantile, share
from foredeck.lab.playtest.metrics import Kind
from tests.lab import toys
from tests.lab.toys import playtest

RUNS = 1000  # so a coverage of 95% is measured to within 1.4 points


def holds(found, truth):
    return found.low <= truth <= found.high


def sums_of(readings):
    sums = Sums()
    for reading in readings:
        sums.count(*reading)
    return sums


def paired(kind, pairs, among=1):
    """None stands for a game that has no bearing."""
    products = Products()
    for base, other in pairs:
        if base and other:
            products.count(*base, *other)
    base, other = (sums_of(filter(None, side)) for side in zip(*pairs, strict=True))
    return difference(kind, base, other, products, among)


def coverage(trial):
    random = Random(1)
    return sum(trial(random) for _ in range(RUNS)) / RUNS


def length(random):
    return 1 + int(random.expovariate(1 / 20))


def test_a_share_has_wilsons_interval():
    for count, games in ((0, 10), (3, 10), (590, 1000), (7, 7)):
        expected, found = stats.binomtest(count, games).proportion_ci(method="wilson"), share(count, games)
        assert (found.low, found.high) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("games", [30, 400])
def test_shares_cover(games):
    intervals = [share(count, games) for count in range(games + 1)]
    covered = [
        stats.binom.pmf([count for count, found in enumerate(intervals) if holds(found, truth)], games, truth).sum()
        for truth in (hundredths / 100 for hundredths in range(2, 99))
    ]
    assert 0.94 < sum(covered) / len(covered) < 0.96
    assert min(covered) > 0.92


def test_a_mean_and_a_paired_mean_have_students_intervals():
    random = Random(1)
    before = [1000 * length(random) for _ in range(25)]
    after = [each + 100 * length(random) for each in before]
    found = estimate(Kind.MEAN, sums_of((each, 1) for each in before))
    assert (found.low, found.high) == pytest.approx(stats.ttest_1samp(before, 0).confidence_interval())
    found = paired(Kind.MEAN, [((one, 1), (two, 1)) for one, two in zip(before, after, strict=True)], among=5)
    assert (found.low, found.high) == pytest.approx(stats.ttest_rel(after, before).confidence_interval(0.99))


def test_games_that_all_agree_still_leave_doubt():
    assert estimate(Kind.MEAN, sums_of([(0, 1)] * 30)).high > 3 / 30
    assert estimate(Kind.MEAN, sums_of([(5, 1)])).low is None
    assert holds(paired(Kind.MEAN, [((0, 1), (1, 1))] * 3), 0)
    assert holds(paired(Kind.SHARE, [((0, 1), (1, 1))] * 2), 0)


def test_a_part_covers_though_the_decisions_of_one_game_go_together():
    def trial(random):
        games = [(size * (random.random() < 0.3), size) for size in (length(random) for _ in range(150))]
        return holds(estimate(Kind.PART, sums_of(games)), 0.3)

    assert 0.925 < coverage(trial) < 0.97


def test_a_median_covers():
    def trial(random):
        return holds(quantile(Counter(random.randrange(10**6) for _ in range(60)), Fraction(1, 2)), 500_000)

    assert 0.94 < coverage(trial) < 0.985
    assert quantile(Counter([1, 2, 3]), Fraction(1, 2)).high is None


@pytest.mark.parametrize(("base", "other", "bearing"), [(0.5, 0.6, 1), (0.05, 0.15, 1), (0.5, 0.7, 0.6)])
def test_a_paired_difference_of_shares_covers(base, other, bearing):
    def trial(random):
        pairs = []
        for _ in range(120):
            deal = random.random()
            luck = [deal if random.random() < 0.7 else random.random() for _ in range(2)]
            readings = [(int(luck[0] < base), 1), (int(luck[1] < other), 1)]
            pairs.append([reading if random.random() < bearing else None for reading in readings])
        return holds(paired(Kind.SHARE, pairs), other - base)

    assert 0.93 < coverage(trial) < 0.975


@pytest.mark.parametrize("among", [1, 40])
def test_a_false_difference_is_claimed_no_more_often_than_its_share_of_the_risk(among):
    games, claims = 40, []
    for ups, downs in ((more, less) for more in range(games + 1) for less in range(min(more, games + 1 - more))):
        agreed = games - ups - downs
        pairs = [((0, 1), (1, 1))] * ups + [((1, 1), (0, 1))] * downs + [((0, 1), (0, 1))] * agreed
        if not holds(paired(Kind.SHARE, pairs, among), 0):
            claims.append([ups, downs, agreed])
    for either_way in (0.05, 0.25, 0.4):
        risk = 2 * stats.multinomial.pmf(claims, games, [either_way, either_way, 1 - 2 * either_way]).sum()
        assert 0 < risk * among < 0.06


def test_the_whole_lab_covers_the_truth_about_a_toy():
    truths = {("turns", ""): 2, ("first_wins", ""): 2 / 3, ("ruling_met", "tails"): 1 / 2}
    setup = Setup(toys.FirstHeads)
    profiles = [playtest(setup, games=60, seed=seed).profiles[0] for seed in range(150)]
    for key, truth in truths.items():
        assert 0.89 <= sum(holds(profile.figure(*key).estimate, truth) for profile in profiles) / 150 < 0.995


def test_a_real_difference_is_found_and_the_rest_is_not_claimed():
    results = playtest(Setup(toys.FirstHeads), Setup(toys.FirstHeads, 2, {"needs": 2}), games=1200)
    found = {each.metric.name: each for each in results.differences}
    assert holds(found["turns"].change, 4 - 2)
    assert holds(found["first_wins"].change, 4 / 7 - 2 / 3)
    assert [name for name, each in found.items() if each.verdict != "cannot tell"] == ["turns", "first_wins"]
    assert opening(results)[0].headline == "Longer games and worse odds for the first player"


def test_more_comparisons_widen_each():
    base, other = Setup(toys.FirstHeads), Setup(toys.FirstHeads, 2, {"needs": 2})
    few, many = (playtest(base, *[other] * copies, games=100).differences[0].change for copies in (1, 4))
    assert many.low < few.low < few.value == many.value < few.high < many.high


def test_across_table_sizes_it_is_the_edge_that_is_compared():
    results = playtest(Setup(toys.FirstHeads, 2), Setup(toys.FirstHeads, 4), games=1200)
    (found,) = [each for each in results.differences if each.metric.name == "first_wins"]
    assert holds(found.change, (8 / 15 - 1 / 4) - (2 / 3 - 1 / 2))
    assert found.verdict == "higher"


def test_where_the_games_cannot_tell_it_says_so():
    base = Setup(toys.FirstHeads)
    assert (
        opening(playtest(base, Setup(toys.FirstHeads, 2, {"max_turns": 3}), games=15))[0].headline
        == "Cannot tell them apart"
    )
    idle = playtest(Setup(toys.CoinToss), Setup(toys.CoinToss, 2, {"paint": True}), games=50)
    assert opening(idle)[0].headline == "No difference in any game"
