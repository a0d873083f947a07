"""All that matters is on a phone's screen, and a tap does what was meant, once."""

import pytest
from playwright.sync_api import expect

from foredeck.catalog.shelf import find_game
from tests.browser.devices import NARROW, PHONE, SIDEWAYS
from tests.browser.tables import SHORT, crowded_elements
from tests.browser.test_table import COURT, contracts, moves_sent
from tests.web.clients import create
from tests.web.positions import position

SIZES = [PHONE, NARROW, SIDEWAYS, {"width": 667, "height": 320}]


def fits_every_phone(ann):
    for size in SIZES:
        ann.page.set_viewport_size(size)
        assert not ann.probe("faults()"), size
        assert not ann.probe("smallTargets()"), size


def after_moves(ann, server, game, players, moves, **plan):
    """The moves are made without the page, which is quicker."""
    client = create(server, name="Ann", game=game, bots=["medium"] * (players - 1), pace="instant", **plan)
    for _ in range(moves):
        client.play(ann.choose(client.wait_for_turn().table)["text"])
    client.wait_for_turn().close()
    return ann.enter(client.code, client.token).table()


def hand(ann):
    return ann.page.locator(".hand .card").evaluate_all("all => all.map(it => it.dataset.card)")


def centre(ann, selector):
    box = ann.page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(ann, selector):
    spot = centre(ann, selector)
    ann.page.touchscreen.tap(*spot)
    ann.table()
    ann.page.evaluate("probe.hasty = true")
    ann.page.touchscreen.tap(*spot)
    ann.page.evaluate("probe.hasty = false")


@pytest.mark.parametrize("game", SHORT)
def test_the_fullest_table_fits_with_a_hint_on_show(device, server, game):
    ann = device(PHONE)
    after_moves(ann, server, game, find_game(game).box.most, 4)
    fits_every_phone(ann)
    ann.said(ann.button("Hint").tap)
    fits_every_phone(ann)


def test_the_largest_hands_fit(device):
    ann = device(PHONE)
    ann.sit("elements", bots=["random"] * 7, position=crowded_elements()).table()
    fits_every_phone(ann)
    many = " ".join(rank + suit for rank in "2345" for suit in "CDHS")
    zones = {"hand:p1": many, "hand:p2": "9C", "unit:p1:1": "6C 7C 8C", "unit:p2:1": "9D 9H 9S", "discard": "6D"}
    options = {"attacks": True}
    ann.play(
        ann.sit("kings-court", position=position("kings-court", zones, 2, options), options=options).table(), "draw"
    )
    ann.table()
    fits_every_phone(ann)
    ann.page.set_viewport_size(PHONE)
    for number in ann.page.locator('[data-zone^="unit"] .number').all():
        expect(number).to_be_visible()
    assert ann.page.locator('[data-zone^="unit"] .number[data-label="1"]').count() == 2


def test_a_table_of_eight_shows_what_each_has_asked_for(device, server):
    ann = device(NARROW)
    table = after_moves(ann, server, "elements", 8, 6)
    known = [zone for zone in table["scene"]["zones"] if zone["family"] == "hand" and not zone["visible"]]
    tokens = ann.page.locator(".plate .token")
    assert tokens.count() == sum(card is not None for zone in known for card in zone["cards"]) > 7
    for token in tokens.all():
        expect(token).to_be_in_viewport(ratio=1)


def test_a_long_move_is_shown_whole_and_the_log_opens_at_its_end(device, server):
    ann = device(PHONE)
    after_moves(ann, server, "gold-hoarders", 2, 5)
    ann.page.evaluate("document.querySelector('.last').textContent += ' And so on, at length.'.repeat(8)")
    assert ann.page.locator(".last").evaluate("it => it.clientHeight > 60 && it.scrollHeight <= it.clientHeight")
    ann.reload()
    ann.button("Log").tap()
    at_its_end = (
        "(it => it.scrollTop > it.scrollHeight - it.clientHeight - 2 && it.scrollTop)(document.querySelector('.log'))"
    )
    ann.until(at_its_end)
    ann.page.get_by_role("log").evaluate("log => log.scrollTo(0, 0)")
    ann.play(table := ann.table(), ann.choose(table), "command")
    ann.table()
    ann.until(at_its_end)
    ann.audit()


@pytest.mark.parametrize("game", ["gold-hoarders", "smugglers-cove"])
def test_a_contest_stays_until_the_player_goes_on_and_can_be_called_back(device, game):
    ann = device(PHONE, reducedMotion=False, sounds=True)
    move = ann.choose(table := ann.sit(game, pace="quick").table())
    ann.play(table, move)
    cards = ann.page.locator(".contest li .card")
    for _ in range(2):
        ann.table()
        expect(cards).to_have_count(2)
        assert cards.first.get_attribute("data-card") == move["args"][0]["value"]
        assert cards.last.get_attribute("data-card")
        assert not ann.page.locator(".felt .banner").count()
        ann.reload()
    television = ann.new_tab()
    television.goto(f"{ann.page.url}?television")
    expect(television.locator(".contest li [data-card]")).to_have_count(2)
    television.close()
    ann.table()
    ann.button("Go on").tap()
    expect(ann.page.locator(".contests, .sealed .turned")).to_have_count(0)
    ann.button("Last result").tap()
    expect(cards).to_have_count(2)
    ann.page.evaluate("Promise.all(document.querySelector('.contests').getAnimations().map(it => it.finished))")
    ann.audit()


def test_a_double_tap_plays_one_card_and_does_not_drop_the_card_that_it_picked(device):
    ann = device(PHONE)
    ann.sit("smugglers-cove").table()
    double_tap(ann, ".hand button")
    assert len(moves_sent(ann)) == 1
    contracts(ann)
    double_tap(ann, '[data-thing="card:QS"]')
    expect(ann.page.locator(".picked")).to_have_attribute("data-thing", "card:QS")


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_line_that_fits_many_moves_leaves_the_hand_in_sight(device, size):
    zones = {"hand:p1": "7H 8H 9H 4C 9D", "hand:p2": "2C 3C 5C", "left": "2H", "right": "3H"}
    ann = device(size).sit("merchants-contract", position=position("merchants-contract", zones))
    ann.table()
    assert "type moves" in ann.said(lambda: ann.type("play a card"), "alerts")
    expect(ann.button("All moves")).to_be_visible()
    assert not ann.probe("faults()")


def test_a_pile_can_be_tapped_before_its_card(device):
    ann = device(PHONE)
    ann.play(contracts(ann), "play 7H left")
    ann.table()
    ann.touch('[data-thing="zone:left"]')
    assert ann.probe("spoken.at(-1)").endswith("Now choose a card.")
    ann.touch('[data-thing="card:QS"]')
    assert moves_sent(ann)[-1] == "play QS left"


def test_a_hand_is_arranged_by_drag_and_by_keys_and_stays_so(device):
    ann = device()
    ann.sit("kings-court", position=position("kings-court", COURT)).table()
    first, second, *rest = in_order = hand(ann)
    ann.page.mouse.move(*centre(ann, ".hand button"))
    ann.page.mouse.down()
    ann.page.mouse.move(*centre(ann, ".hand button:last-child"), steps=6)
    ann.page.mouse.up()
    assert hand(ann) == [second, *rest, first]
    assert ann.said(lambda: ann.page.keyboard.press("Shift+ArrowLeft")).endswith(", 6 of 7.")
    arranged = [second, *rest[:-1], first, rest[-1]]
    assert (hand(ann), ann.probe("sent.filter((it) => it.id)")) == (arranged, [])
    ann.play(ann.table(), "draw")
    ann.table()
    ann.reload()
    ann.table()
    assert hand(ann) == [*arranged, "9H"]
    ann.button("Sort my hand").click()
    assert [card for card in hand(ann) if card != "9H"] == in_order


def test_a_replays_plates_have_their_counts(device, server):
    ann = device(PHONE)
    ending = create(server, game="merchants-contract", pace="instant").play_out()
    ann.open(ending["record"].replace("/api/records", "/replay"))
    expect(ann.page.locator(".plate .lines > *").first).to_have_attribute("data-label", "5 cards to deliver")
    fits_every_phone(ann)
    ann.button("To the end").tap()
    expect(ann.page.locator(".contest .won")).to_have_count(len(ending["winners"]))
