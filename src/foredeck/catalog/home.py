"""The user's data folder."""

import os
from pathlib import Path


def home() -> Path:
    """FOREDECK_HOME if that is set. It may not exist yet."""
    if given := os.environ.get("FOREDECK_HOME"):
        return Path(given).expanduser().absolute()
    from platformdirs import user_data_path  # an exported site has no need of it

    return user_data_path("foredeck", appauthor=False).absolute()
