"""Python files that a user names: rules files and bots. Only a local user names one, never a record or a client."""

import hashlib
import json
import re
import sys
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from types import ModuleType

from foredeck.catalog.assets import RUNS, Assets, are_unchanged
from foredeck.catalog.files import BadFile, parse_json, read_text
from foredeck.catalog.helpers import HelperImporter, find_helpers, forget

PRIVATE_PACKAGE = r"\b\w+_[0-9a-f]{12}_helpers\."  # which means nothing to a user
_LOADED: dict[str, "Source"] = {}
_WITH_ASSETS: dict[
    str, "Source"
] = {}  # by the name of a version that was found to read some: it, with those it last read
_WANTED: dict[str, list[str]] = {}  # by path: the assets that a file asked for, if it then failed


@dataclass(frozen=True)
class Source:
    """A file's text and its helpers'. It travels in pickles, so every worker runs the same version, on any machine."""

    path: str
    text: str
    helpers: tuple[tuple[str, str], ...] | None = None  # relative path and text. With None, they are read at loading
    assets: tuple[tuple[str, str], ...] = ()  # as `Assets.files`. With none, they are read at loading
    cards: str = ""  # as JSON, `Assets.cards`

    @classmethod
    def read(cls, path: Path | str) -> "Source":
        text, file = read_text(Path(path)), Path(path).absolute()
        return cls(str(file), text, tuple(find_helpers(file, text).items()))

    def to_json(self) -> str:
        assets = {"assets": dict(self.assets), "cards": self.cards} if self.assets else {}
        return json.dumps({"path": self.path, "text": self.text, "helpers": dict(self.helpers or ()), **assets})

    @classmethod
    def from_json(cls, text: str) -> "Source":
        """Loading the result runs it, so the text must be of our own keeping."""
        stored = parse_json(text, "The stored rules file")
        match stored:
            case {"path": str(path), "text": str(code), "helpers": dict(helpers)}:
                assets = tuple(stored.get("assets", {}).items())
                return cls(path, code, tuple(helpers.items()), assets, stored.get("cards", ""))
        raise BadFile("The stored rules file is damaged.")

    def load(self) -> ModuleType:
        parts = [self.path, self.text, *chain(*self.helpers or (), *self.assets)]
        version = "\0".join(parts) + self.cards
        digest = hashlib.sha256(version.encode(errors="replace")).hexdigest()[:12]
        name = re.sub(r"\W", "_", f"{Path(self.path).stem}_{digest}", flags=re.ASCII)
        known = _WITH_ASSETS.get(name)
        if known is not None and are_unchanged(Path(self.path).parent, dict(known.assets)):
            _WANTED.pop(self.path, None)
            return known.load()
        if name not in _LOADED:
            self._run_as(name)
            if RUNS[name].files and not self.assets:  # only running it shows which they are, and they name its version
                _WITH_ASSETS[name] = replace(self, assets=tuple(sorted(RUNS[name].files.items())))
                del _LOADED[name], RUNS[name]
                forget({name, f"{name}_helpers"})
                return _WITH_ASSETS[name].load()
        return sys.modules[name]

    def _run_as(self, name: str) -> None:
        path = Path(self.path)
        helpers = find_helpers(path, self.text) if self.helpers is None else dict(self.helpers)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.path
        _LOADED[name] = self
        RUNS[name] = Assets(path.parent, dict(self.assets), json.loads(self.cards or "[]"))
        _WANTED.pop(self.path, None)
        try:
            HelperImporter(f"{name}_helpers", path.parent, helpers).run(module, path, self.text)
        except (Exception, SystemExit) as error:
            told = blame(error) or f"{path.name}: {describe(error)}"
            del sys.modules[name], _LOADED[name]
            _WANTED[self.path] = list(RUNS.pop(name).files)
            raise BadFile(told) from error


def load_file(path: Path | str) -> ModuleType:
    """Run a Python file as a module, once for each version of its text and its helpers'."""
    return Source.read(path).load()


def last_wanted(path: str) -> list[str]:
    """The sheets and pictures that a file asked for when it was last run, if that failed."""
    return _WANTED.get(path, [])


def source_of(module_name: str) -> Source | None:
    """The file that a module is, or is a helper of."""
    return _LOADED.get(module_name.partition(".")[0].removesuffix("_helpers"))


def describe(error: BaseException) -> str:
    message = error.msg if isinstance(error, SyntaxError) else re.sub(PRIVATE_PACKAGE, "", str(error))
    ours = type(error).__module__.startswith("foredeck.")
    return message if ours else f"{type(error).__name__}: {message}".removesuffix(": ")


def place_in(frames: Iterable[traceback.FrameSummary], paths: Iterable[str]) -> str | None:
    """The innermost of these frames that is in one of the files or their helpers, as "go_fish.py, line 12"."""
    files = {path: Path(path).name for path in paths}
    for source in [source for source in _LOADED.values() if source.path in files]:
        files |= {str(Path(source.path).parent / file): file for file, _ in source.helpers or ()}
    places = [f"{files[frame.filename]}, line {frame.lineno}" for frame in frames if frame.filename in files]
    return places[-1] if places else None


def blame(error: BaseException) -> str | None:
    """An error in a user's terms, if it came through one of their files."""
    frames = list(traceback.extract_tb(error.__traceback__))
    if isinstance(error, SyntaxError):
        frames.append(traceback.FrameSummary(error.filename or "", error.lineno, ""))
    place = place_in(frames, [source.path for source in _LOADED.values()])
    return None if place is None else f"{place}: {describe(error)}"
