"""A playtest replaces what a playtest wrote, and nothing else."""

import os
import shutil
from pathlib import Path

import pytest

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.engine import ForedeckError
from foredeck.lab.playtest.outputs import Outputs
from foredeck.lab.playtest.replays import replays_of
from foredeck.lab.playtest.spreadsheet import COLUMNS
from tests.lab.toys import playtest

GAME = foredeck.new_game("merchants-contract", seed=1)
OTHER_KINDS = {
    "saved game": foredeck.Record.of(GAME, ["Ann", "Bo"], {"bots": [None, "easy"]}).to_json().encode(),
    "database": b"SQLite format 3\0" + bytes(range(256)),
    "rules": b"from foredeck import Game\n",
    "page": b"<!doctype html>\n<title>Notes on a playtest</title>\n<p>A Foredeck playtest</p>\n",
    "spreadsheet": "card;cost\r\nÉpée;3\r\n".encode("utf-16"),
    "annotated rows": ",".join([*COLUMNS, "my notes\r\n"]).encode(),
}


@pytest.fixture(scope="module")
def results():
    return playtest(find_game("merchants-contract").setup(), games=3, rows=True)


@pytest.fixture
def outputs(tmp_path):
    (tmp_path / "games").mkdir()
    return Outputs(tmp_path / "report.html", tmp_path / "rows.csv", tmp_path / "games")


def targets(outputs, results):
    record = outputs.records / replays_of(results, results.profiles[0])[0].file
    return {"html": outputs.html, "csv": outputs.csv, "record": record}


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("output", ["html", "csv", "record"])
@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_another_kind_of_file_stops_the_run_before_it_starts(outputs, results, output, kind):
    path = targets(outputs, results)[output]
    path.write_bytes(OTHER_KINDS[kind])
    with pytest.raises(ForedeckError, match=f"{path.name} is not .* of a playtest, and is left as it is"):
        outputs.check(results.plan.lineup.variants)


def test_files_that_appear_during_the_run_are_kept_and_so_is_the_run(outputs, results):
    theirs = targets(outputs, results).values()
    for path in theirs:
        path.write_bytes(OTHER_KINDS["saved game"])
    told = "\n".join(outputs.write(results, ""))
    for path in theirs:
        beside = path.with_stem(f"{path.stem}-2")
        assert path.read_bytes() == OTHER_KINDS["saved game"]
        assert f"{beside} (another file is at {path}" in told
        assert beside.stat().st_size


def test_a_file_that_takes_the_place_of_the_folder_is_kept(tmp_path, results):
    (tmp_path / "games").write_text("mine")
    Outputs(records=tmp_path / "games").write(results, "")
    assert (tmp_path / "games").read_text() == "mine"
    assert list((tmp_path / "games-2").glob("*.json"))


def test_its_own_files_and_empty_ones_are_replaced(tmp_path, outputs, results):
    outputs.csv.touch()
    outputs.write(results, "first")
    before = files(tmp_path)
    outputs.check(results.plan.lineup.variants)
    outputs.write(results, "second")
    assert files(tmp_path).keys() == before.keys()
    assert outputs.html.read_bytes() == before[outputs.html].replace(b"<code>first", b"<code>second")
    with pytest.raises(ForedeckError, match="is not the report"):
        Outputs(html=outputs.csv).check()


def test_a_record_that_may_be_an_earlier_releases_is_neither_refused_nor_replaced(outputs, results):
    path = targets(outputs, results)["record"]
    foredeck.Record.of(GAME).save(path)
    before = path.read_bytes()
    outputs.check(results.plan.lineup.variants)
    outputs.write(results, "")
    assert path.read_bytes() == before


def test_other_files_in_the_folder_are_no_obstacle(outputs, results):
    shutil.copy(__file__, outputs.records / "merchants-contract-friday.json")
    outputs.check(results.plan.lineup.variants)
    assert "another file" not in "".join(outputs.write(results, ""))


@pytest.mark.skipif(os.name == "nt", reason="It needs links and pipes.")
def test_two_outputs_may_not_be_one_file_nor_a_pipe(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "new")
    os.mkfifo(tmp_path / "pipe")
    for names in ({"html": "new", "csv": "link"}, {"csv": "new", "records": "new"}):
        with pytest.raises(ForedeckError, match="cannot both be"):
            Outputs(**{key: tmp_path / name for key, name in names.items()}).check()
    with pytest.raises(ForedeckError, match="is not the CSV"):
        Outputs(csv=tmp_path / "pipe").check()


def test_the_report_does_not_take_a_name_that_another_output_has(tmp_path, results, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Outputs(csv=Path("merchants-contract-playtest.html"), always_html=True).write(results, "")
    assert Path("merchants-contract-playtest.html").read_text().startswith("variant,")
    assert Path("merchants-contract-playtest-2.html").exists()
