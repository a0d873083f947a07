"""`foredeck tune`, on a game whose figures can be worked out on paper."""

import json
import signal
import tomllib
from pathlib import Path

import pytest

from foredeck import metric
from foredeck.catalog.shelf import find_game
from foredeck.catalog.shell import changed_in
from foredeck.engine import BadSetup, Choice, Flag, ForedeckError, Number
from foredeck.formats.house_rules import HouseRules, set_up
from foredeck.lab.budget import Budget
from foredeck.lab.tuning.outcome import Outcome
from foredeck.lab.tuning.race import Axis, Entrant, Goal, Race, Reading
from foredeck.lab.tuning.running import Tuning
from foredeck.lab.tuning.space import Space
from foredeck.lab.tuning.summary import check_output, summary, to_dict
from foredeck.lab.tuning.targets import targets_named
from tests.lab.toys import Toy, box
from tests.manual import run

SALTMARKET = Path(__file__).parents[2] / "examples" / "saltmarket.py"


class Coins(Toy):
    """A turn for each coin. Then the first seat wins: always, on heads, or never."""

    box = box(
        "coins",
        options=[Number("coins", 3, 1, 40), Choice("wins", "always", "heads", "never"), Flag("paint"), Flag("jam")],
    )

    def __init__(self, setup):
        super().__init__(setup)
        if setup.number("coins") == 13:
            raise BadSetup("Thirteen is unlucky.")

    def apply(self, seat, move):
        if self.setup.flag("jam"):
            raise KeyError("jammed")
        if self.turn < self.setup.number("coins"):
            self.end_turn()
        else:
            self.win({"always": 0, "heads": int(self.heads()), "never": 1}[self.setup.choice("wins")], "won")

    @metric
    def price(self):
        return {"Old Mill": 10 * self.setup.number("coins")}


def tuning_of(vary, targets, games, settings=()):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("foredeck.lab.playtest.variants.game_named", lambda name: find_game(Coins))
        space = Space.of("coins", vary, settings=settings)
    return Tuning(space, targets_named(targets, space.entry.any_setup()), Budget(games), 1, "random")


def tuned(vary, targets, games=400, settings=(), workers=1):
    return to_dict(Outcome(tuning_of(vary, targets, games, settings).go(workers)), "")


def verdicts(found):
    return [target["verdict"] for target in found["targets"]]


def test_it_meets_two_targets_and_changes_nothing_else():
    found = tuned(["coins=1..6", "wins", "paint"], ["Turns=5", "first wins=30%..70%"], 1200)
    assert found["best"]["options"] == {"coins": 5, "wins": "heads", "paint": False}
    assert (verdicts(found), found["confirmed"]) == (["met", "met"], True)
    assert found["before"]["figures"]["turns"]["value"] == 3
    assert len(found["runners_up"]) >= 2
    assert found["games"] <= 1200


def test_its_figures_are_from_deals_that_the_race_never_saw():
    tuning = tuning_of(["wins"], ["first_wins=0.5"], 200).go()
    best = Outcome(tuning).best
    assert best.candidate.fresh.by_deal.keys().isdisjoint(best.candidate.searched.by_deal)
    assert best.figures[tuning.targets[0]].estimate.games == len(best.candidate.fresh.by_deal) > 0


@pytest.mark.parametrize(
    ("vary", "advice"),
    [("coins=1..4", "A wider range of coins"), ("coins=2,12", "Some give more and some less"), ("paint", "Vary some")],
)
def test_a_target_out_of_reach(vary, advice):
    (target,) = tuned([vary], ["turns=8"], 200)["targets"]
    assert target["verdict"] == "out of reach"
    assert advice in target["detail"]


def test_the_trade_between_targets():
    outcome = Outcome(tuning_of(["coins=1..9"], ["turns.median=4", "price.old mill=80"], 500).go())
    found = to_dict(outcome, "")
    assert (found["best"]["options"], verdicts(found)) == ({"coins": 5}, ["missed", "missed"])
    assert [target["nearest"]["options"]["coins"] for target in found["targets"]] == [4, 8]
    assert "coins=8 gives 80.0" in summary(outcome, 200)
    assert max(map(len, summary(outcome, 40).splitlines())) <= 40


def test_forbidden_and_broken_settings_are_left_out():
    found = tuned(["coins=12..14", "jam"], ["turns=13"], 150)
    assert found["best"]["options"] == {"coins": 12, "jam": False}
    assert "Thirteen is unlucky" in found["notes"][0]
    assert "jammed" in found["notes"][1]


def test_ctrl_c_keeps_what_it_has():
    tuning = tuning_of(["coins=1..4", "wins"], ["turns=2", "first_wins=0.5"], 10**6)
    found = to_dict(Outcome(tuning.go(1, lambda run: run.games > 200 and signal.raise_signal(signal.SIGINT))), "")
    assert (found["best"]["options"], found["confirmed"]) == ({"coins": 2, "wins": "heads"}, False)
    assert "Ctrl-C" in found["notes"][0]


def test_a_card_is_tuned_from_a_few_settings():
    space = Space.of(str(SALTMARKET), ["Sea Wall.cost=1..30"])
    fields = {
        target: Tuning(space, targets_named([target], space.entry.any_setup()), Budget(100), 1).race.next_round()
        for target in ("card_strength.Sea Wall=1", "turns=30")
    }
    assert len(fields["card_strength.Sea Wall=1"]) <= 5 < 12 <= len(fields["turns=30"])


def test_advice_heeds_the_fresh_deals():
    tuning = tuning_of(["coins=2,12"], ["turns=8"], 200).go()
    for entrant in tuning.race.entrants.values():
        entrant.readings = [Reading(each.value, 5) for each in entrant.readings]
    assert "Some give more and some less" in Outcome(tuning).sentence(tuning.targets[0])


def test_the_race_finds_one_setting_in_a_million():
    race = Race([Axis(100, True, 0)] * 3, seed=1)
    race.goals = [Goal(value, value, 1) for value in (120, 10, 71)]
    for _ in range(60):
        for (a, b, c), deals in race.next_round().items():
            race.entrants[a, b, c] = Entrant(deals, [Reading(value, 0) for value in (a + b, a - b, c)])
    assert race.ranked()[0] == (65, 55, 71)


@pytest.mark.parametrize(
    ("vary", "targets", "message"),
    [
        ([], ["turns=3"], "Give --vary"),
        (["paint"], [], "Say what to aim for"),
        (["coins=1..41"], ["turns=3"], "from 1 to 40"),
        (["paint"], ["turns"], "METRIC=VALUE"),
        (["paint"], ["turn=3"], "Did you mean turns"),
        (["paint"], ["turns=nan"], "is not a number"),
        (["paint"], ["turns=5..3"], "lower end first"),
        (["paint"], ["first_wins=50"], "0.5 or 50%"),
        (["paint"], ["turns=3", "turns=4"], "two targets"),
        (["paint"], ["seat_wins.p3=0.5"], "It has seat_wins.p1 and seat_wins.p2"),
        (["paint"], ["won=0.5"], "gave a figure for 'won'. If it should have one, they were too few"),
    ],
)
def test_bad_input(vary, targets, message):
    with pytest.raises(ForedeckError, match=message):
        tuned(vary, targets, 30)


def test_a_game_that_always_breaks_or_is_never_allowed():
    with pytest.raises(ForedeckError, match="jammed"):
        tuned(["paint"], ["turns=3"], 30, ["jam=yes"])
    with pytest.raises(BadSetup, match="allows none of the settings"):
        tuned(["paint"], ["turns=3"], 30, ["coins=13"])


@pytest.mark.slow
def test_the_command_writes_house_rules_and_spares_other_files(tmp_path):
    path = tmp_path / "tuned.toml"
    flags = ["--set=max_turns=2", "--bots=random", "--games=30", "--jobs=1", "--seed=1", "--json", f"--out={path}"]
    found = json.loads(run("tune", SALTMARKET, "--vary=old mill.cost=1,2", "--target=turns=2", *flags))
    assert found["best"]["options"] == {"max_turns": 2, "Old Mill.cost": 2}
    assert tomllib.loads(path.read_text("utf-8"))["Old Mill.cost"] == 2
    assert changed_in(set_up(find_game(SALTMARKET), None, HouseRules.load(path))) == ["max_turns=2", "Old Mill.cost=2"]
    check_output(path)
    path.write_text("max_turns = 9")
    with pytest.raises(ForedeckError, match="left as it is"):
        check_output(path)
