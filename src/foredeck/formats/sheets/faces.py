"""From a sheet's rows to the faces of its cards."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from math import isclose
from typing import Any, NamedTuple

from foredeck.catalog.assets import relative_name
from foredeck.catalog.files import BadFile
from foredeck.catalog.spelling import folded
from foredeck.engine import Face
from foredeck.engine.cards import NO_SUIT
from foredeck.engine.errors import quote, suggest
from foredeck.formats.sheets.grid import Cell, Fault, Row, letters
from foredeck.formats.sheets.headings import Columns, attribute_name, columns_in
from foredeck.formats.sheets.values import BadCell, decimal_mark, number_in, numbers, texts, typed

MOST_KINDS = 2000
MOST_CARDS = 10_000  # with their copies
LONGEST_NAME = 80
TOTALS = {"total", "totals", "total_cards", "grand_total", "summe", "gesamt", "totale", "totaal"}
COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}|[^\W\d_]+(?:[ /&,-]+[^\W\d_]+){0,5}|")


class Sheet(NamedTuple):
    faces: list[Face]
    suits: list[str]
    pictures: dict[str, str]  # the first cell that names each


@lru_cache(maxsize=16)  # a rules file is run again once its sheets are known
def faces_in(data: bytes, name: str, tab: str | None, as_text: tuple[str, ...]) -> Sheet:
    return _Reader(columns_in(data, name, tab), posixpath.dirname(name)).sheet(as_text)


def notation(name: str) -> str:
    """A name as one word, for moves and records: "Ann, the Bold" is Ann-the-Bold."""
    return "-".join(name.replace(",", " ").split())


class _Reader:
    def __init__(self, columns: Columns, folder: str) -> None:
        self.columns, self.folder, self.what = columns, folder, columns.grid.what
        self.rows = dict(self._card_rows())
        self.mark = decimal_mark(cell for row in self.rows.values() for cell in row.values())

    def sheet(self, as_text: tuple[str, ...]) -> Sheet:
        if not self.rows:
            raise BadFile(f"{self.what} has no cards under its headings, which are in row {self.columns.row}.")
        names, suits = self._field("name", _name), self._field("suit", _one_line)
        suit_names = list(dict.fromkeys(suit for suit in suits.values() if suit))
        fields: dict[str, Mapping[int, Any]] = {
            "suit": {row: suit_names.index(suit) if suit else NO_SUIT for row, suit in suits.items()},
            "rank": self._whole("rank", " For ranks that are words, give the column another heading."),
            "copies": self._whole("copies"),
            "description": self._field("description", str),
            "colour": self._field("colour", _colour),
            "picture": self._field("picture", lambda text: relative_name(text, self.folder)),
        }
        attributes = self._attributes([attribute_name(name) for name in as_text])
        faces = {
            row: Face(notation(names[row]), names[row])._replace(
                attributes={name: values.get(row, empty) for name, (values, empty) in attributes.items()},
                **{field: values[row] for field, values in fields.items() if row in values},
            )
            for row in self.rows
        }
        column = self.columns.fields.get("picture", 0)
        pictures = {picture: self.columns.place(row, column) for row, picture in [*fields["picture"].items()][::-1]}
        return Sheet(self._each_once(faces), suit_names, dict(reversed(pictures.items())))

    def _card_rows(self) -> Iterator[tuple[int, Row]]:
        """Not the rows that are remarks, totals or the headings again."""
        columns, rows = self.columns, self.columns.grid.rows
        headings = rows[columns.row]
        below = {number: row for number, row in rows.items() if number > columns.row and row != headings}
        is_wide, last_few = any(len(row) > 1 for row in below.values()), list(below)[-3:]
        for number, whole in below.items():
            row = {column: cell for column, cell in whole.items() if column in headings}
            is_remark = re.match(r"#\s|//", str(whole[min(whole)]))
            if not (is_remark or self._is_blank(row) or (number in last_few and self._is_total(number, below))):
                self._check_row(number, whole, is_wide)
                yield number, row

    def _is_blank(self, row: Row) -> bool:
        """But for what formulas, tick boxes and the rows' numbers leave in it."""
        headings = self.columns.grid.rows[self.columns.row]
        cells = [str(cell).lower() for column, cell in row.items() if headings[column] != "#"]
        return self.columns.fields["name"] not in row and set(cells) <= {"0", "false"}

    def _is_total(self, number: int, rows: dict[int, Row]) -> bool:
        """It has only numbers, and is called a total or adds a column up. "Sum" alone might be a card."""
        row = rows[number]
        label = attribute_name(" ".join(str(cell) for cell in row.values() if number_in(cell) is None))
        if label not in ("", "sum"):
            return label in TOTALS
        above = [cells for other, cells in rows.items() if other < number]
        return (bool(label) or self.columns.fields["name"] not in row) and any(
            isclose(number_in(cell) or -1, sum(number_in(each) or 0 for each in cells))
            for column, cell in row.items()
            for whole in [[other[column] for other in above if column in other]]
            for cells in (whole, [each for each in whole if not isinstance(each, str)])  # SUM passes over text
        )

    def _check_row(self, number: int, row: Row, is_wide: bool) -> None:
        columns = self.columns
        name, headings = columns.fields["name"], columns.grid.rows[columns.row]
        remark = "If the row is a remark, begin it with # and a space."
        for column, cell in row.items():
            if isinstance(cell, Fault) and column in headings:
                raise BadFile(f"{columns.place(number, column)}: {cell.reason}")
        if name not in row:
            raise BadFile(f"{columns.place(number, name)}: the card has no name. {remark}")
        if len(row) == 1 and is_wide and "copies" in columns.fields:
            place = columns.place(number, columns.fields["copies"])
            raise BadFile(f"{place}: {quote(row[name])} has only a name. If it is a card, give its copies. {remark}")
        if max(headings) + 1 in row and not columns.grid.tab:  # the cells before it may each be a column too far right
            raise BadFile(
                f"{columns.place(number, max(headings) + 1)}: {quote(row[max(headings) + 1])} has no heading. "
                "Give the column one; or if a comma has split a cell in two, put that cell in quote marks."
            )

    @contextmanager
    def _cells(self, column: int | None) -> Iterator[dict[int, Cell]]:
        try:
            yield {number: row[column] for number, row in self.rows.items() if column in row}
        except BadCell as error:
            raise BadFile(f"{self.columns.place(error.row, column or 0)}: {error}") from None

    def _field(self, field: str, read: Callable[[str], str]) -> dict[int, str]:
        found = {}
        with self._cells(self.columns.fields.get(field)) as cells:
            for row, text in texts(cells).items():
                try:
                    if text not in ("-", "–", "—") or field == "name":
                        found[row] = read(text)
                except BadFile as error:
                    raise BadCell(row, str(error)) from None
        return found

    def _whole(self, field: str, advice: str = "") -> Mapping[int, int | float]:
        with self._cells(self.columns.fields.get(field)) as cells:
            counts = {row: c.strip("x× ") or c if isinstance(c, str) else c for row, c in cells.items()}  # "3x"
            found = numbers(counts if field == "copies" else cells, self.mark, advice)
            for row, number in found.items():
                if not isinstance(number, int) or (field == "copies" and not 0 <= number <= MOST_CARDS):
                    limits = f" from 0 to {MOST_CARDS:,}" if field == "copies" else ""
                    raise BadCell(row, f"{quote(cells[row])} should be a whole number{limits}.")
        return found

    def _attributes(self, as_text: list[str]) -> dict[str, tuple[Mapping[int, object], object]]:
        for name in as_text:
            if name not in self.columns.attributes:
                raise BadFile(f"{self.what} has no attribute {quote(name)}. {suggest(name, self.columns.attributes)}")
        found = {}
        for name, column in self.columns.attributes.items():
            is_text = name in as_text or column == self.columns.fields.get("description")
            with self._cells(column) as cells:
                found[name] = (texts(cells), "") if is_text else typed(cells, self.mark, name)
        return found

    def _each_once(self, faces: dict[int, Face]) -> list[Face]:
        """Rows that say the same are copies of one card."""
        found: dict[str, tuple[int, Face]] = {}
        for row, face in faces.items():
            first, known = found.get(folded(face.text), (row, face._replace(copies=0)))
            if known._replace(copies=0) != face._replace(copies=0):
                raise BadFile(
                    f"{self.columns.place(row, self.columns.fields['name'])}: another card is called "
                    f"{quote(known.name)}, in {letters(self.columns.fields['name'])}{first}. "
                    "Players tell cards apart by name, so give each its own."
                )
            found[folded(face.text)] = first, face._replace(copies=known.copies + face.copies)
        if len(found) > MOST_KINDS or sum(face.copies for _, face in found.values()) > MOST_CARDS:
            raise BadFile(
                f"{self.what} has too many cards: up to {MOST_KINDS:,} kinds, and {MOST_CARDS:,} with copies."
            )
        return [face for _, face in found.values()]


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _name(text: str) -> str:
    if not notation(text) or len(text) > LONGEST_NAME:
        raise BadFile(f"a name has 1 to {LONGEST_NAME} characters, and not commas alone.")
    return _one_line(text)


def _colour(text: str) -> str:
    colour = re.sub(r"^(?=[0-9a-f]{6}$)", "#", _one_line(text).lower())
    if not COLOUR.fullmatch(colour):
        raise BadFile(f"{quote(text)} is not a colour. Write a word such as red, or a code such as #b03a2e.")
    return colour
