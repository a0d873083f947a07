"""Three phones and a television get through three games, with people coming and going."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import NARROW, PHONE, SIDEWAYS
from tests.browser.test_game_night import arrive, manage
from tests.web.clients import create
from tests.web.positions import contract, position
from tests.web.serving import Server

TELEVISION = {"width": 1280, "height": 720}
TWO_PAIRS = {"hand:p1": "AS 5W", "hand:p2": "AP 3C 9W", "hand:p3": "5C 2S"}


def deal(host, title):
    if host.button("Another game").count():
        host.button("Another game").click()
    host.page.get_by_label("Game", exact=True).select_option(label=title)
    host.button(f"Start {title}").click()


def move(person, *words):
    """The first move with these words in it."""
    table = person.until("probe.settled()?.question && probe.settled()")
    person.play(table, next(it for it in table["question"]["moves"] if set(words) <= set(it["text"].split())))


@pytest.mark.long
def test_an_evening_of_three_games(device, tmp_path):
    with Server(tmp_path, limits={"gone_seconds": 1}) as server:
        maker = create(server, name="Ann", game="smugglers-cove", options={"goal": 1}, start=False, pace="instant")
        maker.do("settings", open=True)
        maker.close()
        ann, ben, cleo, television = everybody = [
            device(size, server=server) for size in (PHONE, NARROW, SIDEWAYS, TELEVISION)
        ]

        def look(moment, *people):
            """Pictures are kept in the test's folder."""
            for each in people:
                assert not each.probe("faults()")
                each.page.screenshot(path=tmp_path / f"{moment}-{everybody.index(each)}.png")

        def all_see(headline, *people):
            for each in (*people, television):
                expect(each.page.locator(".result h2")).to_contain_text(headline)

        ann.enter(maker.code, maker.token)
        arrive(television, maker.code, button="Use as a television")
        arrive(ben, maker.code, "Ben")
        look("lobby", ann, television)
        ann.button("Start", exact=False).click()
        arrive(cleo, maker.code, "Cleo")
        while not (table := ann.table())["ending"]:
            move(ben)
            ann.play(table, table["question"]["moves"][-1])
            ann.until(f"probe.tables.at(-1).question?.id !== '{table['question']['id']}' && probe.settled()")
        all_see("win", ann, ben, cleo)
        ben.button("Rematch").click()
        expect(ann.page.locator(".result")).to_contain_text("Cleo is waiting for another game.")
        expect(cleo.page.locator(".result")).to_contain_text("You can play when the host deals another game.")
        look("first", *everybody)

        server.deal(1, position("elements", TWO_PAIRS, 3))
        deal(ann, "Elements")
        ann.until("probe.room.phase === 'playing'")
        ben.page.goto("about:blank")
        move(ann, "AP", "p2")
        expect(cleo.button("Let a bot stand in")).to_be_in_viewport(ratio=1)
        look("gone", ann, cleo, television)
        cleo.button("Let a bot stand in").click()
        move(cleo, "2P")
        ben.open(f"/room/{maker.code}")
        ann.until("probe.room.sitting.seats.every(({ bot }) => !bot)")
        move(ann, "5C", "p3")
        all_see("Ann wins", ben, cleo)
        look("second", *everybody)

        row = manage(ann, "Ann")
        row.get_by_role("button", name="Leave the room").click()
        look("leaving", ann)
        row.get_by_role("button", name="Yes, leave").click()
        expect(ann.page.get_by_text("You have left this room.").first).to_be_visible()
        server.deal(1, contract("2H"))
        expect(ben.button("Another game")).to_be_visible()
        deal(ben, "Merchant's Contract")
        move(ben, "2H")
        all_see("Ben wins", cleo)
        look("third", ben, cleo, television)
        for each in (ben, cleo):
            each.button("Rematch").click()
        assert cleo.until("probe.room.sitting.number === 4 && probe.room.sitting.game") == "merchants-contract"
        expect(television.page.locator(".result")).to_have_count(0)
        for each in everybody:
            each.page.close()
