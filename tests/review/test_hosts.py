"""A review on the server, and on a phone's page."""

import re

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

import foredeck
from foredeck.formats.records import Record
from foredeck.play.review.types import ReviewProgress
from tests.browser.conftest import browser, device
from tests.browser.devices import PHONE
from tests.review.games import last_cards
from tests.web.clients import HTTP
from tests.web.serving import Server

__all__ = ["browser", "device"]
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), limits={"review_seconds": 1}) as running:
        yield running


def test_the_server_reviews_only_a_seat_of_a_finished_game(server):
    def refusal(game, seat):
        answer = HTTP.post(f"{server.url}/api/replay/review?seat={seat}", content=Record.of(game).to_json())
        assert answer.status_code == 400
        return answer.json()["text"]

    game = foredeck.new_game("elements", seed=1)
    assert "not finished" in refusal(game, 0)
    game.concede(0)
    assert "from 0 to 1" in refusal(game, "all")
    answer = HTTP.post(f"{server.url}/api/replay/review?seat=1", content=Record.of(game).to_json())
    assert TypeAdapter(ReviewProgress).validate_json(answer.content, strict=True)["review"]["seat"] == 1


def test_from_the_end_of_a_game_to_its_review_and_the_moment_of_the_mistake(device):
    ann = device(PHONE).sit("merchants-contract", position=last_cards(), seat=0)
    page = ann.page
    ann.play(ann.table(), "play KH left")
    assert ann.finish()["ending"]["winners"] == [1]
    page.get_by_role("link", name="Review").tap()
    review = page.get_by_role("region", name="Review")
    expect(review).to_contain_text("What cost most", timeout=240_000)
    ann.until("probe.spoken.some((text) => text.startsWith('The review is ready.'))")
    chart = review.get_by_role("slider", name="Your chance of winning")
    chart.press("End")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("The end: you lost"))
    ann.audit()

    review.get_by_role("listitem").get_by_role("button", name="Turn 1: a").tap()
    expect(page.locator(".remark")).to_contain_text("Better was")
    expect(page.locator(".hand [data-card]")).to_have_count(2)
    expect(page.locator(".seat .player [data-card]")).to_have_count(0)
    assert page.evaluate("Boolean(document.activeElement.closest('.dock'))")
    ann.button("Review").tap()
    expect(review.get_by_role("listitem").get_by_role("button", name="Turn 1: a")).to_be_focused()
