"""Typed options: a game's variants and house rules."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

from foredeck.engine.errors import BadSetup, either, quote, suggest
from foredeck.engine.seats import whole_number

OptionValue: TypeAlias = bool | int | str


class Option:
    def __init__(self, name: str, default: OptionValue, added: bool = False) -> None:
        self.name: Final = name
        self.default: Final = default
        self.added: Final = (
            added  # after the game's release, so the JSON of a game that leaves it alone stays as it was
        )

    def checked(self, value: object) -> OptionValue:
        raise NotImplementedError

    def examples(self) -> list[OptionValue]:
        """Values that between them try the option out, the default first."""
        raise NotImplementedError


class Flag(Option):
    def __init__(self, name: str, default: bool = False, added: bool = False) -> None:
        super().__init__(name, default, added)

    def checked(self, value: object) -> OptionValue:
        if type(value).__name__ not in ("bool", "bool_"):  # NumPy's too, which is no subclass
            raise BadSetup(f"The option {self.name} is true or false, not {quote(value)}.")
        return bool(value)

    def examples(self) -> list[OptionValue]:
        return [self.default, not self.default]


class Number(Option):
    def __init__(self, name: str, default: int, low: int, high: int, added: bool = False) -> None:
        super().__init__(name, default, added)
        self.low: Final = low
        self.high: Final = high

    def checked(self, value: object) -> OptionValue:
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            nearest = "" if number is None else f" The nearest is {min(max(number, self.low), self.high)}."
            raise BadSetup(
                f"The option {self.name} is a whole number from {self.low} to {self.high}, not {quote(value)}.{nearest}"
            )
        return number

    def examples(self) -> list[OptionValue]:
        return list(dict.fromkeys([self.default, self.low, min(self.low + 1, self.high), self.high]))


class Choice(Option):
    """One of some named values. The first is the default."""

    def __init__(self, name: str, *values: str | int, added: bool = False) -> None:
        super().__init__(name, values[0], added)
        self.values: Final = values

    def checked(self, value: object) -> OptionValue:
        given = value if isinstance(value, str) else whole_number(value)
        if given is None or given not in self.values:
            near = suggest(value, [choice for choice in self.values if isinstance(choice, str)])
            hint = f" {near}" if near.endswith("?") else ""
            raise BadSetup(f"The option {self.name} is {either(self.values)}, not {quote(value)}.{hint}")
        return given

    def examples(self) -> list[OptionValue]:
        return list(self.values)


MAX_TURNS: Final = Number("max_turns", 1000, 1, 1_000_000)


def checked_options(game: str, declared: Sequence[Option], given: object) -> dict[str, OptionValue]:
    """Every option's value: the given ones checked, the rest their defaults."""
    if not isinstance(given, Mapping):
        raise BadSetup(f"Options are given as a mapping of names to values, not {quote(given)}.")
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise BadSetup(f"{game} has no option {quote(name)}. {suggest(name, names)}")
    return {option.name: option.checked(given.get(option.name, option.default)) for option in declared}
