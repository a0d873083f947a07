"""What a report opens with: what most needs the designer's attention, and which variant is best."""

from collections.abc import Iterator
from typing import NamedTuple

from foredeck.engine.errors import either
from foredeck.lab.playtest import findings, phrases
from foredeck.lab.playtest.cards.words import card_findings
from foredeck.lab.playtest.cards.worth import DEAD, STRONG, UNSEEN
from foredeck.lab.playtest.charts import ChartTable
from foredeck.lab.playtest.metrics import Key, Study
from foredeck.lab.playtest.phrases import counted, percent
from foredeck.lab.playtest.results import Figure, Profile, Results

MOST_CONCERNS, MOST_CHANGES, MOST_COLUMNS = 3, 2, 5
STALLS, DRAWS, FOREGONE = 0.01, 0.1, 0.05  # shares of games that are worth a designer's attention
CARDS = {
    STRONG: (3.0, "Make it dearer or weaker."),
    DEAD: (1.2, "Make it cheaper or better, unless it is meant as a penalty."),
    UNSEEN: (1.0, "Bring it within reach, or cut it."),
}


class Concern(NamedTuple):
    """A fault that the games have shown. Its weight is a judgement, by which faults and variants are ordered."""

    weight: float
    what: str
    advice: str = ""


class Standing(NamedTuple):
    rank: int  # shared by variants whose faults weigh the same
    profile: Profile
    concerns: list[Concern]


def concerns_of(profile: Profile) -> list[Concern]:
    found = [*_broken(profile), *(_played(profile) if profile.games else ()), *_cards(profile)]
    return sorted(found, key=lambda concern: -concern.weight)


def _broken(profile: Profile) -> Iterator[Concern]:
    if faults := profile.tally.faults:
        broke = f"{counted(profile.tally.failures, 'game')} broke with an error"
        yield Concern(100, broke, f"Look at {faults[0].place}.")


def _played(profile: Profile) -> Iterator[Concern]:
    stalled, drawn, won, choices = map(profile.figure, ("stalled", "drawn", "won", "real_choices"))
    if stalled and stalled.estimate.above(STALLS):
        share = stalled.estimate.value
        yield Concern(1 + 10 * share, f"{percent(share)} of games never end", "Give it an end that nobody can put off.")
    if drawn and drawn.estimate.above(DRAWS):
        yield Concern(
            1 + 5 * drawn.estimate.value, f"{percent(drawn.estimate.value)} of games are drawn", "Try a tie-break."
        )
    if won and (won.estimate.below(FOREGONE) or won.estimate.above(1 - FOREGONE)):
        hard = "hard" if won.estimate.value < 0.5 else "easy"
        yield Concern(2, f"It may be too {hard}: the bots win {percent(won.estimate.value)} of games")
    if choices and not choices.estimate.value:
        yield Concern(4, "There is nothing to decide")
    elif findings.has_rivals(profile):
        for against in profile.tested("beats_random"):
            if findings.is_slight(against, profile.even) or against.estimate.below(profile.even):
                yield Concern(2, "It may be all luck: the bots do hardly better than random play, if at all")
    if findings.has_rivals(profile):
        yield from _seats(profile)


def _seats(profile: Profile) -> Iterator[Concern]:
    even = profile.even
    gaps = [
        (round(abs(figure.estimate.value - even) / even, 9), who, figure.estimate.value)
        for who, figure in findings.fairness(profile).items()
        if figure.estimate.above(even) or figure.estimate.below(even)
    ]
    gap, who, wins = max(gaps, key=lambda each: each[0], default=(0.0, "", 0.0))
    payoffs = [each for each in profile.tested("seat_payoff") if each.estimate.above(0)]
    if gap > findings.SLIGHT:
        yield Concern(1 + 5 * min(1, gap), f"{who} wins {percent(wins)} of games, where {percent(even)} is fair")
    elif payoffs:
        yield Concern(
            1.5, f"{phrases.seat_label(payoffs[0].key)} gains {phrases.number(payoffs[0].estimate.value)} a game"
        )


def _cards(profile: Profile) -> Iterator[Concern]:
    if (cards := profile.cards) is None:
        return
    for finding in card_findings(cards):
        if finding.verdict:
            weight, advice = CARDS[finding.verdict]
            if not cards.priced:
                advice = advice.replace("dearer or ", "").replace("cheaper or ", "")
            several = advice.replace("it is meant as a penalty", "they are meant as penalties").replace(" it", " them")
            yield Concern(
                weight * len(finding.cards) ** 0.5, finding.headline, several if finding.cards[1:] else advice
            )


def ranking(results: Results) -> list[Standing]:
    """The lightest faults first. Variants that tie stay in the order given."""
    concerns = [concerns_of(profile) for profile in results.profiles]
    weights = [round(sum(concern.weight for concern in each), 6) for each in concerns]
    ranks = [1 + sum(other < weight for other in weights) for weight in weights]
    return sorted(map(Standing, ranks, results.profiles, concerns), key=lambda standing: standing.rank)


def answer(results: Results) -> list[str]:
    """A few sentences, the most pressing first."""
    said = _of_variants(results) if results.profiles[1:] else _of_one(results.profiles[0])
    return [*said, *_of_the_bots(results)]


def _of_one(profile: Profile) -> list[str]:
    concerns = concerns_of(profile)
    said = [f"{each.what}. {each.advice}".strip() for each in concerns[:MOST_CONCERNS]]
    if more := concerns[MOST_CONCERNS:]:
        said.append(f"Also: {_listed(more)}.")
    open_questions = [each.question for each in findings.findings_of(profile) if not each.sure]
    if not said and profile.games < findings.FEWEST_GAMES:
        said.append("Too few games were played to show a fault. Give it more --minutes.")
    elif not said:
        said.append("No fault shows so far." if open_questions else "These games show nothing that needs mending.")
    if open_questions:
        said.append(f"These games cannot answer everything: {' '.join(open_questions)}")
    return said


def _of_variants(results: Results) -> list[str]:
    standings = ranking(results)
    best = [each for each in standings if each.rank == 1]
    worst, names = standings[-1], _some([each.profile.variant.label for each in best])
    if not worst.concerns:
        said = ["No variant shows a fault, so choose the one that plays as you want."]
    elif len(best) == len(standings):
        said = [f"No variant does better than another. With {worst.profile.variant.label}: {_listed(worst.concerns)}."]
    else:
        left = f"Still to mend: {_listed(best[0].concerns)}." if best[0].concerns else "No fault shows there."
        said = [f"Best: {names}. {left}", f"Worst: {worst.profile.variant.label}. {_listed(worst.concerns)}."]
    for key in changed(results)[:MOST_CHANGES]:
        figures = [(figure, each) for each in results.profiles if (figure := each.figure(*key))]
        low, high = (pick(figures, key=lambda pair: pair[0].estimate.value) for pick in (min, max))
        ends = [f"{_amount(figure)} with {profile.variant.label}" for figure, profile in (low, high)]
        said.append(f"{phrases.label(low[0])}: from {ends[0]} to {ends[1]}.")
    return said


def _of_the_bots(results: Results) -> list[str]:
    profile = results.profiles[0]
    if not profile.games:
        return []
    bots = results.plan.bots(Study.PLAY, profile.variant)
    merit = findings.merit(profile) or "their strength was not measured"
    if results.profiles[1:] and findings.merit(profile):
        merit += f", with {profile.variant.label}"
    return [f"The players were {bots}: {merit}."]


def changed(results: Results) -> list[Key]:
    """The figures that clearly differ between variants, the designer's own first."""
    clear = [each for each in results.differences if each.verdict != "cannot tell"]
    clear.sort(key=lambda each: not each.metric.declared)
    return list(dict.fromkeys((each.metric.name, each.before.key) for each in clear))


def varied_cards(results: Results) -> list[Key]:
    """The strength of each card that has a number varied."""
    names = (key.rpartition(".")[0] for profile in results.profiles for key in profile.variant.varied)
    keys = [("card_strength", name) for name in dict.fromkeys(names) if name]
    return [key for key in keys if any(profile.figure(*key) for profile in results.profiles)]


def chief_figures(results: Results) -> list[Key]:
    """Those to rank the variants beside: what differs, and what every designer asks."""
    usual = [("turns", ""), ("first_wins", ""), ("won", "")]
    keys = dict.fromkeys([*varied_cards(results), *changed(results), *usual])
    return [key for key in keys if any(profile.figure(*key) for profile in results.profiles)][:MOST_COLUMNS]


def ranked_table(results: Results, joint: str | None = "\n") -> ChartTable:
    """`joint` goes between a figure and its interval. With None, there are no intervals."""

    def cell(figure: Figure | None) -> str:
        return "No games" if figure is None else _amount(figure) if joint is None else phrases.stated(figure, joint)

    keys = chief_figures(results)
    labels = [next(phrases.label(figure) for each in results.profiles if (figure := each.figure(*key))) for key in keys]
    rows = [
        [
            f"{rank}. {profile.variant.label}",
            _listed(concerns) or "Nothing shows",
            *(cell(profile.figure(*key)) for key in keys),
        ]
        for rank, profile, concerns in ranking(results)
    ]
    return ChartTable(["Variant", "Needs attention", *labels], rows)


def _amount(figure: Figure) -> str:
    return phrases.amount(figure.metric.kind, figure.estimate.value)


def _listed(concerns: list[Concern]) -> str:
    return ". ".join(each.what for each in concerns)


def _some(labels: list[str]) -> str:
    """A label may have commas of its own."""
    named = (
        labels if len(labels) <= MOST_CONCERNS + 1 else [*labels[:MOST_CONCERNS], f"{len(labels) - MOST_CONCERNS} more"]
    )
    return "; ".join(named) if any("," in label for label in named) else either(named, "and")
