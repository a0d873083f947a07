"""What each card is worth, and whether that is out of line with its fellows."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import numpy as np
from scipy.special import ndtri

from foredeck.engine import Card, Setup
from foredeck.engine.standard import JOKER, STANDARD
from foredeck.lab.playtest.cards.effects import Sum, around, fit, means, paired
from foredeck.lab.playtest.cards.quick_play import THIRDS, Columns
from foredeck.lab.playtest.cards.study import FORBIDDEN, FORCED, CardTotals
from foredeck.lab.playtest.cards.usage import SEEN, TAKEN
from foredeck.lab.playtest.intervals import RISK, Estimate
from foredeck.language import clean_text

STRONG, DEAD, UNSEEN = "too strong", "never worth taking", "never seen"
FEWEST_DEALS, FEWEST_CARDS, FEWEST_WATCHED = 100, 4, 50
LEAST_REACH = 0.2  # so the dearest cards may be worth five times the cheapest
LEAD = 1.5  # times the next card, which is too strong
MARGIN = 0.05  # standard deviations that count for nothing; twice that where cards have no price, and so must differ
CHEAP, DECISIVE = 0.5, 0.6  # a card's reach; and the part of its wins that a seat loses if it may not take it
PLAIN = 1.96  # standard errors, for a 95% interval that stands alone
TRIFLE = 0.3  # of what the middle card gives
GAP = 0.25  # of the range of the other cards


@dataclass(frozen=True)
class CardWorth:
    card: Card
    name: str
    taken: bool = False  # it is measured where it is taken, and not where it is dealt
    effect: Estimate | None = None  # of one copy, on the chance of winning or on a cooperative game's score
    strength: Estimate | None = None  # for its price, as a multiple of what the best of the others gives
    verdict: str = ""
    forced: Estimate | None = None  # the change in a seat's result, when it must take the card whenever it can
    forbidden: Estimate | None = None


def names_of(setup: Setup) -> dict[Card, str]:
    cards = sorted(set(setup.cards))
    counts = Counter(card.name for card in cards)
    return {card: clean_text(card.name if counts[card.name] == 1 else card.text, 80) for card in cards}


class Appraisal:
    """The cards of one variant, the best first. `among` intervals hold together: by default, one for each card."""

    def __init__(self, setup: Setup, totals: CardTotals, among: int | None = None) -> None:
        assert totals.roles is not None
        self.setup, self.totals, self.roles, self.columns = setup, totals, totals.roles, Columns(setup, totals.roles)
        self.names, count = names_of(setup), len(self.columns.cards)
        self.errors = float(ndtri(1 - RISK / 2 / (among or count)))
        taken = fit(totals, [_thirds(number) for number in range(count + 1)]) if self.roles.taking else {}
        nothing = taken.pop(self.columns.nothing, None)
        first = self.columns.first_dealt
        dealt = fit(totals, [[first + number] for number in range(count)]) if self.roles.dealt else {}
        if 2 * len(taken) < len(dealt) and taken.keys() & dealt.keys():
            taken = {}  # a card is only now and then taken, as from a discard, and it is the deal that counts
        self.priced = bool(taken) and nothing is not None  # a seat may take no card, so cards are measured against that
        fields = [(taken, nothing, True), ({at: each for at, each in dealt.items() if at not in taken}, None, False)]
        found = [worth for each in fields if len(each[0]) > 1 for worth in _Field(self, *each).worths()]
        found.sort(key=lambda each: (not each.taken, -each.effect.value if each.effect else 0, each.card.index))
        measured = {each.card for each in found}
        rest = [card for card in self.names if card not in measured]
        self.cards = found + [
            CardWorth(card, self.names[card], verdict=UNSEEN * self._is_unseen(card)) for card in rest
        ]

    @classmethod
    def of(cls, setup: Setup, totals: CardTotals, among: int | None = None) -> "Appraisal | None":
        return cls(setup, totals, among) if totals.deals >= FEWEST_DEALS else None

    def named(self, verdict: str) -> list[CardWorth]:
        return [each for each in self.cards if each.verdict == verdict]

    def figures(self, metric: str) -> dict[str, Estimate]:
        """By the cards' names. Empty unless it is one of the two metrics of cards."""
        found = {each.name: {"card_effect": each.effect, "card_strength": each.strength} for each in self.cards}
        return {name: figure for name, both in found.items() if (figure := both.get(metric))}

    def trial(self, order: str, card: Card) -> Estimate | None:
        return paired(self.totals.pairs.get((order, card.text)), PLAIN, self.totals.spread)

    @cached_property
    def by_third(self) -> dict[int, Sum]:
        return fit(self.totals, [[column] for column in range(self.columns.first_dealt)])

    def _is_unseen(self, card: Card) -> bool:
        usage, offers = self.totals.usage, _thirds(self.columns.number[card]) if self.roles.taking else []
        seen = usage.games_with[SEEN, card.text] or self.totals.trained.games_with[SEEN, card.text]
        return usage.games >= FEWEST_WATCHED and not seen and not np.asarray(self.totals.normal)[offers, offers].any()


def _thirds(number: int) -> list[int]:
    return list(range(THIRDS * number, THIRDS * (number + 1)))


class _Field:
    """Cards that come to a seat in the same way, and so can be set beside each other."""

    def __init__(self, appraisal: Appraisal, effects: dict[int, Sum], nothing: Sum | None, taken: bool) -> None:
        self.appraisal, self.effects, self.nothing, self.taken = appraisal, effects, nothing, taken
        self.totals, self.errors, self.cards = appraisal.totals, appraisal.errors, appraisal.columns.cards
        self.margin = MARGIN if nothing else 2 * MARGIN
        first, *rest = effects.values()
        self.average = sum(rest, first) * (1 / len(effects))
        usual = median((each - self.average).error for each in effects.values())
        # A card that was seldom taken is no yardstick for the others.
        self.sound = [at for at, each in effects.items() if (each - self.average).error <= 3 * usual]
        self.reach = {at: max(LEAST_REACH, self.totals.usage.reach(self.cards[at].text)) for at in effects}
        floor = self._floor()
        self.given = {at: (each - floor) * (self.reach[at] if taken else 1) for at, each in effects.items()}
        self.sound.sort(key=lambda at: -self.given[at].value)

    def worths(self) -> list[CardWorth]:
        return [self._worth(at) for at in self.effects]

    def _worth(self, at: int) -> CardWorth:
        card, others, spread = self.cards[at], [other for other in self.sound if other != at], self.totals.spread
        forced, forbidden = (self.appraisal.trial(order, card) for order in (FORCED, FORBIDDEN))
        effect = self.effects[at] - (self.nothing or self.average)
        verdict, strength = "", None
        if len(others) + 1 >= FEWEST_CARDS:
            rival = self._rival(at, others)
            strength = self._ratio(self.given[at], rival)
            if self._is_too_strong(at, rival) and not (forbidden and forbidden.above(0)):
                verdict = STRONG
            elif self._is_dead(at, others) and not (forced and forced.above(0)):
                verdict = DEAD
        shown = around(effect.value * spread, self.errors * effect.error * spread, self.totals.deals)
        return CardWorth(card, self.appraisal.names[card], self.taken, shown, strength, verdict, forced, forbidden)

    def _floor(self) -> Sum:
        """What a seat can always have: the poorest card, unless it is dead, or else none."""
        ladder = sorted((self.effects[at] for at in self.sound), key=lambda each: each.value)
        poorest = ladder[len(ladder) >= FEWEST_CARDS and self._shortfall(ladder[0], ladder[1:]).value > self.margin]
        return max(poorest, self.nothing or poorest, key=lambda each: each.value)

    def _rival(self, at: int, others: list[int]) -> Sum:
        """The best of the others, unless it is as far out of line: in a large pack, two must not hide each other."""
        best, second = (self.given[other] for other in others[:2])
        both = all((each - second * LEAD).least(self.errors) > 2 * self.margin for each in (self.given[at], best))
        return second if both and len(others) >= 2 * FEWEST_CARDS else best

    def _ratio(self, ours: Sum, theirs: Sum) -> Estimate:
        """By the delta method. The margin is added below, so that among equal cards none is many times another."""
        below = max(0.0, theirs.value) + self.margin / LEAD
        value = ours.value / below
        return around(value, self.errors * (ours - theirs * max(0.0, value)).error / below, self.totals.deals)

    def _is_too_strong(self, at: int, rival: Sum) -> bool:
        card = self.cards[at]
        if card.pack is STANDARD and (
            card is JOKER or all(each.rank < card.rank for each in self.cards if each is not card)
        ):
            return False  # some card has to be the highest
        if (self.given[at] - rival * LEAD).least(self.errors) > self.margin:
            return True
        # One copy shows little of a card that everybody races for, since a seat that passes one takes the next.
        ahead = (self.given[at] - rival).least(self.errors) > self.margin / LEAD
        best = all(self.effects[at].value >= self.effects[other].value for other in self.sound)
        open_to_all = (ahead or best) and self.reach[at] >= CHEAP
        return (
            self.nothing is not None and (open_to_all or (best and self._is_a_bargain(at))) and self._is_decisive(card)
        )

    def _is_a_bargain(self, at: int) -> bool:
        """Whether it always pays to take it, though it is far from the dearest card, which is meant to be the best."""
        reach, forced = self.totals.usage.reach, self.appraisal.trial(FORCED, self.cards[at])
        if any((other - self.effects[at]).least(1) > 0 for other in self.effects.values()):
            return False  # even a card that was seldom taken may show that it is not the best
        dearest = min(reach(self.cards[other].text) for other in self.effects)
        return reach(self.cards[at].text) > LEAD * dearest and forced is not None and forced.above(0)

    def _is_decisive(self, card: Card) -> bool:
        """Whether a seat that may not take it has little hope, and less than without any other card."""
        loss = self.appraisal.trial(FORBIDDEN, card)  # only the best card is asked about, so it is not widened
        if loss is None:
            return False
        usual = self.totals.spread if self.totals.scored else means(self.totals.pairs[FORBIDDEN, card.text])[0]
        others = (self.appraisal.trial(FORBIDDEN, other) for other in self.cards if other is not card)
        return loss.below(-DECISIVE * usual) and not any(other and other.below(loss.value) for other in others)

    def _is_dead(self, at: int, others: list[int]) -> bool:
        """Starting cards are meant to be poor, and so are the standard pack's low cards and penalties."""
        card, effect, trained = self.cards[at], self.effects[at], self.totals.trained
        if card.pack is STANDARD or card.text in self.appraisal.roles.starting:
            return False
        if self.nothing is None:
            ladder = sorted((self.effects[other] for other in others), key=lambda each: each.value)
            return self._shortfall(effect, ladder).least(self.errors) > self.margin
        if self.totals.usage.asks_a_question(card.text):
            return False  # the bots may be throwing its worth away
        if 2 * trained.games_with[TAKEN, card.text] > trained.games:
            return False  # a better player has a use for it
        middle = sorted(others, key=lambda other: self.effects[other].value)[len(others) // 2]
        trifle = (
            TRIFLE * max(0.0, (self.effects[middle] - self.nothing).value) * min(1, self.reach[middle] / self.reach[at])
        )
        return (
            (effect - self.nothing).most(self.errors) < trifle
            and (self.effects[middle] - effect).least(self.errors) > self.margin
            and not self._has_its_moment(at, trifle)
        )

    @staticmethod
    def _shortfall(effect: Sum, ladder: list[Sum]) -> Sum:
        """How far it lies below the poorest of the others, beyond a usual step between cards."""
        lowest, high = ladder[0], ladder[3 * (len(ladder) - 1) // 4]
        return lowest - effect - (high - lowest) * GAP

    def _has_its_moment(self, at: int, trifle: float) -> bool:
        """Whether it seems to beat taking nothing in some third of the game."""
        by_third = self.appraisal.by_third
        pairs = zip(_thirds(at), _thirds(self.appraisal.columns.nothing), strict=True)
        gains = [by_third[card] - by_third[none] for card, none in pairs if card in by_third and none in by_third]
        return any(gain.value > trifle and gain.least(2) > 0 for gain in gains)
