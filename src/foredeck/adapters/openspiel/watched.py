"""A hidden pile's `cards`, which tells the dealer what the rules read of it."""

import sys
from collections.abc import Iterator
from functools import partialmethod
from typing import TYPE_CHECKING, Any, SupportsIndex

from foredeck.engine import Card

if TYPE_CHECKING:
    from foredeck.adapters.openspiel.dealer import Dealer


class Watched(list[Card]):
    def __init__(self, cards: list[Card], dealer: "Dealer", name: str) -> None:
        super().__init__(cards)
        self.dealer, self.name = dealer, name

    def __getitem__(self, where: SupportsIndex | slice) -> Any:
        found = super().__getitem__(where)
        if isinstance(where, slice):
            self.dealer.look(self.name, range(len(self))[where])
        elif not _called_by_engine():
            self.dealer.look(self.name, [range(len(self))[where]])
        return found

    def __iter__(self) -> Iterator[Card]:
        if not _called_by_engine():
            self.dealer.look(self.name, range(len(self)))
        return super().__iter__()

    def __reversed__(self) -> Iterator[Card]:
        return (self[height] for height in reversed(range(len(self))))

    def __contains__(self, card: object) -> bool:
        return self.count(card) > 0

    def count(self, card: Any) -> int:
        self.dealer.count(self.name)
        return super().count(card)

    def __radd__(self, other: list[Card]) -> list[Card]:
        return [*other, *self[:]]

    def _whole(self, method: str, *args: object) -> Any:
        return getattr(self[:], method)(*args)


for _method in ("__add__", "__mul__", "__eq__", "__ne__", "__repr__", "copy", "index"):
    setattr(Watched, _method, partialmethod(Watched._whole, _method))


def _called_by_engine() -> bool:
    """Its events say what it does. Compiled, it reads a list without asking, so it is ignored when plain too."""
    return bool(sys._getframe(2).f_globals.get("__name__", "").startswith("foredeck.engine."))
