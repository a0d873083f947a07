"""The user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """FOREDECK_HOME if that is set. It may not exist yet."""
    given = os.environ.get("FOREDECK_HOME")
    return (Path(given).expanduser() if given else user_data_path("foredeck", appauthor=False)).absolute()
