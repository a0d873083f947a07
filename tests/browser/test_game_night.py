"""Several people, each with a browser of their own."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE
from tests.browser.tables import ALL_VARIANTS, party
from tests.web.clients import create, join, play_on, synced
from tests.web.positions import position
from tests.web.serving import Server

MARKUP = "<img src=x>Zoë 李"


def arrive(guest, code, name="", button="Join"):
    guest.open(f"/room/{code}")
    guest.page.get_by_label("Your name").fill(name)
    guest.button(button).click()
    guest.until("probe.room && document.querySelector('h1[tabindex]')")
    return guest


def manage(host, name):
    """Open a person's row in the list of people."""
    if host.page.locator(".menu").count() and not host.page.locator(".sheet").count():
        host.button("People").click()
    row = host.page.locator(".people > li").filter(has=host.page.locator("summary", has_text=name))
    if not row.locator("details[open]").count():
        row.locator("summary").click()
    return row


def faces(device):
    return device.page.locator(".hand [data-card]").evaluate_all("all => all.map(it => it.dataset.card).sort()")


def test_a_party_gathers_by_keyboard_on_phones(device):
    host = device(PHONE).open()
    host.press(".heading button")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    host.until("document.querySelector('.invitation img').naturalWidth")
    code = host.page.locator(".code").text_content()
    assert host.page.get_by_label("Link").input_value().endswith(f"/room/{code}")
    assert "link" in host.said(lambda: host.press("#link + button"))

    guest = device(PHONE).open("/join")
    guest.page.keyboard.press("Tab")
    guest.page.keyboard.type(code.upper().replace("-", " ") + "\n")
    expect(guest.page.get_by_label("Your name")).to_be_visible()
    guest.audit()
    guest.page.keyboard.press("Tab")
    guest.page.keyboard.insert_text(MARKUP)
    assert MARKUP in host.said(lambda: guest.page.keyboard.press("Enter"))
    expect(host.page.locator(".people")).to_contain_text(MARKUP)

    guest.page.get_by_label("Chat to everybody").focus()
    assert "<b>ahoy</b>" in host.said(lambda: guest.page.keyboard.type("<b>ahoy</b>\n"))
    expect(host.page.get_by_role("log")).to_contain_text("<b>ahoy</b>")

    host.press(".crew > .buttons button")
    expect(host.page.locator(".people > li")).to_have_count(3)
    host.press(".people > li:nth-child(2) summary")
    host.audit()
    guest.audit()
    host.press(".people > li:nth-child(2) .buttons button")
    expect(host.page.locator(".people > li").first).to_contain_text(MARKUP)
    assert host.focused() == "Seat earlier"
    host.page.get_by_label("Game", exact=True).select_option(label="Smuggler's Cove")
    expect(guest.page.locator(".next")).to_contain_text("Smuggler's Cove")
    host.press(".next .primary")
    assert (guest.table()["seat"], host.table()["seat"]) == (0, 1)
    assert not host.page.locator("img[src=x]").count()


# Ann lays, steals and attacks; Ben blocks and defends; Cleo takes her Ace.
NEAR_THE_END = {
    "hand:p1": "2S 3S 4S 9D 10H KD 8H",
    "hand:p2": "5D 6D 7D 8C JH QH JK",
    "hand:p3": "10C 10D JS QS KS 2C 4H",
    "unit:p2:1": "6C 6H 6S",
    "discard": "AS",
}


def eager(table):
    moves = table["question"]["moves"]
    wishes = ["take 1"] if table["seat"] == 2 else ["lay", "steal p2", "attack", "block", "draw", "end"]
    return next((move for wish in wishes for move in moves if move["text"].startswith(wish)), moves[0])


@pytest.mark.long
def test_three_people_and_a_television_finish_through_reloads(device, server):
    """test_evening.py takes them through secret choices."""
    game, options = "kings-court", ALL_VARIANTS
    server.deal(seed=1, position=position(game, NEAR_THE_END, 3, options))
    maker = create(server, name="Ann", game=game, options=options, start=False, pace="instant")
    maker.do("settings", open=True, formalities=False)
    people = [device(DESKTOP).enter(maker.code, maker.token)]
    people += [arrive(device(PHONE), maker.code, name) for name in ("Ben", "Cleo")]
    television = arrive(device({"width": 1280, "height": 720}), maker.code, button="Use as a television")
    people[0].button("Start", exact=False).click()

    maker.until(lambda: maker.table)
    moves = 0
    while not maker.table["ending"]:
        person = people[maker.table["scene"]["to_move"][0]]
        person.until(f"probe.tables.at(-1)?.beats.at(-1)?.number === {maker.beats[-1]['number']}")
        asked = person.table()["question"]
        if moves % 7 == 3:
            person.reload()
        table = person.table()
        assert table["question"] == asked
        person.play(table, eager(table))
        synced([maker])
        moves += 1
        if moves == 5:
            television.reload()
            television.audit()
        if not maker.table["ending"]:
            assert not television.page.locator(".hand, .fan [data-card]").count()

    for each in [*people, television]:
        expect(each.page.locator(".result")).to_be_visible()
    assert people[0].said(people[1].button("Rematch").tap) == "Ben wants a rematch."
    people[2].reload()
    expect(people[2].page.locator(".result")).to_contain_text("Ben wants a rematch")
    people[1].reload()
    expect(people[1].button("Withdraw my offer")).to_be_visible()
    server.deal(seed=2)
    people[0].button("Rematch").click()
    people[2].button("Rematch").tap()
    maker.until(lambda: not maker.table["ending"])
    assert maker.table["seat"] != 0


def test_no_hidden_card_reaches_the_page_at_first_on_return_or_after_undo(device):
    theirs = "2C 3D 5H 8S 10C KD JS"
    zones = {"hand:p1": "2S 3S 7D JH QH AH 9C", "hand:p2": theirs, "discard": "6C", "deck": "9H"}
    ann, frames = device(), []
    ann.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.extend([frame])))
    table = ann.sit("kings-court", position=position("kings-court", zones)).table()
    ann.play(table, "take 1")
    ann.reload()
    ann.table()
    ann.button("Undo").click()
    expect(ann.page.locator(".hand button")).to_have_count(7)
    assert {"resume", "move", "undo"} <= {json.loads(frame).get("cause") for frame in frames}
    seen = "".join(frames) + ann.page.content()
    assert '"7D"' in seen
    assert not [card for card in [*theirs.split(), "9H"] if f'"{card}"' in seen or f" {card}" in seen]
    assert "King of diamonds" not in seen


def test_a_second_tab_plays_while_the_first_still_looks_alive(device):
    ann = device().sit("gold-hoarders")
    first, question = ann.page, ann.table()["question"]
    ann.page = ann.new_tab()
    ann.page.goto(first.url)
    table = ann.table()
    assert table["question"] == question
    ann.play(table, ann.choose(table))
    expect(first.get_by_role("log")).to_contain_text("You played")


def test_an_absence_and_a_return_are_said_and_a_reload_is_not(device, server):
    maker, ben, cleo = party(server, "elements", people=3)
    ann = device().enter(maker.code, maker.token)
    ann.table()
    ann.until("probe.spoken.length")
    ben.close()
    ann.until("probe.room.members.some(({ online }) => !online)")
    ben.connect()
    assert ann.said(cleo.close) == "Cleo is away."
    assert ann.said(cleo.connect) == "Cleo is back."


def test_a_device_that_a_full_server_turns_away_keeps_its_seat(device, tmp_path):
    with Server(tmp_path, limits={"connections": 1}) as server:
        other = create(server)
        ann = device(server=server).sit("gold-hoarders")
        expect(ann.page.get_by_text("This server is full").first).to_be_visible()
        other.close()
        while ann.context.request.get(f"{server.url}/api/health").json()["connections"]:
            pass
        ann.reload()
        assert ann.table()["question"]
        ann.page.close()


def test_the_table_comes_back_by_itself_after_the_server_is_killed(device, tmp_path):
    with Server(tmp_path) as server:
        ann = device(server=server).sit("gold-hoarders")
        ann.play(table := ann.table(), ann.choose(table))
        ann.until("probe.settled()?.scene?.to_move.length === 1")
        before, log, heard = ann.table(), ann.page.get_by_role("log").text_content(), ann.probe("spoken.length")
        assert "Reconnecting" in ann.said(server.kill, "alerts")
        server.start()
        ann.until(f"probe.spoken.length > {heard}")
        table = ann.table()
        assert ann.probe("spoken")[heard:] == [table["summary"]]
        assert (table["question"], ann.page.get_by_role("log").text_content()) == (before["question"], log)
        ann.play(table, ann.choose(table))
        ann.page.close()
    ann.errors = [error for error in ann.errors if not error.startswith("WebSocket connection")]


def test_two_people_share_a_device_with_a_screen_between_their_hands(device, server):
    maker = create(server, name="Ann", game="kings-court", start=False, pace="instant")
    maker.do("settings", formalities=False)
    shared = device(PHONE).enter(maker.code, maker.token)
    shared.page.get_by_text("Share this device").tap()
    shared.page.get_by_label("Their name").fill("Ben")
    shared.button("Add").tap()
    shared.button("Start", exact=False).tap()
    expect(shared.page.locator(".screen")).to_be_visible()
    shared.audit()
    assert not faces(shared)

    shared.button("I am Ann", exact=False).tap()
    shared.play(shared.table(), "draw")
    drawn = shared.page.locator(".last").text_content()
    shared.play(shared.table(), "end")
    shared.play(table := shared.table(), shared.choose(table))
    anns = faces(shared)
    assert drawn in shared.page.content()
    shared.button("Pass to Ben").tap()
    expect(shared.page.locator(".screen")).to_be_visible()
    assert not faces(shared)
    assert drawn not in shared.page.content()
    shared.button("I am Ben", exact=False).tap()
    assert shared.table()["seat"] == 1
    expect(shared.page.locator(".hand button:focus")).to_have_count(1)
    assert len(faces(shared)) == 7
    assert not set(faces(shared)) & set(anns)


def test_a_bot_stands_in_the_seat_is_taken_back_and_moves_to_another_device(device, server):
    first, second = party(server, "smugglers-cove")
    ann, ben = (device(PHONE).enter(client.code, client.token) for client in (first, second))
    manage(ann, "Ben").get_by_role("button", name="Let a bot stand in").tap()
    first.until(lambda: first.table["scene"]["to_move"] == [0])
    ben.button("Take my seat back").tap()
    expect(ben.button("Take my seat back")).to_have_count(0)
    first.play(first.moves[0])
    ben.table()
    held = faces(ben)

    row = manage(ben, "Ben")
    row.get_by_role("button", name="Move to another device").tap()
    claim = row.locator(".code").text_content()
    assert ben.probe("spoken.at(-1)").endswith(" ".join(claim))
    laptop = device().open(f"/room/{first.code}")
    laptop.page.get_by_text("Moving a seat").click()
    laptop.page.get_by_label("Seat code").fill(claim)
    laptop.button("Take the seat").click()
    assert laptop.table()["seat"] == 1
    assert faces(laptop) == held
    expect(ben.page.get_by_role("link", name="Join a table")).to_be_visible()
    expect(ben.page.locator("h1")).to_have_text("No longer at this table")
    assert not faces(ben)


def test_removing_a_player_in_mid_game_takes_a_second_press_and_is_told(device, server):
    first, _ = party(server, "smugglers-cove")
    ann = device(PHONE).enter(first.code, first.token)
    row = manage(ann, "Ben")
    assert "A bot would play on" in ann.said(row.get_by_role("button", name="Remove").tap)
    assert len(synced([first])[0].room["members"]) == 2
    told = ann.said(row.get_by_role("button", name="Yes, remove").tap)
    assert told == "Ben has been removed. A bot plays on in that seat."


def test_the_host_sets_a_clock_silences_chat_and_hands_on_and_a_player_concedes(device, server):
    first, second = party(server, "gold-hoarders")
    ann = device().enter(first.code, first.token)
    assert ann.said(lambda: second.do("chat", text="Ahoy")) == "Ben says: Ahoy"
    ann.button("Chat 1").click()
    ann.audit()
    ann.button("People").click()
    ann.page.get_by_label("Clock").select_option(label="5 minutes")
    expect(ann.page.get_by_role("timer")).to_be_visible()
    ann.page.get_by_label("Allow chat").click()
    expect(ann.button("Chat")).to_have_count(0)
    manage(ann, "Ben").get_by_role("button", name="Make host").click()
    expect(ann.page.get_by_label("Clock")).to_have_count(0)
    ann.button("Concede").click()
    ann.button("Yes, concede").click()
    expect(ann.page.locator(".result h2")).to_have_text("Ben wins")
    assert not ann.probe("faults()")


def test_a_latecomer_watches_and_plays_the_next_game(device, server):
    clients = party(server, "merchants-contract")
    cleo = arrive(device(PHONE), clients[0].code, "Cleo")
    expect(cleo.page.get_by_text("You are watching")).to_be_visible()
    join(server, clients[0].code, watch=True)
    play_on(clients)
    expect(cleo.page.locator(".result")).to_be_visible()
    clients[0].do("plan", game="elements")
    clients[0].do("start")
    expect(cleo.page.get_by_role("toolbar", name="Your hand")).to_be_visible()
    assert not cleo.probe("faults()")
