"""A pack of cards from a spreadsheet. docs/sheets.md gives the format."""

import posixpath
import sys
from collections.abc import Iterable
from os import PathLike, fspath
from pathlib import Path

from foredeck.catalog.assets import Assets, assets_of, relative_name
from foredeck.catalog.files import BadFile
from foredeck.engine import Pack, pack
from foredeck.formats.sheets.faces import faces_in
from foredeck.formats.sheets.kept import with_kept_cards


def read_sheet(path: str | PathLike[str], tab: str | None = None, as_text: Iterable[str] = ()) -> Pack:
    """The cards of a CSV or XLSX file, whose path is from the folder of the rules file.

    `tab` chooses among a workbook's sheets. The columns named in `as_text` are text, even where they look like numbers.
    """
    caller = sys._getframe(1).f_globals
    assets = assets_of(caller.get("__name__", "")) or Assets(Path(caller.get("__file__") or "-").absolute().parent)
    given = Path(path)
    if given.is_absolute() and assets_of(caller.get("__name__", "")) is None:  # a program may name any file
        assets.folder = assets.folder if given.is_relative_to(assets.folder) else given.parent
    name = relative_name(fspath(given.relative_to(assets.folder) if given.is_relative_to(assets.folder) else path))
    sheet = faces_in(assets.sheet(name), name, tab, (as_text,) if isinstance(as_text, str) else tuple(as_text))
    for picture, place in sheet.pictures.items():
        try:
            assets.note_picture(picture)
        except BadFile as error:
            raise BadFile(f"{place}: {error}") from error
    faces, suits = sheet.faces, sheet.suits
    if len(assets.packs) < len(assets.cards):
        faces, suits = with_kept_cards(faces, suits, assets.cards[len(assets.packs)])
    cards = pack(posixpath.basename(name), faces, suits)
    assets.packs.append(cards)
    return cards
