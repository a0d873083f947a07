"""Lines and dice, place by place, as blocks of an observation."""

from typing import Final, final

from foredeck.encoding.blocks import BlockLayout, seat_label
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import NOBODY, Seat
from foredeck.engine.setup import Setup
from foredeck.engine.zones import address, zone_name


@final
class PlaceBlocks:
    def __init__(self, layout: BlockLayout, setup: Setup) -> None:
        self.setup: Final = setup
        self.kinds: Final = list(dict.fromkeys(setup.cards))
        self.faces: Final = {name: list(dict.fromkeys(family.faces)) for name, family in setup.dice.items()}
        # For each observer, where the blocks of each line, tray and cup start. The second follows the first.
        self.lines: Final[list[dict[str, int]]] = [{} for _ in range(setup.players)]
        self.dice: Final[list[dict[str, int]]] = [{} for _ in range(setup.players)]
        for family in setup.families.values():
            for after in self._owners(family.owned) if family.shape == "line" else []:
                start = layout.flags(f"{_label(family.name, after)}/places", family.most * len(self.kinds))
                layout.flags(f"{_label(family.name, after)}/told", family.most * len(self.kinds))
                self._note(self.lines, family.name, after, start)
        for name, dice in setup.dice.items():
            for after in self._owners(NOBODY not in dice.onlookers):
                start = layout.add(f"{_label(name, after)}/size", [dice.most])
                layout.add(f"{_label(name, after)}/known", [dice.most] * len(self.faces[name]))
                layout.flags(f"{_label(name, after)}/places", dice.most * len(self.faces[name]))
                self._note(self.dice, name, after, start)

    def _owners(self, owned: bool) -> list[int]:
        return list(range(self.setup.players)) if owned else [NOBODY]

    def _note(self, starts: list[dict[str, int]], family: str, after: int, start: int) -> None:
        for seat in range(self.setup.players):
            starts[seat][zone_name(family, NOBODY if after == NOBODY else (seat + after) % self.setup.players)] = start

    def write(self, row: bytearray, seat: Seat, knowledge: Knowledge) -> None:
        for name, start in self.lines[seat].items():
            self._write_line(row, start, name, knowledge)
        for name, start in self.dice[seat].items():
            faces, showing = self.faces[address(name).family], knowledge.dice.get(name, [])
            row[start] = len(showing)
            for place, face in enumerate(showing):
                if face is not None:
                    column = start + 1 + faces.index(face)
                    row[column] += 1
                    row[column + (place + 1) * len(faces)] = 1

    def _write_line(self, row: bytearray, start: int, name: str, knowledge: Knowledge) -> None:
        """For each place, the cards that may lie there; then those that fit what was told of it."""
        most, width = self.setup.family_of(name).most, len(self.kinds)
        for place, mask in enumerate(knowledge.zones.get(name, [])[:most]):
            possible, told = knowledge.possible(mask), -1
            for fact in knowledge.facts[name][place]:
                told &= fact.among.mask if fact.holds else ~fact.among.mask
            for column, card in enumerate(self.kinds):
                row[start + place * width + column] = possible >> card.index & 1
                row[start + (most + place) * width + column] = told >> card.index & 1


def _label(family: str, after: int) -> str:
    return family if after == NOBODY else seat_label(family, after)
