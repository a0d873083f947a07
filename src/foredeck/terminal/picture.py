"""A picture of the table, drawn from a view's zones alone: the others, the middle, and the viewer's own cards."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich import box
from rich.panel import Panel
from rich.text import Text

from foredeck.catalog.shelf import entry_of
from foredeck.engine import Card, Seat, View, ZoneView
from foredeck.language import standing, wording_of, zone_label
from foredeck.terminal.faces import Faces
from foredeck.terminal.screen import printable

FELT = "#f2ecd8 on #0b4030"
BRASS = "#e0b84c"
FAINT = "#a9c7b6"
BACK = "#ffffff on #8a2432"
WIDEST = 80
SLOTS_IN_A_LINE = 8
MOST_FACE_UP = 8  # of a heap that is not the viewer's hand
MOST_BACKS = 10

Cluster = list[Text]  # pieces that stay on one line if they can


def picture(view: View, names: Sequence[str], width: int) -> Panel:
    width = min(width, WIDEST)
    title = f"{wording_of(entry_of(view.setup)).title} · turn {view.turn}"
    return Panel(
        Text("\n").join(Drawing(view, names, width - 4).lines()),
        box.ROUNDED,
        title=Text(printable(title), f"bold {BRASS}"),
        title_align="left",
        style=FELT,
        border_style=BRASS,
        width=width,
    )


class Drawing:
    def __init__(self, view: View, names: Sequence[str], width: int) -> None:
        self.view = view
        self.names = list(names)
        self.width = width
        self.faces = Faces(view.setup.box.pack)
        self.words = wording_of(entry_of(view.setup))
        self.standing = standing(view, self.names)
        self.margin = min(max(Text(name).cell_len for name in [*names, "You"]), 12) + 3
        # A pile that a move can reach into is spread out.
        self.spread = {param.of for verb in view.setup.box.verbs.values() for param in verb.params}

    def lines(self) -> list[Text]:
        view = self.view
        first = 0 if view.seat is None else view.seat + 1
        others = [seat % view.players for seat in range(first, first + view.players)]
        bands = [
            [line for seat in others if seat != view.seat for line in self._seat(seat)],
            self._middle(),
            [] if view.seat is None else self._seat(view.seat),
        ]
        return [line for band in bands if band for line in (Text(), *band)][1:]

    def _seat(self, seat: Seat) -> list[Text]:
        own = seat == self.view.seat
        name = Text("You" if own else printable(self.names[seat]), f"bold {BRASS}" if own else "bold")
        name.truncate(self.margin - 3, overflow="ellipsis")
        name.append(" ◂" if seat in self.view.to_move else "", BRASS)
        zones = [self._zone(zone) for zone in self.view.zones.values() if zone.owner == seat and len(zone)]
        notes = _notes([*self.standing.seats[seat], *(self.standing.own if own else ())])
        return self._flow([*zones, *notes], name)

    def _middle(self) -> list[Text]:
        common = [zone for zone in self.view.zones.values() if zone.owner is None]
        slots = [zone for zone in common if zone.family.shape == "row"]
        piles = [self._zone(zone) for zone in common if zone not in slots and (len(zone) or not zone.family.passing)]
        rows = [line for _, row in groupby(slots, lambda zone: zone.family.name) for line in self._row(list(row))]
        return [*rows, *self._flow(piles, Text()), *self._flow(_notes(self.standing.table), Text())]

    def _row(self, slots: list[ZoneView]) -> list[Text]:
        """Each slot keeps its place and shows its number, whether it is full or empty."""
        cells = []
        for slot in slots:
            if slot.cards:
                cells.append(Text.assemble((f"{slot.number:>2}", FAINT), self._face_up(slot, slot.cards[0])))
            else:
                cells.append(Text.assemble("  ", (f" {slot.number:>2} ", BACK) if len(slot) else ("  · ", FAINT)))
        size = max(cell.cell_len for cell in cells)
        for cell in cells:
            cell.align("left", size)
        across = SLOTS_IN_A_LINE if self.margin + SLOTS_IN_A_LINE * (size + 1) <= self.width else SLOTS_IN_A_LINE // 2
        lines = [Text(" ").join(cells[start : start + across]) for start in range(0, len(cells), across)]
        return [Text(" " * (self.margin - 2)) + line for line in lines]

    def _zone(self, zone: ZoneView) -> Cluster:
        if zone.owner is None:
            label = zone_label(self.view, zone.name, self.names)
        else:
            label = self.words.zones.get(zone.family.name, zone.family.name) + (
                f" {zone.number}" if zone.number else ""
            )
        return [Text(printable(label[:1].upper() + label[1:]), FAINT), *self._cards(zone)]

    def _cards(self, zone: ZoneView) -> Cluster:
        if not len(zone):
            return [Text("empty", f"italic {FAINT}")]
        if zone.family.ordered and not zone.visible:
            return [Text(f" {len(zone)} ", BACK)]
        cards = zone.cards
        if zone.family.ordered and not zone.family.passing and zone.family.name not in self.spread:
            return [self._face_up(zone, cards[0]), *_more(len(cards) - 1)]
        whole = zone.family.seen_by == "owner" or zone.family.grows
        kinds = [(card, len(list(copies))) for card, copies in groupby(cards)]
        if whole or zone.family.ordered:
            kinds = [(card, 1) for card in cards]
        shown = kinds if whole else kinds[:MOST_FACE_UP]
        pieces = [self._face_up(zone, card) + Text(f"×{count}" if count > 1 else "") for card, count in shown]
        if unseen := len(zone) - len(cards):
            pieces.append(Text.assemble(("▐" * min(unseen, MOST_BACKS), "#e8d9b0 on #8a2432"), f" {unseen}"))
        return [*pieces, *_more(len(cards) - sum(count for _, count in shown))]

    def _face_up(self, zone: ZoneView, card: Card) -> Text:
        return Text.assemble(self.faces.card(card, remembered=not zone.visible))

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


def _notes(lines: Iterable[str]) -> list[Cluster]:
    return [[Text(word) for word in printable(line).split()] for line in lines]


def _more(count: int) -> Cluster:
    return [Text(f"+{count}", FAINT)] if count else []
