"""What one seat, or a spectator, has been told."""

from collections.abc import Sequence

from foredeck.engine import View
from foredeck.engine.events import Played, Sealed
from foredeck.language import Line, Narrator
from foredeck.terminal.screen import Screen

RECAP = 12  # lines


class Listener:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        """Of a game that is under way, the news will be what has happened since the seat's own last move."""
        self.narrator = Narrator(view.setup, view.seat, list(names))
        self.lines = self.narrator.tell(view.events)
        moves = [(at, event.seat) for at, event in enumerate(view.events) if isinstance(event, Played | Sealed)]
        moved = max((at for at, seat in moves if view.seat in (seat, None)), default=0)
        since = sum(line.stop <= moved for line in self.lines)
        self.told = max(since, len(self.lines) - RECAP) if moves else 0
        self.moved = self.told

    def follow(self, view: View) -> None:
        self.lines += self.narrator.tell(view.events_since(self.narrator.heard))

    def news(self, view: View) -> list[Line]:
        self.follow(view)
        fresh, self.told = self.lines[self.told :], len(self.lines)
        return fresh

    def note_move(self) -> None:
        self.moved = self.told

    @property
    def last(self) -> list[Line]:
        """The seat's last move, and all since."""
        return self.lines[self.moved :]


def worth_telling(lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if line.kind != "aside" and line.text]


def tell(screen: Screen, lines: Sequence[Line]) -> None:
    for line in worth_telling(lines):
        screen.say(line.text, line.kind)


def tell_by_turns(screen: Screen, lines: Sequence[Line]) -> None:
    turn = None
    for line in worth_telling(lines):
        if line.turn and line.turn != turn:
            turn = line.turn
            screen.say(f"Turn {turn}", "heading")
        screen.say(line.text, line.kind)
