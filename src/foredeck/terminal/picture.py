"""A picture of the table, drawn from a view's zones: the others, the middle, and the viewer's own cards.

It shows what a real table would. What the viewer could remember is left to them, or to the `memory` command.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich import box
from rich.panel import Panel
from rich.text import Text

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Card, DiceView, Seat, View, ZoneView
from foredeck.games.kit.aids import is_hand
from foredeck.games.kit.layout import Layout, Spot
from foredeck.games.kit.voice import is_titled
from foredeck.language import card_details, standing, wording_of, zone_label
from foredeck.terminal.faces import Faces
from foredeck.terminal.screen import printable

FELT = "#f2ecd8 on #0b4030"
BRASS = "#e0b84c"
FAINT = "#a9c7b6"
BACKS = "#e8d9b0 on #8a2432"
FRONTS = "#9a9a8a on #fffdf5"
BACK = "#ffffff on #8a2432"
DIE = "bold #1b1b1b on #f4f1e8"
WIDEST = 80
LONGEST_HEADING = 12
MOST_SPREAD = 10
MOST_IN_A_FAN = 10

Cluster = list[Text]  # pieces that stay on one line if they can


def picture(view: View, names: Sequence[str], width: int, whole: bool = False) -> Panel:
    """Unless it is to be `whole`, long heaps are stacked, and piles show their top."""
    width = min(width, WIDEST)
    title = f"{wording_of(entry_of(view.setup)).title} · turn {view.turn}"
    return Panel(
        Text("\n").join(Drawing(view, names, width - 4, whole).lines()),
        box.ROUNDED,
        title=Text(printable(title), f"bold {BRASS}"),
        title_align="left",
        style=FELT,
        border_style=BRASS,
        width=width,
    )


class Drawing:
    def __init__(self, view: View, names: Sequence[str], width: int, whole: bool) -> None:
        self.whole = whole
        self.view = view
        self.names = list(names)
        self.width = width
        self.faces = Faces(view.setup.box.pack)
        self.words = wording_of(entry_of(view.setup))
        self.layout: Layout = entry_of(view.setup).part("layout") or Layout()
        self.standing = standing(view, self.names)
        self.headings = ["You" if seat == view.seat else printable(name) for seat, name in enumerate(names)]
        self.margin = min(max(Text(name).cell_len for name in self.headings), LONGEST_HEADING) + 3
        # A pile that a move can reach into is spread out.
        self.spread = {param.of for verb in view.setup.box.verbs.values() for param in verb.params}
        # So is one that the layout spreads, such as a trick, but in the order in which it was laid.
        self.laid = {name for name, spot in self.layout.spots.items() if spot.style == "spread"} - self.spread

    def lines(self) -> list[Text]:
        view = self.view
        first = 0 if view.seat is None else view.seat + 1
        others = [seat % view.players for seat in range(first, first + view.players)]
        bands = [
            [line for seat in others if seat != view.seat for line in self._seat(seat)],
            self._middle(),
            [] if view.seat is None else self._seat(view.seat),
            self._key(),
        ]
        return [line for band in bands if band for line in (Text(), *band)][1:]

    def _key(self) -> list[Text]:
        """What the viewer's own cards say, or with `whole` all those in sight."""
        zones = [zone for zone in self.view.zones.values() if zone.visible]
        zones = [zone for zone in zones if self.whole or (zone.owner == self.view.seat and is_hand(zone.family))]
        cards = sorted({card for zone in zones for card in zone.cards if is_titled(card) or card.description})
        said = [(card, printable(card_details(entry_of(self.view.setup), card))) for card in cards]
        return [Text.assemble(self.faces.card(card), " ", (details, FAINT)) for card, details in said if details]

    def _seat(self, seat: Seat) -> list[Text]:
        own = seat == self.view.seat
        name = Text(self.headings[seat], f"bold {BRASS}" if own else "bold")
        name.truncate(self.margin - 3, overflow="ellipsis")
        name.append(" ◂" if seat in self.view.to_move else "", BRASS)
        zones = [zone for zone in self.view.zones.values() if zone.owner == seat and len(zone)]
        notes = [*self.standing.seats[seat], *(self.standing.own if own else ())]
        counted = [f"{len(zone)} cards" for zone in zones if not zone.visible and len(zone) > MOST_IN_A_FAN]
        notes = [note for note in notes if note not in counted]  # a long fan has its number
        return self._band(zones, notes, name, seat)

    def _middle(self) -> list[Text]:
        common = [zone for zone in self.view.zones.values() if zone.owner is None]
        slots = [zone for zone in common if zone.family.shape == "row"]
        piles = [zone for zone in common if zone not in slots and (len(zone) or not zone.family.passing)]
        rows = [line for _, row in groupby(slots, lambda zone: zone.family.name) for line in self._row(list(row))]
        counts = [(f"{len(zone)} ", zone.name) for zone in piles if not zone.visible]  # these are drawn on the backs
        notes = [note for note in self.standing.table if not any(note.startswith(n) and z in note for n, z in counts)]
        notes = [note for note in notes if note != f"Turn {self.view.turn}"]  # that is in the title
        return [*rows, *self._band(piles, notes, Text(), None)]

    def _band(self, zones: list[ZoneView], notes: list[str], heading: Text, owner: Seat | None) -> list[Text]:
        """A seat's face-up heaps are laid out if that takes no more lines than stacking them."""
        words = [[Text(word) for word in printable(note).split()] for note in notes]
        words[:0] = [self._dice(dice) for dice in self.view.dice.values() if dice.owner == owner and len(dice)]
        laid_out, stacked = (
            self._flow([*(self._zone(zone, stack) for zone in zones), *words], heading) for stack in (False, True)
        )
        return laid_out if self.whole or len(laid_out) <= len(stacked) else stacked

    def _row(self, slots: list[ZoneView]) -> list[Text]:
        """Each slot keeps its place, whether it is full or empty."""
        cells = []
        for slot in slots:
            if slot.visible and slot.cards:
                cells.append(Text.assemble((f"{slot.number:>2} ", FAINT), self.faces.card(slot.cards[0])))
            else:
                cells.append(Text.assemble((f" {slot.number:>2} ", BACK) if len(slot) else ("  · ", FAINT)))
        size = max(cell.cell_len for cell in cells) + 2
        for cell in cells:
            cell.align("left", size)
        across = self.layout.spots.get(slots[0].family.name, Spot()).columns
        while across > 1 and self.margin + across * size > self.width:
            across //= 2
        lines = [Text().join(cells[start : start + across]) for start in range(0, len(cells), across)]
        return [part for line in lines for part in (Text(" " * self.margin) + line, Text())]

    def _dice(self, dice: DiceView) -> Cluster:
        faces = [Text(" ? ", BACK) if face is None else Text(f" {face} ", DIE) for face in dice.showing]
        return [Text(printable(self.words.zones[dice.family.name]), FAINT), *faces]

    def _places(self, line: ZoneView) -> Cluster:
        """Each card under its number, with what it was told to be. What it is not would crowd the picture."""
        pieces = []
        for place, (card, facts) in enumerate(zip(line.places, line.facts, strict=True), 1):
            told = printable(", ".join(fact.words for fact in facts if fact.holds))
            face = Text(f" {told or '?'} ", BACK) if card is None else self.faces.card(card)
            pieces.append(Text.assemble((f"{place}:", FAINT), face, (f"({told})" if card and told else "", FAINT)))
        return pieces

    def _zone(self, zone: ZoneView, stack: bool) -> Cluster:
        if zone.owner is None:
            label = zone_label(self.view, zone.name, self.names)
        else:
            label = self.words.zones.get(zone.family.name, zone.family.name) + (
                f" {zone.number}" if zone.number else ""
            )
        is_pile = zone.visible and zone.family.shape == "pile" and zone.family.name not in self.laid
        if is_pile and len(zone) > 1 and self._reach(zone) > 1:
            label += ", from the top"
        return [Text(printable(label[:1].upper() + label[1:]), FAINT), *self._cards(zone, stack)]

    def _cards(self, zone: ZoneView, stack: bool) -> Cluster:
        family, cards = zone.family, zone.cards
        if not len(zone):
            return [Text("empty", f"italic {FAINT}")]
        if family.shape == "line":
            return self._places(zone)
        if not zone.visible:
            return [Text(f" {len(zone)} ", BACK) if family.ordered else _fan(len(zone), BACKS)]
        if family.ordered and family.name in self.laid:
            return [self.faces.card(card) for card in reversed(cards)]
        if family.ordered:
            shown = cards[: self._reach(zone)]
            return [*map(self.faces.card, shown), *_more(len(cards) - len(shown))]
        if family.seen_by != "everyone" or family.grows:
            by_suit = self.layout.sort == "suit"
            return [self.faces.card(card) for card in (sorted(cards, key=_suit) if by_suit else cards)]
        if stack and family.owned and not family.passing:
            return [_fan(len(cards), FRONTS)]
        return [self._copies(card, len(list(copies))) for card, copies in groupby(cards)]

    def _reach(self, pile: ZoneView) -> int:
        """How many cards of a face-up pile are shown."""
        if self.whole:
            return len(pile)
        return MOST_SPREAD if pile.family.passing or pile.family.name in self.spread else 1

    def _copies(self, card: Card, count: int) -> Text:
        return self.faces.card(card).append(f"×{count}" if count > 1 else "")

    def _flow(self, clusters: Iterable[Cluster], heading: Text) -> list[Text]:
        """Lines beside a heading, broken between clusters if they can be, and never inside a card."""
        room = self.width - self.margin
        lines: list[Text] = []
        for cluster in clusters:
            if not lines or lines[-1].cell_len + 3 + Text(" ").join(cluster).cell_len > room:
                lines.append(Text())
            for place, piece in enumerate(cluster):
                if lines[-1] and lines[-1].cell_len + 1 + piece.cell_len > room:
                    lines.append(Text())
                lines[-1].append("" if not lines[-1] else " " if place else "   ").append(piece)
        if heading and not lines:
            lines.append(Text())
        margins = [heading, *[Text()] * len(lines)]
        return [
            Text.assemble(margin, " " * (self.margin - margin.cell_len), line)
            for margin, line in zip(margins, lines, strict=False)
        ]


def _suit(card: Card) -> tuple[bool, int]:
    return card.suit < 0, card.suit


def _fan(count: int, style: str) -> Text:
    return Text.assemble(("▐" * min(count, MOST_IN_A_FAN), style), f" {count}" if count > MOST_IN_A_FAN else "")


def _more(count: int) -> Cluster:
    return [Text(f"+{count}", FAINT)] if count else []
