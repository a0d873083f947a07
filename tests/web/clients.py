"""A client that keeps every byte that it is sent, and checks each message against the protocol's types."""

import json
import random
from contextlib import ExitStack
from typing import ClassVar

import httpx
from pydantic import TypeAdapter
from websockets.sync.client import connect

from foredeck.web.protocol.room import Message

MESSAGE = TypeAdapter(Message)
PATIENCE = 60
HTTP = httpx.Client(trust_env=False, timeout=PATIENCE, limits=httpx.Limits(max_keepalive_connections=0))


def post(server, path, **body):
    return HTTP.post(server.url + path, json=body)


def get(server, path, **options):
    return HTTP.get(server.url + path, **options)


def admitted(server, response):
    assert response.status_code == 200, response.text
    return Client(server, **response.json()).connect()


def create(server, **body):
    return admitted(server, post(server, "/api/rooms", **body))


def join(server, code, name="", **body):
    return admitted(server, post(server, f"/api/rooms/{code}/join", name=name, **body))


def party(server, game, people=2, options=None, watchers=0, formalities=False, bots=()):
    """A dealt game of people, in seat order, then any spectators. The first is the host."""
    host = create(server, name="Anne", game=game, options=options or {}, start=False)
    host.do("settings", open=True, formalities=formalities)
    clients = [host, *[join(server, host.code, name) for name in ["Ben", "Cleo", "Dev"][: people - 1]]]
    clients += [join(server, host.code, watch=True) for _ in range(watchers)]
    for level in bots:
        host.do("add_bot", level=level)
    host.do("start")
    return synced(clients)


def synced(clients):
    for client in clients:
        client.do("ping")
    return clients


def play_on(clients, seed=0, moves=10_000, before=None):
    """Random moves by people alone, until the game ends or so many are made."""
    dice = random.Random(seed)
    for _ in range(moves):
        mover = next((client for client in clients if client.question), None)
        if mover is None:
            return
        if before:
            before(mover)
        mover.play(dice.choice(mover.moves))
        synced(clients)


class Client:
    everybody: ClassVar[list] = []

    def __init__(self, server, code, token):
        self.server, self.code, self.token = server, code, token
        self.received = []  # every message, as it came
        self.room = self.table = self.goodbye = None
        self.chat, self.beats = [], []
        self._asked = 0
        self._open = ExitStack()
        self.everybody.append(self)

    def connect(self, public=False, **options):
        self.goodbye = None
        address = f"ws://127.0.0.1:{self.server.port}/api/rooms/{self.code}/socket"
        self.socket = self._open.enter_context(connect(address, proxy=None, max_size=None, max_queue=None, **options))
        self.socket.send(json.dumps({"type": "hello", "token": self.token, "public": public}))
        if self.receive()["type"] != "goodbye":
            self.do("ping")
        return self

    def close(self):
        self._open.close()

    def reload(self):
        self.close()
        self.room = self.table = None
        return self.connect()

    def tab(self, **options):
        return Client(self.server, self.code, self.token).connect(**options)

    def receive(self, timeout=PATIENCE):
        text = self.socket.recv(timeout)
        self.received.append(text)
        message = json.loads(text)
        assert MESSAGE.validate_json(text, strict=True) == message
        if message["type"] == "chat":
            self.chat = message["lines"] if message["history"] else self.chat + message["lines"]
        elif message["type"] != "reply":
            setattr(self, message["type"], message)
        if message["type"] == "table":
            self.beats = (self.beats if message["cause"] in ("move", "change") else []) + message["beats"]
        return message

    def until(self, test):
        while not test():
            self.receive()
        return self

    def send(self, type, **fields):
        self._asked += 1
        self.socket.send(json.dumps({"type": type, "id": self._asked, **fields}))

    def reply(self):
        while (message := self.receive())["type"] != "reply":
            assert message["type"] != "goodbye", message
        return message

    def ask(self, type, **fields):
        self.send(type, **fields)
        reply = self.reply()
        assert reply["id"] == self._asked
        return reply

    def do(self, type, **fields):
        reply = self.ask(type, **fields)
        assert reply["ok"], reply
        return reply

    def refused(self, fault, type, **fields):
        reply = self.ask(type, **fields)
        assert (reply["ok"], reply.get("fault")) == (False, fault), reply
        assert reply["text"]
        return reply["text"]

    def play(self, move):
        return self.do("move", question=self.question["id"], move=move)

    def wait_for_turn(self):
        """Until there is something to decide, or the game is over."""
        return self.until(lambda: self.table["ending"] or (self.question and not self.question["automatic"]))

    def play_out(self, seed=0):
        """Against bots."""
        dice = random.Random(seed)
        while not self.wait_for_turn().table["ending"]:
            self.play(dice.choice(self.moves))
        return self.table["ending"]

    @property
    def id(self):
        return self.room["you"][0]

    @property
    def question(self):
        return self.table and self.table["question"]

    @property
    def moves(self):
        return [move["text"] for move in self.question["moves"]]

    def zone(self, name):
        return next(zone for zone in self.table["scene"]["zones"] if zone["name"] == name)

    def member(self, name):
        return next(member for member in self.room["members"] if member["name"] == name)
