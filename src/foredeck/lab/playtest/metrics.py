"""What is measured of each game. A new metric is one decorated function here; docs/lab.md gives each one's method.

Every figure is a sum of whole numbers over a sum of whole numbers. A function gives one game's part in
those: a count (out of 1), a pair (so many out of so many), or None if the game has no bearing. One that
gives a dict of those makes a figure for each key.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache, partial
from inspect import getdoc
from itertools import pairwise
from math import isfinite
from numbers import Real
from typing import TypeAlias, TypeVar, cast

from foredeck.catalog.metrics import declared_metrics
from foredeck.catalog.modules import blame, describe
from foredeck.engine import Game, RulesFault, Seat, seat_name
from foredeck.engine.box import CONCEDED
from foredeck.engine.errors import quote
from foredeck.lab.playtest.counters import standings
from foredeck.lab.playtest.playing import LOOKS, SURE, GameStats
from foredeck.language import clean_text

Reading: TypeAlias = float | tuple[int, int] | None
Measure: TypeAlias = Callable[[GameStats], Reading | Mapping[str, Reading]]
Key: TypeAlias = tuple[str, str]  # a metric's name, and which of its figures: "" if it has just one
M = TypeVar("M", bound=Measure)

MILLIONTHS = 10**6
MOST_FIGURES = 500  # of one declared metric, in one game
SETTLED = 800  # a chance, in thousandths
SECONDS_A_CHOICE, SECONDS_A_FORCED_MOVE = 5, 2


class Study(Enum):
    """A kind of game that the lab plays."""

    PLAY = "play"  # between equal bots
    TENSION = "tension"  # the same, with looks at everybody's chances
    RANDOM = "random"  # one bot among random ones; in a cooperative game, random ones alone
    LADDER = "ladder"  # one bot among others with half its budget, on the same deal in each seat
    CARDS = "cards"  # between quick bots, whose choices are now and then forced. It has deals and sums of its own


class Kind(Enum):
    SHARE = "share"  # of games: each says yes or no
    PART = "part"  # from 0 to 1, of something that a deal has many of
    MEAN = "mean"
    AMOUNT = "amount"  # the mean of any number, such as a score, which may be a fraction or below zero

    @property
    def is_mean(self) -> bool:
        return self in (Kind.MEAN, Kind.AMOUNT)


@dataclass(frozen=True)
class Metric:
    name: str
    label: str
    kind: Kind
    study: Study
    measure: Measure
    compared: tuple[str, str] | None  # words for less and more, to compare variants. Each widens the intervals of all
    by_seats: bool  # it would be an even share of the wins, if nothing mattered
    declared: bool = False  # by the rules. It is an AMOUNT, unless every game says just yes or no

    def readings(self, played: GameStats) -> Iterator[tuple[Key, tuple[int, int]]]:
        return self.parts(self.given(played))

    def given(self, played: GameStats) -> Mapping[str, Reading]:
        given = self.measure(played)
        return given if isinstance(given, Mapping) else {"": given}

    def parts(self, given: Mapping[str, Reading]) -> Iterator[tuple[Key, tuple[int, int]]]:
        for key, reading in given.items():
            if self.kind is Kind.AMOUNT and isinstance(reading, int | float):
                yield (self.name, key), (round(MILLIONTHS * reading), MILLIONTHS)
            elif reading is not None:
                count, out_of = reading if isinstance(reading, tuple) else (reading, 1)
                if min(count, out_of) < 0 or count % 1 or out_of % 1:
                    raise ValueError(f"The metric {self.name} gave {reading}. Give whole numbers from 0 up.")
                if out_of:
                    yield (self.name, key), (int(count), out_of)


METRICS: dict[str, Metric] = {}


def metric(
    label: str, kind: Kind, study: Study = Study.PLAY, compared: tuple[str, str] | None = None, by_seats: bool = False
) -> Callable[[M], M]:
    def enter(measure: M) -> M:
        METRICS[measure.__name__] = Metric(measure.__name__, label, kind, study, measure, compared, by_seats)
        return measure

    return enter


def metrics_of(rules: type[Game]) -> dict[str, Metric]:
    """Ours, and then those that the rules declare."""
    return _metrics_of(cast(Hashable, rules))


@lru_cache(maxsize=256)
def _metrics_of(rules: type[Game]) -> dict[str, Metric]:
    metrics = dict(METRICS)
    for name, function in declared_metrics(rules).items():
        if name in METRICS:
            raise RulesFault(f"Every playtest has a metric called {name}. Give yours another name.")
        label = (getdoc(function) or name.replace("_", " ").capitalize()).splitlines()[0].removesuffix(".")
        label, words = clean_text(label, 100), (f"a fall in {name}", f"a rise in {name}")
        measure = partial(_ask, name, function)
        metrics[name] = Metric(name, label, Kind.AMOUNT, Study.PLAY, measure, words, by_seats=False, declared=True)
    return metrics


def _ask(name: str, function: Callable[[Game], object], played: GameStats) -> dict[str, Reading]:
    try:
        given = function(played.game.clone())  # so that it cannot spoil the game for other metrics
        figures = given if isinstance(given, Mapping) else {"": given}
        if len(figures) > MOST_FIGURES:
            raise RulesFault(f"It gave {len(figures):,} figures, and may give up to {MOST_FIGURES}.")
        return {clean_text(str(key), 80): _checked(value) for key, value in figures.items()}
    except Exception as error:  # a designer's function may raise anything
        told = blame(error) or describe(error)
        raise RulesFault(f"The metric {name} failed on the game with the seed {played.seed}. {told}") from error


def _checked(value: object) -> Reading:
    if value is None or type(value).__name__ in ("bool", "bool_"):  # NumPy's too
        return None if value is None else bool(value)
    if not isinstance(value, Real) or not isfinite(value):
        raise RulesFault(f"It gave {quote(value)}, and not a number, True, False, None or a dict of those.")
    return float(value)


# Does it end?


@metric("Turns, on average", Kind.MEAN, compared=("shorter games", "longer games"))
def turns(played: GameStats) -> int:
    return played.game.turn


@metric("Decisions, on average", Kind.MEAN)
def decisions(played: GameStats) -> int:
    return played.decisions


@metric("Games that stall", Kind.SHARE, compared=("fewer stalls", "more stalls"))
def stalled(played: GameStats) -> bool:
    return played.game.stalled


@metric("Games that are drawn", Kind.SHARE, compared=("fewer draws", "more draws"))
def drawn(played: GameStats) -> bool | None:
    return None if played.cooperative else not played.winners and not played.game.stalled


@metric("Games that end this way", Kind.SHARE)
def ending(played: GameStats) -> dict[str, bool]:
    return {name: played.game.ending == name for name in played.game.box.endings if name != CONCEDED}


def seconds(played: GameStats) -> int:
    """A rough reckoning of how long people would take."""
    return SECONDS_A_CHOICE * played.waits[True] + SECONDS_A_FORCED_MOVE * played.waits[False]


# Of these, the whole distribution is kept.
LENGTHS: dict[str, Callable[[GameStats], int]] = {"turns": turns, "decisions": decisions, "seconds": seconds}


# How hard is it, and what does it score?


@metric("Games that are won", Kind.SHARE, compared=("fewer wins", "more wins"))
def won(played: GameStats) -> bool | None:
    return bool(played.game.winners) if played.cooperative else None


@metric("Score, on average", Kind.AMOUNT, compared=("lower scores", "higher scores"))
def score(played: GameStats) -> float | None:
    scores = played.game.final_scores
    return None if scores is None else sum(scores) / len(scores)


@metric("Winning margin", Kind.AMOUNT, compared=("closer scores", "wider margins"))
def margin(played: GameStats) -> float | None:
    """From the winners' score to the nearest other, since the lowest may be the one that wins."""
    scores = played.game.final_scores or ()
    losing = [each for seat, each in enumerate(scores) if seat not in played.winners]
    return min((abs(scores[seat] - each) for seat in played.winners for each in losing), default=None)


@metric("A counter, as the game goes on", Kind.AMOUNT)
def counter(played: GameStats) -> dict[str, float]:
    return dict(standings(played.game, played.winners))


@metric("Payoff by seat", Kind.AMOUNT)
def seat_payoff(played: GameStats) -> dict[str, float]:
    return {seat_name(seat): payoff for seat, payoff in enumerate(played.stakes)}


@metric("The largest payoff of a game", Kind.AMOUNT, compared=("lower stakes", "higher stakes"))
def top_payoff(played: GameStats) -> float | None:
    return max(played.stakes, default=None)


@metric("Games that random play wins", Kind.SHARE, Study.RANDOM)
def random_won(played: GameStats) -> bool | None:
    return won(played)


@metric("Score of random play", Kind.AMOUNT, Study.RANDOM)
def random_score(played: GameStats) -> float | None:
    return score(played) if played.cooperative else None


# Is it fair?


@metric("Winners of a decided game", Kind.MEAN)
def winners(played: GameStats) -> int | None:
    return len(played.winners) or None


@metric("Wins by seat", Kind.SHARE, by_seats=True)
def seat_wins(played: GameStats) -> dict[str, bool] | None:
    return {seat_name(seat): seat in played.winners for seat in played.game.seats} if played.winners else None


@metric(
    "Wins by the first player",
    Kind.SHARE,
    compared=("worse odds for the first player", "better odds for the first player"),
    by_seats=True,
)
def first_wins(played: GameStats) -> bool | None:
    return played.first in played.winners if played.winners and played.first is not None else None


# Is it skill or luck?


@metric("Decisions with a real choice", Kind.PART, compared=("fewer real choices", "more real choices"))
def real_choices(played: GameStats) -> tuple[int, int]:
    return played.choices, played.decisions


@metric("Legal moves at a real choice", Kind.MEAN)
def branching(played: GameStats) -> tuple[int, int]:
    return played.branches, played.choices


@metric(
    "Wins against random play",
    Kind.SHARE,
    Study.RANDOM,
    compared=("less edge over random play", "more edge over random play"),
    by_seats=True,
)
def beats_random(played: GameStats) -> bool | None:
    return any(played.players[seat].level != "random" for seat in played.winners) if played.winners else None


@metric("Wins against half the search, over all rungs", Kind.PART, Study.LADDER, by_seats=True)
def doubling(played: GameStats) -> bool | None:
    return any(played.players[seat] == max(played.players) for seat in played.winners) if played.winners else None


@metric("Wins against half the search", Kind.PART, Study.LADDER, by_seats=True)
def rung(played: GameStats) -> dict[str, bool | None]:
    return {str(max(played.players).simulations): doubling(played)}


# Is it tense?


def _winners_chances(played: GameStats) -> list[int]:
    """Empty unless the game was decided. Partners each have their part of their side's chance."""
    return [min(SURE, sum(look[seat] for seat in played.winners)) for look in played.chances]


def _leaders(look: list[int], side: int) -> frozenset[Seat] | None:
    """Twice any rival's chance, and an even share: less would let the noise of the playouts pass for a lead."""
    ranked = sorted(range(len(look)), key=lambda seat: -look[seat])
    least, rival = look[ranked[side - 1]], max((look[seat] for seat in ranked[side:]), default=0)
    return frozenset(ranked[:side]) if least >= 2 * rival and least * len(look) >= SURE else None


@metric("Lead changes in a game", Kind.MEAN, Study.TENSION, compared=("fewer lead changes", "more lead changes"))
def lead_changes(played: GameStats) -> int | None:
    leaders = [side for look in played.chances if (side := _leaders(look, len(played.winners)))] + [played.winners]
    return sum(before != after for before, after in pairwise(leaders)) if played.chances else None


@metric("Wins from far behind", Kind.SHARE, Study.TENSION, compared=("fewer comebacks", "more comebacks"))
def comebacks(played: GameStats) -> bool | None:
    looks = _winners_chances(played)
    return 2 * min(looks) * played.game.players <= SURE * len(played.winners) if looks else None


@metric("Share of a game spent in doubt", Kind.PART, Study.TENSION)
def settled(played: GameStats) -> tuple[int, int] | None:
    looks = _winners_chances(played)
    in_doubt = [look for look, chance in enumerate(looks, 1) if chance < SETTLED]
    return (max(in_doubt, default=0), LOOKS) if looks else None


@metric("The eventual winner's chance", Kind.PART, Study.TENSION)
def winners_chance(played: GameStats) -> dict[str, tuple[int, int]]:
    return {f"{look / LOOKS:.0%}": (chance, SURE) for look, chance in enumerate(_winners_chances(played))}


# What is each card worth? These come from a fit to all the deals at once, so no one game gives a reading.


@metric("Effect of one copy", Kind.AMOUNT, Study.CARDS)
def card_effect(played: GameStats) -> None:
    return None


@metric("Strength", Kind.AMOUNT, Study.CARDS)
def card_strength(played: GameStats) -> None:
    return None


# Which rules matter?


@metric("Games in which the move is made", Kind.SHARE)
def move_made(played: GameStats) -> dict[str, bool]:
    return {verb: played.verbs[verb] > 0 for verb in played.game.box.verbs}


@metric("Times that the move is made, in a game that has it", Kind.MEAN)
def move_times(played: GameStats) -> dict[str, int]:
    return dict(played.verbs)


@metric("Decisions at which the move is made, of those that allow it", Kind.PART)
def move_taken(played: GameStats) -> dict[str, tuple[int, int]]:
    return {verb: (played.verbs[verb], offers) for verb, offers in played.offered.items()}


@metric("Games in which the ruling comes up", Kind.SHARE)
def ruling_met(played: GameStats) -> dict[str, bool]:
    return {name: played.rulings[name] > 0 for name in played.game.box.rulings}


@metric("Times that the ruling comes up, in a game that has it", Kind.MEAN)
def ruling_times(played: GameStats) -> dict[str, int]:
    return dict(played.rulings)
