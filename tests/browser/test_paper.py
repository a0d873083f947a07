"""The page that `foredeck print` writes, as a browser prints it."""

import re
from pathlib import Path

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.web.printing.deck import deck_of, whole_sheet
from foredeck.web.printing.page import Choices, page_of, sheet_count

SALTMARKET = Path(__file__).parents[2] / "examples/saltmarket.py"
MM = 96 / 25.4
BOXES = """(cards) => cards.map((card) => {
    const [{ x, y, width, height }, sheet] = [card, card.parentElement].map((it) => it.getBoundingClientRect());
    return { left: x - sheet.x, right: sheet.right - x - width, top: y - sheet.y, width, height };
})"""


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "large"), [("A4", False), ("Letter", True)])
def test_cards_are_poker_size_whole_and_behind_their_backs(browser, paper, large):
    entry = find_game(SALTMARKET)
    copies = whole_sheet(entry)
    deck = deck_of(entry, type(copies)(list(copies)), large)  # one of each, which leaves the last sheet part empty
    with browser.new_page() as page:
        page.set_content(page_of(entry, deck, Choices(backs=True, large=large)))
        page.emulate_media(media="print")
        pages = len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))
        fronts, backs = (page.eval_on_selector_all(f".{side} > .card", BOXES) for side in ("fronts", "backs"))
        cut = page.eval_on_selector_all(
            ".card-text", "(all) => all.filter((it) => it.scrollHeight > it.clientHeight + 1)"
        )
    assert 0 < pages - 2 * sheet_count(deck) <= (3 if large else 1)
    assert len(fronts) == len(deck)
    assert not cut
    for front, back in zip(fronts, backs, strict=True):
        assert (front["width"], front["height"]) == pytest.approx((63 * MM, 88 * MM), abs=0.1)
        assert (front["left"], front["top"]) == pytest.approx((back["right"], back["top"]), abs=0.1)
