"""Stops rules that go round for ever within one move."""

import _thread
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 5.0  # seconds of CPU time, so that a busy machine is not taken for a fault
# Only simulated, and known to every system. Not SIGINT, which a program that was started in the background ignores.
ALARM = signal.SIGABRT


class EndlessLoop(BaseException):
    """Its traceback shows where the code was. Rules that catch `Exception` cannot swallow it."""


def _break_off(*_: object) -> None:
    raise EndlessLoop


@contextmanager
def watched(pulse: Callable[[], object]) -> Iterator[None]:
    """Raises EndlessLoop if `pulse` stays the same for too long. Only the main thread can be watched."""
    finished = threading.Event()

    def watch() -> None:
        last, since = pulse(), time.process_time()
        while not finished.wait(0.1):
            if (now := pulse()) != last:
                last, since = now, time.process_time()
            elif time.process_time() - since > PATIENCE:
                _thread.interrupt_main(ALARM)
                return

    usual = signal.signal(ALARM, _break_off)
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
        signal.signal(ALARM, usual or signal.SIG_DFL)
