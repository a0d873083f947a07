"""A report's claims share one risk. benchmarks/false_claims.py measures that on many more reports."""

import importlib
from copy import deepcopy
from pathlib import Path

import pytest
from scipy import stats

from foredeck.engine import Setup
from foredeck.lab.playtest.evidence import Sums
from foredeck.lab.playtest.findings import findings_of
from foredeck.lab.playtest.intervals import exact_share
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.results import Results
from tests.lab import toys
from tests.lab.toys import playtest


@pytest.fixture
def benchmark_module(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("false_claims")


def wins(count, games):
    sums = Sums()
    for game in range(games):
        sums.count(int(game < count), 1)
    return sums


def test_every_claim_of_every_variant_is_counted():
    def claims(*setups):
        return playtest(*setups, games=24, studies=[Study.RANDOM, Study.LADDER], ladder=32).claims

    two, four = Setup(toys.FirstHeads, 2), Setup(toys.FirstHeads, 4)
    skill = 4  # against random play, two rungs, and the ladder as a whole
    assert (claims(two), claims(four)) == (1 + skill, 4 + skill)
    assert claims(two, four) == 1 + 4 + 2 * skill + 6  # and the comparisons


def test_what_is_clear_alone_is_not_claimed_among_many():
    results = playtest(Setup(toys.CoinToss), games=8, studies=[Study.RANDOM])
    (tally,) = results.evidence.tallies
    tally.sums["beats_random", ""] = wins(63, 100)  # 1 time in 83, by chance

    def skill(variants):
        evidence = deepcopy(results.evidence)
        evidence.tallies *= variants
        plan = toys.plan_of(*[Setup(toys.CoinToss)] * variants, studies=[Study.RANDOM])
        return next(each for each in findings_of(Results(plan, evidence).profiles[0]) if each.topic == "skill")

    assert skill(1).headline.startswith("Skill counts")
    assert skill(2).headline == "Cannot tell yet whether skill counts"


@pytest.mark.parametrize(("games", "seats"), [(12, 8), (40, 8), (100, 4), (300, 2)])
def test_an_edge_is_claimed_no_more_often_than_its_share_of_the_risk(games, seats):
    found = [exact_share(count, games, 20) for count in range(games + 1)]
    false = [count for count, each in enumerate(found) if each.above(1 / seats) or each.below(1 / seats)]
    assert 0 < stats.binom.pmf(false, games, 1 / seats).sum() <= 0.05 / 20


@pytest.mark.slow
def test_few_reports_of_a_lottery_make_any_claim(benchmark_module):
    case = benchmark_module.Case("", 3, [{"shuffles": count} for count in range(4)], 24)
    ((_, false, reports),) = benchmark_module.rows([case], 40)
    assert false <= reports / 20


@pytest.mark.slow
def test_real_effects_are_found(benchmark_module):
    case = benchmark_module.Case("", 2, [{"skill": True}], 500)
    assert benchmark_module.claims(case, seed=1) >= {"skill", "ladder"}
