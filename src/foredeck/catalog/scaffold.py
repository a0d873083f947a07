"""A first rules file for a designer: the starter game, or a copy of another."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from foredeck.catalog.files import BadFile, file_errors, read_bytes, write_atomically
from foredeck.catalog.game_files import files_used, trained_file
from foredeck.catalog.merging import merged
from foredeck.catalog.plugins import checked_name
from foredeck.catalog.shelf import Entry, is_rules_file, list_games
from foredeck.catalog.spelling import dashed
from foredeck.engine import BadSetup
from foredeck.games.kit.wording import titled

# A lesson and measured figures are left behind: they stop being true with the first change.
PARTS = ("rules", "wording", "aids", "layout", "advisor")


def write_draft(typed: str, original: Entry | None = None) -> Path:
    """`typed` is a name or a path. The file is NAME.py, and no file is ever replaced."""
    path = Path(typed if is_rules_file(typed) else f"{typed}.py")
    name = checked_name(dashed(path.stem))
    if name in list_games():
        raise BadSetup(f"There is already a game called {name}. Try {name}-2.")
    if path.exists():
        raise BadFile(f"{path} already exists, and is left as it is. Choose another name.")
    if original is None:
        text = _starter(name, path)
    elif original.source is None:
        text = _renamed(_merged(original), original, name)
    else:
        text = _renamed(original.source.text, original, name)
        files = [file for file in files_used(original) if file != trained_file(original)]
        text = _with_its_files(text, files, path.parent, name)
    write_atomically(path, text)
    return path


def _starter(name: str, path: Path) -> str:
    text = Path(__file__).with_name("starter.py").read_text("utf-8")
    own = {
        "class Starter": f"class {name.title().replace('-', '')}Rules",
        '"starter"': f'"{name}"',
        "Starter": titled(name),
        "FILE": f'"{path.name}"' if " " in path.name else path.name,
    }
    return re.sub("|".join(own), lambda found: own[found[0]], text)


def _merged(original: Entry) -> str:
    if original.folder is None:
        raise BadSetup(f"{original.name} is already one file: copy it, and change the name in its box.")
    parts = [part for part in PARTS if find_spec(f"{original.folder}.{part}") is not None]
    return merged(original.folder, parts)


def _renamed(text: str, original: Entry, name: str) -> str:
    text, found = re.subn(rf"""(Box\(\s*(?:name=)?)(["']){original.name}\2""", rf'\1"{name}"', text, count=1)
    if not found:
        raise BadSetup(f"The box of {original.name} does not spell out its name: copy the file, and change that.")
    return re.sub(r'(WORDING = Wording\(\s*title=)"[^"]*"', rf'\1"{titled(name)}"', text, count=1)


def _with_its_files(text: str, files: list[Path], folder: Path, name: str) -> str:
    """Copy a game's sheets, pictures and helpers. A folder that is named after its rules takes the new name."""
    rules, *others = files
    copies: dict[Path, Path] = {}
    for file in others:
        first, *rest = file.relative_to(rules.parent).parts
        copy = copies[file] = folder.joinpath(name if first == rules.stem and rest else first, *rest)
        if copy.exists() and read_bytes(copy) != read_bytes(file):
            raise BadFile(f"{copy} already exists, and is left as it is. Choose another name or folder.")
    for file, copy in copies.items():
        if not copy.exists():
            with file_errors("write", copy):
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
    return re.sub(rf"(?<![\w/]){re.escape(rules.stem)}/", f"{name}/", text)
