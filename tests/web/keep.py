"""Makes a release's database of rooms in mid-play: `python -m tests.web.keep`. Once released, one is never remade."""

import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from foredeck import list_games
from tests.web.clients import Client, create, party, play_on, synced
from tests.web.serving import Server

KEPT = Path(__file__).with_name("kept")


def seen_by(client):
    """What a later release must show this device again. Wording is free to change."""
    room, table = client.room, client.table
    return {
        "members": [[each[key] for key in ("name", "bot", "wins", "games", "purse")] for each in room["members"]],
        "chat": [[line["name"], line["text"]] for line in client.chat],
        "seat": table["seat"],
        "beats": len(client.beats),
        "zones": {zone["name"]: " ".join(card or "?" for card in zone["cards"]) for zone in table["scene"]["zones"]},
        "counters": {counter["name"]: counter["value"] for counter in table["scene"]["counters"]},
        "to_move": table["scene"]["to_move"],
        "sealed": table["scene"]["sealed"],
        "question": client.question and client.question["id"],
    }


def evening(server):
    """Rooms by name, each with its devices, and the address of a finished game's record."""
    rooms = {game: party(server, game) for game in list_games()}
    for clients in rooms.values():
        play_on(clients, moves=6)

    anne, ben, _ = rooms["sealed"] = party(server, "smugglers-cove", watchers=1)
    anne.play(anne.moves[0])
    ben.do("rename", member=ben.id, name="Zoë 李")
    ben.do("chat", text="Arr! 🦜")

    anne, ben = rooms["purses"] = party(server, "kings-court", options={"ante": 2, "attacks": True})
    ben.do("concede")
    record = ben.table["ending"]["record"]
    anne.do("rematch")
    ben.do("rematch")
    play_on(synced([anne, ben]), moves=4)

    rooms["bot"] = [create(server, game="elements", bots=["easy"], seat=1)]
    return rooms, record


def main():
    database = KEPT / f"{version('foredeck')}.db"
    database.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder, Server(folder, pause=600) as server:
        server.deal(seed=2**100 + 1)
        rooms, record = evening(server)
        devices = {
            name: [{"code": each.code, "token": each.token, "seen": seen_by(each)} for each in synced(clients)]
            for name, clients in rooms.items()
        }
        with closing(sqlite3.connect(server.database)) as db:
            db.execute("VACUUM INTO ?", (str(database),))
        for client in Client.everybody:
            client.close()
    lines = [f" {json.dumps(name)}: {json.dumps(each)}" for name, each in devices.items()]
    text = f'{{"record": "{record}", "rooms": {{\n' + ",\n".join(lines) + "\n}}\n"
    database.with_suffix(".json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
