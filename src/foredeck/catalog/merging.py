"""Joins the modules of a game's folder into one file, comments and all."""

import ast
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

Edit = tuple[int, int, int, str]  # line, first byte, last byte, new text


def merged(package: str, modules: Iterable[str]) -> str:
    """The modules named, each after those of the folder that it imports."""
    merger = _Merger(package)
    for module in modules:
        merger.add(module)
    imports = [_import_lines(source, names) for source, names in sorted(merger.imports.items(), key=_import_order)]
    title = import_module(package).__doc__
    return "\n".join([f'"""{title}"""', "", *imports, *merger.sections])


class _Merger:
    def __init__(self, package: str) -> None:
        self.package = package
        self.folder = Path(next(iter(import_module(package).__path__)))
        self.imports: dict[str, set[str]] = {}  # by module; plain `import x` is under ""
        self.sections: list[str] = []
        self.names: dict[str, dict[str, str]] = {}  # for each module, what its names are called in the file
        self.meanings: dict[str, str] = {}  # for each name in the file, where it comes from

    def add(self, module: str) -> dict[str, str]:
        if module in self.names:
            return self.names[module]
        text = (self.folder / f"{module}.py").read_text("utf-8")
        tree = ast.parse(text)
        names: dict[str, str] = {}
        siblings: dict[str, dict[str, str]] = {}
        head = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        for node in head:
            for alias in node.names:
                source, local = getattr(node, "module", None) or "", alias.asname or alias.name
                if source == self.package:
                    siblings[local] = self.add(alias.name)
                elif source.startswith(f"{self.package}."):
                    names[local] = self.add(source.rpartition(".")[2])[alias.name]
                else:
                    new = names[local] = self._claim(local, f"{source}.{alias.name}", module)
                    self.imports.setdefault(source, set()).add(alias.name + (f" as {new}" if new != alias.name else ""))
        for name in _defined(tree):
            names[name] = self._claim(name, f"{module}.{name}", module)
        self.names[module] = names
        lines = _edited(text, _renamings(tree, names, siblings))
        body = "\n".join(lines[max(node.end_lineno or 0 for node in [tree.body[0], *head]) :]).strip()
        about = "\n".join(f"# {line}".rstrip() for line in (ast.get_docstring(tree) or "").splitlines())
        self.sections.append(f"\n\n# {f' {module.title()} ':=^100}\n{about}\n\n{body}\n")
        return names

    def _claim(self, name: str, meaning: str, module: str) -> str:
        """The name, or if another module means something else by it, a longer one."""
        if self.meanings.setdefault(name, meaning) == meaning:
            return name
        return self._claim(f"{name}_{module.upper() if name.isupper() else module}", meaning, module)


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            yield from (name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name))


def _renamings(tree: ast.Module, names: dict[str, str], siblings: dict[str, dict[str, str]]) -> Iterator[Edit]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in siblings:
            yield node.lineno, node.col_offset, node.end_col_offset or 0, siblings[node.value.id][node.attr]
        elif isinstance(node, ast.Name) and names.get(node.id, node.id) != node.id:
            yield node.lineno, node.col_offset, node.end_col_offset or 0, names[node.id]
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and node in tree.body:
            start = node.col_offset + len("def " if isinstance(node, ast.FunctionDef) else "class ")
            yield node.lineno, start, start + len(node.name), names[node.name]


def _edited(text: str, edits: Iterable[Edit]) -> list[str]:
    lines = text.encode().split(b"\n")  # the parser counts columns in bytes
    for line, start, end, new in sorted(edits, reverse=True):
        lines[line - 1] = lines[line - 1][:start] + new.encode() + lines[line - 1][end:]
    return [line.decode() for line in lines]


def _import_order(item: tuple[str, set[str]]) -> tuple[bool, str]:
    return item[0].startswith("foredeck"), item[0]


def _import_lines(source: str, names: set[str]) -> str:
    if not source:
        return "\n".join(f"import {name}" for name in sorted(names))
    line = f"from {source} import {', '.join(sorted(names))}"
    listed = "".join(f"    {name},\n" for name in sorted(names))
    return line if len(line) <= 120 else f"from {source} import (\n{listed})"
