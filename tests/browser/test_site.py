"""An exported site, on a plain file server and under a sub-path.

The tests share one phone, since Python is slow to start. tests/web/test_site.py has what needs no browser.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foredeck import Record, new_game
from foredeck.catalog.shelf import find_game
from foredeck.web.played import games_in
from tests.browser.sites import FileHost, Visitor, export_rigged, until_kept
from tests.browser.tables import SHORT, short_deal
from tests.review.games import missed_court

EXAMPLES = Path(__file__).parents[2] / "examples"
PATH = "some/where else/"
QUICKEST = "merchants-contract"


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Path(shutil.copytree(EXAMPLES, tmp_path_factory.mktemp("desk") / "examples"))


def export(desk, host):
    export_rigged([*map(find_game, [*SHORT, desk / "kuhn_poker.py", desk / "saltmarket.py"])], host.root / PATH)


@pytest.fixture(scope="module")
def host(tmp_path_factory, desk):
    host = FileHost(tmp_path_factory.mktemp("www"), PATH.replace(" ", "%20"))
    export(desk, host)
    yield host
    host.stop()


@pytest.fixture(scope="module")
def visitor(browser, host):
    visitor = Visitor(browser, host)
    visitor.context.set_default_timeout(240_000)
    yield visitor
    visitor.context.close()


@pytest.fixture
def ann(visitor, host):
    visitor.random.seed(1)
    yield visitor.open()
    errors, visitor.errors[:] = visitor.errors.copy(), []
    assert not errors
    assert not [url for url in visitor.requests if not url.startswith((host.url, "blob:", "data:"))]


def play(ann, moves):
    for _ in range(moves):
        table = ann.table()
        ann.play(table, ann.choose(table), "command")
    return ann.table()


def test_the_home_page_and_the_rules_wait_for_no_python(browser, host):
    ben, held = Visitor(browser, host), []
    ben.page.route("**/*.bin", lambda route, _: held.append(route))
    ben.open("/rules/elements")
    expect(ben.page.locator(".rules-text")).to_contain_text("pair")
    ben.open()
    expect(ben.page.get_by_role("progressbar", name="Loading the games")).to_be_visible()
    assert ben.said(ben.button("Play Elements").tap) == "Loading the games: 0 percent."
    assert not ben.page.get_by_text("Invite phones").count()
    expect(ben.page.get_by_text("install Foredeck")).to_be_visible()
    manifest = ben.context.new_cdp_session(ben.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    for route in held:
        route.abort()
    expect(ben.page.locator(".refused")).to_contain_text("could not be fetched")
    ben.context.close()


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=[] if game == QUICKEST else pytest.mark.long) for game in [*SHORT, "kuhn-poker"]]
)
def test_a_game_is_finished_and_has_the_record_that_the_installed_package_gives(ann, desk, game):
    rules, options = (game, SHORT[game]) if game in SHORT else (desk / "kuhn_poker.py", {})
    seed = short_deal(game) if game in SHORT else 1
    assert ann.sit(game, seed, options=options).finish("command")["ending"]["winners"]
    text = ann.saved(ann.page.locator(".result a[download]"))
    record, here = Record.from_json(text, entry=find_game(rules)), new_game(rules, seed=seed, options=options)
    for seat, move in record.moves:
        here.play(seat, move)
    assert here.over
    assert Record.of(here, record.names, record.table).to_json() == text


@pytest.mark.long
def test_a_record_from_the_installed_package_opens(ann, tmp_path):
    game = new_game("divination", seed=2**100)
    for _ in range(3):
        game.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
    replace(Record.of(game), names=["Zoë", "Ben"]).save(tmp_path / "game.json")
    ann.open("/replay").page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(ann.page.locator("main.replay")).to_contain_text("Zoë")


def test_with_the_file_server_stopped_a_reload_plays_on_with_real_bots(ann, host):
    before = play(ann.sit("merchants-contract", 3, bots=["hard"]), 2)
    until_kept(ann.page)
    host.stop()
    try:
        ann.context.new_cdp_session(ann.page).send("Network.clearBrowserCache")
        ann.reload()
        assert ann.table()["scene"] == before["scene"]
        assert ann.said(ann.button("Hint").tap).startswith("Hint: ")
        assert play(ann, 2)["scene"]["turn"] > before["scene"]["turn"]
        ann.until("[...document.images].every((it) => it.naturalWidth)")
    finally:
        host.start()


@pytest.mark.long
def test_two_tabs_play_one_game_until_a_new_export_changes_its_rules(ann, desk, host):
    before = play(ann.sit("saltmarket"), 1)
    first, address, second = ann.page, ann.page.url, ann.new_tab()
    second.goto(address)
    second.locator(".table").wait_for()
    ann.page = second
    assert ann.table()["scene"] == before["scene"]
    after = play(ann, 1)
    ann.page = first
    ann.until(f"probe.tables.at(-1).question?.id === {json.dumps(after['question']['id'])}")
    assert ann.table()["scene"] == after["scene"]

    sheet = desk / "saltmarket/cards.csv"
    sheet.write_text(sheet.read_text("utf-8").replace("Wool Bale", "Brine"), "utf-16")
    export(desk, host)
    ann.reload()
    expect(first.get_by_text("The rules have changed").first).to_be_visible()
    expect(second.get_by_text("This site has been updated")).to_be_visible()
    second.close()
    ann.open("/my-games")
    first.locator(".game-row", has_text="Left unfinished").get_by_role("link", name="Replay").tap()
    expect(first.locator("main.replay")).to_contain_text("Wool Bale")
    assert "Brine" in json.dumps(ann.sit("saltmarket").table())


@pytest.mark.long
def test_a_move_that_cannot_be_stored_is_not_shown(ann):
    table = ann.sit("elements").table()
    ann.page.evaluate(  # Chromium takes a while to notice a lowered quota
        """() => {
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
            window.makeRoom = () => void Object.assign(IDBObjectStore.prototype, { put });
        }"""
    )
    try:
        assert "storage is full" in ann.said(lambda: ann.type(ann.choose(table)["text"]), "alerts")
        assert ann.table() == table
    finally:
        ann.page.evaluate("makeRoom()")
    ann.page.locator("#command").clear()
    assert play(ann, 1) != table
    assert not ann.page.locator(".unsaved").count()


@pytest.mark.long
def test_a_question_is_answered_while_hard_thinks(ann):
    table = ann.sit("smugglers-cove", simulations=10**9, bots=["hard"]).table()
    ann.play(table, ann.choose(table), "command")
    ann.page.wait_for_timeout(1000)
    assert "You: 0 of 3 coins" in ann.said(lambda: ann.type("score"))
    assert not ann.probe("tables.at(-1).question")
    ann.reload()  # which gives it its usual time
    assert ann.table()["question"]["id"] != table["question"]["id"]


@pytest.mark.long
def test_two_people_pass_the_device(ann):
    ann.rig().button("Pass and play").tap()
    ann.page.get_by_label("Their name").fill("Ben")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_text("Ben").first).to_be_visible()
    ann.audit()
    ann.page.get_by_label("Game", exact=True).select_option(label="Smuggler's Cove")
    ann.button("Start Smuggler", exact=False).tap()
    for seat, name in enumerate(["Captain", "Ben"]):
        if seat:
            ann.button("Pass to Ben").tap()
        expect(ann.page.locator(".screen")).to_be_visible()
        assert not ann.page.locator(".hand .card").count()
        ann.button(f"I am {name}", exact=False).tap()
        ann.until(f"probe.tables.at(-1).seat === {seat}")
        table = ann.table()
        ann.play(table, ann.choose(table))


@pytest.mark.long
def test_a_guided_game_is_finished_replayed_and_taken_to_another_browser(ann, browser, host, tmp_path):
    ann.rig().touch('.game:has([href="#/rules/smugglers-cove"]) .links button')
    while not (table := ann.table())["ending"]:
        ann.play(table, table["coaching"]["move"])
    ann.page.locator(".result").get_by_role("link", name="Replay").tap()
    expect(ann.page.locator("main.replay")).to_be_visible()
    ann.audit()
    ann.open("/my-games")
    expect(ann.page.locator(".game-row", has_text="Smuggler").first).to_be_visible()
    ann.audit()
    (tmp_path / "games.json").write_text(ann.saved(ann.button("Export to a file")), "utf-8")
    cove = find_game("smugglers-cove")  # the same file serves a playtest, and has this phone's earlier games too
    played = [each for each in games_in(tmp_path / "games.json", cove) if each.record["game"] == cove.name]
    (guided,) = [each for each in played if each.record["seed"] == cove.part("lesson").seed]
    assert guided.seconds > 0

    ben = Visitor(browser, host).open("/my-games")
    ben.page.locator("input[type=file]").set_input_files(tmp_path / "games.json")
    ben.page.locator(".game-row", has_text="Smuggler").get_by_role("link", name="Replay").first.tap()
    expect(ben.page.locator("main.replay")).to_contain_text("Smuggler")
    assert not ben.errors
    ben.context.close()


@pytest.mark.long
def test_a_move_that_was_undone_stays_undone_when_the_tab_is_closed(ann):
    before = ann.sit("kings-court").table()
    while not (after := play(ann, 1))["can_undo"]:
        before = after
    ann.type("undo")
    ann.until("probe.tables.at(-1).cause === 'undo'")
    closed, ann.page = ann.page, ann.new_tab()
    closed.close()
    ann.open().page.get_by_text("Resume The King").first.tap()
    assert ann.table()["scene"] == before["scene"] != after["scene"]


@pytest.mark.long
def test_a_record_is_reviewed_in_the_browser(ann, tmp_path):
    missed_court().save(tmp_path / "game.json")
    ann.open("/replay").page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    ann.button("Review").tap()
    expect(ann.page.get_by_role("region", name="Review")).to_contain_text("Turn 1: a missed win", timeout=240_000)
