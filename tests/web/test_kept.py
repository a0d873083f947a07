"""Every release's database opens whole, and its games go on. `keep.py` makes them."""

import json
import shutil

import pytest

from tests.web.clients import Client, get, play_on, synced
from tests.web.keep import KEPT, seen_by
from tests.web.serving import Server


@pytest.mark.parametrize("release", ["0.1.0"])
def test_a_released_database_opens_whole_and_plays_on(tmp_path, release):
    kept = json.loads((KEPT / f"{release}.json").read_text(encoding="utf-8"))
    shutil.copy(KEPT / f"{release}.db", tmp_path / "rooms.db")
    with Server(tmp_path) as server:
        assert get(server, f"{kept['record']}/replay").json()["winners"] == [0]

        (device,) = kept["rooms"].pop("bot")
        waiting = Client(server, device["code"], device["token"]).connect().wait_for_turn()
        assert device["seen"]["to_move"] == [0]
        assert [beat["seat"] for beat in waiting.beats] == [None, 0]

        for name, devices in kept["rooms"].items():
            clients = synced([Client(server, device["code"], device["token"]).connect() for device in devices])
            assert [seen_by(client) for client in clients] == [device["seen"] for device in devices], name
            play_on(clients, moves=4)
            assert len(clients[0].beats) == devices[0]["seen"]["beats"] + 4, name
        assert server.log == ""
