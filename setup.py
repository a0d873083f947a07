"""Compiles the engine, the games and the search with mypyc. Without a C compiler, the same source runs as it is.

pyproject.toml lists the modules.
FOREDECK_COMPILE=0 asks for the plain package, and FOREDECK_COMPILE=1 makes a failure to compile an error.
"""

import os
import re
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

WANTED = os.environ.get("FOREDECK_COMPILE")

# Without these, a shared library calls even its own smallest functions through a table, and inlines none.
INLINING = [
    "-fvisibility=hidden",
    "-fno-semantic-interposition",
    "-fno-plt",
    "--param=max-inline-insns-auto=120",
    "--param=inline-unit-growth=80",
]
INCLUDE = b'#include "primitives.h"\n'
# The primitives are written for GCC and Clang, and for a Python in which one thread runs at a time.
HAS_PRIMITIVES = sys.platform != "win32" and not sysconfig.get_config_var("Py_GIL_DISABLED")
FAILURES = (BaseError, CCompilerError, OSError)


def do_without(error: Exception) -> None:
    if WANTED == "1":
        raise error
    print(f"Foredeck will run uncompiled, which is slower: {error}", file=sys.stderr)


def register_primitives() -> None:
    """Have mypyc call the functions of primitives.h in the place of those of primitives.py."""
    from mypyc.ir import rtypes
    from mypyc.ir.ops import ERR_FALSE, ERR_MAGIC, ERR_NEVER
    from mypyc.primitives.registry import function_op, method_op

    row, number, success = rtypes.bytearray_rprimitive, rtypes.int64_rprimitive, rtypes.bit_rprimitive
    for name in ("count_bits", "lowest_bit"):
        function_op(f"foredeck.engine.primitives.{name}", [number], number, name, ERR_NEVER)
    for name, rest in {"zero": [number], "copy_into": [row], "add_where": [number, number]}.items():
        function_op(f"foredeck.engine.primitives.{name}", [row, number, *rest], success, name, ERR_FALSE)
    method_op("__getitem__", [row, number], number, "get_byte", ERR_MAGIC, priority=2)
    method_op("__setitem__", [row, number, number], success, "set_byte", ERR_FALSE, priority=3)
    method_op("__setitem__", [row, number, rtypes.int_rprimitive], success, "set_tagged_byte", ERR_FALSE, priority=2)


def mend(source: Path) -> None:
    code = mended = source.read_bytes()
    if HAS_PRIMITIVES and INCLUDE not in code:
        mended = re.sub(rb'#include "__native_internal\w*.h"\n', rb"\g<0>" + INCLUDE, code)
        # If mypyc comes to write either of these otherwise, the build is only slower.
        mended = mended.replace(b"type->tp_alloc(type, 0)", b"quick_alloc(type, sizeof *self)")
        mended = mended.replace(b"Py_TYPE(self)->tp_free((PyObject *)self)", b"quick_free(self, sizeof *self)")
    # mypyc lets Python put off freeing a deeply nested object. That overwrites memory if its class is `acyclic`.
    only_if_tracked = rb"CPy_TRASHCAN_BEGIN(self, (PyType_IS_GC(Py_TYPE(self)) ? \1 : NULL))"
    if (mended := re.sub(rb"CPy_TRASHCAN_BEGIN\(self, (\w+)\)", only_if_tracked, mended)) != code:
        source.write_bytes(mended)


class BuildIfPossible(build_ext):
    def build_extension(self, ext: Extension) -> None:
        for source in ext.sources:
            mend(Path(source))
        ext.include_dirs = [*ext.include_dirs, "src/foredeck/engine"]
        if sys.platform == "linux":
            ext.extra_compile_args = [*ext.extra_compile_args, *INLINING]
        super().build_extension(ext)

    def run(self) -> None:
        try:
            super().run()
        except FAILURES as error:
            do_without(error)
            # The modules share one library, so it is all of them or none.
            for built in self.get_outputs():
                Path(built).unlink(missing_ok=True)
            self.extensions = []


class BuildWithExamples(build_py):
    """`foredeck new --from` copies them."""

    def run(self) -> None:
        super().run()
        for path in Path("examples").rglob("*.*"):
            if "__pycache__" not in path.parts and not self.editable_mode:
                copy = Path(self.build_lib, "foredeck", path)
                self.mkpath(str(copy.parent))
                self.copy_file(str(path), str(copy))


def can_compile() -> bool:
    """Tried first, because translating the sources to C takes most of a minute."""
    from distutils import ccompiler  # setuptools' own
    from distutils.sysconfig import customize_compiler, get_python_inc

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\n")
        try:
            compiler = ccompiler.new_compiler()
            customize_compiler(compiler)
            compiler.compile([str(source)], folder, include_dirs=[get_python_inc()])
        except FAILURES as error:
            do_without(error)
            return False
    return True


def extensions() -> list[Extension]:
    # In an editable install, stale compiled modules would hide the edited sources.
    if WANTED == "0" or "editable_wheel" in sys.argv or not {"bdist_wheel", "build", "build_ext"} & set(sys.argv):
        return []
    if not can_compile():
        return []
    from mypyc.build import mypycify

    if HAS_PRIMITIVES:
        register_primitives()
    listed = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["foredeck"]
    found = [path for pattern in listed["compiled"] for path in sorted(Path("src/foredeck").glob(pattern))]
    sources = [path.as_posix() for path in found if not any(path.match(plain) for plain in listed["plain"])]
    modules: list[Any] = mypycify(
        ["--follow-imports=silent", "--ignore-missing-imports", *sources],
        opt_level="2",
        debug_level="0",
        group_name="foredeck._native",
    )
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildIfPossible, "build_py": BuildWithExamples})
