"""Sets up a private environment for scripts/play and scripts/test, with nothing but Python to start from."""

from __future__ import annotations  # so that an older Python gets as far as being told

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - this is the first thing that an older Python runs
    sys.exit(f"Foredeck needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
PROGRAMS, EXE = ("Scripts", ".exe") if os.name == "nt" else ("bin", "")
OLDEST_UV = (0, 11)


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


def fingerprint(files: Mapping[str, bytes]) -> str:
    """Of these files, for this Python."""
    return hashlib.sha256(repr((sys.version, sorted(files.items()))).encode()).hexdigest()[:16]


def uv() -> Path:
    """The uv on the path if it is new enough, and otherwise one of our own."""
    if found := shutil.which("uv"):
        said = subprocess.run([found, "--version"], capture_output=True, text=True, check=False).stdout
        if tuple(map(int, re.findall(r"\d+", said))) >= OLDEST_UV:
            return Path(found)
    own = CACHE / f"uv{EXE}"
    if not own.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            programs, oldest = Path(scratch, PROGRAMS), ".".join(map(str, OLDEST_UV))
            run(sys.executable, "-m", "venv", scratch)
            run(programs / "python", "-m", "pip", "install", "--only-binary=uv", f"uv>={oldest}")
            (programs / own.name).replace(own)
    return own


class Environment:
    """A virtual environment in the checkout, with the libraries of uv.lock, in which Foredeck runs from src/."""

    def __init__(self, name: str, *options: str) -> None:
        self.folder = ROOT / name
        self.python = self.folder / PROGRAMS / f"python{EXE}"
        made_at = self.folder / "made-at"
        if made_at.exists() and made_at.read_bytes() != bytes(self.folder):
            shutil.rmtree(self.folder)  # it was moved or copied, and its programs would run the other checkout
        if not self.python.exists() or not self.has_installed("uv.lock", "pyproject.toml"):
            say("Installing Foredeck's libraries.")
            settings = self.variables() | {"UV_PROJECT_ENVIRONMENT": str(self.folder)}
            run(uv(), "sync", "--inexact", "--python", sys.executable, *options, env=settings)
            made_at.write_bytes(bytes(self.folder))
            self.mark_installed("uv.lock", "pyproject.toml")

    def has_installed(self, *lists: str) -> bool:
        """Whether what these files list has been installed since they last changed."""
        stamp = self.folder / f"{lists[0]}.stamp"
        return stamp.exists() and stamp.read_text() == _state_of(lists)

    def mark_installed(self, *lists: str) -> None:
        (self.folder / f"{lists[0]}.stamp").write_text(_state_of(lists))

    def variables(self, build: Path | None = None) -> dict[str, str]:
        """The caller's variables, with this environment's programs first and no stray Python settings.

        Given a build, its compiled modules are used. Bytecode is kept, even where Python's own folder has none.
        """
        stray = ("PYTHONPATH", "PYTHONHOME", "PYTHONDONTWRITEBYTECODE")
        variables = {name: value for name, value in os.environ.items() if name not in stray}
        variables["PATH"] = os.pathsep.join([str(self.python.parent), os.environ.get("PATH", os.defpath)])
        variables["PYTHONPYCACHEPREFIX"] = str(CACHE / "bytecode")
        return variables | ({"PYTHONPATH": str(build)} if build else {})


def _state_of(names: Sequence[str]) -> str:
    return fingerprint({name: (ROOT / name).read_bytes() for name in names})
