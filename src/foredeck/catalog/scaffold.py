"""A first rules file for a designer: the starter game, or a copy of an installed one."""

import re
from importlib.util import find_spec
from pathlib import Path

from foredeck.catalog.files import BadFile, write_atomically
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
    text = _starter(name, path) if original is None else _copy(original, name)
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


def _copy(original: Entry, name: str) -> str:
    if original.folder is None:
        raise BadSetup(f"{original.name} is already one file: copy it, and change the name in its box.")
    parts = [part for part in PARTS if find_spec(f"{original.folder}.{part}") is not None]
    text = merged(original.folder, parts).replace(f'"{original.name}"', f'"{name}"', 1)
    return re.sub(r'(WORDING = Wording\(\s+title=)".*"', rf'\1"{titled(name)}"', text, count=1)
