"""A game's sheet and pictures are part of each version of it, and its records keep their cards."""

import json
import pickle
import random
import shutil
import subprocess
import sys

import pytest

from foredeck import ForedeckError, Record, new_game
from foredeck.catalog.examples import examples, game_or_example
from foredeck.catalog.game_files import files_used, picture_of
from foredeck.catalog.scaffold import write_draft
from foredeck.catalog.shelf import find_game
from foredeck.language import narrate
from foredeck.play.present.replays import answer_in, replay_of
from foredeck.web.offered.registry import GameRegistry


@pytest.fixture
def rules(tmp_path):
    return write_draft(str(tmp_path / "town"), game_or_example("deck-builder"))


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def played(rules, moves=80):
    game, chance = new_game(rules, seed=1), random.Random(1)
    for _ in range(moves):
        game.play(game.to_move[0], chance.choice(game.legal_moves(game.to_move[0])))
    return game


@pytest.mark.parametrize("name", examples())
def test_a_new_game_starts_from_any_example(tmp_path, name):
    copy, original = find_game(write_draft(str(tmp_path / "My Game"), game_or_example(name))), game_or_example(name)
    assert (copy.name, len(files_used(copy))) == ("my-game", len(files_used(original)))
    assert all(file.is_relative_to(tmp_path) and file.exists() for file in files_used(copy))
    assert new_game(copy.rules, seed=1).position() == new_game(original.rules, seed=1).position()


def test_a_new_game_replaces_no_sheet(tmp_path):
    (tmp_path / "town").mkdir()
    (tmp_path / "town/cards.csv").write_text("mine")
    with pytest.raises(ForedeckError, match=r"cards\.csv already exists"):
        write_draft(str(tmp_path / "town"), game_or_example("saltmarket"))
    assert [path.name for path in tmp_path.rglob("*.*")] == ["cards.csv"]


def test_a_change_to_the_sheet_or_a_picture_is_a_new_version(rules, tmp_path):
    first = find_game(rules)
    assert find_game(rules) is first
    edit(tmp_path / "town/cards.csv", "Amber,8", "Amber,5")
    second = find_game(rules)
    edit(tmp_path / "town/mill.svg", "<rect", "<rect id='a'")
    assert len({first, second, find_game(rules)}) == 3
    assert [entry.box.pack["Amber"].copies for entry in (first, second)] == [8, 5]


def test_a_missing_picture_is_waited_for(rules, tmp_path):
    entry = find_game(rules)
    edit(tmp_path / "town/cards.csv", "mill.svg", "new.svg")
    with pytest.raises(ForedeckError, match=r"town.py, line \d+: town/cards.csv, row 11, column J \(Picture\)"):
        find_game(rules)
    assert tmp_path / "town/new.svg" in files_used(entry)
    shutil.copy(tmp_path / "town/mill.svg", tmp_path / "town/new.svg")
    assert find_game(rules).box.pack["Old Mill"].picture == "town/new.svg"


def test_another_process_has_the_cards_and_an_edition_its_pictures_when_the_files_are_gone(rules, tmp_path):
    game, entry, picture = played(rules, 10), find_game(rules), (tmp_path / "town/mill.svg").read_bytes()
    games = GameRegistry([entry], [], tmp_path / "editions")
    edition = games.keep_edition(entry)
    shutil.rmtree(tmp_path / "town")
    program = "import pickle, sys; print(pickle.load(sys.stdin.buffer).setup.box.pack['Old Mill'].cost)"
    assert subprocess.check_output([sys.executable, "-c", program], input=pickle.dumps(game)).strip() == b"4"
    kept = games.edition("town", edition)
    assert picture_of(kept, kept.box.pack["Old Mill"], tmp_path / "editions") == (picture, "image/svg+xml")
    assert picture_of(kept, kept.box.pack["Old Mill"]) is None


def test_a_record_is_retold_and_resumed_with_its_own_cards(rules, tmp_path):
    game = played(rules)
    told, saved = narrate(game.setup, 0, [], game.events), Record.of(game).to_json()
    assert "Wool Bale" in str(told)
    edit(tmp_path / "town/cards.csv", "Wool Bale,10,goods,3,2", "Silk,2,goods,7,4")
    edit(tmp_path / "town/cards.csv", "Picture\n", "Picture,Luck\n")
    edit(rules, "HAND, ORDERS", "assert PACK['Silk'].luck == PACK['Salt'].luck\nHAND, ORDERS")
    record = Record.from_json(saved, entry=find_game(rules))
    assert narrate(record.setup, 0, [], record.events) == told
    assert answer_in(record, 0, 1, "what does wool bale do") == "Wool Bale: goods, cost 3, coins 2."
    assert "Wool Bale" in [card["name"] for card in replay_of(record, "all")["book"]["cards"]]
    assert record.resume().position() == game.position()
    assert Record.from_json(record.to_json(), entry=find_game(rules)).position_after() == game.position()


@pytest.mark.parametrize(
    "damage", [{"name": "\x1b[2J"}, {"copies": 10**9}, {"attributes": {"index": 1}}, {"attributes": {"cost": []}}]
)
def test_a_records_cards_are_checked(rules, damage):
    data = json.loads(Record.of(played(rules, 1)).to_json())
    data["sheets"][0][0] |= damage
    with pytest.raises(ForedeckError, match="cannot be read"):
        Record.from_dict(data, entry=find_game(rules))
