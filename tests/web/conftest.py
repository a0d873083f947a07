import pytest

from tests.web.clients import Client
from tests.web.serving import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    """One server for the many tests that need only rooms of their own. None of them may make it log anything."""
    shared_server.deal(seed=1)
    logged = len(shared_server.log)
    yield shared_server
    assert shared_server.log[logged:] == ""


@pytest.fixture(autouse=True)
def hang_up():
    yield
    while Client.everybody:
        Client.everybody.pop().close()
