"""What Python asks of the page that started it. static/js/site/python.js is the other side."""

from collections.abc import Awaitable
from typing import Literal, Protocol

Written = Literal["done", "conflict", "full", "failed"]


class Page(Protocol):
    """Only text crosses, so that neither side holds the other's objects."""

    def read(self, prefixes: str) -> Awaitable[str]:
        """JSON: the stored keys that begin with any of a list of prefixes, with their values, all at one moment."""

    def write(self, change: str) -> Awaitable[Written]:
        """JSON: if each key of `expect` has that value, `drop` ranges of keys and `put` others. All of it or none."""

    def think(self, task: str) -> Awaitable[str]:
        """Have `thinker.think` run in another worker."""

    def send(self, socket: int, text: str) -> object:
        """No text closes the socket."""
