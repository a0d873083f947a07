"""The libraries that the adapters serve are extras, which may not be installed."""

from collections.abc import Iterator
from contextlib import contextmanager

LIBRARIES = {"pettingzoo": "pettingzoo gymnasium", "openspiel": "open-spiel"}


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports: if one is missing, say how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'Run: pip install {LIBRARIES[name]} (or, in Foredeck\'s folder, pip install ".[{name}]")'
        raise ModuleNotFoundError(f"This adapter needs {error.name}. {advice}", name=error.name) from error
