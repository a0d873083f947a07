"""A designer's rules file and a bot's file, as editors save them and wherever they lie."""

import json
import os
import shlex

import pytest

from foredeck.catalog.scaffold import write_draft
from foredeck.catalog.shelf import find_game
from foredeck.catalog.shell import command_line
from tests.manual import run

BOT = "class First:\n    # Zoë's\n    def choose(self, view):\n        return view.legal_moves[0]\n"


def simulated(game, bot):
    counts = json.loads(run("simulate", game, "--bots", f"{bot}:First,random", "--games=6", "--seed=1", "--json"))
    return counts["decisions"], counts["wins_by_bot"], counts["forfeits_by_bot"]


@pytest.mark.parametrize(
    ("name", "encoding", "line_end"),
    [
        ("Règles d'été 2 (v1.2).PY", "utf-8-sig", "\r\n"),
        ("ゲーム [新] & $x.py", "utf-16", "\r\n"),
        ("random.py", "utf-8", "\r"),
    ],
)
def test_they_play_as_the_clean_files_do(tmp_path, name, encoding, line_end):
    game, bot = write_draft(str(tmp_path / "mine")), tmp_path / "bot.py"
    bot.write_text(BOT, "utf-8")
    saved = [tmp_path / "Мои игры" / name, tmp_path / "Мои игры" / f"bot {name}"]
    saved[0].parent.mkdir()
    for clean, copy in zip((game, bot), saved, strict=True):
        copy.write_text(clean.read_text("utf-8"), encoding, newline=line_end)
    assert simulated(*saved) == simulated(game, bot)


@pytest.mark.parametrize("name", ["my-starter", "starter", "Ann's FILE game"])
def test_a_new_game_may_have_the_words_of_the_starter_in_its_name(tmp_path, name):
    assert find_game(write_draft(str(tmp_path / name))).name == name.lower().replace("'", "").replace(" ", "-")


def test_a_printed_command_is_quoted_for_the_systems_shell(monkeypatch):
    words = ["playtest", r"C:\My Games\Ann's.py", "--vary", "ties=carry,lost"]
    with monkeypatch.context() as system:
        system.setattr(os, "name", "posix")
        posix = command_line(*words)
        system.setattr(os, "name", "nt")
        windows = command_line(*words)
    assert shlex.split(posix) == ["foredeck", *words]
    assert windows == r'''foredeck playtest "C:\My Games\Ann's.py" --vary "ties=carry,lost"'''
