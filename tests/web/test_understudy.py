"""Tables that the second process words are the same as the server's own, and outlive that process."""

import re

import psutil
import pytest

from foredeck import list_games
from tests.web.clients import party, play_on, synced
from tests.web.serving import Server


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("own")) as own, Server(tmp_path_factory.mktemp("busy"), own_tables=0) as busy:
        yield own, busy


def workers_of(server):
    return [child for child in psutil.Process(server.process.pid).children() if "spawn_main" in str(child.cmdline())]


def tables_of_an_evening(server, name, midway=lambda: None):
    server.deal(seed=4)
    anne, ben, _ = clients = party(server, name, watchers=1)
    play_on(clients, moves=5)
    midway()
    anne.do("rename", member=ben.id, name="Benedict")
    ben.reload()
    play_on(synced(clients), moves=4)
    last = ben.do("query", about="last")["text"]
    ben.do("concede")
    anne.do("rematch")
    ben.do("rematch")
    play_on(synced(clients), moves=2)
    tables = [text for client in clients for text in client.received if text.startswith('{"type":"table"')]
    assert len(tables) > 35
    return last, [re.sub(r"/api/records/\w+", "", text) for text in tables]


@pytest.mark.parametrize("name", list_games())
def test_every_seat_is_sent_the_same_bytes(servers, name):
    own, busy = servers
    assert tables_of_an_evening(busy, name) == tables_of_an_evening(own, name)
    assert (len(workers_of(own)), len(workers_of(busy))) == (0, 1)


def test_nothing_is_missed_when_the_second_process_is_killed(servers):
    own, busy = servers

    def kill():
        (worker,) = workers_of(busy)
        worker.kill()

    assert tables_of_an_evening(busy, "elements", kill) == tables_of_an_evening(own, "elements")
