"""Running a server until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import closing, nullcontext, suppress

from foredeck.watchdog import rules_files_watched
from foredeck.web.config import Config
from foredeck.web.http.guard import Guard
from foredeck.web.http.listeners import Listeners
from foredeck.web.http.routes import application
from foredeck.web.offered.drafts import Drafts
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.rooms.registry import RoomRegistry
from foredeck.web.rooms.services import Services
from foredeck.web.store.database import Database, rules_folder
from foredeck.web.store.store import Store
from foredeck.web.workers import Workers

if sys.platform == "win32":
    new_loop = asyncio.SelectorEventLoop  # one aborted connection can close the usual loop's listener
else:
    from uvloop import new_event_loop as new_loop  # cheaper for each message

SOCKETS = 8192  # macOS starts a process with 256
TURN_OF_A_THREAD = 0.0005  # seconds. The thread that commits waits so long for the interpreter, after each row


def run(config: Config, ready: Callable[[Listeners], None]) -> None:
    """`ready` is called once the server listens."""
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    allow_many_sockets()
    games = GameRegistry(config.games, config.bots, rules_folder(config.database), config.house_rules)
    with (
        closing(Store(Database(config.database))) as store,
        closing(Workers(config.limits)) as workers,
        rules_files_watched() if any(entry.source for entry in games.all()) else nullcontext(),
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        runner.run(_serve(config, games, store, workers, ready))


async def _serve(
    config: Config, games: GameRegistry, store: Store, workers: Workers, ready: Callable[[Listeners], None]
) -> None:
    listeners, stop = Listeners(config), asyncio.Event()
    drafts = Drafts(games, workers.drafts, config.limits.draft_seconds)
    rooms = RoomRegistry(Services(config, games, store, workers, listeners, drafts.refresh))
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    listeners.open(Guard(application(rooms, store, workers.bots), listeners, config.limits))
    caretaker = asyncio.create_task(rooms.look_after())
    watcher = asyncio.create_task(drafts.watch(rooms.tell_of_edits))
    try:
        if config.share:
            listeners.share()
        store.database.announce(listeners.url)
        gc.freeze()  # a collection stops every table, so what is loaded by now is spared, and a full one is made rare
        gc.set_threshold(300, 1, 100_000)
        sys.setswitchinterval(TURN_OF_A_THREAD)
        ready(listeners)
        await stop.wait()
    finally:
        caretaker.cancel()
        watcher.cancel()
        await listeners.close()
        await rooms.note_visits()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            if 0 <= soft < SOCKETS:
                resource.setrlimit(resource.RLIMIT_NOFILE, (SOCKETS if hard < 0 else min(SOCKETS, hard), hard))
