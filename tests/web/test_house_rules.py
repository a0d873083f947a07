"""`serve --rules`: the host's options are a way to play, and their cards' numbers hold at every table."""

from pathlib import Path

import pytest

from foredeck.catalog.shelf import find_game, installed_games
from foredeck.engine import BadSetup
from foredeck.web.http.game_pages import GamePages
from foredeck.web.limits import Limits
from foredeck.web.offered.house_rules import served_rules
from foredeck.web.offered.registry import GameRegistry

SALTMARKET = Path(__file__).parents[2] / "examples" / "saltmarket.py"


def registry(folder, *texts, own=()):
    paths = [folder / f"{number}.toml" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    return GameRegistry([*own, *installed_games()], (), folder, served_rules(paths, own, installed_games()))


def test_options_are_the_recommended_way_to_play(tmp_path):
    games = registry(tmp_path, "[elements]\ndecks = 3\nplayers = 4\n[merchants-contract]\nhand_size = 5")
    catalog = GamePages(games, Limits()).catalog()["games"]
    offered = {game["name"]: [each for each in game["presets"] if each["recommended"]] for game in catalog}
    (ours,) = offered["elements"]
    assert (ours["options"], ours["players"], ours["help"]) == ({"decks": 3}, 4, "Decks: Three.")
    assert "host" not in [each["name"] for each in offered["merchants-contract"]]  # it changes nothing


def test_cards_keep_their_numbers_when_the_file_is_saved_again(tmp_path):
    entry = find_game(SALTMARKET)
    games = registry(tmp_path, '"Old Mill.cost" = 9', own=[entry])
    dealt = games.edition("saltmarket", games.keep_edition(games["saltmarket"]))
    games.replace(entry)
    assert dealt.box.pack["Old Mill"].cost == games.setup("saltmarket", 2, {}).box.pack["Old Mill"].cost == 9


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["decks = 1"], "names no game of this server"),
        (['game = "saltmarket"'], "--game FILE"),
        (['game = "elements"\ndecks = 9'], "line 2"),
        (['game = "elements"', "[elements]\ndecks = 1"], "not the only file"),
    ],
)
def test_bad_house_rules(tmp_path, texts, message):
    with pytest.raises(BadSetup, match=message):
        registry(tmp_path, *texts)
