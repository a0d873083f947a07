"""Each metric, on toys whose answers are known."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.engine import Setup
from foredeck.lab.playtest.evidence import Evidence
from foredeck.lab.playtest.findings import findings_of, opening
from foredeck.lab.playtest.metrics import METRICS, Study
from foredeck.lab.playtest.replays import replays_of
from foredeck.lab.playtest.results import Results
from foredeck.lab.simulation import simulate
from tests.engine.toys import Shed
from tests.lab import toys
from tests.lab.toys import plan_of, playtest

SURELY = 50  # as if among so many intervals: each then fails one time in 1,000


def profile_of(rules, players=None, options=None, **more):
    return playtest(Setup(rules, players, options), **more).profiles[0]


def side_games(rules, study, games):
    """So many games of each series of one study, and one main game for each."""
    plan = plan_of(Setup(rules), studies=[study], ladder=32)
    plan = replace(plan, series=[replace(series, rate=Fraction(1)) for series in plan.series])
    return Results(plan, Evidence.of(plan, range(games))).profiles[0]


def about(profile, truth, name, key="", within=0.08):
    estimate = profile.figure(name, key, SURELY).estimate
    assert estimate.low <= truth <= estimate.high, (name, key, estimate)
    assert estimate.high - estimate.low < 2 * within * max(1, truth), (name, key, estimate)


def exactly(profile, name, key=""):
    return profile.figure(name, key).estimate.value


def headline(profile, topic):
    return next(finding.headline for finding in findings_of(profile) if finding.topic == topic)


@pytest.fixture(scope="module")
def first_heads():
    return profile_of(toys.FirstHeads, games=2000)


def test_length(first_heads):
    about(first_heads, 2, "turns")
    about(first_heads, 2, "decisions")
    assert first_heads.length("turns", "tenth").value == 1
    assert first_heads.length("turns", "ninetieth").value == 4  # 87.5% are over by 3, and 93.75% by 4
    assert first_heads.length("seconds", "ninetieth").value == 8
    assert [exactly(first_heads, "ending", name) for name in ("heads", "edge", "stalled")] == [1, 0, 0]


def test_a_stall_is_not_a_draw():
    stalls = profile_of(toys.FirstHeads, 2, {"max_turns": 2}, games=800)
    draws = profile_of(toys.FirstHeads, 2, {"max_turns": 2, "limit": "draw"}, games=800)
    about(stalls, 1 / 4, "stalled")
    about(draws, 1 / 4, "drawn")
    about(draws, 1 / 4, "ending", "tired")
    assert exactly(stalls, "drawn") == exactly(draws, "stalled") == 0
    about(draws, 2 / 3, "seat_wins", "p1")  # of the games that are won
    assert "% of games stall" in headline(stalls, "ends")


def test_seats(first_heads):
    about(first_heads, 2 / 3, "first_wins")
    about(first_heads, 1 / 3, "seat_wins", "p2")
    assert headline(first_heads, "fair") == f"The first player wins {exactly(first_heads, 'first_wins'):.0%} of games"
    three = profile_of(toys.FirstHeads, 3, games=800)
    for seat, sevenths in (("p1", 4), ("p2", 2), ("p3", 1)):
        about(three, sevenths / 7, "seat_wins", seat)


def test_who_goes_first_is_not_who_sits_first():
    profile = profile_of(toys.FirstPlayerWins, games=600)
    about(profile, 1 / 2, "seat_wins", "p1")
    assert headline(profile, "fair") == "The first player wins 100% of games"
    assert headline(profile, "skill") == "There is nothing to decide"


def test_a_coin_toss_is_called_fair_only_once_the_games_show_it():
    assert headline(profile_of(toys.CoinToss, games=30), "fair") == "Cannot tell yet whether it is fair"
    assert headline(profile_of(toys.CoinToss, games=1500), "fair").startswith("It is fair to within")


def test_choices_and_branching():
    # At random, Nim goes 1111, 112, 121, 211 and 22 in 1, 1, 2, 2 and 2 games of 8. A last counter is no choice.
    nim = profile_of(toys.Nim, games=600)
    about(nim, 18 / 23, "real_choices")
    about(nim, 23 / 8, "move_times", "take")
    assert exactly(nim, "branching") == 2


def test_moves():
    toss = profile_of(toys.CoinToss, games=600)
    about(toss, 1 / 2, "move_made", "sulk")
    about(toss, 1 / 2, "move_taken", "flip")
    assert exactly(toss, "move_made", "wait") == 0
    assert toss.figure("move_taken", "wait") is None
    assert "Moves never made: Take and Wait." in findings_of(toss)[-1].detail


def test_rulings(first_heads):
    assert [figure.key for figure in first_heads.commonest("ruling_met")] == ["always", "tails", "never"]
    about(first_heads, 1 / 2, "ruling_met", "tails")
    about(first_heads, 2, "ruling_times", "tails", within=0.1)
    assert headline(first_heads, "rules") == "Play fell into 2 of the 3 known gaps in the rules"
    assert "Rulings that never came up: never." in findings_of(first_heads)[-1].detail


def test_skill_shows_in_a_game_of_skill_and_not_in_a_coin_toss():
    skill, luck = side_games(toys.Combination, Study.RANDOM, 30), side_games(toys.CoinToss, Study.RANDOM, 700)
    assert exactly(skill, "beats_random") == 1
    assert headline(skill, "skill") == "Skill counts: a bot beats random play 100% of the time"
    about(luck, 1 / 2, "beats_random")
    assert not headline(luck, "skill").startswith("Skill counts")


def test_the_ladder_gives_each_seat_of_each_deal_the_larger_budget():
    toss = side_games(toys.CoinToss, Study.LADDER, 20)
    assert [figure.key for figure in toss.figures("rung")] == ["16", "32"]
    assert exactly(toss, "doubling") == 1 / 2  # exactly, since each deal is won once by each side
    assert (toss.figure("doubling").estimate.games, toss.tally.sums["doubling", ""].games) == (80, 40)
    series = toss.plan.series[1]
    assert [[player.simulations for player in players] for players in series.seatings(5, 3)] == [
        [16, 8, 8],
        [8, 8, 16],
        [8, 16, 8],
    ]


def test_the_ladder_credits_the_larger_budget():
    plan = plan_of(Setup(toys.Combination), studies=[Study.LADDER], ladder=16)
    main, rung = plan.series
    plan = replace(plan, series=[main, replace(rung, rest=rung.rest.searching(0), rate=Fraction(1))])
    assert exactly(Results(plan, Evidence.of(plan, range(20))).profiles[0], "rung", "16") == 1


@pytest.mark.slow
def test_tension():
    twist = side_games(toys.Twist, Study.TENSION, 80)
    # After the first turn the marked seat has 15 chances in 16, and after the sixth the winner is certain.
    upsets = sum(is_upset(twist.plan.series[1].first_seed + number) for number in range(80))
    assert 0 < upsets < 16
    assert exactly(twist, "comebacks") == upsets / 80
    assert upsets <= twist.tally.sums["lead_changes", ""].x <= upsets + 2  # noise makes a leader at 1 even look in 120
    assert exactly(twist, "settled") == pytest.approx((6 * upsets + 80 - upsets) / 800, abs=0.01)
    about(twist, 1 / 2, "winners_chance", "0%")
    assert exactly(twist, "winners_chance", "30%") == pytest.approx((upsets + 15 * (80 - upsets)) / 16 / 80, abs=0.02)
    assert exactly(twist, "winners_chance", "60%") == 1


def is_upset(seed):
    game = Setup(toys.Twist).blank()
    game.start(seed)
    game.play(0, "flip")
    marked = game.marked.value
    while not game.over:
        game.play(game.mover, "flip")
    return game.winners != (marked,)


@pytest.mark.slow
def test_partners_win_together_and_are_measured_as_one_side():
    pairs, singles = (side_games(rules, Study.TENSION, 50) for rules in (toys.Partners, toys.Twist))
    assert (exactly(pairs, "drawn"), exactly(pairs, "winners"), pairs.even) == (0, 2, 1 / 2)
    assert exactly(pairs, "seat_wins", "p3") == exactly(singles, "seat_wins", "p1")
    assert exactly(pairs, "comebacks") > 0
    for name in ("first_wins", "comebacks", "lead_changes", "settled"):
        assert exactly(pairs, name) == exactly(singles, name)
    assert findings_of(pairs)[0].detail.startswith("Every game took exactly that.")


def test_the_noise_of_the_playouts_does_not_pass_for_drama():
    toss = side_games(toys.CoinToss, Study.TENSION, 100)
    assert exactly(toss, "lead_changes") <= 0.03
    assert (exactly(toss, "comebacks"), exactly(toss, "settled")) == (0, 1)
    assert exactly(side_games(toys.FirstPlayerWins, Study.TENSION, 5), "settled") == 0


@pytest.mark.parametrize("reading", [0.4, -6, (1, 2.5)])
def test_a_metric_that_is_no_count_is_refused_and_not_rounded(reading):
    with pytest.raises(ValueError, match="The metric turns gave"):
        list(replace(METRICS["turns"], measure=lambda _: reading).readings(None))


def test_every_metric_is_tested_here():
    files = "test_metrics.py", "test_kinds.py", "test_own_metrics.py", "test_cards.py"
    source = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in files)
    assert [name for name in METRICS if f'"{name}"' not in source] == []


def test_the_main_games_are_those_of_simulate():
    setup = find_game("smugglers-cove").setup(3)
    totals, tally = simulate(setup, 30, seed=1).totals, playtest(setup, games=30).profiles[0].tally
    assert [tally.sums["seat_wins", f"p{seat}"].x for seat in (1, 2, 3)] == totals.wins_by_seat
    assert (tally.sums["turns", ""].x, tally.sums["decisions", ""].x) == (totals.turns, totals.decisions)
    assert ("first_wins", "") not in tally.sums  # all move together


def test_the_examples_replay():
    results = playtest(Setup(toys.FirstHeads, 2, {"max_turns": 4}), games=200)
    profile = results.profiles[0]
    games = {
        kind: each.example.moves.record(profile.variant.setup).resume()
        for each in replays_of(results, profile)
        for kind in [*each.kinds, *each.rulings]
    }
    assert {kind: (game.turn, game.stalled) for kind, game in games.items()} == {
        "shortest": (1, False),
        "longest": (4, False),
        "stalled": (4, True),
        "always": (1, False),
        "tails": (2, False),
    }


def test_a_game_that_raises_is_reported_with_its_seed_and_moves_and_the_run_goes_on():
    results = playtest(Setup(toys.Breaks), games=400)
    profile = results.profiles[0]
    assert 70 < profile.tally.failures == 400 - profile.games < 130
    (fault,) = profile.tally.faults
    assert (fault.error, fault.place[:8]) == ("KeyError: '<no such card>'", "toys.py,")
    with pytest.raises(KeyError):
        fault.moves.record(profile.variant.setup)
    assert str(fault.moves.seed) in opening(results)[0].detail


def test_a_turn_that_never_ends_is_a_fault_and_not_a_hang():
    assert "Turn 1 does not end" in opening(playtest(Setup(toys.EndlessTurn), games=1))[0].detail


def test_a_game_without_an_advisor_is_played_by_a_search():
    profile = profile_of(Shed, games=1, bots=None)
    assert profile.figure("turns").bots == "bots that search 16 simulations a move"
