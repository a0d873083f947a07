"""How cards look in colour: on the table, in a list of moves, and in a sentence."""

import re
from typing import NamedTuple

from rich.text import Text

from foredeck.engine import Card, Pack
from foredeck.games.kit.voice import is_titled
from foredeck.terminal.screen import printable


class Ink(NamedTuple):
    on_card: str
    in_text: str  # one of the terminal's own colours, which suit its background


BLACK, RED = Ink("#1c1c1c", ""), Ink("#c00018", "red")
BLUE, GREEN, AMBER = Ink("#0044b0", "blue"), Ink("#00661f", "green"), Ink("#875f00", "yellow")
PIPS = {"clubs": ("♣", BLACK), "diamonds": ("♦", RED), "hearts": ("♥", RED), "spades": ("♠", BLACK)}
OTHER_INKS = (AMBER, GREEN, RED, BLUE, BLUE)  # by a suit's place in its pack
NAMED_INKS = {"red": RED, "blue": BLUE, "green": GREEN, "yellow": AMBER, "gold": AMBER, "orange": AMBER}
PAPER = "#fffdf5"


class Faces:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._named = {card.name: card for card in pack.cards}
        names = "|".join(map(re.escape, sorted(self._named, key=len, reverse=True)))
        self._mention = re.compile(rf"\b(?:the )?({names})\b")

    def _face(self, card: Card) -> tuple[str, Ink]:
        """A suit with no sign that every font has is spelt out: its colour alone must not tell it."""
        if is_titled(card):
            return printable(card.name), NAMED_INKS.get(card.colour.rpartition(" ")[2], BLACK)
        if card.suit < 0:
            return card.name[:1].upper() + card.name[1:], BLACK
        suit = self.pack.suits[card.suit]
        if suit in PIPS:
            rank = card.name.partition(" ")[0]
            return (rank if rank.isdecimal() else rank[0]) + PIPS[suit][0], PIPS[suit][1]
        return card.name.replace(" of ", " "), OTHER_INKS[card.suit % len(OTHER_INKS)]

    def card(self, card: Card) -> Text:
        face, ink = self._face(card)
        return Text.assemble((f" {face} ", f"bold {ink.on_card} on {PAPER}"))

    def coloured(self, text: Text) -> Text:
        for mention in self._mention.finditer(text.plain):
            text.stylize(f"bold {self._face(self._named[mention[1]])[1].in_text}", *mention.span(1))
        return text

    def shortened(self, words: str) -> Text:
        """The words with each card's name as its face."""
        text = Text()
        for place, part in enumerate(self._mention.split(words)):
            if place % 2:
                face, ink = self._face(self._named[part])
                text.append(face, f"bold {ink.in_text}")
            else:
                text.append(part)
        return text
