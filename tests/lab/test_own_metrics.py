"""Metrics that rules declare, counters over time, stakes, and measuring by name."""

import json

import pytest

from foredeck import metric
from foredeck.catalog.shelf import find_game
from foredeck.engine import BadSetup, Number, RulesFault, Setup
from foredeck.lab.parallel import spread
from foredeck.lab.playtest.findings import findings_of
from foredeck.lab.playtest.measuring import Gauge
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.summary import to_dict
from tests.lab.toys import Toy, box, playtest, rules_file


class Race(Toy):
    """In each of ten turns, a seat earns `pay` coins on heads, and spends them. The first seat scores 2 a turn."""

    box = box("race", options=[Number("pay", 3, 0, 9)])

    def __init__(self, setup):
        super().__init__(setup)
        self.coins, self.points = self.counter("coins", 0, 9), self.tallies("points", 0, 99)

    def apply(self, seat, move):
        self.set_counter(self.coins, self.setup.number("pay"))
        self.set_counter(self.coins, 0)
        self.add_to(self.points[seat], 2 - seat)
        self.heads()
        if self.turn == 10:
            self.win(0, "won")
        self.end_turn()

    def payoff(self, seat, winners):
        return 5 - 10 * seat

    def payoff_limit(self):
        return 5

    @metric
    def red(self):
        """Games that end on a <heart>."""
        return self.deck.top.suit == 2

    @metric
    def wages(self):
        return {"small": self.setup.number("pay") / 1000, "never": None, "mixed": self.red() and 4}


def test_declared_metrics_are_reported_and_compared():
    results = playtest(Setup(Race), Setup(Race, 2, {"pay": 9}), games=200)
    figures = json.loads(json.dumps(to_dict(results, "")))["variants"][0]["figures"]
    assert figures["red"]["low"] < 0.5 < figures["red"]["high"] < 0.65
    assert figures["wages"]["small"]["value"] == 0.003
    assert figures["wages"]["mixed"]["value"] == 4 * figures["red"]["value"]
    assert "never" not in figures["wages"]
    changes = {(each.metric.name, each.before.key): each for each in results.differences}
    assert changes["red", ""].alike
    assert changes["wages", "small"].change.value == pytest.approx(0.006)
    own = next(each for each in findings_of(results.profiles[0]) if each.topic == "own")
    assert own.headline == f"Games that end on a <heart>: {figures['red']['value']:.1%}"
    assert "&lt;heart&gt;" in report(results, "")


def test_counters_and_stakes_are_followed():
    (profile,) = playtest(Setup(Race), games=30).profiles
    expected = {"points.winners.0": 0, "points.winners.50": 6, "points.others.100": 5, "coins.table.50": 3}
    assert {key: profile.figure("counter", key).estimate.value for key in expected} == expected
    assert (profile.figure("seat_payoff", "p2").estimate.value, profile.figure("top_payoff").estimate.value) == (-5, 5)
    assert "Seat 1 gains 5.0 a game" in [each.headline for each in findings_of(profile)]


@pytest.mark.parametrize(
    ("function", "message"),
    [
        ("def mine(game):\n    return 1 / 0", r"metric mine failed .* toy.py, line 8: ZeroDivisionError"),
        ("def mine(game):\n    return 'many'", "metric mine failed .* not a number"),
        ("def mine(game):\n    return float('nan')", "metric mine failed .* not a number"),
        ("def turns(game):\n    return 1", "has a metric called turns"),
    ],
)
def test_a_bad_metric_is_named(tmp_path, function, message):
    path = rules_file(tmp_path, "CoinToss", more=f"from foredeck import metric\n@metric\n{function}\n")
    with pytest.raises(RulesFault, match=message):
        playtest(find_game(path).setup(), games=2)


def test_a_gauge_gives_a_playtests_figures_from_any_ranges_on_any_workers(tmp_path):
    more = "from foredeck import metric\n@metric\ndef second(game):\n    return 1 in game.winners\n"
    setup = find_game(rules_file(tmp_path, "CoinToss", more=more)).setup()
    gauge = Gauge.of(setup, ["second", "seat_wins.p2"], seed=1, bots="random")
    whole, rest = spread(gauge, [range(25, 40), range(25)], workers=2)
    whole.add(rest)
    expected = playtest(setup, games=40).profiles[0].figure("seat_wins", "p2").estimate
    assert whole.estimate("second") == whole.estimate("seat_wins.p2") == expected
    assert sum(readings["seat_wins", "p2"][0] for readings in whole.by_deal.values()) == 40 * expected.value
    with pytest.raises(BadSetup, match="Did you mean second"):
        Gauge.of(setup, ["secund"], seed=1)
