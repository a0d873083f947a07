"""A trained bot as the advisor of a search: it picks the moves worth trying, plays on, and judges where that stops."""

from contextlib import suppress
from typing import Any, ClassVar, Final

from foredeck.bots.trained.policy import Decision, Policy
from foredeck.engine import NOBODY, Game, Move, RulesFault, Seat, View
from foredeck.engine.events import DiceSet, Event, Placed, Shown
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.memory import Memory
from foredeck.engine.seats import EVERYONE
from foredeck.games.kit.advisor import Advisor, Reason

HORIZON = 2  # choices, after which a playout stops at the seat's next one
FARTHEST: Final = 24  # and after which it stops at anybody's
UNLIKELY = 0.03  # a move that was played less often than this in training is not searched
MOST_CANDIDATES: Final = 4
CAUTION = 1.0
NEVER: Final = 1e9  # a caution that no search overcomes


class TrainedAdvisor(Advisor[Game]):
    """Each seat of a playout is asked with its own knowledge: all that is public, and the cards that it may look at."""

    listens: ClassVar[bool] = True
    reads_others: ClassVar[bool] = True

    def __init__(self, view: View, policy: Policy, searches: bool, games_own: Advisor[Any] | None = None) -> None:
        super().__init__(view)
        self.policy, self.games_own = policy, games_own
        # Against known odds, the best answer is a single move, which would be easy to read.
        self.caution = CAUTION if searches and not view.step.together else NEVER
        self.public = Memory(NOBODY, [], Knowledge.nothing(view.setup), 0)
        self.secrets: list[Event] = []  # what somebody may look at, as the playout starts
        self.events: list[Event] = []
        self.memories: dict[Seat, Memory] = {}
        self.choices = 0

    def begin(self, game: Game) -> None:
        self.events, self.memories, self.choices = [], {}, 0
        self.secrets = [*_dice(game)]
        for zone in game.zones:
            if zone and zone.watchers not in (0, EVERYONE):
                family = game.setup.family_of(zone.name)
                places = tuple(range(1, len(zone) + 1)) if family.ordered else ()
                self.secrets.append(
                    Shown(zone.name, len(zone), tuple(family.in_place_order(zone.cards)), zone.watchers, places)
                )

    def hear(self, event: Event) -> None:
        self.events.append(event)

    def choose(self, game: Game, seat: Seat) -> Move:
        moves = game.moves(seat)
        if len(moves) == 1:
            return moves[0]
        self.choices += 1
        return self._decision(game, seat, moves, self.policy).pick(self.chance)

    def candidates(self, game: Game, seat: Seat) -> list[Move]:
        moves = game.moves(seat)
        if len(moves) == 1:
            return moves
        return list(self._decision(game, seat, moves, Policy(self.policy.network)).odds(UNLIKELY))[:MOST_CANDIDATES]

    def far_enough(self, game: Game) -> bool:
        """Only a seat that has a choice has learnt to judge."""
        due = self.choices >= (HORIZON if self.seat in (game.mover, NOBODY) else FARTHEST)
        return due and len(game.moves(game.mover)) > 1

    def chances(self, game: Game) -> list[float]:
        return self._outlook(game)[1]

    def expected_payoffs(self, game: Game) -> list[float] | None:
        if game.setup.cooperative:
            return [self._outlook(game)[0]] * game.players
        if game.mover != self.seat:
            return None
        payoff = self._outlook(game)[0]
        return [payoff if seat == self.seat else -payoff / (game.players - 1) for seat in game.seats]

    def reason(self, move: Move) -> Reason | None:
        return None if self.games_own is None else self.games_own.reason(move)

    def _outlook(self, game: Game) -> tuple[float, list[float]]:
        return self._decision(game, game.mover, game.moves(game.mover), self.policy).outlook()

    def _decision(self, game: Game, seat: Seat, moves: list[Move], policy: Policy) -> Decision:
        return Decision(policy, seat, game.progress(), self._knowledge(game, seat), moves)

    def _knowledge(self, game: Game, seat: Seat) -> Knowledge:
        with suppress(RulesFault):  # a seat may forget a little of what is public, and a sample then goes against it
            if seat not in self.memories:
                self.memories[seat] = Memory(seat, [], self._at_the_start(seat), 0)
            self.memories[seat].catch_up(self.events)
            return self.memories[seat].knowledge
        table = [Placed(zone.name, len(zone), tuple(zone.cards), zone.watchers) for zone in game.zones if zone]
        glance = self.memories[seat] = Memory(seat, [], Knowledge.nothing(game.setup), 0)
        glance.catch_up([*_dice(game), *table])
        glance.heard = len(self.events)
        return glance.knowledge

    def _at_the_start(self, seat: Seat) -> Knowledge:
        if seat == self.seat:
            return self.view.knowledge.copy()
        if not self.public.heard:
            self.public.catch_up(self.view.events)
        memory = Memory(seat, [], self.public.knowledge.copy(), 0)
        memory.catch_up(self.secrets)
        return memory.knowledge


def _dice(game: Game) -> list[Event]:
    return [DiceSet(dice.name, len(dice), tuple(dice.showing), dice.watchers) for dice in game.dice_groups]
