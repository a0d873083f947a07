"""Splits a typed line into words."""

import re
import unicodedata
from functools import lru_cache
from typing import TypeAlias

from foredeck.games.kit import english

Words: TypeAlias = tuple[str, ...]

# Letters and digits part company, so "7h" is "7 h". A minus sign or a decimal point stays with its number,
# and the ends of "4th", "I'd" and "Bosun's" stay as they are, or they would be cards and suits.
WORD = re.compile(r"\d+\.\d+|(?<!\w)-\d+|\d+(?:(?:st|nd|rd|th)\b)?|(?:(?<=\w)')?[^\W\d_]+|[^\w\s,.;:!?¿؟‽'\"“”‘()]")
PLAIN_MARKS = str.maketrans("–’`", "-''")
NUMBERS = {word: number for number, word in enumerate(english.NUMBER_WORDS.split())}
UNSEEN = dict.fromkeys([0xFE0E, 0xFE0F, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0xFEFF])


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(UNSEEN).translate(PLAIN_MARKS)
    return tuple(str(int(word)) if word.isdecimal() and len(word) < 10 else word for word in WORD.findall(plain))


def number_of(word: str) -> int | None:
    if word.isdecimal():
        return int(word) if len(word) < 10 else None
    return NUMBERS.get(word)


def has_phrase(words: Words, phrase: str) -> bool:
    wanted = words_of(phrase)
    return any(words[start : start + len(wanted)] == wanted for start in range(len(words)))


def stem(word: str) -> str:
    """The same for "discard", "discards" and "discarded"."""
    return word.removesuffix("ed") if len(word) > 5 and word.endswith("ed") else word.removesuffix("s") or word
