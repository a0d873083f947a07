"""Game night: the lobby, the host's powers, and seats that survive whatever happens to a phone."""

import io
import json
import sqlite3
import time
from contextlib import closing

import pytest
import segno

from tests.web.clients import HTTP, Client, admitted, create, get, join, party, play_on, post, synced
from tests.web.positions import position
from tests.web.serving import Server


def names(client, members=None):
    by_id = {member["id"]: member["name"] for member in client.room["members"]}
    return [by_id[member] for member in (client.room["lineup"] if members is None else members)]


def test_inviting_phones_opens_the_room_and_only_then_the_network(tmp_path):
    with Server(tmp_path) as server:
        anne = create(server, name="Anne", game="merchants-contract")
        shared = f"http://127.0.0.2:{server.port}"
        assert (anne.room["reach"], anne.room["invitations"]) == ("can-share", [])
        assert post(server, f"/api/rooms/{anne.code}/join").status_code == 404
        proxied = anne.tab(additional_headers={"X-Forwarded-For": "127.0.0.9"})
        assert proxied.room["reach"] == "this-machine"
        proxied.do("invite")
        with pytest.raises(Exception, match="refused"):
            HTTP.get(f"{shared}/api/health")

        anne.do("invite")
        (invitation,) = anne.room["invitations"]
        assert (anne.room["reach"], invitation["link"]) == ("network", f"{shared}/room/{anne.code}")
        assert HTTP.get(invitation["link"]).status_code == 200
        expected = io.BytesIO()
        segno.make_qr(invitation["link"]).save(expected, kind="svg", scale=8, light="#fff", omitsize=True)
        assert get(server, invitation["qr"]).content == expected.getvalue()
        assert HTTP.post(f"{shared}/api/rooms/{anne.code}/join", headers={"Origin": shared}).status_code == 200


def test_a_code_is_read_however_it_is_typed(server):
    anne, _ = party(server, "elements")
    for typed in (anne.code.upper(), anne.code.replace("-", " "), anne.code.replace("-", ""), f" {anne.code}."):
        doorway = get(server, f"/api/rooms/{typed}").json()
        assert doorway == {"code": anne.code, "host": "Anne", "game": "elements", "people": 2, "playing": True}


def test_a_lobby_that_names_no_game_has_a_seat_for_all_who_come(server):
    anne = create(server, name="Anne", start=False)
    anne.do("settings", open=True)
    for name in ("Ben", "Cleo", "Dev", "Eve"):
        join(server, anne.code, name)
    anne.do("start")
    assert names(anne) == ["Anne", "Ben", "Cleo", "Dev", "Eve"]


def test_a_friend_takes_a_bots_place_when_the_game_is_full(server):
    anne = create(server, name="Anne", game="merchants-contract")
    anne.do("settings", open=True)
    ben = join(server, anne.code, "Ben")
    assert (names(ben), ben.table["seat"]) == (["Anne", "Ben"], None)
    assert anne.play_out()["text"]  # the bot still finishes its game
    cleo = join(server, anne.code, "Cleo")
    assert "at most 2" in cleo.room["plan"]["problem"]
    assert cleo.room["plan"]["fits"] == ["elements", "kings-court", "smugglers-cove"]
    anne.refused("bad-request", "start")
    anne.do("plan", game="smugglers-cove", options={"goal": 1})
    anne.do("start")
    assert synced([cleo])[0].table["seat"] == 2


def test_the_host_renames_reseats_removes_and_hands_on(server):
    anne, ben, cleo = party(server, "elements", people=3)
    anne.do("rename", member=ben.id, name="Benjamin")
    assert "Benjamin" in synced([cleo])[0].zone("hand:p2")["label"]
    anne.do("add_bot", level="easy")
    bot = anne.room["lineup"][-1]
    anne.do("level", member=bot, level="hard")
    anne.do("lineup", members=[bot, cleo.id, anne.id])
    anne.refused("illegal", "start")
    anne.do("start", abandon=True)
    synced([ben, cleo])
    assert [client.table["seat"] for client in (anne, ben, cleo)] == [2, None, 1]
    assert anne.room["sitting"]["seats"][0]["bot"] == "hard"

    anne.do("remove", member=cleo.id)
    cleo.until(lambda: cleo.goodbye)
    assert cleo.reload().goodbye["fault"] == "not-found"
    anne.wait_for_turn()  # a bot has played on for her
    anne.do("host", member=ben.id)
    anne.refused("forbidden", "add_bot")
    ben.do("remove", member=anne.id)
    assert names(ben, [ben.room["host"]]) == ["Benjamin"]


def test_only_the_host_may(server):
    anne, ben = party(server, "elements")
    for kind, fields in {
        "invite": {},
        "settings": {"chat": False},
        "plan": {"game": "divination"},
        "start": {"abandon": True},
        "lineup": {"members": [ben.id]},
        "add_bot": {},
        "level": {"member": anne.id, "level": "easy"},
        "stand_in": {"member": anne.id},
        "take_back": {"member": anne.id},
        "rename": {"member": anne.id, "name": "Fool"},
        "remove": {"member": anne.id},
        "sit": {"member": anne.id, "playing": False},
        "host": {"member": ben.id},
        "transfer": {"member": anne.id},
        "look": {"seat": 0},
    }.items():
        ben.refused("forbidden", kind, **fields)


def test_a_request_that_fails_half_way_changes_nothing(server):
    anne, ben = party(server, "elements")
    before = anne.room
    anne.refused("bad-request", "add_bot", level="godlike")
    anne.refused("bad-request", "lineup", members=[anne.id, anne.id])
    anne.refused("bad-request", "lineup", members=[99])
    assert "go_again" in anne.refused("bad-request", "plan", game="elements", options={"go_agian": True})
    anne.refused("bad-request", "plan", game="os.path")
    assert anne.tab().room == before
    play_on([anne, ben], moves=2)


def test_when_the_host_leaves_another_takes_over(server):
    anne, ben = party(server, "elements")
    anne.send("remove", member=anne.id)
    ben.until(lambda: ben.room["host"] == ben.id)
    ben.do("start", abandon=True)


def test_an_absent_host_can_be_replaced_and_an_old_code_moves_no_seat(tmp_path):
    with Server(tmp_path, limits={"host_away_seconds": 0, "transfer_seconds": 0}) as server:
        anne, ben = party(server, "elements")
        assert post(server, f"/api/rooms/{anne.code}/claim", code=ben.do("transfer", member=ben.id)["code"]).is_error
        ben.refused("forbidden", "host", member=ben.id)
        anne.close()
        ben.until(lambda: not ben.member("Anne")["online"]).do("host", member=ben.id)
        assert ben.room["host"] == ben.id


def test_a_rematch_waits_for_all_rotates_seats_and_carries_purses_and_tally(server):
    anne, ben = party(server, "kings-court", options={"ante": 3})
    anne.refused("stale", "rematch")
    ben.do("concede")
    anne.do("rematch")
    assert ben.reload().room["rematch"] == [anne.id]
    assert anne.reload().room["rematch"] == [anne.id]
    assert ben.table["ending"]["winners"] == [0]
    ben.do("rematch")
    assert (ben.table["cause"], ben.table["seat"], ben.room["rematch"]) == ("start", 0, [])
    coins = {counter["name"]: counter["value"] for counter in ben.table["scene"]["counters"]}
    assert (coins["coins:p1"], coins["coins:p2"], coins["pot"]) == (7 - 3, 13 - 3, 6)
    assert [(member["wins"], member["games"]) for member in ben.room["members"]] == [(1, 1), (0, 1)]

    anne.do("plan", game="kings-court")  # without an ante the purses wait
    anne.do("start", abandon=True)
    anne.do("concede")
    assert anne.member("Anne")["purse"] == {"coins": 13}


def test_a_returning_player_is_never_refused_for_an_old_connection(server):
    anne, ben = party(server, "smugglers-cove")
    anne.play("play sword")
    tabs = [anne.tab() for _ in range(8)]
    assert anne.until(lambda: anne.goodbye).goodbye["fault"] == "limit"
    assert (tabs[-1].table["seat"], tabs[-1].table["scene"]["sealed"], tabs[-1].question) == (0, "play sword", None)
    ben.play(ben.moves[0])
    assert all(tab.question for tab in synced(tabs))


def test_others_see_who_is_away(server):
    anne, ben = party(server, "elements")
    ben.close()
    anne.until(lambda: not anne.member("Ben")["online"])
    ben.connect()
    anne.until(lambda: anne.member("Ben")["online"])


def test_a_seat_moves_to_another_device_once(server):
    anne, ben = party(server, "elements")
    anne.refused("forbidden", "transfer", member=ben.id)  # he is here
    code, hand = ben.do("transfer", member=ben.id)["code"], ben.zone("hand:p2")
    claim = f"/api/rooms/{anne.code}/claim"
    assert post(server, claim, code=code[::-1] + "1").status_code == 404
    tablet = admitted(server, post(server, claim, code=f"{code[:3]} {code[3:]}"))
    assert (tablet.zone("hand:p2"), tablet.token == ben.token) == (hand, False)
    ben.until(lambda: ben.goodbye)
    assert post(server, claim, code=code).status_code == 404
    assert code not in "".join(synced([anne])[0].received)


def gone(leaver, watcher, name):
    leaver.close()
    return watcher.until(lambda: not watcher.member(name)["online"])


def test_the_host_cannot_take_the_seat_of_somebody_whose_phone_has_just_locked(server):
    anne, ben = party(server, "elements")
    assert "only just gone" in gone(ben, anne, "Ben").refused("forbidden", "transfer", member=ben.id)
    never_came = Client(server, **post(server, f"/api/rooms/{anne.code}/join", name="Cleo").json())
    synced([anne])[0].refused("forbidden", "transfer", member=anne.member("Cleo")["id"])
    assert never_came.connect().room["you"]


@pytest.mark.slow
def test_a_seat_that_the_host_moves_is_told_to_all_and_can_be_taken_back(tmp_path):
    with Server(tmp_path, limits={"seat_away_seconds": 0}, games=["elements"]) as server:
        anne, ben, cleo = party(server, "elements", people=3)
        claim, member, hand = f"/api/rooms/{anne.code}/claim", ben.id, ben.zone("hand:p2")
        code = gone(ben, anne, "Ben").do("transfer", member=member)["code"]
        ben.connect()
        assert post(server, claim, code=code).status_code == 404  # he is back

        gone(ben, synced([anne])[0], "Ben")
        taker = admitted(server, post(server, claim, code=code))
        assert taker.zone("hand:p2") == hand
        assert "The host has moved Ben's seat" in synced([cleo])[0].chat[-1]["text"]
        taker = admitted(server, post(server, claim, code=taker.do("transfer", member=member)["code"]))
        server.stop()
        server.start()

        ben.reload()
        assert (ben.room["you"], ben.room["moved"], ben.table["seat"]) == ([], [member], None)
        ben.refused("forbidden", "chat", text="Hey")
        cleo.reload().refused("forbidden", "take_back", member=member)
        taker.reload()
        ben.do("take_back", member=member)
        assert (ben.room["moved"], ben.zone("hand:p2")) == ([], hand)
        assert taker.until(lambda: taker.goodbye).reload().goodbye["fault"] == "not-found"
        assert synced([cleo])[0].chat[-1]["text"] == "Ben has taken their seat back."


def test_a_bot_stands_in_until_the_seat_is_taken_back(server):
    anne, ben = party(server, "elements")
    ben.close()
    anne.do("stand_in", member=ben.id)
    anne.play(anne.moves[0])
    assert anne.wait_for_turn().table["scene"]["turn"] == 3
    assert ben.connect().room["sitting"]["seats"][1]["stand_in"]
    ben.do("take_back", member=ben.id)
    anne.play(anne.moves[0])
    assert synced([ben])[0].question


def test_two_people_share_a_device_with_a_screen_between_hands(server):
    device = create(server, name="Anne", game="smugglers-cove", start=False)
    device.do("add_person", name="Ben")
    device.do("start")

    def in_sight():
        return [name for name in ("bag:p1", "bag:p2") if device.zone(name)["visible"]]

    assert (len(device.room["you"]), device.question, in_sight()) == (2, None, [])
    for seat in (0, 1):
        device.do("look", seat=seat)
        assert (device.table["cause"], in_sight()) == ("look", [f"bag:p{seat + 1}"])
        device.play("play sword")
        device.do("look", seat=None)
        assert in_sight() == []
    device.do("look", seat=1)
    assert device.reload().table["seat"] is None


@pytest.mark.parametrize("looking", [None, 1])
@pytest.mark.parametrize("leaving", ["moves", "is removed"])
def test_a_hand_stays_covered_when_the_other_person_leaves_the_device(server, leaving, looking):
    device = create(server, name="Anne", game="elements", start=False)
    device.do("add_person", name="Ben")
    device.do("start")
    device.do("look", seat=looking)
    ben = device.member("Ben")["id"]
    if leaving == "moves":
        admitted(
            server, post(server, f"/api/rooms/{device.code}/claim", code=device.do("transfer", member=ben)["code"])
        )
    else:
        device.do("remove", member=ben)
    assert len(synced([device])[0].room["you"]) == 1
    device.reload()
    assert not any(message.get("seat") == 0 for message in map(json.loads, device.received))
    device.do("look", seat=0)
    assert device.zone("hand:p1")["visible"]


def test_the_plan_says_what_will_be_dealt(server):
    plan = post(server, "/api/games/kings-court/plan", players=8, options={"ante": 1}).json()
    assert (plan["options"], plan["dealt"]["deck"], plan["problem"]) == ({"ante": 1}, "double", None)
    anne = create(server, game="kings-court", bots=["random"] * 7, options={"ante": 1}, start=False)
    assert anne.room["plan"] == plan
    anne.do("start")
    assert anne.room["sitting"]["options"] == plan["dealt"]
    assert (
        "2 to 4"
        in post(server, "/api/games/kings-court/plan", players=8, options={"deck": "standard"}).json()["problem"]
    )


def test_a_television_shows_no_hand(server):
    anne, _, television = party(server, "elements", watchers=1)
    for screen in (television, anne.tab(public=True)):
        assert (screen.table["seat"], screen.question) == (None, None)
        assert set(screen.zone("hand:p1")["cards"]) == {None}
    assert television.id not in anne.room["lineup"]


def test_the_public_telling_can_be_done_without(server):
    anne, ben, television = party(server, "smugglers-cove", watchers=1)
    anne.do("overheard", on=False)
    anne.play("play sword")
    assert (anne.beats[-1]["public"], anne.table["public_prompt"]) == ("", "")
    anne.do("overheard", on=True)
    ben.play("play sword")
    synced([anne, television])
    assert anne.beats[-1]["public"] == television.beats[-1]["speech"] != anne.beats[-1]["speech"]
    assert anne.table["public_prompt"] == television.table["scene"]["prompt"]


def test_chat_is_kept_and_can_be_switched_off(server):
    anne, ben = party(server, "elements")
    ben.do("chat", text="Ahoy")
    assert [(line["name"], line["text"]) for line in anne.reload().chat] == [(None, "Ben has joined."), ("Ben", "Ahoy")]
    anne.do("settings", chat=False)
    ben.refused("forbidden", "chat", text="Ahoy")
    assert ben.room["settings"]["open"]


@pytest.mark.slow
def test_there_is_no_clock_until_the_room_sets_one(server):
    server.deal(1, position("elements", {"hand:p1": "AS 2S", "hand:p2": "3S 4S"}))
    anne, ben = party(server, "elements")
    assert anne.table["clock"] is None
    anne.do("settings", clock=5)
    assert 0 < anne.table["clock"] <= 5
    ben.until(lambda: ben.question)
    assert "Time ran out" in ben.chat[-1]["text"]
    anne.do("settings", clock=None)
    assert anne.table["clock"] is None


def test_a_token_opens_only_its_own_room(server):
    anne, other = create(server, game="elements"), create(server, game="elements")
    wrong_room, no_room = (Client(server, code, anne.token).connect() for code in (other.code, "fox-fox-fox"))
    assert wrong_room.received == no_room.received
    assert no_room.goodbye["fault"] == "not-found"


@pytest.mark.slow
def test_a_device_that_lost_a_seat_cannot_take_it_in_a_later_game(tmp_path):
    with Server(tmp_path, limits={"seat_away_seconds": 0}, games=["elements"]) as server:
        anne, ben = party(server, "elements")
        code = gone(ben, anne, "Ben").do("transfer", member=ben.id)["code"]
        new_phone = admitted(server, post(server, f"/api/rooms/{anne.code}/claim", code=code))
        assert ben.reload().room["moved"] == [new_phone.id]
        anne.do("start", abandon=True)
        assert ben.reload().goodbye["fault"] == "not-found"
        assert synced([new_phone])[0].table["seat"] == 1


@pytest.mark.slow
def test_the_code_of_a_room_that_lies_unused_lets_nobody_in_until_a_member_is_back(tmp_path):
    with Server(tmp_path, games=["elements"]) as server:
        anne, _ = party(server, "elements")
        for days in (1, 2):  # a stranger's knock is no visit
            server.stop()
            with closing(sqlite3.connect(server.database)) as db, db:
                db.execute("UPDATE rooms SET touched = touched - 90000")
                assert db.execute("SELECT touched FROM rooms").fetchone()[0] < time.time() - 86_400 * days
            server.start()
            assert post(server, f"/api/rooms/{anne.code}/join", name="Eve").status_code == 404
        anne.reload()
        assert join(server, anne.code, "Cleo").room["you"]
