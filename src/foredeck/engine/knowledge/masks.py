"""A set of copies of cards, as bits."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.primitives import WORD, WORD_BITS, count_bits

UNKNOWN: Final = -1


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Mask:
    """It never changes. Its bits are in two parts, since compiled code is slow with a number of over 62 bits.

    A place whose card is known has that copy's own mask, from `CardBits`. No other mask has a `kind`.
    """

    def __init__(self, low: i64, high: int, kind: i64 = UNKNOWN) -> None:
        self.low: Final = low
        self.high: Final = high
        self.kind: Final = kind

    def known(self) -> bool:
        return self.kind != UNKNOWN

    def meets(self, other: "Mask") -> bool:
        return self.low & other.low != 0 or (self.high != 0 and self.high & other.high != 0)

    def splits(self, other: "Mask") -> bool:
        """Whether it has some of the other's bits, and not all."""
        low, high = self.low & other.low, self.high & other.high
        return (low != 0 or high != 0) and (low != other.low or high != other.high)

    def same(self, other: "Mask") -> bool:
        return self.low == other.low and self.high == other.high

    def empty(self) -> bool:
        return self.low == 0 and self.high == 0

    def several(self) -> bool:
        low, high = self.low, self.high
        return low & (low - 1) != 0 or (high != 0 and (low != 0 or high & (high - 1) != 0))

    def count(self) -> i64:
        return self.count_among(self)

    def count_among(self, other: "Mask") -> i64:
        count, high = count_bits(self.low & other.low), self.high & other.high
        while high:
            count += count_bits(high & WORD)
            high >>= WORD_BITS
        return count

    def lowest(self) -> "Mask":
        return Mask(self.low & -self.low, 0) if self.low else Mask(0, self.high & -self.high)

    def each(self) -> "list[Mask]":
        """Its bits one by one, lowest first."""
        bits, rest = [], self
        while not rest.empty():
            bit = rest.lowest()
            bits.append(bit)
            rest = rest - bit
        return bits

    def __and__(self, other: "Mask") -> "Mask":
        return self.with_bits(self.low & other.low, self.high & other.high)

    def __or__(self, other: "Mask") -> "Mask":
        return self.with_bits(self.low | other.low, self.high | other.high)

    def __sub__(self, other: "Mask") -> "Mask":
        return self.with_bits(self.low & ~other.low, self.high ^ (self.high & other.high))

    def among(self, one: "Mask", other: "Mask") -> "Mask":
        """`self & one & other`, with no mask made on the way."""
        return self.with_bits(self.low & one.low & other.low, self.high & one.high & other.high)

    def with_bits(self, low: i64, high: int) -> "Mask":
        return self if low == self.low and high == self.high else Mask(low, high)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mask) and self.same(other)

    def __hash__(self) -> int:
        return hash((self.low, self.high))

    def __repr__(self) -> str:
        return f"Mask({self.low:#x}, {self.high:#x})"


NO_COPIES: Final = Mask(0, 0)
