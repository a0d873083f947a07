"""Keeps builds of the compiled modules in .cache/builds, each under a hash of all that went into it.

A build appears whole or not at all, and is used only while its hash is that of the source, so it never hides an edit.
Run as a program, this compiles the source as it is now; with --background, unless somebody else is compiling.
"""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import time
import tomllib
import zipfile
from contextlib import suppress
from pathlib import Path

from bootstrap import CACHE, ROOT, fingerprint, say, uv

BUILDS = CACHE / "builds"
KEPT = 6  # builds and logs of failures, since a server that is still running may need an older build
RETRY_AFTER = 24 * 3600  # seconds
IMPORT = re.compile(r"^\s*(?:from (foredeck[\w.]*) )?import (\([^)]*\)|.*)", re.MULTILINE)


def inputs(root: Path) -> dict[str, bytes]:
    """What a build depends on.

    That includes the uncompiled modules that the compiled ones import, whose constants and types mypyc builds in.
    """
    project, source = tomllib.loads((root / "pyproject.toml").read_text("utf-8")), root / "src"
    listed = project["tool"]["foredeck"]
    found = [path for pattern in listed["compiled"] for path in (source / "foredeck").glob(pattern)]
    waiting = [path for path in found if not any(path.match(plain) for plain in [*listed["plain"], ".*"])]
    names = sorted(path.relative_to(root).as_posix() for path in waiting)
    flags = [os.environ.get(name) for name in ("CC", "CFLAGS")]
    files = {name: (root / name).read_bytes() for name in ("setup.py", "scripts/overlay.py")}
    files |= {path.relative_to(root).as_posix(): path.read_bytes() for path in source.glob("foredeck/engine/*.h")}
    files["settings"] = repr((names, flags, project["build-system"], sysconfig.get_config_var("SOABI"))).encode()
    seen = set()
    while waiting:
        path = waiting.pop()
        if path in seen or not path.is_file():
            continue
        seen.add(path)
        text = files[path.relative_to(root).as_posix()] = path.read_bytes()
        for module in _imported_by(text.decode(errors="replace")):
            stem = module.replace(".", "/")
            waiting += [source / f"{stem}.py", source / stem / "__init__.py"]
    return files


def _imported_by(text: str) -> list[str]:
    """The names that may be modules of ours. Parsing would add a fifth of a second to every start."""
    modules = []
    for package, names in IMPORT.findall(text):
        if package:
            modules += [package, *(f"{package}.{name}" for name in re.findall(r"\b[a-z_]\w*", names))]
        else:
            modules += re.findall(r"\bforedeck[\w.]*", names)
    return modules


class Build:
    """The build of the source under `root`, which may not have been made yet."""

    def __init__(self, root: Path = ROOT) -> None:
        self.folder = BUILDS / fingerprint(inputs(root))
        self.log = self.folder.with_suffix(".log")  # there only after a failure

    def ready(self) -> Path | None:
        if os.environ.get("FOREDECK_COMPILE") == "0" or not self.folder.exists():
            return None
        with suppress(OSError):
            os.utime(self.folder)  # those used last are kept
        return self.folder

    def failed_lately(self) -> bool:
        return self.log.exists() and time.time() - self.log.stat().st_mtime < RETRY_AFTER


def ready_or_started(python: Path) -> Path | None:
    """The build to run with. If there is none, one is made in the background for the next start."""
    build = Build()
    if (folder := build.ready()) or os.environ.get("FOREDECK_COMPILE") == "0":
        return folder
    if build.failed_lately():
        say(f"Compiling failed, so bots are slower. {build.log} says why; delete it to try again.")
        return None
    say("Compiling in the background, for a few minutes. Once it is done, the next start has faster bots.")
    command, nowhere = [str(python), __file__, "--background"], subprocess.DEVNULL
    # A group of its own keeps Ctrl-C from it. In a session of its own, Linux would ignore its priority.
    if sys.platform == "win32":
        group, flags = None, subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    else:
        group, flags = 0, 0
    subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, process_group=group, creationflags=flags)
    return None


def compile_in(scratch: Path) -> None:
    """From a copy, so that edits made meanwhile cannot get in, and nothing compiled is left beside the sources."""
    copy, unpacked = scratch / "source", scratch / "unpacked"
    for name in ("src/foredeck", "scripts"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__", ".*", "*.so", "*.pyd"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    build = Build(copy)
    if build.folder.exists():
        return
    done = subprocess.run(
        [uv(), "build", "--wheel", "--python", sys.executable, "--out-dir", scratch],
        cwd=copy,
        env={**os.environ, "FOREDECK_COMPILE": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if done.returncode > 0:
        build.log.write_bytes(done.stdout)
    elif done.returncode == 0:  # below zero it was interrupted, which is no reason not to try again
        with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
            wheel.extractall(unpacked, [name for name in wheel.namelist() if name.endswith((".so", ".pyd"))])
        shutil.copy(copy / "scripts" / "overlay.py", unpacked / "sitecustomize.py")
        unpacked.rename(build.folder)
        build.log.unlink(missing_ok=True)


def tidy() -> None:
    for left_over in BUILDS.glob("scratch*"):
        shutil.rmtree(left_over, ignore_errors=True)
    for old in sorted(BUILDS.glob("[0-9a-f]*"), key=lambda path: -path.stat().st_mtime)[KEPT:]:
        if old.is_dir():  # renamed first, so that half a build is never found
            shutil.rmtree(old.rename(BUILDS / f"scratch-{old.name}"), ignore_errors=True)
        else:
            old.unlink()


def main(background: bool) -> None:
    from filelock import FileLock, Timeout  # the environment has it, and the Python that imports this may not

    if background and sys.platform != "win32":
        os.nice(19)
    BUILDS.mkdir(parents=True, exist_ok=True)
    with suppress(Timeout), FileLock(BUILDS / "lock", timeout=0 if background else -1):
        with tempfile.TemporaryDirectory(prefix="scratch", dir=BUILDS) as scratch:
            compile_in(Path(scratch))
        tidy()


if __name__ == "__main__":
    main("--background" in sys.argv)
