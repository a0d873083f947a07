import os
import re
import subprocess
import sys

import pytest

from tests.adapters.tables import EXAMPLES

PAGE = (EXAMPLES.parent / "docs" / "agents.md").read_text(encoding="utf-8")
BOT, *PROGRAMS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def python(folder, *arguments, typed=""):
    one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    line = [sys.executable, *map(str, arguments)]
    return subprocess.run(line, cwd=folder, env=one_thread, input=typed, capture_output=True, text=True, check=False)


def test_the_manuals_bot_plays(tmp_path):
    (tmp_path / "mine.py").write_text(BOT)
    done = python(
        tmp_path, "-m", "foredeck", "simulate", "merchants-contract", "--games=9", "--bots=mine.py:Thrifty,easy"
    )
    assert (done.returncode, [line for line in done.stderr.splitlines() if "uncompiled" not in line]) == (0, [])
    assert "Wins by bot: mine.py:Thrifty" in done.stdout


ENDS = ["len(step.seats) == 256", "not table.agents", "table.game.over", "table.game.over", "sum(payoffs) == 0"]
ENDS += ["len(solver._infostates) == 12"]


@pytest.mark.parametrize(("number", "end"), [*enumerate(ENDS)])
def test_the_manuals_programs_play_a_game(number, end, monkeypatch):
    monkeypatch.chdir(EXAMPLES.parent)
    names = {}
    exec(PROGRAMS[number], names)
    assert eval(end, names)


@pytest.mark.long
def test_the_example_trains_an_agent_that_beats_random_and_sits_at_the_table(tmp_path):
    script = EXAMPLES / "train_agent.py"
    play = ["-m", "foredeck", "play", "kings-court", "--seed=1", "--save=game.json", "--bots", f"{script}:Trained"]
    untrained = python(tmp_path, *play)
    assert (untrained.returncode, "Run train_agent.py" in untrained.stderr) == (2, True)

    trained = python(tmp_path, script, "--games=100", "--trials=12")
    assert int(re.search(r"Trained (\d+) ", trained.stdout)[1]) >= 9
    assert "Forfeits" not in trained.stdout

    played = python(tmp_path, *play, "--set=max_turns=12", typed="1\n" * 100)
    assert (played.returncode, "forfeits" in played.stdout) == (0, False)
    assert '"winners": null' not in python(tmp_path, "-m", "foredeck", "replay", "game.json", "--json").stdout
