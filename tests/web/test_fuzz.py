"""Seeded nonsense for every reader of the server's: each gets an answer, and a refusal changes nothing.

The `server` fixture fails a test that makes the server log a fault.
"""

import json
import random
import sqlite3
from contextlib import closing
from typing import get_args
from urllib.parse import quote

import pytest
from websockets.sync.client import connect

from foredeck import ForedeckError, list_games, new_game
from foredeck.catalog.shelf import find_game
from foredeck.formats.records import Record
from foredeck.web.http.replays import replay_json
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.protocol import requests
from tests.web.clients import HTTP, PATIENCE, create, party, synced

ODD = [
    *[None, True, False, 0, 1, 2, -1, 15, 16, 2**31, 2**53, 2**64, -(2**63), 10**400, 0.5, 1e308, float("nan")],
    *["", " ", "0", "p2", "JK", "QS", "deck", "hand:p9", "slot:99999999", "\x00", "\ud800", "\ufdd0{who}", "../.."],
    *["x" * 101, "٣" * 500, [], [[]], [1, 1], ["QS"] * 61, {}, {"": {}}, {"max_turns": 10**9}],
]
REQUESTS = get_args(get_args(requests.Request)[0])


def mutated(value, dice):
    """The same JSON with one part replaced, dropped or repeated."""
    if not (value and isinstance(value, dict | list)) or dice.random() < 0.05:
        return dice.choice(ODD)
    copy = value.copy()
    key = dice.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if dice.random() < 0.85:
        copy[key] = mutated(copy[key], dice)
    elif isinstance(copy, dict) or dice.random() < 0.5:
        del copy[key]
    else:
        copy.insert(key, copy[key])
    return copy


def garbled(value, dice):
    """Mutated JSON, which now and then is also cut short or has a wrong byte."""
    data = json.dumps(mutated(value, dice)).encode()
    at = dice.randrange(len(data))
    return dice.choices([data, data[:at], data[:at] + dice.randbytes(1) + data[at + 1 :]], [8, 1, 1])[0]


def stored(client):
    """Its room, and how many rooms there are."""
    query = """SELECT state, (SELECT count(*) FROM moves WHERE room = code), (SELECT count(*) FROM rooms)
        FROM rooms WHERE code = ?"""
    with closing(sqlite3.connect(client.server.database)) as db:
        return db.execute(query, (client.code,)).fetchone()


def is_quiet(host):
    """Whether it is still the host of a room in which nothing moves by itself."""
    room, settings = host.room, host.room["settings"]
    automatic = settings["formalities"] or settings["clock"] or any(seat["bot"] for seat in room["sitting"]["seats"])
    return not host.goodbye and room["host"] == host.id and not automatic


def plausible(model, client, dice):
    """A request of this kind, whose fields are of the right types."""
    question = client.question or {"id": "none", "moves": [{"text": "pass"}]}
    move, zone = dice.choice(question["moves"]), dice.choice(client.table["scene"]["zones"])
    fields = {"type": get_args(model.model_fields["type"].annotation)[0], "id": 1, "question": question["id"]}
    fields |= {"move": move["text"], "text": move["text"], "about": "table", "cards": zone["cards"][:1], "depth": 1}
    fields |= {"zone": zone["name"], "seat": 0, "verb": move.get("verb"), "member": 2, "members": [2, 1], "name": "Cy"}
    fields |= {"game": "kings-court", "options": {"ante": 1}, "level": "random", "pace": "slow", "clock": None}
    return {name: fields.get(name, True) for name in model.model_fields}


@pytest.mark.parametrize("game", list_games())
def test_any_message_is_answered_and_a_refused_one_changes_nothing(server, game):
    dice, outcomes = random.Random(game), set()
    anne, _ = party(server, game)
    for model in dice.sample(REQUESTS, len(REQUESTS)) * 5:
        data = garbled(plausible(model, anne, dice), dice)
        heard, before = len(anne.received), stored(anne)
        anne.socket.send(data)
        while (answer := anne.receive())["type"] not in ("reply", "goodbye"):
            pass
        outcomes.add(answer.get("fault"))
        if answer["type"] == "reply" and not answer["ok"]:
            assert answer["text"].isprintable(), data
            assert (len(anne.received), stored(anne)) == (heard + 1, before), data
        elif not is_quiet(anne):
            anne, _ = party(server, game)
    assert {None, "bad-request"} <= outcomes
    assert "fault" not in outcomes


def test_any_hello_gets_a_room_or_a_goodbye(server):
    dice, anne = random.Random(1), create(server, start=False)
    before, answers = stored(anne), set()
    for _ in range(40):
        with connect(f"ws://127.0.0.1:{server.port}/api/rooms/{anne.code}/socket", proxy=None) as socket:
            socket.send(garbled({"type": "hello", "token": anne.token, "public": False, "overheard": True}, dice))
            answer = json.loads(socket.recv(PATIENCE))
            answers.add(answer.get("fault", answer["type"]))
    assert answers == {"room", "bad-request", "not-found"}
    assert stored(anne) == before


def test_any_body_is_admitted_or_refused_and_a_refused_one_changes_nothing(server):
    dice, (anne, ben) = random.Random(1), party(server, "elements")
    room = {"name": "Cy", "game": "kings-court", "options": {"ante": 1}, "bots": ["easy"], "seat": 1, "start": True}
    bodies = {"": room, f"/{anne.code}/join": {"name": "Cy", "watch": True}, f"/{anne.code}/claim": {"code": "123"}}
    statuses, before = set(), stored(anne)
    for path, body in list(bodies.items()) * 30:
        response = HTTP.post(f"{server.url}/api/rooms{path}", content=garbled(body, dice))
        statuses.add(response.status_code)
        assert response.is_success or (response.is_client_error and response.json()["text"].isprintable())
        before, earlier = stored(anne), before
        assert (before != earlier) == response.is_success
    assert {200, 400, 404} <= statuses
    assert synced([ben])[0].table["scene"]["turn"] == 1


def test_any_address_is_refused_in_words(server):
    anne, _ = party(server, "elements")
    for odd in [quote(each, safe="", errors="surrogatepass") for each in ODD if isinstance(each, str)]:
        for path in ("rooms/", "games/", "records/", "records/none/replay?side=", f"rooms/{anne.code}/qr/"):
            response = HTTP.get(f"{server.url}/api/{path}x{odd}")
            assert response.is_client_error
            assert response.json()["text"].isprintable()


@pytest.mark.parametrize("name", list_games())
def test_any_record_is_replayed_or_refused(name, tmp_path):
    games = GameRegistry([find_game(name)], [], tmp_path)
    dice, game = random.Random(name), new_game(name, seed=1)
    for _ in range(6):
        game.play(game.to_move[0], dice.choice(game.legal_moves(game.to_move[0])))
    record, refusals = Record.of(game).to_dict(), []
    for _ in range(60):
        edited = dice.choice([{**record, "events": mutated(record["events"], dice)}, mutated(record, dice)])
        try:
            replay_json(json.dumps(edited).encode(), dice.choice(["all", "0"]), games, packed=False)
        except ForedeckError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 60
    assert all(text.isprintable() for text in refusals)
