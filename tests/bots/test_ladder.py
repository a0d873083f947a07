"""The ladder's bookkeeping. Its figures are a benchmark's business."""

import importlib
from pathlib import Path
from random import Random

import pytest


@pytest.fixture
def ladder(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return importlib.import_module("ladder")


def test_a_bot_against_itself_wins_exactly_its_share_of_the_same_deals(ladder):
    same = ladder.maker("medium", 0)
    for table in (ladder.Table("merchants-contract", 2), ladder.Table("smugglers-cove", 3)):
        assert ladder.match(table.setup, same, same, 2).by_deal == [1 / table.players] * 2


def test_the_heuristics_play_every_table(ladder):
    for table in ladder.TABLES:
        assert ladder.play(table.setup, 0, [ladder.HeuristicBot] * table.players).over


def test_the_intervals_cover_the_truth_about_95_times_in_100(ladder):
    random, covered = Random(0), 0
    for _ in range(400):
        deals = [((random.random() < 0.9) + (random.random() < 0.5)) / 2 for _ in range(60)]
        low, high = ladder.Score(deals, 120).interval
        covered += low <= 0.7 <= high
    assert 368 <= covered <= 394
