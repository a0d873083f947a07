"""A line to one other process, which answers in the order that it is asked.

A process pool would do, but each of its calls passes through two threads, which wait long on a busy server.
"""

import asyncio
import multiprocessing
import pickle
import signal
import socket
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Generic, TypeVar

from foredeck.web.collecting import collect_in_small_steps

Q = TypeVar("Q")
A = TypeVar("A")

HEAD = 4  # bytes, for an answer's length


class Line(asyncio.Protocol, Generic[Q, A]):
    """The process runs `answer`, and ends when the line closes. From then on every answer is None."""

    def __init__(self, answer: Callable[[Q], Awaitable[A]]) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            multiprocessing.get_context("spawn").Process(target=_attend, args=(theirs, answer), daemon=True).start()
        self.closed = False
        self._opening = asyncio.ensure_future(asyncio.get_running_loop().create_connection(lambda: self, sock=ours))
        self._owed: deque[asyncio.Future[A | None]] = deque()
        self._heard = bytearray()

    async def ask(self, question: Q) -> A | None:
        transport, _ = await asyncio.shield(self._opening)
        if self.closed:
            return None
        transport.write(pickle.dumps(question))
        self._owed.append(asyncio.get_running_loop().create_future())
        return await self._owed[-1]

    def data_received(self, data: bytes) -> None:
        heard = self._heard
        heard += data
        while len(heard) >= (end := HEAD + int.from_bytes(heard[:HEAD])):
            self._hand_on(pickle.loads(heard[HEAD:end]))
            del heard[:end]

    def connection_lost(self, _: Exception | None) -> None:
        self.closed = True
        while self._owed:
            self._hand_on(None)

    def _hand_on(self, answer: A | None) -> None:
        owed = self._owed.popleft()
        if not owed.cancelled():
            owed.set_result(answer)


def _attend(line: socket.socket, answer: Callable[[Q], Awaitable[A]]) -> None:
    async def answer_all() -> None:
        with line.makefile("rb") as questions:
            while True:
                data = pickle.dumps(await answer(pickle.load(questions)))
                line.sendall(len(data).to_bytes(HEAD) + data)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server hears Ctrl-C too, and closes the line
    collect_in_small_steps()
    with suppress(EOFError, OSError):
        asyncio.run(answer_all())
