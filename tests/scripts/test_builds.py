"""What scripts/play compiles and when, tried on copies of the project."""

import os
import shutil
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

import grimp
import psutil
import pytest

ROOT = Path(__file__).parents[2]
PATIENCE = 300


@pytest.fixture
def builds(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module("builds")


def copy_project(folder, *more):
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for name in ("scripts", *more):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "art", "vendor"))
    return folder


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    return copy_project(tmp_path_factory.mktemp("copy"), "src/foredeck")


@pytest.mark.parametrize(
    ("pattern", "compiles_again"),
    [
        ("README.md", False),
        ("pyproject.toml", False),
        ("src/foredeck/web/**/*.css", False),
        ("src/foredeck/web/**/*.py", False),
        ("src/foredeck/cli/**/*.py", False),
        ("src/foredeck/language/**/*.py", False),
        ("src/foredeck/games/*/wording.py", False),
        ("src/foredeck/games/*/lesson.py", False),
        ("setup.py", True),
        ("src/foredeck/engine/primitives.h", True),
        ("src/foredeck/games/elements/rules.py", True),
        ("src/foredeck/engine/chance.py", True),
        ("src/foredeck/engine/errors.py", True),  # uncompiled, and imported by compiled modules
        ("src/foredeck/engine/__init__.py", True),
    ],
)
def test_only_an_edit_to_what_is_compiled_compiles_again(builds, copy, pattern, compiles_again):
    before, edited = builds.Build(copy).folder, list(copy.glob(pattern))
    assert edited
    for path in edited:
        path.write_bytes(path.read_bytes() + b"\n# edited\n")
    assert (builds.Build(copy).folder != before) == compiles_again


def test_a_build_depends_on_every_module_that_its_modules_import(builds):
    names = [name for name in builds.inputs(ROOT) if name.startswith("src/") and name.endswith(".py")]
    modules = {name[len("src/") : -len(".py")].removesuffix("/__init__").replace("/", ".") for name in names}
    graph = grimp.build_graph("foredeck", cache_dir=None)
    assert "foredeck.games.elements.rules" in modules
    assert {other for module in modules for other in graph.find_modules_directly_imported_by(module)} <= modules


SMALL = {
    "__init__.py": "",
    "words.py": "GREETING = 'hello'",
    "limits.py": "from typing import Final\nMOST: Final = 1",
    "engine/__init__.py": "",
    "engine/core.py": "from foredeck.limits import MOST\ndef most() -> int:\n    return MOST",
}
START = """
import sys, builds
print(builds.ready_or_started(sys.executable) or "")
"""
# At the lowest priority, a build would starve among the other tests.
NOTE_PRIORITY = """
import os, pathlib
os.nice = lambda niceness: pathlib.Path(__file__).with_name("niceness").write_text(str(niceness))
"""
REPORT = """
import multiprocessing
def report():
    from foredeck.engine.core import most
    from foredeck.words import GREETING
    return "plain" if hasattr(most, "__code__") else "compiled", most(), GREETING
if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(report) == report()
    print(*report())
"""


class Project:
    """The real scripts and setup.py, round a package that compiles in seconds."""

    def __init__(self, folder):
        self.folder = copy_project(folder)
        self.builds = folder / ".cache" / "builds"
        for name, text in SMALL.items():
            self.write(name, text)
        for name in ("engine/primitives.py", "engine/primitives.h"):
            self.write(name, (ROOT / "src" / "foredeck" / name).read_text())
        (folder / "report.py").write_text(REPORT)
        (folder / "sitecustomize.py").write_text(NOTE_PRIORITY)
        # The build takes its tools from this environment, and so needs no network.
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.env = os.environ | {"UV_NO_BUILD_ISOLATION": "1", "PATH": path, "CFLAGS": "-O0", "FOREDECK_COMPILE": ""}

    def write(self, name, text):
        path = self.folder / "src" / "foredeck" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def compiler(self, script):
        path = self.folder / "cc"
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        self.env["CC"] = str(path)

    def python(self, *arguments, path):
        env = self.env | {"PYTHONPATH": os.pathsep.join(map(str, path))}
        return subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True, check=True)

    def start(self):
        """What a start says, and how the package then runs."""
        started = self.python("-c", START, path=[self.folder / "scripts", self.folder])
        ran = self.python(self.folder / "report.py", path=[*started.stdout.splitlines(), self.folder / "src"])
        return started.stderr, ran.stdout.strip()

    def builders(self):
        script = str(self.folder / "scripts" / "builds.py")
        return [process for process in psutil.process_iter(["cmdline"]) if script in (process.info["cmdline"] or ())]

    def interrupt(self):
        for builder in self.builders():
            os.killpg(builder.pid, 9)
        self.wait()

    def wait(self):
        until(lambda: not self.builders())


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def project(tmp_path):
    made = Project(tmp_path)
    yield made
    made.interrupt()


@pytest.mark.slow
def test_a_failed_build_is_not_tried_again_until_a_day_has_passed_or_the_source_has_changed(project):
    project.compiler("echo out of order; exit 1")
    assert "in the background" in project.start()[0]
    project.wait()
    (log,) = project.builds.glob("*.log")
    assert "out of order" in log.read_text()

    said, ran = project.start()
    assert (str(log) in said, ran, project.builders()) == (True, "plain 1 hello", [])
    project.write("limits.py", "MOST = 2")
    assert "in the background" in project.start()[0]
    project.interrupt()
    project.write("limits.py", SMALL["limits.py"])
    assert str(log) in project.start()[0]
    os.utime(log, (0, time.time() - 25 * 3600))
    assert "in the background" in project.start()[0]


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc"), reason="There is no C compiler.")
def test_a_build_outlives_interruption_and_never_hides_an_edit(project):
    calls, go = project.folder / "calls", project.folder / "go"
    project.compiler(f'[ -e "{go}" ] && exec cc "$@"; echo >> "{calls}"; exec sleep {PATIENCE}')
    assert project.start()[1] == "plain 1 hello"
    until(calls.exists)
    (builder,) = project.builders()
    assert (project.folder / "niceness").read_text() == "19"

    assert project.start()[1] == "plain 1 hello"
    until(lambda: project.builders() == [builder])
    project.interrupt()
    assert calls.read_text() == "\n"

    go.touch()
    assert "in the background" in project.start()[0]
    project.wait()
    assert project.start() == ("", "compiled 1 hello")
    assert not [*project.builds.glob("scratch*"), *(project.folder / "src").rglob("*.so")]

    project.write("words.py", "GREETING = 'ahoy'")
    assert project.start() == ("", "compiled 1 ahoy")
    project.write("limits.py", SMALL["limits.py"].replace("1", "20"))
    assert project.start()[1] == "plain 20 ahoy"


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("cc") or sys.platform == "win32", reason="There is no GCC or Clang.")
def test_the_primitives_do_in_c_what_they_do_in_python(project):
    project.env["CFLAGS"] = ""
    project.write("engine/trials.py", Path(__file__).with_name("primitive_trials.py").read_text())
    source = project.folder / "src"
    project.python(project.folder / "scripts" / "builds.py", path=[])
    (build,) = project.builds.glob("[0-9a-f]*")
    program = "from foredeck.engine import trials; print(trials.overruns(), *trials.outcomes(), sep='\\n')"
    compiled, plain = (
        project.python("-c", program, path=[*path, source]).stdout.splitlines() for path in ([build], [])
    )
    assert (compiled[0], plain[0]) == ("refused", "grew")
    assert compiled[1:] == plain[1:]
    assert {"IndexError", "ValueError"} < set(plain)


def test_the_builds_that_were_used_last_are_kept(builds, tmp_path, monkeypatch):
    monkeypatch.setattr(builds, "BUILDS", tmp_path)
    monkeypatch.delenv("FOREDECK_COMPILE", raising=False)
    folders = [builds.Build().folder, *(tmp_path / f"{number:016x}" for number in range(builds.KEPT))]
    for age, folder in enumerate(folders):
        folder.mkdir()
        os.utime(folder, (age, age))
    builds.Build().ready()
    builds.tidy()
    assert set(tmp_path.iterdir()) == set(folders) - {folders[1]}
