"""The files that a playtest writes. Their places are checked before it starts, so that no run is wasted."""

import os
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from foredeck.catalog.files import BadFile, write_atomically
from foredeck.lab.playtest.replays import file_stem, replays_of
from foredeck.lab.playtest.report import report
from foredeck.lab.playtest.results import Results
from foredeck.lab.playtest.spreadsheet import Spreadsheet


@dataclass(frozen=True)
class Outputs:
    html: Path | None = None
    csv: Path | None = None
    records: Path | None = None  # a folder
    always_html: bool = False  # under a name of its own, if none is given

    def check(self) -> None:
        files = [path for path in (self.html, self.csv) if path is not None]
        for path in files:
            if path.suffix.lower() in (".py", ".toml"):
                raise BadFile(f"Will not write to {path}, which is named like a file of rules.")
            if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
                raise BadFile(f"Cannot write {path}: it is a folder, not a file.")
            _check_folder(path.parent, path)
        if len({path.resolve() for path in files}) < len(files):
            raise BadFile(f"The report and the CSV cannot both be {self.html}.")
        if self.records is not None:
            _check_folder(self.records if os.path.lexists(self.records) else self.records.parent, self.records)
        if self.always_html and self.html is None:
            _check_folder(Path(), Path("the report"))

    def write(self, results: Results, command: str) -> list[str]:
        """A line for each thing written."""
        written = []
        if html := self.html or (self.always_html and _unused_name(results)):
            write_atomically(html, report(results, command))
            written.append(f"The report: {html}")
        if self.csv is not None:
            header = Spreadsheet(results.plan.lineup.variants).header()
            write_atomically(self.csv, "".join([header, *results.evidence.rows]))
            written.append(f"A row for each game: {self.csv}")
        if self.records is not None:
            self.records.mkdir(exist_ok=True)
            for replay in (replay for profile in results.profiles for replay in replays_of(results, profile)):
                if record := replay.record():
                    write_atomically(self.records / replay.file, record)
            written.append(f"Games to replay: {self.records}")
        return written


def _check_folder(folder: Path, target: Path) -> None:
    if not os.path.isdir(folder):  # noqa: PTH112
        raise BadFile(f"Cannot write {target}: there is no folder {folder}.")
    if not os.access(folder, os.W_OK):
        raise BadFile(f"Cannot write {target}: the folder {folder.resolve()} is read-only.")


def _unused_name(results: Results) -> Path:
    stem = f"{file_stem(results.profiles[0])}-playtest"
    names = (Path(f"{stem}-{copy}.html" if copy > 1 else f"{stem}.html") for copy in count(1))
    return next(name for name in names if not os.path.lexists(name))
