"""What a site needs of each of its games."""

import ast
import sys
from collections.abc import Container
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from foredeck.catalog.assets import relative_name
from foredeck.catalog.files import BadFile, read_bytes
from foredeck.catalog.game_files import files_used, trained_file
from foredeck.catalog.modules import Source
from foredeck.catalog.shelf import Entry
from foredeck.engine import BadSetup, ForedeckError
from foredeck.web.export.modules import imports_in
from foredeck.web.site.archive import GAMES


@dataclass
class PackedGame:
    listed: str  # a built-in game's name, or a rules file's Source as JSON
    imports: set[str]
    files: dict[str, bytes] = field(default_factory=dict)  # for Python, by their path from the rules' folder
    used: list[str] = field(default_factory=list)  # the names of all that came from the designer's folder


def is_built_in(entry: Entry) -> bool:
    return (entry.folder or "").startswith("foredeck.games.")


def pack(entry: Entry) -> PackedGame:
    if is_built_in(entry):
        trained = {file.name: read_bytes(file) for file in [trained_file(entry)] if file.is_file()}
        return PackedGame(entry.name, {f"{entry.folder}.*"}, trained, [*trained])
    source = entry.source
    if source is None:
        raise BadSetup(f"{entry.name} is a plug-in, which cannot be exported by its name. Name its rules file.")
    rules, *others = files_used(entry)
    for file in others:
        if not file.resolve().is_relative_to(rules.parent.resolve()):
            raise BadFile(f"{file} is a link that leads out of the game's folder. Copy the file there.")
    used = [file.relative_to(rules.parent).as_posix() for file in (rules, *others)]
    # Pictures reach the page inside the game's book, so Python need not wait for them.
    pictures = {relative_name(card.picture) for card in entry.box.pack.cards if card.picture}
    files = {name: read_bytes(rules.parent / name) for name in used if name not in pictures}
    _try_alone(source, files)
    imports = {name for tree in _trees(source).values() for name in imports_in(ast.walk(tree))}
    return PackedGame(replace(source, path=f"/{GAMES}/{entry.name}/{rules.name}").to_json(), imports, files, used)


def _try_alone(source: Source, files: dict[str, bytes]) -> None:
    """Better to fail here than in a player's browser."""
    with TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        try:
            Entry.from_source(replace(source, path=str(Path(folder, Path(source.path).name))))
        except ForedeckError as error:
            told = str(error).replace(folder, str(Path(source.path).parent))
            raise BadFile(f"{told}\nA site has only a game's rules, helpers, card sheets and pictures.") from error


def lacking_libraries(entry: Entry, shipped: Container[str]) -> list[str]:
    """Those that the game may import as it runs. One that it imports as it loads is an error."""
    source, lacking = entry.source, set()
    trees = {} if source is None else _trees(source)
    own = {Path(file).parts[0].removesuffix(".py") for file in trees} | set(sys.builtin_module_names)
    for file, tree in trees.items():
        at_loading = set(imports_in(tree.body))
        for name in imports_in(ast.walk(tree)):
            top = name.partition(".")[0]
            if top in own or top in shipped or top in sys.stdlib_module_names:
                continue
            if name in at_loading:
                raise BadSetup(f"{file} imports {top}, and a site has only Python's own library and Foredeck.")
            lacking.add(top)
    return sorted(lacking)


def _trees(source: Source) -> dict[str, ast.Module]:
    trees = {}
    for file, text in [(Path(source.path).name, source.text), *(source.helpers or ())]:
        try:
            trees[file] = ast.parse(text)
        except (SyntaxError, ValueError) as error:
            raise BadFile(f"{file} is not Python: {error}.") from error
    return trees
