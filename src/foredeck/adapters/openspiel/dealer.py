"""Runs the rules with a question in the place of each random thing, so that chance can be a player.

A shuffle decides nothing. It leaves the pile's places *open*, with stand-ins in them. The first time that an open
place matters, because its card is drawn, shown or read, the run stops with a question. It is then made again from the
start, with the answer in that place. A run that reaches its end has depended on no stand-in.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from foredeck.adapters.openspiel.watched import Watched
from foredeck.engine import Card, Game, RulesFault, Zone
from foredeck.engine.events import Event, Gathered, Moved, Placed, Shown

MOST_OUTCOMES = 256  # of a number. A wider one is asked for in parts
POOL = 2**20  # open places that were shuffled together are a pool, and have the same `key // POOL`

OpenPlaces: TypeAlias = Mapping[
    str, tuple[int, ...]
]  # for each pile that has any, a key for each place, or 0 if settled


class Question(NamedTuple):
    odds: dict[int, float]  # by outcome, in order
    of_cards: bool  # each outcome is a card's place in the pack, and not a plain number
    events: list[Event]  # what happened before it was asked
    place: tuple[str, int, int] | None = None  # an open place's pile, its height, and its key in the answers
    nth: int = 0  # how many others were answered since the last event


class Answers(NamedTuple):
    cards: Mapping[int, Card] = {}  # for open places
    others: tuple[int, ...] = ()  # in the order that they were asked for

    def plus(self, question: Question, outcome: int, pack: list[Card]) -> "Answers":
        if question.place is None:
            return Answers(self.cards, (*self.others, outcome))
        return Answers({**self.cards, question.place[2]: pack[outcome]}, self.others)


class Undecided(BaseException):
    """It passes through the rules, even those that catch their errors."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Pile(NamedTuple):
    """A hidden pile, as of the last event that the dealer has followed."""

    zone: Zone
    cards: list[Card]
    keys: list[int]


class Dealer:
    """For one run."""

    def __init__(self, game: Game, open_places: OpenPlaces, answers: Answers) -> None:
        self.game, self.answers = game, answers
        self.others = iter(answers.others)
        self.asked_after: list[int] = []  # for each of those, so many events
        self.first_event = self.followed = len(game.events)
        self.piles = {
            zone.name: Pile(zone, zone.cards.copy(), [*open_places.get(zone.name, [0] * len(zone))])
            for zone in game.zones
            if is_hidden_pile(zone)
        }
        self.pools = max(map(max, open_places.values()), default=0) // POOL

    def run(self, rules: Callable[[], object]) -> OpenPlaces:
        """Returns the places that are open afterwards, or raises Undecided."""
        self.game.chance.dealer = self
        for name, pile in self.piles.items():
            pile.zone.cards, pile.zone.on_read = Watched(pile.cards, self, name), self._read
        self._lay_answers(range(self.pools + 1))
        try:
            rules()
            _ = self.game.payoffs  # which may count cards that nobody has seen
        except Exception:
            self._follow()  # a stand-in may be to blame
            raise
        finally:
            self.game.chance.dealer = None
            for pile in self.piles.values():
                pile.zone.cards, pile.zone.on_read = list.copy(pile.zone.cards), None
        self._follow()
        for name, pile in self.piles.items():
            if pile.cards != pile.zone.cards:
                raise RulesFault(f"The rules changed the cards of {name} themselves, and not by moving them.")
        return {name: tuple(pile.keys) for name, pile in self.piles.items() if any(pile.keys)}

    def _pool(self, pool: int) -> list[tuple[Pile, int]]:
        """Its places that are still open."""
        low, high = pool * POOL, (pool + 1) * POOL
        return [(pile, n) for pile in self.piles.values() for n, key in enumerate(pile.keys) if low <= key < high]

    def _lay_answers(self, pools: range) -> None:
        """Put each answer in its place, and the rest of its pool in the others."""
        known = self.answers.cards
        for pool in {key // POOL for key in known if key // POOL in pools}:
            places = self._pool(pool)
            spare = [pile.cards[height] for pile, height in places]
            for key, card in known.items():
                if key // POOL == pool:
                    spare.remove(card)
            for pile, height in places:
                card = known[key] if (key := pile.keys[height]) in known else spare.pop()
                pile.cards[height] = pile.zone.cards[height] = card

    # What the generator passes on

    def below(self, bound: int) -> int:
        low = 0
        while bound > 1:
            part = -(-bound // MOST_OUTCOMES)
            outcome = self._ask({n: min(part, bound - start) / bound for n, start in enumerate(range(0, bound, part))})
            low, bound = low + outcome * part, min(part, bound - outcome * part)
        return low

    def pick(self, items: list[Any]) -> int:
        """The place of the item. Copies of a card are one outcome."""
        if isinstance(items, Watched):
            self.look(items.name, [height := self.below(len(items))])
            return height
        if not items or not all(isinstance(item, Card) and item.pack is self.game.setup.box.pack for item in items):
            return self.below(len(items))
        outcome = self._ask(_odds(items), of_cards=True)
        return [card.index for card in items].index(outcome)

    def shuffle(self, items: list[Any]) -> None:
        if isinstance(items, Watched):
            self.count(items.name)
            self._mix(self.piles[items.name], range(len(items)))
            return
        for last in range(len(items) - 1, 0, -1):
            other = self.pick(items[: last + 1])
            items[last], items[other] = items[other], items[last]

    def insert(self, card: Card, cards: list[Card]) -> int:
        if not isinstance(cards, Watched):
            cards.insert(height := self.below(len(cards) + 1), card)
            return height
        self._follow()
        pile = self.piles[cards.name]
        if len(pile.cards) > len(cards):  # the card comes from this very pile
            self._take(pile, card)
        # Anywhere among cards that were shuffled together is as if it had been shuffled with them.
        run = self._run_of(pile, max(pile.keys, default=0))
        outside, gaps = len(cards) - len(run), len(cards) + 1
        joins = bool(run) and (not outside or self._ask({0: 1 - outside / gaps, 1: outside / gaps}) == 0)
        height = run.start if joins else self.below(outside if run else gaps)
        if run and not joins and height >= run.start:
            height += len(run) + 1
        cards.insert(height, card)
        pile.cards.insert(height, card)
        pile.keys.insert(height, 0)
        if joins:
            self._mix(pile, range(run.start, run.stop + 1))
        return height

    def _mix(self, pile: Pile, heights: range) -> None:
        self.pools += 1
        pile.keys[heights.start : heights.stop] = range(self.pools * POOL, self.pools * POOL + len(heights))
        self._lay_answers(range(self.pools, self.pools + 1))

    def _run_of(self, pile: Pile, key: int) -> range:
        """Where a place's pool lies, if it is all in this pile with nothing between."""
        places = self._pool(key // POOL) if key else []
        if not places or any(other is not pile for other, _ in places):
            return range(0)
        run = range(places[0][1], places[-1][1] + 1)
        return run if len(run) == len(places) else range(0)

    def _ask(self, odds: dict[int, float], of_cards: bool = False) -> int:
        self._follow()
        self.asked_after.append(self.followed)
        outcome = next(iter(odds)) if len(odds) == 1 else next(self.others, None)
        if outcome is None:
            nth = self.asked_after.count(self.followed) - 1
            raise Undecided(Question(odds, of_cards, self.game.events[self.first_event :], nth=nth))
        return outcome

    # What the rules read

    def _read(self, zone: Zone, what: object) -> None:
        if what == "contents":
            self.count(zone.name)
        else:
            self.look(zone.name, [range(len(zone))[what]] if isinstance(what, int) else range(len(zone)))

    def look(self, name: str, heights: Iterable[int]) -> None:
        self._follow()
        for height in sorted(heights, reverse=True):
            self._settle(self.piles[name], height)

    def count(self, name: str) -> None:
        """Settle which cards a pile holds. That is open only if some of a pool were dealt to another pile."""
        self._follow()
        split = {key // POOL for other, pile in self.piles.items() if other != name for key in pile.keys if key}
        self.look(name, [height for height, key in enumerate(self.piles[name].keys) if key // POOL in split])

    def _settle(self, pile: Pile, height: int, odds: dict[int, float] | None = None) -> None:
        key = pile.keys[height]
        if key and key not in self.answers.cards:
            odds = odds or _odds([other.cards[place] for other, place in self._pool(key // POOL)])
            if [*odds] != [pile.cards[height].index]:
                events = self.game.events[self.first_event : self.followed]
                raise Undecided(Question(odds, True, events, (pile.zone.name, height, key)))
        pile.keys[height] = 0

    # What the events say

    def _follow(self) -> None:
        events = self.game.events
        while self.followed < len(events):
            match event := events[self.followed]:
                case Moved():
                    self._move(event, self.piles.get(event.source), self.piles.get(event.target))
                case Shown(places=()) if pile := self.piles.get(event.zone):  # given places have been read
                    for height in range(len(pile.keys))[::-1][: event.count]:
                        self._settle(pile, height)
                case Placed() if pile := self.piles.get(event.zone):
                    pile.cards.extend(event.cards)
                    pile.keys.extend([0] * event.count)
                case Gathered():
                    self.piles = {name: Pile(pile.zone, [], []) for name, pile in self.piles.items()}
            self.followed += 1

    def _move(self, event: Moved, source: Pile | None, target: Pile | None) -> None:
        keys = [0] * event.count
        if source and event.to == "anywhere" and source is target:
            return  # `insert` has seen to it
        if source and event.places:  # which have been read
            for place in event.places:
                height = source.zone.family.index_of(place, len(source.keys))
                del source.cards[height], source.keys[height]
        elif source and event.out_of != "anywhere":
            heights = range(len(source.keys))[:: -1 if event.out_of == "top" else 1][: event.count]
            # A single card may have been drawn, and `draw` tells the rules which it is.
            if event.count == 1 or event.seen_by or not target:
                for height in heights:
                    self._settle(source, height)
            keys, gone = [source.keys[height] for height in heights], slice(min(heights), max(heights) + 1)
            del source.cards[gone], source.keys[gone]
        elif source:
            for card in event.cards:
                self._take(source, card)
        if target and event.to == "top":
            size = len(target.keys)
            height = target.zone.family.index_of(event.to_place, size + 1) if event.to_place else size
            target.cards[height:height], target.keys[height:height] = event.cards, keys
        elif target and event.to == "bottom":  # `insert` has seen to a card that went in anywhere
            target.cards[:0], target.keys[:0] = event.cards[::-1], keys[::-1]

    def _take(self, pile: Pile, card: Card) -> None:
        """The rules have searched a pile for its topmost copy of a card."""
        for height, key in reversed([*enumerate(pile.keys)]):
            if key:
                copies = [other.cards[place] for other, place in self._pool(key // POOL)].count(card)
                if not copies:
                    continue
                # Wherever an only copy lay, the rest are as well shuffled without it. So let it be the first.
                self._settle(pile, height, {card.index: 1.0} if copies == 1 and self._run_of(pile, key) else None)
            if pile.cards[height] is card:
                del pile.cards[height], pile.keys[height]
                return


def is_hidden_pile(zone: Zone) -> bool:
    return zone.ordered and not zone.watchers


def _odds(cards: list[Card]) -> dict[int, float]:
    return {index: copies / len(cards) for index, copies in sorted(Counter([card.index for card in cards]).items())}
