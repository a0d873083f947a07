"""Law 1: cards are conserved, and a seat that is to move has a move."""

from collections import Counter

from foredeck.engine import Card, Game, Move, seat_name
from foredeck.engine.cards import written
from foredeck.engine.moves import Argument, Param
from foredeck.engine.quickening import attributes_of
from foredeck.lab.laws.violation import LawViolation, require


def check_cards(game: Game) -> None:
    if _miscounted(game):
        found = [card for zone in game.zones for card in zone.cards]
        lost, extra = Counter(game.setup.cards) - Counter(found), Counter(found) - Counter(game.setup.cards)
        require(not lost, 1, f"A card is lost. In no zone: {_some(lost)}.", "set_up", _miscounted)
        surplus = f"A card came from nowhere. Too many: {_some(extra)}. Before a new deal, call gather."
        require(not extra, 1, surplus, "set_up", _miscounted)
    for zone in game.zones:
        most = zone.family.most
        require(not most or len(zone) <= most, 1, f"{zone.name} holds {len(zone)} cards, and has room for {most}.")
        holds = zone.family.holds
        strays = [] if holds is None else [card for card in zone.cards if card not in holds]
        require(not strays, 3, f"{written(strays)} lies in {zone.name}, which is declared not to hold it.")
        for rule in [] if game.over else zone.family.never:
            require(not rule.broken_by(zone.cards), 3, f"{zone.name} holds {rule.what}, which it is declared never to.")


def _some(cards: Counter[Card]) -> str:
    listed = sorted(cards.elements())
    return written(listed[:5]) + (f" and {len(listed) - 5} more" if len(listed) > 5 else "")


def _miscounted(game: Game) -> bool:
    return sorted(card for zone in game.zones for card in zone.cards) != game.setup.cards


def check_moves(game: Game) -> None:
    box = game.setup.box
    require(game.ending in (None, *box.endings), 1, f"The ending {game.ending!r} is not in the box.")
    require(box.steps.get(game.step.name) is game.step, 1, f"The step {game.step.name!r} is not in the box.")
    require(game.step.together or len(game.to_move) <= 1, 1, f"Several are asked in {game.step.name!r}, not together.")
    for seat in game.to_move:
        moves = game.legal_moves(seat)
        require(
            moves, 1, f"{seat_name(seat)} is asked to move in the step {game.step.name!r}, and has no move.", "moves"
        )
        require(len(set(moves)) == len(moves), 1, f"A move is listed twice in the step {game.step.name!r}.", "moves")
        for move in moves:
            require(
                move.verb in game.step.verbs,
                1,
                f"The step {game.step.name!r} does not list {move.verb.name!r}.",
                "moves",
            )
            require(
                _in_range(game, move), 1, f"The move {move} has an argument outside its verb's declared range.", "moves"
            )
    for memo in game.memos:
        known = memo.value == memo.start or memo.value in memo.values
        require(known, 1, f"The memo {memo.name} is {memo.value!r}, which is not among its declared values.")


def check_payoffs(game: Game) -> None:
    payoffs = game.payoffs or ()
    lowest, highest = game.payoff_range()
    if game.setup.cooperative:
        require(len(set(payoffs)) == 1, 1, f"The payoffs {payoffs} differ, in a cooperative game.", "payoff")
        advice = "A score is the payoff here, so define payoff_range to return the lowest and the highest."
        inside = lowest <= payoffs[0] <= highest
        require(inside, 1, f"The payoff {payoffs[0]:g} is outside {lowest:g} to {highest:g}. {advice}", "payoff_range")
        return
    advice = 'If the players share a result, give the Box kind="cooperative". To show points, give finish the scores.'
    require(abs(sum(payoffs)) < 1e-6, 1, f"The payoffs {payoffs} do not add up to zero. {advice}", "payoff")
    within = all(lowest <= payoff <= highest for payoff in payoffs)
    require(within, 1, f"The payoffs {payoffs} go past payoff_limit, which says how large they get.", "payoff")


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
        self.engines = set(getattr(Game(game.setup), "__dict__", ())) | {"moves"}  # an open question sets it
        self.at_first = {name: _picture(value) for name, value in self._own(game).items()}

    def _own(self, game: Game) -> dict[str, object]:
        return {name: value for name, value in attributes_of(game).items() if name not in self.engines}

    def check(self, game: Game) -> None:
        if changed := self._changed(game):
            advice = "Keep what changes in a zone, a counter or a memo."
            raise LawViolation(5, f"self.{changed[0]} changed during play. {advice}", symptom=self._changed)

    def _changed(self, game: Game) -> list[str]:
        return [name for name, value in self._own(game).items() if _picture(value) != self.at_first.get(name, self)]


def _picture(value: object) -> object:
    """A value's plain data, copied. The engine's own objects, which it copies itself, count as unchanging."""
    if isinstance(value, dict):
        return [(_picture(key), _picture(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return [_picture(item) for item in value]
    if isinstance(value, set):
        return frozenset(value)
    return value if isinstance(value, Card | Move | int | float | str | None) else getattr(value, "name", type(value))
