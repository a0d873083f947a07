"""Python files that a user names: rules files and bots. Only a local user names one, never a record or a client."""

import hashlib
import re
import sys
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from foredeck.catalog.files import BadFile, decode, read_bytes

_LOADED: dict[str, "Source"] = {}


@dataclass(frozen=True)
class Source:
    """A file's text. It travels in pickles, so every worker runs the same version, on any machine."""

    path: str
    text: str

    @classmethod
    def read(cls, path: Path | str) -> "Source":
        return cls(str(Path(path).absolute()), decode(read_bytes(Path(path)), str(path)))

    def load(self) -> ModuleType:
        digest = hashlib.sha256(f"{self.path}\0{self.text}".encode(errors="replace")).hexdigest()[:12]
        name = re.sub(r"\W", "_", f"{Path(self.path).stem}_{digest}", flags=re.ASCII)
        if name not in _LOADED:
            self._run_as(name)
        return sys.modules[name]

    def _run_as(self, name: str) -> None:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.path
        _LOADED[name] = self
        if (folder := str(Path(self.path).parent)) not in sys.path:
            sys.path.append(folder)  # it may import its neighbours, as a script can
        try:
            exec(compile(self.text, self.path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            told = blame(error) or f"{Path(self.path).name}: {describe(error)}"
            del sys.modules[name], _LOADED[name]
            raise BadFile(told) from error


def load_file(path: Path | str) -> ModuleType:
    """Run a Python file as a module, once for each version of its text."""
    return Source.read(path).load()


def source_of(module_name: str) -> Source | None:
    return _LOADED.get(module_name)


def describe(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    ours = type(error).__module__.startswith("foredeck.")
    return message if ours else f"{type(error).__name__}: {message}".removesuffix(": ")


def place_in(frames: Iterable[traceback.FrameSummary], paths: Iterable[str]) -> str | None:
    """The innermost of these frames that is in one of the files, as "go_fish.py, line 12"."""
    wanted = set(paths)
    places = [f"{Path(frame.filename).name}, line {frame.lineno}" for frame in frames if frame.filename in wanted]
    return places[-1] if places else None


def blame(error: BaseException) -> str | None:
    """An error in a user's terms, if it came through one of their files."""
    frames = list(traceback.extract_tb(error.__traceback__))
    if isinstance(error, SyntaxError):
        frames.append(traceback.FrameSummary(error.filename or "", error.lineno, ""))
    place = place_in(frames, [source.path for source in _LOADED.values()])
    return None if place is None else f"{place}: {describe(error)}"
