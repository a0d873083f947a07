"""One sitting at a game: whose move it is, the bots' moves, passing the keyboard, and keeping the game."""

import hashlib
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from foredeck.bots import SIMULATIONS, new_bot
from foredeck.bots.levels import SECONDS
from foredeck.bots.own import Forfeit
from foredeck.engine import Game, Move, Seat, View
from foredeck.formats.records import Record
from foredeck.language import prompt
from foredeck.terminal.autosave import Keeper
from foredeck.terminal.listener import Listener, tell, worth_telling
from foredeck.terminal.players import Company
from foredeck.terminal.screen import Screen

VEIL = SECONDS + 0.1  # longer than a bot thinks


class Quit(Exception):
    """Somebody wants to leave the game for now."""


def heed_quit(line: str) -> str:
    """For a line that is typed when no move is asked."""
    if line.lower() in ("q", "quit", "exit"):
        raise Quit
    return line


@dataclass
class Sitting:
    game: Game
    company: Company
    screen: Screen
    keeper: Keeper
    pace: float = 0.0
    notes: dict[str, Any] = field(default_factory=dict)  # another host's, which the record goes on carrying

    def __post_init__(self) -> None:
        self.record = self._snapshot()  # taken between moves, so that Ctrl-C in the middle of one spoils nothing
        self.shared = len(self.people) > 1
        self.holder: Seat | None = None if self.shared else next(iter(self.people), None)  # who reads the screen
        self._listen()

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.company.people if seat not in self.game.conceded]

    @property
    def names(self) -> list[str]:
        return self.company.names

    @property
    def view(self) -> View:
        return self.game.view(self.holder)

    @property
    def listener(self) -> Listener:
        return self.listeners[self.holder]

    def _listen(self) -> None:
        self.listeners = {seat: Listener(self.game.view(seat), self.names) for seat in [None, *self.people]}

    def tell_news(self) -> bool:
        news = self.listener.news(self.view)
        tell(self.screen, news)
        return bool(worth_telling(news))

    # Moving

    def next_person(self) -> Seat | None:
        """Let the bots play until a person is to move, or the game is over. People make sealed choices first."""
        while not self.game.over:
            nobody_looks = self.holder is None and bool(self.people)  # each will be told when the keyboard comes
            told = not nobody_looks and self.tell_news()
            owing = [seat for seat in self.game.to_move if seat in self.people]
            if owing:
                return self.holder if self.holder in owing else owing[0]
            self._bot_moves(self.game.to_move[0], self.pace if told else 0.0)
        return None

    def _bot_moves(self, seat: Seat, pause: float) -> None:
        view, level = self.game.view(seat), self.level(seat)
        if view.step.veiled and self.screen.interactive and self.people:
            pause = max(pause, VEIL)  # a quick answer would show that it had no choice
        until = time.monotonic() + pause
        try:
            with self.screen.thinking(self.names[seat]):
                move = new_bot(level, self.dice(), self.budget(level)).choose(view)
                time.sleep(max(0.0, until - time.monotonic()))
        except Forfeit as forfeit:
            self.screen.say(str(forfeit), "refusal")
            self.game.concede(seat)
        else:
            self.game.play(seat, move)
        self.record = self._snapshot()

    def level(self, seat: Seat) -> str:
        return self.company.level(seat, seat in self.game.conceded)

    def dice(self) -> int:
        """A seed for this moment: the same after resuming, and no clue to the cards."""
        moment = f"{self.record.seed} {len(self.game.history)}"
        return int.from_bytes(hashlib.sha256(moment.encode()).digest()[:8])

    def budget(self, level: str) -> int | None:
        return SIMULATIONS.get(level) if self.company.repeatable else None

    def play(self, move: Move) -> None:
        self.game.play(self.holder, move)
        self._moved()

    def concede(self) -> None:
        self.game.concede(self.holder)
        self._moved()

    def _moved(self) -> None:
        self.record = self._snapshot()
        self.listener.note_move()
        self.keep(hurried=not self.screen.interactive)

    def take_back(self) -> bool:
        """Go back to just before the holder's last move, if they have made one."""
        own = [at for at, (seat, _) in enumerate(self.record.moves) if seat == self.holder]
        if not own:
            return False
        self.game = self.record.resume(own[-1])
        self._listen()
        self._moved()
        return True

    # Passing the keyboard

    def hand_to(self, seat: Seat) -> None:
        name = self.names[seat]
        if self.holder is not None:
            self._wait(f"{name} is next. Press Enter to hide your cards.")
            self.hide()
        self._wait(f"Pass the keyboard to {name}. {name}, press Enter when only you can see the screen.")
        self.holder = seat
        self.screen.heading(name)
        self.tell_news()

    def hide(self) -> None:
        if self.shared and self.holder is not None:
            self.holder = None
            self.screen.wipe()

    def _wait(self, request: str) -> None:
        self.screen.say(request, "question")
        heed_quit(self.screen.ask())

    def tell_ending(self) -> None:
        """At a shared keyboard everybody looks now, so the end is told as to a spectator, from where any left off."""
        if self.shared and self.holder is not None:
            heard = min(self.listeners[seat].narrator.heard for seat in self.people or [self.holder])
            self.hide()
            self.listener.follow(self.view)
            self.listener.told = sum(line.stop <= heard for line in self.listener.lines)
        news = self.listener.news(self.view)
        tell(self.screen, [line for line in news if line.kind != "ending"])
        self.screen.after_game(self.view, self.names)
        self.screen.say(prompt(self.view, self.names), "ending")

    # Keeping

    def _snapshot(self) -> Record:
        return Record.of(self.game, self.names, self.notes | self.company.notes)

    def keep(self, hurried: bool = False) -> Path | None:
        self.keeper.keep(self.record, hurried)
        while self.keeper.notices:
            self.screen.say(self.keeper.notices.pop(0), "refusal")
        return self.keeper.path
