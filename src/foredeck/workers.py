"""The one process pool. Compiled code holds the interpreter's lock, so threads would not do."""

import multiprocessing
import os
import signal
import sys
import threading
from multiprocessing.process import BaseProcess

from pebble import ProcessPool


def new_pool(workers: int, nice: int = 0, most_tasks: int = 0) -> ProcessPool:
    """Spawned workers that leave Ctrl-C to their parent, and end when it does, however it ends.

    `pool.stop()` and then `pool.join()` abandon their work. A task whose worker dies raises `pebble.ProcessExpired`.
    If a worker dies while all are idle, the pool is no longer `active`, and the caller makes another.
    With `most_tasks`, a worker is replaced after so many.
    """
    return ProcessPool(
        workers, most_tasks, initializer=_start_worker, initargs=(nice,), context=multiprocessing.get_context("spawn")
    )


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_worker(nice: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler is Python, which compiled code would keep waiting
    sys.stdout = sys.stderr  # what a user's rules or bot print must not spoil the parent's results
    if sys.platform != "win32":
        os.nice(nice)
    parent = multiprocessing.parent_process()
    assert parent is not None
    if sys.platform == "linux":
        import fcntl

        # The kernel sends SIGIO, which is fatal, when the parent's end of this pipe closes. Unlike the thread below,
        # that needs no turn at the interpreter; unlike PR_SET_PDEATHSIG, it follows the process and not one thread.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    threading.Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)
