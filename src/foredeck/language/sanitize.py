"""Makes users' text, such as a name, safe to show and to speak."""

import unicodedata

# Persian, the Indic scripts and emoji need these, though they are invisible.
JOINERS = "\u200c\u200d"
TAGS = range(0xE0020, 0xE0080)  # they spell the flags of Scotland and Wales
MOST_MARKS = 6  # on one letter: more than any script needs, and too few to spill over other lines


def clean_text(text: str, longest: int = 40) -> str:
    """One line in any script, without the characters that move a cursor or turn the text around. It may be empty."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[: longest * 20]):
        category = unicodedata.category(character)
        marks = marks + 1 if category.startswith("M") else 0
        if character.isspace():
            kept.append(" ")
        elif marks <= MOST_MARKS and not _unsafe(character, category):
            kept.append(character)
    line = " ".join("".join(kept).split())[:longest].strip()
    return line if any(unicodedata.category(character)[0] not in "CZ" for character in line) else ""


def _unsafe(character: str, category: str) -> bool:
    code = ord(character)
    if category == "Cf":
        return character not in JOINERS and code not in TAGS
    return category in ("Cc", "Cs") or 0xFDD0 <= code <= 0xFDEF or code & 0xFFFE == 0xFFFE
