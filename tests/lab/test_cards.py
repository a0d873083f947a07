"""Cards that are out of line are named, in games of several kinds, and no others."""

import json
import shlex
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from foredeck.catalog.shelf import find_game
from foredeck.engine import BadSetup, Setup
from foredeck.lab.playtest.cards import learning
from foredeck.lab.playtest.cards.roles import roles_of
from foredeck.lab.playtest.cards.usage import CardUsage
from foredeck.lab.playtest.measuring import Gauge
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import make_plan
from foredeck.lab.playtest.playing import BotSpec, play
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.summary import summary, to_dict
from foredeck.lab.playtest.variants import Lineup, Variant
from tests.bots.training import new_model, write
from tests.lab.planted import games
from tests.lab.toys import plan_of
from tests.manual import blocks, run

SALTMARKET = Path(__file__).parents[2] / "examples/saltmarket.py"
STRONG, DEAD = "too strong", "never worth taking"


@pytest.fixture
def short_lessons(monkeypatch):
    monkeypatch.setattr(learning, "EFFORT_A_ROUND", 6000)


def measured(*setups, deals):
    plan = plan_of(*setups, studies=[Study.CARDS])
    return Results(plan, Run(plan, 5, card_games=deals).go().evidence)


def planted(rules, *plants):
    return Setup(rules, None, dict.fromkeys(plants, True))


def verdicts(found):
    return {card["name"]: card["verdict"] for card in found["variants"][0]["cards"] if card["verdict"]}


@pytest.mark.slow
def test_the_planted_cards_are_named_and_the_report_opens_with_the_worse(short_lessons):
    results = measured(planted(games.Bazaar, "strong", "dead"), deals=800)
    found = json.loads(json.dumps(to_dict(results, ""), allow_nan=False))
    named = [(each["headline"], each["cards"]) for each in found["findings"] if each["topic"] == "cards"]
    assert named == [("Rug is too strong", ["Rug"]), ("Lamp is never worth taking", ["Lamp"])]
    assert "if it plays at random" in found["findings"][0]["basis"]
    assert found["answer"][0].startswith("Rug is too strong.")
    assert all("Rug is too strong" in text for text in (summary(results), report(results, "")))

    figures, cards = found["variants"][0]["figures"], {card["name"]: card for card in found["variants"][0]["cards"]}
    assert figures["card_strength"]["Rug"]["low"] > 1.5
    assert figures["card_effect"]["Lamp"]["high"] < 0 < figures["card_effect"]["Rug"]["low"]
    assert cards["Rug"]["forbidden"]["value"] < 0
    assert cards["Rug"]["use"]["taken_when_offered"] > 2 * cards["Lamp"]["use"]["taken_when_offered"]


@pytest.mark.slow
def test_a_card_that_the_trained_bot_takes_is_not_called_dead(short_lessons, tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path))
    setup = planted(games.Bazaar, "strong", "dead")
    model = new_model(setup, np.random.default_rng(1))
    model.layers["scores"][model.features.actions.names.index("pass"), -1] = -50  # it buys whatever it can
    write(model)
    results = measured(setup, deals=800)
    found = to_dict(results, "")
    assert verdicts(found) == {"Rug": STRONG}
    (lamp,) = [card for card in found["variants"][0]["cards"] if card["name"] == "Lamp"]
    assert lamp["use_by_trained"]["taken"] > 0.5
    assert "How the trained bots use the cards" in report(results, "")


@pytest.mark.slow
def test_a_game_with_nothing_planted_names_no_card(short_lessons):
    found = to_dict(measured(planted(games.Bazaar), deals=800), "")
    assert len(found["variants"][0]["figures"]["card_effect"]) >= 7
    assert not any(name in json.dumps([found["findings"], found["answer"]]) for name in games.Bazaar.CARDS)


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "plants", "expected"),
    [
        (games.Builder, ["strong"], {"Inn": STRONG}),
        (games.Builder, ["dead"], {"Pedlar": DEAD}),
        (games.Draft, ["strong"], {"Iris": STRONG}),
        (games.Draft, ["dead"], {"Lily": DEAD}),
        (games.Harvest, ["strong", "dead"], {"Rug": STRONG, "Lamp": DEAD}),
        (games.Court, ["dead"], {"Monk": DEAD}),
        pytest.param(games.Tricks, ["strong"], {"Sea3": STRONG}, marks=pytest.mark.xfail(reason="Some seeds miss it")),
        *((rules, [], {}) for rules in (games.Builder, games.Draft, games.Harvest, games.Court, games.Tricks)),
    ],
)
def test_games_of_other_kinds(rules, plants, expected):
    assert verdicts(to_dict(measured(planted(rules, *plants), deals=5000), "")) == expected


def test_a_card_that_is_dealt_is_judged_too_and_the_better_variant_comes_first(short_lessons):
    found = to_dict(measured(planted(games.Court, "strong"), planted(games.Court), deals=600), "")
    assert [(each["subject"], each["cards"]) for each in found["findings"] if each["cards"]] == [("v0", ("Jester",))]
    assert [(each["rank"], each["label"]) for each in found["ranking"]] == [(1, "v1"), (2, "v0")]


class OutOfReach(games.Harvest):
    CARDS = games.Harvest.CARDS | {"Moon": (1, 50, 50)}
    box = games.box("moon", CARDS, [games.TAKING], (1, 1), kind="cooperative")

    def set_up(self):
        moon = self.box.pack["Moon"]
        self.fill(self.deck, [card for card in self.setup.cards if card is not moon])
        self.shuffle(self.deck)
        self.fill(self.places[0], [moon])
        for place in self.places[1:]:
            self.draw(self.deck, place)


def test_a_card_that_nobody_can_pay_for_is_never_seen(short_lessons):
    assert verdicts(to_dict(measured(planted(OutOfReach), deals=850), "")) == {"Moon": "never seen"}


@pytest.mark.parametrize(
    ("rules", "taking", "playing", "dealt"),
    [
        (games.Builder, {"buy"}, set(), False),
        (games.Draft, {"pick"}, set(), True),
        (games.Bazaar, {"take"}, set(), False),
        (games.Court, set(), {"play"}, True),
    ],
)
def test_how_cards_come_to_a_seat_is_found_by_watching(rules, taking, playing, dealt):
    roles = roles_of(planted(rules))
    assert (roles.taking, roles.playing, roles.dealt) == (taking, playing, dealt)


def test_use_is_counted_as_the_moves_say():
    setup, usage = find_game(SALTMARKET).setup(), CardUsage()
    played = play(setup, 1, [BotSpec("random")] * 2)
    usage.count(setup, roles_of(setup), played.moves)
    bought = Counter(text.split()[1] for _, text in played.game.history if text.startswith("buy "))
    assert {text: times for (what, text), times in usage.times.items() if what == "taken"} == bought
    assert usage.when("taken", "Rag-Picker") < usage.when("played", "Rag-Picker")
    assert [card.name for card in setup.box.pack.cards if usage.asks_a_question(card.text)] == ["Rag Picker"]


def test_a_run_against_the_clock_is_repeated_by_its_counts(short_lessons):
    plan = plan_of(planted(games.Court), studies=[Study.CARDS])
    timed = Run(plan, minutes=5)
    timed.go(lambda run: run.evidence.card_games > 150 and setattr(run.budget, "cut_short", "Enough."))
    again = Run(plan, timed.games, card_games=timed.evidence.card_games).go()
    assert to_dict(Results(plan, again.evidence), "") == to_dict(Results(plan, timed.evidence), "")


def test_a_short_run_spends_nothing_on_the_cards_and_says_so():
    results = measured(planted(games.Court), deals=None)
    assert results.profiles[0].tally.attempts == 5
    assert "The cards were not measured" in summary(results)
    with pytest.raises(BadSetup, match="--card-games is from 0"):
        Run(results.plan, card_games=-1)


def test_a_card_is_a_metric_that_can_be_tuned(short_lessons):
    setup = planted(games.Court, "strong")
    assert Gauge.of(setup, ["card_strength.jester"], 1)(range(20)).estimate("card_strength.jester").above(1)
    for name, message in (("card_effect", "needs a card after a dot"), ("card_effect.Jestre", "Did you mean Jester")):
        with pytest.raises(BadSetup, match=message):
            Gauge.of(setup, [name], 1)


class LongBuilder(games.Builder):
    box = games.box("long", games.Builder.CARDS, [games.BUYING], (6, 6))

    def cards_in_play(self):
        return super().cards_in_play() * 2


def test_a_long_deck_builder_with_no_advisor_is_played_by_the_quick_bots(monkeypatch):
    monkeypatch.setattr(learning, "ROUNDS", 1)
    monkeypatch.setattr(learning, "MOST_GAMES", 10)
    plan = make_plan(Lineup([Variant(planted(LongBuilder))]), 1, studies=())
    (profile,) = Results(plan, Run(plan, 2).go().evidence).profiles
    assert (profile.games, profile.figure("turns").bots.split()[0]) == (2, "quick")


@pytest.mark.slow
@pytest.mark.long
@pytest.mark.timeout(1200)
def test_the_manual_leads_from_a_planted_card_to_its_mending(tmp_path, monkeypatch):
    """Counts of games stand for the minutes, so that a busy machine changes nothing."""
    monkeypatch.chdir(tmp_path)
    lines = [line for block in blocks("docs/cards.md", "sh") for line in block.splitlines()]
    new, before, tune, after = (shlex.split(line)[1:] for line in lines)
    run(*new)
    sheet = Path("town/cards.csv")
    sheet.write_text(sheet.read_text("utf-8").replace("Sea Wall,8,landmark,6", "Sea Wall,8,landmark,2"), "utf-8")
    counts = ["--games=40", "--card-games=3500", "--ladder=0", "--seed=1"]
    assert run(*before, *counts).split("\n\n")[1].startswith("Sea Wall is too strong.")
    run(*tune, "--minutes=20", "--games=300", "--seed=1")
    assert "No card is shown to be out of line" in run(*after, *counts)
