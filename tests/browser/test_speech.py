"""What is said, and what a low-vision player sees. tests/orca listens with a real screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_table import CONTRACTS, COURT, contracts, moves_sent
from tests.web.clients import create
from tests.web.positions import NO_SECOND_UNIT, court, position


def heard_until(ann, words):
    ann.until(f"probe.spoken.some((it) => it.includes('{words}'))")
    return " ".join(ann.probe("spoken"))


def test_a_run_of_forced_draws_is_summed_up(device):
    zones = {"hand:p1": "2C 3C", "hand:p2": "2D 3D", "left": "7H", "right": "7S", "deck": "4C 4D 5C 5D 6C 6D 2H 8D"}
    heard = heard_until(device().sit("merchants-contract", position=position("merchants-contract", zones)), "Your turn")
    assert "Bosun drew 4 cards. You drew the 5 of clubs, the 6 of clubs and the 2 of hearts. Your turn" in heard


@pytest.mark.long
def test_brief_speech_leaves_out_waiting_and_rulings_and_old_messages_are_cleared(device):
    ann = device(brief=True)
    ann.play(ann.sit("kings-court", position=position("kings-court", COURT)).table(), "draw")
    ann.play(table := ann.table(), ann.choose(table))
    heard = heard_until(ann, "Bosun")
    assert re.search("You drew.*Discard a card.*You discarded", heard)
    assert not re.search("Waiting|Our ruling", heard)
    assert "Our ruling" in ann.page.get_by_role("log").text_content()
    expect(ann.page.locator("#polite")).to_be_empty()


def test_one_key_reaches_the_answers_and_a_late_enter_answers_no_other_question(device):
    ann = device()
    ann.sit("kings-court", position=court(first=NO_SECOND_UNIT, deck="2S")).table()
    assert heard_until(ann, "Your turn").endswith("G for choices.")
    ann.page.keyboard.press("g")
    expect(ann.page.locator('[data-thing="zone:deck"]')).to_be_focused()
    ann.page.evaluate(
        "() => { const now = performance.now() + 1; performance.now = () => now; }"
    )  # however slow this is
    ann.page.keyboard.press("Enter")
    ann.until("probe.settled()?.scene.step === 'discard'")
    ann.page.keyboard.press("Enter")
    assert moves_sent(ann) == ["draw"]
    ann.page.keyboard.press("Enter")
    assert moves_sent(ann)[1].startswith("discard")


def test_a_rearranged_hand_is_read_in_the_order_that_it_is_walked(device):
    ann = device(sort="rank")
    contracts(ann)
    heard_until(ann, "Your turn")
    heard = ann.said(lambda: ann.page.keyboard.press("h"))
    assert heard == "Your hand: 4 of clubs, 7 of hearts, 9 of diamonds and Queen of spades."
    assert ann.said(lambda: ann.type("read my hand")) == heard


def test_a_replay_answers_the_keys_and_the_command_box(device, server):
    server.deal(1, position("merchants-contract", CONTRACTS))
    ending = create(server, game="merchants-contract", pace="instant").play_out()
    ann = device().open(ending["record"].replace("/api/records", "/replay"))
    heard_until(ann, "The deal")
    assert "2 of hearts" in ann.said(lambda: ann.page.keyboard.press("c"))
    assert "3 of spades" in ann.said(lambda: ann.type("what is on the right?"))


def test_at_400_percent_the_grid_is_whole_and_an_answer_comes_into_sight(device):
    ann = device({"width": 320, "height": 200})
    ann.sit("divination").table()  # which checks that no card is off either side
    ann.button("Log").click()
    ann.button("Counts").click()
    expect(ann.page.locator(".dock .notice")).to_be_in_viewport()


def test_the_rules_print_black_on_white_in_high_contrast(device):
    ann = device(highContrast=True).open("/rules/elements")
    ann.page.emulate_media(media="print")
    expect(ann.page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
    expect(ann.page.locator(".page")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
