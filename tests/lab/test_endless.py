"""Rules and bots that never return are named, with the seed and the moves that lead there."""

import json
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from typer.testing import CliRunner

import foredeck
from foredeck.catalog.shelf import find_game
from foredeck.cli import application
from foredeck.engine import ForedeckError
from foredeck.lab.budget import Budget
from foredeck.lab.simulation import simulate
from foredeck.watchdog import watched
from tests.lab.toys import plan_of
from tests.terminal.driver import PATIENCE, Foredeck

RULES = """\
import time
from foredeck.catalog import starter
from foredeck.games.kit.advisor import Advisor

def idle():
    return sum(range(50))

#import

class Mine(starter.Starter):
    def __init__(self, setup):
        super().__init__(setup)
        #construction

    def set_up(self):
        super().set_up()
        #set_up

    def moves(self, seat):
        if self.turn == 3:
            pass
            #moves
        return super().moves(seat)

    def apply(self, seat, move):
        if self.turn == 3:
            pass
            #apply
        super().apply(seat, move)

class Wise(Advisor):
    def choose(self, game, seat):
        #advisor
        return game.moves(seat)[0]

ADVISOR = Wise

class Bot:
    def choose(self, view):
        #bot
        return view.legal_moves[0]
"""
LOOP = "while True: idle()"


@pytest.fixture(autouse=True)
def impatient(monkeypatch, tmp_path):
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "0.2")
    monkeypatch.chdir(tmp_path)


def planted(folder, where, code=LOOP):
    """Writes mine.py, and gives the place of the code in it."""
    before, after = RULES.split(f"#{where}\n")
    (folder / "mine.py").write_text(f"{before}{code}\n{after}")
    return f"mine.py, line {len(before.split(chr(10)))}"


def run(*arguments):
    return CliRunner().invoke(application(), [*arguments, "--seed=1"])


def complaint(*arguments):
    error = run(*arguments).exception
    assert isinstance(error, ForedeckError), error
    return str(error)


def way_in(message):
    seed, moves = re.search(r"seed (\d+), at move.*\nThe moves: (.*)\.", message).groups()
    return int(seed), [(int(move[1]) - 1, move[3:]) for move in moves.split("; ")]


@pytest.mark.parametrize("command", [["simulate"], ["simulate", "--bots=easy"], ["playtest", "--jobs=1"]], ids=" ".join)
@pytest.mark.parametrize("where", ["set_up", "moves", "apply"])
def test_a_loop_in_play_is_named_with_its_seed_and_moves(tmp_path, command, where):
    place = planted(tmp_path, where)
    message = complaint(*command, "mine.py")
    assert message.startswith(f"{place}: An endless loop")
    if where == "set_up":
        assert re.search(r"With 2 players and seed \d+, in the deal", message)
        return
    seed, moves = way_in(message)
    game = foredeck.new_game("mine.py", seed=seed)
    for move in moves[:2]:
        game.play(*move)
    assert len(moves) == (3 if where == "apply" else 2)
    with pytest.raises(ForedeckError, match=place), watched():
        game.play(*moves[2]) if where == "apply" else game.legal_moves(0)


@pytest.mark.parametrize("command", ["simulate", "playtest", "check"])
@pytest.mark.parametrize("where", ["import", "construction"])
def test_a_loop_before_the_deal_is_named(tmp_path, command, where):
    place = planted(tmp_path, where)
    assert complaint(command, "mine.py").startswith(f"{place}: An endless loop")


@pytest.mark.parametrize("command", ["simulate", "playtest"])
@pytest.mark.parametrize(("where", "bots"), [("advisor", "medium"), ("bot", "mine.py:Bot")])
def test_so_is_one_in_an_advisor_or_a_bot(tmp_path, command, where, bots):
    place = planted(tmp_path, where)
    message = complaint(command, "mine.py", f"--bots={bots}", "--jobs=1")
    assert message.startswith(f"{place}: An endless loop")
    assert "and seed " in message


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal to wake a sleeper.")
def test_and_a_bot_that_waits_for_ever(tmp_path):
    place = planted(tmp_path, "bot", "time.sleep(10**6)")
    assert complaint("simulate", "elements", "--bots=mine.py:Bot").startswith(f"{place}: An endless loop")


def test_a_loop_is_stopped_in_any_thread_as_on_a_cluster(tmp_path):
    place = planted(tmp_path, "apply")
    with ThreadPoolExecutor(1) as thread, pytest.raises(ForedeckError, match=place):
        thread.submit(simulate, find_game("mine.py").setup(), 1, seed=1).result()


@pytest.mark.parametrize("bots", ["random", "mine.py:Bot"])
def test_a_turn_that_never_ends_is_named(tmp_path, monkeypatch, bots):
    monkeypatch.setattr("foredeck.bots.loop.decisions.__defaults__", (int, 200))
    planted(tmp_path, "apply", "return self.ask(starter.MATCHING, seat)")
    message = complaint("simulate", "mine.py", f"--bots={bots}")
    assert message.startswith("mine.py, line 25: Turn 3 does not end")
    assert "The last moves: p1 " in message


def test_an_error_in_a_simulation_comes_with_its_seed_and_moves(tmp_path):
    place = planted(tmp_path, "apply", "{}['key']")
    message = complaint("simulate", "mine.py")
    assert message.startswith(f"{place}: KeyError")
    assert len(way_in(message)[1]) == 3


def test_slow_rules_are_no_loop_though_one_decision_outlasts_the_limit(tmp_path):
    planted(tmp_path, "advisor", "time.sleep(0.02)")
    view = foredeck.new_game("mine.py", seed=1).view(0)
    with watched():
        assert sum(foredeck.bots.chances(view, 3, seed=1)) == pytest.approx(1)


def test_time_in_which_the_process_gets_little_of_the_processor_counts_for_as_little(monkeypatch):
    def crowded_out():
        for _ in range(12):
            began = time.process_time()
            while time.process_time() < began + 0.01:
                pass
            time.sleep(0.05)

    with watched(0.5):
        crowded_out()
    with pytest.raises(ForedeckError, match="An endless loop"), watched(0.05):
        crowded_out()


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_playtest_reports_the_games_before_a_loop_even_if_its_time_runs_out_in_it(tmp_path, monkeypatch, jobs):
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "0.5")
    sixth = plan_of(find_game("elements").setup(2, {"max_turns": 1})).series[0].first_seed + 5
    loop = f"while self.origin and self.origin.seed == {sixth}: open('entered', 'w').close()"
    place = planted(tmp_path, "apply", loop)
    monkeypatch.setattr(Budget, "elapsed", property(lambda _: 99 * (tmp_path / "entered").exists()))
    done = run("playtest", "mine.py", "--json", "--ladder=0", f"--jobs={jobs}")
    found = json.loads(done.stdout)
    (fault,) = found["variants"][0]["faults"]
    assert (found["games"], fault["place"], fault["seed"], len(fault["moves"])) == (6, place, sixth, 3)
    assert "endless loop" in found["notes"][0]
    assert way_in(str(done.exception))[0] == sixth


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="These are Unix's signals.")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL", "SIGINT"])
def test_no_process_is_left_behind(tmp_path, ending):
    planted(tmp_path, "apply", "print('stuck', flush=True)\n            " + LOOP)
    with Foredeck(tmp_path).start("simulate", "mine.py", "--seed=1", "--jobs=2", FOREDECK_TIME_LIMIT="99") as command:
        said = ""
        while said.count("stuck") < 2:
            said += (line := command.stderr.readline())
            assert line, said
        children = psutil.Process(command.pid).children()
        command.send_signal(getattr(signal, ending))
        assert "Traceback" not in command.communicate(timeout=PATIENCE / 4)[1]  # each child holds this pipe open
    assert len(children) >= 2


def test_a_bad_time_limit_is_refused(monkeypatch):
    monkeypatch.setenv("FOREDECK_TIME_LIMIT", "soon")
    assert "FOREDECK_TIME_LIMIT is a number of seconds" in complaint("simulate", "elements")
