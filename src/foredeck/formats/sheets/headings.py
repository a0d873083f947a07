"""Finds the row of headings, and what each column is for."""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from foredeck.catalog.files import BadFile
from foredeck.catalog.spelling import folded
from foredeck.engine.cards import OWN_FIELDS
from foredeck.engine.errors import either, quote, suggest
from foredeck.formats.sheets.grid import Grid, Row, check_size, is_workbook, letters, text_grids, workbook_grids

MOST_ROWS_ABOVE = 50
LONGEST_HEADING = 60
# The headings of each of a card's own fields. Of several in one sheet the first is taken, and the rest are attributes.
HEADINGS = {
    "name": "name card_name cardname card_title title card names nom nombre nome naam namn navn nazwa kartenname karte",
    "copies": "copies qty quantity count number_of_copies no_of_copies of_copies num_copies card_count how_many "
    "copies_in_deck in_deck amount anzahl menge quantité exemplaires cantidad copias quantità quantidade aantal antal",
    "description": "text card_text rules_text description desc rules rule effect_text ability_text effect effects "
    "ability beschreibung texte texto testo tekst descripción",
    "picture": "picture image art artwork img pic illustration picture_file image_file image_path art_file bild imagen",
    "colour": "colour color card_colour card_color farbe couleur colore kleur",
    "rank": "rank",
    "suit": "suit",
}
FIELD_OF = {heading: field for field, headings in HEADINGS.items() for heading in headings.split()}
# The rules may well ask for these by name, so they are attributes too.
ALSO_ATTRIBUTES = ("effect", "effects", "ability", "rule", "rules", "amount", "count")


class Columns(NamedTuple):
    grid: Grid
    row: int
    fields: dict[str, int]
    attributes: dict[str, int]

    def place(self, row: int, column: int) -> str:
        heading = self.grid.rows[self.row].get(column)
        return self.grid.place(row, column) + ("" if heading is None else f" ({' '.join(str(heading).split())})")


def attribute_name(heading: object) -> str:
    """So "Victory Points" is victory_points."""
    text = unicodedata.normalize("NFKC", str(heading)).casefold()
    kept = "".join(letter if f"a{letter}".isidentifier() else " " for letter in re.sub("['’]", "", text))
    return "_".join(kept.replace("_", " ").split())


def columns_in(data: bytes, name: str, tab: str | None) -> Columns:
    if is_workbook(data, name):
        grid = _chosen_tab(workbook_grids(data, name), name, tab)
    else:
        grid = max(text_grids(data, name), key=lambda grid: _heading_row(grid)[0])
    fit, row = _heading_row(grid)
    if not grid.rows:
        raise BadFile(f"{grid.what} is empty.")
    if not any(fit):
        raise BadFile(f"{grid.what} has no column headed Name. Put a row of headings above the cards, with that in it.")
    check_size(grid)
    return _columns(grid, row)


def _chosen_tab(grids: list[Grid], name: str, tab: str | None) -> Grid:
    if tab is not None:
        named = [grid for grid in grids if folded(grid.tab) == folded(tab)]
        if not named:
            raise BadFile(f"{name} has no tab {quote(tab)}. {suggest(tab, [grid.tab for grid in grids])}")
        return named[0]
    listing = [grid for grid in grids if not grid.hidden and any(_heading_row(grid)[0])]
    likely = [grid for grid in listing if folded(grid.tab) == "cards"]
    likely = likely or [grid for grid in listing if _heading_row(grid)[0][0] > 1] or listing or grids[:1]
    if len(likely) != 1:
        tabs = either([quote(grid.tab) for grid in likely], "and")
        raise BadFile(f'{name} has cards on the tabs {tabs}. Choose one: read_sheet("{name}", tab="...").')
    return likely[0]


def _heading_row(grid: Grid) -> tuple[tuple[int, int], int]:
    """How well the likeliest row fits, and its number. A title may say "Name" too, but has fewer headings."""
    rows = islice(grid.rows.items(), MOST_ROWS_ABOVE)
    return max([(_fit(row), number) for number, row in rows], key=lambda found: found[0], default=((0, 0), 0))


def _fit(row: Row) -> tuple[int, int]:
    fields = {FIELD_OF.get(_bare(cell)) for cell in islice(row.values(), 1000)} - {None}
    return (len(fields), len(row)) if "name" in fields else (0, 0)


def _bare(heading: object) -> str:
    """Without a remark, as in "Qty (per deck)"."""
    return attribute_name(re.sub(r"\s\(.*\)$", "", str(heading)[: 2 * LONGEST_HEADING]))


def _columns(grid: Grid, row: int) -> Columns:
    columns, headings = Columns(grid, row, {}, {}), grid.rows[row]
    bare = {_bare(headings[column]): column for column in sorted(headings, reverse=True)}
    for field, names in HEADINGS.items():
        if found := [bare[name] for name in names.split() if name in bare]:
            columns.fields[field] = found[0]
    seen: dict[str, int] = {}
    for column, heading in headings.items():
        name, place = attribute_name(heading), columns.place(row, column)
        if heading == "#" and not _counts_rows(grid, row, column):
            name = "number" if columns.fields.setdefault("copies", column) != column else ""
        if not name:
            continue
        if len(name) > LONGEST_HEADING:
            raise BadFile(f"{grid.place(row, column)}: a heading has up to {LONGEST_HEADING} characters.")
        if seen.setdefault(name, column) != column:
            raise BadFile(f"{place}: column {letters(seen[name])} is called {name} too. Rename one of them.")
        if column not in columns.fields.values() or name in ALSO_ATTRIBUTES:
            if name in OWN_FIELDS:
                raise BadFile(f"{place}: {_clash(columns, name)} Give this column another heading.")
            columns.attributes[name] = column
    return columns


def _clash(columns: Columns, name: str) -> str:
    if name in FIELD_OF:
        return f"column {letters(columns.fields[FIELD_OF[name]])} already gives a card's {FIELD_OF[name]}."
    return f"card.{name} is something that Foredeck keeps for every card."


def _counts_rows(grid: Grid, row: int, column: int) -> bool:
    """A column headed "#" has either each card's copies, or 1, 2, 3 and so on."""
    cells = [str(cells[column]) for number, cells in grid.rows.items() if number > row and column in cells]
    return len(cells) > 2 and all(map(str.isdecimal, cells)) and cells == sorted(set(cells), key=lambda c: c.zfill(9))
