"""What earlier releases stored opens whole. Each has a folder here, whose files are never changed or made again.

`expected.json` holds what the game itself said when its record was written, and not what a reader made of it.
"""

import json
import shutil
from pathlib import Path

import pytest

import foredeck
from foredeck import Record
from foredeck.catalog.shelf import find_game
from tests.manual import run

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))
STORED = {
    release / name: expected
    for release in RELEASES
    for name, expected in json.loads((release / "expected.json").read_text("utf-8")).items()
}


def rules_file(path):
    """Beside the record of a designer's game lie its rules."""
    return next(iter(path.parent.glob(f"{path.stem}.py")), None)


def within(old, new):
    """Whether nothing of `old` is lost or changed. Fields may have been added."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items() if key != "version")
    return len(old) == len(new) and all(map(within, old, new)) if isinstance(old, list) else old == new


def test_every_game_has_a_finished_record():
    finished = {expected["game"] for expected in STORED.values() if expected["winners"]}
    assert finished >= set(foredeck.list_games())


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_record_is_read_retold_and_resumed(path):
    expected, rules = STORED[path], rules_file(path)
    own = ["--game", rules] if rules else []
    record = Record.load(path, rules and find_game(rules))
    assert within(json.loads(path.read_text("utf-8")), json.loads(record.to_json()))

    summary = json.loads(run("replay", path, "--json", *own))
    assert {key: summary[key] for key in expected} == expected
    told = run("replay", path, "--all-cards", *own)
    assert f"Turn {expected['position']['values']['turn'] - 1}\n" in told
    assert ("left unfinished" in told) == (expected["winners"] is None)

    game = record.resume()
    assert (game.position(), game.winners and list(game.winners)) == (expected["position"], expected["winners"])


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_a_saved_game_comes_back_with_its_people_and_bots_and_is_played_to_its_end(release, tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path))
    kept = shutil.copytree(release / "unfinished", tmp_path / "unfinished")
    (before,) = map(Record.load, kept.iterdir())
    told = run("play", "--resume", typed="1\n" * 100)
    assert "At the table: Bosun (easy bot), you and Cook (random bot)." in told
    (after,) = map(Record.load, (tmp_path / "finished").iterdir())
    assert (after.names[1], after.events[: len(before.events)]) == ("Zoë", before.events)
    assert after.winners


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_house_rules_and_a_position_start_the_same_game(release, tmp_path, monkeypatch):
    monkeypatch.setenv("FOREDECK_HOME", str(tmp_path))
    run("play", "--rules", release / "house.toml", "--position", release / "position.json", "--save", tmp_path / "g")
    record = Record.load(tmp_path / "g")
    assert within({"attacks": True, "ante": 2, "deck": "five-suits"}, record.setup.options)
    assert record.position == json.loads((release / "position.json").read_text("utf-8"))
