"""The files that a playtest writes. It replaces only what a playtest wrote, and checks before it starts."""

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from foredeck.catalog.files import BadFile, write_atomically
from foredeck.lab.playtest.people.comparing import PeopleReport
from foredeck.lab.playtest.replays import MARK, file_stem, replays_of
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.spreadsheet import Spreadsheet, is_header
from foredeck.lab.playtest.variants import Variant

HEAD = 2**16  # characters, which are enough to tell a file's kind


class FileKind(NamedTuple):
    name: str
    recognises: Callable[[str], object]  # from how a file starts

    def may_replace(self, path: Path) -> bool:
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            return True
        try:
            if not path.is_file():  # to open a pipe would wait for ever
                return False
            with path.open(encoding="utf-8", errors="replace") as file:
                head = file.read(HEAD)
        except OSError:
            return False
        return not head or bool(self.recognises(head))

    def check(self, path: Path) -> None:
        if not self.may_replace(path):
            raise BadFile(f"{path} is not {self.name} of a playtest, and is left as it is. Choose another name.")

    def write(self, path: Path, text: str) -> Path:
        """Where it went: beside `path`, if something else has come to lie there."""
        path = path if self.may_replace(path) else _unused(path)
        write_atomically(path, text)
        return path


REPORT = FileKind("the report", lambda head: '\n<p class="question">A Foredeck playtest</p>\n' in head)
CSV = FileKind("the CSV", lambda head: is_header(head.partition("\n")[0]))
RECORD = FileKind("a record", lambda head: f'\n "table": {json.dumps(MARK)},\n' in head)
# Release 0.1.0 did not mark its records, so these may be anybody's. They are not replaced, and do not stop a run.
UNMARKED_RECORD = FileKind("a record", lambda head: '\n "table": {},\n' in head)


@dataclass(frozen=True)
class Outputs:
    html: Path | None = None
    csv: Path | None = None
    records: Path | None = None  # a folder
    always_html: bool = False  # under a name of its own, if none is given

    def check(self, variants: Sequence[Variant] = ()) -> None:
        for path, kind in ((self.html, REPORT), (self.csv, CSV)):
            if path is not None:
                if path.suffix.lower() in (".py", ".toml"):
                    raise BadFile(f"Will not write to {path}, which is named like a file of rules.")
                if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
                    raise BadFile(f"Cannot write {path}: it is a folder, not a file.")
                _check_folder(path.parent, path)
                kind.check(path)
        paths = [Path(os.path.realpath(path)) for path in (self.html, self.csv, self.records) if path is not None]
        for path in paths:
            if paths.count(path) > 1:
                raise BadFile(f"Two outputs cannot both be {path}.")
        if self.records is not None:
            _check_folder(self.records if os.path.lexists(self.records) else self.records.parent, self.records)
            _check_records(self.records, variants)
        if self.always_html and self.html is None:
            _check_folder(Path(), Path("the report"))

    def write(self, results: Results, command: str, people: PeopleReport | None = None) -> list[str]:
        """A line for each thing written."""
        written, variants = [], results.plan.lineup.variants
        if self.csv is not None:  # first, so that the report does not take its name
            rows = "".join([Spreadsheet(variants).header(), *results.evidence.rows])
            written.append(_told("A row for each game", self.csv, CSV.write(self.csv, rows)))
        if self.html is not None or self.always_html:
            page = report(results, command, people)
            html = self.html or _unused(Path(f"{file_stem(variants[0])}-playtest.html"))
            written.insert(0, _told("The report", html, REPORT.write(html, page)))
        if self.records is not None:
            folder = self.records if self.records.is_dir() else _unused(self.records)
            folder.mkdir(exist_ok=True)
            written.append(_told("Games to replay", self.records, folder))
            for replay in (replay for profile in results.profiles for replay in replays_of(results, profile)):
                wanted = folder / replay.file
                if (record := replay.record()) and (path := RECORD.write(wanted, record)) != wanted:
                    written.append(_told(f"Game {replay.number}", wanted, path))
        return written


def _check_folder(folder: Path, target: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112
        raise BadFile(f"Cannot write {target}: there is no folder {folder}.")
    if not os.access(folder, os.W_OK):
        raise BadFile(f"Cannot write {target}: the folder {folder.resolve()} is read-only.")


def _check_records(folder: Path, variants: Sequence[Variant]) -> None:
    """Which games will be kept is not known yet, so every name that one might take is checked."""
    for stem in set(map(file_stem, variants)):
        for path in sorted(folder.glob(f"{stem}-*.json")):
            if re.fullmatch(rf"{stem}(-\d+)?-game-\d+", path.stem) and not UNMARKED_RECORD.may_replace(path):
                RECORD.check(path)


def _unused(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{copy}") if copy > 1 else path for copy in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _told(what: str, wanted: Path, path: Path) -> str:
    return f"{what}: {path}" + (f" (another file is at {wanted}, and is left as it is)" if path != wanted else "")
