import os
import random
import signal
import tempfile
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings

TESTS = Path(__file__).parent

# Folders and files of slow tests, which start many processes or play many games. Single tests have @pytest.mark.slow.
SLOW = """
    browser orca cli examples release scripts terminal test_docs.py
    adapters/test_manual.py adapters/test_openspiel.py bots/test_advisors.py bots/test_ladder.py
    lab/test_intervals.py lab/test_simulation.py web/test_replays.py
    bots/test_own.py language/test_fuzz.py language/test_sights.py
    web/test_absence.py web/test_machine.py web/test_my_games.py
    lab/test_check.py lab/test_endless.py lab/test_outputs.py lab/test_playtest.py lab/test_scale.py
    web/test_fuzz.py web/test_guards.py web/test_kept.py web/test_own.py web/test_secrets.py web/test_storage.py
""".split()  # noqa: SIM905

# In these, the cases for five of the six games are `long`. Single tests have @pytest.mark.long.
LONG_GAMES = {"divination", "elements", "gold-hoarders", "kings-court", "merchants-contract"}
LONG_IN = ["browser/test_decisions.py", "browser/test_games.py", "browser/test_phones.py", "web/test_play.py"]
LONG_IN += ["web/test_replays.py", "terminal/test_play.py"]

# A run that was started in the background ignores Ctrl-C, and would hand that on to every program under test.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None)
settings.load_profile("repeatable")

# See seeding/sitecustomize.py.
SCRATCH = tempfile.TemporaryDirectory()
DRAWS = Path(SCRATCH.name, "draws")
DRAWS.touch()
os.environ["FOREDECK_HOME"] = str(Path(SCRATCH.name, "home"))  # where no bot has been trained
os.environ["FOREDECK_COMPILE_RULES"] = "0"  # so that no compiler starts behind a test
os.environ["FOREDECK_TEST_DRAWS"] = str(DRAWS)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(TESTS / "seeding"), os.environ.get("PYTHONPATH")]))
import_module("tests.seeding.sitecustomize")
import_module("numpy.random")  # which draws once, and must not do so in whichever test comes first


@contextmanager
def seeded_by(name):
    outer, state = DRAWS.read_bytes(), random.getstate()
    DRAWS.write_bytes(f"{name}\n".encode())
    random.seed(name)
    try:
        yield
    finally:
        DRAWS.write_bytes(outer)
        random.setstate(state)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    with seeded_by(collector.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with seeded_by(item.nodeid):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef):
    """What a shared fixture deals must not depend on which test asks for it first."""
    with nullcontext() if fixturedef.scope == "function" else seeded_by(fixturedef.argname):
        return (yield)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a server or a terminal."""
    return (yield) + 1


def pytest_itemcollected(item):
    if any(item.path.is_relative_to(TESTS / name) for name in SLOW):
        item.add_marker("slow")
    case = item.name.partition("[")[2].removesuffix("]")
    if case in LONG_GAMES and any(item.path == TESTS / name for name in LONG_IN):
        item.add_marker("long")


def pytest_unconfigure():
    SCRATCH.cleanup()
