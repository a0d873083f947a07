"""People's games beside the bots': findings, tables and JSON."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from statistics import median, median_low
from typing import Any, NamedTuple

from foredeck.engine.errors import either
from foredeck.games.kit.figures import rough_minutes
from foredeck.lab.playtest import phrases
from foredeck.lab.playtest.cards.usage import OFFERED, PLAYED, TAKEN, CardUsage
from foredeck.lab.playtest.charts import ChartTable
from foredeck.lab.playtest.findings import Finding
from foredeck.lab.playtest.intervals import share
from foredeck.lab.playtest.people.counting import PeopleTotals
from foredeck.lab.playtest.people.drafts import Draft, DraftKey, PeoplesGames
from foredeck.lab.playtest.phrases import counted, percent
from foredeck.lab.playtest.results import Figure, Profile
from foredeck.language import clean_text

PEOPLE, QUESTION = "people", "Do people agree?"
OF_ALL = ("turns", "decisions", "drawn", "won", "score", "margin", "ending")
OF_PEOPLE_ALONE = ("first_wins", "seat_wins")
FEWEST_OFFERS = 20  # for a card to be named
WIDE_GAP = 0.25  # between the shares of its offers that people and bots take
MOST_NAMED = 3


class Pair(NamedTuple):
    label: str
    people: Figure
    bots: Figure
    apart: bool  # beyond chance, allowing for all the pairs


class CardChoice(NamedTuple):
    """Each is of people and then of bots."""

    name: str
    offers: int  # to people
    taken: tuple[float | None, float | None]  # the share of its offers
    played: tuple[float | None, float | None]  # the share of all plays


@dataclass(frozen=True)
class Comparison:
    draft: Draft
    profile: Profile

    @cached_property
    def totals(self) -> PeopleTotals:
        return PeopleTotals.of(self.profile.variant.setup, self.draft.sittings)

    @cached_property
    def pairs(self) -> list[Pair]:
        declared = [name for name, metric in self.profile.metrics.items() if metric.declared]
        sides = dict.fromkeys([*OF_ALL, *declared], self.totals.finished)
        sides |= dict.fromkeys(OF_PEOPLE_ALONE, self.totals.alone)
        people = {name: replace(self.profile, tally=tally) for name, tally in sides.items()}
        found = [
            (ours, theirs)
            for name, profile in people.items()
            for ours in profile.figures(name)
            if (theirs := self.profile.figure(name, ours.key)) and (ours.estimate.value or theirs.estimate.value)
        ]

        def apart(name: str, key: str) -> bool:
            ours, theirs = (side.figure(name, key, len(found)) for side in (people[name], self.profile))
            assert ours is not None
            assert theirs is not None
            low, high = theirs.estimate.low, theirs.estimate.high
            return low is not None and high is not None and (ours.estimate.below(low) or ours.estimate.above(high))

        return [Pair(phrases.label(ours), ours, theirs, apart(ours.metric.name, ours.key)) for ours, theirs in found]

    @cached_property
    def cards(self) -> list[CardChoice]:
        bots = self.profile.tally.cards
        sides = self.totals.usage, bots.trained if bots.trained.games else bots.usage
        plays = [sum(count for (what, _), count in side.times.items() if what == PLAYED) for side in sides]

        def taken(side: CardUsage, text: str) -> float | None:
            return min(1, side.times[TAKEN, text] / offers) if (offers := side.times[OFFERED, text]) else None

        def played(side: int, text: str) -> float | None:
            return sides[side].times[PLAYED, text] / plays[side] if plays[side] else None

        return [
            CardChoice(
                clean_text(card.name, 80),
                sides[0].times[OFFERED, card.text],
                (taken(sides[0], card.text), taken(sides[1], card.text)),
                (played(0, card.text), played(1, card.text)),
            )
            for card in dict.fromkeys(self.profile.variant.setup.cards)
            if any(side.times[what, card.text] for side in sides for what in (OFFERED, PLAYED))
        ]

    def finding(self) -> Finding:
        sittings, totals = self.draft.sittings, self.totals
        apart = [pair for pair in self.pairs if pair.apart]
        given_up = len(totals.conceded) + len(totals.left)
        headline = f"People finished {len(sittings) - given_up:,} of {counted(len(sittings), 'game')}"
        if (minutes := minutes_of(self.draft)) is not None:
            headline += f", in about {counted(max(1, round(minutes)), 'minute')} each"
        if apart:
            headline += ", and those went differently from the bots'"
        sentences = [*self._lengths(), *map(_told, apart[:MOST_NAMED]), *self._wins(), *self._cards()]
        if self.pairs and not apart:
            sentences.append("These games cannot tell people's figures from the bots'.")
        detail = " ".join([*sentences, *self._giving_up()])
        return Finding(PEOPLE, headline, detail, f"{counted(len(sittings), 'game')} by people ({self.draft.label})")

    def _lengths(self) -> Iterator[str]:
        if turns := list(self.totals.finished.lengths["turns"].elements()):
            ours, theirs = counted(median_low(turns), "turn"), self.profile.length("turns").value
            yield f"Half were over within {ours}, against {theirs:,.0f} for the bots."
        if minutes_of(self.draft) is not None:
            yield f"From the bots' games we would have guessed {rough_minutes(self.profile.length('seconds').value)}."

    def _wins(self) -> Iterator[str]:
        for levels, sums in sorted(self.totals.against.items()):
            yield f"Against {levels} bots, people won {sums.x:,} of {counted(sums.games, 'decided game')}."

    def _cards(self) -> Iterator[str]:
        gaps = [
            (abs(ours - theirs), f"{card.name} ({percent(ours)} of the times they could, against {percent(theirs)})")
            for card in self.cards
            for ours, theirs in [card.taken]
            if ours is not None and theirs is not None and card.offers >= FEWEST_OFFERS
        ]
        if named := [text for gap, text in sorted(gaps, reverse=True)[:MOST_NAMED] if gap >= WIDE_GAP]:
            yield f"In these games, people's choices were least like the bots' in taking {either(named, 'and')}."

    def _giving_up(self) -> Iterator[str]:
        totals = self.totals
        for turns, how in ((totals.conceded, "conceded"), (totals.left, "left, or still under way")):
            if turns:
                first, last = min(turns), max(turns)
                when = f"turn {first:,}" if first == last else f"turns {first:,} to {last:,}"
                middle = f" (half by turn {median_low(turns):,})" if len(turns) > 2 and first < last else ""
                yield f"{counted(len(turns), 'game')} {'was' if len(turns) == 1 else 'were'} {how}, in {when}{middle}."
        for question, count in totals.questions.most_common(1):
            if count > 1:
                yield f"In {count:,} of them, the table had just asked: “{question}”"

    def tables(self) -> dict[str, ChartTable]:
        figures = [
            [pair.label, *(phrases.stated(each) for each in (pair.people, pair.bots)), "Yes" if pair.apart else "No"]
            for pair in self.pairs
        ]
        columns = {
            "taken": ["Taken when offered: people", "Taken: bots"],
            "played": ["Share of plays: people", "Share of plays: bots"],
        }
        shown = [name for name in columns if any(getattr(card, name) != (None, None) for card in self.cards)]
        cards = [
            [card.name, *("" if each is None else percent(each) for name in shown for each in getattr(card, name))]
            for card in self.cards
        ]
        tables = {
            "The figures": ChartTable(["Figure", "People", "Bots", "Clearly different"], figures),
            "The cards chosen": ChartTable(["Card", *(head for name in shown for head in columns[name])], cards),
        }
        return {title: table for title, table in tables.items() if table.rows}

    def to_dict(self) -> dict[str, Any]:
        totals = self.totals
        return {
            "variant": self.profile.variant.label,
            "figures": [
                {
                    "metric": pair.people.metric.name,
                    "key": pair.people.key,
                    "people": asdict(pair.people.estimate),
                    "bots": asdict(pair.bots.estimate),
                    "different": pair.apart,
                }
                for pair in self.pairs
            ],
            "wins_against": {levels: asdict(share(sums.x, sums.games)) for levels, sums in totals.against.items()},
            "cards": [card._asdict() for card in self.cards],
            "conceded_in": sorted(totals.conceded),
            "left_in": sorted(totals.left),
            "open_questions": dict(totals.questions.most_common()),
        }


def _told(pair: Pair) -> str:
    return f"{pair.label}: {phrases.stated(pair.people)} for people, and {phrases.stated(pair.bots)} for bots."


def minutes_of(draft: Draft) -> float | None:
    """The median, of the finished games that were timed."""
    seconds = [each.seconds for each in draft.sittings if each.seconds is not None and not each.given_up]
    return median(seconds) / 60 if seconds else None


@dataclass(frozen=True)
class PeopleReport:
    """Only a draft that the bots played too is compared with them."""

    games: PeoplesGames
    profiles: list[Profile]

    @cached_property
    def comparisons(self) -> dict[DraftKey, Comparison]:
        keys = {DraftKey.of(profile.variant.setup): profile for profile in self.profiles if profile.games}
        drafts = self.games.drafts
        return {key: Comparison(drafts[key], profile) for key, profile in keys.items() if key in drafts}

    def notes(self) -> list[str]:
        others = [draft for key, draft in self.games.drafts.items() if key not in self.comparisons]
        listed = "; ".join(f"{len(draft.sittings):,} of {draft.label}" for draft in others[: 2 * MOST_NAMED])
        more = ", and more" if others[2 * MOST_NAMED :] else ""
        apart = [f"People's games that the bots did not play, and are kept apart: {listed}{more}."] if others else []
        return [*apart, *self.games.notes()]

    def findings(self) -> list[Finding]:
        several = len(self.profiles) > 1
        return [
            each.finding()._replace(subject=f"People, with {each.profile.variant.label}" if several else QUESTION)
            for each in self.comparisons.values()
        ]

    def drafts(self) -> list[dict[str, Any]]:
        return [
            {
                "label": draft.label,
                "games": len(draft.sittings),
                "finished": sum(not each.given_up for each in draft.sittings),
                "turns": median_low(turns) if turns else None,
                "minutes": minutes_of(draft),
                "compared": self.comparisons[key].to_dict() if key in self.comparisons else None,
            }
            for key, draft in sorted(self.games.drafts.items(), key=lambda item: item[0] not in self.comparisons)
            for turns in [[each.turns for each in draft.sittings if each.turns and not each.given_up]]
        ]

    def drafts_table(self) -> ChartTable:
        rows = [
            [
                draft["label"],
                *(f"{draft[name]:,}" for name in ("games", "finished")),
                *("Not known" if draft[name] is None else f"{draft[name]:,.0f}" for name in ("turns", "minutes")),
                "Yes" if draft["compared"] else "No",
            ]
            for draft in self.drafts()
        ]
        return ChartTable(["Draft", "Games", "Finished", "Median turns", "Median minutes", "Beside the bots'"], rows)
