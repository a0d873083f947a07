"""Compiles the methods of a rules file that is played a lot, in the background, and keeps the build for the next time.

Until there is a build, and whenever there can be none, the file runs as it is.
"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from foredeck.engine import Game
from foredeck.engine.build import mode
from foredeck.engine.quickening import quickened

if TYPE_CHECKING:
    from foredeck.catalog.compiling.builds import Build

SETTING = "FOREDECK_COMPILE_RULES"
BUSY = 30_000  # listings of moves: more than people make in a day, and a fraction of a second to a search


def compile_when_busy(rules: type[Game]) -> None:
    quick = quickened(rules)
    if mode() != "compiled" or sys.platform == "win32" or os.environ.get(SETTING) == "0" or quick is rules:
        return
    left = BUSY
    build: Build | None = None

    def moves(game: Any, seat: int) -> Any:
        nonlocal left, build
        left -= 1
        if not left:
            from foredeck.catalog.compiling.builds import Build

            left, build = BUSY, build or Build(rules)
            if not build.is_coming():
                del quick.moves
                build.take_up()
        return rules.moves(game, seat)

    quick.moves = moves


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("FOREDECK_CACHE") or user_cache_path("foredeck", appauthor=False)).absolute() / "rules"
