"""A game as programs use it. A game's rules subclass `Game`; `Flow` says what they implement."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from mypy_extensions import mypyc_attr

from foredeck.engine.box import CONCEDED, STALLED
from foredeck.engine.cards import Card
from foredeck.engine.carry import Carry, carry_of, checked_carry
from foredeck.engine.dice import DieFace
from foredeck.engine.errors import BadSetup, ForedeckError, IllegalMove, RulesFault
from foredeck.engine.events import Conceded, Counted, DiceSet, Event, Placed, TurnBegan
from foredeck.engine.flow import Flow, advance, carry_on
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.memory import Memory
from foredeck.engine.moves import OVER, Move
from foredeck.engine.options import OptionValue
from foredeck.engine.positions import load_position, position_of
from foredeck.engine.progress import Progress
from foredeck.engine.refusals import refusal
from foredeck.engine.seats import EVERYONE, MOST_SEATS, NOBODY, Seat, checked_seat, seats_in
from foredeck.engine.seeds import checked_seed
from foredeck.engine.setup import Setup
from foredeck.engine.view import View

CONCEDE = "concede"  # in a history, in the place of a move
_ONE_SEAT: Final[list[tuple[Seat, ...]]] = [(seat,) for seat in range(MOST_SEATS)]


class Origin(NamedTuple):
    """What a game was started from. With its history, that is all it takes to play it again."""

    seed: int
    position: dict[str, Any] | None
    carry: Carry | None


class State(NamedTuple):
    """A copy of all that changes in a game. Pickles give the fields by position, so a new one goes last."""

    zones: dict[str, list[Card]]
    progress: Progress
    sealed: list[Move | None]
    chance: tuple[int, int, int, int]
    silent: bool
    events: list[Event]
    memories: list[Memory]
    history: list[tuple[Seat, str]]
    origin: Origin | None
    dice: Sequence[list[DieFace]] = ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(Flow):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.setup: Final = setup
        self.origin: Origin | None = None  # a sample has none
        self.history: list[tuple[Seat, str]] = []
        self.memories: dict[Seat, Memory] = {}
        self._listed_for: Seat = NOBODY
        self._listed: list[Move] = []

    def __init_subclass__(cls) -> None:
        rules: type = cls  # the compiler takes cls.__module__ for an attribute of a game
        if not rules.__module__.startswith("foredeck.games."):  # which need not pay for it at every start
            from foredeck.engine.hiding import refuse_hiding
            from foredeck.engine.hooks import adapt

            refuse_hiding(cls, Game)
            adapt(cls)

    # Playing

    @property
    def name(self) -> str:
        return self.setup.box.name

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self.setup.options)

    @property
    def to_move(self) -> tuple[Seat, ...]:
        owing: int = self.owing
        return _ONE_SEAT[int(owing).bit_length() - 1] if owing and not owing & (owing - 1) else seats_in(owing)

    def legal_moves(self, seat: object) -> list[Move]:
        return _legal(self, checked_seat(seat, self.players, ForedeckError)).copy()

    def play(self, seat: object, move: object) -> None:
        """Play a move, or exactly its text. IllegalMove says why not, and changes nothing."""
        mover = checked_seat(seat, self.players, IllegalMove)
        text = move.text if isinstance(move, Move) else move
        if isinstance(text, str):
            for legal in _legal(self, mover):
                if legal.text == text:
                    self._listed_for = NOBODY
                    self.history.append((mover, legal.text))
                    advance(self, mover, legal)
                    return
        raise IllegalMove(refusal(self.view(mover), text))

    def concede(self, seat: object) -> None:
        """End a game of one or two. At a larger table the seat is listed in `conceded`, for a bot to play on."""
        loser = checked_seat(seat, self.players, IllegalMove)
        if self.over or loser in self.conceded:
            raise IllegalMove("The game is over." if self.over else "That seat has already conceded.")
        self.given_up |= 1 << loser
        self.history.append((loser, CONCEDE))
        self.events.append(Conceded(loser))
        if self.players <= 2:
            self.finish(() if self.setup.cooperative else tuple(self.others(loser)), CONCEDED)

    @property
    def conceded(self) -> tuple[Seat, ...]:
        return seats_in(self.given_up)

    @property
    def stalled(self) -> bool:
        return self.ending == STALLED

    @property
    def payoffs(self) -> tuple[float, ...] | None:
        winners = self.winners
        return None if winners is None else tuple([self.payoff(seat, winners) for seat in self.seats])

    # Looking

    def position(self) -> dict[str, Any]:
        """The referee's picture, JSON-ready."""
        return position_of(self.setup, self)

    def carry(self) -> Carry:
        """For each seat, the counters that go with it into the next game."""
        return carry_of(self)

    def view(self, seat: object) -> View:
        """All that the seat knows and no more. Seat None is a spectator."""
        return self._view(seat, lasting=True)

    def glance(self, seat: object) -> View:
        """The same without the copying, for an encoder that reads it at once: it is good until the next move."""
        return self._view(seat, lasting=False)

    def _view(self, seat: object, lasting: bool) -> View:
        who = NOBODY if seat is None else checked_seat(seat, self.players, ForedeckError)
        if self.silent:
            raise ForedeckError("This game is being played without events, so it has no views.")
        memory = self.memories.get(who)
        if memory is None:
            memory = self.memories[who] = Memory(who, [], Knowledge.nothing(self.setup), 0)
        memory.catch_up(self.events)
        knowledge = memory.knowledge.copy() if lasting else memory.knowledge
        if who == NOBODY:
            return View(self.setup, None, self.progress(), knowledge, memory.told, [], None)
        moves = _legal(self, who).copy() if lasting else _legal(self, who)
        return View(self.setup, who, self.progress(), knowledge, memory.told, moves, self.sealed[who])

    def sample(self, seat: object, seed: object = None) -> "Game":
        return self.view(seat).sample(seed)

    def __repr__(self) -> str:
        return f"<{self.name} for {self.players}, turn {self.turn}, {self.ending or self.step.name}>"

    # Starting

    def start(self, seed: object = None, position: object = None, carry: object = None) -> None:
        """Deal a blank game, or lay out a position in it."""
        number = checked_seed(seed)
        self.chance.seed(number)
        if position is not None:
            if carry is not None:
                raise BadSetup("A position has its own counters, so it cannot be given a carry.")
            load_position(self.setup, self, position)
            self.origin = Origin(number, self.position(), None)
            self._tell_table()
        else:
            given = carry.carry() if isinstance(carry, Game) else carry
            self.origin = Origin(number, None, None if given is None else checked_carry(self, given))
            self._tell_counters()
            self._deal()
        self.give_turn(self.active)
        carry_on(self)
        if not self.owing and not self.over:
            raise RulesFault("The rules begin a turn without asking anybody to move.")

    def restart(self, seed: int) -> None:
        """Deal again, silently: the same game as `start` deals, for playing many with one object."""
        self.fall_silent()
        deal_again(self, seed)

    def _deal(self) -> None:
        self.active = 0 if self.setup.box.lead == "first-seat" else NOBODY
        for dice in self.dice_groups:
            dice.reset()
        if not self.silent:
            _tell_dice(self, in_the_open=True)
        self.set_up()
        if self._agenda.busy:
            raise RulesFault("set_up cannot use question or then. Ask in begin_turn, when self.turn is 1.")

    def fall_silent(self) -> None:
        """Switch events and knowledge off, as a rollout does, and forget those so far."""
        if not self.silent:
            self.silent, self.origin = True, None
            self.events, self.history, self.memories = [], [], {}

    def start_telling(self) -> None:
        """Switch events on. Each seat knows just what it can see."""
        self.silent, self._listed_for = False, NOBODY
        self._tell_table()
        self.events.append(TurnBegan(self.turn, None if self.active == NOBODY else self.active))

    def _tell_table(self) -> None:
        self._tell_counters()
        _tell_dice(self, in_the_open=False)
        for zone in self.zones:
            if zone:
                self.events.append(Placed(zone.name, len(zone), tuple(zone.cards), zone.watchers))

    def _tell_counters(self) -> None:
        for counter in self.counters:
            self.events.append(Counted(counter.name, counter.written(counter.value), 0))

    # Copying

    def clone(self) -> "Game":
        """An independent copy with the same future."""
        return _revive(self.setup, self._state())

    def _state(self) -> State:
        return State(
            {zone.name: zone.cards.copy() for zone in self.zones if zone},
            self.progress(),
            self.sealed.copy(),
            self.chance.state,
            self.silent,
            self.events.copy(),
            [memory.copy() for memory in self.memories.values()],
            self.history.copy(),
            self.origin,
            [dice.showing.copy() for dice in self.dice_groups],
        )

    def __reduce__(self) -> tuple[object, ...]:
        return _revive, (self.setup, self._state())

    def __deepcopy__(self, memo: object) -> "Game":
        return self.clone()


def deal_again(game: Game, seed: int) -> None:
    """Gather the cards, and deal what `start` would. Neither the history nor the counters' events begin afresh."""
    Flow.gather(game)  # the rules may have a gather of their own
    game.chance.seed(seed)
    if game._agenda.busy:
        game._agenda.reset(game, ())
    game.asked = game.owing = 0
    game.turn, game.step, game.given_up = 1, OVER, 0
    game.over, game.winners, game.ending, game.final_scores = False, None, None, None
    for seat in range(game.players):
        game.sealed[seat] = None
    for counter in game.counters:
        counter.value = counter.start
    for memo in game.memos:
        memo.value = memo.start
    game._deal()
    game.give_turn(game.active)
    if game._agenda.busy:
        carry_on(game)


def _tell_dice(game: Game, in_the_open: bool) -> None:
    for dice in game.dice_groups:
        seen_by = EVERYONE if in_the_open else dice.watchers
        game.events.append(DiceSet(dice.name, len(dice), tuple(dice.showing), seen_by))


def _legal(game: Game, seat: Seat) -> list[Move]:
    """The list is kept until the next move, since a caller lists the moves and then plays one."""
    if not game.owing >> seat & 1:
        return []
    if game.silent:  # a search may have moved it on behind our back
        return game.moves(seat)
    if game._listed_for != seat:
        game._listed, game._listed_for = game.moves(seat), seat
    return game._listed


def _revive(setup: Setup, state: State) -> Game:
    game = setup.blank()
    for name, cards in state.zones.items():
        game.zone(name).cards = cards
    for index, dice in enumerate(game.dice_groups):
        dice.showing = state.dice[index]
    game.restore(state.progress)
    game.sealed[:] = state.sealed
    game.chance.restore(state.chance)
    game.silent, game.events, game.history, game.origin = state.silent, state.events, state.history, state.origin
    game.memories = {memory.seat: memory for memory in state.memories}
    return game
