"""The folder that a site is written into. Only what an export wrote there is ever replaced or deleted."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from foredeck.catalog.files import BadFile, file_errors, parse_json, read_bytes, write_atomically

LIST = "foredeck-export.json"
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by looking at an empty folder


def earlier_files(folder: Path) -> list[str]:
    """Those of the export that the folder holds. It must hold one, or nothing."""
    with file_errors("write into", folder):
        if not folder.exists() or not {file.name for file in folder.iterdir()} - LITTER:
            return []
        if (folder / LIST).is_file():
            match parse_json(read_bytes(folder / LIST), str(folder / LIST)):
                case {"files": list(files)} if all(isinstance(file, str) for file in files):
                    return files
    raise BadFile(f"{folder} has other files in it. Give --out an empty or new folder, or an earlier export.")


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In order, and the old files go last, so a site that is being served is whole at every moment."""
    earlier = earlier_files(folder)
    with file_errors("write into", folder):
        folder.mkdir(parents=True, exist_ok=True)
        _list(folder, {*earlier, *files})  # in case this is cut short
        for name, data in files.items():
            part = folder / f"{name}.part"
            part.parent.mkdir(parents=True, exist_ok=True)
            part.write_bytes(data)
            part.replace(folder / name)
        for name in set(earlier) - set(files):
            _remove(folder.resolve(), name)
        _list(folder, set(files))


def _list(folder: Path, names: set[str]) -> None:
    write_atomically(folder / LIST, json.dumps({"files": sorted(names)}, indent=1))


def _remove(folder: Path, name: str) -> None:
    file = folder / name
    if not file.parent.resolve().is_relative_to(folder):
        return
    file.unlink(missing_ok=True)
    with suppress(OSError):  # at the first that is not empty
        for parent in file.parents:
            parent.rmdir()
