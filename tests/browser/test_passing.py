"""Nothing of one person's reaches the next who holds a device, and a seat stays its owner's."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.tables import party
from tests.web.clients import create, post, synced
from tests.web.positions import position
from tests.web.serving import Server


def sharing(device, server, game):
    maker = create(server, name="Ann", game=game, start=False, pace="instant")
    maker.do("add_person", name="Ben")
    maker.do("settings", formalities=False)
    maker.do("start")
    shared = device(PHONE).enter(maker.code, maker.token)
    expect(shared.page.locator(".screen")).to_be_visible()
    return maker, shared


@pytest.mark.parametrize("how", ["moves", "is removed"])
def test_the_cover_stays_when_the_other_sharer_goes(device, server, how):
    maker, shared = sharing(device, server, "kings-court")
    ben = maker.member("Ben")["id"]
    if how == "moves":
        assert post(server, f"/api/rooms/{maker.code}/claim", code=maker.do("transfer", member=ben)["code"]).is_success
    else:
        maker.do("remove", member=ben)
    expect(shared.button("I am Ben", exact=False)).to_have_count(0)
    shared.reload()
    expect(shared.button("I am Ann", exact=False)).to_be_visible()
    assert not shared.page.locator(".hand [data-card]").count()
    shared.button("I am Ann", exact=False).tap()
    expect(shared.page.locator(".hand [data-card]")).to_have_count(7)


def test_no_typed_line_hint_or_lit_move_survives_the_passing_of_a_device(device, server):
    _, shared = sharing(device, server, "smugglers-cove")
    shared.button("I am Ann", exact=False).tap()
    shared.table()
    shared.said(lambda: shared.type("queen of spades"), "alerts")
    expect(shared.page.locator("#command")).to_have_value("queen of spades")
    hint = shared.said(shared.button("Hint").tap)
    expect(shared.page.locator(".suggested").first).to_be_visible()
    shared.button("Hide my hand").tap()
    shared.button("I am Ben", exact=False).tap()
    assert shared.table()["seat"] == 1
    expect(shared.page.locator("#command")).to_have_value("")
    assert not shared.page.locator(".suggested, .picked").count()
    assert hint not in shared.page.locator("body").text_content()


def test_whoever_conceded_wins_nothing_when_their_bot_does(device, server):
    hands = {"hand:p1": "3H 4C 7C 9D JH QH KH", "hand:p2": "2C 4D 6S", "hand:p3": "2D 5S 8S", "discard": "AH"}
    dealt = position("kings-court", hands, 3, {"ante": 1}, pot=3)
    ann = device().sit("kings-court", position=dealt, bots=["medium"] * 2, options={"ante": 1})
    ann.table()
    ann.type("concede")
    ann.button("Yes, concede").click()
    expect(ann.page.locator(".result h2")).to_have_text("Ann's bot wins")
    me = ann.probe("room.members[0]")
    assert (me["wins"], me["games"], me["purse"]) == (0, 1, {"coins": dealt["values"]["coins:p1"]})


def test_a_seat_that_the_host_has_moved_is_taken_back_at_a_press(device, tmp_path):
    with Server(tmp_path, limits={"seat_away_seconds": 0}, games=["elements"]) as server:
        anne, ben = party(server, "elements")
        ben.close()
        anne.until(lambda: not anne.member("Ben")["online"])
        assert post(server, f"/api/rooms/{anne.code}/claim", code=anne.do("transfer", member=ben.id)["code"]).is_success
        phone = device(PHONE, server=server).enter(ben.code, ben.token)
        phone.button("Take my seat back").tap()
        expect(phone.page.get_by_role("toolbar", name="Your hand")).to_be_visible()
        assert synced([anne])[0].chat[-1]["text"] == "Ben has taken their seat back."
        phone.page.close()
