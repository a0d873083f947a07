"""How far back a person may go: to their last decision, if they have seen nothing hidden since."""

from collections import Counter

from foredeck.engine import Seat
from foredeck.engine.events import Declared, Event, Moved, Played, Sealed, Shown, Shuffled, cut
from foredeck.engine.knowledge import Knowledge
from foredeck.play.history import History
from foredeck.play.refusals import Refused


class UndoTracker:
    """Follows one seat through a game, so that asking after every move costs little."""

    def __init__(self, history: History, seat: Seat) -> None:
        self._history, self._seat = history, seat
        self._knowledge = Knowledge.nothing(history.game.setup)
        self._beats = 0
        self._decision: int | None = None  # how many moves came before it
        self._learnt = False
        self._sealed: set[Seat] = set()  # the others whose secret choices are still to be turned up

    def moves_to_keep(self, people: int) -> int:
        game = self._history.game
        if people > 1:
            raise Refused("forbidden", "A move can be taken back only when you play alone against bots.")
        if game.over or self._seat in game.conceded:
            raise Refused("illegal", "The game is over.")
        self._catch_up()
        if self._decision is None:
            raise Refused("illegal", "You have made no move to take back.")
        if self._learnt:
            raise Refused("illegal", "That move cannot be taken back: you have seen something hidden since.")
        return self._decision

    def _catch_up(self) -> None:
        moves = self._history.moves
        for number in range(self._beats, len(moves) + 1):
            if number and moves[number - 1].seat == self._seat and moves[number - 1].chosen:
                self._decision, self._learnt = number - 1, False
            for whole in self._history.beat(number):
                event = cut(whole, self._seat)
                if event is not None:
                    self._learnt = self._unseals(event) or self._learnt or _is_news(event, self._knowledge)
                    self._knowledge.learn(event)
        self._beats = len(moves) + 1

    def _unseals(self, event: Event) -> bool:
        """Another's secret choice is news, even of a card that they were known to hold."""
        if isinstance(event, Sealed) and event.seat != self._seat:
            self._sealed.add(event.seat)
        elif isinstance(event, Played) and event.seat in self._sealed:
            self._sealed.remove(event.seat)
            return True
        return False


def _is_news(event: Event, knowledge: Knowledge) -> bool:
    """Whether it tells of a card that the seat did not know to be there. When in doubt, it does."""
    if isinstance(event, Shuffled):
        return bool(event.cards)
    if not isinstance(event, Moved | Shown | Declared):
        return False
    zone = event.source if isinstance(event, Moved) else event.zone
    known = [knowledge.known(place) for place in knowledge.zones.get(zone, [])]
    if isinstance(event, Declared) or (isinstance(event, Moved) and event.among is not None):
        return None in known
    if None in known and knowledge.setup.family_of(zone).ordered:
        return bool(event.cards)
    return not Counter(event.cards) <= Counter(known)
