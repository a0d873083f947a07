"""Spreads numbered games, in ranges, over this machine's processes or a cluster's."""

import pickle
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from traceback import format_exc
from typing import Any, Generic, Protocol, TypeVar

from foredeck.engine import ForedeckError

T = TypeVar("T")

MOST_RANGES = 200
MOST_ATTEMPTS = 3
GLANCE = 0.2  # seconds between one look at `stop` and the next


class Backend(Protocol[T]):
    """Workers who all do the same work, each on the range that it is given."""

    work: Callable[[range], T]

    def has_room(self) -> bool: ...

    def start(self, numbers: range) -> None: ...

    def finished(self, seconds: float) -> list[T]:
        """The results that are in, waiting no longer than this for the first."""

    def close(self) -> None:
        """Abandon whatever is not finished."""


def ranges_of(games: int) -> list[range]:
    """Enough ranges to show progress and keep every worker busy, however many games there are."""
    size = -(-games // MOST_RANGES)
    return [range(start, min(start + size, games)) for start in range(0, games, size)]


def spread(
    work: Callable[[range], T], ranges: Iterable[range], workers: int | str, stop: Callable[[], bool] = lambda: False
) -> Iterator[T]:
    """The result of each range, in the order that they finish, until `stop` says so.

    `workers` is a number of processes, or the address of a Dask scheduler. A range is taken only when
    there is room for it, so they may be endless. The range of a worker that dies is done again.
    """
    waiting = iter(ranges)
    if workers == 1:
        while not stop() and (numbers := next(waiting, None)) is not None:
            yield work(numbers)
        return
    with closing(_backend(work, workers)) as backend:
        running = 0
        while not stop():
            while backend.has_room() and (numbers := next(waiting, None)) is not None:
                backend.start(numbers)
                running += 1
            if not running:
                return
            for result in backend.finished(GLANCE):
                running -= 1
                yield result


def _backend(work: Callable[[range], T], workers: int | str) -> Backend[T]:
    if isinstance(workers, int):
        return Processes(work, workers)
    from foredeck.lab.cluster import Cluster

    return Cluster(work, workers)


def kept_dying(numbers: range) -> ForedeckError:
    return ForedeckError(
        f"Worker after worker died on games {numbers.start + 1:,} to {numbers.stop:,}. "
        "The game may be using up the memory, or ending the process itself."
    )


class Processes(Generic[T]):
    """Compiled code holds the interpreter's lock, so threads would not do.

    Each has a pipe of its own: in the standard pools, one that dies while writing can hang them all.
    """

    def __init__(self, work: Callable[[range], T], size: int) -> None:
        self.work = work
        self.size = size
        self.processes: dict[Any, Any] = {}  # by pipe
        self.busy: dict[Any, tuple[range, int]] = {}  # by pipe: a range, and which attempt at it this is

    def has_room(self) -> bool:
        return len(self.busy) < self.size

    def start(self, numbers: range, attempt: int = 1) -> None:
        pipe = next((pipe for pipe in self.processes if pipe not in self.busy), None) or self._hire()
        self.busy[pipe] = numbers, attempt
        with suppress(OSError):  # it died while idle, which `finished` will find
            pipe.send((self.work, numbers))

    def finished(self, seconds: float) -> list[T]:
        results = []
        ready: list[Any] = wait(list(self.busy), seconds)
        for pipe in ready:
            numbers, attempt = self.busy.pop(pipe)
            try:
                result, error = pipe.recv()
            except (EOFError, OSError):
                self._dismiss(pipe)
                if attempt == MOST_ATTEMPTS:
                    raise kept_dying(numbers) from None
                self.start(numbers, attempt + 1)
                continue
            if error is not None:
                raise error
            results.append(result)
        return results

    def close(self) -> None:
        for pipe in list(self.processes):
            self._dismiss(pipe)

    def _hire(self) -> Any:
        context = get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self.processes[ours] = process
        return ours

    def _dismiss(self, pipe: Any) -> None:
        process = self.processes.pop(pipe)
        process.kill()
        process.join()
        pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the workers too, but is the caller's to answer
    sys.stdout = sys.stderr  # what a designer's rules print must not spoil the caller's results
    with suppress(EOFError, OSError):  # the caller has gone
        while True:
            pipe.send(_answer(pipe.recv_bytes()))


def _answer(order: bytes) -> tuple[object, Exception | None]:
    try:
        work, numbers = pickle.loads(order)
        return work(numbers), None
    except ForedeckError as error:
        return None, error
    except Exception:
        return None, RuntimeError(f"A worker failed.\n{format_exc()}")  # not every exception pickles
