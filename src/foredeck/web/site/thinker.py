"""The second worker, in which bots and hints think, so that the first is free to answer people."""

import pickle
import sys
import time
import traceback
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import TypeVar

import foredeck.play.thinking  # noqa: F401 - before the first move is wanted
from foredeck.web.site.page import Page

T = TypeVar("T")

if sys.platform == "emscripten":
    time.thread_time = time.process_time  # by which bots keep time. A worker is one thread, and lacks the first


def think(task: str) -> str:
    try:
        return _packed((pickle.loads(b64decode(task))(), None))
    except Exception as error:
        traceback.print_exc()
        return _packed((None, error))


def _packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


class InThisWorker:
    def __len__(self) -> int:
        return 0

    async def run(self, task: Callable[[], T]) -> T:
        return task()

    def started(self) -> None:
        """The page has started both workers."""


class InTheThinker(InThisWorker):
    def __init__(self, page: Page) -> None:
        self._page = page

    async def run(self, task: Callable[[], T]) -> T:
        result: T
        result, error = pickle.loads(b64decode(await self._page.think(_packed(task))))
        if error is not None:
            raise error
        return result


class Workers:
    def __init__(self, page: Page) -> None:
        self.bots = self.hints = InTheThinker(page)
        self.replays = self.reviews = InThisWorker()  # a tab that shows one has no game to hold up

    def own_bot(self, name: str) -> InTheThinker:
        return self.bots
