"""The games of a batch, stepped in one compiled loop. They build no views, and keep no events."""

from typing import Final, final

from mypy_extensions import i64

from foredeck.adapters.encoding import MOST_DEALS, Encoding, next_seed
from foredeck.encoding.actions import NOT_BEGUN, PartialMove
from foredeck.encoding.observations import Observer
from foredeck.engine.chance import Chance
from foredeck.engine.errors import BadSetup, IllegalMove, RulesFault
from foredeck.engine.events import cut
from foredeck.engine.flow import advance, mover_in
from foredeck.engine.game import deal_again
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.primitives import copy_into
from foredeck.engine.seats import NOBODY, Seat
from foredeck.engine.table import stop_narrating

# So many games go through each stage of a step together, while its code and their data are in the processor's cache.
ABREAST: Final = 16


@final
class Lane:
    """One place in a batch, where games follow each other. Its first seed fixes all their deals."""

    def __init__(self, encoding: Encoding) -> None:
        setup = encoding.setup
        self.actions: Final = encoding.actions
        self.game: Final = setup.blank()
        stop_narrating(self.game)
        self.knowledge: Final = [Knowledge.nothing(setup) for _ in range(setup.players)]
        self.observers: Final = [Observer(encoding.observations, seat) for seat in range(setup.players)]
        self.seeds: Final = Chance()
        self.seed = 0  # of the game in play
        self.taken: Final[list[int]] = []  # its actions so far
        self.decisions = 0  # in all its games
        self.decision = PartialMove(encoding.actions, NOBODY, [], [])

    def reset(self, seed: int) -> None:
        self.seeds.seed(~seed)
        self.deal(seed)

    def deal(self, seed: int) -> None:
        """A game that is over as soon as it is dealt is passed by."""
        self.taken.clear()
        for _ in range(MOST_DEALS):
            self.game.events.clear()
            deal_again(self.game, seed)
            if not self.game.over:
                self.seed = seed
                self._ask()
                return
            seed = next_seed(self.seeds)
        raise BadSetup(f"{MOST_DEALS:,} games in a row ended before anybody had moved.")

    def act(self, action: int) -> None:
        self.taken.append(action)
        outcome = self.decision.after(action)
        if isinstance(outcome, PartialMove):
            self.decision = outcome
            return
        self.decisions += 1
        advance(self.game, self.decision.seat, outcome)
        if not self.game.over:
            self._ask()

    def _ask(self) -> None:
        seat = mover_in(self.game)
        moves = self.game.moves(seat) if self.game.owing else None
        if not moves:
            raise RulesFault(f"In the game with seed {self.seed}, nobody has a move, and it is not over.")
        self.decision = PartialMove(self.actions, seat, moves, NOT_BEGUN)

    def tell(self) -> None:
        events = self.game.events
        for event in events:
            for seat, knowledge in enumerate(self.knowledge):
                share = cut(event, seat)
                if share is not None:
                    knowledge.learn(share)
        events.clear()

    def observation(self) -> bytearray:
        """The mover's. It is good until the next one."""
        self.tell()
        return self._observe(self.decision.seat, self.decision.begun)

    def last_observations(self) -> bytearray:
        """Every seat's, of a game that is over."""
        self.tell()
        return bytearray().join([self._observe(seat, []) for seat in self.game.seats])

    def _observe(self, seat: Seat, begun: list[int]) -> bytearray:
        return self.observers[seat].observe(self.game.progress(), self.knowledge[seat], begun)


@final
class Report:
    """What a step found, in bytes of its own, which NumPy takes over without copying."""

    def __init__(self, games: int, entries: int, actions: int) -> None:
        self.observations: Final = bytearray(games * entries)
        self.masks: Final = bytearray(games * actions)
        self.seats: Final = bytearray(games)
        self.ended: Final = bytearray(games)
        self.payoffs: Final[list[float]] = []  # every seat's, in each game that ended
        self.stalled: Final[dict[int, bytearray]] = {}  # with the last observations


@final
class Lanes:
    def __init__(self, encoding: Encoding, count: int) -> None:
        self.lanes: Final = [Lane(encoding) for _ in range(count)]
        self._entries: Final[i64] = len(encoding.highs)
        self._width: Final[i64] = len(encoding.action_names)
        self._masks = b""  # a copy, since the caller may write in those that it was given

    def check(self, actions: list[int]) -> None:
        for index, action in enumerate(actions):
            if not 0 <= action < int(self._width) or not self._masks[index * self._width + action]:
                raise IllegalMove(f"In game {index} of the batch: {self.lanes[index].decision.refusal(action)}")

    def step(self, actions: list[int] | None) -> Report:
        """Take actions that were checked, if any, and say how things stand."""
        report = Report(len(self.lanes), self._entries, self._width)
        count: i64 = len(self.lanes)
        for first in range(0, count, ABREAST):
            stop = min(first + ABREAST, count)
            for index in range(first, stop):
                if actions is not None:
                    self.lanes[index].act(actions[index])
                self._report(report, index)
            for index in range(first, stop):
                self.lanes[index].tell()
            for index in range(first, stop):
                copy_into(report.observations, index * self._entries, self.lanes[index].observation())
        self._masks = bytes(report.masks)
        return report

    def _report(self, report: Report, index: i64) -> None:
        """All but the observation. A game that is over is dealt again."""
        lane = self.lanes[index]
        game = lane.game
        if game.over:
            report.ended[index] = 1
            report.payoffs.extend(game.payoffs or ())
            if game.stalled:
                report.stalled[index] = lane.last_observations()
            lane.deal(next_seed(lane.seeds))
        lane.decision.mark_legal(report.masks, index * self._width)
        report.seats[index] = lane.decision.seat
