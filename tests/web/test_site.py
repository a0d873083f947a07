"""An exported site's host and store, run here with a dictionary for the browser's database."""

import asyncio
import json
from pathlib import Path

import pytest

from foredeck import Record
from foredeck.catalog.shelf import find_game
from foredeck.play.settings import NO_PAUSES
from foredeck.web.config import Config, Deal
from foredeck.web.site.host import Host
from foredeck.web.site.thinker import think
from tests.review.games import missed_court

GO_FISH = (Path(__file__).parents[2] / "examples/go_fish.py").read_text("utf-8")


class Tab:
    """A page, as Python sees it and as a person does."""

    def __init__(self, stored):
        self.stored, self.heard, self.full, self.free_to_think = stored, [], False, asyncio.Event()
        self.free_to_think.set()

    async def read(self, prefixes):
        return json.dumps({key: it for key, it in self.stored.items() if key.startswith(tuple(json.loads(prefixes)))})

    async def write(self, change):
        change = json.loads(change)
        if any(self.stored.get(key) != value for key, value in change["expect"].items()):
            return "conflict"
        if self.full:
            return "full"
        for key in {key for key in self.stored for first, last in change["drop"] if first <= key <= last}:
            del self.stored[key]
        self.stored.update(change["put"])
        return "done"

    async def think(self, task):
        await self.free_to_think.wait()
        return think(task)

    def send(self, socket, text):
        self.heard += [json.loads(text)] if text else []

    async def start(self, folder, game="elements", version="one"):
        rig = {"deal": lambda: Deal(1), "pauses": NO_PAUSES, "simulations": 2}
        self.host = Host(self, version, Config([find_game(game)], folder / f"editions-{id(self)}", **rig))
        await self.host.open()
        return self

    async def call(self, path, **body):
        ok, answer = json.loads(await self.host.request(path, json.dumps(body).encode()))
        assert ok, answer
        return answer

    async def enter(self, ticket=None):
        self.ticket = ticket or await self.call("rooms", pace="instant")
        hello = json.dumps({"type": "hello", "token": self.ticket["token"]})
        self.talk = asyncio.create_task(self.host.connect(1, self.ticket["code"], hello))
        await self.until(lambda: self.last("chat"))
        return self

    def last(self, kind):
        return next((message for message in reversed(self.heard) if message["type"] == kind), {})

    async def until(self, test):
        async with asyncio.timeout(60):
            while not (found := test()):
                await asyncio.sleep(0.001)
        return found

    async def ask(self, kind, **fields):
        number = len(self.heard)
        await self.host.receive(1, json.dumps({"type": kind, "id": number, **fields}))
        return await self.until(lambda: self.last("reply").get("id") == number and self.last("reply"))

    async def asked(self):
        await self.until(lambda: (self.last("table").get("question") or {}).get("automatic") is False)
        return self.last("table")["question"]

    async def move(self):
        question = await self.asked()
        return await self.ask("move", question=question["id"], move=question["moves"][0]["text"])

    async def play(self, moves):
        for _ in range(moves):
            assert (await self.move())["ok"]
        await self.asked()
        return self

    async def games(self, ticket):
        return (await self.call("my-games", tickets=[ticket]))["rooms"][0]


@pytest.fixture
def run(tmp_path):
    """Runs a story, which is given a way to open tabs of one browser."""
    stored = {}
    return lambda story: asyncio.run(story(lambda *given, stored=stored: Tab(stored).start(tmp_path, *given)))


def test_a_tab_that_has_missed_a_move_cannot_write_over_it_and_then_catches_up(run):
    async def story(tab):
        one = await (await tab()).enter()
        two = await (await tab()).enter(one.ticket)
        await one.play(2)
        kept = dict(one.stored)
        assert (await two.move())["fault"] == "stale"
        assert one.stored == kept
        await two.host.catch_up()
        assert await two.until(lambda: two.last("table")["scene"] == one.last("table")["scene"])
        assert two.last("table")["cause"] == "move"
        assert (await two.ask("concede"))["ok"]
        await one.host.catch_up()
        assert (await one.until(lambda: one.last("table")["ending"]))["winners"] == [1]

    run(story)


def test_a_question_is_answered_while_a_bot_thinks(run):
    async def story(tab):
        one = await (await tab("gold-hoarders")).enter()
        one.free_to_think.clear()
        while one.last("table")["question"]:
            await one.move()
        assert (await one.ask("query", about="counts"))["text"]
        assert not one.last("table")["question"]
        one.free_to_think.set()
        assert await one.asked()

    run(story)


def test_a_new_export_resumes_by_its_own_rules_or_else_keeps_a_replay(run, tmp_path):
    rules = tmp_path / "go_fish.py"

    async def story(tab):
        rules.write_text(GO_FISH, "utf-8")
        old = await (await (await tab(rules)).enter()).play(2)
        rules.write_text(f"{GO_FISH}\n# Reworded.\n", "utf-8")
        reworded = await (await tab(rules, "two")).enter(old.ticket)
        await reworded.asked()
        assert reworded.last("table")["scene"] == old.last("table")["scene"]
        edition = reworded.last("room")["sitting"]["edition"]
        assert await reworded.call(f"games/go-fish?edition={edition}") is None  # it is the site's own
        assert "has been updated" in (await old.move())["text"]
        await reworded.play(1)
        moves = sum(key.startswith("move/") for key in old.stored)

        rules.write_text(GO_FISH.replace('"books"', '"sets"').replace("< 7", "< 5"), "utf-8")
        changed = await tab(rules, "three")
        listed = await changed.games(old.ticket)
        assert listed["open"] is None
        ((name, unfinished),) = [(game["record"], game["unfinished"]) for game in listed["finished"]]
        assert unfinished
        replay = await changed.call(f"records/{name}/replay?side=0")
        assert (len(replay["frames"]), replay["winners"], replay["edition"]) == (moves + 1, None, edition)
        assert (await changed.call(f"games/go-fish?edition={edition}"))["name"] == "go-fish"
        rules.write_text(GO_FISH, "utf-8")
        saved = Record.from_json((await changed.call(f"records/{name}"))["text"], entry=find_game(rules))
        assert len(saved.resume().history) == moves

    run(story)


def test_a_backup_takes_games_to_another_browser_and_brings_no_code(run):
    async def story(tab):
        here = await (await (await tab()).enter()).play(1)
        early = await here.call("backup")
        await here.play(1)
        there = await tab(stored={})
        await there.call("restore", stored=await here.call("backup"))
        await there.call("restore", stored=early)  # an older file undoes nothing
        await (await there.enter(here.ticket)).asked()
        assert there.last("table")["scene"] == here.last("table")["scene"]

        kept = dict(there.stored)
        for damaged in ({"edition/0123456789abcdef/": "{}"}, {"head/a-b-c/": "{"}, {"version": "x"}, {"head/a/": 1}):
            ok, refusal = json.loads(await there.host.request("restore", json.dumps({"stored": damaged}).encode()))
            assert (ok, refusal["fault"]) == (False, "bad-request")
        assert there.stored == kept

    run(story)


def test_forgetting_a_game_frees_all_that_it_took(run):
    async def story(tab):
        one = await (await (await tab()).enter()).play(1)
        await one.ask("concede")
        (game,) = (await one.games(one.ticket))["finished"]
        await one.call(f"rooms/{one.ticket['code']}/forget")
        assert await one.call(f"records/{game['record']}/replay")
        await one.call(f"records/{game['record']}/forget")
        assert list(one.stored) == ["version"]

    run(story)


def test_a_site_that_was_first_opened_with_storage_full_plays_once_there_is_room(tmp_path):
    async def story():
        one = Tab({})
        one.full = True
        await one.start(tmp_path)
        assert "storage is full" in await one.host.request("rooms", b"{}")
        one.full = False
        await (await one.enter()).play(1)

    asyncio.run(story())


def test_a_review_is_made_a_little_at_a_time(run, monkeypatch):
    monkeypatch.setattr("foredeck.web.http.reviews.SLICE", 0.01)
    monkeypatch.setattr("foredeck.web.http.reviews.DEEPER", 0.1)  # to be quick

    async def story(new_tab):
        tab, record, steps = await new_tab("kings-court"), missed_court().to_dict(), []
        while "review" not in (answer := await tab.call("replay/review?seat=0&deeper=1", **record)):
            steps.append(answer["done"])
        assert steps == sorted(steps)
        assert 0 < steps[-1] < 1
        assert (answer["review"]["name"], answer["review"]["chart"][-1]["chance"]) == ("Ada", 0)
        assert await tab.call("replay/review?seat=0&deeper=1", **record) == answer

    run(story)
