"""A session at a keyboard: waiting for its bots, passing the keyboard, and saving the game."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from foredeck.bots import Forfeit
from foredeck.engine import ForedeckError, Seat
from foredeck.engine.game import CONCEDE
from foredeck.games.kit.english import NO, YES
from foredeck.language import Command, prompt
from foredeck.play.refusals import Refused
from foredeck.play.session import Due, Intent, Session
from foredeck.terminal.autosave import Autosave
from foredeck.terminal.screen import Screen
from foredeck.terminal.story import tell

RECAP = 8  # moves, at most, for somebody who comes back to a game


class Quit(Exception):
    """Somebody wants to leave the game for now."""


def heed_quit(line: str) -> str:
    """For a line that is typed when no move is asked."""
    if line.lower() in ("q", "quit", "exit"):
        raise Quit
    return line


class TerminalHost:
    def __init__(self, session: Session, screen: Screen, autosave: Autosave, notes: Mapping[str, Any]) -> None:
        self.session, self.screen, self.autosave = session, screen, autosave
        self._notes = notes
        self.record = session.record(notes)  # taken between moves, so that Ctrl-C in the middle of one spoils nothing
        self.shared = session.people > 1
        self.holder: Seat | None = None if self.shared else next(iter(self.people), None)  # who reads the screen
        self._asked_at = time.monotonic()
        self._forfeits: list[Forfeit] = []  # told at the end, since a reason may name the bot's cards
        self._recap()

    @property
    def people(self) -> list[Seat]:
        """Those who are still playing."""
        return [seat for seat, player in enumerate(self.session.players) if player.bot is None]

    @property
    def seat(self) -> Seat | None:
        """Through whose eyes the screen looks."""
        return self.holder if self.holder in self.people else None

    # Telling

    def _recap(self) -> None:
        """Each will be told their own last move, and what has happened since."""
        moves = self.session.history.moves
        self._next_beat: dict[Seat | None, int] = {}
        for seat in [None, *self.people]:
            own = [number for number, move in enumerate(moves, 1) if seat in (move.seat, None)]
            self._next_beat[seat] = max([0, len(moves) - RECAP, *own])

    def _tell_news(self) -> None:
        tell(self.screen, self.session.log(self.seat).since(self._next_beat[self.seat]))
        self._next_beat[self.seat] = len(self.session.history.moves) + 1

    def tell_ending(self) -> None:
        """At a shared keyboard everybody looks now, so the end is told as to a spectator, from where any left off."""
        if self.shared and self.holder is not None:
            self._next_beat[None] = min((self._next_beat[seat] for seat in self.people), default=self._next_beat[None])
            self.hide()
        self._tell_news()
        view, names = self.session.view(self.seat), self.session.names
        self.screen.after_game(view, names)
        self.screen.say(prompt(view, names), "ending")
        for forfeit in self._forfeits:
            self.screen.say(str(forfeit), "refusal")

    # Moving

    def next_person(self) -> Seat | None:
        """Let the bots play until a person is to move, or the game is over. People make sealed choices first."""
        while not self.session.game.over:
            if self.holder is not None or not self.people:  # or else each will be told when the keyboard comes
                self._tell_news()
            if owing := [seat for seat in self.session.game.to_move if seat in self.people]:
                return self.holder if self.holder in owing else owing[0]
            self._wait_for(self.session.due()[0])
        return None

    def _wait_for(self, due: Due) -> None:
        # Bots that choose together share the table's pace, but each thinks in its own time.
        until = max(self._asked_at + due.pause, time.monotonic() + self.session.settings.pauses.least_for(due.level))
        with self.screen.thinking(self.session.names[due.seat]):
            decision = self.session.decide(due)
            move = decision if isinstance(decision, str) else decision()
            time.sleep(max(0.0, until - time.monotonic()))
        if isinstance(move, Forfeit):
            self._forfeits.append(move)
        self.move(due.intent(CONCEDE if isinstance(move, Forfeit) else move))

    def move(self, intent: Intent) -> None:
        self.session.check(intent)
        if notice := self.session.apply(intent):
            self.screen.say(notice, "refusal")
        if intent.by == "person" or self.session.question != intent.question:
            self._asked_at = time.monotonic()
        self._changed(save=intent.by == "person")

    def concede(self, seat: Seat) -> None:
        self._next_beat[None] = self._next_beat[seat]
        self.session.concede(seat)
        self._changed(save=True)

    def undo(self, seat: Seat) -> None:
        """The other people are asked in turn, with every hand hidden."""
        session, undos = self.session, self.session.undos
        notice = session.undo(seat)
        while session.yet_to_agree:
            self.hide()
            other = session.yet_to_agree[0]
            question = f"{session.names[other]}, may {session.names[seat]} take back their last move?"
            notice = session.answer_undo(other, self._agrees(question))
        self.screen.say(notice or "Your last move is taken back.")
        if session.undos > undos:
            self._recap()
            self._changed(save=True)

    def _agrees(self, question: str) -> bool:
        while True:
            self.screen.say(f"{question} Type yes or no.", "question")
            answer = heed_quit(self.screen.ask()).lower().strip(".!")
            if answer in (*YES, *NO):
                return answer in YES

    def _changed(self, save: bool) -> None:
        self.record = self.session.record(self._notes)
        if save:
            self.save(hurried=not self.screen.interactive)

    def save(self, hurried: bool = False) -> Path | None:
        self.autosave.keep(self.record, hurried)
        while self.autosave.notices:
            self.screen.say(self.autosave.notices.pop(0), "refusal")
        return self.autosave.path

    # Passing the keyboard

    def hand_to(self, seat: Seat) -> None:
        """Whoever has the keyboard may ask to undo instead, and then it is not yet the seat's."""
        name = self.session.names[seat]
        if self.holder is not None:
            line = self._wait_for_enter(f"{name} is next. Press Enter to hide your cards.")
            if self._undo_if_asked(self.holder, line):
                return
            self.hide()
        self._wait_for_enter(f"Pass the keyboard to {name}. {name}, press Enter when only you can see the screen.")
        self.holder = seat
        self.screen.heading(name)
        self._tell_news()

    def _undo_if_asked(self, seat: Seat, line: str) -> bool:
        try:
            meant = self.session.read(seat, line)
        except ForedeckError:
            return False
        if not isinstance(meant, Command) or meant.name != "undo":
            return False
        try:
            self.undo(seat)
        except Refused as refusal:
            self.screen.say(str(refusal), "refusal")
        return True

    def hide(self) -> None:
        if self.shared and self.holder is not None:
            self.holder = None
            self.screen.wipe()

    def _wait_for_enter(self, request: str) -> str:
        self.screen.say(request, "question")
        return heed_quit(self.screen.ask())
