"""Hosts, origins, limits and bad input."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import asdict
from http.client import HTTPConnection

import pytest
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed, InvalidStatus

from foredeck import list_games
from foredeck.play.present.catalog_types import Catalog, GameBook
from foredeck.web.http.network import is_at_home
from foredeck.web.limits import Limits
from tests.web.clients import HTTP, Client, create, get, join, party, post, synced
from tests.web.serving import Server


def test_the_catalog_keeps_to_its_types(server):
    catalog = get(server, "/api/games")
    assert TypeAdapter(Catalog).validate_json(catalog.content, strict=True) == catalog.json()
    assert [game["name"] for game in catalog.json()["games"]] == list_games()
    for game in catalog.json()["games"]:
        book = get(server, f"/api/games/{game['name']}")
        assert TypeAdapter(GameBook).validate_json(book.content, strict=True) == book.json()
        for preset in game["presets"]:
            bots = ["easy"] * ((preset["players"] or game["fewest"]) - 1)
            assert post(server, "/api/rooms", game=game["name"], options=preset["options"], bots=bots).is_success
    assert "Did you mean elements?" in get(server, "/api/games/element").json()["text"]
    assert {"Request", "Message", "Replay"} <= set(get(server, "/api/schema").json())


def test_pages_are_compressed_cacheable_and_under_a_strict_policy(server):
    page = get(server, "/room/any-three-words")
    assert (page.headers["content-encoding"], page.headers["content-type"]) == ("gzip", "text/html; charset=utf-8")
    assert get(server, "/", headers={"Accept-Encoding": "identity"}).content == page.content
    assert get(server, "/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    for path in ("/", "/api/games", "/nowhere", "/static/%2e%2e/routes.py"):
        response = get(server, path)
        policy = response.headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
        assert response.status_code == (200 if path in ("/", "/api/games") else 404)


def test_another_host_or_origin_is_refused(server):
    anne = create(server, game="elements")
    for host, status in ((f"localhost:{server.port}", 200), ("cards.example", 403), ("[", 403)):
        assert get(server, "/", headers={"Host": host}).status_code == status
    for origin in ("http://cards.example", "null", "http://127.0.0.1:1"):
        assert HTTP.post(f"{server.url}/api/rooms", headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            anne.tab(origin=origin)
    assert anne.tab(origin=server.url).question


def test_behind_a_proxy_links_use_its_address_and_limits_the_callers(tmp_path):
    with Server(tmp_path, url="https://Cards.example:443/", limits={"new_rooms": 1}) as server:

        def make_room(caller):
            headers = {"Host": "cards.example", "Origin": "https://cards.example", "X-Forwarded-For": caller}
            return HTTP.post(f"{server.url}/api/rooms", headers=headers)

        anne = Client(server, **make_room("127.0.0.7").json()).connect()
        assert [make_room(caller).status_code for caller in ("127.0.0.7", "127.0.0.8")] == [429, 200]
        anne.do("invite")
        assert [each["link"] for each in anne.room["invitations"]] == [f"https://cards.example/room/{anne.code}"]


def test_names_and_chat_stay_text_in_any_script(server):
    anne, ben = party(server, "elements")
    for name in ("<img src=x>", "'); DROP TABLE rooms;--", "{who} %s", "李小龙", "مريم", "👩‍👩‍👧 Zoë"):
        ben.do("rename", member=ben.id, name=name)
        ben.do("chat", text=name)
        assert anne.reload().chat[-1] == {"number": anne.chat[-1]["number"], "name": name, "text": name}
        assert name in anne.zone("hand:p2")["label"]
    ben.do("rename", member=ben.id, name="\x1b[2JB\u202een\r\nJr")
    assert ben.room["members"][1]["name"] == "[2JBen Jr"
    assert join(server, anne.code, "ANNE").member("ANNE 2")
    ben.refused("bad-request", "rename", member=ben.id, name="\u200b ")


def test_what_is_too_long_is_refused_in_words(server):
    anne, _ = party(server, "elements")
    assert "40" in post(server, f"/api/rooms/{anne.code}/join", name="n" * 41).json()["text"]
    assert "4096" in post(server, "/api/rooms", name="n" * 5000).json()["text"]
    anne.do("chat", text="😀" * 300)
    assert "300" in anne.refused("limit", "chat", text="c" * 301)
    assert "4096" in anne.refused("limit", "command", text="c" * 5000)
    anne.send("chat", text="c" * 70_000)
    with pytest.raises(ConnectionClosed, match="1009"):
        anne.reply()
    assert anne.reload().question


def test_every_number_has_a_limit_which_its_refusal_names(server):
    anne, _ = party(server, "elements")
    assert "9007199254740991" in anne.refused("bad-request", "remove", member=2**53)
    assert "9007199254740991" in anne.refused("bad-request", "why", depth=10**1000)
    assert "16" in anne.refused("bad-request", "look", seat=16)
    assert "10000 turns" in anne.refused("limit", "plan", game="elements", options={"max_turns": 10_001})
    anne.do("plan", game="elements", options={"max_turns": 10_000})
    assert get(server, "/api/games/elements").json()["options"][-1]["high"] == 10_000
    assert "1000 bytes" in get(server, f"/api/rooms/{'a' * 1000}").json()["text"]
    anne.socket.send(json.dumps({"type": "ping", "id": 2**53}))
    reply = anne.reply()
    assert (reply["id"], reply["fault"]) == (None, "bad-request")


def test_no_request_has_a_number_without_a_limit(server):
    def unlimited(schema, where):
        if schema.get("type") == "integer" and not {"maximum", "exclusiveMaximum"} & set(schema):
            yield where
        for key, part in schema.items():
            for each in part if isinstance(part, list) else [part]:
                if isinstance(each, dict) and key != "options":  # each of those has its own range
                    yield from unlimited(each, f"{where}.{key}")

    schemas = get(server, "/api/schema").json()
    for name in ("Request", "Hello", "NewRoom", "Join", "Claim"):
        assert list(unlimited(schemas[name], name)) == []
    assert list(unlimited(schemas["Doorway"], "Doorway")) == ["Doorway.properties.people"]  # the check can fail


def test_nonsense_is_refused_and_the_connection_goes_on(server):
    anne, ben = party(server, "elements")
    for text in ("", "{", "[]", "null", '{"type": "dance"}', '{"type": "look", "seat": "0"}', "[" * 2000, b"\xff\x00"):
        anne.socket.send(text)
        assert anne.reply()["fault"] == "bad-request"
    anne.socket.send('{"type": "chat", "text": "\\ud800"}')
    assert anne.reply()["fault"] == "bad-request"
    anne.refused("bad-request", "settings", clock=0)
    anne.refused("bad-request", "start", seed=1)
    for body in ({"seed": 1}, {"game": "chess"}, {"bots": ["god"]}, {"seat": 2}, {"options": {"max_turns": 10**30}}):
        assert post(server, "/api/rooms", **body).json()["fault"] == "bad-request"
    assert HTTP.post(f"{server.url}/api/rooms", content=b"\xff{").status_code == 400
    anne.play(anne.moves[0])
    assert synced([ben])[0].question


def test_rates_and_numbers_have_limits(tmp_path):
    limits = {"requests": 20, "guesses": 3, "stored_rooms": 2, "members": 3, "connections": 4, "replays": 1}
    with Server(tmp_path, limits=limits, addresses=()) as server:
        anne, ben, _ = party(server, "elements", people=3)
        assert "home network" in anne.refused("not-found", "invite")
        assert "full" in post(server, f"/api/rooms/{anne.code}/join").json()["text"]
        assert [post(server, "/api/rooms").status_code for _ in range(2)] == [200, 429]
        assert [get(server, "/api/records/none").status_code for _ in range(2)] == [404, 429]
        assert [tab.goodbye and tab.goodbye["fault"] for tab in (anne.tab(), anne.tab())] == [None, "limit"]

        assert [get(server, "/api/rooms/fox-fox-fox").status_code for _ in range(4)] == [404, 404, 404, 429]
        assert post(server, f"/api/rooms/{anne.code}/claim", code="000000").status_code == 429
        assert "Try again" in get(server, f"/api/rooms/{anne.code}").json()["text"]

        for _ in range(300):
            ben.send("ping")
        assert "limit" in {ben.reply().get("fault") for _ in range(300)}
        anne.play(anne.moves[0])


def test_a_class_behind_one_address_is_not_locked_out_and_a_guesser_is(tmp_path):
    with Server(tmp_path, limits=asdict(Limits()), games=["merchants-contract"]) as server:
        anne, ben = party(server, "merchants-contract")
        for typed in ["fox-fox-fox", "fox-fox-fox", "fox-fox-fox", "fox-focks-fox", "amber otter"] * 30:
            assert get(server, f"/api/rooms/{typed}").status_code == 404
        assert get(server, f"/api/rooms/{anne.code}").status_code == 200
        assert all(post(server, "/api/rooms", start=False).is_success for _ in range(30 * 8))

        right = ben.do("transfer", member=ben.id)["code"]
        claims = [post(server, f"/api/rooms/{anne.code}/claim", code=f"{right}0").status_code for _ in range(30)]
        assert claims.count(404) in (20, 21)
        guesses = [get(server, "/api/rooms/fox-fox-fox").status_code for _ in range(200)]
        assert guesses[-1] == 429


def test_codes_sent_all_at_once_count_as_guesses_and_right_ones_do_not(tmp_path):
    with Server(tmp_path, limits={"guesses": 1}, games=["elements"]) as server, ExitStack() as stack:
        anne, _ = party(server, "elements")
        assert [get(server, f"/api/rooms/{anne.code}").status_code for _ in range(3)] == [200] * 3
        lock = stack.enter_context(closing(sqlite3.connect(server.database, isolation_level=None)))
        lock.execute("BEGIN IMMEDIATE")
        anne.send("chat", text="This commit waits, and so does the look-up of a code behind it.")
        callers = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(2)]
        for caller, code in zip(callers, ("fox-fox-fox", anne.code), strict=True):
            caller.request("GET", f"/api/rooms/{code}")
            assert get(server, "/api/games").is_success  # by now that request has been taken up
        lock.execute("ROLLBACK")
        assert [caller.getresponse().status for caller in callers] == [404, 429]


def test_only_a_home_network_is_shared_on():
    at_home = ["192.168.1.20", "10.0.0.3", "172.16.4.1", "100.64.0.9"]
    assert list(filter(is_at_home, [*at_home, "127.0.0.1", "169.254.3.4", "0.0.0.0", "9.9.9.9"])) == at_home


def test_the_command_keeps_its_rooms_in_the_data_folder_and_stops_cleanly(tmp_path):
    command = [sys.executable, "-m", "foredeck", "serve", "--no-browser", "--port", "0"]
    environment = {**os.environ, "FOREDECK_HOME": str(tmp_path / "data")}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        try:
            url = run.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            assert json.loads(HTTP.get(f"{url}/api/health").content)["status"] == "ok"
        finally:
            run.terminate()
        assert (run.communicate(timeout=60)[1], run.returncode) == ("", 0)
    assert (tmp_path / "data" / "rooms.db").exists()
