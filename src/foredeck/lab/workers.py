"""Spreads numbered games over processes, in ranges."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from typing import TypeVar

from foredeck.engine import ForedeckError

T = TypeVar("T")

MOST_RANGES = 200


def ranges_of(games: int) -> list[range]:
    """Enough ranges to show progress and keep every worker busy, however many games there are."""
    size = -(-games // MOST_RANGES)
    return [range(start, min(start + size, games)) for start in range(0, games, size)]


def spread(work: Callable[[range], T], ranges: Iterable[range], jobs: int) -> Iterator[T]:
    """The result of each range, in the order that they finish. Compiled code holds the interpreter's lock."""
    if jobs == 1:
        yield from map(work, ranges)
        return
    # Ctrl-C reaches the workers too: they end at once and quietly, and the caller reports it.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL))
    try:
        for future in as_completed([pool.submit(work, numbers) for numbers in ranges]):
            yield future.result()
    except BrokenProcessPool as error:
        raise ForedeckError("A worker process was ended from outside. Try fewer --jobs.") from error
    finally:
        pool.shutdown(cancel_futures=True)
