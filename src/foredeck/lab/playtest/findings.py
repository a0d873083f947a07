"""The plain findings of a report. None claims more than `Profile.tested` allows."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from foredeck.engine.box import STALLED
from foredeck.engine.errors import either
from foredeck.games.kit.figures import rough_minutes
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.cards.words import card_basis, card_findings
from foredeck.lab.playtest.metrics import Study
from foredeck.lab.playtest.phrases import basis, counted, percent, stated
from foredeck.lab.playtest.results import AGAINST_RANDOM, Difference, Figure, Profile, Results

SLIGHT = 0.05  # an edge that is shown to be less than this is called none to speak of
TO_THE_END = 0.85  # of a game, spent in doubt
MOST_STATED = 12  # declared figures, in a finding
FEWEST_GAMES = 10  # for a headline that rests on no test

ERRORS, ENDS, FAIR, SKILL, TENSE, RULES, CHANGES = "errors", "ends", "fair", "skill", "tense", "rules", "changes"
HARD, STAKES, OWN, SCORES, CARDS = "hard", "stakes", "own", "scores", "cards"
QUESTIONS = {
    ERRORS: "Does it work?",
    CARDS: "Is any card out of line?",
    ENDS: "Does it end?",
    HARD: "How hard is it?",
    FAIR: "Is it fair?",
    STAKES: "Who gains?",
    SCORES: "How does the score go?",
    OWN: "Your own metrics",
    SKILL: "Is it skill or luck?",
    TENSE: "Is it tense?",
    RULES: "Which rules matter?",
    CHANGES: "What changes?",
}


class Finding(NamedTuple):
    topic: str
    headline: str
    detail: str
    basis: str = ""
    sure: bool = True  # False if the games cannot tell
    subject: str = ""  # which variants, if there are several
    cards: tuple[str, ...] = ()  # the names of those that it finds fault with

    @property
    def question(self) -> str:
        return self.subject or QUESTIONS[self.topic]


def opening(results: Results) -> list[Finding]:
    if len(results.profiles) == 1:
        return findings_of(results.profiles[0])
    errors = [
        finding._replace(subject=profile.variant.label) for profile in results.profiles for finding in _errors(profile)
    ]
    variants = results.plan.lineup.variants
    changes = [
        _change(results, base, other)._replace(subject=variants[other].against(variants[base]))
        for base, other in results.plan.lineup.pairs
    ]
    cards = [
        finding._replace(subject=profile.variant.label)
        for profile in results.profiles
        for finding in _cards(profile)
        if finding.cards
    ]
    return errors + sorted(changes, key=lambda finding: not finding.sure) + cards


def findings_of(profile: Profile) -> list[Finding]:
    questions = (_ends, _hard, _fair, _stakes, _own, _skill, _tense, _rules) if profile.games else ()
    found = [_with_merit(finding, profile) for question in questions for finding in question(profile)]
    return [*_errors(profile), *_cards(profile), *found]


def merit(profile: Profile) -> str:
    """How good the bots of the main games were, if they are those that were set beside random play."""
    main, *others = profile.plan.series
    if profile.variant.setup.cooperative:
        for ours, random in reversed(AGAINST_RANDOM.items()):
            if (bots := profile.figure(ours)) and (chance := profile.figure(random)):
                verb = "score" if bots.metric.kind.is_mean else "win"
                theirs, usual = (phrases.amount(each.metric.kind, each.estimate.value) for each in (bots, chance))
                return f"they {verb} {theirs} where random play {verb}s {usual}"
    against = profile.figure("beats_random")
    if against is None or against.estimate.games < FEWEST_GAMES:
        return ""
    same = any(series.study is Study.RANDOM and series.one == main.one for series in others)
    return f"one of them beats random play {percent(against.estimate.value)} of the time" if same else ""


def _with_merit(finding: Finding, profile: Profile) -> Finding:
    said = merit(profile)
    return (
        finding._replace(basis=f"{finding.basis}; {said}")
        if said and finding.basis and finding.topic != SKILL
        else finding
    )


def _cards(profile: Profile) -> Iterator[Finding]:
    for each in card_findings(profile.cards) if profile.cards else ():
        yield Finding(CARDS, each.headline, each.detail, card_basis(profile), each.sure, cards=each.cards)


def _errors(profile: Profile) -> Iterator[Finding]:
    tally = profile.tally
    if tally.faults:
        fault = tally.faults[0]
        yield Finding(
            ERRORS,
            f"{tally.failures:,} of {counted(tally.attempts, 'game')} broke with an error",
            f"One has the seed {fault.moves.seed} and broke after {counted(len(fault.moves.history), 'move')}, "
            f"at {fault.place}, with “{fault.error}”. Such games are left out of every figure, which may skew them.",
        )


def _ends(profile: Profile) -> Iterator[Finding]:
    (stalled,), drawn = profile.figures("stalled"), profile.figure("drawn")
    undecided = f"Stalled: {stated(stalled)}." + (f" Drawn: {stated(drawn)}." if drawn else "")
    short, middle, long = (profile.length("turns", which) for which in ("tenth", "median", "ninetieth"))
    varies = len(profile.tally.lengths["turns"]) > 1
    usual = f"{short.value:,} to {long.value:,}" if short.value < long.value else f"exactly {short.value:,}"
    spread = (
        f"At least eight games in ten take {usual}. The median is {middle.value:,} ({phrases.whole_interval(middle)})."
    )
    detail = (
        f"{spread if varies else 'Every game took exactly that.'} "
        f"People might need {rough_minutes(profile.length('seconds').value)}. "
        f"{undecided}"
    )
    if (score := profile.figure("score")) and (margin := profile.figure("margin")):
        detail += f" A player scores {stated(score)}, and the winner's margin is {stated(margin)}."
    headline = f"{'Half the games are over within' if varies else 'A game lasts'} {counted(middle.value, 'turn')}"
    if stalled.estimate.value:
        limit = counted(profile.variant.setup.number("max_turns"), "turn")
        stalls = f"{percent(stalled.estimate.value)} of games stall"
        headline = f"{headline}, but {stalls}" if stalled.estimate.value < 0.5 else f"{stalls}, undecided after {limit}"
        if stalled.estimate.value >= 0.5:
            detail = undecided
    yield Finding(ENDS, headline, detail, basis(stalled))


def _hard(profile: Profile) -> Iterator[Finding]:
    won, score = profile.figure("won"), profile.figure("score")
    if won is None:
        return
    headline = f"The bots win {percent(won.estimate.value)} of games" if won.estimate.value else "The bots never won"
    detail = f"Won: {stated(won)}."
    if score:
        headline += f", and score {phrases.number(score.estimate.value)} on average"
        detail += f" Score: {stated(score)}."
    yield Finding(HARD, headline, f"{detail} People who plan, or agree on signals, may do far better.", basis(won))


def fairness(profile: Profile) -> dict[str, Figure]:
    """Each distinct question of fairness."""
    sums = profile.tally.sums
    asked = {phrases.seat_label(figure.key): figure for figure in profile.tested("seat_wins")}
    for figure in profile.tested("first_wins"):
        if sums["first_wins", ""] == sums["seat_wins", "p1"]:
            del asked[phrases.seat_label("p1")]
        asked = {"The first player": figure, **asked}
    return asked


def has_rivals(profile: Profile) -> bool:
    return profile.variant.setup.players > 1 and not profile.variant.setup.cooperative


def _fair(profile: Profile) -> Iterator[Finding]:
    if not has_rivals(profile):
        return
    asked, even = fairness(profile), profile.even
    if not asked:
        yield Finding(FAIR, "No game was decided", "So there is nothing to say of seats.", sure=False)
        return
    gaps = {who: abs(figure.estimate.value - even) for who, figure in asked.items()}
    uneven = [who for who, figure in asked.items() if figure.estimate.above(even) or figure.estimate.below(even)]
    who = max(uneven or asked, key=lambda who: round(gaps[who], 9))
    figure = asked[who]
    games = "games" if figure.estimate.games == profile.games else "decided games"
    detail = f"{who} wins {stated(figure)} of {games}, where an even share is {percent(even)}."
    reach = max(_reach(each, even) for each in asked.values())
    if uneven:
        headline = f"{who} wins {'only ' * (figure.estimate.value < even)}{percent(figure.estimate.value)} of {games}"
        yield Finding(FAIR, headline, f"{detail} That is more than chance explains.", basis(figure))
    elif all(is_slight(each, even) for each in asked.values()):
        headline = f"It is fair to within {counted(ceil(100 * reach), 'point')} in 100"
        yield Finding(FAIR, headline, f"{detail} No seat has an edge to speak of.", basis(figure))
    else:
        detail += f" No edge shows, but it could be as much as {counted(ceil(100 * reach), 'point')}."
        detail += " Four times the games would halve the interval."
        yield Finding(FAIR, "Cannot tell yet whether it is fair", detail, basis(figure), sure=False)


def _stakes(profile: Profile) -> Iterator[Finding]:
    seats, top = profile.tested("seat_payoff"), profile.figure("top_payoff")
    if top is None or not has_rivals(profile):
        return
    each = "; ".join(f"{phrases.seat_label(figure.key).lower()}, {stated(figure)}" for figure in seats)
    detail = f"The average payoff of a game: {each}. The largest in a game is {stated(top)} on average."
    if uneven := [figure for figure in seats if figure.estimate.above(0) or figure.estimate.below(0)]:
        figure = max(uneven, key=lambda figure: (round(abs(figure.estimate.value), 6), figure.estimate.value))
        gain = f"{'gains' if figure.estimate.value > 0 else 'loses'} {phrases.number(abs(figure.estimate.value))}"
        yield Finding(STAKES, f"{phrases.seat_label(figure.key)} {gain} a game", detail, basis(figure))
    else:
        yield Finding(STAKES, "No seat is shown to gain in the long run", detail, basis(top), sure=False)


def _own(profile: Profile) -> Iterator[Finding]:
    if figures := profile.declared:
        first, more = figures[0], len(figures) - MOST_STATED
        headline = f"{phrases.label(first)}: {phrases.amount(first.metric.kind, first.estimate.value)}"
        detail = " ".join(f"{phrases.label(figure)}: {stated(figure)}." for figure in figures[:MOST_STATED])
        yield Finding(OWN, headline, detail + f" The report has {more:,} more." * (more > 0), basis(first))


def _reach(figure: Figure, even: float) -> float:
    """The furthest from an even share that the truth may be."""
    return max(even - (figure.estimate.low or 0.0), (figure.estimate.high or 1.0) - even)


def is_slight(figure: Figure, even: float) -> bool:
    return _reach(figure, even) <= SLIGHT * 2 * even


def _skill(profile: Profile) -> Iterator[Finding]:
    (choices,), even = profile.figures("real_choices"), profile.even
    if not choices.estimate.value:
        detail = "No decision in any game had more than one legal move."
        yield Finding(SKILL, "There is nothing to decide", detail, basis(choices))
        return
    detail = f"There is a real choice at {stated(choices)} of decisions."
    if profile.figure("random_won"):
        yield _skill_together(profile, detail)
        return
    against = next(iter(profile.tested("beats_random")), None)
    if against is None:
        yield Finding(SKILL, "Cannot tell yet whether skill counts", detail, basis(choices), sure=False)
        return
    wins, sure = against.estimate, True
    if wins.above(even):
        counts = "counts a little" if wins.below(even + (1 - even) / 3) else "counts"
        headline = f"Skill {counts}: a bot beats random play {percent(wins.value)} of the time"
    elif wins.below(even):
        headline = f"The bots do worse than random play, winning {percent(wins.value)} of the time"
    elif is_slight(against, even):
        headline = "It looks like luck: the bots do hardly better than random play, if at all"
    else:
        headline, sure = "Cannot tell yet whether skill counts", False
    won = f"Against random play a bot wins {stated(against)} of decided games; an even share is {percent(even)}."
    yield Finding(SKILL, headline, f"{won} {detail} {_ladder(profile)}".strip(), basis(against), sure)


def _skill_together(profile: Profile, detail: str) -> Finding:
    """One figure is above another only if their intervals do not meet."""
    pairs = [
        pair
        for ours, random in AGAINST_RANDOM.items()
        for pair in zip(profile.tested(ours), profile.tested(random), strict=False)
    ]
    said = [f"{bots.metric.label}: {stated(bots)}, against {stated(random)} at random." for bots, random in pairs]
    detail, grounds = " ".join([*said, detail]), f"{basis(pairs[0][0])}, and {basis(pairs[0][1])}"
    for bots, random in pairs:
        ours, theirs = (phrases.amount(each.metric.kind, each.estimate.value) for each in (bots, random))
        verb = "score" if bots.metric.kind.is_mean else "win"
        compared = f"the bots {verb} {ours}, and random play {verb}s {theirs}"
        if random.estimate.high is not None and bots.estimate.above(random.estimate.high):
            return Finding(SKILL, f"Skill counts: {compared}", detail, grounds)
        if random.estimate.low is not None and bots.estimate.below(random.estimate.low):
            return Finding(SKILL, f"The bots do badly: {compared}", detail, grounds)
    return Finding(SKILL, "Cannot tell yet whether skill counts", detail, grounds, sure=False)


def _ladder(profile: Profile) -> str:
    doubling = next(iter(profile.tested("doubling")), None)
    if doubling is None:
        return ""
    wins, even = doubling.estimate, profile.even
    if wins.above(even) or wins.below(even):
        verdict = "pays" if wins.above(even) else "does harm"
    else:
        verdict = "makes little difference, if any" if is_slight(doubling, even) else "may or may not pay"
    return f"Thinking twice as long {verdict}: it wins {stated(doubling)} of {counted(wins.games, 'game')}."


def _tense(profile: Profile) -> Iterator[Finding]:
    if not has_rivals(profile) or not any(series.study is Study.TENSION for series in profile.plan.series):
        return
    comebacks, changes = profile.figure("comebacks"), profile.figure("lead_changes")
    settled = next(iter(profile.tested("settled")), None)
    if not (comebacks and changes and settled) or comebacks.estimate.games < FEWEST_GAMES:
        detail = f"Fewer than {FEWEST_GAMES} decided games were looked into."
        yield Finding(TENSE, "Cannot tell yet how tense it is", detail, sure=False)
        return
    if comebacks.estimate.value:
        headline = f"The winner comes from far behind in {percent(comebacks.estimate.value)} of games"
    elif settled.estimate.above(TO_THE_END):
        headline = "An onlooker cannot tell the winner until near the end"
    else:
        headline = "No winner came from far behind"
    yield Finding(
        TENSE,
        headline,
        f"Comebacks: {stated(comebacks)}. Lead changes in a game: {stated(changes)}. "
        f"To an onlooker, the winner is in doubt for {stated(settled)} of the game.",
        basis(comebacks),
    )


def _rules(profile: Profile) -> Iterator[Finding]:
    rulings = profile.commonest("ruling_met", "ruling_times")
    met = [figure for figure in rulings if figure.estimate.value]
    unused = {
        "Rulings that never came up": [figure.key for figure in rulings if figure not in met],
        "Moves never made": [phrases.move_label(profile, key) for key in _never(profile, "move_made")],
        "Endings never reached": [phrases.ending_label(key) for key in _never(profile, "ending") if key != STALLED],
    }
    sentences = [f"{what}: {either(names, 'and')}." for what, names in unused.items() if names]
    if met:
        some = f"{len(met)} of the {len(rulings)} known gaps" if len(met) < len(rulings) else "every known gap"
        headline = f"Play fell into {some} in the rules"
        text = phrases.ruling_text(profile, met[0].key)
        sentences.insert(0, f"The commonest is {met[0].key}, in {stated(met[0])} of games: “{text}”")
    else:
        headline = "Some of the rules never came into play" if sentences else "Every move and every ending came up"
    detail = " ".join(sentences) or "The game notes no rulings, so it has no questions for its designer."
    yield Finding(RULES, headline, detail, basis(profile.figures("turns")[0]))


def _never(profile: Profile, name: str) -> list[str]:
    return [figure.key for figure in profile.figures(name) if not figure.estimate.value]


def _change(results: Results, base: int, other: int) -> Finding:
    differences = results.between(base, other)
    clear = [each for each in differences if each.verdict != "cannot tell"]
    if not differences:
        return Finding(CHANGES, "Nothing to compare", "One of them finished no game.", sure=False)
    grounds = "; ".join(
        filter(None, [f"{basis(differences[0].after)}, on the same seeds", merit(differences[0].other)])
    )
    if clear:
        detail = " ".join(
            f"{phrases.label(each.before)}: from {phrases.before_and_after(each)}, {phrases.change(each)}."
            for each in clear
        )
        rest = " Of the rest, the games cannot tell." * (len(clear) < len(differences))
        return Finding(CHANGES, either(map(effect, clear), "and").capitalize(), detail + rest, grounds)
    if all(each.alike for each in differences):
        detail = "Every deal gave both the same figures. What differs between them came up rarely, or never."
        return Finding(CHANGES, "No difference in any game", detail, grounds)
    detail = "Chance could explain every difference. That does not show them to be the same: more games may part them."
    return Finding(CHANGES, "Cannot tell them apart", detail, grounds, sure=False)


def effect(difference: Difference) -> str:
    less, more = difference.metric.compared or ("less", "more")
    return more if difference.verdict == "higher" else less
