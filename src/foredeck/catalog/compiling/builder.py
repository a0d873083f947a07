"""The program that makes a build: Cython, the C compiler, and then games played both ways."""

import os
import pickle
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle, zip_longest
from pathlib import Path
from random import Random

from foredeck.catalog.compiling import SETTING
from foredeck.catalog.compiling.builds import HERE, LONGEST, Build, load
from foredeck.engine import BadSetup, Game, Setup
from foredeck.engine.event_json import event_to_json

DIRECTIVES = "annotation_typing=False,infer_types=False,overflowcheck=True"  # every value stays Python's own
SITES = {  # see sites.h. If Cython comes to write these otherwise, the build is only slower
    r"__Pyx_PyObject_GetAttrStr\(": "READ(",
    r"__Pyx_PyObject_FastCallMethod\(": "CALL(",
    r"(?P<call>__Pyx_\w*(?:FastCall|Vectorcall)\w*)\(": r"GUARDED(\g<call>, ",
}
TRIAL_SECONDS = 1.0
TRIAL_MOVES = 2000  # of one game
KEPT = 200  # builds and logs


def compile_to(file: Path, text: str, path: str) -> None:
    compiler = shlex.split(" ".join(sysconfig.get_config_vars("LDSHARED", "CCSHARED")))
    if not shutil.which(compiler[0]):
        sys.exit(f"There is no C compiler: {compiler[0]} was not found.")
    source, c = file.with_suffix(".py"), file.with_suffix(".c")
    source.write_text(text, "utf-8")
    _run([sys.executable, "-P", "-m", "cython", "-3", "-X", DIRECTIVES, source.name], file.parent)
    code = c.read_text("utf-8")
    for written, ours in SITES.items():
        code = re.sub(rf"(?P<to>__pyx_t_\d+ = ){written}", rf"\g<to>{ours}", code)
    named = "".join(f"\\{byte:03o}" for byte in path.encode(errors="replace"))  # in tracebacks
    code = code.replace(f'\n  "{source.name}",\n', f'\n  "{named}",\n', 1)
    c.write_text(code, "utf-8")
    flags = ["-O1", "-DNDEBUG", "-fwrapv", "-w", "-I", sysconfig.get_path("include"), "-include", str(HERE / "sites.h")]
    _run([*compiler, *flags, c.name, "-o", file.name], file.parent)


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        sys.exit(f"{shlex.join(command)}\n{done.stdout}{done.stderr}")


def check_alike(rules: type[Game]) -> None:
    """Random games at every size of table, with the class as it was written and with its compiled methods."""
    setups = []
    for players in range(rules.box.fewest, rules.box.most + 1):
        with suppress(BadSetup):
            setups.append(Setup(rules, players))
    if not setups:
        sys.exit("The game cannot be tried with its default options.")
    began = time.process_time()
    for seed, setup in zip(count(), cycle(setups)):
        if seed >= len(setups) and time.process_time() - began > TRIAL_SECONDS:
            return
        if any(ours != theirs for ours, theirs in zip_longest(_story(rules(setup), seed), _story(setup.blank(), seed))):
            sys.exit(f"Compiled, it plays differently with {setup.players} players and seed {seed}.")


def _story(game: Game, seed: int) -> Iterator[object]:
    random = Random(seed)
    game.start(seed)
    while not game.over and len(game.history) < TRIAL_MOVES:
        yield (moves := game.legal_moves(game.mover))
        game.play(game.mover, random.choice(moves))
    yield [*map(event_to_json, game.events)], game.position(), game.payoffs


def main() -> None:
    os.environ[SETTING] = "0"
    signal.signal(signal.SIGALRM, lambda *_: sys.exit("The build took too long."))
    signal.alarm(LONGEST)
    source, name = pickle.load(sys.stdin.buffer)
    rules = getattr(source.load(), name)
    build = Build(rules)
    with tempfile.TemporaryDirectory(dir=build.file.parent) as scratch:
        file = Path(scratch, build.file.name)
        compile_to(file, build.methods.text, build.methods.path)
        build.methods.install(load(file))
        check_alike(rules)
        file.replace(build.file)
    build.log.unlink(missing_ok=True)
    for old in sorted(build.file.parent.glob("rules_*"), key=lambda path: -path.stat().st_mtime)[KEPT:]:
        old.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
