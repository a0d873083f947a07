"""Worker processes for whatever takes long. Each kind of work has its own, so that none waits for another."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from foredeck.web.limits import Limits
from foredeck.workers import cores, new_pool

T = TypeVar("T")

ENDLESS = 120  # seconds, after which a built-in bot or a hint is taken to be stuck in a designer's rules
LONGEST_REPLAY = 600
GRACE = 20  # for a worker to start, and to say where an edited rules file is stuck
MOST_REPLAYS = 100  # for one worker, which keeps a version of the rules for each record that brings its own cards


class WorkQueue:
    """Its processes start when they are first wanted. A task that runs for too long raises TimeoutError."""

    def __init__(self, count: int, nice: int, seconds: float, most_tasks: int = 0) -> None:
        self._count, self._nice, self._seconds, self._most_tasks = count, nice, seconds, most_tasks
        self._pool: ProcessPool | None = None
        self._idle = asyncio.Semaphore(count)
        self._asked_at: dict[object, float] = {}

    def __len__(self) -> int:
        return len(self._asked_at)

    @property
    def longest_wait(self) -> float:
        return monotonic() - min(self._asked_at.values(), default=monotonic())

    async def run(self, task: Callable[[], T]) -> T:
        ticket = object()
        self._asked_at[ticket] = monotonic()
        try:
            return await self._run(task)
        except (ProcessExpired, RuntimeError):  # a worker was killed: once more
            return await self._run(task)
        finally:
            del self._asked_at[ticket]

    async def _run(self, task: Callable[[], T]) -> T:
        """If it is cancelled, a task that waits is dropped. One that runs is left to finish, to spare its worker."""
        await self._idle.acquire()
        try:
            running: asyncio.Future[T] = asyncio.wrap_future(self.started().schedule(task, timeout=self._seconds))
        except BaseException:
            self._idle.release()
            raise
        running.add_done_callback(self._finished)
        return await asyncio.shield(running)

    def _finished(self, running: asyncio.Future[Any]) -> None:
        self._idle.release()
        if not running.cancelled():
            running.exception()  # whoever asked may have gone, and asyncio would log it

    def started(self) -> ProcessPool:
        if self._pool is None or not self._pool.active:
            self.close()
            self._pool = new_pool(self._count, self._nice, self._most_tasks)
            self._pool.schedule(_load)
        return self._pool

    def close(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()


def _load() -> None:
    import foredeck.play.thinking  # noqa: F401 - before the first move is wanted


class Workers:
    def __init__(self, limits: Limits) -> None:
        count = min(max(2, cores() - 1), 8)
        self.bots = WorkQueue(count, nice=5, seconds=ENDLESS)
        self.hints = WorkQueue(count // 2, nice=10, seconds=ENDLESS)
        self.replays = WorkQueue(1, nice=10, seconds=LONGEST_REPLAY, most_tasks=MOST_REPLAYS)
        self.drafts = WorkQueue(1, nice=0, seconds=limits.draft_seconds + GRACE, most_tasks=MOST_REPLAYS)
        self.reviews = WorkQueue(1, nice=10, seconds=ENDLESS, most_tasks=MOST_REPLAYS)
        self._own_bots: dict[str, WorkQueue] = {}
        self._own_bot_seconds = limits.own_bot_seconds

    def own_bot(self, name: str) -> WorkQueue:
        if name not in self._own_bots:
            self._own_bots[name] = WorkQueue(2, nice=5, seconds=self._own_bot_seconds)
        return self._own_bots[name]

    def close(self) -> None:
        for queue in (self.bots, self.hints, self.replays, self.drafts, self.reviews, *self._own_bots.values()):
            queue.close()
