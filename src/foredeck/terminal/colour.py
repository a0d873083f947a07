"""The screen of a terminal with colour: a picture of the table, moves in columns, and a line that completes."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from rich.console import Console
from rich.table import Table
from rich.text import Text

from foredeck.engine import Pack, Seat, View
from foredeck.terminal.faces import Faces
from foredeck.terminal.screen import Item, Screen, Tone, printable

if TYPE_CHECKING:
    from foredeck.terminal.keyboard import Keyboard

WIDEST = 100
GAP = 3
STYLES: dict[Tone, str] = {
    "event": "",
    "aside": "dim",
    "ruling": "dim italic",
    "ending": "bold yellow",
    "heading": "bold yellow",
    "question": "bold",
    "refusal": "yellow",
}


class ColourScreen(Screen):
    pace = 0.4

    def __init__(self) -> None:
        super().__init__()
        self.console = Console(markup=False, emoji=False, highlight=False)
        self._faces: Faces | None = None

    @property
    def width(self) -> int:
        return min(self.console.width, WIDEST)

    def use_pack(self, pack: Pack) -> None:
        self._faces = Faces(pack)

    def _text(self, words: str, style: str = "") -> Text:
        text = Text(printable(words), style)
        return text if self._faces is None else self._faces.coloured(text)

    def say(self, text: str = "", tone: Tone = "event") -> None:
        self.console.print(self._text(text, STYLES[tone]), width=self.width)

    def command(self, text: str) -> None:
        self.console.print(Text(printable(text), "cyan"), soft_wrap=True)

    def menu(self, items: Sequence[Item]) -> None:
        numbered = all(item.key.isdecimal() for item in items)
        grid = Table.grid(padding=(0, 2))
        grid.add_column(style="bold cyan", justify="right" if numbered else "left", no_wrap=True)
        grid.add_column(overflow="fold")
        for key, label, remark in items:
            text = self._text(label)
            grid.add_row(Text(f" {printable(key)}"), text.append(f"\n{printable(remark)}", "dim") if remark else text)
        self.console.print(grid, width=self.width)

    def points(self, points: Sequence[str]) -> None:
        self.menu([Item("•", point) for point in points])

    def moves(self, items: Sequence[Item]) -> None:
        digits = max((len(item.key) for item in items), default=0)
        labels = [self._short(item.label) for item in items]
        longest = max((label.cell_len for label in labels), default=0)
        cells = [
            Text.assemble(label, " " * (longest - label.cell_len + GAP), self._short(item.remark, "dim"))
            if item.remark
            else label
            for label, item in zip(labels, items, strict=True)
        ]
        widest = max((cell.cell_len for cell in cells), default=0)
        columns = max(1, min(self.width // (digits + widest + GAP + 2), ceil(len(items) / 3)))
        rows = ceil(len(items) / columns)
        grid = Table.grid(padding=(0, 1))
        for column in range(columns):
            grid.add_column(style="bold cyan", justify="right", width=digits + (GAP - 1 if column else 1))
            grid.add_column(overflow="fold")
        for row in range(rows):
            grid.add_row(*(part for at in range(row, len(items), rows) for part in (items[at].key, cells[at])))
        self.console.print(grid, width=self.width)

    def _short(self, words: str, style: str = "") -> Text:
        text = Text(printable(words)) if self._faces is None else self._faces.shortened(printable(words))
        text.stylize(style)
        return text

    def table(self, view: View, names: Sequence[str], whole: bool = True) -> None:
        from foredeck.terminal.picture import picture

        self.console.print(picture(view, names, self.width, whole), width=self.width)

    def before_move(self, view: View, names: Sequence[str]) -> None:
        self.table(view, names, whole=False)

    def after_game(self, view: View, names: Sequence[str]) -> None:
        self.table(view, names, whole=False)

    @contextmanager
    def thinking(self, name: str) -> Iterator[None]:
        with self.console.status(Text(f"{printable(name)} is thinking", "dim"), spinner_style="dim"):
            yield

    def ask(self, completions: Mapping[str, str] | None = None, seat: Seat | None = None) -> str:
        if not self.interactive:
            return super().ask()
        sys.stdout.flush()
        line = self._keyboard.read(completions or {}, seat)
        self.say()
        return line

    @cached_property
    def _keyboard(self) -> "Keyboard":
        from foredeck.terminal.keyboard import Keyboard

        return Keyboard()
