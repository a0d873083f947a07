"""`python scripts/test --orca` runs all of these, and keeps their transcripts in .cache/transcripts."""

from pathlib import Path

import pytest
from filelock import FileLock

from tests.orca.desktop import Desktop, missing
from tests.orca.listener import Listener
from tests.web.clients import Client
from tests.web.serving import Server

CACHE = Path(__file__).parents[2] / ".cache"


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    if missing():
        pytest.skip(f"These are not installed: {', '.join(missing())}")
    (CACHE / "transcripts").mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "orca.lock"), Desktop(tmp_path_factory.mktemp("desk")) as running:  # one Orca at a time
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pause=0.1, formality=0.4) as running:
        yield running


@pytest.fixture
def ann(desktop, server, request):
    server.deal(seed=1)
    desktop.speak_each_phrase_in(0)
    listener = Listener(desktop)
    yield listener
    (CACHE / "transcripts" / f"{request.node.name}.txt").write_text("\n".join(listener.transcript), "utf-8")
    while Client.everybody:
        Client.everybody.pop().close()
