"""A view: all that one seat knows. Narration, the browser, observations and bots get nothing else."""

import operator
from itertools import groupby
from typing import TYPE_CHECKING, Any, Final, SupportsIndex, final

from foredeck.engine.agenda import details_of
from foredeck.engine.box import STALLED
from foredeck.engine.cards import Card, CardSet
from foredeck.engine.counters import Value
from foredeck.engine.dice import DiceFamily, DieFace
from foredeck.engine.errors import ForedeckError, quote, suggest
from foredeck.engine.event_json import event_to_json
from foredeck.engine.events import Event
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.knowledge.places import Fact
from foredeck.engine.knowledge.worlds import Worlds
from foredeck.engine.moves import Move, Step
from foredeck.engine.options import OptionValue
from foredeck.engine.progress import Progress
from foredeck.engine.scores import Scores
from foredeck.engine.seats import NOBODY, Seat, includes, seats_in
from foredeck.engine.setup import Setup
from foredeck.engine.zones import Family, address, zone_name

if TYPE_CHECKING:
    from foredeck.engine.game import Game


@final
class ZoneView:
    """A zone as one seat knows it."""

    def __init__(self, name: str, family: Family, seat: Seat, knowledge: Knowledge) -> None:
        where = address(name)
        places = family.in_place_order(knowledge.zones.get(name, []))
        if not family.ordered:
            places = sorted(places, key=knowledge.order_in_a_hand)
        self.name: Final = name
        self.family: Final = family
        self.owner: Final = None if where.owner == NOBODY else where.owner
        self.number: Final = where.number
        self.visible: Final = includes(family.watchers(where.owner), seat)  # it may look now, and not only remember
        # Place 1 is first, which in a pile is the top. A hand has its known cards first. An unknown card is None.
        self.places: Final = knowledge.known_in(places)
        self._masks: Final = places
        self._knowledge: Final = knowledge

    @property
    def cards(self) -> list[Card]:
        """The cards that the seat sees here, or knows to be here."""
        return [card for card in self.places if card is not None]

    @property
    def facts(self) -> list[tuple[Fact, ...]]:
        """For each place of a line, what the seat has heard told of its card: what it is, then what it is not."""
        return list(self._knowledge.facts.get(self.name) or [()] * len(self.places))

    def possible(self) -> list[CardSet]:
        """For each place, the cards that may lie there."""
        pack = self._knowledge.setup.box.pack
        return [pack.with_mask(self._knowledge.possible(mask)) for mask in self._masks]

    def __len__(self) -> int:
        return len(self.places)

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "visible": self.visible,
            "cards": [None if card is None else card.text for card in self.places],
        }
        if not self.visible:
            runs = groupby(self.possible())
            data["possible"] = [{"places": len(list(run)), "among": among.text} for among, run in runs]
        if self.family.shape == "line":
            data["facts"] = [[{"words": fact.words, "holds": fact.holds} for fact in facts] for facts in self.facts]
        return data


@final
class DiceView:
    """A tray or a cup as one seat knows it."""

    def __init__(self, name: str, family: DiceFamily, seat: Seat, knowledge: Knowledge) -> None:
        owner = address(name).owner
        self.name: Final = name
        self.family: Final = family
        self.owner: Final = None if owner == NOBODY else owner
        self.visible: Final = includes(family.onlookers[owner], seat)  # it may look now, and not only remember
        self.showing: Final[list[DieFace | None]] = knowledge.dice.get(name, []).copy()  # an unknown face is None

    def __len__(self) -> int:
        return len(self.showing)

    def to_dict(self) -> dict[str, Any]:
        return {"visible": self.visible, "showing": self.showing.copy()}


@final
class View:
    """A snapshot: it does not change as the game goes on. A spectator's seat is None."""

    def __init__(
        self,
        setup: Setup,
        seat: Seat | None,
        progress: Progress,
        knowledge: Knowledge,
        told: list[Event],
        legal_moves: list[Move],
        sealed: Move | None,
    ) -> None:
        self.setup: Final = setup
        self.seat: Final = seat
        self.progress: Final = progress
        self.knowledge: Final = knowledge
        self.legal_moves: Final = legal_moves
        self.sealed: Final = sealed  # its own choice in a step that is still open
        self.event_count: Final = len(told)
        self._told: Final = told  # shared with the seat's memory, which only adds to it
        self._deduced: Knowledge | None = None
        self._zones: Final[dict[str, ZoneView]] = {}  # those that have been looked at

    @property
    def game(self) -> str:
        return self.setup.box.name

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self.setup.options)

    @property
    def turn(self) -> int:
        return self.progress.turn

    @property
    def active(self) -> Seat | None:
        return None if self.progress.active == NOBODY else self.progress.active

    @property
    def step(self) -> Step:
        return self.setup.box.steps[self.progress.step]

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return seats_in(self.progress.owing)

    @property
    def conceded(self) -> tuple[Seat, ...]:
        return seats_in(self.progress.conceded)

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        return self.progress.winners

    @property
    def ending(self) -> str | None:
        return self.progress.ending

    @property
    def scores(self) -> Scores | None:
        return self.progress.scores

    @property
    def stalled(self) -> bool:
        return self.progress.ending == STALLED

    @property
    def events(self) -> list[Event]:
        return self.events_since(0)

    def events_since(self, count: SupportsIndex) -> list[Event]:
        """What the seat was told after an earlier view, whose `event_count` is given."""
        return self._told[operator.index(count) : self.event_count]

    @property
    def counters(self) -> dict[str, Value]:
        values = self.progress.counters
        return {counter.name: counter.written(values[index]) for index, counter in enumerate(self.setup.counters)}

    def counter(self, family: str, owner: SupportsIndex = NOBODY) -> int:
        names = [counter.name for counter in self.setup.counters]
        name = zone_name(family, operator.index(owner))
        if name not in names:
            raise ForedeckError(f"The game has no counter {quote(name)}. {suggest(name, names)}")
        return self.progress.counters[names.index(name)]

    @property
    def memos(self) -> dict[str, Any]:
        return {memo.name: self.progress.memos[index] for index, memo in enumerate(self.setup.memos)}

    @property
    def details(self) -> tuple[Any, ...]:
        """Those of the question that is open. Zones and the like go by name."""
        return details_of(self.progress.agenda)

    @property
    def deduced(self) -> Knowledge:
        """The seat's knowledge with its conclusions drawn."""
        if self._deduced is None:
            self._deduced = self.knowledge.copy()
            self._deduced.deduce()
        return self._deduced

    @property
    def zones(self) -> dict[str, ZoneView]:
        """Every zone, in the order that the game declares them."""
        return {
            name: self._zone_view(name)
            for family in self.setup.families.values()
            for name in family.names_in_use(self.players, self.knowledge.zones)
        }

    def zone(self, family: str, owner: SupportsIndex = NOBODY, number: SupportsIndex = 0) -> ZoneView:
        """One zone, by its name or by the parts of it: `zone("hand:p1")` is `zone("hand", 0)`."""
        name = zone_name(family, operator.index(owner), operator.index(number))
        if name not in self._zones and not self.setup.has_zone(name):
            raise ForedeckError(f"The game has no zone {quote(name)}. {suggest(name, self.zones)}")
        return self._zone_view(name)

    def _zone_view(self, name: str) -> ZoneView:
        zone = self._zones.get(name)
        if zone is None:
            seat = NOBODY if self.seat is None else self.seat
            family = self.setup.family_of(name)
            in_sight = includes(family.watchers(address(name).owner), seat)
            zone = self._zones[name] = ZoneView(name, family, seat, self.knowledge if in_sight else self.deduced)
        return zone

    @property
    def dice(self) -> dict[str, DiceView]:
        """Every tray and cup by its name, such as `cup:p1`, in the order that the game declares them."""
        seat = NOBODY if self.seat is None else self.seat
        families = self.setup.dice.values()
        return {name: DiceView(name, family, seat, self.knowledge) for family in families for name in family.names}

    def sample(self, seed: object = None) -> "Game":
        """A whole game, drawn from those that the seat cannot tell from this one."""
        return Worlds(self).game(seed)

    def to_dict(self, events: bool = True) -> dict[str, Any]:
        data = {
            "game": self.game,
            "players": self.players,
            "options": self.setup.stated_options(),
            "seat": self.seat,
            "turn": self.turn,
            "active": self.active,
            "step": self.step.name,
            "to_move": list(self.to_move),
            "legal_moves": [move.text for move in self.legal_moves],
            "sealed": None if self.sealed is None else self.sealed.text,
            "zones": {name: zone.to_dict() for name, zone in self.zones.items()},
            "counters": self.counters,
            "memos": {name: value.text if isinstance(value, Card) else value for name, value in self.memos.items()},
            "conceded": list(self.conceded),
            "winners": None if self.winners is None else list(self.winners),
            "ending": self.ending,
            "stalled": self.stalled,
        }
        if self.scores is not None:
            data["scores"] = list(self.scores)
        if self.setup.dice:
            data["dice"] = {name: dice.to_dict() for name, dice in self.dice.items()}
        return {**data, "events": [event_to_json(event) for event in self.events]} if events else data

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, View)
            and other.knowledge.zones == self.knowledge.zones
            and other.events == self.events
            and other.progress.agenda == self.progress.agenda
            and other.to_dict(events=False) == self.to_dict(events=False)
        )

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<the view of {who} in {self.game}, turn {self.turn}>"

    def __reduce__(self) -> tuple[object, ...]:
        return View, (self.setup, self.seat, self.progress, self.knowledge, self.events, self.legal_moves, self.sealed)
