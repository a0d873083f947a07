"""The list of a device's games."""

import json
import shutil

import pytest

from tests.web.clients import Client, create, get, join, party, play_on, post, synced
from tests.web.keep import KEPT
from tests.web.serving import Server


def listed(server, *devices):
    tickets = [{"code": code, "token": token} for code, token in devices]
    return post(server, "/api/my-games", tickets=tickets).raise_for_status().json()["rooms"]


def games_of(client):
    return listed(client.server, (client.code, client.token))[0]


def yours(game):
    return [seat for seat, player in enumerate(game["seats"]) if player["yours"]]


@pytest.mark.parametrize("game", ["merchants-contract", "gold-hoarders"])
def test_it_follows_the_turn_move_by_move(server, game):
    people = party(server, game)
    for seed in range(5):
        for seat, person in enumerate(people):
            now = games_of(person)["open"]
            assert (now["game"], yours(now)) == (game, [seat])
            assert (seat in now["to_move"]) == bool(person.question)
        play_on(people, seed, moves=1)


def test_every_game_of_a_room_is_kept_for_those_who_played_it_even_if_they_were_away_or_have_left(server):
    anne, ben, watcher = party(server, "merchants-contract", watchers=1)
    anne.do("concede")
    for person in (anne, ben):
        person.do("rematch")
    synced([anne, ben])
    seat = ben.table["seat"]
    ben.close()
    anne.do("concede")
    latecomer = join(server, anne.code, "Cleo")
    anne.do("remove", member=ben.id)

    kept = games_of(ben)
    assert (kept["member"], kept["open"]) == (False, None)
    assert [(yours(game), game["winners"], game["conceded"]) for game in kept["finished"]] == [
        ([1], [1], [0]),
        ([seat], [seat], [1 - seat]),
    ]
    assert get(server, f"/api/records/{kept['finished'][0]['record']}").json()["names"] == ["Anne", "Ben"]
    assert games_of(watcher) == games_of(latecomer) == {"member": True, "open": None, "finished": []}


def test_it_names_the_bots_levels_and_a_guided_game(server):
    plain, guided = create(server, game="elements", bots=["hard"]), create(server, game="elements", lesson=True)
    plain.do("concede")
    (game,) = games_of(plain)["finished"]
    assert ([seat["bot"] for seat in game["seats"]], game["lesson"]) == ([None, "hard"], False)
    assert games_of(guided)["open"]["lesson"]


def test_a_seat_that_was_given_up_is_told_while_the_others_play_on(server):
    anne, *_ = party(server, "elements", people=3)
    anne.do("concede")
    now = games_of(anne)["open"]
    assert (now["title"], now["conceded"], now["seats"][0]["bot"]) == ("Elements", [0], None)


def test_a_wrong_token_learns_nothing_not_even_that_the_room_exists(server):
    anne, _ = party(server, "merchants-contract")
    anne.do("concede")
    nothing = {"member": False, "open": None, "finished": []}
    assert listed(server, (anne.code, "wrong"), ("no-such-room", anne.token), ("", "")) == [nothing] * 3
    assert post(server, "/api/my-games", tickets=[{"code": anne.code}]).status_code == 400


@pytest.mark.slow
def test_the_games_of_a_released_database_are_listed_without_opening_a_room(tmp_path):
    kept = json.loads((KEPT / "0.1.0.json").read_text(encoding="utf-8"))
    shutil.copy(KEPT / "0.1.0.db", tmp_path / "rooms.db")
    devices = [device for room in kept["rooms"].values() for device in room]
    tickets = [(device["code"], device["token"]) for device in devices]
    with Server(tmp_path) as server:
        rooms = listed(server, *tickets)
        assert listed(server, *tickets) == rooms
        assert get(server, "/api/health").json()["rooms"] == 0
        for room, seen in zip(rooms, [device["seen"] for device in devices], strict=True):
            now = room["open"] and (yours(room["open"]), room["open"]["to_move"])
            assert now == (None if seen["seat"] is None else ([seen["seat"]], seen["to_move"]))
        finished = [(game["record"], yours(game), game["winners"]) for room in rooms for game in room["finished"]]
        record = kept["record"].split("/")[-1]
        assert finished == [(record, [0], [0]), (record, [1], [0])]

        waiting = Client(server, *tickets[-1]).connect().wait_for_turn()
        assert games_of(waiting)["open"]["to_move"] == [1]
        assert server.log == ""
