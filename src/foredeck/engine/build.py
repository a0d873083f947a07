"""Which way the package was built."""

from types import FunctionType


def mode() -> str:
    itself: object = mode
    return "plain" if isinstance(itself, FunctionType) else "compiled"
