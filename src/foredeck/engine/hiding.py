"""Refuses a class of rules that hides a name which the engine needs, since that would fail far from its cause.

It reads the methods' bytecode, because a class need not have a source file.
"""

import dis
import inspect
from collections.abc import Iterator
from functools import cache
from types import CodeType
from typing import NamedTuple

from foredeck.engine.errors import RulesFault
from foredeck.engine.flow import Flow

# Methods that rules may define.
HOOKS = {"cards_in_play", "set_up", "begin_turn", "moves", "apply", "resolve", "check_setup", "take_up_position"}
HOOKS |= {"plausible", "settle_up", "payoff", "payoff_limit", "payoff_range", "after", "others"}
# Only rules use these, and the table's verbs, so rules that do without one may have its name.
SPARE = {"ask", "ask_all", "question", "then", "end_turn", "win", "name"}
MEND = "Give yours another name."


class Use(NamedTuple):
    """Of an attribute of `self`."""

    name: str
    line: int
    method: str
    stored: bool
    arguments: int | None  # if it is called; if it is stored, those of the call that gave its value


def _own(rules: type, engine: type) -> dict[str, object]:
    layers = [layer for layer in rules.__mro__[::-1] if layer not in engine.__mro__]
    return {name: value for layer in layers for name, value in vars(layer).items()}


def own_attributes(rules: type, engine: type) -> list[str]:
    """Those that the rules set on a game, and that hide nothing. There are none if the rules look at `vars` of it."""
    values = _own(rules, engine).values()
    if any({"vars", "__dict__"} & {*code.co_names} for code in map(_code_of, values) if code):
        return []
    stored = {use.name for value in values for use in _uses_in(value) if use.stored}
    return sorted(stored - _names_of(engine)[0] - {*dir(rules)})


def refuse_hiding(rules: type, engine: type) -> None:
    own = _own(rules, engine)
    uses = [use for value in own.values() for use in _uses_in(value)]
    needed, spare = _names_of(engine)
    for name, value in own.items():
        code = _code_of(value)
        if name in needed and not (callable(value) if name in HOOKS else code and _passes_on(code, name)):
            raise _taken(name, code.co_firstlineno if code else None)
        if name in spare:
            _check_calls(name, value, uses)
    for place, use in enumerate(uses):
        if not use.stored or (use.name == "active" and (use.method != "__init__" or use.arguments is None)):
            continue
        if use.name in needed or use.name == "name":
            raise _taken(use.name, use.line)
        if use.name in spare:
            later = [other for at, other in enumerate(uses) if at > place or other.method != use.method]
            _check_calls(use.name, None, later if use.method == "__init__" else [], use.line)


def _check_calls(name: str, value: object, uses: list[Use], line: int | None = None) -> None:
    """Rules that have taken a verb's name must not call the verb."""
    code = _code_of(value)
    if callable(value) and (code is None or code.co_flags & inspect.CO_VARARGS or isinstance(value, staticmethod)):
        return
    for use in uses:
        called = use.name == name and not use.stored and use.arguments is not None
        if called and (code is None or (use.arguments or 0) >= code.co_argcount + code.co_kwonlyargcount):
            where = _at(code.co_firstlineno if code else line)
            raise RulesFault(f"Line {use.line} calls the engine's {name}, but your own {name}{where} hides it. {MEND}")


def _taken(name: str, line: int | None) -> RulesFault:
    return RulesFault(f"The name {name}{_at(line)} is one that the engine needs for itself. {MEND}")


def _at(line: int | None) -> str:
    return "" if line is None else f", on line {line},"


@cache
def _names_of(engine: type) -> tuple[set[str], set[str]]:
    """Those that the engine needs, and those that it can spare."""
    values = [value for layer in engine.__mro__ for value in vars(layer).values()]
    names = {*dir(engine), *(use.name for value in values for use in _uses_in(value) if use.stored)}
    table = Flow.__mro__[1]
    verbs = {name for name in dir(table) if callable(getattr(table, name)) and not name.startswith("_")}
    spare = SPARE | (verbs - {"zone"})
    return {name for name in names if not name.startswith("__")} - spare - {"box"}, spare


def _passes_on(code: CodeType, name: str) -> bool:
    """Whether a method adds to the engine's own, and does not replace it by mistake."""
    return name in code.co_names and ("super" in code.co_names or "Game" in code.co_names)


def _code_of(value: object) -> CodeType | None:
    function = value.fget if isinstance(value, property) else value
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    return code if isinstance(code, CodeType) else None


def _uses_in(value: object) -> list[Use]:
    code = _code_of(value)
    if code is None or not code.co_argcount or isinstance(value, staticmethod):
        return []
    return list(_uses(code, code.co_varnames[0], code.co_name))


def _uses(code: CodeType, self: str, method: str) -> Iterator[Use]:
    steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
    calls: dict[object, int] = {}  # the innermost that starts at each place in the source
    for step in steps:
        if step.opname in ("CALL", "CALL_KW") and step.positions:
            calls.setdefault((step.positions.lineno, step.positions.col_offset), step.arg or 0)
    for at in range(1, len(steps)):
        earlier, load, step = steps[max(0, at - 2)], steps[at - 1], steps[at]
        loaded = load.argval[-1] if isinstance(load.argval, tuple) and load.argval else load.argval
        if ("LOAD_FAST" not in load.opname and load.opname != "LOAD_DEREF") or loaded != self or not step.positions:
            continue
        line, start = step.positions.lineno or 0, (step.positions.lineno, step.positions.col_offset)
        if step.opname == "STORE_ATTR":
            yield Use(step.argval, line, method, True, earlier.arg if earlier.opname.startswith("CALL") else None)
        elif step.opname == "COPY" and steps[at + 1].opname == "LOAD_ATTR":  # as in self.turn += 1
            yield Use(steps[at + 1].argval, line, method, True, None)
        elif step.opname == "LOAD_METHOD" or (step.opname == "LOAD_ATTR" and step.argrepr != step.argval):
            yield Use(step.argval, line, method, False, calls.get(start, 0))
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and self in inner.co_freevars:
            yield from _uses(inner, self, method)
