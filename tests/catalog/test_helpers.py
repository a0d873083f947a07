"""A rules file or a bot gets the modules beside it, as they were when it was read, and nobody else does."""

import importlib.util
import pickle
import random
import shutil
import subprocess
import sys

import pytest

import foredeck
from foredeck import ForedeckError
from foredeck.catalog.modules import Source, blame, load_file
from foredeck.catalog.scaffold import write_draft
from foredeck.catalog.shelf import Entry, find_game
from foredeck.cli import main

# Each defines size(), for the rules file, with these files beside it.
WAYS = {
    "at the top": ("from tuning import HAND\ndef size(): return HAND", {"tuning.py": "HAND = {}"}),
    "late": ("def size():\n import tuning\n return tuning.HAND", {"tuning.py": "HAND = {}"}),
    "through another": (
        "from first import size",
        {"first.py": "def size():\n from tuning import HAND\n return HAND", "tuning.py": "HAND = {}"},
    ),
    "a package": (
        "import kit.b.c\ndef size(): return kit.b.c.HAND",
        {"kit/__init__.py": "from .a import HAND", "kit/a.py": "HAND = {}", "kit/b/c.py": "from kit import HAND"},
    ),
    "a plain folder": ("def size():\n from kit import sizes\n return sizes.HAND", {"kit/sizes.py": "HAND = {}"}),
    "by its name": (
        "import importlib.util\ndef size(): return importlib.util and importlib.import_module('tuning').HAND",
        {"tuning.py": "HAND = {}"},
    ),
    "by a computed name": (
        "from importlib import import_module\ndef size(): return import_module('tun' + 'ing').HAND",
        {"tuning.py": "HAND = {}"},
    ),
    "in a circle": (
        "ONCE = []\nfrom tuning import size\nassert ONCE == [1]",
        {"tuning.py": "import shed\nshed.ONCE.append(1)\ndef size(): return {}"},
    ),
    "named as an installed package": ("from rich import size", {"rich.py": "def size(): return {}"}),
}  # fmt: skip
every_way = pytest.mark.parametrize("way", WAYS)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def draft(folder, size, way="late"):
    head, helpers = WAYS[way]
    write(folder, {name: text.format(size) for name, text in helpers.items()})
    path = folder / "shed.py"
    if not path.exists():
        rules = write_draft(str(path)).read_text().replace('self.setup.number("hand_size")', "size()")
        path.write_text(f"{head}\n{rules}")
    return path


def dealt(entry):
    return len(foredeck.new_game(entry.rules, seed=1).position()["zones"]["hand:p1"])


@every_way
def test_two_drafts_each_get_their_own(tmp_path, way):
    old, new = find_game(draft(tmp_path / "old", 7, way)), find_game(draft(tmp_path / "new", 2, way))
    assert (dealt(old), dealt(new), dealt(old)) == (7, 2, 7)


@every_way
def test_an_edit_to_a_helper_makes_a_new_game_and_leaves_the_old(tmp_path, way):
    old = find_game(draft(tmp_path, 7, way))
    write(tmp_path, {"notes.txt": "unrelated"})
    assert find_game(tmp_path / "shed.py") is old
    new = find_game(draft(tmp_path, 2, way))
    assert (dealt(new), dealt(old)) == (2, 7)


def test_another_process_gets_each_version_from_a_pickle_or_from_json_when_the_files_are_gone(tmp_path):
    entries = [find_game(draft(tmp_path / way, size, way)) for way in WAYS for size in (7, 2)]
    sent = [entry.source.to_json() for entry in entries[::2]], entries[1::2]
    shutil.rmtree(tmp_path)
    program = (
        "import pickle, sys, foredeck\n"
        "from foredeck.catalog.shelf import Entry, Source\n"
        "stored, pickled = pickle.load(sys.stdin.buffer)\n"
        "for entry in [Entry.from_source(Source.from_json(text)) for text in stored] + pickled:\n"
        "    print(len(foredeck.new_game(entry.rules, seed=1).position()['zones']['hand:p1']))"
    )
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(sent), capture_output=True, check=True)
    assert done.stdout.split() == [b"7"] * len(WAYS) + [b"2"] * len(WAYS)


def test_a_stored_source_gives_the_same_entry(tmp_path):
    entry = find_game(draft(tmp_path, 3))
    assert Entry.from_source(Source.from_json(entry.source.to_json())) is entry
    assert find_game("elements").source is None
    with pytest.raises(ForedeckError, match="damaged"):
        Source.from_json('{"path": 1}')


def test_two_bots_each_get_their_own(tmp_path):
    bot = "class Mine:\n def choose(self, view):\n  from tuning import PICK\n  return view.legal_moves[PICK]"
    write(tmp_path, {"a/bot.py": bot, "a/tuning.py": "PICK = 0", "b/bot.py": bot, "b/tuning.py": "PICK = -1"})
    view = foredeck.new_game("elements", seed=1).view(0)
    chosen = [foredeck.new_bot(f"{tmp_path / name}/bot.py:Mine", seed=1).choose(view) for name in "ab"]
    assert chosen == [view.legal_moves[0], view.legal_moves[-1]]
    assert chosen[0] != chosen[1]


def test_a_pickled_bot_brings_its_helpers(tmp_path):
    brain = "class Last:\n def choose(self, view):\n  return view.legal_moves[-1]"
    write(tmp_path, {"bot.py": "from brain import Last", "brain.py": brain})
    view = foredeck.new_game("elements", seed=1).view(0)
    sent = pickle.dumps((foredeck.new_bot(f"{tmp_path}/bot.py:Last", seed=1), view))
    shutil.rmtree(tmp_path)
    program = "import pickle, sys; bot, view = pickle.load(sys.stdin.buffer); print(bot.choose(view))"
    done = subprocess.run([sys.executable, "-c", program], input=sent, capture_output=True, check=True)
    assert done.stdout.decode().strip() == view.legal_moves[-1].text


def test_each_file_can_unpickle_a_model_of_its_own_helpers_class(tmp_path):
    main = "import pickle, nets.small\nMODEL = pickle.loads(b'cnets.small\\nNet\\n)R.')"
    for size in (1, 2):
        write(tmp_path / str(size), {"main.py": main, "nets/small.py": f"class Net: size = {size}"})
        assert load_file(tmp_path / str(size) / "main.py").MODEL.size == size
    assert importlib.util.find_spec("nets") is None


def test_the_working_folder_does_not_stand_in_for_a_files_own(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(draft(tmp_path / "old", 7).parent)
    assert dealt(find_game(draft(tmp_path / "new", 2))) == 2


def test_a_helper_neither_leaks_nor_hides_the_standard_library(tmp_path):
    write(
        tmp_path,
        {"a/main.py": "import random, tuning, foredeck, numpy", "a/tuning.py": "", "b/main.py": "import tuning"},
    )
    write(tmp_path / "a", dict.fromkeys(["random.py", "foredeck.py", "numpy/notes.py"], "raise SystemExit"))
    module = load_file(tmp_path / "a/main.py")
    assert (module.random, module.foredeck, module.numpy.__name__) == (random, foredeck, "numpy")
    assert importlib.util.find_spec("tuning") is None
    with pytest.raises(ForedeckError, match=r"main.py, line 1: ModuleNotFoundError: No module named 'tuning'"):
        load_file(tmp_path / "b/main.py")


@pytest.mark.parametrize(
    ("helper", "message"),
    [
        ("\n1 / 0", "kit/sizes.py, line 2: ZeroDivisionError"),
        ("\n\nHAND = (", "kit/sizes.py, line 3: SyntaxError"),
        ("", "main.py, line 1: ImportError: cannot import name 'HAND' from 'kit.sizes'"),
    ],
)
def test_a_fault_in_a_helper_names_its_line_and_can_be_mended(tmp_path, helper, message):
    write(tmp_path, {"main.py": "from kit.sizes import HAND", "kit/sizes.py": helper})
    for _ in range(2):
        with pytest.raises(ForedeckError, match=message):
            load_file(tmp_path / "main.py")
    write(tmp_path, {"kit/sizes.py": "HAND = 4"})
    assert load_file(tmp_path / "main.py").HAND == 4


def test_a_fault_in_a_helper_during_play_names_its_line(tmp_path, monkeypatch, capsys):
    path = draft(tmp_path, "1 // 0", "in a circle")
    with pytest.raises(ZeroDivisionError) as raised:
        foredeck.new_game(path, seed=1)
    assert blame(raised.value).startswith("tuning.py, line 3: ZeroDivisionError")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["foredeck", "check", str(path), "--games=1"])
    with pytest.raises(SystemExit, match="1"):
        main()
    assert "tuning.py, line 3" in capsys.readouterr().out
