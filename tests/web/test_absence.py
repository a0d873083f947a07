"""A room never waits for somebody who cannot answer. `test_machine.py` tries the same at random."""

import pytest

from tests.web.clients import Client, admitted, create, get, join, party, play_on, post, synced
from tests.web.serving import Server
from tests.web.test_rooms import gone


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    """A server for which somebody has gone after half a second."""
    limits = {"gone_seconds": 0.5, "host_away_seconds": 0.5}
    with Server(tmp_path_factory.mktemp("hasty"), limits=limits, games=["smugglers-cove", "elements"]) as running:
        yield running


def finished(server, people=3):
    clients = party(server, "smugglers-cove", people, {"goal": 1})
    play_on(clients)
    return clients


def seated(client):
    return [chair["name"] for chair in synced([client])[0].room["sitting"]["seats"]]


def test_a_rematch_is_the_same_game_for_the_same_people(server):
    anne, ben = party(server, "smugglers-cove", options={"goal": 1})
    cleo = join(server, anne.code, "Cleo")
    anne.do("plan", game="elements")
    ben.do("concede")
    cleo.refused("forbidden", "rematch")
    anne.do("rematch")
    ben.do("rematch")
    sitting = ben.room["sitting"]
    assert (sitting["game"], sitting["options"]["goal"], seated(ben)) == ("smugglers-cove", 1, ["Ben", "Anne"])
    assert (ben.room["plan"]["game"], cleo.id in ben.room["lineup"]) == ("elements", True)


def test_a_rematch_starts_when_the_last_to_answer_leaves(server):
    anne, ben, cleo = finished(server)
    anne.do("rematch")
    ben.do("rematch")
    cleo.send("remove", member=cleo.id)
    assert seated(anne.until(lambda: anne.room["phase"] == "playing")) == ["Ben", "Anne"]


def test_a_rematch_waits_through_a_reload_unless_it_is_told_not_to(server):
    anne, ben, cleo = finished(server)
    anne.do("rematch")
    gone(cleo, anne, "Cleo")
    assert not anne.room["offers"]["rematch_now"]
    ben.do("rematch")
    assert (ben.room["phase"], ben.room["offers"]["rematch_now"]) == ("over", True)
    ben.do("rematch", now=True)
    assert seated(ben) == ["Ben", "Anne"]


def test_a_rematch_starts_by_itself_without_somebody_who_has_gone(hasty):
    anne, ben, cleo = finished(hasty)
    anne.do("rematch")
    ben.do("rematch")
    cleo.close()
    assert seated(anne.until(lambda: anne.room["phase"] == "playing")) == ["Ben", "Anne"]
    anne.do("start", abandon=True)
    assert seated(anne) == ["Anne", "Ben"]
    cleo.connect()
    anne.do("start", abandon=True)
    assert seated(anne) == ["Anne", "Ben", "Cleo"]


def test_somebody_who_is_away_for_a_moment_is_dealt_in(server):
    anne, ben = party(server, "merchants-contract")
    gone(ben, anne, "Ben").do("start", abandon=True)
    assert seated(anne) == ["Anne", "Ben"]
    anne.do("start", abandon=True, absent=False)
    assert seated(anne) == ["Anne", "Bosun"]
    assert ben.connect().room["plan"]["problem"] is None  # that bot has not taken his place


def test_any_player_can_seat_a_bot_for_a_host_who_has_gone_and_left_a_television_on(hasty):
    anne, ben = party(hasty, "elements")
    ben.refused("forbidden", "stand_in", member=anne.id)
    anne.tab(public=True)
    assert not gone(anne, ben, "Anne").room["offers"]["take_host"]
    ben.until(lambda: ben.room["offers"]["take_host"] and ben.room["offers"]["stand_in"] == [anne.id])
    ben.do("stand_in", member=anne.id)
    assert ben.wait_for_turn().question
    assert anne.connect().room["sitting"]["seats"][0]["bot"] is None


@pytest.mark.slow
def test_after_one_timeout_a_bot_stands_in_until_the_person_is_back(server):
    anne, ben, cleo = party(server, "smugglers-cove", people=3)
    anne.do("settings", clock=5)
    anne.play(anne.moves[0])
    ben.close()
    anne.until(lambda: [chair["stand_in"] for chair in anne.room["sitting"]["seats"]] == [False, True, True])
    anne.wait_for_turn().until(lambda: anne.table["scene"]["to_move"] == [0])
    ben.connect()
    synced([cleo])[0].do("query", about="turn")
    assert [chair["bot"] for chair in cleo.room["sitting"]["seats"]] == [None] * 3


def test_a_television_never_hosts_plays_or_speaks(server):
    anne, ben = party(server, "elements")
    television = join(server, anne.code, television=True)
    anne.refused("bad-request", "host", member=television.id)
    anne.refused("bad-request", "sit", member=television.id, playing=True)
    television.refused("forbidden", "chat", text="Hello")
    assert get(server, f"/api/rooms/{anne.code}").json()["people"] == 2
    gone(ben, anne, "Ben").refused("illegal", "host", member=ben.id)
    anne.send("remove", member=anne.id)
    television.until(lambda: television.room["host"] == ben.id)


def test_a_television_stays_on_when_its_owners_seat_moves(server):
    anne = create(server, name="Anne", game="elements")
    own = admitted(server, post(server, f"/api/rooms/{anne.code}/television", token=anne.token))
    assert post(server, f"/api/rooms/{anne.code}/television", token=own.token).status_code == 404
    tab = anne.tab(public=True)
    admitted(server, post(server, f"/api/rooms/{anne.code}/claim", code=anne.do("transfer", member=anne.id)["code"]))
    assert anne.reload().goodbye["fault"] == "not-found"
    for television in (*synced([own, tab]), own.reload(), anne.tab(public=True)):
        assert television.table["seat"] is None
        television.refused("forbidden", "look", seat=0)


def test_after_a_removal_nobody_comes_in_or_reads_until_the_host_says(server):
    anne, ben = party(server, "elements")
    television = admitted(server, post(server, f"/api/rooms/{anne.code}/television", token=ben.token))
    anne.do("remove", member=ben.id)
    assert "removed" in ben.until(lambda: ben.goodbye).goodbye["text"]
    television.until(lambda: television.goodbye)

    comers = [{"name": "Ben"}, {"watch": True}, {"television": True}]
    *unwanted, cleo = [join(server, anne.code, **comer) for comer in [*comers, {"name": "Cleo"}]]
    anne.do("chat", text="He has gone")
    for knock, comer in zip(anne.room["offers"]["let_in"], unwanted, strict=False):
        comer.refused("forbidden", "query", about="table")
        anne.do("let_in", member=knock["id"], allow=False)
        comer.until(lambda comer=comer: comer.goodbye)
        assert (comer.room, comer.table, comer.chat) == (None, None, [])
    anne.do("let_in", member=anne.room["offers"]["let_in"][0]["id"])
    assert synced([cleo])[0].id in cleo.room["lineup"]

    dev = Client(server, **post(server, f"/api/rooms/{anne.code}/join", name="Dev").json())
    anne.do("settings", knock=False)
    assert dev.connect().room["you"]


def test_chat_from_a_shared_device_is_signed_by_its_writer(server):
    device = create(server, name="Anne", game="elements", start=False)
    device.do("add_person", name="Ben")
    device.do("chat", text="One", member=device.member("Ben")["id"])
    device.do("chat", text="Two")
    device.do("settings", open=True)
    join(server, device.code, "me").refused("forbidden", "chat", text="Three", member=device.id)
    assert [line["name"] for line in device.chat if line["name"]] == ["Ben", "Anne or Ben"]
    assert synced([device])[0].chat[-1]["text"] == "Sailor me has joined."
