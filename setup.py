"""Compiles the engine, the games and the search with mypyc. Without a C compiler, the same source runs as it is.

pyproject.toml lists the modules.
FOREDECK_COMPILE=0 asks for the plain package, and FOREDECK_COMPILE=1 makes a failure to compile an error.
"""

import os
import re
import sys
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
INLINING = (
    ["-fvisibility=hidden", "-fno-semantic-interposition", "-fno-plt", "--param=max-inline-insns-auto=50"]
    if sys.platform == "linux"
    else []
)
FAILURES = (BaseError, CCompilerError, OSError)


def do_without(error: Exception) -> None:
    if WANTED == "1":
        raise error
    print(f"Foredeck will run uncompiled, which is slower: {error}", file=sys.stderr)


def mend_deallocation(source: Path) -> None:
    """mypyc lets Python put off freeing a deeply nested object. That overwrites memory if its class is `acyclic`."""
    code = source.read_bytes()
    only_if_tracked = rb"CPy_TRASHCAN_BEGIN(self, (PyType_IS_GC(Py_TYPE(self)) ? \1 : NULL))"
    if (mended := re.sub(rb"CPy_TRASHCAN_BEGIN\(self, (\w+)\)", only_if_tracked, code)) != code:
        source.write_bytes(mended)


class BuildIfPossible(build_ext):
    def build_extension(self, ext: Extension) -> None:
        for source in ext.sources:
            mend_deallocation(Path(source))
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
    from distutils import ccompiler, sysconfig  # setuptools' own

    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\n")
        try:
            compiler = ccompiler.new_compiler()
            sysconfig.customize_compiler(compiler)
            compiler.compile([str(source)], folder, include_dirs=[sysconfig.get_python_inc()])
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
