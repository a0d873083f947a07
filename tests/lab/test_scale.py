"""The figures are the same on any workers, whatever befalls them. The cluster is a real one, on 127.0.0.1."""

import json
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from distributed import Client

from foredeck.catalog.shelf import find_game
from foredeck.engine import ForedeckError, Setup
from foredeck.lab.parallel import spread
from foredeck.lab.playtest.evidence import Evidence
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.running import Run
from foredeck.lab.playtest.summary import to_dict
from tests.lab import toys
from tests.lab.test_tuning import tuned
from tests.lab.toys import plan_of, rules_file

ROOT = Path(__file__).parents[2]
GAMES = 120
PATIENCE = 120
LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    """A built-in game against a designer's file, which also raises errors."""
    theirs = find_game(rules_file(tmp_path_factory.mktemp("rules"), "Breaks"))
    return plan_of(find_game("merchants-contract").setup(), theirs.setup(), bots=None, ladder=16, rows=True)


@pytest.fixture(scope="module")
def expected(plan):
    return all_of(plan, Evidence.of(plan, range(GAMES)))


def all_of(plan, evidence):
    return json.dumps(to_dict(Results(plan, evidence), "")), evidence.rows


def once_begun(action):
    done = []

    def watch(run):
        if 0 < run.games < GAMES and not done:
            done.append(action())

    return watch, done


def test_two_processes_give_the_same_figures_though_both_are_killed(plan, expected):
    watch, killed = once_begun(lambda: [worker.kill() for worker in set(multiprocessing.active_children()) - others])
    others = set(multiprocessing.active_children())
    run = Run(plan, GAMES, workers=2).go(watch)
    assert len(killed[0]) == 2
    assert all_of(plan, run.evidence) == expected
    assert set(multiprocessing.active_children()) <= others


def test_a_game_that_ends_every_worker_is_an_error_and_not_a_hang(monkeypatch):
    monkeypatch.setenv("TOY_PARENT", str(os.getpid()))
    with pytest.raises(ForedeckError, match="Worker after worker died on games 1 to 1"):
        Run(plan_of(Setup(toys.EndsTheProcess)), 1, workers=2).go()


def test_a_run_against_the_clock_can_be_repeated_by_its_count(plan):
    run = Run(plan, minutes=0.003).go()
    assert run.games > 0
    assert all_of(plan, run.evidence) == all_of(plan, Evidence.of(plan, range(run.games)))


def test_ctrl_c_keeps_what_is_done(plan):
    run = Run(plan, 10**6).go(once_begun(lambda: signal.raise_signal(signal.SIGINT))[0])
    assert "Ctrl-C" in run.cut_short
    assert all_of(plan, run.evidence) == all_of(plan, Evidence.of(plan, range(run.games)))


@pytest.fixture
def cluster(tmp_path):
    """Its address, its scheduler's process and those of its two workers."""
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
    file = tmp_path / "scheduler.json"
    with ExitStack() as stack:

        def start(program, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *arguments]
            process = subprocess.Popen(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": path})
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port=0", f"--scheduler-file={file}", f"--idle-timeout={PATIENCE}")
        limits = ["--nthreads=1", "--no-nanny", f"--death-timeout={PATIENCE}", f"--local-directory={tmp_path}"]
        workers = [start("worker", f"--scheduler-file={file}", *limits) for _ in range(2)]
        deadline = time.monotonic() + PATIENCE
        while not (file.exists() and file.read_text().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        assert address.startswith("tcp://127.0.0.1:")
        with Client(address, timeout=PATIENCE, set_as_default=False) as client:
            client.wait_for_workers(2, PATIENCE)
        yield address, scheduler, workers


def test_a_cluster_gives_the_same_figures_though_a_worker_is_killed(plan, expected, cluster):
    address, scheduler, workers = cluster
    sockets = [each for process in (scheduler, *workers) for each in psutil.Process(process.pid).net_connections()]
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    assert tuned(["coins=1..9"], ["turns=4"], 150, workers=address) == tuned(["coins=1..9"], ["turns=4"], 150)
    watch, killed = once_begun(workers[0].kill)
    run = Run(plan, GAMES, workers=address).go(watch)
    assert killed
    assert all_of(plan, run.evidence) == expected

    # If the scheduler itself goes, what was done is kept.
    run = Run(plan, 10**6, workers=address).go(once_begun(scheduler.kill)[0])
    assert "stopped answering" in run.cut_short
    assert all_of(plan, run.evidence) == all_of(plan, Evidence.of(plan, range(run.games)))


def test_an_address_where_nothing_answers(monkeypatch):
    monkeypatch.setattr("foredeck.lab.cluster.TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(ForedeckError, match="No Dask scheduler answers"):
            list(spread(len, [range(1)], f"127.0.0.1:{ours.getsockname()[1]}"))


@pytest.mark.parametrize("address", ["", "127.0.0.1", "tcp://127.0.0.1:port", "tcp://127.0.0.1:99999"])
def test_what_is_no_address(address):
    with pytest.raises(ForedeckError, match="takes a scheduler's address"):
        list(spread(len, [range(1)], address))


def test_without_dask_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ForedeckError, match=r'pip install "\.\[cluster\]"'):
        list(spread(len, [range(1)], ""))
