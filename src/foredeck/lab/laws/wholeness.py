"""Law 1: cards are conserved, and a seat that is to move has a move."""

from collections import Counter
from copy import copy

from foredeck.engine import Game, Move, seat_name
from foredeck.engine.cards import written
from foredeck.engine.moves import Argument, Param
from foredeck.lab.laws.broken import require


def check_cards(game: Game) -> None:
    found = sorted(card for zone in game.zones for card in zone.cards)
    if found != game.setup.cards:
        lost, extra = Counter(game.setup.cards) - Counter(found), Counter(found) - Counter(game.setup.cards)
        require(not lost, 1, f"A card is lost: {written(lost.elements())} is in no zone.")
        require(not extra, 1, f"A card came from nowhere: there is one {written(extra.elements())} too many.")
    for zone in game.zones:
        holds = zone.family.holds
        strays = [] if holds is None else [card for card in zone.cards if card not in holds]
        require(not strays, 3, f"{written(strays)} lies in {zone.name}, which is declared not to hold it.")
        for rule in [] if game.over else zone.family.never:
            require(not rule.broken_by(zone.cards), 3, f"{zone.name} holds {rule.what}, which it is declared never to.")


def check_moves(game: Game) -> None:
    box = game.setup.box
    require(game.ending in (None, *box.endings), 1, f"The ending {game.ending!r} is not in the box.")
    require(box.steps.get(game.step.name) is game.step, 1, f"The step {game.step.name!r} is not in the box.")
    require(game.step.together or len(game.to_move) <= 1, 1, f"Several are asked in {game.step.name!r}, not together.")
    for seat in game.to_move:
        moves = game.legal_moves(seat)
        require(moves, 1, f"{seat_name(seat)} is asked to move in the step {game.step.name!r}, and has no move.")
        require(len(set(moves)) == len(moves), 1, f"A move is listed twice in the step {game.step.name!r}.")
        for move in moves:
            require(move.verb in game.step.verbs, 1, f"The step {game.step.name!r} does not list {move.verb.name!r}.")
            require(_in_range(game, move), 1, f"The move {move} has an argument outside its verb's declared range.")
    for memo in game.memos:
        known = memo.value == memo.start or memo.value in memo.values
        require(known, 1, f"The memo {memo.name} is {memo.value!r}, which is not among its declared values.")


def _in_range(game: Game, move: Move) -> bool:
    def fits(param: Param, value: Argument) -> bool:
        if isinstance(value, tuple):
            return param.kind == "cards" and param.low <= len(value) <= param.high and list(value) == sorted(value)
        if isinstance(value, int):
            return 0 <= value < game.players if param.kind == "seat" else param.low <= value <= param.high
        return value in param.names if isinstance(value, str) else param.kind == "card"

    return all(fits(param, value) for param, value in zip(move.verb.params, move.args, strict=True))


class Attributes:
    """Notices state that the rules keep outside zones, counters and memos, where no clone would find it."""

    def __init__(self, game: Game) -> None:
        engines = vars(Game(game.setup)) if hasattr(Game(game.setup), "__dict__") else {}
        self.engines = set(engines)
        self.at_first = {
            name: copy(value) if _is_container(value) else value for name, value in self._own(game).items()
        }

    def _own(self, game: Game) -> dict[str, object]:
        return {name: value for name, value in getattr(game, "__dict__", {}).items() if name not in self.engines}

    def check(self, game: Game) -> None:
        for name, value in self._own(game).items():
            same = name in self.at_first and self.at_first[name] == value
            require(same, 5, f"self.{name} changed during play. Keep what changes in a zone, a counter or a memo.")


def _is_container(value: object) -> bool:
    return isinstance(value, list | dict | set)
