"""Moves as numbered actions, for any game. The numbers follow from the verbs that the game declares.

A verb with few moves has an action for each. Any other is spelt out: an action for each argument, for each of
several cards, and for each digit of a wide number.
"""

from itertools import product
from math import prod
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from foredeck.engine.cards import Card
from foredeck.engine.errors import IllegalMove, RulesFault, quote
from foredeck.engine.moves import Argument, Move, Param, Verb, has_place
from foredeck.engine.seats import Seat
from foredeck.engine.setup import Setup
from foredeck.engine.zones import Family

MOST_WHOLE: Final = 512  # moves of one verb
DONE: Final = "done"
EXAMPLES: Final = 6
NOT_LEARNT: Final = -1
NOT_BEGUN: Final[list[int]] = []
_NO_FIRSTS: Final[list[int]] = []
_CODES: Final[dict[str, int]] = {}  # of moves, by their text


def room_in(setup: Setup, family: Family) -> int:
    """The most cards that can lie in a family's zones."""
    holds = family.holds
    return len([card for card in setup.cards if holds is None or card in holds])


@final
class Actions:
    """A seat is named by how far it sits after the mover, so that one policy can play in any seat."""

    def __init__(self, setup: Setup) -> None:
        self.setup: Final = setup
        self.names: list[str] = []
        self.spelt: list[str] = []  # the verbs that are spelt out
        self._numbers: dict[str, int] = {}
        self.spellings: Final[list[list[list[int] | None]]] = [[] for _ in range(setup.players)]  # by a move's code
        self.firsts: Final[list[list[int]]] = [[] for _ in range(setup.players)]  # their first actions, alone

    def __len__(self) -> int:
        return len(self.names)

    def add(self, verb: Verb) -> None:
        words = [self._words(param) for param in verb.params]
        in_pieces = [param for param in verb.params if param.kind == "cards" or self._digits(param)]
        if in_pieces or (len(words) > 1 and prod([len(some) for some in words]) > MOST_WHOLE):
            self.spelt.append(verb.name)
            names = [_piece(verb, place, word) for place, some in enumerate(words) for word in some]
        else:
            names = [" ".join([verb.name, *chosen]) for chosen in product(*words)]
        for name in names:
            self._numbers[name] = len(self.names)
            self.names.append(name)

    def _words(self, param: Param) -> list[str]:
        """Every word that an argument can be spelt with."""
        if param.kind in ("card", "cards"):
            cards = list(dict.fromkeys([card.text for card in self.setup.cards]))
            return cards if param.kind == "card" else [*[f"{card}..." for card in cards], DONE]
        if param.kind == "seat":
            return [f"+{after}" for after in range(self.setup.players)]
        if param.kind != "number":
            return list(param.names)
        if width := self._digits(param):
            return [_digit(digit, place, width) for place in range(width) for digit in "0123456789"]
        return [str(number) for number in range(param.low, self._highest(param) + 1)]

    def _highest(self, param: Param) -> int:
        """A pile is no deeper, and a series no longer, than there are cards for it."""
        family = self.setup.families.get(param.of)
        if family is None or family.shape == "row":
            return param.high
        return min(param.high, room_in(self.setup, family))

    def _digits(self, param: Param) -> int:
        """How many digits a wide number is spelt with. Any other argument has none."""
        wide = param.kind == "number" and self._highest(param) - param.low >= MOST_WHOLE
        return len(str(param.high - min(param.low, 0))) if wide else 0

    def spell(self, seat: Seat, move: Move) -> list[int]:
        """A move's actions in full. No move's are the beginning of another's."""
        spellings = self.spellings[seat]
        if has_place(spellings, move.code):
            spelling = spellings[move.code]
            if spelling is not None:
                return spelling
        return self._learn(seat, move)

    def _learn(self, seat: Seat, move: Move) -> list[int]:
        spellings, firsts = self.spellings[seat], self.firsts[seat]
        move.code = _CODES.setdefault(move.text, len(_CODES))
        while len(spellings) <= move.code:
            spellings.append(None)
            firsts.append(NOT_LEARNT)
        spelling = spellings[move.code] = self._spell(seat, move)
        firsts[move.code] = spelling[0]
        return spelling

    def _spell(self, seat: Seat, move: Move) -> list[int]:
        verb = move.verb
        words = [self._say(seat, param, move.args[place]) for place, param in enumerate(verb.params)]
        if verb.name in self.spelt:
            names = [_piece(verb, place, word) for place, some in enumerate(words) for word in some]
        else:
            names = [" ".join([verb.name, *[some[0] for some in words]])]
        for name in names:
            if name not in self._numbers:
                raise RulesFault(
                    f"The move {move.text} has no action: its verb is in no step, "
                    "or an argument is outside the range that the verb declares."
                )
        return [self._numbers[name] for name in names]

    def _say(self, seat: Seat, param: Param, value: Argument) -> list[str]:
        if isinstance(value, Card):
            return [value.text]
        if isinstance(value, tuple):
            return [*[f"{card.text}..." for card in value], DONE]
        if isinstance(value, str):
            return [value]
        if param.kind == "seat":
            return [f"+{(value - seat) % self.setup.players}"]
        if width := self._digits(param):
            digits = str(value - min(param.low, 0)).zfill(width)
            return [_digit(digit, place, width) for place, digit in enumerate(digits)]
        return [str(value)]


def actions_of(setup: Setup) -> Actions:
    actions = Actions(setup)
    for verb in setup.box.verbs.values():
        actions.add(verb)
    return actions


def _piece(verb: Verb, place: int, word: str) -> str:
    return " ".join([verb.name, *[word if other == place else "_" for other in range(len(verb.params))]])


def _digit(digit: str, place: int, width: int) -> str:
    return "#" * place + digit + "#" * (width - place - 1)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class PartialMove:
    """A seat's choice of a move, as far as it has got. It never changes: `after` gives the next one."""

    def __init__(self, actions: Actions, seat: Seat, moves: list[Move], begun: list[int]) -> None:
        self.actions: Final = actions
        self.seat: Final = seat
        self.moves: Final = moves  # those that still fit
        self.begun: Final = begun  # the actions that they all begin with
        self._firsts: Final = _NO_FIRSTS if begun else actions.firsts[seat]

    def _next(self, move: Move) -> i64:
        if has_place(self._firsts, move.code):
            first: i64 = self._firsts[move.code]
            if first != NOT_LEARNT:
                return first
        return self.actions.spell(self.seat, move)[i64(len(self.begun))]

    def legal(self) -> list[int]:
        return sorted({self._next(move) for move in self.moves})

    def mark_legal(self, masks: bytearray, start: i64 = 0) -> None:
        for move in self.moves:
            masks[start + self._next(move)] = 1

    def after(self, action: int) -> "PartialMove | Move":
        """The move, as soon as only one fits. Actions that are left no choice are taken unasked."""
        for move in self.moves:
            if int(self._next(move)) == action:
                if not self.actions.spelt or len(self.actions.spell(self.seat, move)) == len(self.begun) + 1:
                    return move
                return self._spell_on(action)
        raise IllegalMove(self.refusal(action))

    def _spell_on(self, action: int) -> "PartialMove | Move":
        moves = [move for move in self.moves if int(self._next(move)) == action]
        if len(moves) == 1:
            return moves[0]
        decision = PartialMove(self.actions, self.seat, moves, [*self.begun, action])
        forced = decision.legal()
        return decision.after(forced[0]) if len(forced) == 1 else decision

    def toward(self, move: object) -> int:
        """The next action on the way to a move, which may be given as its text."""
        for fitting in self.moves:
            if fitting.text == str(move):
                return self._next(fitting)
        raise IllegalMove(f"{quote(str(move))} is not a legal move{' that begins so' if self.begun else ''}.")

    def refusal(self, action: object) -> str:
        names, legal = self.actions.names, self.legal()
        if isinstance(action, int) and not isinstance(action, bool) and 0 <= action < len(names):
            cause = f"Action {action} ({names[action]}) is not legal now."
        else:
            cause = f"An action is a whole number from 0 to {len(names) - 1}, not {quote(action)}."
        some = ", ".join([f"{number} ({names[number]})" for number in legal[:EXAMPLES]])
        more = f", and {len(legal) - EXAMPLES} more" if len(legal) > EXAMPLES else ""
        return f"{cause} The mask allows {some or 'none'}{more}."
