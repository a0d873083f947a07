"""Take a seat at a Foredeck server and play: `python examples/client.py http://127.0.0.1:8642 [ROOM CODE]`.

With a room's code it joins that room, and plays the game that the host deals. Without one it makes a room of its own.
"""

import json
import random
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def post(url: str, body: dict[str, Any]) -> Any:
    try:
        with urlopen(Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})) as response:
            return json.load(response)
    except HTTPError as error:
        sys.exit(json.load(error)["text"])


def play(server: str, code: str | None = None) -> None:
    if code is None:
        seat = post(f"{server}/api/rooms", {"name": "Example", "game": "merchants-contract", "pace": "instant"})
    else:
        seat = post(f"{server}/api/rooms/{quote(code)}/join", {"name": "Example"})
    answered = None
    with connect(f"{server.replace('http', 'ws', 1)}/api/rooms/{seat['code']}/socket") as socket:
        socket.send(json.dumps({"type": "hello", "token": seat["token"]}))
        for text in socket:
            message = json.loads(text)
            if message["type"] == "goodbye":
                sys.exit(message["text"])
            if message["type"] != "table" or message["seat"] is None:
                continue
            for beat in message["beats"]:
                print(beat["speech"])
            if message["ending"]:
                print(f"The record is at {server}{message['ending']['record']}")
                return
            question = message["question"]
            if question and not question["automatic"] and question["id"] != answered:
                answered = question["id"]
                move = random.choice(question["moves"])
                socket.send(json.dumps({"type": "move", "question": question["id"], "move": move["text"]}))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    play(sys.argv[1].rstrip("/"), " ".join(sys.argv[2:]) or None)
