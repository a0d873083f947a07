"""The deck-builder keeps the laws, and its crew do what their cards say."""

from pathlib import Path

from foredeck.catalog.shelf import find_game
from foredeck.lab.laws.checking import Passed, check_game
from tests.stories import play, table

FILE = Path("examples/saltmarket.py")


def test_it_keeps_the_laws_in_under_150_lines():
    assert isinstance(check_game(find_game(FILE), games=1), Passed)
    assert len(FILE.read_text("utf-8").splitlines()) < 150


def test_the_toll_is_paid_before_the_goods_are_sold():
    hands = {"hand:p1": "Salt-Boiler Toll-Keeper Salt Salt Amber", "hand:p2": "Salt Salt Salt Salt Leaky-Hut"}
    game = play(table(FILE, hands, rest="market"), "play Salt-Boiler", "play Toll-Keeper")
    assert [move.text for move in game.legal_moves(1)] == ["discard Salt", "discard Leaky-Hut"]
    play(game, "discard Leaky-Hut")
    assert (list(game.to_move), game.view(0).counter("coins")) == ([0], 2 + 2 * 2 + 3)


def test_a_scrapped_card_takes_its_renown_with_it():
    game = play(table(FILE, {"hand:p1": "Rag-Picker Leaky-Hut Wool-Bale Wool-Bale"}, rest="market"), "sell")
    game = play(game, "buy Old-Mill", "end", "sell", "end")
    game = play(game, "play Rag-Picker", "scrap Old-Mill")
    assert (game.position()["zones"]["scrap-heap"], game.view(0).counter("renown", 0)) == (["Old-Mill"], 0)
