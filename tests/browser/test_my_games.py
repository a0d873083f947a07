"""The list of a device's games, and the file that moves it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.web.clients import create, party


def holding(device, *clients):
    """With its seats as 0.1.0 kept them, and at the list."""
    tickets = [{"code": each.code, "token": each.token, "title": "Old", "unfinished": True} for each in clients]
    device.open().page.evaluate("(text) => localStorage['foredeck.tickets'] = text", json.dumps(tickets))
    device.page.get_by_role("link", name="My games", exact=True).click()
    return device


def standings(device):
    return device.page.locator(".standing")


def wins(device):
    rows = device.page.locator(".wins tbody tr").all()
    return [[cell.text_content() for cell in row.locator("th, td").all()] for row in rows]


def bring(device, content, region="spoken"):
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    return device.said(lambda: device.page.locator("[type=file]").set_input_files(file), region)


def exported(device):
    with device.page.expect_download() as download:
        device.button("Export to a file").click()
    return download.value.path().read_bytes()


@pytest.mark.slow
def test_every_game_is_listed_with_its_turn_or_result_and_counted(device, server):
    waiting, away, three = (
        party(server, "merchants-contract"),
        party(server, "elements"),
        party(server, "elements", 3),
    )
    hard, guided = create(server, game="elements", bots=["hard"]), create(server, game="elements", lesson=True)
    for client in (away[1], hard, guided, three[0]):
        client.do("concede")
    hard.do("rematch")
    hard.do("concede")
    lobby = create(server, start=False)
    ann = holding(device(PHONE), waiting[1], away[0], three[0], hard, guided, lobby)
    others = [*["You conceded"] * 3, "You won", "You have no game under way here"]
    expect(standings(ann)).to_have_text(["You conceded, and a bot plays on", "Anne’s turn", *others])
    assert wins(ann) == [["Elements hard bots", "0", "2", "0"], ["Elements people", "1", "1", "0"]]

    while not waiting[1].do("ping") or not waiting[1].question:
        waiting[0].play(waiting[0].moves[0])
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(standings(ann).first).to_have_text("Your turn")
    ann.audit()

    won = ann.page.locator(".game-row", has_text="You won")
    won.get_by_role("link", name="Replay").tap()
    expect(ann.page.get_by_role("heading", name="Replay: Elements")).to_be_visible()
    ann.page.go_back()
    won.get_by_role("button", name="Forget").tap()
    assert ann.focused() == "Keep"
    ann.press(".asking button")
    ann.reload()
    expect(standings(ann).first).to_have_text("Your turn")
    assert wins(ann)[1] == ["Elements people", "0", "1", "0"]
    ann.page.get_by_role("link", name="Resume").first.tap()
    assert ann.table()["seat"] == 1


@pytest.mark.slow
def test_a_file_adds_its_games_to_another_browsers_and_a_bad_one_changes_nothing(device, server):
    people, over = party(server, "merchants-contract"), create(server, name="Zoë", game="elements")
    over.do("concede")
    old, new = holding(device(), people[0], over), holding(device(), people[1])
    expect(standings(old)).to_have_text(["Your turn", "You conceded"])
    file = exported(old)

    damaged = json.loads(file)
    damaged["finished"][0]["winners"] = [7]
    for content, cause in [
        (file[:-20], "damaged"),
        (b"null", "not a file that"),
        (b'{"format": "foredeck-record"}', "Open a record"),
        (file.replace(b'"version": 1', b'"version": 2'), "newer"),
        (json.dumps(damaged).encode(), "entry 1 of “finished” has a missing or wrong “winners”"),
    ]:
        assert cause in bring(new, content, "alerts")
    expect(standings(new)).to_have_text(["Anne’s turn"])

    assert bring(new, file.decode().replace("\n", "\r\n").encode("utf-16")) == "Added 2 rooms and 1 finished game."
    assert "already has" in bring(new, file)
    expect(standings(new)).to_have_text(["Your turn", "Anne’s turn", "You conceded"])
    assert json.loads(exported(new))["finished"] == json.loads(file)["finished"]
    new.page.get_by_role("link", name="Resume").first.click()
    assert new.table()["seat"] == 0


@pytest.mark.slow
def test_no_seat_is_lost_to_their_number_or_to_another_tab(device):
    ann = device().open("/my-games")
    tickets = [{"code": f"room-{number}", "token": f"token-{number}"} for number in range(120)]
    ann.page.evaluate("(text) => localStorage['foredeck.tickets'] = text", json.dumps(tickets))
    tabs = [ann.new_tab(), ann.new_tab()]
    for tab in tabs:
        tab.goto(ann.server.url)
    for tab in tabs:
        tab.get_by_role("button", name="Play Elements").evaluate("(play) => { play.click(); play.click(); }")
    for tab in tabs:
        expect(tab).to_have_url(re.compile("/room/"))
    expect(standings(ann)).to_have_count(122)
