"""Charts as data: marks placed in percent of an axis, and the table that says the same. A template draws them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, gcd, log10
from typing import Literal, NamedTuple

from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.intervals import Estimate, share
from foredeck.lab.playtest.metrics import Kind
from foredeck.lab.playtest.results import Difference, Figure

MOST_COLUMNS = 24
MOST_LABELS = 6  # under columns


class ChartTable(NamedTuple):
    head: list[str]
    rows: list[list[str]]  # the first cell of each names it


class Mark(NamedTuple):
    label: str
    text: str
    at: float
    low: float
    high: float
    tone: str = ""  # "clear" stands out from the line; "unsure" may be on either side of it


class Curve(NamedTuple):
    label: str
    points: list[tuple[float, Mark]]  # each with its place along the bottom


@dataclass(frozen=True)
class Chart:
    form: Literal["bars", "dots", "columns", "curves"]
    title: str
    note: str
    basis: str
    marks: list[Mark]
    ticks: list[tuple[float, str]]
    table: ChartTable
    line: float | None = None  # an even share, or no difference
    axis: str = ""  # what runs along the bottom of columns
    spans: bool = False  # each column runs from its label to the next
    curves: Sequence[Curve] = ()
    across: Sequence[tuple[float, str]] = ()  # the ticks under curves


class Axis:
    """From a round number to a round number, in up to five steps."""

    def __init__(self, low: float, high: float) -> None:
        self.step = _round_step((high - low) / 4 or 0.25)
        self.first = floor(low / self.step + 1e-9)
        self.last = max(ceil(high / self.step - 1e-9), self.first + 1)

    def place(self, value: float) -> float:
        return round(100 * min(1, max(0, (value / self.step - self.first) / (self.last - self.first))), 2)

    def mark(self, label: str, text: str, estimate: Estimate, tone: str = "") -> Mark:
        low = 0.0 if estimate.low is None else self.place(estimate.low)
        high = 100.0 if estimate.high is None else self.place(estimate.high)
        return Mark(label, text, self.place(estimate.value), low, high, tone)

    def ticks(self, written: Callable[[float], str]) -> list[tuple[float, str]]:
        values = [count * self.step for count in range(self.first, self.last + 1)]
        return [(self.place(value), written(value)) for value in values]


def _round_step(least: float, steps: Sequence[float] = (1, 2, 2.5, 5, 10)) -> float:
    power = 10.0 ** floor(log10(least))
    return next(step * power for step in steps if step * power >= least * (1 - 1e-9))


def _percent(value: float) -> str:
    return f"{100 * value:g}%"


def shares(
    title: str,
    note: str,
    heading: str,
    figures: Sequence[tuple[str, Figure]],
    form: Literal["bars", "dots", "columns"] = "bars",
    line: float | None = None,
    basis: str = "",
) -> Chart:
    """Labelled figures that run from 0 to 1. Dots look closer, at the part of the scale that matters."""
    ends = [end for _, each in figures for end in (each.estimate.low or 0.0, each.estimate.high or 1.0)]
    if form == "dots" and line is not None:
        axis = Axis(max(0, min(*ends, line - 0.05)), min(1, max(*ends, line + 0.05)))
    else:
        axis = Axis(0, 1)
    marks = [axis.mark(label, phrases.percent(each.estimate.value, 1), each.estimate) for label, each in figures]
    table = figure_table(heading, figures)
    basis = basis or phrases.basis(figures[0][1])
    placed = None if line is None else axis.place(line)
    return Chart(form, title, note, basis, marks, axis.ticks(_percent), table, placed, heading)


def curves(
    title: str,
    note: str,
    heading: str,
    lines: Mapping[str, Mapping[float, Estimate]],
    kind: Kind,
    basis: str,
    line: float | None = None,
    unit: str = "",
) -> Chart:
    """Named lines, each of estimates at some places along the bottom, which are written with `unit` after them."""
    found = [each for points in lines.values() for each in points.values()]
    ends = [end for each in found for end in (each.low, each.value, each.high, line) if end is not None]
    axis, places = Axis(min(ends), max(ends)), sorted({place for points in lines.values() for place in points})
    across = {place: round(100 * (place - places[0]) / (places[-1] - places[0] or 1), 2) for place in places}

    def stated(each: Estimate | None) -> str:
        return f"{phrases.amount(kind, each.value)} ({phrases.interval(kind, each)})" if each else "No games"

    drawn = [
        Curve(label, [(across[place], axis.mark("", stated(points[place]), points[place])) for place in sorted(points)])
        for label, points in lines.items()
    ]
    rows = [[f"{place:g}{unit}", *(stated(points.get(place)) for points in lines.values())] for place in places]
    labels = [(across[place], f"{place:g}{unit}") for place in places[:: ceil(len(places) / MOST_LABELS)]]
    ticks = axis.ticks((lambda value: f"{value:g}".replace("-", "−")) if kind.is_mean else _percent)
    table, placed = (
        ChartTable([heading, *(label or title for label in lines)], rows),
        None if line is None else axis.place(line),
    )
    return Chart("curves", title, note, basis, [], ticks, table, placed, heading, curves=drawn, across=labels)


def figure_table(heading: str, figures: Sequence[tuple[str, Figure]]) -> ChartTable:
    rows = [
        [label, phrases.amount(kind, estimate.value), phrases.interval(kind, estimate), f"{estimate.games:,}", bots]
        for label, figure in figures
        for kind, estimate, bots in [(figure.metric.kind, figure.estimate, figure.bots)]
    ]
    return ChartTable([heading, "Figure", "95% interval", "Games", "Played by"], rows)


def histogram(title: str, note: str, heading: str, counts: Counter[int], basis: str) -> Chart:
    games = counts.total()
    bins = [(label, share(count, games), count) for label, count in _bins(counts)]
    axis = Axis(0, max(estimate.high or 0 for _, estimate, _ in bins))
    every = ceil(len(bins) / MOST_LABELS)
    marks = [
        axis.mark("" if place % every else label.split()[0], f"{label}: {phrases.percent(estimate.value, 1)}", estimate)
        for place, (label, estimate, _) in enumerate(bins)
    ]
    rows = [
        [label, f"{count:,}", phrases.percent(estimate.value, 1), phrases.interval(Kind.SHARE, estimate)]
        for label, estimate, count in bins
    ]
    table = ChartTable([heading, "Games", "Share", "95% interval"], rows)
    return Chart(
        "columns", title, note, basis, marks, axis.ticks(_percent), table, axis=heading, spans=" " in bins[0][0]
    )


def _bins(counts: Counter[int]) -> list[tuple[str, int]]:
    """If lengths come in steps, such as whole rounds, each column takes as many steps as the next."""
    least, most = min(counts), max(counts)
    step = gcd(*(value - least for value in counts)) or 1
    width = step * round(_round_step(max(1, (most - least + step) / step / MOST_COLUMNS), (1, 2, 5, 10)))
    start = least if step > 1 else least - least % width
    found: Counter[int] = Counter()
    for value, count in counts.items():
        found[value - (value - start) % width] += count
    return [
        (f"{low:,}" if width == step else f"{low:,} to {low + width - 1:,}", found[low])
        for low in range(start, most + 1, width)
    ]


def changes(differences: Sequence[Difference]) -> Chart:
    """One metric's differences, for each pair of variants."""
    first = differences[0]
    kind = first.metric.kind
    ends = [end or 0.0 for each in differences for end in (each.change.low, each.change.value, each.change.high)]
    axis = Axis(min(0, *ends), max(0, *ends))
    marks, rows = [], []
    for each in differences:
        label = each.other.variant.against(each.base.variant)
        verdict = "the same in every game" if each.alike else each.verdict
        tone = "unsure" if each.verdict == "cannot tell" else "clear"
        marks.append(axis.mark(label, f"{phrases.before_and_after(each, '→')}: {verdict}", each.change, tone))
        stated = [phrases.stated(each.before), phrases.stated(each.after), phrases.change(each)]
        rows.append([label, *stated, verdict.capitalize(), f"{each.change.games:,}"])
    scale = 1 if kind.is_mean else 100
    ticks = axis.ticks(lambda value: f"{value * scale:+g}".replace("-", "−") if value else "0")
    note = "The change in the average." if kind.is_mean else "The change, in points of percentage."
    if first.metric.by_seats and any(each.base.even != each.other.even for each in differences):
        note = "The change in the edge over an even share, in points of percentage."
    table = ChartTable(["Comparison", "From", "To", "Change", "Verdict", "Games"], rows)
    return Chart(
        "dots", phrases.label(first.before), note, phrases.basis(first.before), marks, ticks, table, axis.place(0)
    )
