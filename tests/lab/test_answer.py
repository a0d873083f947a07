"""A report opens with what most needs attention, and ranks its variants."""

from foredeck.engine import Setup
from foredeck.lab.playtest.answer import answer, ranking
from foredeck.lab.playtest.findings import findings_of
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.plan import make_plan
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.summary import summary
from foredeck.lab.playtest.variants import line_up
from tests.lab import toys
from tests.lab.toys import playtest, rules_file


def test_an_error_comes_before_all_else():
    assert "broke with an error" in answer(playtest(Setup(toys.Breaks), games=40))[0]


def test_a_range_is_ranked_and_drawn_before_any_comparison(tmp_path):
    lineup = line_up([str(rules_file(tmp_path, "FirstHeads"))], ["max_turns=1,2,3,30"])
    plan = make_plan(lineup, 1, "random", studies=())
    results = Results(plan, Run(plan, 300).go().evidence)
    assert [each.profile.variant.label for each in ranking(results)][::3] == ["max_turns=30", "max_turns=1"]
    assert answer(results)[0].startswith("Best: max_turns=30.")
    for text in (summary(results), report(results, "")):
        assert text.index("Best: ") < text.index("1. max_turns=30") < text.index("max_turns=2 against max_turns=1")
    page = report(results, "")
    assert page.index("1. max_turns=30") < page.index("As max_turns changes") < page.index('id="changes"')


def test_findings_say_how_good_the_bots_were_only_if_those_bots_were_measured():
    for bots, said in ((None, "beats random play"), ("random", "not measured")):
        plan = make_plan(line_up(["merchants-contract"]), 1, bots, studies=[Study.RANDOM])
        results = Results(plan, Run(plan, 48).go().evidence)
        assert said in answer(results)[-1]
        assert ("beats random play" in findings_of(results.profiles[0])[0].basis) == (bots is None)
