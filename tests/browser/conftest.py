import pytest
from playwright.sync_api import sync_playwright

pytest.register_assert_rewrite("tests.browser.devices")

from tests.browser.devices import Device, launch  # noqa: E402
from tests.web.clients import Client  # noqa: E402
from tests.web.serving import Server  # noqa: E402


# Not for the whole session: Playwright keeps an event loop running, which other tests cannot share.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def device(browser, server):
    """Makes devices. None of them may log an error or ask another host for anything."""
    made = []

    def make(*size, server=server, **settings):
        made.append(Device(browser, server, *size, **settings))
        return made[-1]

    server.deal(seed=1)
    yield make
    errors = [error for each in made for error in each.errors]
    for each in made:
        each.context.close()
    while Client.everybody:
        Client.everybody.pop().close()
    assert not errors
