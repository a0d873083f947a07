"""What the games showed of the cards, in sentences and as a chart."""

from collections.abc import Iterator
from typing import NamedTuple

from foredeck.engine.errors import either
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.cards.effects import means
from foredeck.lab.playtest.cards.study import FORBIDDEN, FORCED, RANDOM
from foredeck.lab.playtest.cards.usage import HELD, OFFERED, PLAYED, TAKEN, CardUsage
from foredeck.lab.playtest.cards.worth import DEAD, LEAD, STRONG, UNSEEN, Appraisal, CardWorth
from foredeck.lab.playtest.charts import Axis, Chart, ChartTable
from foredeck.lab.playtest.intervals import Estimate
from foredeck.lab.playtest.metrics import Kind, Study
from foredeck.lab.playtest.phrases import counted, percent
from foredeck.lab.playtest.results import Profile

MOST_NAMED, MOST_TOLD, MOST_CHARTED = 6, 3, 24  # in a headline, in its detail, and in the chart
FEWEST_PAIRS = 20
ASKS = "It gives a choice, which people may make better"


class CardFinding(NamedTuple):
    verdict: str
    cards: tuple[str, ...]
    headline: str
    detail: str
    sure: bool = True


def card_findings(cards: Appraisal) -> Iterator[CardFinding]:
    """Only a card that is out of line is named."""
    for verdict in (STRONG, DEAD, UNSEEN):
        if found := cards.named(verdict):
            names = tuple(each.name for each in found)
            yield CardFinding(verdict, names, _headline(verdict, found), _detail(cards, verdict, found))
    if not any(each.verdict for each in cards.cards):
        yield _nothing_found(cards)


def _headline(verdict: str, found: list[CardWorth]) -> str:
    names, several = [each.name for each in found], len(found) > 1
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} other cards"]
    if verdict == DEAD and not any(each.taken for each in found):
        verdict = "dead weight, never worth having"
    said = f"{either(names, 'and')} {'are' if several else 'is'} {verdict}"
    return said[0].upper() + said[1:]


def _detail(cards: Appraisal, verdict: str, found: list[CardWorth]) -> str:
    if verdict == UNSEEN:
        games, them = counted(cards.totals.usage.games, "game"), "them" if len(found) > 1 else "it"
        return f"In {games} nobody held {them}, turned {them} up or was able to take {them}."
    told = [sentence for each in found[:MOST_TOLD] for sentence in _evidence(cards, each) if sentence]
    if verdict == DEAD:
        told.append("These bots plan nothing, so a card that needs a plan may be better than it looks.")
    return " ".join(told)


def _evidence(cards: Appraisal, worth: CardWorth) -> Iterator[str]:
    assert worth.effect is not None
    assert worth.strength is not None
    getting = "Taking" if worth.taken else "Being dealt"
    change = f"changes {_result(cards)} by {_change(cards, worth.effect)}"
    yield f"{getting} {worth.name}, rather than {_instead(cards, worth)}, {change}."
    if worth.verdict == STRONG:
        price = "For its price, that" if worth.taken and cards.priced else "Over a poor card, that"
        yield f"{price} is {_times(worth.strength)} times what the next best card gives."
    order, must = (FORBIDDEN, "may never take it") if worth.verdict == STRONG else (FORCED, "must take it when it can")
    pairs = cards.totals.pairs.get((order, worth.card.text))
    if pairs and pairs.total() >= FEWEST_PAIRS:
        free, bound = (_amount(cards, each) for each in means(pairs))
        verb = "scores" if cards.totals.scored else "wins"
        yield f"A seat that {must} {verb} {bound}, against {free} on the same {pairs.total():,} deals when it is free."
    if (trained := cards.totals.trained).games and worth.taken and cards.priced:  # a draft's last card is no choice
        taken = trained.games_with[TAKEN, worth.card.text]
        yield f"The trained bots took it in {taken:,} of {counted(trained.games, 'game')}."


def _nothing_found(cards: Appraisal) -> CardFinding:
    strengths = [each.strength for each in cards.cards if each.strength]
    if not strengths:
        detail = "Too few of them are taken by choice, or dealt from a common pile, to be set beside each other."
        return CardFinding("", (), "The cards cannot be compared", detail, sure=False)
    detail = f"Of {counted(len(cards.cards), 'kind')} of card, {len(strengths)} could be measured against the rest."
    if any(each.value > LEAD and not each.above(LEAD) for each in strengths):
        detail += " One may stand out, but it could be chance. Four times the games would halve the intervals."
        return CardFinding("", (), "Cannot tell yet whether a card is out of line", detail, sure=False)
    return CardFinding("", (), "No card is shown to be out of line", f"{detail} The report ranks them.")


def card_basis(profile: Profile) -> str:
    """The games, and how good their players were."""
    totals = profile.tally.cards
    said = f"{counted(totals.deals, 'deal')} by {profile.plan.bots(Study.CARDS, profile.variant)}"
    pairs = totals.pairs.get((RANDOM, ""))
    if profile.cards is None or not pairs or pairs.total() < FEWEST_PAIRS:
        return said
    theirs, random = (_amount(profile.cards, each) for each in means(pairs))
    verb = "score" if totals.scored else "win"
    if profile.variant.setup.cooperative:
        return f"{said}; they {verb} {theirs} where random play {verb}s {random}"
    return f"{said}; among them a seat {verb}s {theirs}, or {random} if it plays at random"


def card_chart(profile: Profile) -> Chart | None:
    cards = profile.cards
    measured = [(each, each.effect) for each in cards.cards if each.effect] if cards else []
    if cards is None or not measured:
        return None
    half = MOST_CHARTED // 2
    shown = [each for at, each in enumerate(measured) if each[0].verdict or not half <= at < len(measured) - half]
    values = [0.0, *(effect.value for _, effect in shown)]
    room = (max(values) - min(values)) / 4  # so that the interval of one rare card does not squash the rest
    ends = [end or 0.0 for _, effect in shown for end in (effect.low, effect.high)]
    axis = Axis(max(min(0, *ends), min(values) - room), min(max(0, *ends), max(values) + room))
    mixed = len({each.taken for each, _ in measured}) > 1
    marks = [
        axis.mark(
            each.name + " (dealt)" * (mixed and not each.taken),
            f"{each.verdict.capitalize()}: " * bool(each.verdict) + _signed(cards, effect.value),
            effect,
            "flagged" if each.verdict else "",
        )
        for each, effect in shown
    ]
    first, scale = measured[0][0], 1 if cards.totals.scored else 100
    note = f"What {'taking' if first.taken else 'being dealt'} one copy, rather than {_instead(cards, first)}, does to "
    note += _result(cards) + ("." if cards.totals.scored else ", in points of percentage.")
    note += " A dear card should do more, so a verdict allows for how often it can be afforded." * cards.priced
    note += f" The table has all {len(measured)}." * (len(shown) < len(measured))
    ticks = axis.ticks(lambda value: f"{value * scale:+g}".replace("-", "−") if value else "0")
    table = _worth_table(cards, [each for each, _ in measured])
    return Chart("dots", "The cards, ranked", note, card_basis(profile), marks, ticks, table, axis.place(0))


def _worth_table(cards: Appraisal, measured: list[CardWorth]) -> ChartTable:
    def trial(change: Estimate | None) -> str:
        return f"{_change(cards, change)}, in {change.games:,} deals" if change else ""

    head = ["Card", "Effect of one copy", "Strength", "If it must be taken", "If it is forbidden", "Verdict"]
    rows = [
        [
            each.name,
            _change(cards, each.effect) if each.effect else "",
            _times(each.strength) if each.strength else "",
            trial(each.forced),
            trial(each.forbidden),
            each.verdict.capitalize() or ASKS * (cards.priced and cards.totals.usage.asks_a_question(each.card.text)),
        ]
        for each in measured
    ]
    return _without_empty_columns(head, rows)


def usage_of(usage: CardUsage, text: str) -> dict[str, float | None]:
    """As in the JSON."""
    games, offers = max(1, usage.games), usage.times[OFFERED, text]
    return {
        "games": usage.games,
        **{what: usage.games_with[what, text] / games for what in (HELD, OFFERED, TAKEN, PLAYED)},
        "times_taken": usage.times[TAKEN, text] / games,
        "times_played": usage.times[PLAYED, text] / games,
        "taken_when_offered": min(1.0, usage.times[TAKEN, text] / offers) if offers else None,
        "when_taken": usage.when(TAKEN, text),
        "when_played": usage.when(PLAYED, text),
    }


def usage_table(cards: Appraisal, usage: CardUsage) -> ChartTable:
    columns = {
        HELD: "Held",
        OFFERED: "Offered",
        TAKEN: "Taken",
        "taken_when_offered": "Offers taken",
        "times_taken": "Copies taken",
        "when_taken": "When taken",
        PLAYED: "Played",
        "when_played": "When played",
    }

    def cell(key: str, value: float | None) -> str:
        if not value:
            return ""
        return phrases.number(value) if key == "times_taken" else percent(value) + " in" * key.startswith("when")

    figures = {each.name: usage_of(usage, each.card.text) for each in cards.cards}
    rows = [[name, *(cell(key, found[key]) for key in columns)] for name, found in figures.items()]
    return _without_empty_columns(["Card", *columns.values()], rows)


def _without_empty_columns(head: list[str], rows: list[list[str]]) -> ChartTable:
    kept = [at for at in range(len(head)) if any(row[at] for row in rows)]
    return ChartTable([head[at] for at in kept], [[row[at] or "–" for at in kept] for row in rows])


def _instead(cards: Appraisal, worth: CardWorth) -> str:
    return "nothing" if worth.taken and cards.priced else "an average card"


def _result(cards: Appraisal) -> str:
    return "the score" if cards.totals.scored else "the chance of winning"


def _amount(cards: Appraisal, value: float) -> str:
    return phrases.number(value) if cards.totals.scored else percent(value)


def _signed(cards: Appraisal, value: float | None) -> str:
    return phrases.signed(Kind.AMOUNT if cards.totals.scored else Kind.SHARE, value or 0.0)


def _change(cards: Appraisal, change: Estimate) -> str:
    unit = "" if cards.totals.scored else " points"
    return f"{_signed(cards, change.value)}{unit} ({_signed(cards, change.low)} to {_signed(cards, change.high)})"


def _times(strength: Estimate) -> str:
    value, low, high = (f"{each or 0:z.1f}".replace("-", "−") for each in (strength.value, strength.low, strength.high))
    return f"{value} ({low} to {high})"
