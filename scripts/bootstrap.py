"""Sets up a private environment for scripts/play and scripts/test, with nothing but Python to start from."""

from __future__ import annotations  # so that an older Python gets as far as being told

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILT_FROM = ["pyproject.toml", "setup.py", "README.md", "LICENSE"]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: object, env: Mapping[str, str] | None = None) -> str:
    """Run one step of the set-up, and return its output, which is shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=ROOT, env=env, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        say((done.stdout + done.stderr).decode(errors="replace"))
        sys.exit(f"Setting up failed at: {' '.join(words)}")
    return done.stdout.decode(errors="replace")


def fingerprint(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version} {ROOT} {os.environ.get('FOREDECK_COMPILE')}".encode())
    for path in sorted(paths):
        digest.update(path.relative_to(ROOT).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()


def sources() -> list[Path]:
    files = [path for path in (ROOT / "src" / "foredeck").rglob("*") if "__pycache__" not in path.parts]
    return [*(path for path in files if path.is_file()), *(ROOT / name for name in BUILT_FROM)]


def requirements(extra: str) -> list[str]:
    import tomllib  # an older Python lacks it

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted: list[str] = [*project["dependencies"], *project["optional-dependencies"].get(extra, [])]
    for own in [name for name in wanted if name.startswith("foredeck[")]:
        wanted.remove(own)
        for other in own.removeprefix("foredeck[").removesuffix("]").split(","):
            wanted += project["optional-dependencies"][other]
    return wanted


class Environment:
    """A virtual environment in the checkout. Each step is done again only when what it depends on changes."""

    def __init__(self, name: str) -> None:
        if sys.version_info < (3, 11):  # noqa: UP036 - this is the first thing that an older Python runs
            sys.exit(f"Foredeck needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
        self.folder = ROOT / name
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.programs / ("python.exe" if os.name == "nt" else "python")
        if not self.is_done("made", fingerprint([])) or not self.python.exists():
            run(sys.executable, "-m", "venv", "--clear", self.folder)
            self.mark_done("made", fingerprint([]))

    def is_done(self, step: str, stamp: str) -> bool:
        note = self.folder / f"{step}.stamp"
        return note.exists() and note.read_text() == stamp

    def mark_done(self, step: str, stamp: str) -> None:
        (self.folder / f"{step}.stamp").write_text(stamp)

    def pip(self, *arguments: object) -> None:
        run(self.python, "-m", "pip", "--disable-pip-version-check", *arguments, env=self.variables())

    def install_foredeck(self, extra: str = "", meanwhile: Callable[[], object] = lambda: None) -> None:
        """Compiling takes one core for minutes, so the libraries are installed beside it, and then `meanwhile` runs."""
        stamp = fingerprint(sources()) + extra
        if self.is_done("foredeck", stamp):
            meanwhile()
            return
        say("Installing Foredeck and compiling its engine. This takes a few minutes, once.")
        with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as background:
            wheel = background.submit(self._build, Path(scratch))
            self.pip("install", "--no-compile", *requirements(extra))
            meanwhile()
            self.pip("install", "--no-compile", "--no-deps", "--force-reinstall", wheel.result())
        self.mark_done("foredeck", stamp)
        if "(plain)" in run(self.python, "-P", "-m", "foredeck", "--version", env=self.variables()):
            say(f"It was not compiled, so bots are slower. If you get a C compiler, delete {self.folder} to try again.")

    def _build(self, scratch: Path) -> Path:
        """From a copy, so that nothing compiled is left beside the sources, and with a pip that nobody is changing."""
        for path in sources():
            copy = scratch / "source" / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        run(sys.executable, "-m", "venv", scratch / "builder")
        pip = [scratch / "builder" / self.python.relative_to(self.folder), "-m", "pip", "--disable-pip-version-check"]
        run(*pip, "wheel", "--no-deps", "--wheel-dir", scratch, scratch / "source", env=self.variables())
        return next(scratch.glob("*.whl"))

    def variables(self) -> dict[str, str]:
        """The caller's variables, with this environment's programs first and no stray Python settings.

        Bytecode is made as it is needed and kept here, even where Python's own folder has none.
        """
        stray = ("PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE")
        kept = {name: value for name, value in os.environ.items() if name not in stray}
        path = os.pathsep.join([str(self.programs), os.environ.get("PATH", os.defpath)])
        return {**kept, "PATH": path, "PYTHONPYCACHEPREFIX": str(self.folder / "bytecode")}
