"""A few moves in WebKitGTK, which has Safari's engine."""

import base64
import socket
from contextlib import suppress

import httpx

from tests.browser.devices import HERE
from tests.orca.conftest import CACHE
from tests.orca.desktop import wait_for
from tests.web.clients import HTTP
from tests.web.positions import contract


def test_a_game_is_clicked_to_its_end(desktop, server):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    desktop.start_webkit_driver(port)

    def connect():
        with suppress(httpx.ConnectError):
            return HTTP.post(f"http://127.0.0.1:{port}/session", json={"capabilities": {}}).json()["value"]["sessionId"]

    session = f"http://127.0.0.1:{port}/session/{wait_for(connect, 'WebKit')}"

    def drive(path, **body):
        answer = HTTP.post(f"{session}/{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(script):
        return drive("execute/sync", script=script, args=[])

    def find(selector):
        return wait_for(lambda: run(f"return document.querySelector(`{selector}`)"), selector)

    def click(selector):
        (element,) = find(selector).values()
        drive(f"element/{element}/click")

    server.deal(1, contract("2H 3H 4S"))
    drive("url", url=f"{server.url}/?game=merchants-contract")
    run((HERE / "probe.js").read_text("utf-8"))
    click("form .primary")
    for card in ("2H", "3H", "4S"):
        find(f'.lit[data-thing="card:{card}"]')
        assert not run("return probe.faults()")
        click(f'.lit[data-thing="card:{card}"]')
    find(".contest .won")
    assert run("return document.querySelector('.result h2').textContent") == "You win!"
    (CACHE / "transcripts" / "webkit.png").write_bytes(
        base64.b64decode(HTTP.get(f"{session}/screenshot").json()["value"])
    )
    HTTP.delete(session)
