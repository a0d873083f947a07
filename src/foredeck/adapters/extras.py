"""The libraries that the adapters serve are extras, which may not be installed."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around imports: if one is missing, say how to get it."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'In Foredeck\'s folder, run: pip install ".[{name}]"'
        raise ModuleNotFoundError(f"This adapter needs {error.name}. {advice}", name=error.name) from error
