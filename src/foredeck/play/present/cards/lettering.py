"""How large words can be set in a given room. No font is at hand, so widths are estimates, on the wide side."""

import re
import unicodedata
from functools import lru_cache
from math import ceil

SPACE = 0.25
STEP = 0.96


@lru_cache(maxsize=8192)
def _width(letter: str) -> float:
    """In ems."""
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "So":
        return 1.08
    if ord(letter) > 0xFF:
        return 0.8 if letter.isupper() else 0.66
    if letter in "mwMW@%":
        return 0.9
    if letter in "iljI.,:;'!()|":
        return 0.3
    return 0.4 if letter in "tfrs-" else 0.68 if letter.isupper() else 0.53


def width(text: str) -> float:
    return sum(SPACE if letter == " " else _width(letter) for letter in text)


def longest_word(text: str) -> float:
    """Chinese and Japanese may break anywhere."""
    return max((width(word) for word in re.split(r"[\s\u2e80-\u9fff]|(?<=-)", text)), default=0)


def lines(text: str, size: float, room: float) -> int:
    count, ems = 0, room / size
    for paragraph in text.splitlines():
        count, used = count + 1, -SPACE
        for word in map(width, paragraph.split()):
            if used + SPACE + word <= ems:
                used += SPACE + word
            else:
                rows = max(1, ceil(word / (ems - 0.5))) if word > ems else 1
                count += rows if used > 0 else rows - 1
                used = word - (rows - 1) * (ems - 0.5)
    return count


def sizes(largest: float, smallest: float) -> list[float]:
    found = [largest]
    while found[-1] > smallest:
        found.append(max(smallest, round(found[-1] * STEP, 2)))
    return found


def size_for_lines(text: str, room: float, most: int, largest: float, smallest: float) -> float:
    """The largest size at which the text takes so many lines and no word is broken, or else the smallest."""
    word = longest_word(text)
    fitting = (size for size in sizes(largest, smallest) if word * size <= room and lines(text, size, room) <= most)
    return next(fitting, smallest)


def shortened(text: str, size: float, room: float, most: int, mark: str) -> str:
    """As much of the text as takes so many lines with the mark after it."""
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if lines(text[:middle] + mark, size, room) <= most else (low, middle - 1)
    whole_words = text[: low + 1].rpartition(" ")[0]
    return (whole_words if len(whole_words) > low - 20 else text[:low]).rstrip() + mark
