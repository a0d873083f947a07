"""The methods of a rules file as a module of their own, and putting its compiled methods in their place."""

import ast
import re
from types import ModuleType
from typing import Any

from foredeck.catalog.modules import source_of
from foredeck.engine import Game
from foredeck.engine.hooks import as_list
from foredeck.engine.quickening import quickened

# A compiled method has no frame. So the watchdog could not stop its `while`, and these names would see nothing.
LEFT_ALONE = (ast.While, ast.Global, ast.Import, ast.ImportFrom, ast.Match, ast.ClassDef)
NEED_A_FRAME = {"super", "locals", "globals", "vars", "dir", "eval", "exec", "breakpoint"}
INLINED = {"any", "all", "range"}  # Cython gets the other built-ins as plain values, or `len` would give C's integers

ENDING = """
 return _Methods

def listing(method, as_list):
    def moves(self, seat):
        found = method(self, seat)
        return found if type(found) is list else as_list(found)
    return moves
"""


class Methods:
    """Those that the game's class defines in its own file, and that do the same when compiled."""

    def __init__(self, rules: type[Game]) -> None:
        source = source_of(rules.__module__)
        assert source is not None
        self.rules, self.path = rules, source.path
        self.globals: dict[str, Any] = {}
        tree = ast.parse(source.text)
        rebound = {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}
        classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == rules.__name__]
        defined = [node for each in classes for node in each.body if isinstance(node, ast.FunctionDef)]
        chosen = [node for node in defined if self._is_in_use(node) and _can_compile(node, rebound)]
        self.names = [node.name for node in chosen]
        used = {name.id for node in chosen for name in ast.walk(node) if isinstance(name, ast.Name)}
        self.given = sorted(used & {*self.globals, *self.globals.get("__builtins__", {}).keys() - INLINED})
        self.text = _module(source.text, chosen, self.given)

    def _is_in_use(self, node: ast.FunctionDef) -> bool:
        function: Any = vars(self.rules).get(node.name)
        if node.name == "moves":
            function = getattr(function, "__wrapped__", None)
        code = getattr(function, "__code__", None)
        if code is None or (code.co_filename, code.co_firstlineno) != (self.path, node.lineno):
            return False
        self.globals = function.__globals__
        return True

    def install(self, module: ModuleType) -> None:
        """In every game of these rules, those under way too."""
        rules, quick = self.rules, quickened(self.rules)
        values = [self.globals.get(name, self.globals["__builtins__"].get(name)) for name in self.given]
        bound = vars(module.bind(*values))
        compiled = {name: bound[name] for name in self.names}
        if "moves" in compiled:
            compiled["moves"] = module.listing(compiled["moves"], as_list)
        relied_on: list[tuple[Any, str, object]] = [(self.globals, name, self.globals.get(name)) for name in self.given]
        relied_on += [(vars(rules), name, vars(rules)[name]) for name in self.names]

        def checked_init(game: Any, setup: Any) -> None:
            for names, name, value in relied_on:
                if names.get(name) is not value:  # a program has changed the rules since
                    for each in compiled:
                        delattr(quick, each)
                    break
            rules.__init__(game, setup)

        compiled["__init__"] = checked_init
        for name, method in compiled.items():
            setattr(quick, name, method)


def _can_compile(method: ast.FunctionDef, rebound: set[str]) -> bool:
    nodes = list(ast.walk(method))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    defaults = [*method.args.defaults, *filter(None, method.args.kw_defaults)]  # which would be worked out again
    return not (
        method.decorator_list
        or names & (NEED_A_FRAME | rebound)
        or any(name.startswith("__") for name in {method.name, *names, *attributes})
        or any(isinstance(node, LEFT_ALONE) for node in nodes)
        or not all(isinstance(default, ast.Constant) for default in defaults)
    )


def _module(text: str, methods: list[ast.FunctionDef], given: list[str]) -> str:
    """Each method stays on its own lines, so that an error names the right one."""
    kept = {number for method in methods for number in range(method.lineno, (method.end_lineno or 0) + 1)}
    lines = [line if number in kept else "" for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)]
    lines = [re.sub(r"^\t+", lambda tabs: "    " * len(tabs[0]), line) for line in lines[2 : max(kept, default=0)]]
    return "\n".join([f"def bind({', '.join(given)}):", " class _Methods:", *lines]) + ENDING
