"""Spreads numbered games, in ranges, over this machine's processes or a cluster's."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing
from traceback import format_exc
from typing import Any, NamedTuple, Protocol, TypeVar

from pebble import ProcessExpired, ProcessPool

from foredeck.bots.trained.files import Snapshot, playing_by, snapshot
from foredeck.catalog.modules import blame
from foredeck.engine import ForedeckError
from foredeck.watchdog import time_limit, watched
from foredeck.workers import new_pool

T = TypeVar("T")

MOST_RANGES = 200
MOST_ATTEMPTS = 3
POLL = 0.2  # seconds between one look at `stop` and the next


class Task(NamedTuple):
    work: Callable[[range], Any]
    numbers: range
    time_limit: float  # the caller's, since a cluster's workers have an environment of their own
    trained: Snapshot | None = None  # and files of their own

    def run(self) -> Any:
        with watched(self.time_limit), playing_by(self.trained or {}):
            return self.work(self.numbers)


class Backend(Protocol):
    def has_room(self) -> bool: ...

    def start(self, task: Task) -> None: ...

    def finished(self, seconds: float) -> list[Any]:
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
    with closing(Workers(workers)) as crew:
        yield from crew.do(((work, numbers) for numbers in ranges), stop)


class Workers:
    """Workers that are kept from one lot of jobs to the next. Once a lot has been stopped, they can only be closed."""

    def __init__(self, workers: int | str) -> None:
        self.backend = None if workers == 1 else _backend(workers)

    def do(self, jobs: Iterable[tuple[Callable[[range], T], range] | None], stop: Callable[[], bool]) -> Iterator[T]:
        """None among the jobs says that there is no other until one of those under way is done."""
        limit, trained, backend, running = time_limit(), snapshot(), self.backend, 0
        waiting = (None if job is None else Task(*job, limit, trained) for job in jobs)
        if backend is None:
            while not stop() and (task := next(waiting, None)) is not None:
                yield task.run()
            return
        while not stop():
            while backend.has_room() and (task := next(waiting, None)) is not None:
                backend.start(task)
                running += 1
            if not running:
                return
            for result in backend.finished(POLL):
                running -= 1
                yield result

    def close(self) -> None:
        if self.backend is not None:
            self.backend.close()


def _backend(workers: int | str) -> Backend:
    if isinstance(workers, int):
        return Processes(workers)
    from foredeck.lab.cluster import Cluster

    return Cluster(workers)


def run_pickled(pickled: bytes) -> Any:
    """Tasks travel as bytes, since to unpickle one runs its rules file: only the worker may, and it may fail."""
    task = pickle.loads(pickled)
    try:
        return task.run()
    except ForedeckError:
        raise
    except Exception as error:  # not every exception pickles
        if in_a_users_file := blame(error):
            raise ForedeckError(in_a_users_file) from None
        raise RuntimeError(f"A worker failed.\n{format_exc()}") from None


def kept_dying(numbers: range) -> ForedeckError:
    return ForedeckError(
        f"Worker after worker died on games {numbers.start + 1:,} to {numbers.stop:,}. "
        "The game may be using up the memory, or ending the process itself."
    )


class Processes:
    """Each worker is a pool of one. In a larger pool they share a pipe, and one that dies holding it stalls all."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.idle: list[ProcessPool] = []
        self.busy: dict[Future[Any], tuple[ProcessPool, Task, int]] = {}  # with which attempt at the task this is

    def has_room(self) -> bool:
        return len(self.busy) < self.size

    def start(self, task: Task, attempt: int = 1) -> None:
        pool = self.idle.pop() if self.idle else new_pool(1)
        if not pool.active:  # its worker died while idle
            _stop([pool])
            pool = new_pool(1)
        self.busy[pool.schedule(run_pickled, [pickle.dumps(task)])] = pool, task, attempt

    def finished(self, seconds: float) -> list[Any]:
        wait(self.busy, seconds, FIRST_COMPLETED)
        results = []
        for future, (pool, task, attempt) in list(self.busy.items()):
            if future.done() or not pool.active:
                del self.busy[future]
                self.idle.append(pool)
                if future.done() and not isinstance(future.exception(), ProcessExpired | BrokenExecutor):
                    results.append(future.result())
                elif attempt < MOST_ATTEMPTS:
                    self.start(task, attempt + 1)
                else:
                    raise kept_dying(task.numbers)
        return results

    def close(self) -> None:
        _stop([*self.idle, *(pool for pool, _, _ in self.busy.values())])


def _stop(pools: list[ProcessPool]) -> None:
    for pool in pools:
        pool.stop()  # type: ignore[no-untyped-call]
    for pool in pools:
        pool.join()
