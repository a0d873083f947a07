"""The plain screen: whole lines, only ever appended, which suit a screen reader, a pipe and any console."""

import os
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Card, Pack, Seat, View
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.voice import is_titled
from foredeck.language import Section, answer, card_details, card_sentence

Tone: TypeAlias = Literal["event", "aside", "ruling", "ending", "heading", "question", "refusal"]

LONGEST_LINE = 4096
# Control characters, half characters, and the marks that reorder text.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
WIPE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and then the lines that have scrolled off it


class Item(NamedTuple):
    """A line of a list: what to type for it, what it is, and a remark."""

    key: str
    label: str
    remark: str = ""


def printable(text: str) -> str:
    return UNPRINTABLE.sub(" ", text)


class Screen:
    pace = 0.0  # seconds between the moves of bots
    listed_moves = 20  # more than these are listed only when asked for

    def __init__(self) -> None:
        self.interactive = all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self.has_a_reader = any(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self._just_said = ""  # since the last line of input
        self._hand: list[str] = []  # as it was last told
        self._read_out: set[Card] = set()
        self.table_is_due = False

    # Writing

    def say(self, text: str = "", tone: Tone = "event") -> None:
        self._just_said = f"{self._just_said[-LONGEST_LINE:]} {text}"
        print(printable(text), flush=True)

    def say_all(self, lines: Sequence[str]) -> None:
        for line in lines:
            self.say(line)

    def command(self, text: str) -> None:
        """A line to be copied whole, so it is never wrapped."""
        self.say(text)

    def heading(self, text: str) -> None:
        self.say()
        self.say(text, "heading")

    def menu(self, items: Sequence[Item]) -> None:
        """Things to pick from, or points to read, each with its number or name."""
        for key, label, remark in items:
            line = f"{key}. {label}" if key.isdecimal() else f"{key}: {label}"
            self.say(f"{line}. {remark}" if remark else line)

    def moves(self, items: Sequence[Item]) -> None:
        self.menu(items)

    def section(self, section: Section) -> None:
        self.heading(section.title)
        self.say_all(section.paragraphs)
        if section.numbered:
            self.menu([Item(str(number), point) for number, point in enumerate(section.points, 1)])
        else:
            self.points(section.points)

    def points(self, points: Sequence[str]) -> None:
        self.say_all(points)

    def use_pack(self, pack: Pack) -> None:
        """Which cards the coming lines may name."""

    def table(self, view: View, names: Sequence[str]) -> None:
        self.say_all(answer(view, "table", names))

    def before_move(self, view: View, names: Sequence[str]) -> None:
        """What the narration has not just told: the table to one who has been away, and a hand that has changed."""
        if self.table_is_due:
            self.table(view, names)
        hand = answer(view, "hand", names)
        holds = any(family.owned for family in view.setup.families.values()) or any(
            dice.owner is not None for dice in view.dice.values()
        )
        if holds and hand != self._hand and not all(line in self._just_said for line in hand):
            self.say_all(hand)
        self.table_is_due, self._hand = False, hand
        held = {card for zone in view.zones.values() if zone.visible and is_hand(zone.family) for card in zone.cards}
        for card in sorted(held - self._read_out):  # each once, since a listener cannot skim
            if (is_titled(card) or card.description) and card_details(entry_of(view.setup), card):
                self.say(card_sentence(entry_of(view.setup), card))
        self._read_out |= held

    def after_game(self, view: View, names: Sequence[str]) -> None:
        """The narration has told it all."""

    @contextmanager
    def thinking(self, name: str) -> Iterator[None]:
        yield

    def wipe(self) -> None:
        """Put all that was said out of the next reader's sight."""
        self.table_is_due, self._hand, self._read_out = True, [], set()
        if sys.stdout is not None and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
            self._erase()
        else:
            print("\n" * 60, flush=True)

    def _erase(self) -> None:
        if sys.platform == "win32":
            os.system("cls")  # an old console would print the codes
        else:
            print(WIPE, end="", flush=True)

    # Reading

    def ask(self, completions: Mapping[str, str] | None = None, seat: Seat | None = None) -> str:
        """A line of input, or EOFError. Nothing that one seat typed can be called back by another."""
        self._just_said = ""
        if self.interactive:
            print("> ", end="", flush=True)
        try:
            line = rest = sys.stdin.readline(LONGEST_LINE) if sys.stdin is not None else ""
            while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
                rest = sys.stdin.readline(LONGEST_LINE)
        except OSError as error:  # the window was closed
            raise EOFError from error
        if not line:
            raise EOFError
        return line.removeprefix("\ufeff").strip()
