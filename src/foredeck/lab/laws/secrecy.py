"""Law 2: two histories that differ only in what a seat never saw are the same to it.

The second history is a twin: a sample from the seat's view, in which the same moves are played. For as
long as the seat sees the same cards move and hears the same facts declared, all else must be the same too.
The deal has twins of its own, which differ in their shuffles.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from random import Random
from typing import NamedTuple

from foredeck.engine import NOBODY, Card, Game, Move, RulesFault, Seat, Setup, View, seat_name
from foredeck.engine.events import Announced, Counted, Event, Moved, Rolled, Ruled, Shuffled, TurnBegan, cut
from foredeck.engine.seats import includes
from foredeck.formats.replayer import Replayer
from foredeck.lab.laws.illegal import illegal_texts, reason_for
from foredeck.lab.laws.invariants import check_cards, check_moves
from foredeck.lab.laws.luck import Luck
from foredeck.lab.laws.violation import LawViolation, require

# Anything made from a view, such as its sentences or a bot's move.
ViewOutput = Callable[[View], object]

MOVES_TOGETHER = 4
TWIN_DEALS = 12
ADVICE = "If the table is meant to learn it, show the card or declare the fact."

ASKED = (
    "Who is asked gives a hidden card away. If its holder is meant to be known, show the card first, with "
    "self.show(hand, [card]). If not, ask every seat in turn, even one with a single move."
)
KEPT = "All that is passed to question or then is public. Leave the card in a zone, and read it there after the answer."
STEP = (
    "Which step is asked gives a hidden card away. Ask the same step whatever is held, or else tell the table on "
    "both paths, with show, declare_some or declare_none."
)


def check_deal(setup: Setup, seed: int, random: Random) -> None:
    """What a deal gives away to a seat that holds other cards, it gives away to a spectator too."""
    game = setup.blank()
    luck = Luck(game)
    game.start(seed)
    again = setup.blank()
    again.start(seed)
    for _ in range(TWIN_DEALS if again.events == game.events else 0):  # if not, law 6 has more to say
        twin = setup.blank()
        if not luck.share_with(twin, random):
            return
        try:
            twin.start(seed)
        except Exception:  # no seed gives this deal, so the fault is left for one that does
            continue
        if sightings(_heard(game)) == sightings(_heard(twin)):
            require(game.active == twin.active, 2, ASKED, "set_up", partial(_is_active, game.active))
            _compare(game, twin, None, 0, "begin_turn")
        elif _tells_by_silence(game, twin, None):
            require(game.to_move == twin.to_move, 2, ASKED, "begin_turn")
            require(game.step is twin.step, 2, STEP, "begin_turn", partial(_is_in, game.step.name))


def check_holdings(game: Game, sample: Game) -> None:
    """A seat that is made to play a certain card must hold it in every sample, or the table knows too little."""
    for seat in game.to_move:
        for move in sample.legal_moves(seat):
            missing = [card for card in move.cards if _sees(game, seat, card) and not _sees(sample, seat, card)]
            if missing and move in game.legal_moves(seat) and _fails(sample, seat, move):
                message = (
                    f"{seat_name(seat)} is offered {move.text!r} whatever it seems to hold, so being asked gives away "
                    f"that it has {missing[0].text}. Show the card first, with self.show(hand, [card])."
                )
                raise LawViolation(2, message, "moves")


def check_twins(game: Game, twin: Game, seat: Seat | None, random: Random, outputs: Sequence[ViewOutput]) -> None:
    """Plays a few moves in both games, so pass copies."""
    who = _named(seat)
    if seat is not None:
        for text in illegal_texts(game, seat, random):
            same = reason_for(game, seat, text) == reason_for(twin, seat, text)
            require(same, 2, f"The reason for refusing {text!r} gives a hidden card away to {who}.")
    view, other = game.view(seat), twin.view(seat)
    Luck(game).share_with(twin, random)
    for _ in range(MOVES_TOGETHER):
        heard, heard_by_seat, method = len(game.events), view.event_count, next_method(game)
        if game.over or not _play_alike(game, twin, seat, random):
            break
        check_cards(game)
        check_moves(game)
        if sightings(game.view(seat).events) != sightings(twin.view(seat).events):
            check_turns(game, twin, seat, heard_by_seat, method)
            alike = game.step is twin.step or game.turn != twin.turn
            require(alike or not _tells_by_silence(game, twin, seat), 2, STEP, method, partial(_is_in, game.step.name))
            break
        _compare(game, twin, seat, heard, method)
        view, other = game.view(seat), twin.view(seat)
    require(view.sample(1).position() == other.sample(1).position(), 2, f"The samples of {who} give a card away.")
    for output in outputs:
        require(output(view) == output(other), 2, f"{output.__name__} gives a hidden card away to {who}.")


def _compare(game: Game, twin: Game, seat: Seat | None, heard: int, method: str) -> None:
    """Of two games in which the seat has seen the same. `method` is that of the rules which last ran."""
    view, other, who = game.view(seat), twin.view(seat), _named(seat)
    _check_events(view, other, who, heard, method)
    require(view.to_move == other.to_move, 2, ASKED, method)
    require(view.step is other.step, 2, STEP, method, partial(_is_in, view.step.name))
    check_agendas(game, twin, seat)
    require(view.legal_moves == other.legal_moves, 2, f"The legal moves of {who} depend on a hidden card.", "moves")
    require(view == other, 2, f"A memo gives a hidden card away to {who}. {ADVICE}", method)


def check_agendas(game: Game, twin: Game, seat: Seat | None) -> None:
    """Of two games in which the seat has seen the same."""
    require(game.to_move == twin.to_move, 2, ASKED, "apply")
    for task, other in zip_longest(game.progress().agenda, twin.progress().agenda):
        if task != other:
            name = (task or other).label
            alike = task and other and task.label == other.label
            fault = f"What is kept for {name}" if alike else f"Whether {name} is to follow the question"
            raise LawViolation(2, f"{fault} gives a hidden card away to {_named(seat)}. {KEPT}", name)


def check_turns(game: Game, twin: Game, seat: Seat | None, heard: int, method: str) -> None:
    """After a move of which the seat saw more in one game. An unseen draw does not explain why a turn began."""
    ours, theirs = (_about_new_turns(each.view(seat).events[heard:]) for each in (game, twin))
    if ours.before == theirs.before and ours.began != theirs.began:
        require(ours.began and theirs.began and (ours.after or theirs.after), 2, ASKED, method)


def next_method(game: Game) -> str:
    """That of the rules which carries out the next move."""
    return next((task.label for task in game.progress().agenda), "apply")


class _NewTurns(NamedTuple):
    before: list[Event]  # the sightings that could explain them
    began: list[Event]
    after: list[Event]


def _about_new_turns(events: list[Event]) -> _NewTurns:
    began: list[Event] = [event for event in events if isinstance(event, TurnBegan)]
    at = events.index(began[0]) if began else len(events)
    before = [event for event in sightings(events[:at]) if not _is_unseen(event)]
    after = [event for event in sightings(events[at:]) if not (_is_unseen(event) or isinstance(event, Rolled))]
    return _NewTurns(before, began, after)


def _is_unseen(event: Event) -> bool:
    """Cards were moved or shuffled, and nothing was learnt of them."""
    return (isinstance(event, Shuffled) or (isinstance(event, Moved) and event.among is None)) and not event.cards


def _tells_by_silence(game: Game, twin: Game, seat: Seat | None) -> bool:
    """Whether the seat saw more in one of the two, and nothing in the other to rule out the first one's cards."""
    (few, quiet), (more, loud) = sorted(
        [(sightings(each.view(seat).events), each) for each in (game, twin)], key=lambda pair: len(pair[0])
    )
    if game.over or twin.over or len(few) == len(more) or more[: len(few)] != few:
        return False
    table = Replayer(game.setup)
    for event in sightings(loud.events)[: len(few) - len(more)]:
        table.follow(event)
    swapped = quiet.clone()
    swapped.fall_silent()
    for zone in swapped.zones:
        zone.cards.clear()
        for card in table.zones[zone.name]:
            zone.put(card)
        if any(rule.broken_by(zone.cards) for rule in zone.family.never):
            return False
    return bool(swapped.plausible()) and all(swapped.moves(mover) for mover in swapped.to_move)


def _check_events(view: View, other: View, who: str, heard: int, method: str) -> None:
    for told, told_twin in zip_longest(view.events, other.events):
        if told != told_twin:
            # If only the twin has the telling event, there is no record to show it with.
            in_the_twin = told is None or (isinstance(told, TurnBegan) and not isinstance(told_twin, TurnBegan | None))
            message = f"{_describe(told_twin if in_the_twin else told)} gives a hidden card away to {who}. {ADVICE}"
            raise LawViolation(2, message, method, None if in_the_twin else partial(_tells, told, heard))


def _tells(event: Event, since: int, game: Game) -> bool:
    return event in game.events[since:]


def _is_active(seat: Seat, game: Game) -> bool:
    return game.active == seat


def _is_in(step: str, game: Game) -> bool:
    return game.step.name == step and game.owing != 0


def _sees(game: Game, seat: Seat, card: Card) -> bool:
    return any(card in zone for zone in game.zones if includes(zone.watchers, seat))


def _fails(game: Game, seat: Seat, move: Move) -> bool:
    try:
        game.clone().play(seat, move)
    except RulesFault:
        return True
    return False


def _play_alike(game: Game, twin: Game, seat: Seat | None, random: Random) -> bool:
    mover = random.choice(game.to_move)
    move = random.choice(game.legal_moves(mover))
    alike = moves_alike(move, twin.legal_moves(mover))
    if move in alike:
        alike = [move]
    elif mover == seat or move.verb.aloud or not alike:
        return False
    game.play(mover, move)
    twin.play(mover, random.choice(alike))
    return True


def moves_alike(move: Move, moves: list[Move]) -> list[Move]:
    """Those that sound the same to the table, if it does not hear their cards."""
    return [other for other in moves if _as_heard(other) == _as_heard(move)]


def _as_heard(move: Move) -> object:
    return move.verb, len(move.cards), move.numbers, move.seat, move.zone, move.choice


def _named(seat: Seat | None) -> str:
    return "a spectator" if seat is None else seat_name(seat)


def _heard(game: Game) -> list[Event]:
    """By a spectator."""
    return [heard for event in game.events if (heard := cut(event, NOBODY)) is not None]


def sightings(events: list[Event]) -> list[Event]:
    return [event for event in events if not isinstance(event, Announced | Counted | Ruled | TurnBegan)]


def _describe(event: Event | None) -> str:
    match event:
        case Announced():
            return f"The announcement {event.call!r}"
        case Counted():
            return f"The counter {event.counter}"
        case Ruled():
            return f"The note of the ruling {event.ruling}"
    return "Whose turn comes next"
