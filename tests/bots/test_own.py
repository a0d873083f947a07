import json
import pickle
import subprocess
import sys

import pytest

import foredeck
from foredeck.bots.own import Forfeit
from foredeck.catalog.shelf import find_game
from foredeck.lab.simulation import Matchup, simulate

BOTS = """\
import random
import sys

print("loading")


class First:
    def choose(self, view):
        print("thinking")
        return view.legal_moves[0]


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        self.random.shuffle(view.legal_moves)
        return str(view.legal_moves.pop())


class Divides:
    def choose(self, view):
        return view.legal_moves[0] if view.turn < 4 else 1 / 0


class Leaves:
    def choose(self, view):
        sys.exit("\\x1b[2J\\nbye")


class Digs:
    def choose(self, view):
        return "take 9"


class Forgets:
    def choose(self, view):
        view.legal_moves[0]


class Fussy(First):
    def __init__(self, model):
        pass


class Helper:
    pass
"""


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "My Bots.py"
    path.write_text(BOTS)
    return path


def command(*arguments, typed=""):
    line = [sys.executable, "-m", "foredeck", *map(str, arguments)]
    return subprocess.run(line, input=typed, capture_output=True, text=True, check=False)


def test_a_bot_may_answer_with_a_move_or_its_text_and_may_spoil_the_list(file):
    view = foredeck.new_game("elements", seed=1).view(0)
    legal = view.legal_moves.copy()
    assert foredeck.new_bot(f"{file}:First").choose(view) is legal[0]
    choices = [foredeck.new_bot(f"{file}:Seeded", seed).choose(view) for seed in [*range(8), 0]]
    assert choices[0] is choices[-1]
    assert 1 < len(set(choices)) == len(set(choices) & set(legal))
    assert view.legal_moves == legal


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ("Leaves", "Leaves forfeits on turn 1: My Bots.py, line 29: SystemExit: [2J bye."),
        ("Digs", "Digs forfeits on turn 1: it played 'take 9', which is not legal. "),
        ("Forgets", "Forgets forfeits on turn 1: choose returned None, where one of view.legal_moves is wanted."),
    ],
)
def test_a_forfeit_says_why(file, bot, message):
    with pytest.raises(Forfeit) as caught:
        foredeck.new_bot(f"{file}:{bot}").choose(foredeck.new_game("kings-court", seed=1).view(0))
    assert str(pickle.loads(pickle.dumps(caught.value))).startswith(message)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("{}:first", "My Bots.py has no bot 'first'. Did you mean First?"),
        ("{}:Helper", "The class Helper in My Bots.py needs a method choose"),
        ("{}:Fussy", "The bot Fussy cannot be made: TypeError: "),
        ("{}", "Name the bot's class too"),
        ("{}x.py:First", "My Bots.pyx.py"),
        ("bots:First", "A bot of your own is named as FILE.py:Class"),
    ],
)
def test_a_name_that_gives_no_bot(file, name, message):
    with pytest.raises(foredeck.ForedeckError, match=message):
        foredeck.new_bot(name.format(file))


@pytest.mark.parametrize(("text", "message"), [("x = 1\nclass (", "line 2: SyntaxError"), ("x = 1", "has no bot")])
def test_a_file_that_gives_no_bot(file, text, message):
    file.write_text(text)
    with pytest.raises(foredeck.ForedeckError, match=message):
        foredeck.new_bot(f"{file}:First")


def test_a_forfeit_loses_a_game_of_two(file):
    match = Matchup(find_game("kings-court").setup(), (f"{file}:Divides", "random"), 1)
    game, [forfeit] = match.played(1)
    assert (game.winners, game.ending, forfeit.seat, forfeit.bot) == ((0,), "conceded", 1, 0)
    assert forfeit.message == "Divides forfeits on turn 4: My Bots.py, line 24: ZeroDivisionError: division by zero."


def test_at_a_larger_table_the_game_goes_on_and_the_stand_ins_win_is_not_the_bots(file):
    summary = simulate(find_game("smugglers-cove").setup(3), 30, ["random", f"{file}:Forgets", "random"], seed=1)
    counts = summary.to_dict()
    assert counts["forfeits_by_bot"] == [0, 30, 0]
    assert counts["wins_by_bot"][1] == 0 < sum(counts["wins_by_bot"]) < sum(counts["wins_by_seat"])
    assert f"Forfeits: {file}:Forgets 30" in str(summary)


def test_a_run_keeps_the_bot_that_it_started_with_though_the_file_is_edited(file):
    def edit(_):
        file.write_text(BOTS.replace("return view.legal_moves[0]\n", "return None\n"))

    summary = simulate(find_game("smugglers-cove").setup(), 3, [f"{file}:First"], seed=1, progress=edit)
    assert summary.to_dict()["forfeits_by_bot"] == [0]
    again = simulate(find_game("smugglers-cove").setup(), 3, [f"{file}:First"], seed=1)
    assert again.to_dict()["forfeits_by_bot"] == [3]


def test_simulate_takes_it_on_any_number_of_jobs(file):
    def run(jobs):
        bots = f"{file}:Divides, {file}:First"
        done = command("simulate", "kings-court", "--games=6", "--seed=1", "--json", "--bots", bots, "--jobs", jobs)
        return json.loads(done.stdout) | {"seconds": 0}, done.stderr.splitlines()[-1], done.returncode

    counts, warning, status = run(1)
    assert (counts["wins_by_bot"], counts["forfeits_by_bot"], status) == ([0, 6], [6, 0], 0)
    assert "forfeited 6 of its games. The first was game 1, in seat p1. Divides forfeits on turn 5" in warning
    assert run(2) == (counts, warning, status)


def test_it_forfeits_in_the_terminal(file, tmp_path):
    kept = tmp_path / "game.json"
    done = command("play", "kings-court", "--seed=1", "--save", kept, "--bots", f"{file}:Divides", typed="1\n" * 50)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert "Divides forfeits on turn 4: My Bots.py, line 24" in done.stdout
    assert json.loads(command("replay", kept, "--json").stdout)["winners"] in ([0], ["p1"])


def test_the_terminal_keeps_a_forfeits_reason_while_its_hand_is_played_on(file):
    out = command("play", "elements", "--players=3", "--seed=1", "--bots", f"{file}:Digs,easy", typed="1\n" * 3).stdout
    assert ("forfeits: its program failed" in out, "Legal now" in out) == (True, False)


def test_resuming_a_record_never_runs_the_file_that_it_names(file, tmp_path):
    kept = tmp_path / "game.json"
    played = command("play", "kings-court", "--seed=1", "--save", kept, "--bots", f"{file}:First", typed="1\n" * 4)
    assert "loading" in played.stderr
    resumed = command("play", "--resume", kept, typed="1\n" * 6)
    assert resumed.returncode == 0
    assert "loading" not in resumed.stdout + resumed.stderr
