"""Installs the last commit in every way that the manual allows, outside the checkout, and tries each as a user would.

    python scripts/try_installs.py [WORD...]

With words, only the trials whose names have one of them. It needs git, a C compiler and the package index, and takes
about a quarter of an hour, most of it in four compilations. Whatever it starts listens on 127.0.0.1 only.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.request import urlopen

from bootstrap import ROOT

Command = Sequence[object]
Variables = Mapping[str, str]

PATIENCE = 3600  # seconds for one step
USUAL = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "FOREDECK_"))}
NO_COMPILER = {**USUAL, "CC": "/nonexistent"}
PLAIN = {**USUAL, "FOREDECK_COMPILE": "0"}
# All that is left of the environment is how to reach the package index, and what Windows needs to start a program.
EMPTY = {
    name: value for name, value in USUAL.items() if re.fullmatch(r"(PIP|UV|SSL)_.*|SYSTEMROOT|.*_PROXY", name.upper())
}

USES_OF_EXTRAS = {
    "pettingzoo": """
from foredeck.adapters import gymnasium, pettingzoo
pettingzoo.env("elements").reset(seed=1)
gymnasium.env("elements").reset(seed=1)
""",
    "openspiel": """
from foredeck.adapters.openspiel import register
import pyspiel
register()
bots = [pyspiel.make_uniform_random_bot(seat, 1) for seat in range(2)]
pyspiel.evaluate_bots(pyspiel.load_game("foredeck_merchants_contract").new_initial_state(), bots, 1)
""",
    "cluster": """
import subprocess, sys
from distributed import LocalCluster
own = dict(host="127.0.0.1", protocol="tcp://", dashboard_address="127.0.0.1:0", n_workers=1, processes=False)
with LocalCluster(**own) as cluster:
    playtest = "-m foredeck playtest merchants-contract --games=4 --ladder=0 --json --cluster"
    subprocess.run([sys.executable, *playtest.split(), cluster.scheduler_address], check=True)
""",
}


class Failed(Exception):
    pass


def expect(wanted: str, text: str) -> None:
    if wanted not in text:
        raise Failed(f"Expected {wanted!r} in:\n{text}")


class Trial:
    """A folder with a space in its name, which holds a fresh clone and an empty folder to work in."""

    def __init__(self, scratch: Path) -> None:
        self.folder = scratch / "a trial"
        self.clone = self.folder / "the clone"
        self.desk = self.folder / "desk"
        self.desk.mkdir(parents=True)
        self.home = {"FOREDECK_HOME": str(self.folder / "home")}
        self.run(["git", "clone", ROOT, self.clone])

    def run(self, command: Command, env: Variables = USUAL, typed: str = "", status: int = 0) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(
            words,
            cwd=self.desk,
            env={**env, **self.home},
            input=typed.encode(),
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        if done.returncode != status:
            raise Failed(f"{' '.join(words)} ended with status {done.returncode}:\n{said}")
        return said

    def install(self, what: object, env: Variables = USUAL, into: str = "venv") -> Path:
        """The Python of a new environment that has this in it. No cache, which might hold a wheel built otherwise."""
        self.run([sys.executable, "-m", "venv", self.folder / into])
        python = self.python(self.folder / into)
        self.run([python, "-m", "pip", "install", "--no-compile", "--no-cache-dir", what], env)
        return python

    def python(self, environment: Path) -> Path:
        return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def build(self, kind: str, env: Variables) -> Path:
        self.run([self.install("build", into="tools"), "-m", "build", f"--{kind}", self.clone], env)
        (built,) = (self.clone / "dist").iterdir()
        return built

    def use(self, foredeck: Command, python: Path, mode: str, env: Variables = USUAL) -> None:
        expect(f"({mode})", self.run([*foredeck, "--version"], env))
        self.serve(foredeck, python, env)
        self.run([*foredeck, "play", "smugglers-cove", "--bots=easy", "--save=game.json"], env, "1\n" * 1000)
        if json.loads(self.run([*foredeck, "replay", "game.json", "--json"], env))["winners"] is None:
            raise Failed("The game in the terminal did not end.")
        self.run([*foredeck, "new", "my-game"], env)
        self.run([*foredeck, "playtest", "my-game.py", "--games=4", "--ladder=0", "--jobs=2", "--out=report.html"], env)
        expect("<svg", (self.desk / "report.html").read_text("utf-8"))

    def serve(self, foredeck: Command, python: Path, env: Variables) -> None:
        """Every file of the table comes as the clone has it, and a whole game is played against a bot."""
        static = self.clone / "src" / "foredeck" / "web" / "static"
        command = [*map(str, foredeck), "serve", "--no-browser", "--port=0"]
        with subprocess.Popen(command, cwd=self.desk, env={**env, **self.home}, stdout=subprocess.PIPE) as server:
            try:
                first = server.stdout.readline().decode() if server.stdout else ""
                expect("The table is at http://127.0.0.1:", first)
                url = first.split()[-1].rstrip("/")
                for path in filter(Path.is_file, static.rglob("*")):
                    with urlopen(f"{url}/static/{path.relative_to(static).as_posix()}", timeout=60) as answer:
                        if answer.read() != path.read_bytes():
                            raise Failed(f"{path.name} is not served as it is.")
                expect("The record is at", self.run([python, self.clone / "examples" / "client.py", url]))
            finally:
                server.terminate()

    def use_installed(self, python: Path, mode: str) -> None:
        self.use([shutil.which("foredeck", path=python.parent)], python, mode)


def wheel(trial: Trial, env: Variables, mode: str) -> None:
    """However it was built, installing it takes no compiler."""
    trial.use_installed(trial.install(trial.build("wheel", env), NO_COMPILER), mode)


def source_archive(trial: Trial, env: Variables, mode: str) -> None:
    trial.use_installed(trial.install(trial.build("sdist", USUAL), env), mode)


def git_url(trial: Trial, env: Variables, mode: str) -> None:
    trial.use_installed(trial.install(f"git+{trial.clone.as_uri()}", env), mode)


def play_script(trial: Trial, env: Variables, mode: str) -> None:
    bare = {**EMPTY, **{name: env[name] for name in env.keys() - USUAL.keys()}}
    play = [sys.executable, trial.clone / "scripts" / "play"]
    expect("(plain)", trial.run([*play, "--version"], bare))
    deadline = time.monotonic() + PATIENCE
    while "in the background" in trial.run([*play, "--version"], bare) and time.monotonic() < deadline:
        time.sleep(5)
    trial.use(play, trial.python(trial.clone / ".venv"), mode, bare)
    if changed := trial.run(["git", "-C", trial.clone, "status", "--porcelain"]):
        raise Failed(f"It changed the clone:\n{changed}")


def extra_alone(trial: Trial, name: str) -> None:
    trial.run([trial.install(f"{trial.clone}[{name}]", PLAIN), "-c", USES_OF_EXTRAS[name]])


def no_extra(trial: Trial) -> None:
    python = trial.install(trial.clone, PLAIN)
    for name in ("pettingzoo", "openspiel"):
        expect(f'pip install ".[{name}]"', trial.run([python, "-c", USES_OF_EXTRAS[name]], status=1))
    with socket.create_server(("127.0.0.1", 0)) as own:
        cluster = f"--cluster=tcp://127.0.0.1:{own.getsockname()[1]}"
        said = trial.run([python, "-m", "foredeck", "playtest", "elements", cluster], status=2)
    expect('pip install ".[cluster]"', said)


def trials() -> dict[str, Callable[[Trial], None]]:
    found: dict[str, Callable[[Trial], None]] = {}
    for mode, env in (("plain", NO_COMPILER), ("compiled", USUAL)):
        for way in (wheel, source_archive, git_url, play_script):
            found[f"{way.__name__}-{mode}"] = partial(way, env=env, mode=mode)
    found |= {f"extra-{name}": partial(extra_alone, name=name) for name in USES_OF_EXTRAS}
    return found | {"extra-missing": no_extra}


def main(words: Sequence[str]) -> int:
    chosen = {name: run for name, run in trials().items() if not words or any(word in name for word in words)}
    if not chosen:
        sys.exit(f"The trials are: {', '.join(trials())}")
    failures = 0
    for name, run in chosen.items():
        began = time.monotonic()
        with tempfile.TemporaryDirectory() as scratch:
            try:
                run(Trial(Path(scratch)))
                print(f"{name}: works ({time.monotonic() - began:.0f} s)", flush=True)
            except (Failed, OSError, subprocess.TimeoutExpired) as failure:
                failures += 1
                print(f"{name}: FAILS. {failure}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
