"""Work on bits and bytes that mypyc has no quick way to do.

These functions say what is meant. Most builds call their twins in primitives.h instead: see setup.py.
A word is a number from 0 to `WORD`. Nothing may reach past the end of a row.
"""

from typing import Final

from mypy_extensions import i64

WORD_BITS: Final = 62  # so many fit in a native integer, which is quickest to work with
WORD: Final = (1 << WORD_BITS) - 1


def count_bits(word: i64) -> i64:
    return int(word).bit_count()


def lowest_bit(word: i64) -> i64:
    """Its position. The word is not 0."""
    return int(word & -word).bit_length() - 1


def zero(row: bytearray, start: i64, stop: i64) -> None:
    row[start:stop] = bytes(stop - start)


def copy_into(target: bytearray, start: i64, source: bytearray) -> None:
    target[start : start + len(source)] = source


def add_where(row: bytearray, start: i64, word: i64, amount: i64) -> None:
    """Add to the byte at `start + n` for each bit n of a word, stopping at 255."""
    while word:
        if word & 1:
            row[start] = min(row[start] + amount, 255)
        start += 1
        word >>= 1
