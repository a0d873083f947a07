"""Python for the browser, and Pydantic built for it: pinned, fetched once from their registries, and cached."""

import hashlib
import html
import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import urlopen
from zipfile import ZipFile

from platformdirs import user_cache_path

from foredeck.catalog.files import BadFile, read_bytes
from foredeck.engine import ForedeckError

PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
PATIENCE = 300  # seconds, for one package


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha256: str


@dataclass(frozen=True)
class NpmPackage(Package):
    @property
    def file(self) -> str:
        return f"{self.name}-{self.version}.tgz"

    @property
    def command(self) -> list[str]:
        return ["npm", "pack", f"{self.name}@{self.version}"]

    def client(self, folder: str) -> list[str] | None:
        npm = shutil.which("npm")
        return None if npm is None else [npm, *self.command[1:], "--fetch-retries=0", "--pack-destination", folder]

    def address(self) -> str:
        settings = {name.lower(): value for name, value in os.environ.items()}
        registry = settings.get("npm_config_registry")
        for npmrc in (Path(".npmrc"), Path(settings.get("npm_config_userconfig") or Path.home() / ".npmrc")):
            with suppress(OSError, ValueError, IndexError):
                registry = registry or re.findall(r"(?m)^\s*registry\s*=\s*\"?([^\s\"]+)", npmrc.read_text("utf-8"))[-1]
        return f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/{self.name}/-/{self.file}"


@dataclass(frozen=True)
class Wheel(Package):
    tag: str = "py3-none-any"

    @property
    def file(self) -> str:
        return f"{self.name.replace('-', '_')}-{self.version}-{self.tag}.whl"

    @property
    def command(self) -> list[str]:
        target = ["--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}"]
        return ["pip", "download", "--no-deps", *target, f"{self.name}=={self.version}"]

    def client(self, folder: str) -> list[str] | None:
        pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [*filter(None, [shutil.which("pip")])]
        return [*pip, *self.command[1:], "--retries=0", "--dest", folder] if pip else None

    def address(self) -> str:
        named = filter(None, map(os.environ.get, ("PIP_INDEX_URL", "UV_DEFAULT_INDEX", "UV_INDEX_URL")))
        page = f"{next(named, 'https://pypi.org/simple').rstrip('/')}/{self.name}/"
        links = re.findall(rf"href=\"([^\"#]*{re.escape(self.file)})", _get(page).decode())
        if not links:
            raise OSError("the index does not list it")
        return urljoin(page, html.unescape(str(links[0])))


PYODIDE = NpmPackage("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
UNPACKED_SHA256 = "8545dca6c58d36f0a5f02bb5ef3c09c5cfd11cade21aa26e63a128390c02926f"  # of those, end to end
WHEELS = (
    Wheel("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Wheel(
        "pydantic-core",
        "2.50.5",
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1",
        f"cp314-cp314-{PLATFORM}",
    ),
    Wheel("annotated-types", "0.8.0", "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"),
    Wheel("typing-extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"),
    Wheel("typing-inspection", "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"),
)


@dataclass(frozen=True)
class Runtime:
    pyodide: dict[str, bytes]  # PYODIDE_FILES
    wheels: dict[Wheel, ZipFile]


def cache_folder() -> Path:
    return Path(os.environ.get("FOREDECK_CACHE") or user_cache_path("foredeck", appauthor=False)) / "runtime"


def get_runtime(copies: Sequence[Path] = (), tell: Callable[[str], object] = print) -> Runtime:
    """`copies` are packages, or folders that hold them. What they lack comes from the cache, or else is fetched."""
    for copy in copies:
        held = [copy / name for name in (PYODIDE_FILES[0], *(each.file for each in (PYODIDE, *WHEELS)))]
        if not copy.exists():
            raise BadFile(f"There is no {copy}.")
        if not any(file.exists() or file.name == copy.name for file in held):
            raise BadFile(f"{copy} is no part of the runtime.\n{_how_to_get([PYODIDE, *WHEELS])}")
    unpacked = next((_unpacked(copy) for copy in copies if (copy / PYODIDE_FILES[0]).exists()), None)
    wanted: list[NpmPackage | Wheel] = [*WHEELS] if unpacked else [PYODIDE, *WHEELS]
    found = {package: data for package in wanted if (data := _at_hand(package, copies))}
    for package in [package for package in wanted if package not in found]:
        tell(f"Fetching {package.name} {package.version}, this once.")
        try:
            data = _fetch(package)
        except (OSError, ValueError, HTTPException, subprocess.TimeoutExpired) as error:
            lacking = _how_to_get([package for package in wanted if package not in found])
            raise ForedeckError(f"Cannot fetch {package.file}: {str(error).rstrip('.')}.\n{lacking}") from error
        found[package] = _checked(data, package.sha256, f"The registry's {package.file}", package)
        _keep(package.file, data)
    return Runtime(unpacked or _from_tar(found[PYODIDE]), {wheel: ZipFile(BytesIO(found[wheel])) for wheel in WHEELS})


def _how_to_get(packages: Sequence[NpmPackage | Wheel]) -> str:
    wheels = [package.command for package in packages if isinstance(package, Wheel)]
    commands = [package.command for package in packages if isinstance(package, NpmPackage)]
    commands += [[*wheels[0][:-1], *(command[-1] for command in wheels)]] if wheels else []
    lines = "".join(f"\n  {shlex.join(command)}" for command in commands)
    return f"On a machine that is online, run this in an empty folder, and then name the folder with --runtime:{lines}"


def _at_hand(package: NpmPackage | Wheel, copies: Sequence[Path]) -> bytes | None:
    for path in [copy / package.file if copy.is_dir() else copy for copy in copies]:
        if path.name == package.file and path.exists():
            return _checked(read_bytes(path), package.sha256, str(path), package)
    with suppress(ForedeckError):  # a damaged copy is fetched again
        return _checked(read_bytes(cache_folder() / package.file), package.sha256, "", package)
    return None


def _checked(data: bytes, sha256: str, what: str, package: Package) -> bytes:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise BadFile(f"{what} is not {package.name} {package.version} as it was published: its hash is different.")
    return data


def _fetch(package: NpmPackage | Wheel) -> bytes:
    """By the registry's own client if there is one, since that knows the machine's mirror, proxy and login."""
    with TemporaryDirectory() as folder:
        if (command := package.client(folder)) is None:
            return _get(package.address())
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE, check=False)
        if done.returncode:
            said = re.findall(r"(?im)^.*\berr(?:or\b|!).*$", done.stderr.decode(errors="replace"))
            raise OSError(said[0].strip() if said else f"{package.command[0]} failed")
        return Path(folder, package.file).read_bytes()


def _get(address: str) -> bytes:
    with urlopen(address, timeout=60) as response:
        return bytes(response.read(64 * 2**20))


def _keep(name: str, data: bytes) -> None:
    folder = cache_folder()
    with suppress(OSError):  # it is only fetched again
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            Path(scratch, name).write_bytes(data)
            Path(scratch, name).replace(folder / name)


def _from_tar(data: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(data)) as tar:
        return {name: file.read() for name in PYODIDE_FILES if (file := tar.extractfile(f"package/{name}"))}


def _unpacked(folder: Path) -> dict[str, bytes]:
    """As npm installs it."""
    files = {name: read_bytes(folder / name) for name in PYODIDE_FILES}
    _checked(b"".join(files.values()), UNPACKED_SHA256, str(folder), PYODIDE)
    return files
