"""A Dask cluster as a backend. Dask itself gives the ranges of a worker that dies to another."""

import pickle
from contextlib import suppress
from time import monotonic
from typing import Any

from foredeck.engine import ForedeckError
from foredeck.engine.errors import quote
from foredeck.lab.parallel import Task, kept_dying, run_pickled

TO_CONNECT = 10  # seconds
TO_WAIT_FOR_A_WORKER = 60
NEEDS_DASK = 'A cluster needs Dask. Run: pip install distributed (or, in Foredeck\'s folder, pip install ".[cluster]")'
AHEAD = 2  # ranges for each thread, so that none waits on the network


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise ForedeckError(NEEDS_DASK) from error
        self.dask: Any = distributed
        self.address = _checked(address)
        try:
            self.client = self.dask.Client(self.address, timeout=TO_CONNECT)
        except (OSError, ValueError, RuntimeError) as error:
            raise ForedeckError(f"No Dask scheduler answers at {quote(address)}.") from error
        self.running: dict[Any, range] = {}
        self.threads = 0
        self.counted = 0.0
        self.last_manned = monotonic()

    def has_room(self) -> bool:
        if monotonic() > self.counted + 1:  # workers come and go
            self._count_threads()
        return len(self.running) < AHEAD * max(1, self.threads)

    def start(self, task: Task) -> None:
        self.running[self.client.submit(run_pickled, pickle.dumps(task), pure=False)] = task.numbers

    def finished(self, seconds: float) -> list[Any]:
        with suppress(TimeoutError, self.dask.client.FuturesCancelledError):
            self.dask.wait(list(self.running), seconds, "FIRST_COMPLETED")
        results = []
        for future in [future for future in self.running if future.done()]:
            numbers = self.running.pop(future)
            try:
                results.append(future.result())
            except self.dask.KilledWorker as error:
                raise kept_dying(numbers) from error
            except (ImportError, AttributeError) as error:
                raise ForedeckError(f"The cluster needs the same Foredeck and games as here: {error}") from error
            except (OSError, self.dask.CancelledError) as error:
                raise self._lost() from error
        return results

    def close(self) -> None:
        self.client.close()

    def _count_threads(self) -> None:
        if self.client.status != "running":
            raise self._lost()
        try:
            self.threads = sum(self.client.nthreads().values())
        except OSError as error:
            raise self._lost() from error
        self.counted = monotonic()
        if self.threads:
            self.last_manned = self.counted
        elif self.counted > self.last_manned + TO_WAIT_FOR_A_WORKER:
            raise ForedeckError(f"The cluster at {self.address} has had no workers for {TO_WAIT_FOR_A_WORKER} seconds.")

    def _lost(self) -> ForedeckError:
        return ForedeckError(f"The scheduler at {self.address} stopped answering.")


def _checked(address: str) -> str:
    """Given no host, Dask would start a cluster of its own, or look for one."""
    scheme, _, place = address.strip().rpartition("://")
    host, _, port = place.removesuffix("/").rpartition(":")
    if scheme not in ("", "tcp", "tls") or not host or not port.isdecimal() or not 0 < int(port[:6]) < 2**16:
        raise ForedeckError(
            f"--cluster takes a scheduler's address, such as tcp://127.0.0.1:8786, not {quote(address)}."
        )
    return f"{scheme or 'tcp'}://{host}:{port}"
