"""Figures as people read them."""

from foredeck.games.kit.wording import titled
from foredeck.lab.playtest.intervals import Estimate
from foredeck.lab.playtest.metrics import Kind
from foredeck.lab.playtest.results import Difference, Figure, Profile, Results
from foredeck.language import clean_text, wording_of

TOO_FEW = "too few games for an interval"


def percent(value: float, decimals: int = 0) -> str:
    """What is not quite none or all never reads as 0% or 100%."""
    gap = min(value, 1 - value)
    if 0 < gap < 0.0005:
        return "under 0.1%" if value < 0.5 else "over 99.9%"
    return f"{value:.{0 if gap == 0 else 1 if gap < 0.01 else decimals}%}"


def number(value: float) -> str:
    return f"{value:,.{0 if abs(value) >= 100 or value == 0 else 1 if abs(value) >= 3 else 2}f}"


def counted(count: float, thing: str) -> str:
    return f"{count:,.0f} {thing}{'' if count == 1 else 's'}"


def amount(kind: Kind, value: float) -> str:
    return number(value) if kind.is_mean else percent(value, 1)


def interval(kind: Kind, estimate: Estimate) -> str:
    if estimate.low is None or estimate.high is None:
        return TOO_FEW
    if not kind.is_mean and estimate.high < 0.0005:
        return percent(estimate.high)
    return f"{amount(kind, estimate.low)} to {amount(kind, estimate.high)}"


def stated(figure: Figure, gap: str = " ") -> str:
    """Such as "59.1% (57.0% to 61.2%)"."""
    kind = figure.metric.kind
    return f"{amount(kind, figure.estimate.value)}{gap}({interval(kind, figure.estimate)})"


def whole_interval(estimate: Estimate) -> str:
    return TOO_FEW if estimate.low is None or estimate.high is None else f"{estimate.low:,} to {estimate.high:,}"


def basis(figure: Figure) -> str:
    return f"{counted(figure.estimate.games, 'game')} by {figure.bots}"


def allowance(results: Results) -> str:
    return (
        f"Those behind a verdict are widened for all {counted(results.claims, 'test')} of this report, "
        "so that at most 1 report in 20 makes any false claim."
    ) + " The cards' intervals allow for their number in the same way." * any(each.cards for each in results.profiles)


def signed(kind: Kind, value: float) -> str:
    """A change: in points of percentage, unless it is of a mean."""
    size = number(abs(value)) if kind.is_mean else f"{100 * abs(value):.1f}"
    return ("+" if value > 0 else "−" if value < 0 else "") + size


def change(difference: Difference) -> str:
    """Such as "+4.0 points (+1.2 to +6.8)"."""
    kind, estimate = difference.metric.kind, difference.change
    ends = [signed(kind, end) for end in (estimate.low, estimate.high) if end is not None]
    unit = "" if kind.is_mean else " points"
    if difference.metric.by_seats and difference.base.even != difference.other.even:
        unit += " of edge over an even share"
    return f"{signed(kind, estimate.value)}{unit} ({' to '.join(ends) or TOO_FEW})"


def before_and_after(difference: Difference, joint: str = "to") -> str:
    before, after = (amount(each.metric.kind, each.estimate.value) for each in (difference.before, difference.after))
    return f"{before} {joint} {after}"


def label(figure: Figure) -> str:
    return f"{figure.metric.label}: {figure.key}" if figure.key else figure.metric.label


def seat_label(key: str) -> str:
    return f"Seat {key.removeprefix('p')}"


def ending_label(key: str) -> str:
    return clean_text(titled(key), 80)


def move_label(profile: Profile, key: str) -> str:
    return clean_text(wording_of(profile.variant.entry).verbs.get(key, key), 80)


def ruling_text(profile: Profile, key: str) -> str:
    return clean_text(wording_of(profile.variant.entry).rulings.get(key, ""), 2000)
