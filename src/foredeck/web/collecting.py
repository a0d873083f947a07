"""Garbage collection, in a process that holds many tables."""

import gc


def collect_in_small_steps() -> None:
    """A collection stops every table, so what is loaded by now is spared, and a full one is made rare."""
    gc.freeze()
    gc.set_threshold(300, 1, 100_000)
