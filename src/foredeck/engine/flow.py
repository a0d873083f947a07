"""Turns, steps and the end: what a game's rules implement, and how the engine runs them."""

from collections.abc import Iterable
from typing import Any, ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.agenda import Agenda, options
from foredeck.engine.box import STALLED, Box
from foredeck.engine.cards import Card
from foredeck.engine.dice_table import DiceTable
from foredeck.engine.errors import RulesFault, quote
from foredeck.engine.events import Finished, Played, Sealed, TurnBegan
from foredeck.engine.moves import OVER, Move, Step
from foredeck.engine.primitives import lowest_bit
from foredeck.engine.progress import Progress
from foredeck.engine.scores import Scores, checked_scores
from foredeck.engine.seats import EVERYONE, NOBODY, Seat, checked_seat, whole, whole_number
from foredeck.engine.spec import GameSpec
from foredeck.engine.tasks import ASK, END_TURN, GIVE_TURN, QUESTION, Task, method_name, restored, stored

_NO_VALUES: Final[list[Any]] = []
_AT_EVERY_TURN: Final = ("mover", "advance", "after", "give_turn")


@mypyc_attr(allow_interpreted_subclasses=True)
class Flow(DiceTable):
    """Rules run until they `ask` for a move, `end_turn` or `finish`; after `finish`, those three do nothing.

    Between moves, all of a game's state is in its zones, dice, counters and memos. Any other attribute must
    stay as `__init__` left it. What rules pass and return is typed widely, since compiled code checks it.
    """

    box: ClassVar[Box]

    def __init__(self, spec: GameSpec) -> None:
        super().__init__(spec.players)
        self.max_turns: Final = spec.number("max_turns")
        self._cooperative: Final = spec.cooperative
        self._steps_by_name: Final = spec.box.steps
        self._others: Final = [[other for other in self.seats if other != seat] for seat in self.seats]
        self._agenda: Final = Agenda()
        # On a designer's subclass a method call is a slow one, so those that it leaves alone are called directly.
        self._plain_flow: Final = all(getattr(type(self), name) is getattr(Flow, name) for name in _AT_EVERY_TURN)
        self.turn = 1
        self.active: i64 = NOBODY
        self.step: Step = OVER
        self.asked: i64 = 0
        self.owing: i64 = 0
        self.sealed: Final[list[Move | None]] = [None] * spec.players
        self.given_up = 0
        self.over = False
        self.winners: tuple[Seat, ...] | None = None
        self.ending: str | None = None
        self.final_scores: Scores | None = None

    # What rules must say

    def cards_in_play(self) -> Iterable[Card]:
        """Every card, with its copies. From then on they are `self.setup.cards`."""
        if not self.families:
            return []
        raise RulesFault("The game does not say which cards it uses: it needs cards_in_play.")

    def set_up(self) -> object:
        """Take the cards out of the box and deal."""
        if self.families:
            raise RulesFault("The game does not say how it is dealt: it needs set_up.")
        return None

    def begin_turn(self) -> object:
        """Ask for the turn's first move. A position starts here, too."""
        raise RulesFault("The game does not say how a turn begins: it needs begin_turn.")

    def moves(self, seat: Seat) -> list[Move]:
        """The legal moves of a seat that was asked: never none, no move twice, and from what it can see."""
        raise RulesFault("The game does not say which moves are legal: it needs moves.")

    def apply(self, seat: Seat, move: Move) -> object:
        """Carry out a legal move."""
        raise RulesFault("The game does not say what a move does: it needs apply.")

    def resolve(self, moves: list[Move]) -> object:
        """Carry out the moves of a step taken together. They come in seat order."""
        raise RulesFault("The game has a step that is taken together, so it needs resolve.")

    # What rules may say

    def check_setup(self) -> object:
        """Raise BadSetup if the options and the seat count do not go together."""
        return None

    def take_up_position(self) -> object:
        """Raise BadPosition if play cannot start from this table, for a reason that the zones do not give."""
        return None

    def plausible(self) -> object:
        """False if play cannot have led to this sampled table, for a reason that the zones do not give."""
        return True

    def settle_up(self, winners: tuple[Seat, ...]) -> object:
        """The last thing that happens, however the game ends."""
        return None

    def payoff(self, seat: Seat, winners: tuple[Seat, ...]) -> float:
        if self._cooperative:
            scores = self.final_scores
            return self.payoff_range()[1 if winners else 0] if scores is None else float(scores[seat])
        if not winners:
            return 0.0
        return (1 / len(winners) if seat in winners else 0.0) - 1 / self.players

    def payoff_limit(self) -> float:
        """No payoff of a dealt game is further from 0 than this. Rules that define `payoff` say so too."""
        return 1.0

    def payoff_range(self) -> tuple[float, float]:
        """The lowest payoff and the highest, for rules that can say more than `payoff_limit` does."""
        limit = self.payoff_limit()
        return -limit, limit

    # What rules call

    def after(self, seat: i64) -> i64:
        return whole(seat) + 1 if seat + 1 < self.players else 0

    def others(self, seat: i64) -> list[Seat]:
        """Every other seat, in seat order. The list is only for reading."""
        return self._others[seat]

    def ask(self, step: Step, seat: i64) -> None:
        _ask(self, step, i64(1) << i64(whole(seat)))

    def ask_all(self, step: Step, seats: Iterable[Any] | None = None) -> None:
        if seats is None:
            _ask(self, step, (i64(1) << i64(self.players)) - 1)
        else:
            _ask(self, step, _mask_of(seats))

    def question(self, step: Step, seat: object, moves: object, answer: object, *details: object) -> None:
        """Ask in mid-move. `moves(seat, *details)` lists the answers, and `answer(seat, move, *details)` takes one."""
        if step.together or self._steps_by_name.get(step.name) is not step:
            raise RulesFault(f"A question needs a step that is in the box and not taken together, unlike {step.name}.")
        asked, methods = (
            checked_seat(seat, self.players, RulesFault),
            [method_name(self, moves), method_name(self, answer)],
        )
        if not self.over:
            self._agenda.add(self, Task(QUESTION, (step.name, asked, *methods, stored(self, details)), ()))

    def then(self, method: object, *args: object, **named: object) -> None:
        """Call a method of the game once the questions so far have been answered."""
        keywords = tuple([(key, stored(self, value)) for key, value in named.items()])
        if not self.over:
            self._agenda.add(self, Task(method_name(self, method), stored(self, args), keywords))

    def end_turn(self, next_seat: i64 = NOBODY) -> None:
        """Begin the next turn, which is the next seat's unless another is named."""
        next_seat = whole(next_seat)
        if self.over or (self._agenda.busy and _puts_off(self, END_TURN, next_seat)):
            return
        if self.turn >= self.max_turns:
            self.finish((), STALLED)
            return
        self.turn += 1
        if next_seat == NOBODY and self.active != NOBODY:
            next_seat = Flow.after(self, self.active) if self._plain_flow else self.after(self.active)
        if self._plain_flow:
            Flow.give_turn(self, next_seat)
        else:
            self.give_turn(next_seat)

    def give_turn(self, seat: i64) -> None:
        """Begin this turn as `seat`'s."""
        seat = whole(seat)
        if self._agenda.busy and _puts_off(self, GIVE_TURN, seat):
            return
        self.active = seat
        for memo in self.memos:
            if not memo.lasting:
                memo.value = memo.start
        if not self.silent and self._narrated:
            self.events.append(TurnBegan(self.turn, None if seat == NOBODY else seat))
        self.begin_turn()

    def win(self, seat: object, ending: str, scores: object = None) -> None:
        if scores is None:  # rules that wrap `finish` need not take scores
            self.finish((seat,), ending)
        else:
            self.finish((seat,), ending, scores)

    def finish(self, winners: object, ending: str, scores: object = None) -> None:
        """In a cooperative game, anybody's win is everybody's."""
        if self.over:
            return
        named = _checked_winners(winners, self.players)
        won = tuple(self.seats) if named and self._cooperative else named
        if self._agenda.busy:
            self._agenda.finish(self)
        self.settle_up(won)
        _ask(self, OVER, 0)
        self.over, self.winners, self.ending = True, won, ending
        self.final_scores = None if scores is None else checked_scores(scores, self.players, self._cooperative)
        for seat in self.seats:
            self.sealed[seat] = None
        if not self.silent:
            self.events.append(Finished(won, ending, self.final_scores))

    # What the engine and searches call

    @property
    def mover(self) -> Seat:
        """The first seat that owes a move. The game is not over."""
        return _first_in(self.owing)

    def advance(self, seat: Seat, move: Move) -> None:
        """Play a move that is known to be legal."""
        if not self.step.together:
            self.asked = self.owing = 0
            if not self.silent and self._narrated:
                self.events.append(_played(seat, move))
            if self._agenda.busy:
                self._agenda.answer(self, seat, move)
            else:
                self.apply(seat, move)
        else:
            self.sealed[seat] = move
            self.owing &= ~(1 << i64(seat))
            if not self.silent and self._narrated:
                self.events.append(Sealed(seat))
            if not self.owing:
                self.resolve(self._unseal())
        if self._agenda.busy:
            carry_on(self)
        if not self.owing and not self.over:
            raise RulesFault(f"After {move.text}, the rules neither ask anybody to move nor end the turn.")

    def _unseal(self) -> list[Move]:
        moves: list[Move] = []
        for seat in range(i64(self.players)):
            move = self.sealed[seat]
            if move is not None:
                moves.append(move)
                self.sealed[seat] = None
                if not self.silent and self._narrated:
                    self.events.append(_played(seat, move))
        self.asked = 0
        return moves

    def progress(self) -> Progress:
        counters = [counter.value for counter in self.counters] if self.counters else _NO_VALUES
        memos = [memo.value for memo in self.memos] if self.memos else _NO_VALUES
        return Progress(
            self.turn,
            whole(self.active),
            self.step.name,
            self.asked,
            self.owing,
            counters,
            memos,
            self.given_up,
            self.winners,
            self.ending,
            self.final_scores,
            self._agenda.tasks,
        )

    def restore(self, progress: Progress) -> None:
        self.turn, self.active = progress.turn, progress.active
        self.step = self._steps_by_name[progress.step]
        self.asked, self.owing, self.given_up = progress.asked, progress.owing, progress.conceded
        self.winners, self.ending, self.final_scores = progress.winners, progress.ending, progress.scores
        self.over = progress.winners is not None
        if self._agenda.busy or progress.agenda:
            self._agenda.reset(self, progress.agenda)
        for index, counter in enumerate(self.counters):
            counter.value = progress.counters[index]
        for index, memo in enumerate(self.memos):
            memo.value = progress.memos[index]


def mover_in(game: Flow) -> Seat:
    """`game.mover`, for a compiled loop."""
    return _first_in(game.owing) if game._plain_flow else game.mover


def _first_in(seats: i64) -> Seat:
    if not seats:
        return 0
    return lowest_bit(seats)


def advance(game: Flow, seat: Seat, move: Move) -> None:
    """`game.advance`, for a compiled loop."""
    if game._plain_flow:
        Flow.advance(game, seat, move)
    else:
        game.advance(seat, move)


def carry_on(game: Flow) -> None:
    """Do what the rules have put off, as far as the next decision. A question with no answers is passed over."""
    agenda = game._agenda
    while (task := agenda.take(game)) is not None:
        args: Any = task.args
        if task.method == QUESTION:
            game.step = game._steps_by_name[args[0]]
            if options(game, task, args[1]):
                game.asked = game.owing = 1 << args[1]
                agenda.reset(game, (task, *agenda.tasks))
                return
        elif task.method == ASK:
            _ask(game, game._steps_by_name[args[0]], args[1])
        elif task.method == END_TURN:
            Flow.end_turn(game, args[0])  # rules that wrap it have had their turn
        elif task.method == GIVE_TURN:
            Flow.give_turn(game, args[0])
        else:
            named = {key: restored(game, value) for key, value in task.named}
            getattr(game, task.method)(*restored(game, args), **named)


def _checked_winners(given: object, players: int) -> tuple[Seat, ...]:
    advice = "`win` takes one seat, and `finish` several."
    if not isinstance(given, tuple) and not isinstance(given, Iterable):
        raise RulesFault(f"The winners {quote(given)} are not a list of seats. {advice}")
    winners: list[Seat] = []
    for each in given:
        seat = int(each) if isinstance(each, bool) else whole_number(each)
        if seat is None or not 0 <= seat < players:
            raise RulesFault(f"The winner {each!r} is not a seat. {advice}")
        if seat not in winners:
            winners.append(seat)
    return tuple(winners)


def _played(seat: Seat, move: Move) -> Played:
    verb = move.verb
    return Played(seat, verb.name, verb.kinds, move.args, 1 << seat if verb.discreet else EVERYONE)


def _mask_of(seats: Iterable[Any]) -> int:
    return sum({1 << whole(seat) for seat in seats})


def _puts_off(game: Flow, method: str, seat: i64) -> bool:
    return game._agenda.puts_off(game, Task(method, (seat,), ()))


def _ask(game: Flow, step: Step, seats: i64) -> None:
    if game._agenda.busy and game._agenda.puts_off(game, Task(ASK, (step.name, seats), ())):
        return
    if not game.over:
        game.step = step
        game.asked = game.owing = seats
