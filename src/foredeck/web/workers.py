"""Worker processes for whatever takes long: compiled code holds the interpreter, and would stall every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from foredeck.bots import new_bot
from foredeck.engine import View

T = TypeVar("T")


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *args: object) -> T:
        try:
            return await self._run(work, *args)
        except BrokenExecutor:  # a worker was killed: once more, with new ones
            return await self._run(work, *args)

    async def _run(self, work: Callable[..., T], *args: object) -> T:
        pool = self._started()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *args)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def warm_up(self) -> None:
        """Start a worker before the first move is wanted of it."""
        if self._pool is None:
            self._started().submit(int)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _settle_in)
        return self._pool

    def close(self) -> None:
        if self._pool is not None:
            for worker in multiprocessing.active_children():  # nothing that they hold is worth waiting for
                worker.terminate()
            self._pool.shutdown(cancel_futures=True)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl-C too, and stops its workers
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    server = multiprocessing.parent_process()
    if server is not None:
        server.join()
        os._exit(0)


def choose(level: str, view: View, seed: int | None, simulations: int | None) -> str:
    return new_bot(level, seed, simulations).choose(view).text
