"""A spreadsheet's cells, in the rows and columns that its program shows them in."""

import csv
import io
import re
import warnings
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from foredeck.catalog.files import BadFile, decode

MOST_ROWS = 5000  # that are not empty
MOST_COLUMNS = 200
LARGEST_UNPACKED = 32 * 2**20  # of a workbook's XML
SEPARATORS = ",;\t|"


class Fault(NamedTuple):
    """A cell that has no value to give."""

    reason: str


Cell: TypeAlias = str | int | float | bool | Fault
Row: TypeAlias = dict[int, Cell]  # those that are not empty, by column from 0


class Grid(NamedTuple):
    what: str  # the file, and the tab
    tab: str
    rows: dict[int, Row]  # those that are not empty, by number
    hidden: bool = False
    unclosed: int = 0  # the row at which a CSV file could not be read on

    def place(self, row: int, column: int) -> str:
        return f"{self.what}, row {row}, column {letters(column)}"


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def is_workbook(data: bytes, name: str) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0") or name.lower().endswith((".ods", ".numbers")):
        raise BadFile(f"{name} is a kind of spreadsheet that cannot be read. Save it as XLSX or CSV, with no password.")
    return data.startswith(b"PK\x03\x04")


def text_grids(data: bytes, name: str) -> list[Grid]:
    """A CSV file as each separator would part it. Its headings show which is meant."""
    text = decode(data, name).removeprefix("\ufeff")
    told = re.match(r'"?sep=(.)"?(\r\n?|\n)', text, re.IGNORECASE)  # Excel obeys this line, and does not show it
    return [_text_grid(text[told.end() if told else 0 :], name, mark) for mark in (told[1] if told else SEPARATORS)]


def _text_grid(text: str, name: str, separator: str) -> Grid:
    rows: dict[int, Row] = {}
    number = 0
    # After an unclosed quote this last row is swallowed, where a strict reader would refuse harmless quotes too.
    lines = csv.reader(io.StringIO(f"{text}\n\0", newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(lines, 1):
            if cells == ["\0"]:
                return Grid(name, "", rows)
            if any(map(str.strip, cells)):
                rows[number] = {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()}
            _check_size(name, len(rows), 0)
    except csv.Error:
        number += 1
    return Grid(name, "", rows, unclosed=number)


def workbook_grids(data: bytes, name: str) -> list[Grid]:
    """A grid for each tab. A formula gives the value that was saved with it."""
    from openpyxl import load_workbook  # slow to import, and most games do not need it

    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts if "/media/" not in part.filename) > LARGEST_UNPACKED:
            raise BadFile(f"{name} unpacks to more than {LARGEST_UNPACKED // 2**20} MB. Save its cards alone.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions that it passes over
            values, formulas = (load_workbook(io.BytesIO(data), data_only=only) for only in (True, False))
    except BadFile:
        raise
    except Exception as error:  # a damaged workbook can fail in any way
        raise BadFile(f"{name} is damaged, or is not an XLSX workbook. Save it again, as XLSX or CSV.") from error
    grids = []
    for tab in values.worksheets:
        rows: dict[int, Row] = defaultdict(dict)
        for row, column, cell in _cells(tab, formulas[tab.title]):
            rows[row][column - 1] = cell
        what = f"{name}, tab {tab.title}" if len(values.worksheets) > 1 else name
        grids.append(Grid(what, tab.title, dict(sorted(rows.items())), tab.sheet_state != "visible"))
    return grids


def _cells(tab: Any, formulas: Any) -> Iterator[tuple[int, int, Cell]]:
    """Cells that are merged downwards each have the value, as they seem to."""
    last_rows = {(merged.min_row, merged.min_col): merged.max_row for merged in tab.merged_cells.ranges}
    for (row, column), cell in tab._cells.items():  # iter_rows would make a million, up to one stray coloured cell
        value = cell.value.strip() if isinstance(cell.value, str) else cell.value
        if value is None and cell.data_type == "n" and formulas.cell(row, column).data_type == "f":
            value = Fault("Its formula was saved with no value. Open the file in a spreadsheet program, and save it.")
        elif not isinstance(value, str | int | float | None):
            value = str(value).removesuffix(" 00:00:00")  # a date or a time
        if value is not None and value != "":
            yield from ((each, column, value) for each in range(row, last_rows.get((row, column), row) + 1))


def check_size(grid: Grid) -> None:
    if grid.unclosed:
        raise BadFile(f'{grid.what}, row {grid.unclosed}: a cell opens with a quote mark ("), and never closes it.')
    _check_size(grid.what, len(grid.rows), len({column for row in grid.rows.values() for column in row}))


def _check_size(what: str, rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise BadFile(f"{what} is too large: a sheet has up to {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
