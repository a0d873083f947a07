"""No game is lost: not to a crash, a full disk, a lock, damage or a new release."""

import asyncio
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from foredeck import ForedeckError
from foredeck.web.store import database, migrations
from foredeck.web.store.database import Database
from foredeck.web.store.store import Store
from tests.web.clients import Client, create, get, party, play_on, post, synced
from tests.web.keep import KEPT
from tests.web.serving import Server

PONDERER = """
import pathlib, time

class Ponderer:
    def choose(self, view):
        here = pathlib.Path(__file__).parent
        (here / "thinking").touch()
        while not (here / "enough").exists():
            time.sleep(0.05)
        return view.legal_moves[0]
"""


def sql(file, query, *values):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(query, values).fetchall()


def eventually(test):
    deadline = time.monotonic() + 60
    while not test():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Evening:
    """A room that plays as fast as it can, and remembers what it was promised."""

    def __init__(self, server, game, people, bots, options):
        self.server, self.plan = server, (game, people, bots, options)
        self.clients = party(server, game, people, options, bots=bots)
        self.acknowledged = []
        self.dice = random.Random(game)

    def play_until_cut_off(self):
        with suppress(ConnectionClosed):
            while not self.clients[0].table["ending"]:
                for client in synced(self.clients):
                    if client.question:
                        move = self.dice.choice(client.moves)
                        client.play(move)
                        self.acknowledged.append((client.table["seat"], move))
                        break
                else:
                    time.sleep(0.005)

    def check_and_return(self):
        people = len(self.clients)
        query = "SELECT seat, move FROM moves WHERE room = ? AND seat < ? ORDER BY number"
        stored = sql(self.server.database, query, self.clients[0].code, people)
        assert stored[: len(self.acknowledged)] == self.acknowledged
        assert len(stored) <= len(self.acknowledged) + 1  # one may have been committed, and not yet acknowledged
        self.acknowledged = stored
        for client in self.clients:
            shown, sealed = client.beats[-1], client.table["scene"]["sealed"]
            client.reload()
            assert shown in client.beats
            if client.beats[-1] == shown:
                assert client.table["scene"]["sealed"] == sealed


@pytest.mark.parametrize("kills", [10, pytest.param(50, marks=pytest.mark.long)])
def test_kills_lose_no_move_that_was_acknowledged_or_shown(tmp_path, kills):
    plans = [("smugglers-cove", 3, (), {"goal": 2}), ("kings-court", 2, (), {"attacks": True, "max_turns": 30})]
    plans.append(("gold-hoarders", 1, ("random",), {}))
    dice, moves, finished = random.Random(4), 0, 0
    with Server(tmp_path, games=[plan[0] for plan in plans]) as server, ThreadPoolExecutor() as threads:
        evenings = [Evening(server, *plan) for plan in plans]
        present = evenings
        for kill in range(1, kills + 1):
            before, wanted = sum(len(evening.acknowledged) for evening in evenings), dice.randint(1, 8)
            playing = [threads.submit(evening.play_until_cut_off) for evening in present]
            while sum(len(evening.acknowledged) for evening in evenings) < before + wanted:
                if all(each.done() for each in playing):
                    break
                time.sleep(0.001)
            time.sleep(dice.uniform(0, 0.02))
            server.kill()
            for each in playing:
                each.result()
            moves += sum(len(evening.acknowledged) for evening in evenings) - before
            server.start()
            returning = 3 if kill % 5 == 0 else 2  # a bot's workers are slow to start
            for index, evening in enumerate(evenings[:returning]):
                evening.check_and_return()
                if ending := evening.clients[0].table["ending"]:
                    assert get(server, ending["record"]).status_code == 200
                    assert evening.clients[0].member("Anne")["games"] == 1
                    evenings[index] = Evening(server, *evening.plan)
                    finished += 1
            present = evenings[:returning]
        assert moves >= 3 * kills
        assert finished or kills < 50
        assert sql(server.database, "PRAGMA integrity_check") == [("ok",)]
        assert "Traceback" not in server.log


def test_a_thinking_bot_stalls_no_other_table_and_takes_its_turn_after_a_crash(tmp_path):
    (tmp_path / "ponderer.py").write_text(PONDERER)
    with Server(tmp_path, bots=[f"{tmp_path / 'ponderer.py'}:Ponderer"]) as server:
        server.deal(1)
        waiting = create(server, game="kings-court", bots=["Ponderer"], seat=1)
        eventually((tmp_path / "thinking").exists)
        assert create(server, game="elements", seat=1).wait_for_turn().do("hint")["moves"]
        others = party(server, "smugglers-cove", options={"goal": 1})
        workers = psutil.Process(server.process.pid).children()
        play_on(others)
        others[0].do("rematch")
        assert len(synced([waiting])[0].beats) == 1

        server.kill()
        eventually(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))
        (tmp_path / "enough").touch()
        server.start()
        assert waiting.reload().wait_for_turn().question
        assert others[1].reload().room["rematch"] == [others[0].id]

        for worker in psutil.Process(server.process.pid).children():
            if "spawn_main" in " ".join(worker.cmdline()):
                worker.kill()
        assert waiting.do("hint")["moves"]


def test_a_locked_database_refuses_the_move_and_the_game_stays_whole(tmp_path):
    with Server(tmp_path) as server:
        anne, ben = party(server, "smugglers-cove")
        anne.play("play sword")
        before = synced([ben])[0].table
        with closing(sqlite3.connect(server.database, isolation_level=None)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            assert "locked" in ben.refused("storage", "move", question=ben.question["id"], move="play sword")
            assert get(server, "/api/health").status_code == 503
        assert get(server, "/api/health").status_code == 200
        assert ben.table is before
        assert anne.reload().table["scene"]["sealed"] == "play sword"
        ben.play("play sword")
        assert ben.zone("middle")["cards"] == ["sword", "sword"]


def test_a_full_disk_refuses_the_move_and_the_game_stays_whole(tmp_path):
    with Server(tmp_path, largest_file=200_000) as server:
        server.deal(1)
        clients = party(server, "elements")
        for _ in range(60):
            mover = next(client for client in synced(clients) if client.question)
            reply = mover.ask("move", question=mover.question["id"], move=mover.moves[0])
            if not reply["ok"]:
                break
        assert reply["fault"] == "storage"
        assert "disk is full" in reply["text"]
        before = mover.table
        assert post(server, "/api/rooms").status_code == 503
        mover.refused("storage", "concede")
        assert mover.reload().table["scene"] == before["scene"]
        assert mover.member("Anne")["games"] == 0

        server.kill()
        server.rig["largest_file"] = None
        server.start()
        assert mover.reload().question == before["question"]
        mover.play(mover.moves[0])


def test_damage_or_changed_rules_cost_one_room_and_no_other(tmp_path):
    damages = {
        "UPDATE moves SET move = 'dance' WHERE room = ? AND number = 2": "game",
        "UPDATE moves SET digest = digest + 1 WHERE room = ? AND number = 3": "game",  # as if the rules had changed
        "DELETE FROM moves WHERE room = ? AND number = 1": "game",
        "UPDATE rooms SET state = json_set(state, '$.sitting.seed', 5) WHERE code = ?": "game",
        "UPDATE rooms SET state = json_set(state, '$.sitting.game', 'whist') WHERE code = ?": "game",
        "UPDATE rooms SET state = substr(state, 1, 50) WHERE code = ?": "room",
        "UPDATE rooms SET state = json_set(state, '$.host', 77) WHERE code = ?": "room",
        "UPDATE rooms SET state = CAST(x'fffe' AS TEXT) WHERE code = ?": "room",
        "UPDATE rooms SET state = state WHERE code = ?": None,
    }
    with Server(tmp_path) as server:
        parties = {damage: party(server, "elements") for damage in damages}
        for clients in parties.values():
            play_on(clients, moves=3)
        server.stop()
        for damage, clients in parties.items():
            with closing(sqlite3.connect(server.database)) as db, db:
                assert db.execute(damage, (clients[0].code,)).rowcount == 1, "the damage is done"
        server.start()
        for damage, lost in damages.items():
            anne = parties[damage][0].reload()
            if lost == "room":
                assert anne.goodbye["fault"] == "damaged"
            elif lost == "game":
                assert (anne.table, "cannot be resumed" in anne.chat[-1]["text"]) == (None, True)
                anne.do("start")
                assert sql(server.database, "SELECT * FROM moves WHERE room = ?", anne.code) == []
            else:
                assert len(anne.beats) == 4


def test_idle_rooms_leave_memory_and_come_back(tmp_path):
    with Server(tmp_path, limits={"idle_seconds": 1}) as server:
        stays, leaves = create(server, game="elements"), create(server, game="elements")
        leaves.close()
        eventually(lambda: get(server, "/api/health").json()["rooms"] == 1)
        question = leaves.question
        assert leaves.reload().question == question
        stays.play(stays.moves[0])


def foredeck(*args):
    command = [sys.executable, "-m", "foredeck", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def test_an_old_room_is_deleted_only_when_the_host_asks(tmp_path):
    with Server(tmp_path, limits={"stored_rooms": 2}, games=["elements"]) as server:
        stays, forgotten = create(server, game="elements"), create(server, game="elements")
        stays.play(stays.moves[0])
        forgotten.do("concede")
        server.stop()
        sql(server.database, "UPDATE rooms SET touched = touched - 4000 * 86400")
        server.start()
        stays.reload()
        assert "foredeck prune" in post(server, "/api/rooms").json()["text"]
        assert "already using" in foredeck("prune", "--db", server.database, "--delete").stderr

    def rooms():
        tables = (("code", "rooms"), ("room", "moves"), ("room", "turns"), ("room", "records"), ("room", "summaries"))
        return [{code for (code,) in sql(server.database, f"SELECT {key} FROM {table}")} for key, table in tables]

    counted = foredeck("prune", "--db", server.database).stdout
    assert "180 days: 1. Finished games in them: 1. Other rooms: 1.\nNothing has been deleted" in counted
    assert rooms() == [{stays.code, forgotten.code}] * 3 + [{forgotten.code}] * 2
    assert "have been deleted" in foredeck("prune", "--db", server.database, "--delete").stdout
    assert rooms() == [{stays.code}] * 3 + [set()] * 2


def test_a_backup_is_private_whole_and_replaces_nothing(tmp_path, server):
    anne, _ = party(server, "elements")
    anne.play(anne.moves[0])
    copy = tmp_path / "rooms.db"
    assert foredeck("backup", copy, "--db", server.database).returncode == 0
    for file in [copy, *server.folder.glob("rooms.db"), *server.folder.glob("rooms.db-wal")]:
        assert file.stat().st_mode & 0o777 == 0o600
    before = copy.read_bytes()
    assert "already exists" in foredeck("backup", copy, "--db", server.database).stderr
    assert copy.read_bytes() == before
    with Server(tmp_path, games=["elements"]) as restored:
        assert Client(restored, anne.code, anne.token).connect().table["scene"] == anne.table["scene"]


def test_a_migration_runs_once_and_whole_and_is_not_undone_by_testing_the_disk(tmp_path, monkeypatch):
    file = shutil.copy(KEPT / "0.1.0.db", tmp_path / "rooms.db")
    steps = ["ALTER TABLE rooms ADD COLUMN note", "ALTER TABLE rooms ADD COLUMN half; SELECT * FROM nowhere"]
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, *steps])
    monkeypatch.setattr(database, "MIGRATIONS", migrations.MIGRATIONS)
    with pytest.raises(ForedeckError, match="no such table"):
        Database(file)
    migrations.MIGRATIONS.pop()
    for _ in range(2):
        with closing(Store(Database(file))) as store:
            asyncio.run(store.touch([]))
            assert (store.trouble, store.rooms) == (None, 9)
        assert sql(file, "PRAGMA user_version") == [(len(migrations.MIGRATIONS),)]
    assert [column[1] for column in sql(file, "PRAGMA table_info(rooms)")] == ["code", "state", "touched", "note"]


def serve(*args):
    refused = foredeck("serve", "--no-browser", *args)
    assert (refused.returncode, "Traceback" in refused.stderr) == (2, False)
    return refused.stderr


@pytest.mark.parametrize("kind", ["newer Foredeck", "another program", "not a database"])
def test_a_file_that_is_not_our_database_is_refused_untouched(tmp_path, server, kind):
    file = tmp_path / "odd #1?.db"
    if kind == "newer Foredeck":
        sql(server.database, "VACUUM INTO ?", str(file))
        sql(file, f"PRAGMA user_version = {len(migrations.MIGRATIONS) + 1}")
    elif kind == "another program":
        sql(file, "CREATE TABLE recipes (name)")
    else:
        file.write_text("Dear diary, " * 100)
    before = file.read_bytes()
    assert kind in serve("--db", file, "--port", 0)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_a_second_server_is_refused_the_database_and_the_port(tmp_path, server):
    assert server.url in serve("--db", server.database, "--port", 0)
    assert "--port" in serve("--db", tmp_path / "other.db", "--port", server.port)
