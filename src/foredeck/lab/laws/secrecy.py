"""Law 2: two histories that differ only in what a seat never saw are the same to it.

The second history is a twin: a sample from the seat's view, in which the same moves are played. For as
long as the seat sees the same cards move and hears the same facts declared, all else must be the same too.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from random import Random

from foredeck.engine import Game, Move, Seat, View, seat_name
from foredeck.engine.events import Announced, Counted, Event, Ruled, TurnBegan
from foredeck.lab.laws.illegal import illegal_texts, reason_for
from foredeck.lab.laws.invariants import check_cards, check_moves
from foredeck.lab.laws.violation import LawViolation, require

# Anything made from a view, such as its sentences or a bot's move.
ViewOutput = Callable[[View], object]

MOVES_TOGETHER = 4
ADVICE = "If the table is meant to learn it, show the card or declare the fact."


def check_twins(game: Game, twin: Game, seat: Seat | None, random: Random, outputs: Sequence[ViewOutput]) -> None:
    """Plays a few moves in both games, so pass copies."""
    who = "a spectator" if seat is None else seat_name(seat)
    if seat is not None:
        for text in illegal_texts(game, seat, random):
            same = reason_for(game, seat, text) == reason_for(twin, seat, text)
            require(same, 2, f"The reason for refusing {text!r} gives a hidden card away to {who}.")
    view, other = game.view(seat), twin.view(seat)
    for _ in range(MOVES_TOGETHER):
        heard = len(game.events)
        if game.over or not _play_alike(game, twin, seat, random):
            break
        check_cards(game)
        check_moves(game)
        if _sightings(game.view(seat)) != _sightings(twin.view(seat)):
            break
        view, other = game.view(seat), twin.view(seat)
        _check_events(view, other, who, heard)
        asks = "Who is asked depends on a hidden card. Always ask, even with one move."
        require(view.to_move == other.to_move, 2, asks, "apply")
        require(view.legal_moves == other.legal_moves, 2, f"The legal moves of {who} depend on a hidden card.", "moves")
        require(view == other, 2, f"A memo or the step gives a hidden card away to {who}. {ADVICE}", "apply")
    require(view.sample(1).position() == other.sample(1).position(), 2, f"The samples of {who} give a card away.")
    for output in outputs:
        require(output(view) == output(other), 2, f"{output.__name__} gives a hidden card away to {who}.")


def _check_events(view: View, other: View, who: str, heard: int) -> None:
    for told, told_twin in zip_longest(view.events, other.events):
        if told != told_twin:
            # If only the twin has the telling event, there is no record to show it with.
            in_the_twin = told is None or (isinstance(told, TurnBegan) and not isinstance(told_twin, TurnBegan | None))
            message = f"{_describe(told_twin if in_the_twin else told)} gives a hidden card away to {who}. {ADVICE}"
            raise LawViolation(2, message, "apply", None if in_the_twin else partial(_tells, told, heard))


def _tells(event: Event, since: int, game: Game) -> bool:
    return event in game.events[since:]


def _play_alike(game: Game, twin: Game, seat: Seat | None, random: Random) -> bool:
    mover = random.choice(game.to_move)
    move = random.choice(game.legal_moves(mover))
    alike = [other for other in twin.legal_moves(mover) if _as_heard(other) == _as_heard(move)]
    if move in alike:
        alike = [move]
    elif mover == seat or move.verb.aloud or not alike:
        return False
    game.play(mover, move)
    twin.play(mover, random.choice(alike))
    return True


def _as_heard(move: Move) -> object:
    return move.verb, len(move.cards), move.numbers, move.seat, move.zone, move.choice


def _sightings(view: View) -> list[Event]:
    return [event for event in view.events if not isinstance(event, Announced | Counted | Ruled | TurnBegan)]


def _describe(event: Event | None) -> str:
    match event:
        case Announced():
            return f"The announcement {event.call!r}"
        case Counted():
            return f"The counter {event.counter}"
        case Ruled():
            return f"The note of the ruling {event.ruling}"
    return "Whose turn comes next"
