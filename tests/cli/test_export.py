"""What `foredeck export` writes, packs, fetches and refuses. tests/browser/test_site.py plays the result."""

import gzip
import json
import re
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import Workbook

from foredeck import ForedeckError
from foredeck.catalog.shelf import find_game
from foredeck.web.export import runtime
from foredeck.web.export.folder import write_site
from foredeck.web.export.site import export
from tests.browser.sites import FileHost
from tests.manual import ROOT, run

GO_FISH = (ROOT / "examples/go_fish.py").read_text("utf-8")
PACKAGES = [runtime.PYODIDE, *runtime.WHEELS]


def python_in(site):
    return ZipFile(next(site.glob("*/runtime/python.bin")))


def test_the_six_come_to_under_10_mb_with_their_licences_and_only_what_play_needs(tmp_path):
    run("export", "--out", tmp_path)
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert (
        sum(len(file.read_bytes() if file.suffix == ".bin" else gzip.compress(file.read_bytes())) for file in files)
        < 10**7
    )
    assert len(json.loads(next(tmp_path.glob("*/api/games.json")).read_bytes())["games"]) == 6
    python = python_in(tmp_path)
    ours = [name for name in python.namelist() if name.startswith("foredeck/")]
    assert not {name.split("/")[1] for name in ours} & {"adapters", "cli", "lab", "terminal"}
    assert not [name for name in ours if re.search(rb"(?m)^(import|from) numpy", python.read(name))]
    named = (tmp_path / "licences.txt").read_text("utf-8").splitlines()
    assert {"foredeck", "python", "preact", "mypy_extensions", *(each.name for each in PACKAGES)} <= set(named)


def test_a_designers_game_brings_what_it_uses_and_nothing_else(tmp_path):
    desk, site = tmp_path / "private-desk", tmp_path / "site"
    shutil.copytree(ROOT / "examples/saltmarket", desk / "saltmarket")
    book = Workbook()
    for row in (["Name", "Copies", "Picture"], ["Salt", 3, "salt.svg"]):
        book.active.append(row)
    book.save(desk / "saltmarket/more.xlsx")
    (desk / "tuning.py").write_text("from foredeck import read_sheet\nMORE = read_sheet('saltmarket/more.xlsx')")
    for unused in ("notes.txt", "draft.py", "saltmarket/unused.svg"):
        (desk / unused).write_text("SECRET = 1")
    (desk / "game.py").write_text(f"{(ROOT / 'examples/saltmarket.py').read_text('utf-8')}\nimport tuning", "utf-8")
    run("export", desk / "game.py", "--out", site)
    python = python_in(site)
    packed = {name.removeprefix("site-games/saltmarket/") for name in python.namelist() if "saltmarket" in name}
    assert packed >= {"game.py", "tuning.py", "saltmarket/cards.csv", "saltmarket/more.xlsx"}
    assert "openpyxl/__init__.py" in python.namelist()
    assert "foredeck/games/elements/rules.py" not in python.namelist()
    everything = [*map(python.read, python.namelist()), *(f.read_bytes() for f in site.rglob("*") if f.is_file())]
    assert not [data for data in everything if b"SECRET = 1" in data or b"private-desk" in data]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("import linked", "leads out of the game's folder"),
        ("import numpy", "game.py imports numpy"),
        ("open(__file__.replace('game.py', 'data.txt')).close()", "data.txt.*\nA site has only"),
    ],
)
def test_a_game_that_could_not_play_there_is_refused(tmp_path, line, complaint):
    (desk := tmp_path / "desk").mkdir()
    (tmp_path / "elsewhere.py").touch()
    (desk / "linked.py").symlink_to(tmp_path / "elsewhere.py")
    (desk / "data.txt").touch()
    (desk / "game.py").write_text(f"{GO_FISH}\n{line}", "utf-8")
    with pytest.raises(ForedeckError, match=complaint):
        export([find_game(desk / "game.py")], tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_only_an_earlier_exports_own_files_are_replaced(tmp_path):
    site = tmp_path / "site"
    write_site(site, {"old/a/b.js": b"1", "index.html": b"1"})
    (site / "CNAME").touch()
    (tmp_path / "outside").touch()
    (site / "foredeck-export.json").write_text(json.dumps({"files": ["old/a/b.js", "index.html", "../outside"]}))
    write_site(site, {"new/c.js": b"2", "index.html": b"2"})
    assert {file.name for file in site.iterdir()} == {"CNAME", "foredeck-export.json", "index.html", "new"}
    assert (site / "index.html").read_bytes() == b"2"
    for taken, complaint in ((tmp_path, "has other files"), (tmp_path / "outside", "Cannot write into")):
        with pytest.raises(ForedeckError, match=complaint):
            export([find_game("elements")], taken)
    assert {file.name for file in tmp_path.iterdir()} == {"site", "outside"}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Both registries on one file server, for a machine with an empty cache and neither npm nor pip."""
    runtime.get_runtime()
    for package in PACKAGES:
        folder = tmp_path / package.name / ("-" if package is runtime.PYODIDE else "")
        folder.mkdir(parents=True)
        shutil.copy(runtime.cache_folder() / package.file, folder)
    host = FileHost(tmp_path)
    for name, value in (("npm_config_registry", host.url), ("PIP_INDEX_URL", host.url), ("PATH", "")):
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("FOREDECK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(runtime, "find_spec", lambda _: None)
    yield host
    host.stop()


def test_the_runtime_is_fetched_once_and_again_if_the_cache_is_damaged(mirror):
    first = runtime.get_runtime()
    assert f"/pyodide/-/{runtime.PYODIDE.file}" in mirror.asked
    mirror.asked.clear()
    (runtime.cache_folder() / runtime.WHEELS[0].file).write_bytes(b"cut short")
    assert runtime.get_runtime().pyodide == first.pyodide
    assert mirror.asked == ["/pydantic/", f"/pydantic/{runtime.WHEELS[0].file}"]


def test_a_package_with_another_hash_is_refused(mirror):
    tarball = mirror.root / "pyodide/-" / runtime.PYODIDE.file
    tarball.write_bytes(tarball.read_bytes() + b"\0")
    for copies in ([], [tarball]):
        with pytest.raises(ForedeckError, match="its hash is different"):
            runtime.get_runtime(copies)
    assert not runtime.cache_folder().exists()


def test_offline_it_says_what_to_fetch_and_takes_local_copies(mirror):
    mirror.stop()
    with pytest.raises(ForedeckError, match=r"(?s)--runtime.*npm pack pyodide@.*pip download .*pydantic-core=="):
        runtime.get_runtime()
    packed = runtime.get_runtime([file.parent for file in mirror.root.glob("**/*.[tw][gh][zl]")])
    for name, data in packed.pyodide.items():
        Path(mirror.root, name).write_bytes(data)
    assert runtime.get_runtime([mirror.root, *mirror.root.glob("*/*.whl")]).pyodide == packed.pyodide
