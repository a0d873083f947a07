"""What a room asks of its people, and presses that count once."""

from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.browser.test_game_night import manage
from tests.web.clients import create, join, party, play_on, synced
from tests.web.positions import court


def press_twice(device, button):
    """The second comes after the page has answered the first, on the same spot."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    device.page.mouse.click(*spot)
    device.page.wait_for_timeout(600)
    device.page.mouse.click(*spot)


def sent(device, kind):
    return [request for request in device.probe("sent") if request["type"] == kind]


def test_a_second_press_confirms_nothing_and_withdraws_nothing(device, server):
    first, second = party(server, "smugglers-cove")
    ann = device(PHONE).enter(first.code, first.token)
    press_twice(ann, manage(ann, "Ben").get_by_role("button", name="Remove"))
    press_twice(ann, ann.button("Abandon this game and start"))
    expect(ann.button("Yes, abandon it for everybody")).to_be_visible()
    press_twice(ann, ann.button("Concede"))
    assert sent(ann, "remove") + sent(ann, "start") + sent(ann, "concede") == []
    second.do("concede")
    ann.button("Close").click()
    press_twice(ann, ann.button("Rematch"))
    expect(ann.button("Withdraw my offer")).to_be_visible()
    assert len(sent(ann, "rematch")) == 1


def test_an_offer_of_undo_outlasts_a_reload_and_a_knock_is_answered(device, server):
    server.deal(1, court())
    anne, second, watcher = party(server, "kings-court", watchers=1)
    ben = device(PHONE).enter(second.code, second.token)
    anne.play("take 1")
    anne.do("undo")
    ben.reload()
    expect(ben.page.locator(".request")).to_contain_text("Anne asks to take back their last move.")
    ben.audit()
    ben.button("Allow").click()
    anne.until(lambda: anne.table["cause"] == "undo")

    anne.do("remove", member=watcher.id)
    anne.do("host", member=second.id)
    cleo = device(PHONE).open(f"/room/{anne.code}")
    cleo.button("Just watch").click()
    expect(cleo.page.get_by_text("Waiting for Ben to let you in")).to_be_visible()
    ben.button("Let in").click()
    expect(cleo.page.get_by_text("You are watching")).to_be_visible()


def test_the_form_says_beside_the_field_what_to_change(device):
    ann = device(PHONE).open("/?game=kings-court")
    ann.page.get_by_text("House rules", exact=True).click()
    ann.page.get_by_label("Pay for each day").click()
    ann.button("Deal").click()
    ante = ann.page.get_by_label("Ante", exact=True)
    expect(ante).to_be_focused()
    expect(ann.page.locator(".field", has=ante)).to_contain_text("“Pay for each day” needs an ante. Set “Ante” to 1")
    ann.audit()
    ante.fill("1")
    ante.press("Enter")
    assert ann.until("probe.room?.sitting?.options.ante") == 1


def test_names_that_run_from_right_to_left_keep_the_tally_in_order(device, server):
    first = create(server, name="שרה", game="smugglers-cove", options={"goal": 1}, start=False)
    first.do("settings", open=True)
    second = join(server, first.code, "علي")
    for _ in range(2):
        first.do("start")
        play_on(synced([first, second]))
    names = device(PHONE).enter(first.code, first.token).page.locator(".result .tally bdi[translate=no]")
    expect(names).to_have_text(["שרה", "علي"])
    assert names.first.bounding_box()["x"] < names.last.bounding_box()["x"]


def test_a_seat_moves_into_a_closed_room_and_its_television_stays_on(device, server):
    maker = create(server, name="Ann", game="elements", start=False)
    maker.do("add_person", name="Ben")
    shared = device().enter(maker.code, maker.token)
    shared.page.get_by_label("From").select_option(label="Ben")
    shared.page.get_by_label("Chat to everybody").fill("Ahoy")
    shared.button("Say").dblclick()
    expect(shared.page.get_by_role("log")).to_contain_text("Ben: Ahoy")
    assert len(sent(shared, "chat")) == 1

    maker.do("remove", member=maker.member("Ben")["id"])
    television = shared.new_tab()
    television.goto(f"{shared.page.url}?television")
    expect(television.locator(".people")).to_contain_text("Shows the table")
    phone = device(PHONE).open(f"/room/{maker.code}")
    phone.errors.clear()  # the closed door's 404
    phone.page.get_by_label("Seat code").fill(maker.do("transfer", member=maker.id)["code"])
    phone.button("Take the seat").click()
    expect(shared.page.get_by_text("Your seat has moved").first).to_be_visible()
    television.reload()
    expect(television.locator(".people")).to_contain_text("Ann")
