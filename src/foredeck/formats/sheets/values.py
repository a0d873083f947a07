"""The type of a column, and the value of each of its cells."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from foredeck.engine.errors import quote
from foredeck.formats.sheets.grid import Cell

LONGEST_TEXT = 2000
LARGEST_NUMBER = 10**15
NOTHING = {"-", "–", "—", "n/a", "none"}  # among numbers
YES = {"true", "yes", "y", "x", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui", "sí"}
NO = {"false", "no", "n", "falsch", "faux", "falso", "nein", "non"}
ERROR = re.compile(r"#(?:[A-ZÜ/0]{3,9}[!?]|N/A|NV)|Err:\d{3}")
# These would move a terminal's cursor, turn its text around, or be taken for a player's name in a sentence.
UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u200b\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufeff]")
# How a number is spelt with each decimal mark.
SPELLINGS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other} '’]\d{{3}})+)(?:[{mark}]\d+)?|[{mark}]\d+)(?:E[+-]\d\d)?", re.ASCII
    )
    for mark, other in (".,", ",.")
}


class BadCell(Exception):
    def __init__(self, row: int, reason: str) -> None:
        super().__init__(reason)
        self.row = row


def plain_text(text: str) -> str:
    lines = unicodedata.normalize("NFC", text.replace("_x000D_", "")).splitlines()  # Excel's way to write a return
    return "\n".join(" ".join(UNSAFE.sub("", " ".join(line.split())).split()) for line in lines).strip()


def texts(cells: Mapping[int, Cell]) -> dict[int, str]:
    found = {}
    for row, cell in cells.items():
        text = f"{cell:.15g}" if isinstance(cell, float) else str(cell)
        if len(text) > LONGEST_TEXT:
            raise BadCell(row, f"a cell has up to {LONGEST_TEXT:,} characters.")
        if ERROR.fullmatch(text):
            raise BadCell(row, f"its formula gives the error {text}")
        found[row] = plain_text(text)
    return found


def decimal_mark(cells: Iterable[Cell]) -> str | None:
    """The one that a sheet uses, if its numbers show it. It settles whether "1,500" is more than a thousand."""
    marks = {next(iter(read)) for cell in cells if isinstance(cell, str) and len(read := _readings(cell)) == 1}
    return marks.pop() if len(marks) == 1 else None


def number_in(cell: Cell) -> float | None:
    """Its likeliest value, if it is a number."""
    return next(iter(_readings(str(cell)).values()), None)


def numbers(cells: Mapping[int, Cell], mark: str | None, advice: str = "") -> dict[int, int | float]:
    found: dict[int, int | float] = {}
    for row, text in texts(cells).items():
        if text.lower() in NOTHING:
            found[row] = 0
            continue
        read = _readings(text)
        if not isinstance(cells[row], str) and "." in read:  # a workbook says that it is a number
            read = {".": read["."]}
        if not read:
            raise BadCell(row, f"{quote(text)} is not a number.{advice}")
        if len(set(read.values())) > 1 and mark is None:
            small, large = sorted(read.values(), key=abs)
            raise BadCell(row, f"{quote(text)} could be {large:.0f} or {small:g}. Write {large:.0f}, or {small:.4f}.")
        value = read.get(mark or "", next(iter(read.values())))
        if abs(value) >= LARGEST_NUMBER:
            raise BadCell(row, "a number has up to 15 digits.")
        found[row] = int(value) if value.is_integer() else value
    return found


def typed(cells: Mapping[int, Cell], mark: str | None, name: str) -> tuple[Mapping[int, object], object]:
    """A column's values, and that of an empty cell. Among numbers, a stray word is more likely a slip than a value."""
    written = texts(cells)
    words = [text.lower() for text in written.values() if text.lower() not in NOTHING]
    if words and set(words) <= YES | NO:
        return {row: text.lower() in YES for row, text in written.items()}, False
    if 2 * sum(bool(_readings(word)) for word in words) >= len(words):
        advice = f' Correct it, or have the whole column read as text: read_sheet(..., as_text=["{name}"]).'
        return numbers(cells, mark, advice), 0
    return written, ""


def _readings(text: str) -> dict[str, float]:
    """Its value with each decimal mark that it can be read with."""
    if len(text) > 40:
        return {}
    plain = unicodedata.normalize("NFKC", text).upper().replace("−", "-").replace("–", "-").removeprefix("'")
    plain = re.sub(r" ?[$€£¥] ?", "", plain).strip()
    digits, scale = (plain[:-1].strip(), 100) if plain.endswith("%") else (plain, 1)
    return {
        mark: float(re.sub(rf"[^\dE+\-{mark}]", "", digits).replace(",", ".")) / scale
        for mark, spelling in SPELLINGS.items()
        if spelling.fullmatch(digits)
    }
