"""Running a server until it is told to stop."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing, suppress

from foredeck.web.collecting import collect_in_small_steps
from foredeck.web.config import Config
from foredeck.web.database import Database
from foredeck.web.doors import Doors
from foredeck.web.guard import Guard
from foredeck.web.house import House
from foredeck.web.routes import application
from foredeck.web.services import Services
from foredeck.web.shelf import Shelf
from foredeck.web.store import Store
from foredeck.web.understudy import Understudy
from foredeck.web.workers import Workers

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # cheaper for each message

SOCKETS = 8192  # macOS starts a process with 256
TURN_OF_A_THREAD = 0.0005  # seconds. The thread that commits waits so long for the interpreter, after each row


def run(config: Config, ready: Callable[[Doors], None]) -> None:
    """`ready` is called once the server listens."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    allow_many_sockets()
    shelf = Shelf(config.games, config.bots)
    workers = Workers(min(max(2, (os.cpu_count() or 2) - 1), 8))
    with closing(Store(Database(config.database))) as store, closing(workers):
        run_loop(_serve(Services(config, shelf, store, workers, Understudy(config.own_tables), Doors(config)), ready))


async def _serve(services: Services, ready: Callable[[Doors], None]) -> None:
    house, doors, stop = House(services), services.doors, asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    doors.open(Guard(application(house), doors, services.config.limits))
    caretaker = asyncio.create_task(house.look_after())
    try:
        if services.config.share:
            doors.share()
        services.store.database.announce(doors.url)
        collect_in_small_steps()
        sys.setswitchinterval(TURN_OF_A_THREAD)
        ready(doors)
        await stop.wait()
    finally:
        caretaker.cancel()
        await doors.close()
        await house.tidy()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < SOCKETS:
                resource.setrlimit(resource.RLIMIT_NOFILE, (SOCKETS if hard < 0 else min(SOCKETS, hard), hard))
