"""Rules files that are edited while they are served. Each version is tried in a worker before the server runs it."""

import asyncio
import sys
import threading
import traceback
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pebble import ProcessExpired

from foredeck.catalog.game_files import files_used
from foredeck.catalog.modules import Source, blame, describe, last_wanted, place_in
from foredeck.catalog.shelf import Entry, find_game
from foredeck.engine import ForedeckError
from foredeck.play.present.game_info import game_book
from foredeck.web.errors import log_fault
from foredeck.web.offered.registry import GameRegistry
from foredeck.web.workers import WorkQueue

LOOK_EVERY = 0.5  # seconds

Stamps = dict[Path, tuple[int, int] | None]


class Trial(NamedTuple):
    source: Source | None = None
    problem: str | None = None
    wanted: tuple[Path, ...] = ()  # files that may mend it, whether or not they exist
    stuck: bool = False


class Drafts:
    def __init__(self, games: GameRegistry, queue: WorkQueue, seconds: float) -> None:
        self._games, self._queue, self._seconds = games, queue, seconds
        self._stamps = {entry.name: _stamps(files_used(entry)) for entry in games.all() if entry.source}
        self._locks = {name: asyncio.Lock() for name in self._stamps}
        self._news = False

    async def watch(self, tell: Callable[[], Awaitable[None]]) -> None:
        while self._stamps:
            await asyncio.sleep(LOOK_EVERY)
            try:
                await self.refresh()
                if self._news:
                    self._news = False
                    await tell()
            except Exception as error:
                log_fault("The rules files cannot be watched.", error)

    async def refresh(self, game: str | None = None) -> None:
        """Bring one game, or all, up to date with its files."""
        for name in [name for name in self._stamps if game in (None, name)]:
            async with self._locks[name]:
                await self._refresh(name)

    async def _refresh(self, name: str) -> None:
        trial = None
        # An editor may take several steps to save, so a trial counts only if the files lay still meanwhile.
        while (stamps := _stamps(self._stamps[name])) != self._stamps[name]:
            files = files_used(self._games[name])
            trial = await self._try(files[0], name)
            watched = _stamps([*files, *trial.wanted])
            self._stamps[name] = {file: stamps.get(file, stamp) for file, stamp in watched.items()}
        if trial is None:
            return
        self._news, self._games.problems[name] = True, trial.problem
        if trial.source is not None:
            try:
                self._games.replace(Entry.from_source(trial.source))
            except ForedeckError as error:
                self._games.problems[name] = str(error)

    async def _try(self, path: Path, name: str) -> Trial:
        try:
            trial = await self._queue.run(partial(try_out, path, name, self._seconds))
        except (TimeoutError, ProcessExpired):
            return Trial(problem=f"{path.name} cannot be loaded: it never ends, or it stops Python.")
        if trial.stuck:
            self._queue.close()
        return trial


def _stamps(files: Iterable[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps


def try_out(path: Path, name: str, seconds: float) -> Trial:
    """In a worker. It runs in a thread, so that an endless loop can be asked for its line."""
    trials: list[Trial] = []
    thread = threading.Thread(target=lambda: trials.append(_load_and_deal(path, name)), daemon=True)
    thread.start()
    thread.join(seconds)
    frame = sys._current_frames().get(thread.ident or 0)
    if trials:
        return trials[0]
    place = place_in(traceback.extract_stack(frame), [str(path)]) or path.name
    problem = f"{place}: still running after {seconds:g} seconds. Is there a loop that never ends?"
    return Trial(problem=problem, wanted=_may_mend(path), stuck=True)


def _load_and_deal(path: Path, name: str) -> Trial:
    try:
        entry = find_game(path)
        if entry.name != name:
            return Trial(problem=f"{path.name} now calls its game {entry.name}. Restart the server.")
        game = entry.any_setup().blank()
        game.start(0)
        for seat in game.to_move:
            game.view(seat)
        game_book(entry, 1)  # which uses all that the file declares
    except Exception as error:
        return Trial(problem=blame(error) or describe(error), wanted=_may_mend(path))
    return Trial(entry.source, wanted=tuple(files_used(entry)))


def _may_mend(path: Path) -> tuple[Path, ...]:
    return *path.parent.glob("*.py"), *[path.parent / name for name in last_wanted(str(path))]
