"""The files that a game is made of: listing them, and reading and keeping its pictures."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

from foredeck.catalog.assets import DIGEST, PictureFile, read_picture, relative_name
from foredeck.catalog.files import BadFile, file_errors
from foredeck.catalog.modules import last_wanted
from foredeck.catalog.shelf import Entry
from foredeck.engine import Card


def files_used(entry: Entry) -> list[Path]:
    """A rules file, and then its helpers, sheets and pictures, which lie in or below its folder.

    If the file has since failed to load, those that it asked for then are listed too, though they may not exist.
    An installed game has none.
    """
    source = entry.source
    if source is None:
        return []
    names = {*dict(source.helpers or ()), *dict(source.assets), *last_wanted(source.path)}
    names |= {relative_name(card.picture) for card in entry.box.pack.cards if card.picture}
    return [Path(source.path), *[_folder(entry) / name for name in sorted(names)]]


def picture_of(entry: Entry, card: Card, kept: Path | None = None) -> PictureFile | None:
    """None if the card has no picture, or its file has gone. `kept` is a folder that `keep_pictures` has filled."""
    digest = _digests(entry).get(card.picture)
    places = [(kept, digest)] if kept and digest else []
    for folder, name in [*places, (_folder(entry), card.picture)] if card.picture else ():
        with suppress(BadFile):
            return read_picture(folder, name)
    return None


def keep_pictures(entry: Entry, kept: Path) -> None:
    """Copy those of a game that was just loaded, once each, so that it has them whatever becomes of their files."""
    for name, digest in _digests(entry).items():
        if not (kept / digest).exists():
            with suppress(BadFile), file_errors("copy", Path(name)):
                shutil.copyfile(_folder(entry) / name, kept / f"{digest}.part").replace(kept / digest)


def _digests(entry: Entry) -> dict[str, str]:
    assets = entry.source.assets if entry.source else ()
    return {name: kept.removeprefix(DIGEST) for name, kept in assets if kept.startswith(DIGEST)}


def _folder(entry: Entry) -> Path:
    return Path(sys.modules[entry.rules.__module__].__file__ or "").parent
