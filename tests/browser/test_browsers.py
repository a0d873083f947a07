"""Browsers as people have them: with storage blocked, translating, composing, filling in, and in another tab."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import HERE
from tests.browser.tables import party, short_deal
from tests.web.clients import synced

pytestmark = pytest.mark.slow

BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("Denied", "SecurityError"); }});
}"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }"

# A hidden tab draws no frames, and its timers may wait a minute.
HIDE = """() => {
    window.usual = {setTimeout, requestAnimationFrame};
    window.setTimeout = window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", {value: true, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOW = """() => {
    Object.assign(window, usual);
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
}"""
ALERTS = """window.heard = {asked: 0, open: [], notes: 0};
window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (heard.asked++, Notification.permission = window.answer);
    constructor(title, {body}) { heard.open.push(`${title}: ${body}`); }
    close() { heard.open = []; }
};
OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.notes++;"""


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
@pytest.mark.long
def test_without_storage_a_game_outlasts_navigation_and_a_reload(device, trouble):
    ann = device()
    ann.page.add_init_script(trouble)
    ann.open("/about").page.get_by_label("pace").select_option(label="Instant")
    ann.page.get_by_role("link", name="Foredeck").click()
    expect(ann.page.get_by_text("last only as long as this tab")).to_be_visible()
    ann.button("Play Merchant's Contract").click()
    asked = ann.table()["question"]
    assert ann.probe("room.settings.pace") == "instant"
    expect(ann.page.locator(".notice")).to_contain_text("your seat will be lost if you close this tab")
    ann.reload()
    assert ann.table()["question"] == asked
    ann.page.go_back()
    ann.page.get_by_role("link", name="My games").click()
    ann.reload()
    expect(ann.page.locator(".standing")).to_have_text("Your turn")
    ann.page.get_by_role("link", name="Resume").click()
    table = ann.table()
    ann.play(table, ann.choose(table), "command")


@pytest.mark.long
def test_a_translated_table_says_what_an_untranslated_one_does_through_a_whole_game(device):
    ann = device()
    ann.page.add_init_script(path=HERE / "translator.js")
    ann.sit("merchants-contract", seed=short_deal("merchants-contract"))
    plain = ann.new_tab()
    plain.goto(ann.page.url)
    text = "[...document.querySelectorAll('.felt, .prompt, .result, .hand, .log')].map(it => it.textContent).join()"
    ann.page.evaluate("void probe.until(() => window.heading = document.querySelector('h1 font'))")
    while True:
        table = ann.table()
        plain.evaluate("(id) => probe.until(() => (probe.settled()?.question?.id ?? 0) === id && probe.settled())",
                       table["question"]["id"] if table["question"] else 0)  # fmt: skip
        ann.until("!/[a-z]/.test(document.querySelector('.log > p:last-child').textContent.replace(/Bosun/g, ''))")
        assert ann.page.evaluate(text).upper() == plain.evaluate(text).upper()
        if table["ending"]:
            break
        ann.play(table, ann.choose(table))
    assert ann.page.evaluate("heading.isConnected"), "what has not changed keeps its translation"
    assert ann.page.locator(".card").evaluate_all("(all) => all.length && all.every((card) => !card.translate)")


def test_an_input_method_keeps_its_keys_and_its_text_while_the_game_goes_on(device, server):
    anne, ben = party(server, "merchants-contract")
    page = (second := device().enter(ben.code, ben.token)).page
    devtools = second.context.new_cdp_session(page)
    second.button("Chat").click()
    for box in ("#command", "#chat"):
        page.focus(box)
        devtools.send("Input.imeSetComposition", {"text": "にほ", "selectionStart": 2, "selectionEnd": 2})
        second.said(lambda: anne.do("chat", text="Ahoy"))
        page.keyboard.press("Enter")
        page.keyboard.press("Escape")
        page.keyboard.insert_text("日本")
        # Safari sends the key after the composition has ended.
        page.dispatch_event(box, "keydown", {"key": "Escape", "keyCode": 229})
        expect(page.locator(box)).to_be_focused()
        expect(page.locator(box)).to_have_value("日本")
    page.evaluate("() => { for (const _ of 'ab') document.getElementById('chat').form.requestSubmit(); }")
    assert [sent["text"] for sent in second.probe("sent") if "text" in sent] == ["日本"]


def test_the_letter_keys_work_on_any_layout_and_after_a_click_on_the_felt(device):
    ann = device().sit("merchants-contract")
    ann.table()
    ann.page.locator(".felt").click(position={"x": 30, "y": 30})
    press = """(event) => {
        const before = probe.sent.length;
        const key = new KeyboardEvent("keydown", {bubbles: true, cancelable: true, ...event});
        return document.activeElement.dispatchEvent(key) ? null : (probe.sent[before]?.about ?? "taken");
    }"""
    both = {"ctrlKey": True, "altKey": True}
    for key, code, held, meant in [
        ("р", "KeyH", {}, "hand"),  # Russian
        ("б", "Comma", {}, "taken"),
        ("σ", "KeyS", {}, "score"),  # Greek
        ("a", "KeyQ", {}, "moves"),  # AZERTY
        ("q", "KeyA", {}, None),
        ("h", "KeyJ", {}, "hand"),  # Dvorak
        ("d", "KeyH", {}, None),
        ("?", "KeyW", {**both, "modifierAltGraph": True}, "taken"),  # Brazilian
        ("€", "KeyE", {**both, "modifierAltGraph": True}, None),
        ("с", "KeyC", {"ctrlKey": True}, None),
        ("t", "KeyT", both, None),
    ]:
        assert ann.page.evaluate(press, {"key": key, "code": code, **held}) == meant, key


def test_what_is_filled_in_without_an_event_is_what_is_dealt(device):
    ann = device().open("/?game=kings-court")
    ann.until("performance.getEntries().some(({name}) => name.endsWith('/plan'))")
    ann.page.get_by_text("House rules", exact=True).click()
    ann.page.evaluate("""() => {
        const control = (text) => [...document.querySelectorAll("label")].find((it) => it.textContent === text).control;
        control("Your name").value = "Zoë";
        control("Players").selectedIndex = 1;
        control("Bot in seat 2").selectedIndex = 0;
        document.querySelector("[type=number]").value = "2";
    }""")
    ann.button("Deal").click()
    ann.table()
    sitting = ann.probe("room.sitting")
    assert [seat["bot"] or seat["name"] for seat in sitting["seats"]] == ["Zoë", "random", "medium"]
    assert sitting["options"]["ante"] == 2
    expect(ann.page.locator("#command")).to_have_attribute("autocomplete", "off")


@pytest.mark.parametrize("answer", [None, "granted", "denied"])
def test_a_hidden_tab_calls_its_player_to_their_turn(device, server, answer):
    anne, ben = party(server, "merchants-contract")
    second = device()
    page = second.page
    page.add_init_script(f"{ALERTS} window.answer = '{answer}';")
    second.enter(ben.code, ben.token)
    if answer:
        second.button("Settings").click()
        assert page.evaluate("heard.asked") == 0
        page.get_by_label("Call me to my turn").select_option(label="With a notification")
        page.evaluate("heard.notes = 0")
    page.evaluate(HIDE)
    assert page.title() == "Merchant's Contract – Foredeck"
    while not ben.question:
        anne.play(anne.moves[0])
        synced([anne, ben])
    expect(page).to_have_title("● Your turn: Merchant's Contract – Foredeck")
    assert page.get_attribute("link[rel=icon]", "href").endswith("/favicon-turn.svg")
    heard = page.evaluate("heard")
    assert heard["open"] == ["Foredeck: Your turn: Merchant's Contract"] * (answer == "granted")
    assert (heard["asked"], heard["notes"] > 0) == (bool(answer), answer == "denied")
    page.evaluate(SHOW)
    assert "●" not in page.title()
    assert page.get_attribute("link[rel=icon]", "href").endswith("/favicon.svg")
    assert not page.evaluate("heard.open")
