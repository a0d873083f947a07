"""Seeds whatever a test leaves unseeded: deals, bots and samples, in its own process and in those that it starts.

Foredeck takes a missing seed from os.urandom, and NumPy from secrets.randbits. Here both draw on a file, which holds
the name of the running test and counts the draws. So each draw differs from the last, in whichever process, and every
run of the test has the same ones.
"""

import hashlib
import os
import secrets  # it takes the real os.urandom now, for tokens and codes
import sys
from pathlib import Path

real_urandom = os.urandom


def urandom(size):
    # Libraries get the real thing. Compiled code has no frame, and shows as a caller that never names the function.
    caller = sys._getframe(1)
    if "urandom" in caller.f_code.co_names and not caller.f_globals["__name__"].startswith("foredeck."):
        return real_urandom(size)
    return draw(size)


def draw(size):
    with Path(DRAWS).open("a+b", buffering=0) as draws:
        draws.write(b".")
        count = draws.tell()
        draws.seek(0)
        return hashlib.shake_128(b"%s %d" % (draws.readline(), count)).digest(size)


DRAWS = os.environ["FOREDECK_TEST_DRAWS"]
os.urandom = urandom
secrets.randbits = lambda bits: int.from_bytes(draw(bits // 8 + 1)) % 2**bits

# This file hides any other of its name, such as the one that lays a build over the source.
if __name__ == "sitecustomize":
    for folder in os.environ["PYTHONPATH"].split(os.pathsep):
        hidden = Path(folder, "sitecustomize.py")
        if hidden.exists() and not hidden.samefile(__file__):
            exec(hidden.read_bytes(), {"__file__": str(hidden), "__name__": __name__})
