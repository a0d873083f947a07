"""People come and go at random, and those who are there can always go on, with only what they are offered.

The rooms and their database are real. The test keeps the time, and makes the bots' moves.
"""

import asyncio
import json
import random
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from foredeck.catalog.shelf import find_game
from foredeck.engine import ForedeckError
from foredeck.web.config import Config
from foredeck.web.limits import Limits
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.protocol.requests import Join, NewRoom
from foredeck.web.rooms import attendance
from foredeck.web.rooms.codes import fingerprint
from foredeck.web.rooms.connection import Connection
from foredeck.web.rooms.conversation import REQUEST, handle
from foredeck.web.rooms.registry import RoomRegistry
from foredeck.web.rooms.services import Services
from foredeck.web.store.database import Database
from foredeck.web.store.store import Store

GAMES = {"smugglers-cove": {"goal": 1}, "merchants-contract": {"max_turns": 2}, "elements": {"max_turns": 3}}
LIMITS = Limits()


class Page:
    """A device, which knows only what it has been sent."""

    def __init__(self, token, television=False):
        self.token, self.television = token, television
        self.connection = self.room = self.table = None
        self.heard = []

    def read(self):
        while self.connection and not self.connection.outbox.empty():
            if (text := self.connection.outbox.get_nowait()) is None:
                self.connection = None
                continue
            self.heard.append(message := json.loads(text))
            if message["type"] in ("room", "table"):
                setattr(self, message["type"], message)

    @property
    def is_present(self):
        return bool(self.connection and not self.television and self.room and self.room["you"])

    @property
    def is_host(self):
        return self.room["host"] in self.room["you"]


class Evening:
    def __init__(self, rooms, seed):
        self.rooms, self.dice = rooms, random.Random(seed)
        self.now = 0.0
        self.pages = []

    async def begin(self):
        game = self.dice.choice(list(GAMES))
        ticket = await self.rooms.create(NewRoom(game=game, options=GAMES[game], start=False), "")
        self.room = await self.rooms.find(ticket["code"])
        await self.ask(await self.arrive(ticket), "settings", open=True, formalities=False)
        await self.join()

    @property
    def present(self):
        return [page for page in self.pages if page.is_present]

    def read(self):
        for page in self.pages:
            page.read()

    async def ask(self, page, type, **fields):
        """Whether it was done."""
        try:
            await handle(self.room, page.connection, REQUEST.validate_python({"type": type, **fields}))
        except ForedeckError:
            return False
        finally:
            self.read()
        return True

    async def arrive(self, ticket, television=False):
        self.pages.append(page := Page(ticket["token"], television))
        await self.connect(page)
        return page

    async def connect(self, page):
        connection = Connection(local=False)
        connection.device, connection.overheard = fingerprint(page.token), False
        connection.public = connection.television = page.television
        if self.room.has_place_for(connection):
            page.connection = connection
            await self.room.enter(connection)
        self.read()

    async def disconnect(self, page):
        connection, page.connection = page.connection, None
        await self.room.leave(connection)
        self.read()

    async def wait(self, seconds):
        self.now += seconds
        await self.room.review()
        self.read()

    async def join(self, **how):
        with suppress(ForedeckError):
            page = await self.arrive(await self.rooms.join(self.room, Join(**how)), how.get("television", False))
            if self.room.state.settings.knock:
                assert [message["type"] for message in page.heard] == ["door"]

    async def move(self):
        """By a bot, or by somebody who is present. Says whether there was one to make."""
        session = self.room.session
        for due in [due for due in session.due() if due.by == "bot"][:1]:
            await self.room.move(due.intent(self.dice.choice(session.game.legal_moves(due.seat)).text))
            self.read()
            return True
        for page in self.present:
            for seat in page.table["scene"]["to_move"]:
                chair = page.room["sitting"]["seats"][seat]
                if chair["member"] in page.room["you"] and not chair["bot"]:
                    assert await self.ask(page, "look", seat=seat)
                    question = page.table["question"]
                    move = self.dice.choice(question["moves"])["text"]
                    assert await self.ask(page, "move", question=question["id"], move=move)
                    return True
        return False

    async def something_happens(self):
        dice, page = self.dice, self.dice.choice(self.pages)
        kind = dice.choice(["join", "wait", "line", "line", "clock", "ask", "ask", "ask", "ask", "offer", "offer"])
        if kind == "join":
            await self.join(**dice.choice([{}, {}, {"watch": True}, {"television": True}]))
        elif kind == "wait":
            await self.wait(dice.choice([1, 30, 60]))
        elif kind == "line":
            await (self.disconnect(page) if page.connection else self.connect(page))
        elif self.present and kind == "clock":
            await self.time_runs_out()
        elif self.present:
            await (self.request if kind == "ask" else self.try_an_offer)(dice.choice(self.present))

    async def time_runs_out(self):
        for due in [due for due in self.room.session.due() if due.by == "clock"][:1] if self.room.session else ():
            await self.room.move(due.intent(self.room.session.game.legal_moves(due.seat)[0].text))
            assert all(later.by == "bot" for later in self.room.session.due() if later.seat == due.seat)
        self.read()

    async def request(self, page):
        dice, game = self.dice, self.dice.choice(list(GAMES))
        member = dice.choice(page.room["members"])["id"]
        kind, fields = dice.choice(
            [
                *[("rematch", {})] * 4,
                *[("undo", {}), ("answer_undo", {"agree": dice.random() < 0.7})] * 2,
                ("rematch", {"want": False}),
                ("remove", {"member": member}),
                ("sit", {"member": member, "playing": dice.random() < 0.6}),
                ("plan", {"game": game, "options": GAMES[game]}),
                ("start", {"abandon": True}),
                ("settings", {"clock": dice.choice([None, 3600])}),
                ("add_person", {"name": "Sharer"}),
                ("add_bot", {}),
                ("concede", {}),
                ("television", {}),
            ]
        )
        if kind != "television":
            await self.ask(page, kind, **fields)
        elif dice.random() < 0.5:
            await self.arrive(await self.rooms.open_television(self.room.code, page.token), television=True)
        else:
            await self.arrive({"token": page.token}, television=True)

    async def try_an_offer(self, page):
        """It works if it is offered, and not otherwise."""
        offers, own = page.room["offers"], page.room["you"][0]
        member = self.dice.choice(page.room["members"])["id"]
        kind = self.dice.choice(["host", "stand_in", "transfer", "let_in"])
        if kind == "host" and not page.is_host:
            assert await self.ask(page, "host", member=own) == offers["take_host"]
        elif kind == "host" and member != page.room["host"]:
            assert await self.ask(page, "host", member=member) == (member in offers["make_host"])
        elif kind == "stand_in" and not getattr(self.room.state.chair_of(member), "stand_in", False):
            assert await self.ask(page, "stand_in", member=member) == (member in offers["stand_in"])
        elif kind == "let_in" and offers["let_in"]:
            assert await self.ask(page, "let_in", member=offers["let_in"][0]["id"], allow=self.dice.random() < 0.7)
        elif kind == "transfer":
            await self.move_seat(page, member, member in offers["transfer"])

    async def move_seat(self, page, member, offered):
        request, code = REQUEST.validate_python({"type": "transfer", "member": member}), None
        with suppress(ForedeckError):
            code = (await handle(self.room, page.connection, request))["code"]
        assert (code is not None) == offered
        if code is not None:
            on = [each for each in self.pages if each.television and each.connection]
            await self.arrive(await self.rooms.claim(self.room.code, code, ""))
            assert all(each.connection for each in on)

    def check(self):
        here = {member for page in self.present for member in page.room["you"]}
        for page in self.present:
            room = page.room
            people = {each["id"]: each for each in room["members"] if not each["bot"] and not each["television"]}
            assert room["host"] in people
            assert {member for member in people if people[member]["online"]} == here
            assert not [each for each in room["members"] if each["television"] and each["id"] in room["lineup"]]
            if room["phase"] == "over" and here & set(room["rematch"]):
                assert set(room["again"]["people"]) - set(room["rematch"]), "a rematch that all want has not begun"
            if page.table and page.table["cause"] == "start" and page.heard[-1] is page.table:
                dealt = [people[chair["member"]] for chair in room["sitting"]["seats"] if not chair["bot"]]
                assert not any(each["gone"] for each in dealt)
            page.heard.append({})
        for page in self.pages:
            assert not (page.television and page.table and page.table["seat"] is not None)

    async def go_on(self):
        """Those present get to the end of the game, or into another, and nobody else lifts a finger."""
        await self.wait(LIMITS.host_away_seconds)
        self.check()
        playing = self.room.under_way
        for _ in range(400):
            if not self.present or self.room.under_way != playing:
                return
            assert await (self.play() if playing else self.deal())
            self.check()
        raise AssertionError("The room goes round in circles.")

    async def gather(self):
        """Most come back, and some ask for a rematch, so that the next to go may be the last that is awaited."""
        for page in self.pages:
            if not page.connection and self.dice.random() < 0.7:
                await self.connect(page)
        for page in self.present[1:]:
            await self.ask(page, "rematch")
        self.check()

    async def play(self):
        if await self.move():
            return True
        for page in self.present:
            sitting, offers = page.room["sitting"], page.room["offers"]
            for seat in sitting["undo"]["waiting"] if sitting["undo"] else ():
                if sitting["seats"][seat]["member"] in page.room["you"]:
                    return await self.ask(page, "answer_undo", agree=False, seat=seat)
            for seat in page.table["scene"]["to_move"]:
                if (member := sitting["seats"][seat]["member"]) in offers["stand_in"]:
                    return await self.ask(page, "stand_in", member=member)
        return await self.take_over()

    async def deal(self):
        last, players = (
            self.present[0].room["sitting"],
            [page for page in self.present if page.room["offers"]["rematch"]],
        )
        if players and self.dice.random() < 0.7:
            for page in players:
                assert page.room["phase"] != "over" or await self.ask(page, "rematch")
            new = players[0].room["sitting"]
            assert (new["number"], new["game"], new["options"]) == (last["number"] + 1, last["game"], last["options"])
            return True
        host = next((page for page in self.present if page.is_host), None)
        if host is None:
            return await self.take_over()
        if host.room["plan"]["problem"]:
            return await self.ask(host, "sit", member=host.room["lineup"][-1], playing=False)
        return await self.ask(host, "start")

    async def take_over(self):
        page = self.present[0]
        return page.room["offers"]["take_host"] and await self.ask(page, "host", member=page.room["you"][0])


async def spend(evening):
    await evening.begin()
    for _ in range(6):
        await evening.go_on()
        await evening.gather()
        for _ in range(20):
            await evening.something_happens()
            evening.check()
            if evening.present and evening.room.under_way and evening.dice.random() < 0.6:
                await evening.move()


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    folder = tmp_path_factory.mktemp("machine")
    config = Config([find_game(name) for name in GAMES], folder / "rooms.db")
    never = SimpleNamespace(started=lambda: None, run=lambda _: asyncio.Future())
    listeners = SimpleNamespace(links=lambda _: {}, bases=[])
    with closing(Store(Database(config.database))) as store:
        yield Services(config, GameRegistry(config.games, [], folder), store, SimpleNamespace(bots=never), listeners)


@pytest.mark.parametrize("seed", range(12))
def test_those_present_can_always_go_on(services, monkeypatch, caplog, seed):
    evening = Evening(RoomRegistry(services), seed)
    monkeypatch.setattr(attendance, "monotonic", lambda: evening.now)
    asyncio.run(spend(evening))
    assert not caplog.records
