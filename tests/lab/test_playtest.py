"""The command, as a designer runs it, and its report in a real browser."""

import csv
import json
import os
import shlex
from pathlib import Path

import pexpect
import pytest
from playwright.sync_api import sync_playwright

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine import ForedeckError, Setup
from foredeck.formats.records import Record
from foredeck.lab.budget import workers_for
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.outputs import Outputs
from foredeck.lab.playtest.plan import make_plan
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.summary import summary, to_dict
from foredeck.lab.playtest.variants import line_up
from foredeck.language import wording_of
from tests.browser.devices import NODE_MODULES, PHONE, WCAG_22_AA, launch
from tests.lab import toys
from tests.lab.toys import playtest, rules_file
from tests.terminal.driver import COMMAND, PATIENCE, Foredeck

ROOT = Path(__file__).parents[2]
MARKUP = "<img src=x onerror=alert(1)>"
DRAFT = """\
    def apply(self, seat, move):
        print("here")
        self.heads() or self.add_to(None, 1)
        self.win(1, "heads")
"""
WORDING = f"""
from foredeck.games.kit.wording import Wording
WORDING = Wording(title="=1+1 {MARKUP}\\x1b[2J", rulings={{"tails": "{MARKUP}"}})
"""


@pytest.fixture
def cli(tmp_path):
    command = Foredeck(tmp_path)
    command.env["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
    yield command
    command.close()


def output(process):
    out, complaint = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, complaint
    assert "Traceback" not in complaint
    return out


def results_of(games, vary=(), count=40, **more):
    plan = make_plan(line_up(games, vary), 1, **more)
    return Results(plan, Run(plan, count).go().evidence)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report on a phone. It may ask for nothing, and log no error."""
    context, complaints = browser.new_context(viewport=PHONE), []

    def show(results):
        path = tmp_path / "report.html"
        path.write_text(report(results, "foredeck playtest it"), encoding="utf-8")
        page = context.new_page()
        page.on("request", lambda request: request.url == path.as_uri() or complaints.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(path.as_uri())
        return page

    yield show
    context.close()
    assert complaints == []


def test_a_playtest_writes_its_files_and_says_how_to_repeat_it(cli, tmp_path):
    (tmp_path / "merchants-contract-playtest.html").write_text("an earlier one")
    arguments = ["Merchant's Contract", "--games=20", "--set", "hand_size=4", "--ladder=16", "--jobs=1"]
    said = output(cli.start("playtest", *arguments, "--csv=games.csv", "--records=replays"))
    assert all(question in said for question in ("Does it end?", "Is it fair?", "Is it tense?", "Which rules matter?"))
    assert (tmp_path / "merchants-contract-playtest.html").read_text() == "an earlier one"
    assert "Questions for the designer" in (tmp_path / "merchants-contract-playtest-2.html").read_text("utf-8")

    command = shlex.split(said.split("To repeat it: ")[1].splitlines()[0])
    (again,) = json.loads(output(cli.start(*command[1:], "--json", "--jobs=2")))["variants"]
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["number"] for row in rows] == [str(number) for number in range(1, 21)]
    assert again["figures"]["turns"]["value"] == sum(int(row["turns"]) for row in rows) / 20
    assert again["figures"]["ruling_met"]["MC1"]["value"] == sum(row["ruling:MC1"] != "0" for row in rows) / 20
    for replay in again["replays"]:
        assert Record.load(tmp_path / "replays" / replay["file"]).resume().turn == replay["turns"]


def test_on_a_terminal_there_is_a_bar_and_ctrl_c_reports_what_is_done(cli, tmp_path):
    arguments = [*COMMAND[1:], "playtest", "merchants-contract", "--minutes=30", "--jobs=2", "--out=r.html"]
    with pexpect.spawn(
        COMMAND[0], arguments, cwd=tmp_path, env=cli.env, encoding="utf-8", timeout=PATIENCE
    ) as terminal:
        terminal.expect(r"━.* [1-9]\d+ games, 2\d:\d\d left")
        terminal.sendintr()
        said = terminal.read()
    assert terminal.exitstatus == 0
    assert "stopped with Ctrl-C" in said
    assert "Traceback" not in said
    assert "stopped with Ctrl-C" in (tmp_path / "r.html").read_text("utf-8")


def test_two_rules_files_are_compared_and_what_they_print_spoils_nothing(cli, tmp_path):
    rules_file(tmp_path, "FirstHeads", "old.py")
    rules_file(tmp_path, "FirstHeads", "new.py", DRAFT)
    found = json.loads(
        output(cli.start("playtest", "old.py", "new.py", "--games=60", "--seed=1", "--json", "--jobs=2"))
    )
    broken, changed = found["findings"]
    assert (broken["subject"], found["variants"][1]["faults"][0]["place"]) == ("new.py", "new.py, line 7")
    assert changed["subject"] == "new.py against old.py"
    assert "worse odds for the first player" in changed["headline"]
    assert not list(tmp_path.glob("*.html"))


def test_bad_input_is_refused_before_any_game_is_played(cli):
    assert "there is no folder nowhere" in cli.refuse("playtest", "elements", "--out=nowhere/report.html")


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda plan: Run(plan, games=0), "number of games is from 1"),
        (lambda plan: Run(plan, minutes=float("nan")), "number of minutes is above 0"),
        (lambda plan: workers_for(0), "number of jobs is from 1"),
        (lambda plan: make_plan(plan.lineup, ladder=3), "--ladder is 0"),
        (lambda plan: make_plan(plan.lineup, bots="hardd"), "Did you mean hard"),
        (lambda plan: make_plan(plan.lineup, bots="easy,hard"), "takes one bot"),
        (lambda plan: Outputs(html=Path("rules.py")).check(), "named like a file of rules"),
        (lambda plan: Outputs(html=Path()).check(), "it is a folder"),
        (lambda plan: Outputs(html=Path("a"), csv=Path("./a")).check(), "cannot both be"),
    ],
)
def test_bad_input(attempt, message):
    with pytest.raises(ForedeckError, match=message):
        attempt(toys.plan_of(Setup(toys.CoinToss)))


@pytest.mark.parametrize("name", foredeck.list_games()[:6])
def test_each_game_plays_in_the_lab_and_has_a_length_for_each_preset(name):
    results = results_of([name], count=2)
    assert results.profiles[0].tally.faults == []
    assert "Questions for the designer" in report(results, "")
    entry = find_game(name)
    assert set(entry.part("figures").lengths) == {preset.name for preset in wording_of(entry).presets}


@pytest.mark.parametrize(
    "setups",
    [
        [Setup(toys.FirstHeads, 2, {"max_turns": 1, "needs": 3})],
        [Setup(toys.EndlessTurn)],
        [Setup(toys.CoinToss), Setup(toys.EndlessTurn)],
        [Setup(toys.CoinToss), Setup(toys.FirstHeads, 4)],
    ],
)
def test_one_game_or_none_still_makes_a_report(setups):
    results = playtest(*setups, games=1, studies=tuple(Study))
    texts = [report(results, ""), summary(results), json.dumps(to_dict(results, ""), allow_nan=False)]
    assert all(to_dict(results, "")["findings"][0]["headline"] in text for text in texts)


def test_tension_is_not_charted_from_a_handful_of_games(show):
    page = show(results_of(["merchants-contract"], ladder=0))
    assert page.get_by_text("Cannot tell yet how tense it is").count()
    assert not page.locator(".figures").get_by_text("Lead changes").count()


@pytest.mark.parametrize(("vary", "scheme"), [((), "light"), (["hand_size=5,10"], "dark")])
def test_the_report_is_accessible_and_fits_a_phone(show, vary, scheme):
    page = show(results_of(["merchants-contract"], vary, count=240, ladder=16))
    page.emulate_media(color_scheme=scheme)
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    charts = page.locator("figure").count()
    assert page.locator("figure [role=img]").count() == page.locator("figure table").count() == charts >= 7
    assert page.evaluate(
        "[...document.querySelectorAll('a[href^=\"#\"]')].every((a) => document.getElementById(a.hash.slice(1)))"
    )
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    options = {"runOnly": [*WCAG_22_AA, "best-practice"], "preload": False, "resultTypes": ["violations"]}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    assert [(each["id"], each["nodes"][0]["html"][:200]) for each in found] == []


def test_a_question_leads_to_a_game_in_which_its_ruling_comes_up(show):
    page = show(results_of(["merchants-contract"], ladder=0))
    page.get_by_role("link", name="Replay MC4").click()
    with page.expect_download() as saving:
        page.locator(":target a").click()
    record = Record.load(saving.value.path())
    assert "MC4" in [getattr(event, "ruling", None) for event in record.resume().events]


def test_a_designers_text_stays_text(show, tmp_path):
    results = results_of([str(rules_file(tmp_path, "Breaks", more=WORDING))], rows=True, bots="random", ladder=0)
    page = show(results)
    assert page.locator("img").count() == 0
    assert page.locator("h1").inner_text().startswith(f"=1+1 {MARKUP}")
    assert MARKUP in page.locator(".questions").inner_text()
    assert "KeyError: '<no such card>'" in page.locator("#errors").inner_text()
    assert "\x1b" not in summary(results)
    Outputs(csv=tmp_path / "games.csv").write(results, "")
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert all(row["variant"].startswith("'=1+1") and None not in row and None not in row.values() for row in rows)
    assert {row["error"] for row in rows} == {"", "KeyError: '<no such card>'"}
