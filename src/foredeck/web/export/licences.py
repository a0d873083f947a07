"""One page with the licence of everything that a site ships."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from foredeck.web.export.runtime import PYODIDE, Runtime

HERE = Path(__file__).parent
FOLDERS = (HERE / "files" / "licences", HERE.parent / "static" / "vendor" / "licences")
A_LICENCE = re.compile(r"\.dist-info/(licenses/)?(LICEN[CS]E|COPYING)[^/]*$")
HEAD = f"""This site was made with Foredeck. Its games belong to their designers.

It runs Pyodide {PYODIDE.version} with some of its library left out.
Pyodide's source is at https://github.com/pyodide/pyodide.
"""


def licences(runtime: Runtime, libraries: Iterable[str]) -> bytes:
    parts = [f"{'=' * 78}\n{name}\n\n{text.decode(errors='replace')}" for name, text in _texts(runtime, libraries)]
    return "\n".join([HEAD, *parts]).encode("utf-8-sig")  # a file host may name no encoding


def _texts(runtime: Runtime, libraries: Iterable[str]) -> Iterator[tuple[str, bytes]]:
    for library in ("foredeck", *libraries):
        files = [file for file in distribution(library).files or () if A_LICENCE.search(file.as_posix())]
        yield from ((library, file.read_binary()) for file in files)
    for folder in FOLDERS:
        yield from ((file.stem, file.read_bytes()) for file in sorted(folder.glob("*.txt")))
    for wheel, archive in runtime.wheels.items():
        yield from ((wheel.name, archive.read(name)) for name in archive.namelist() if A_LICENCE.search(name))
