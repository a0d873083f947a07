"""Many tables at once on one server, over loopback: `python benchmarks/tables.py`.

It starts a server with a temporary database, and deals the six games in equal shares. Half the tables seat two people,
and the others a person and a `medium` bot at the usual pace. A person makes a random legal move a second after being
asked, and asks for a rematch at the end. A move's latency runs from the moment that it was due, so a late load
generator counts against the server, until every person at the table has their update. A bot's lateness is the time
that it takes beyond its pace.

Then it plays short games as fast as it can, and reads the server's memory after a tenth of them, half and all.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from foredeck.catalog.shelf import find_game, list_games
from foredeck.engine.build import mode
from foredeck.web.config import Config

PACE = Config([], Path()).paces["steady"]
HTTP = build_opener(ProxyHandler({}))


def serve(database: Path) -> None:
    """The product's server, but for the limits on one address: here all the tables share one."""
    from foredeck.web.limits import Limits
    from foredeck.web.server import run

    limits = Limits(requests=10**9, calls=10**9, new_rooms=10**9)
    config = Config([find_game(name) for name in list_games()], database, port=0, limits=limits)
    run(config, lambda listeners: print(listeners.port, flush=True))


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.table: Any = None

    async def send(self, **request: Any) -> None:
        await self.socket.send(json.dumps(request))

    async def next(self, kind: str) -> None:
        while True:
            message = from_json(await self.socket.recv(decode=False))
            if message["type"] == "goodbye" or message.get("ok") is False:
                raise RuntimeError(message["text"])
            if message["type"] == "table":
                self.table = message
            if message["type"] == kind:
                return


class Table:
    def __init__(self, seats: list[Seat], dice: random.Random) -> None:
        self.seats, self.dice = seats, dice
        self.finished = 0

    @classmethod
    async def open(cls, port: int, game: str, number: int, bot: bool = False) -> "Table":
        def post(path: str, **body: Any) -> Any:
            with HTTP.open(Request(f"http://127.0.0.1:{port}/api/rooms{path}", json.dumps(body).encode())) as response:
                return json.load(response)

        async def sit(admission: Any) -> Seat:
            address = f"ws://127.0.0.1:{port}/api/rooms/{admission['code']}/socket"
            seat = Seat(await connect(address, proxy=None, ping_interval=None, max_queue=None))
            await seat.send(type="hello", token=admission["token"], overheard=False)  # as the page does
            return seat

        room = post("", name=f"Anne {number}", game=game, start=False)
        host = await sit(room)
        await host.send(type="settings", open=True, formalities=False)
        await host.next("reply")
        others = [] if bot else [await sit(post(f"/{room['code']}/join", name=f"Ben {number}"))]
        table = cls([host, *others], random.Random(number))  # a bot makes up the number
        await host.send(type="start")
        await table.updated()
        return table

    async def updated(self) -> None:
        for seat in self.seats:
            await seat.next("table")

    async def move(self) -> None:
        mover = next(seat for seat in self.seats if seat.table["question"])
        question = mover.table["question"]
        await mover.send(type="move", question=question["id"], move=self.dice.choice(question["moves"])["text"])
        await self.updated()
        while (question_now := mover.table["question"]) and question_now["id"] == question["id"]:
            await self.updated()  # that was a bot's secret choice, made while the person thought

    async def rematch_if_over(self) -> None:
        if self.seats[0].table["ending"]:
            self.finished += 1
            for seat in self.seats:
                await seat.send(type="rematch")
            await self.updated()

    async def play(self, start: float, stop: float, latencies: list[float], lateness: list[float]) -> None:
        asked = start
        while asked < stop:
            if any(seat.table["question"] for seat in self.seats):
                await asyncio.sleep(asked + 1 - time.monotonic())
                await self.move()
                latencies.append(time.monotonic() - asked - 1)
            else:
                await self.updated()
                if asked > start:  # a bot that moves first was asked before the clock began
                    lateness.append(max(0.0, time.monotonic() - asked - PACE))
            await self.rematch_if_over()
            asked = time.monotonic()

    async def finish(self, games: int) -> None:
        while self.finished < games:
            await self.move()
            await self.rematch_if_over()

    async def close(self) -> None:
        for seat in self.seats:
            await seat.socket.close()


def megabytes(server: psutil.Process) -> float:
    return sum(process.memory_info().rss for process in [server, *server.children(recursive=True)]) / 2**20


def cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in [server, *server.children(recursive=True)])


def spread(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    p50, p99, worst = (1000 * ordered[int(share * (len(ordered) - 1))] for share in (0.5, 0.99, 1))
    return f"median {p50:.0f} ms, 99th percentile {p99:.0f} ms, worst {worst:.0f} ms"


async def under_load(port: int, server: psutil.Process, count: int, seconds: int) -> None:
    games = list_games()
    tables = [await Table.open(port, games[at // 2 % len(games)], at, bot=at % 2 == 1) for at in range(count)]
    print(f"{count} tables are seated", file=sys.stderr, flush=True)
    latencies: list[float] = []
    lateness: list[float] = []
    gc.collect()
    gc.disable()  # the load generator's own pauses are not the server's
    start, used, own = time.monotonic() + 0.5, cpu_seconds(server), time.process_time()
    psutil.cpu_percent()
    await asyncio.gather(
        *[table.play(start + table.dice.random(), start + seconds, latencies, lateness) for table in tables]
    )
    took, used, own = time.monotonic() - start, cpu_seconds(server) - used, time.process_time() - own
    others = max(0.0, psutil.cpu_percent() / 100 * (os.cpu_count() or 1) - (used + own) / took)
    gc.enable()
    print(f"{count} tables: {len(latencies)} moves by people and {len(lateness)} by bots in {took:.1f} s", end=", ")
    print(f"{sum(table.finished for table in tables)} games finished")
    print(f"  a person's move to its updates: {spread(latencies)}")
    print(f"  a bot's lateness: {spread(lateness)}")
    print(f"  server and its workers: {megabytes(server):.0f} MB")
    print(f"  cores in use: server {used / took:.2f}, load generator {own / took:.2f}, all else {others:.2f}")
    await asyncio.gather(*[table.close() for table in tables])


async def over_many_games(port: int, server: psutil.Process, games: int) -> None:
    tables = [
        await Table.open(port, ("merchants-contract", "gold-hoarders")[number % 2], number) for number in range(20)
    ]
    for each in [max(1, games // 200) * tenths for tenths in (1, 5, 10)]:
        await asyncio.gather(*[table.finish(each) for table in tables])
        print(f"after {sum(table.finished for table in tables)} finished games: {megabytes(server):.1f} MB")
    await asyncio.gather(*[table.close() for table in tables])


def with_a_server(measure: Any, patience: float, *args: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, "--serve", str(Path(folder) / "rooms.db")]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout is not None
                port = int(server.stdout.readline())
                asyncio.run(asyncio.wait_for(measure(port, psutil.Process(server.pid), *args), patience))
            except TimeoutError:
                sys.exit(f"It had not finished after {patience:.0f} s. Is the machine busy?")
            finally:
                server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--games", type=int, default=2000, help="finished games for the memory check; 0 skips it")
    parser.add_argument("--serve", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(args.serve)
        return
    from foredeck.web.server import allow_many_sockets

    allow_many_sockets()
    print(f"{mode()}, {os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.2f} at the start")
    if args.tables:
        with_a_server(under_load, 300 + 4 * args.seconds, args.tables, args.seconds)
    if args.games:
        with_a_server(over_many_games, 60 + args.games / 4, args.games)


if __name__ == "__main__":
    main()
