"""How far back a person may go: to their last decision, if nothing hidden has been seen since."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from foredeck.engine import Seat
from foredeck.engine.events import (
    Declared,
    DiceMoved,
    Event,
    Lifted,
    Moved,
    Played,
    Rolled,
    Sealed,
    Shown,
    Shuffled,
    Told,
    cut,
)
from foredeck.engine.game import CONCEDE
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import NOBODY, includes
from foredeck.engine.zones import address
from foredeck.play.history import History
from foredeck.play.refusals import Refused


@dataclass(frozen=True)
class UndoOffer:
    """Somebody asks the other people to let a move be taken back. It lasts until the next move."""

    seat: Seat
    agreed: tuple[Seat, ...] = ()
    declined: bool = False  # it is kept, so that they are not asked again


class UndoTracker:
    """Follows a game for the people in it, so that asking after every move costs little.

    Between people it goes by what a spectator knows. Otherwise being allowed to ask would tell of another's hand.
    """

    def __init__(self, history: History, people: Collection[Seat]) -> None:
        self._history, self._people = history, people
        self._eyes = min(people) if len(people) == 1 else NOBODY
        self._knowledge = Knowledge.nothing(history.game.setup)
        self._beats = 0
        self._decisions: dict[Seat, int] = {}  # how many moves came before each seat's last
        self._learnt = self._conceded = 0  # the last beat in which something hidden was seen, and a seat given up
        self._sealed: set[Seat] = set()  # the others whose secret choices are still to be turned up

    def moves_to_keep(self, seat: Seat) -> int:
        game = self._history.game
        if game.over or seat in game.conceded:
            raise Refused("illegal", "The game is over.")
        self._catch_up()
        if seat not in self._decisions:
            raise Refused("illegal", "You have made no move to take back.")
        if self._learnt > self._decisions[seat]:
            who = "somebody has" if self._eyes == NOBODY else "you have"
            raise Refused("illegal", f"That move cannot be taken back: {who} seen something hidden since.")
        if self._conceded > self._decisions[seat]:
            raise Refused("illegal", "That move cannot be taken back: a player has conceded since.")
        return self._decisions[seat]

    def _catch_up(self) -> None:
        moves = self._history.moves
        for number in range(self._beats, len(moves) + 1):
            if number and moves[number - 1].chosen:
                self._decisions[moves[number - 1].seat] = number - 1
            if number and moves[number - 1].move == CONCEDE:
                self._conceded = number
            for whole in self._history.beat(number):
                event = cut(whole, self._eyes)
                if event is not None:
                    if self._unseals(event) or _is_news(event, self._knowledge) or self._is_glimpse(event):
                        self._learnt = number
                    self._knowledge.learn(event)
        self._beats = len(moves) + 1

    def _is_glimpse(self, event: Event) -> bool:
        """Whether a person saw what a spectator did not, from a place that is out of their sight."""
        if isinstance(event, Told | Lifted | DiceMoved) and not includes(event.seen_by, self._eyes):
            return any(includes(event.seen_by, seat) for seat in self._people)
        if not isinstance(event, Moved | Shown) or not event.count or includes(event.seen_by, self._eyes):
            return False
        zone = event.source if isinstance(event, Moved) else event.zone
        watchers = self._knowledge.setup.family_of(zone).watchers(address(zone).owner)
        return any(includes(event.seen_by, seat) and not includes(watchers, seat) for seat in self._people)

    def _unseals(self, event: Event) -> bool:
        """Another's secret choice is news, even of a card that they were known to hold."""
        if isinstance(event, Sealed) and event.seat != self._eyes:
            self._sealed.add(event.seat)
        elif isinstance(event, Played) and event.seat in self._sealed:
            self._sealed.remove(event.seat)
            return True
        return False


def _is_news(event: Event, knowledge: Knowledge) -> bool:
    """Whether it tells of a card that the seat did not know to be there. When in doubt, it does."""
    if isinstance(event, Shuffled):
        return bool(event.cards)
    if isinstance(event, Rolled):  # even unseen, or the roll could be had again
        return True
    if isinstance(event, Lifted | DiceMoved):
        return bool(event.faces) and None in knowledge.dice[event.dice]
    if not isinstance(event, Moved | Shown | Declared | Told):
        return False
    zone = event.source if isinstance(event, Moved) else event.zone
    known = [knowledge.known(place) for place in knowledge.zones.get(zone, [])]
    if isinstance(event, Told):
        return event.among is not None and None in known
    if isinstance(event, Declared) or (isinstance(event, Moved) and event.among is not None):
        return None in known
    if None in known and knowledge.setup.family_of(zone).ordered:
        return bool(event.cards)
    return not Counter(event.cards) <= Counter(known)
