"""What `foredeck print` writes and refuses. tests/browser/test_paper.py measures its pages."""

from collections import Counter
from pathlib import Path

import pytest

from foredeck import list_games
from foredeck.catalog.shelf import find_game
from foredeck.engine import Face, pack
from foredeck.play.present.cards.contents import contents_of
from foredeck.web.printing.deck import copies_in, deck_of
from foredeck.web.printing.page import Choices, page_of

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("game", list_games())
def test_a_built_in_game_gets_all_its_cards(game, large):
    entry = find_game(game)
    setup = entry.any_setup()
    page = page_of(entry, deck_of(entry, copies_in([setup]), large), Choices(large=large))
    for card, copies in Counter(setup.cards).items():
        assert page.count(f'aria-label="{card.name}"') == copies


@pytest.mark.slow
def test_a_card_with_no_picture_has_the_initial_of_its_first_real_word():
    names = ["The Dauphin", "Theatre", "Émigré", "'Tis Time"]
    cards = pack("initials", [Face(f"c{at}", name) for at, name in enumerate(names)])
    assert [contents.emblem for contents in contents_of(cards).values()] == ["D", "T", "É", "T"]


def test_it_writes_over_its_own_page_and_no_other_file(cli, tmp_path):
    game, out = str(EXAMPLES / "rock_pool.py"), tmp_path / "mine.html"
    out.write_text("my own page")
    assert "--force" in cli.refuse("print", game, "--out", str(out))
    assert out.read_text() == "my own page"
    assert "cards on" in cli.run("print", game, "--out", str(out), "--force")
    cli.run("print", game, "--out", str(out), "--set", "Shrimp.points=77")
    assert ">77<" in out.read_text("utf-8")
