"""The home page, the forms, the rules, and what follows the end of a game."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.tables import SHORT
from tests.web.clients import get

PAGES = ["/", "/?game=kings-court", "/rules/smugglers-cove", "/join", "/about", "/my-games", "/replay"]


def test_every_page_passes_axe(device):
    ann = device()
    for path in PAGES:
        ann.open(path)
        for summary in ann.page.locator("summary").all():
            summary.click()
        for size in (PHONE, DESKTOP):
            ann.page.set_viewport_size(size)
            ann.audit()


def test_a_first_card_is_played_within_three_taps_and_400_kb(device):
    ann = device(PHONE).open()
    expect(ann.page.locator(".game")).to_have_count(len(SHORT))
    ann.button("Play Merchant's Contract").tap()
    ann.table()
    ann.page.evaluate("document.fonts.ready")
    loads = ann.page.evaluate("performance.getEntries().filter(it => 'transferSize' in it).map(it => it.toJSON())")
    weight = sum(load["transferSize"] for load in loads if "/art/cards/" not in load["name"])
    assert 100_000 < weight < 400_000
    ann.touch(".hand .lit")
    if ann.page.locator(".picked").count():
        ann.touch(".felt .lit")
    expect(ann.page.get_by_role("log")).to_contain_text("You played")

    ann.page.get_by_role("link", name="All games").tap()
    ann.page.get_by_role("link", name="Resume Merchant's Contract").tap()
    expect(ann.page.get_by_role("log")).to_contain_text("You played")


@pytest.mark.parametrize("game", ["elements", "gold-hoarders", "merchants-contract"])
def test_the_better_preset_is_beside_the_button(device, server, game):
    preset = next(preset for preset in get(server, f"/api/games/{game}").json()["presets"] if preset["recommended"])
    ann = device().open()
    ann.button(preset["label"], exact=False).click()
    ann.table()
    assert preset["options"].items() <= ann.probe("room.sitting.options").items()


def test_the_form_sets_seats_levels_and_house_rules_and_says_what_cannot_be(device):
    ann = device(PHONE).open("/?game=kings-court")
    page = ann.page
    page.get_by_label("Your name").fill("Zoë")
    page.get_by_label("Players").select_option(label="5")
    page.get_by_label("Your seat").select_option(label="Seat 2")
    page.get_by_label("Bot in seat 3").select_option(label="Easy")
    page.get_by_text("House rules", exact=True).tap()
    options = {option["name"]: option for option in get(ann.server, "/api/games/kings-court").json()["options"]}
    page.get_by_label(options["deck"]["label"], exact=True).select_option(index=1)
    page.get_by_label(options["pay_per_day"]["label"], exact=True).check()
    assert "ante" in ann.said(ann.button("Deal").tap, "alerts")
    expect(page.get_by_label(options["ante"]["label"], exact=True)).to_be_focused()
    page.get_by_label(options["ante"]["label"], exact=True).fill("2")
    ann.button("Deal").tap()
    ann.table()
    sitting = ann.probe("room.sitting")
    assert [seat["bot"] for seat in sitting["seats"]] == ["medium", None, "easy", "medium", "medium"]
    assert sitting["seats"][1]["name"] == "Zoë"
    assert {"deck": "five-suits", "pay_per_day": True, "ante": 2}.items() <= sitting["options"].items()


def test_the_form_shows_the_deck_that_will_be_dealt(device):
    ann = device(PHONE).open("/?game=kings-court")
    ann.page.get_by_label("Players").select_option(label="8")
    expect(ann.page.get_by_role("status")).to_contain_text("For this many players")
    ann.page.get_by_text("House rules", exact=True).tap()
    deck = next(each for each in get(ann.server, "/api/games/kings-court").json()["options"] if each["name"] == "deck")
    shown = ann.page.get_by_label(deck["label"], exact=True).locator("option:checked").text_content()
    ann.button("Deal").tap()
    ann.table()
    assert {"value": ann.probe("room.sitting.options.deck"), "label": shown} == deck["choices"][2]


def test_the_rules_print_in_large_type(device):
    ann = device().open("/rules/kings-court")
    ann.page.emulate_media(media="print")
    sizes = ann.page.locator("article :is(p, li)").evaluate_all("all => all.map(it => getComputedStyle(it).fontSize)")
    assert set(sizes) == {"24px"}
    expect(ann.button("Print in large type")).to_be_hidden()


def test_after_the_end_come_the_record_the_replay_and_a_rematch(device, tmp_path):
    ann = device(PHONE).sit("merchants-contract")
    page = ann.page
    ending = ann.finish()["ending"]
    ann.audit()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save record").tap()
    record = tmp_path / "game.json"
    download.value.save_as(record)
    assert json.loads(record.read_text(encoding="utf-8"))["game"] == "merchants-contract"

    page.get_by_role("link", name="Replay").tap()
    expect(page.locator(".seat .player [data-card]")).to_have_count(10)
    assert ann.said(ann.button("Next move").tap) in page.get_by_role("log").text_content()
    ann.audit()
    ann.button("Previous move").tap()
    page.get_by_label("Side").select_option(label="As Ann saw it")
    expect(page.locator(".hand [data-card]")).to_have_count(5)
    expect(page.locator(".seat .player [data-card]")).to_have_count(0)
    ann.button("To the end").tap()
    expect(page.get_by_role("log")).to_contain_text(ending["text"])

    page.get_by_role("link", name="Back to the table").tap()
    ann.button("Rematch").tap()
    ann.until("probe.tables.at(-1).cause !== 'resume' && !probe.tables.at(-1).ending")
    assert ann.table()["seat"] == 1

    ann.open("/replay")
    broken = tmp_path / "broken.json"
    broken.write_text("{")
    assert ann.said(lambda: page.get_by_label("The record of a game").set_input_files(broken), "alerts")
    assert "status of 4" in ann.errors.pop()
    page.get_by_label("The record of a game").set_input_files(record)
    expect(page.get_by_role("heading", name="Replay: Merchant's Contract")).to_be_visible()
    assert not ann.probe("faults()")
