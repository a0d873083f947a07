"""Consoles that know fewer characters than Unicode has."""

import codecs
import io
import sys
import unicodedata

PLAINER = str.maketrans("“”‘’–—−·♣♦♥♠", "\"\"''----CDHS")


def make_do() -> None:
    """A character that the console lacks is written as the nearest that it has, and never ends the game."""
    codecs.register_error("nearest", _nearest)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "nearest"), (sys.stderr, "nearest")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(PLAINER))
    unaccented = "".join(part for part in parts if not unicodedata.combining(part))
    return unaccented.encode("ascii", "replace").decode(), error.end
