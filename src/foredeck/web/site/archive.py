"""The one zip file that holds all of a site's Python: the standard library, Foredeck, and designers' files."""

import asyncio
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER, module_from_spec, spec_from_file_location
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

GAMES = "site-games"  # a folder for each rules file, and the list of all the games
LIST = "games.json"
NATIVE = "site-native"  # extension modules, each under its full name
UNCHECKED = MAGIC_NUMBER + b"\1" + bytes(11)  # the head of bytecode that is not compared with its source


def unpack(archive: str, native: bool) -> None:
    """Put on the worker's own disk what cannot be used from a zip file."""
    os.environ["FOREDECK_HOME"] = f"/{GAMES}"  # where the built-in games' trained bots are looked for
    with ZipFile(archive) as files:
        native = native or any(name.endswith(".bot") for name in files.namelist())  # Pydantic reads a trained file
        for name in files.namelist():
            if name.startswith(f"{GAMES}/"):
                files.extract(name, "/")
            elif native and name.startswith(f"{NATIVE}/"):
                path = Path(files.extract(name, "/"))
                spec = spec_from_file_location(path.stem, path)
                assert spec is not None
                assert spec.loader is not None
                sys.modules[path.stem] = module = module_from_spec(spec)
                spec.loader.exec_module(module)


def sources_in_use(archive: str) -> str:
    """A line for each."""
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    return "\n".join(file.removeprefix(f"{archive}/") for file in files)


async def with_bytecode(archive: str, sources: str) -> bytes:
    """A copy that starts much sooner. Only this Python can write its own bytecode, so an export cannot bring it."""
    wanted, copy = {*sources.splitlines(), *sources_in_use(archive).splitlines()}, BytesIO(Path(archive).read_bytes())
    with ZipFile(copy, "a") as files:
        for name in files.namelist():
            if name.endswith(".py") and (name in wanted or name.startswith("foredeck/")):
                code = compile(files.read(name), f"{archive}/{name}", "exec", dont_inherit=True)
                files.writestr(f"{name}c", UNCHECKED + marshal.dumps(code))
                await asyncio.sleep(0.001)  # a bot may be waiting
    return copy.getvalue()
