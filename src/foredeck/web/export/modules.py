"""The zip file of a site's Python. Of Foredeck it has only what play imports."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from foredeck.web.export.runtime import Runtime
from foredeck.web.site.archive import NATIVE

PACKAGE = Path(__file__).parents[2]
ALWAYS = ("foredeck.web.site.host", "foredeck.games.kit.*")  # a game's parts are imported by their names
UNUSED = ("pydantic/v1/", "pydantic/mypy.py", "_pyrepl/", "unittest/")


def foredeck_modules(wanted: Iterable[str]) -> dict[str, bytes]:
    """These and all that they import, by path. A name that ends in .* is a whole package."""
    files: dict[str, bytes] = {}
    waiting = [*ALWAYS, *wanted]
    while waiting:
        name = waiting.pop()
        top, *parts = name.split(".")
        if top != PACKAGE.name:
            continue
        path = PACKAGE.joinpath(*parts)
        for file in [*path.parent.glob(f"{path.name}.py"), path / "__init__.py"]:
            if (key := file.relative_to(PACKAGE.parent).as_posix()) not in files and file.is_file():
                files[key] = file.read_bytes()
                waiting += [name.rpartition(".")[0], *imports_in(ast.walk(ast.parse(files[key])))]
    return files


def imports_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """All that may be a module's full name."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def runtime_modules(runtime: Runtime) -> dict[str, bytes]:
    files = {}
    for archive in [ZipFile(BytesIO(runtime.pyodide["python_stdlib.zip"])), *runtime.wheels.values()]:
        for name in archive.namelist():
            if name.endswith(".so"):
                files[f"{NATIVE}/{name.partition('.')[0].replace('/', '.')}.so"] = archive.read(name)
            elif not (name.startswith(UNUSED) or name.endswith(("/", ".pyi")) or ".dist-info/" in name):
                files[name] = archive.read(name)
    return files


def installed_modules(library: str) -> dict[str, bytes]:
    """Of a library that runs as plain Python anywhere."""
    files = distribution(library).files or []
    return {file.as_posix(): file.read_binary() for file in files if file.suffix == ".py" and ".." not in file.parts}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()
