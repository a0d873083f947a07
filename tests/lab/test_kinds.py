"""The lab follows a game's kind, and its scores."""

import csv

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.engine import Number, Setup
from foredeck.lab.laws.checking import Passed, check_game
from foredeck.lab.laws.report import pass_report
from foredeck.lab.playtest.findings import findings_of
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.spreadsheet import Spreadsheet, is_header
from foredeck.lab.simulation import simulate
from tests.lab.toys import FLIP, SULK, Toy, box, playtest


class Together(Toy):
    """Flipping wins on heads, for 10 and the bonus, and scores -2.5 on tails. Sulking scores -5."""

    box = box("together", (1, 3), ["won", "lost"], kind="cooperative", options=[Number("bonus", 0, 0, 20)])

    def moves(self, seat):
        return [FLIP.of(), SULK.of()]

    def apply(self, seat, move):
        if move.verb is FLIP and self.heads():
            self.finish(self.seats, "won", 10 + self.setup.number("bonus"))
        else:
            self.finish([], "lost", -2.5 if move.verb is FLIP else -5)

    def payoff_range(self):
        return -5, 30


class Partners(Toy):
    box = box("partners", (4, 4), kind="teams")

    def apply(self, seat, move):
        self.finish([0, 2], "won", [7, 4, 7, 4])


class Unranged(Together):
    def payoff_range(self):
        return -1, 1


class Undeclared(Toy):
    box = box("undeclared")

    def apply(self, seat, move):
        self.finish(self.seats if self.heads() else [], "won")


class SharedScore(Undeclared):
    def payoff(self, seat, winners):
        return 0.5


@pytest.mark.parametrize("players", [1, 3])
def test_a_cooperative_playtest_tells_how_hard_it_is(players):
    results = playtest(Setup(Together, players), games=200, bots="medium", studies=tuple(Study))
    (profile,) = results.profiles
    for name, truth in {"won": 0.5, "score": 3.75, "random_won": 0.25, "random_score": -0.625}.items():
        estimate = profile.figure(name).estimate
        assert estimate.low < truth < estimate.high, name
    headlines = {finding.topic: finding.headline for finding in findings_of(profile)}
    assert list(headlines) == ["ends", "hard", "skill", "rules"]
    assert headlines["hard"].startswith("The bots win")
    assert headlines["skill"].startswith("Skill counts")
    page = report(results, "")
    assert "How hard is it?" in page
    assert "drawn" not in page.lower()


def test_variants_are_compared_on_their_scores():
    results = playtest(Setup(Together), Setup(Together, 1, {"bonus": 20}), games=100)
    verdicts = {each.metric.name: each.verdict for each in results.differences}
    assert (verdicts["score"], verdicts["won"]) == ("higher", "cannot tell")


def test_a_margin_and_each_seats_score_are_reported():
    results = playtest(Setup(Partners), games=3, rows=True)
    assert results.profiles[0].figure("margin").estimate.value == 3
    header = Spreadsheet(results.plan.lineup.variants).header()
    row = next(csv.DictReader([header, *results.evidence.rows]))
    assert (row["score:p1"], row["score:p4"], is_header(header.strip())) == ("7", "4", True)


def test_simulate_counts_wins_together_as_wins():
    teams = simulate(Setup(Partners), 10, seed=1).to_dict()
    assert (teams["wins_by_seat"], teams["draws"], teams["mean_scores"]) == ([10, 0, 10, 0], 0, [7, 4, 7, 4])
    summary = simulate(Setup(Together, 2), 400, seed=1)
    found = summary.to_dict()
    assert (found["wins_by_seat"], found["draws"]) == ([400 - found["losses"]] * 2, 0)
    assert 260 < found["losses"] < 340
    assert f"Lost: {found['losses']}" in str(summary)


def test_check_takes_a_shared_score_and_says_what_is_missing():
    assert isinstance(check_game(find_game(Together), games=12), Passed)
    assert "define payoff_range" in check_game(find_game(Unranged), games=12).message
    assert 'kind="cooperative"' in check_game(find_game(SharedScore), games=2).message
    entry = find_game(Undeclared)
    assert "Every game was a draw" in pass_report(entry, check_game(entry, games=12))
