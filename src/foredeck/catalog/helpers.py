"""The modules that a user's file imports from its own folder: finding them, and running them apart from all others.

Each version of a file has a private package for its helpers, and an `__import__` that leads there. Nothing goes on
`sys.path`, so two files may each have a `tuning.py`, and other code gets neither.
"""

import ast
import builtins
import importlib
import pkgutil
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path, PurePosixPath
from types import ModuleType
from typing import Any

from foredeck.catalog.files import read_text

RESERVED = {*sys.stdlib_module_names, "foredeck"}  # a game called random.py must not hide Python's from a bot
ANY = "*"  # stands for a name that is worked out as the program runs


def find_helpers(path: Path, text: str) -> dict[str, str]:
    """The text of all that a file may import from its folder, however late or indirectly, by relative path."""
    folder, found = path.parent, {}
    wanted, tried = set(_imported_by(text)) - {path.stem}, set(RESERVED)
    while wanted := wanted - tried:
        tried.add(name := wanted.pop())
        if name == ANY:
            wanted |= {module.name for module in pkgutil.iter_modules([str(folder)])} - {path.stem}
        for file in _files_of(folder, name):
            found[file.relative_to(folder).as_posix()] = helper = read_text(file)
            wanted |= _imported_by(helper)
    return dict(sorted(found.items()))


@lru_cache(maxsize=4096)
def _imported_by(text: str) -> frozenset[str]:
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):  # it is reported if the file is ever run
        return frozenset()
    return frozenset(name.partition(".")[0] for node in ast.walk(tree) for name in _names_in(node))


def _names_in(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(str(module), level=0):
            yield module
        case ast.Call(ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"), [name, *_]):
            yield str(name.value) if isinstance(name, ast.Constant) else ANY


def _files_of(folder: Path, name: str) -> Iterable[Path]:
    """A package is taken whole. As in Python, a folder with no __init__.py gives way to any real module."""
    package, module = folder / name, folder / f"{name}.py"
    if not name.isidentifier():
        return []
    if not (package / "__init__.py").is_file():
        if module.is_file():
            return [module]
        if not package.is_dir() or getattr(PathFinder.find_spec(name), "origin", None):
            return []
    return [file for file in package.rglob("*.py") if file.is_file()]


class HelperImporter(MetaPathFinder, Loader):
    """Imports one file's helpers from their text, whatever is on the disk by now."""

    def __init__(self, package: str, folder: Path, texts: Mapping[str, str]) -> None:
        self.package = package
        self.texts = {str(folder / file): text for file, text in texts.items()}
        self.places = {package: folder}  # each module's file, or its folder if it has no __init__.py
        for file in map(PurePosixPath, texts):
            for parent in file.parents[:-1]:
                self.places.setdefault(".".join([package, *parent.parts]), folder / parent)
            parts = file.parent.parts if file.stem == "__init__" else file.with_suffix("").parts
            self.places[".".join([package, *parts])] = folder / file
        # While the file first runs, names that nothing else has work for all code, so that it can unpickle a model.
        self.lent: set[str] = set()
        self.builtins = vars(builtins) | {"__import__": self._import}
        self.importlib = ModuleType("importlib")
        vars(self.importlib).update(__getattr__=importlib.__getattribute__, import_module=self._import_module)

    def run(self, module: ModuleType, path: Path, text: str) -> None:
        """Run the file itself. A helper that imports it back gets this module, and not a copy."""
        vars(module)["__builtins__"] = self.builtins
        sys.meta_path.insert(0, self)
        sys.modules[f"{self.package}.{path.stem}"] = module
        sys.modules[self.package] = module_from_spec(ModuleSpec(self.package, None, is_package=True))
        names = {name.split(".")[1] for name in self.places if "." in name}
        self.lent = {name for name in names if name not in sys.modules and find_spec(name) is None}
        try:
            exec(compile(text, str(path), "exec"), vars(module))
        except BaseException:
            forget({self.package})
            raise
        finally:
            forget(self.lent)
            self.lent = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if (place := self.places.get(name)) is None:
            return None
        spec = ModuleSpec(name, self, origin=str(place))
        spec.has_location = str(place) in self.texts
        if place.name == "__init__.py" or not spec.has_location:
            spec.submodule_search_locations = [str(place.parent if spec.has_location else place)]
        return spec

    def exec_module(self, module: ModuleType) -> None:
        file, plain = str(self.places[module.__name__]), module.__name__.partition(".")[2]
        if plain.partition(".")[0] in self.lent:
            sys.modules[plain] = module
        vars(module)["__builtins__"] = self.builtins
        exec(compile(self.texts.get(file, ""), file, "exec"), vars(module))

    def _private(self, name: str) -> str:
        is_helper = f"{self.package}.{name.partition('.')[0]}" in self.places
        return f"{self.package}.{name}" if is_helper else name

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> ModuleType:
        private = name if level else self._private(name)
        module = builtins.__import__(private, globals, locals, fromlist, level)
        if private != name and not fromlist:
            return sys.modules[self._private(name.partition(".")[0])]
        return self.importlib if module is importlib else module

    def _import_module(self, name: str, package: str | None = None) -> ModuleType:
        return importlib.import_module(self._private(name), package and self._private(package))


def forget(packages: set[str]) -> None:
    for name in [name for name in list(sys.modules) if name.partition(".")[0] in packages]:
        del sys.modules[name]
    for finder in [each for each in sys.meta_path if isinstance(each, HelperImporter) and each.package in packages]:
        sys.meta_path.remove(finder)
