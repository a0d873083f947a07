"""One seat's memory of a game. It catches up only when somebody asks for the seat's view."""

from typing import Final, final

from foredeck.engine.events import Event, cut
from foredeck.engine.knowledge import Knowledge
from foredeck.engine.seats import Seat


@final
class Memory:
    def __init__(self, seat: Seat, told: list[Event], knowledge: Knowledge, heard: int) -> None:
        self.seat: Final = seat
        self.told: Final = told
        self.knowledge: Final = knowledge
        self.heard = heard  # how many of the referee's events it has had its share of

    def catch_up(self, events: list[Event]) -> None:
        while self.heard < len(events):
            event = cut(events[self.heard], self.seat)
            self.heard += 1
            if event is not None:
                self.told.append(event)
                self.knowledge.learn(event)

    def copy(self) -> "Memory":
        return Memory(self.seat, self.told.copy(), self.knowledge.copy(), self.heard)

    def __reduce__(self) -> tuple[object, ...]:
        return Memory, (self.seat, self.told, self.knowledge, self.heard)
