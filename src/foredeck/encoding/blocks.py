"""Where each thing stands in an observation: a row of bytes, in named blocks."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.engine.primitives import zero

FULL: Final = 255


def capped(count: i64) -> i64:
    if count > FULL:
        return FULL
    return count


@final
class BlockLayout:
    def __init__(self) -> None:
        self.blocks: Final[dict[str, slice]] = {}
        self.highs: Final[list[int]] = []  # the most that each entry can be; the least is 0

    def add(self, name: str, highs: list[int]) -> int:
        """Add a block, and say where it starts."""
        start = len(self.highs)
        self.highs.extend([min(max(high, 1), FULL) for high in highs])
        self.blocks[name] = slice(start, len(self.highs))
        return start

    def flags(self, name: str, count: int) -> int:
        return self.add(name, [1] * count)


@final
class Stretch:
    """Some neighbouring entries of a row."""

    def __init__(self, start: int, stop: int) -> None:
        self.start: Final[i64] = start
        self.stop: Final[i64] = stop

    def blank(self, row: bytearray) -> None:
        zero(row, self.start, self.stop)


@final
class NumberBlock:
    """A number from 0 to `span`: as it is if it fits a byte, and otherwise in decimal digits, so nothing is lost."""

    def __init__(self, layout: BlockLayout, name: str, span: int) -> None:
        self.span: Final = span
        self.digits: Final[i64] = 0 if span <= FULL else len(str(span))
        self.start: Final[i64] = layout.add(name, [9] * self.digits if self.digits else [span])

    def write(self, row: bytearray, number: int) -> None:
        number = min(number, self.span)
        place = self.start + self.digits
        while number > 0 and place > self.start:
            place -= 1
            row[place] = number % 10
            number //= 10
        if number > 0:
            row[place] = number


def seat_label(name: str, after: int) -> str:
    """An owned block's name: `hand:+0` is the observer's own, and `hand:+1` the next seat's."""
    return f"{name}:+{after}"
