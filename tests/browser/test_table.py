"""Touching, refusing, cancelling, travelling and focus, on tables that are set for the purpose."""

import pytest
from playwright.sync_api import expect

from foredeck.games.kit.layout import layout_json
from tests.browser.devices import DESKTOP, PHONE, SIDEWAYS
from tests.browser.tables import SHORT, crowded_elements, party, play_through, short_deal, ways_to_decisions
from tests.web.clients import synced
from tests.web.positions import position

CONTRACTS = {"hand:p1": "7H QS 4C 9D", "hand:p2": "2C 3C 5C", "left": "2H", "right": "3S", "deck": "KD 5D 6S"}
COURT = {
    "hand:p1": "2S 3S 7D JH QH AH 9C",
    "hand:p2": "2C 3D 5H 8S 10C KD JS",
    "discard": "6C 10H 4S 8D",
    "deck": "9H",
}


def contracts(ann, **plan):
    return ann.sit("merchants-contract", position=position("merchants-contract", CONTRACTS), **plan).table()


def lit(ann):
    return ann.page.locator(".lit").evaluate_all("all => all.map(it => it.dataset.thing)")


def moves_sent(ann):
    return [request["move"] for request in ann.probe("sent") if request["type"] == "move"]


def test_what_can_be_played_is_lit_and_anything_else_says_why_not(device):
    ann = device(PHONE)
    contracts(ann)
    assert sorted(lit(ann)) == ["card:7H", "card:QS"]
    reason = ann.said(lambda: ann.button("4 of clubs").tap(), "alerts")
    assert "heart" in reason.lower()
    expect(ann.page.locator(".notice")).to_contain_text(reason)
    assert ann.said(lambda: ann.touch('[data-thing="zone:deck"]'), "alerts")
    assert not moves_sent(ann)


def test_a_pile_is_asked_for_only_when_both_fit_and_a_half_made_move_is_never_sent(device):
    ann = device()
    contracts(ann)
    ann.press('[data-thing="card:QS"]')
    assert lit(ann) == ["zone:left", "zone:right"]
    assert ann.focused().startswith("Left contract")
    ann.audit()
    ann.page.keyboard.press("Escape")
    assert ann.focused().startswith("Queen of spades")
    assert [request["type"] for request in ann.probe("sent")] == ["hello"]
    ann.press('[data-thing="card:7H"]')
    assert moves_sent(ann) == ["play 7H left"]


def test_cards_travel_one_event_after_another(device):
    ann = device(reducedMotion=False, sounds=True)
    table = contracts(ann, pace="quick")
    ann.page.evaluate(
        """() => {
            window.flown = [];
            const note = ({ addedNodes }) => addedNodes.forEach((it) => flown.push(it.firstChild.dataset.card));
            const layer = document.getElementById("travel");
            new MutationObserver((all) => all.forEach(note)).observe(layer, { childList: true });
        }"""
    )
    ann.play(table, "play QS right")
    after = ann.table()
    assert ann.until("flown.length >= 3 && flown")[:3] == ["QS", "KD", "5D"]
    expect(ann.page.locator("#travel > *")).to_have_count(0)
    right = next(zone for zone in after["scene"]["zones"] if zone["name"] == "right")
    assert ann.page.locator('[data-zone="right"] .card').last.get_attribute("data-card") == right["cards"][0]


def test_focus_goes_to_the_neighbour_and_stays_put_through_a_new_order(device):
    ann = device()
    contracts(ann)
    ann.press('[data-thing="card:7H"]')
    ann.table()
    assert ann.focused().startswith("Queen of spades")
    hand = ann.page.get_by_role("toolbar", name="Your hand")
    ann.page.keyboard.press("Home")
    assert hand.locator("[tabindex='0']").count() == 1

    ann.sit("kings-court", position=position("kings-court", COURT)).table()
    for card in hand.locator("button").element_handles():
        card.focus()
        before = ann.probe("focuses"), hand.locator(".card").evaluate_all("all => all.map(it => it.dataset.card)")
        ann.page.evaluate(
            """async () => {
                const { settings } = await import("/static/js/settings.js");
                settings.choose({ sort: settings.now.sort === "rank" ? "suit" : "rank" });
            }"""
        )
        assert hand.locator(".card").evaluate_all("all => all.map(it => it.dataset.card)") != before[1]
        assert ann.probe("focuses") == before[0]
        assert not ann.probe("faults()")


def test_the_moves_are_one_key_above_the_hand_and_focus_comes_back_to_it(device):
    ann = device()
    ann.sit("kings-court", position=position("kings-court", COURT)).table()
    ann.page.keyboard.press("ArrowUp")
    assert ann.focused() == "Draw from the deck"
    ann.page.keyboard.down("Enter")
    assert ann.table()["scene"]["step"] == "discard"
    expect(ann.page.locator(".hand .lit:focus")).to_have_count(1)
    ann.page.keyboard.down("Enter")  # still held, so it repeats
    assert moves_sent(ann) == ["draw"]


def test_a_move_is_made_under_a_panel_that_hides_a_phones_hand(device):
    ann = device(PHONE)
    ann.sit("kings-court", position=position("kings-court", COURT)).table()
    ann.button("Rules").tap()
    expect(ann.page.locator(".hand")).to_be_hidden()
    ann.touch('[data-move="draw"]')
    ann.table()
    assert ann.focused() == "Rules"


def test_an_opponents_move_is_said_and_leaves_focus_alone(device, server):
    server.deal(1, position("merchants-contract", {**CONTRACTS, "hand:p1": "7H 8H 9H"}))
    first, second = party(server, "merchants-contract")
    ben = device().enter(second.code, second.token)
    ben.until("probe.spoken.length")
    ben.page.keyboard.press("End")
    focused = ben.probe("focuses")
    assert "7 of hearts" in ben.said(lambda: first.play("play 7H left"))
    assert ben.probe("focuses") == focused


def test_a_deep_take_is_previewed_and_units_are_listed(device):
    ann = device(PHONE)
    ann.sit("kings-court", position=position("kings-court", COURT)).table()
    expect(ann.page.locator(".chips .private").first).to_contain_text("need the King")
    expect(ann.page.locator(".stages [aria-current]")).to_have_text("Draw")
    ann.touch('[data-thing="depth:discard:3"]')
    expect(ann.page.locator(".notice")).to_contain_text("4 of spades")
    expect(ann.page.locator(".brought")).to_have_count(2)
    assert not moves_sent(ann)
    ann.touch('[data-move="take 3"]')
    ann.table()
    expect(ann.page.locator(".notice", has_text="KC2")).to_be_in_viewport()
    expect(ann.page.locator('[data-move="lay 2S 3S 4S"]')).to_be_visible()
    ann.touch('[data-thing="card:2S"]')
    assert sorted(lit(ann)) == ["card:3S", "card:4S"]
    ann.button("Cancel").tap()
    assert moves_sent(ann) == ["take 3"]


def test_the_grid_is_walked_by_arrows_and_a_shown_hand_stays(device, server):
    souls = [rank + suit for rank in "JKAQ" for suit in "CDHS"]
    slots = {f"slot:{at + 1}": soul for at, soul in enumerate(souls) if at != 2}
    set_table = position("divination", {**slots, "hand:p1": "JK 2C 3C 4C 5C", "hand:p2": "JH 6D 7D 8D 9D"})
    server.deal(seed=1, position={**set_table, "values": {"turn": 2, "active": "p1"}})
    first, second = party(server, "divination")
    ann = device().enter(first.code, first.token)
    table = ann.table()
    ann.page.locator('[data-zone="slot:2"]').focus()
    for key, heard in [
        ("ArrowRight", "Slot 3: empty"),
        ("ArrowDown", "Slot 11: face down"),
        ("End", "Slot 16: face down"),
    ]:
        ann.page.keyboard.press(key)
        assert ann.focused().startswith(heard)

    ann.play(table, "joker")
    synced([second])
    second.play("challenge 6D")
    ann.reload()
    tray = ann.page.get_by_role("region", name="Cards on show")
    expect(tray).to_contain_text("Jack of hearts")
    expect(tray).not_to_contain_text("6 of diamonds")  # it has left that hand
    expect(ann.page.get_by_role("log")).to_contain_text("Jack of hearts")
    ann.audit()
    ann.press(".tray button")
    expect(tray).to_have_count(0)

    expect(ann.page.locator('.fan [data-card="JH"]')).to_have_count(0)
    ann.button("Memory aid").click()
    expect(ann.page.locator('.fan [data-card="JH"]')).to_have_count(1)
    assert not ann.probe("faults()")


def test_the_slot_that_a_soul_went_back_to_is_marked(device, server):
    seed, played = dict(ways_to_decisions("divination", {}))["return", "return"]
    server.deal(seed=seed)
    clients = play_through(party(server, "divination"), played)
    mover, other = sorted(clients, key=lambda client: not client.question)
    ann = device().enter(other.code, other.token)
    expect(ann.page.locator(".slot")).to_have_count(16)
    empty = ann.page.locator(".slot:has(.outline)").first.get_attribute("data-zone")
    mover.play(mover.moves[0])
    expect(ann.page.locator(".slot:has(.fresh)")).to_have_attribute("data-zone", empty)
    expect(ann.page.locator(".slot:has(.fresh)")).to_contain_text("just put here")


@pytest.mark.parametrize(
    "size", [SIDEWAYS, DESKTOP, {"width": 640, "height": 400}], ids=["sideways", "desktop", "zoomed"]
)
@pytest.mark.long
def test_eight_seats_and_a_hand_of_25_fit(device, size):
    ann = device(size)
    table = ann.sit("elements", bots=["random"] * 7, position=crowded_elements()).table()
    expect(ann.page.locator(".hand button")).to_have_count(25)
    ann.audit()
    if size != {"width": 640, "height": 400}:
        for target in ann.page.locator(".hand button, .player").all():
            expect(target).to_be_in_viewport(ratio=0.95)
    ann.play(table, table["question"]["moves"][-1])
    assert "I seek" in ann.page.get_by_role("log").text_content()


def test_a_hint_lights_its_move_and_undo_takes_one_back(device):
    ann = device()
    table = ann.sit("kings-court", position=position("kings-court", COURT)).table()
    assert ann.said(ann.button("Hint").click)
    expect(ann.page.locator(".suggested").first).to_be_visible()
    ann.play(table, "take 1")
    ann.table()
    expect(ann.page.locator(".hand button")).to_have_count(8)
    assert ann.said(ann.button("Undo").click)
    expect(ann.page.locator(".hand button")).to_have_count(7)
    ann.play(ann.table(), "draw")
    ann.table()
    expect(ann.button("Undo")).to_be_disabled()
    assert ann.said(lambda: ann.press('[title="Undo"]'), "alerts")


def test_keys_repeat_walk_the_history_and_can_be_switched_off(device):
    ann = device()
    ann.play(contracts(ann), "play 7H left")
    ann.table()

    def hear(key):
        return ann.said(lambda: ann.page.keyboard.press(key))

    assert hear("h") == hear("H") == ann.said(ann.button("My hand").click)
    entries = [" ".join(text.split()) for text in ann.page.locator(".log p").all_text_contents()]
    assert [hear(","), hear(","), hear(".")] == [entries[-1], entries[-2], entries[-1]]
    assert "H: My hand" in hear("?")

    ann.press('[title="Settings"]')
    ann.page.get_by_label("Letter keys").uncheck()
    ann.page.keyboard.press("Escape")
    expect(ann.button("Settings")).to_be_focused()
    asked = ann.probe("sent.length")
    ann.page.keyboard.press("h")
    assert ann.probe("sent.length") == asked


def test_the_command_box_asks_which_and_gives_back_what_it_cannot_read(device):
    ann = device()
    contracts(ann)
    box = ann.page.get_by_role("textbox", name="Command")
    assert ann.said(lambda: ann.type("zzz qqq"), "alerts")
    expect(box).to_have_value("zzz qqq")
    assert "left" in ann.said(lambda: ann.type("queen of spades"), "alerts")
    expect(ann.page.locator(".actions [data-move]")).to_have_count(2)
    assert "Queen of spades" in ann.said(lambda: ann.type("right"))
    expect(box).to_be_focused()
    ann.type("rules")
    expect(ann.page.get_by_role("region", name="Rules")).to_be_visible()


def test_settings_show_and_last(device):
    ann = device(PHONE)
    contracts(ann)
    for panel in ("Rules", "People", "Settings"):
        ann.button(panel).tap()
        expect(ann.page.locator(".leaf > *").first).to_be_visible()
        ann.audit()
    ann.page.get_by_label("Four-colour suits").check()
    ann.page.get_by_label("High contrast").check()
    ann.page.get_by_label("Bots’ pace").select_option(label="Slow")
    ann.until("probe.room.settings.pace === 'slow'")
    ann.reload()
    ann.table()
    ann.until("document.querySelector('.hand img[src$=\"4C-4.svg\"]')?.naturalWidth")
    expect(ann.page.locator("html")).to_contain_class("high-contrast")
    ann.audit()


@pytest.mark.parametrize("voice", ["all", "public"])
def test_only_the_private_voice_reads_a_drawn_card(device, voice):
    ann = device()
    table = ann.sit("kings-court", position=position("kings-court", COURT)).table()
    ann.page.evaluate("() => { window.aloud = []; speechSynthesis.speak = ({ text }) => aloud.push(text); }")
    ann.button("Settings").click()
    ann.page.get_by_label("Browser’s voice").select_option(label={"all": "Everything", "public": "Public only"}[voice])
    ann.play(table, "draw")
    ann.until("probe.spoken.some((it) => it.includes('Discard a card'))")
    aloud = " ".join(ann.page.evaluate("aloud"))
    assert "drew" in aloud
    assert ("9 of hearts" in aloud) == (voice == "all")


def test_a_game_with_no_layout_gets_a_table(device, server):
    ann = device(PHONE)

    def without_layout(route):
        route.fulfill(json={**route.fetch().json(), "layout": layout_json(None)})

    ann.page.route("**/api/games/*", without_layout)
    for game in ("smugglers-cove", "merchants-contract"):
        ann.sit(game, short_deal(game), options=SHORT[game]).table()
        ann.audit()
        assert ann.finish()["ending"]["winners"]
        for caption in ann.page.locator(".laid .caption, .own .caption").all():
            expect(caption).to_be_visible()
            assert "Plunder" in caption.get_attribute("data-label")
        assert game != "smugglers-cove" or ann.page.locator(".laid .caption, .own .caption").count()


def test_a_move_that_names_a_card_and_a_suit_is_a_touch_and_then_a_button(device):
    """No game of ours has one, so the server's question is given four, as Crazy Eights would ask it."""
    ann = device()
    table = contracts(ann)
    suits = ["clubs", "diamonds", "hearts", "spades"]
    moves = [
        {
            "text": f"play QS {suit}",
            "verb": "play",
            "label": f"Name {suit}",
            "args": [{"kind": "card", "value": "QS"}, {"kind": "choice", "value": suit}],
        }
        for suit in suits
    ]
    asked = {**table, "cause": "change", "beats": [], "question": {"id": "x", "moves": moves, "automatic": False}}
    ann.page.evaluate("(table) => probe.sockets[0].onmessage({ data: JSON.stringify(table) })", asked)
    expect(ann.page.locator(".lit")).to_have_count(1)
    ann.press('[data-thing="card:QS"]')
    expect(ann.page.locator(".actions [data-move]")).to_have_text([f"Name {suit}" for suit in suits])
    assert ann.focused() == "Name clubs"
    ann.press('[data-move="play QS hearts"]')
    assert moves_sent(ann) == ["play QS hearts"]


def test_a_face_up_pile_can_be_looked_through(device):
    ann = device(PHONE)
    ann.play(contracts(ann), "play QS right")
    ann.table()
    assert "King of diamonds" in ann.said(lambda: ann.touch('[data-thing="zone:right"]'))
    expect(ann.page.locator('.tray [data-card="KD"]')).to_be_visible()
