from tests.terminal.conftest import cli

__all__ = ["cli"]
