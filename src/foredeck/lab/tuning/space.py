"""The settings that a search may try."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from foredeck.catalog.card_numbers import card_numbers, is_card_number
from foredeck.catalog.shelf import Entry
from foredeck.catalog.shell import setting
from foredeck.engine import BadSetup, Setup
from foredeck.engine.options import OptionValue
from foredeck.lab.playtest.variants import PLAYERS, axis_of, check_once_each, game_as_named
from foredeck.lab.tuning.race import Axis, Point

MOST_IN_A_RANGE = 1001  # a wider one is tried at even steps
MOST_VARIED = 40


@dataclass(frozen=True)
class Space:
    entry: Entry
    players: int | None
    fixed: dict[str, OptionValue]
    values: dict[str, list[OptionValue]]  # of each key that is varied
    usual: dict[str, OptionValue]  # and what it is when left alone
    axes: list[Axis]

    @classmethod
    def of(
        cls,
        game: str,
        vary: Sequence[str],
        players: int | None = None,
        settings: Sequence[str] = (),
        rules: Path | None = None,
    ) -> "Space":
        if not 1 <= len(vary) <= MOST_VARIED:
            raise BadSetup(f"Give --vary from 1 to {MOST_VARIED} times, as KEY=LOW..HIGH or KEY=A,B.")
        _, entry, seats, options = game_as_named(game, [game], players, settings, rules)
        varied = [axis_of(text, [entry], MOST_IN_A_RANGE) for text in vary]
        check_once_each([key for key, _ in varied], players, settings)
        written = {option.name: option.default for option in entry.box.options} | {PLAYERS: seats or entry.box.fewest}
        values, usual, axes = {}, {}, []
        for key, listed in varied:
            of_a_card = is_card_number(entry.rules, key)
            own = usual[key] = options.get(key, (card_numbers(entry.rules.__module__) if of_a_card else written)[key])
            ordered = of_a_card or all(type(value) is int for value in [own, *listed])
            values[key] = sorted(listed, key=float) if ordered else listed
            gaps = [abs(float(value) - float(own)) if ordered else value != own for value in values[key]]
            axes.append(Axis(len(listed), ordered, gaps.index(min(gaps))))
        return cls(entry, seats, {key: options[key] for key in options if key not in values}, values, usual, axes)

    def varied(self, point: Point | None) -> dict[str, OptionValue]:
        """None stands for the game as it was given, which need not lie in the ranges."""
        if point is None:
            return self.usual
        return {key: values[place] for (key, values), place in zip(self.values.items(), point, strict=True)}

    def options(self, point: Point | None) -> dict[str, OptionValue]:
        return self.fixed | {key: value for key, value in self.varied(point).items() if key != PLAYERS}

    def setup(self, point: Point | None) -> Setup:
        return self.entry.setup(self.varied(point).get(PLAYERS, self.players), self.options(point))

    def label(self, point: Point | None) -> str:
        return ", ".join(setting(*each) for each in self.varied(point).items())

    def at_an_end(self, point: Point) -> list[str]:
        """The numbers that are the lowest or highest of their range, if the game allows the next one."""
        ends = []
        for (key, value), axis, place in zip(self.varied(point).items(), self.axes, point, strict=True):
            if axis.ordered and isinstance(value, int) and place in (0, axis.size - 1):
                beyond = self.varied(point) | {key: value + 1 if place else value - 1}
                try:
                    self.entry.setup(beyond.pop(PLAYERS, self.players), self.fixed | beyond)
                except BadSetup:
                    continue
                if value or place:  # a card may cost less than nothing, but seldom should
                    ends.append(key)
        return ends
