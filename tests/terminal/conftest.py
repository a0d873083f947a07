import pytest

from tests.terminal.driver import Foredeck


@pytest.fixture
def cli(tmp_path):
    foredeck = Foredeck(tmp_path)
    yield foredeck
    foredeck.close()
