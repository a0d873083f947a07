"""Stops a user's rules or bot that never return.

A thread looks at the stack a few times a second, so the games pay nothing for it. What it times is one call into the
user's code: a search or a run that is long because it makes many calls is never taken for a loop.
"""

import ctypes
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path
from traceback import walk_stack
from types import FrameType

from foredeck.bots import own
from foredeck.catalog.modules import source_of
from foredeck.engine import BadSetup, ForedeckError, RulesFault
from foredeck.engine.errors import quote

SETTING = "FOREDECK_TIME_LIMIT"
USUAL_LIMIT = 10.0  # seconds, for one call into the rules or their advisor
LONGER = 3  # times as long, for a bot, which may think, and for a file's top level, which may load a model
INTERVAL = 0.1  # seconds between looks
IDLE = 0.01  # a process that gets less of the processor than this is waiting for something, and not just crowded out
NOT_THE_USERS = {"foredeck", *sys.stdlib_module_names}


class EndlessLoop(BaseException):
    """Raised inside the code that overran. Rules that catch `Exception` cannot swallow it."""

    place = ""
    message = ""


def time_limit() -> float:
    text = os.environ.get(SETTING) or str(USUAL_LIMIT)
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise BadSetup(f"{SETTING} is a number of seconds above 0, not {quote(text)}.")


@contextmanager
def watched(limit: float | None = None) -> Iterator[None]:
    """Raises EndlessLoop in this thread when a call overruns. If the block lets it out, it becomes a ForedeckError."""
    with Watchdog(limit or time_limit(), EndlessLoop, _is_not_ours).running():
        try:
            yield
        except EndlessLoop as loop:
            raise ForedeckError(f"{loop.place}: {loop.message}") from None


def rules_files_watched() -> AbstractContextManager[None]:
    """For a server, which goes on: a call that overruns fails as any fault in the rules does."""
    return Watchdog(time_limit(), RulesFault, lambda module: source_of(module) is not None).running()


def _is_not_ours(module: str) -> bool:
    return module.partition(".")[0] not in NOT_THE_USERS


class Watchdog:
    def __init__(self, limit: float, error: type[BaseException], is_the_users: Callable[[str], bool]) -> None:
        self.limit, self.error, self.is_the_users = limit, error, is_the_users
        self.thread = threading.get_ident()
        self.callers = {frame for frame, _ in walk_stack(sys._getframe())}
        self.can_wake = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
        self.finished = threading.Event()

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as stack:
            if self.can_wake:
                stack.callback(signal.signal, signal.SIGURG, signal.signal(signal.SIGURG, lambda *_: None))
            threading.Thread(target=self.run, daemon=True).start()
            stack.callback(self.finished.set)
            yield

    def run(self) -> None:
        ages: dict[FrameType, float] = {}  # of the open calls, outermost first
        for seconds in self._intervals():
            ages = {frame: ages.get(frame, -seconds) + seconds for frame in self._users_frames()}
            call = next(iter(ages), None)
            if call is not None and ages[call] > (allowed := self._allowed(call)):
                # The loop is in the innermost call that has lasted, leaving out the libraries that it uses.
                lasting = [frame for frame, age in ages.items() if age > allowed / 2]
                beside = [frame for frame in lasting if _file(frame).parent == _file(call).parent]
                self._interrupt(beside[-1], allowed)

    def _intervals(self) -> Iterator[float]:
        """What each counts for: its CPU time, so that a busy machine changes nothing, unless the code is asleep."""
        while True:
            cpu, wall = time.process_time(), time.monotonic()
            if self.finished.wait(INTERVAL):
                return
            cpu, wall = time.process_time() - cpu, time.monotonic() - wall
            yield INTERVAL if cpu < IDLE * INTERVAL else min(cpu, wall)

    def _users_frames(self) -> list[FrameType]:
        stack = [frame for frame, _ in walk_stack(sys._current_frames()[self.thread]) if frame not in self.callers]
        return [frame for frame in reversed(stack) if self.is_the_users(_module(frame))]

    def _allowed(self, call: FrameType) -> float:
        is_bot = any(_module(frame) == own.__name__ for frame, _ in walk_stack(call))
        return self.limit * (LONGER if is_bot or call.f_code.co_name == "<module>" else 1)

    def _interrupt(self, frame: FrameType, seconds: float) -> None:
        place = f"{_file(frame).name}, line {frame.f_lineno or frame.f_code.co_firstlineno}"
        message = (
            f"An endless loop: this has run for {seconds:g} seconds without returning. "
            f"If it is only slow, set {SETTING} above {self.limit:g}."
        )
        # Another thread can be sent a class of exception, but not an instance.
        fields = {"place": place, "message": message, "__str__": lambda _: message}
        loop = type(self.error.__name__, (self.error,), fields)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(self.thread), ctypes.py_object(loop))
        if self.can_wake:
            signal.pthread_kill(self.thread, signal.SIGURG)  # a thread that is asleep would not notice


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _file(frame: FrameType) -> Path:
    return Path(frame.f_code.co_filename)
