"""The tutorial's game: it is the tutorial's sheet and code, and it keeps the laws."""

from pathlib import Path

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.manual import blocks
from tests.stories import play, table

FILE = Path("examples/rock_pool.py")


def test_the_tutorial_builds_exactly_these_files():
    code, told = FILE.read_text("utf-8"), "".join(blocks("docs/tutorial.md", "python"))
    assert [line for line in told.splitlines() if line] == [line for line in code.splitlines() if line]
    assert blocks("docs/tutorial.md", "csv") == [Path("examples/rock_pool/cards.csv").read_text("utf-8")]


def test_it_keeps_the_laws():
    assert isinstance(check_game(find_game(FILE), games=3), Passed)


def test_a_creature_catches_what_it_can_bite():
    zones = {"hand:p1": "Blenny", "hand:p2": "Octopus", "pool": "Winkle Sea-Urchin Hermit-Crab"}
    game = play(table(FILE, zones, rest="deck"), "play Blenny")
    assert game.position()["zones"]["catch:p1"] == ["Winkle", "Sea-Urchin"]
    assert (game.view(0).counter("points", 0), list(game.to_move)) == (-1, [0])
