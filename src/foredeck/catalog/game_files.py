"""The files that a game is made of: listing them, and reading and keeping its pictures."""

import hashlib
import os
import shutil
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from foredeck.catalog.assets import DIGEST, PictureFile, read_picture, relative_name
from foredeck.catalog.files import BadFile, file_errors
from foredeck.catalog.home import home
from foredeck.catalog.modules import last_wanted
from foredeck.catalog.shelf import Entry
from foredeck.engine import Card

TRAINED = ".bot"


def files_used(entry: Entry) -> list[Path]:
    """A rules file, and then its helpers, sheets, pictures and trained bot, which lie in or below its folder.

    If the file has since failed to load, those that it asked for then are listed too, though they may not exist.
    An installed game has none.
    """
    source = entry.source
    if source is None:
        return []
    names = {*dict(source.helpers or ()), *dict(source.assets), *last_wanted(source.path)}
    names |= {relative_name(card.picture) for card in entry.box.pack.cards if card.picture}
    if trained_file(entry).is_file():
        names.add(trained_file(entry).name)
    return [Path(source.path), *[_folder(entry) / name for name in sorted(names)]]


def trained_file(entry: Entry) -> Path:
    """Where the game's trained bot is, if it has one: beside its rules file, or else in the user's data folder."""
    return _trained_file(entry, os.environ.get("FOREDECK_HOME"))


@lru_cache(maxsize=256)  # a bot asks at every move
def _trained_file(entry: Entry, _: str | None) -> Path:
    return (
        home() / entry.name / f"{entry.name}{TRAINED}"
        if entry.source is None
        else Path(entry.source.path).with_suffix(TRAINED)
    )


def rules_digest(entry: Entry) -> str:
    """It changes with the rules, their helpers and their sheets, and not with pictures or line endings."""
    source = entry.source
    if source is None:
        file = _folder(entry) / f"{entry.rules.__module__.rpartition('.')[2]}.py"
        texts = [file.read_text("utf-8", "replace") if file.is_file() else ""]
    else:
        texts = [source.text, *dict(source.helpers or ()).values()]
    faces = [(card.text, card.rank, card.suit, card.copies, *card.attributes.items()) for card in entry.box.pack.cards]
    lines = [line.rstrip() for text in texts for line in text.splitlines() if line.strip()]
    return hashlib.sha256(repr((lines, faces)).encode()).hexdigest()[:16]


def draft_of(entry: Entry) -> str | None:
    """What records call this version of a rules file. An installed game has no drafts."""
    return None if entry.source is None else rules_digest(entry)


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
    return Path(getattr(sys.modules.get(entry.rules.__module__), "__file__", None) or "").parent
