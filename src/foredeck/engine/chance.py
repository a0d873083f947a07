"""The one source of randomness: xoshiro128**, which clones cheaply and is alike on every platform."""

from collections.abc import Sequence
from typing import Any, Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

# Native integers wrap only when compiled, so every step masks, and no product passes 63 bits.
WORD: Final = 0xFFFFFFFF


def _scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


def _listed(items: Sequence[T]) -> list[T]:
    return [items[place] for place in range(len(items))]


@final
class Chance:
    def __init__(self, seed: int = 0) -> None:
        self.a: i64 = 0
        self.b: i64 = 0
        self.c: i64 = 0
        self.d: i64 = 0
        # With one, nothing is left to the generator: a solver wants every outcome, each with its probability.
        self.dealer: Any = None
        self.seed(seed)

    def seed(self, seed: int) -> None:
        """Start again from the low 128 bits of `seed`."""
        self._start(seed & WORD, seed >> 32 & WORD, seed >> 64 & WORD, seed >> 96 & WORD)

    def seed_from(self, other: "Chance") -> None:
        self._start(other.word(), other.word(), other.word(), other.word())

    def _start(self, a: i64, b: i64, c: i64, d: i64) -> None:
        # Two rounds, so that every word depends on the whole seed and neighbouring seeds part at once.
        for _ in range(2):
            a = _scramble((a + d + 0x1E3779B9) & WORD)
            b = _scramble((b + a + 0x3C6EF372) & WORD)
            c = _scramble((c + b + 0x5AA66D2B) & WORD)
            d = _scramble((d + c + 0x78DDE6E4) & WORD)
        self.a, self.b, self.c = a, b, c
        self.d = d if a | b | c | d else 1  # the generator never leaves all zeros

    def word(self) -> i64:
        """32 random bits."""
        a, b = self.a, self.b
        product: i64 = (b * 5) & WORD
        result: i64 = ((((product << 7) | (product >> 25)) & WORD) * 9) & WORD
        c: i64 = self.c ^ a
        d: i64 = self.d ^ b
        self.a = a ^ d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & WORD)
        self.d = ((d << 11) | (d >> 21)) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """One of 0 to `bound` - 1, all exactly as likely. `bound` is under 2**31."""
        if self.dealer is not None:
            return i64(self.dealer.below(bound))
        return self._below(bound)

    def _below(self, bound: i64) -> i64:
        product: i64 = self.word() * bound
        if product & WORD < bound:
            product = self._evened(product, bound)
        return product >> 32

    def _evened(self, product: i64, bound: i64) -> i64:
        uneven: i64 = (WORD + 1 - bound) % bound
        while product & WORD < uneven:
            product = self.word() * bound
        return product

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def pick(self, items: Sequence[T]) -> T:
        listed: list[T] = items if isinstance(items, list) else _listed(items)
        if self.dealer is not None:
            return listed[int(self.dealer.pick(listed))]
        return listed[self._below(len(listed))]

    def insert(self, item: T, items: list[T]) -> int:
        """Put `item` in at a random place, and say which."""
        if self.dealer is not None:
            return int(self.dealer.insert(item, items))
        place: int = self.below(len(items) + 1)
        items.insert(place, item)
        return place

    def shuffle(self, items: list[T]) -> None:
        if self.dealer is not None:
            self.dealer.shuffle(items)
            return
        last: i64 = len(items) - 1
        while last > 0:
            other = self._below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    @property
    def state(self) -> tuple[int, int, int, int]:
        return self.a, self.b, self.c, self.d

    def restore(self, state: tuple[int, int, int, int]) -> None:
        self.a, self.b, self.c, self.d = state

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self.state,)


def _revive(state: tuple[int, int, int, int]) -> Chance:
    chance = Chance()
    chance.restore(state)
    return chance
