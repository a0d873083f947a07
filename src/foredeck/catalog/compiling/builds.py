"""A build of a game's methods in the cache, which appears only once it has been seen to play as the file does."""

import hashlib
import pickle
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from foredeck.catalog.compiling import cache_folder
from foredeck.catalog.compiling.methods import Methods
from foredeck.catalog.modules import source_of
from foredeck.engine import Game

HERE = Path(__file__).parent
LONGEST = 900  # seconds that a build may take, on a machine that is busy with the games
RETRY_AFTER = 24 * 3600


class Build:
    def __init__(self, rules: type[Game]) -> None:
        self.methods = Methods(rules)
        recipe = [(HERE / name).read_text("utf-8") for name in ("builder.py", "sites.h")]
        parts = [self.methods.text, self.methods.path, sysconfig.get_config_var("SOABI"), *recipe]
        self.name = "rules_" + hashlib.sha256(repr(parts).encode()).hexdigest()[:24]
        self.file = cache_folder() / f"{self.name}.so"
        self.log = self.file.with_suffix(".log")  # whoever creates it builds. After a failure, it says why
        self.builder: subprocess.Popen[bytes] | None = None

    def is_coming(self) -> bool:
        """It starts the builder, if nobody has."""
        if self.builder is not None:
            return self.builder.poll() is None
        if not self.methods.names:
            return False
        with suppress(OSError):  # as when the cache cannot be written
            if self.file.exists():
                return False
            age = time.time() - self.log.stat().st_mtime if self.log.exists() else None
            if age is not None and age < RETRY_AFTER:
                return age < LONGEST and not self.log.stat().st_size
            if age is not None:
                self.log.unlink(missing_ok=True)
            with suppress(FileExistsError):
                self._start()
            return True
        return False

    def _start(self) -> None:
        rules = self.methods.rules
        self.file.parent.mkdir(0o700, parents=True, exist_ok=True)
        with self.log.open("x") as log, tempfile.TemporaryFile() as job:
            pickle.dump((source_of(rules.__module__), rules.__name__), job)
            job.seek(0)
            # In a group of its own, it outlasts a Ctrl-C, and the next run has the build.
            command = [sys.executable, "-P", "-W", "ignore", "-m", f"{__package__}.builder"]
            self.builder = subprocess.Popen(command, stdin=job, stdout=subprocess.DEVNULL, stderr=log, process_group=0)

    def take_up(self) -> bool:
        """False if there is no build, or it cannot be loaded."""
        with suppress(OSError, ImportError):
            self.methods.install(load(self.file))
            with suppress(OSError):
                self.file.touch()  # those used last are kept
            return True
        return False


@cache  # versions of a file with other cards or numbers share a build
def load(file: Path) -> ModuleType:
    spec = spec_from_file_location(file.stem, file)
    assert spec is not None
    assert spec.loader is not None
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
