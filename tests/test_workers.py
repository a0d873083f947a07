"""The process pool's workers ignore Ctrl-C, and never outlive their parent."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from foredeck.workers import new_pool

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can end a worker in compiled code.")

PARENT = """
import sys, time
from foredeck.workers import new_pool
new_pool(1).schedule(exec, ["import os; print(os.getpid(), flush=True)\\n" + sys.argv[1]])
time.sleep(60)
"""
IN_PYTHON = "while True: pass"
IN_C = "import itertools; sum(itertools.repeat(0))"  # it never lets another thread run


@pytest.mark.parametrize(("loop", "ending"), [(IN_PYTHON, signal.SIGTERM), (IN_C, signal.SIGKILL)])
def test_a_worker_in_an_endless_loop_ends_with_its_parent(loop, ending):
    with subprocess.Popen([sys.executable, "-c", PARENT, loop], stderr=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stderr.readline()))
        parent.send_signal(ending)
        try:
            parent.communicate(timeout=20)  # the pipe stays open for as long as any of its children lives
        except subprocess.TimeoutExpired:
            worker.kill()
            raise


def test_a_worker_is_nice_and_outlives_ctrl_c_and_the_thread_that_started_it():
    pool = new_pool(1, nice=1)
    try:
        with ThreadPoolExecutor(1) as thread:
            worker = thread.submit(lambda: pool.schedule(os.getpid).result()).result()
        os.kill(worker, signal.SIGINT)
        assert pool.schedule(os.getpid).result() == worker
        assert psutil.Process(worker).nice() == min(19, os.nice(0) + 1)
    finally:
        pool.stop()
        pool.join()
