"""Stops rules that go round for ever within one move."""

import _thread
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 5.0  # seconds of CPU time, so that a busy machine is not taken for a fault


class EndlessLoop(Exception):
    """Its cause's traceback shows where the code was."""


@contextmanager
def watched(pulse: Callable[[], object]) -> Iterator[None]:
    """Raises EndlessLoop, in the main thread, if `pulse` stays the same for too long."""
    finished, fired = threading.Event(), threading.Event()

    def watch() -> None:
        last, since = pulse(), time.process_time()
        while not finished.wait(0.1):
            if (now := pulse()) != last:
                last, since = now, time.process_time()
            elif time.process_time() - since > PATIENCE:
                fired.set()
                _thread.interrupt_main()
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    except KeyboardInterrupt as interrupt:
        if fired.is_set():
            raise EndlessLoop from interrupt
        raise
    finally:
        finished.set()
