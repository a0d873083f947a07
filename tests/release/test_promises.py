"""docs/promises.md is true, and leaves nothing public out."""

import json
from importlib import import_module
from pathlib import Path

import pytest

import foredeck
from foredeck.adapters import encoding
from foredeck.formats import records
from foredeck.web.store.migrations import MIGRATIONS
from tests.manual import FOREDECK, flags, names, rows, run, section

PAGE = "docs/promises.md"
RELEASED = sorted(Path(__file__).parent.glob("*/promises.md"))


def table(*headings, page=PAGE):
    """The names in the second column, by the name in the first."""
    cells = [list(row.values()) for heading in headings for row in rows(section(page, heading))]
    return {names(first)[0]: set(names(second)) for first, second, *_ in cells}


@pytest.fixture
def game():
    return foredeck.new_game("merchants-contract", seed=1)


@pytest.mark.parametrize(("place", "promised"), table("Python", "Writing a game").items(), ids=lambda _: None)
def test_the_python_names(game, place, promised):
    objects = {"foredeck.Game": game, "foredeck.View": game.view(0), "foredeck.Record": foredeck.Record.of(game)}
    owner = objects.get(place) or import_module(place)
    assert {name for name in promised if hasattr(owner, name)} == promised == set(getattr(owner, "__all__", promised))


def test_the_commands_and_their_flags():
    commands = {f"foredeck {name}": flags(command) for name, command in FOREDECK.commands.items()}
    assert table("Commands") == {"foredeck": flags(FOREDECK), **commands}


def test_the_fields_of_json(game, tmp_path):
    path = tmp_path / "game.json"
    foredeck.Record.of(game).save(path)
    objects = {
        "simulate --json": json.loads(run("simulate", game.name, "--games=1", "--json")),
        "playtest --json": json.loads(run("playtest", game.name, "--games=1", "--ladder=0", "--jobs=1", "--json")),
        "replay --json": json.loads(run("replay", path, "--json")),
        "view.to_dict()": game.view(0).to_dict(),
        "game.position()": game.position(),
        "record.save()": json.loads(path.read_text()),
    }
    assert table("JSON") == {name: set(fields) for name, fields in objects.items()}


@pytest.mark.parametrize("released", RELEASED, ids=lambda page: page.parent.name)
@pytest.mark.parametrize("heading", ["Python", "Writing a game", "Commands", "JSON"])
def test_nothing_that_a_release_promised_is_taken_back(released, heading):
    then, now = table(heading, page=released), table(heading)
    assert then
    assert {place: names & now.get(place, set()) for place, names in then.items()} == then


def test_the_versions():
    versions = [int(row["version"]) for row in rows(section(PAGE, "Versions"))]
    assert versions == [records.VERSION, len(MIGRATIONS), encoding.VERSION]
