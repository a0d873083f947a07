"""A review in a replay, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import PHONE
from tests.review.games import missed_court

pytestmark = pytest.mark.slow


def test_a_moment_is_shown_and_spoken_each_time(device, tmp_path):
    missed_court().save(tmp_path / "game.json")
    ann = device(PHONE)
    ann.open("/replay").page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    show = ann.page.get_by_role("button", name=re.compile("^Show this moment. Turn 1: a missed win"))
    for _ in range(2):  # the second time, the replay is at that move already
        ann.button("Review").press("Enter")
        expect(show).to_be_visible(timeout=120_000)
        heard = len(ann.probe("spoken"))
        show.press("Enter")
        ann.until(f"probe.spoken.slice({heard}).some((it) => it.includes('Better was'))")
        expect(ann.page.locator(".remark")).to_contain_text("Better was")
