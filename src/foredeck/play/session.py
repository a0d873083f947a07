"""What people and bots may do at a table. The terminal and the server ask this, and decide nothing themselves."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from foredeck.bots import LEVELS
from foredeck.catalog.game_files import draft_of
from foredeck.catalog.shelf import entry_of
from foredeck.engine import Game, IllegalMove, Move, Seat, View
from foredeck.engine.errors import either
from foredeck.engine.game import CONCEDE
from foredeck.engine.refusals import refusal
from foredeck.formats.records import Record
from foredeck.games.kit.lesson import Lesson
from foredeck.language import (
    COMMANDS,
    Ambiguous,
    Command,
    Line,
    Sight,
    answer,
    cancelled,
    names_after,
    narrate,
    prompt,
    read,
)
from foredeck.play.history import History, PlayedMove
from foredeck.play.players import USUAL_LEVEL, Player, replacement_level
from foredeck.play.present.beats import BeatLog
from foredeck.play.refusals import Refused
from foredeck.play.settings import TableSettings
from foredeck.play.tells import moves_are_public
from foredeck.play.thinking import BotTask, HintTask
from foredeck.play.undo import UndoOffer, UndoTracker

Mover = Literal["person", "bot", "formality", "clock"]


class Intent(NamedTuple):
    """A move that somebody wants made."""

    seat: Seat
    move: str  # a bot's is CONCEDE if it forfeits
    question: str | None  # the one that it answers
    by: Mover = "person"


class Due(NamedTuple):
    """A move that no person will make. One by the clock is due only when the time is up."""

    seat: Seat
    question: str
    by: Mover
    level: str
    pause: float  # the least time in seconds from asking to playing it

    def intent(self, move: str) -> Intent:
        return Intent(self.seat, move, self.question, self.by)


class Result(NamedTuple):
    """What a seat's player takes from a finished game."""

    won: bool
    purse: dict[str, int]


class Session:
    def __init__(
        self,
        history: History,
        players: Sequence[Player],
        settings: TableSettings,
        lesson: Lesson | None = None,
        number: int = 1,
        undos: int = 0,
    ) -> None:
        self.entry = entry_of(history.game.setup)
        self.players = players
        self.settings = settings
        self.lesson = lesson
        self.number = number  # of the game, among those of one room
        self.undos = undos
        self._follow(history)
        self._replace_those_who_conceded()

    def _follow(self, history: History) -> None:
        self.history = history
        self._logs: dict[Seat | None, BeatLog] = {}
        self._logged_names: list[str] = []
        self._undo_tracker = UndoTracker(history, [seat for seat, player in enumerate(self.players) if player.person])
        self.undo_offer: UndoOffer | None = None
        self._candidates: dict[Seat | None, tuple[str, list[Move]]] = {}  # a question, and what a line may have meant
        self._public_moves: tuple[str, bool] = ("", False)  # a question, and whether onlookers know its moves

    # Looking

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def names(self) -> list[str]:
        """What the seats are called now."""
        return names_after([player.name for player in self.players], self.game.conceded, self.game.setup)

    @property
    def people(self) -> int:
        """How many were dealt in."""
        return sum(player.person for player in self.players)

    @property
    def question(self) -> str:
        """Names what is being asked. Nobody's sealed move changes it for the others, and it never comes again."""
        return f"{self.number}.{self.undos}.{self.history.asked_at}"

    def view(self, seat: Seat | None) -> View:
        return self.history.view(seat)

    def is_given_up(self, seat: Seat) -> bool:
        """Whether the game went on without this seat's player, who then watches like anybody else."""
        return seat in self.game.conceded and self.game.players > 2

    def log(self, seat: Seat | None) -> BeatLog:
        names = [player.name for player in self.players]
        if names != self._logged_names:
            self._logged_names, self._logs = names, {}
        if seat not in self._logs:
            self._logs[seat] = BeatLog(self.history, seat, names)
        return self._logs[seat]

    def story(self, seat: Seat | None, turns: int | None = None) -> list[Line]:
        """All that the seat has been told, or what it has since so many turns ago."""
        lines = narrate(self.game.setup, seat, [player.name for player in self.players], self.game.events)
        return [line for line in lines if turns is None or line.turn >= self.game.turn - turns]

    # Moving

    def check(self, intent: Intent) -> None:
        """Raises the reason why the move cannot be made."""
        seat, game, player = intent.seat, self.game, self.players[intent.seat]
        if intent.question != self.question or game.sealed[seat] is not None or game.over:
            raise Refused("stale", "That question has already been answered.")
        if intent.by != "person":
            return
        if player.bot is not None:
            raise Refused("forbidden", f"A bot is playing your seat.{' Take it back first.' * player.stand_in}")
        if all(move.text != intent.move for move in game.legal_moves(seat)):
            raise IllegalMove(refusal(self.view(seat), intent.move))

    def apply(self, intent: Intent) -> str | None:
        """Make a move that has been checked. Gives what the table should be told beside its story, if anything."""
        seat, name = intent.seat, self.names[intent.seat]
        if intent.move == CONCEDE:
            self.concede(seat)
            return f"{name} forfeits: its program failed, took too long or chose an illegal move."
        self.history.add(PlayedMove(seat, intent.move, intent.by == "person" and not self.is_automatic(seat)))
        self.undo_offer = None
        for mover in self.game.to_move:
            self.view(mover)  # rules that cannot list the next moves fail now, while this one can still be taken back
        if intent.by != "clock":
            return None
        if self.game.over:
            return f"Time ran out, so a bot moved for {name}."
        player = self.players[seat]
        player.bot, player.stand_in, player.until_back = USUAL_LEVEL, True, True
        return f"Time ran out, so a bot stands in until {name} is back."

    def concede(self, seat: Seat) -> None:
        self.history.add(PlayedMove(seat, CONCEDE, chosen=False))
        self.undo_offer = None
        self._replace_those_who_conceded()

    def _replace_those_who_conceded(self) -> None:
        for seat in filter(self.is_given_up, self.game.conceded):
            player = self.players[seat]
            player.bot, player.stand_in = replacement_level(player, self.players), False

    # Taking a move back

    def undo(self, seat: Seat) -> str | None:
        """At once, or between people when all have agreed. Gives what the table should be told, if anything."""
        self._check_undo(seat)
        self.undo_offer = UndoOffer(seat)
        return self.settle_undo()

    def can_undo(self, seat: Seat) -> bool:
        try:
            self._check_undo(seat)
        except Refused:
            return False
        return True

    def _check_undo(self, seat: Seat) -> None:
        self._undo_tracker.moves_to_keep(seat)
        offer = self.undo_offer
        if self.people > 1 and self.players[seat].bot is not None:
            raise Refused("forbidden", "A bot is playing your seat. Take it back first.")
        if offer is not None and not offer.declined:
            raise Refused("illegal", f"{self.names[offer.seat]} has already asked to take a move back.")
        if offer is not None and offer.seat == seat:
            raise Refused("illegal", "You have asked to take that move back, and the answer was no.")
        if gone := [self.names[other] for other in self.others_than(seat) if self._is_absent(other)]:
            raise Refused("illegal", f"That move cannot be taken back without {either(gone, 'and')}.")

    def others_than(self, seat: Seat) -> list[Seat]:
        """The other people in the game. A stand-in cannot agree for its person."""
        return [at for at, player in enumerate(self.players) if at != seat and (player.bot is None or player.stand_in)]

    def _is_absent(self, seat: Seat) -> bool:
        return seat in self.settings.gone or self.players[seat].stand_in

    @property
    def yet_to_agree(self) -> list[Seat]:
        offer = self.undo_offer
        if offer is None or offer.declined:
            return []
        return [seat for seat in self.others_than(offer.seat) if seat not in offer.agreed]

    def moves_to_undo(self, seat: Seat) -> int:
        """The seat's last decision, and all that have followed it."""
        return len(self.history.moves) - self._undo_tracker.moves_to_keep(seat)

    def answer_undo(self, seat: Seat, agree: bool) -> str | None:
        """A no from whoever asked withdraws the offer."""
        offer = self.undo_offer
        if offer is None or offer.declined:
            raise Refused("stale", "Nobody is asking to take a move back now.")
        if self.players[seat].bot is not None:
            raise Refused("forbidden", "A bot is playing your seat.")
        if agree:
            self.undo_offer = replace(offer, agreed=tuple(sorted({*offer.agreed, seat})))
            return self.settle_undo()
        if seat == offer.seat:
            self.undo_offer = None
            return f"{self.names[seat]} lets the move stand."
        self.undo_offer = replace(offer, declined=True)
        return f"{self.names[seat]} says no, so the move stands."

    def settle_undo(self) -> str | None:
        """Take the move back if nobody is left to agree, and drop the offer if it needs somebody who has gone."""
        offer = self.undo_offer
        if offer is None or offer.declined:
            return None
        replaced = self.people > 1 and self.players[offer.seat].bot is not None
        if replaced or offer.seat in self.settings.gone or any(map(self._is_absent, self.yet_to_agree)):
            self.undo_offer = None
            return "A player has gone, so the move stands."
        if self.yet_to_agree:
            return None
        self._follow(self.history.until(self._undo_tracker.moves_to_keep(offer.seat)))
        self.undos += 1
        return f"{self.names[offer.seat]}'s last move is taken back." if self.people > 1 else None

    # Moves that no person makes

    def is_automatic(self, seat: Seat) -> bool:
        """Whether a person's move is a formality that is played for them: their only one, which names no card.

        In front of other people it is so only if they know as much, or its speed would betray the hand.
        """
        step, settings = self.game.step, self.settings
        if not settings.formalities or self.lesson is not None or step.together:
            return False
        moves = self.view(seat).legal_moves
        if len(moves) != 1 or moves[0].cards:
            return False
        if self.people == 1 and not settings.spectators:
            return True
        if self._public_moves[0] != self.question:
            self._public_moves = self.question, not step.veiled and moves_are_public(self.view(None), seat)
        return self._public_moves[1]

    def due(self) -> list[Due]:
        settings, due = self.settings, []
        for seat in self.game.to_move:
            if (level := self.players[seat].bot) is not None:
                due.append(Due(seat, self.question, "bot", level, max(settings.pace, settings.pauses.least_for(level))))
            elif self.is_automatic(seat):
                due.append(Due(seat, self.question, "formality", USUAL_LEVEL, settings.pauses.formality))
            elif settings.clock is not None:
                due.append(Due(seat, self.question, "clock", USUAL_LEVEL, settings.pauses.least_for(USUAL_LEVEL)))
        # People get time to answer an offer of undo, but asking stops nobody's clock.
        return [each for each in due if each.by == "clock"] if self.yet_to_agree else due

    def decide(self, due: Due) -> str | BotTask:
        """The move, or the task that will find it."""
        view = self.view(due.seat)
        if due.by == "formality":
            return view.legal_moves[0].text
        if self.lesson is not None:
            return self.lesson.rival(view).text
        hides = len(view.legal_moves) == 1 and self.people and due.level in LEVELS  # a user's bot gets true views only
        public = self.view(None) if hides else None
        return BotTask(due.level, view, self._seed(), self.settings.simulations.get(due.level), public)

    def _seed(self) -> int:
        """For this moment's thinking: the same after an undo or a restart, and no clue to the cards."""
        if self.settings.bot_seed is not None:
            return self.settings.bot_seed
        moment = f"{self.history.origin.seed} {len(self.history.moves)}"
        return int.from_bytes(hashlib.sha256(moment.encode()).digest()[:8])

    # Typed lines and questions

    def read(self, seat: Seat | None, line: str) -> Move | Command:
        """What a line means. If it raises Ambiguous, the next line may pick among those moves."""
        asked, among = self._candidates.get(seat, ("", []))
        try:
            return read(self.view(seat), line, self.names, among if asked == self.question else None)
        except Ambiguous as doubt:
            self._candidates[seat] = self.question, doubt.moves
            raise

    def forget_candidates(self, seat: Seat | None) -> None:
        """The seat has been shown all its moves again, so a number counts among those."""
        self._candidates.pop(seat, None)

    def answer(self, seat: Seat | None, about: str, things: Sequence[Sight] = ()) -> list[str]:
        """`about` is one of the language's QUERIES, "last", "help" or "cancel". `things` are a Command's."""
        if about == "cancel":
            self.forget_candidates(seat)
            return cancelled(self.view(seat), self.names)
        if about == "last":
            return [self.log(seat).last() or prompt(self.view(seat), self.names)]
        if about == "help":
            commands = [f"{name.capitalize()}: {what}." for name, what in COMMANDS.items()]
            return [
                "Say a move, or its number. Ask for anything on the table by name, or type one of these.",
                *commands,
            ]
        if about == "moves":
            self.forget_candidates(seat)
        return answer(self.view(seat), about, self.names, things)

    def hint(self, seat: Seat | None) -> HintTask:
        view = self.view(seat)
        if not view.legal_moves:
            raise IllegalMove(f"You have no move to make. {prompt(view, self.names)}")
        self.forget_candidates(seat)
        return HintTask(view, self.names, self._seed(), self.settings.simulations.get("hard"))

    # The end

    def results(self) -> list[Result]:
        """For each seat. Whoever gave theirs up wins nothing, and gains nothing from the bot that played on."""
        game, results = self.game, []
        winners = game.winners or ()
        decided = game.setup.cooperative or len(winners) < game.players
        for seat, purse in enumerate(game.carry()):
            if self.is_given_up(seat):
                left = self.history.conceded_with[seat]
                results.append(Result(False, {name: min(value, left[name]) for name, value in purse.items()}))
            else:
                results.append(Result(seat in winners and decided, purse))
        return results

    def record(self, notes: Mapping[str, Any]) -> Record:
        """`notes` are the host's own."""
        bots = [None if player.person else player.bot for player in self.players]
        draft = {} if self.entry.source is None else {"draft": draft_of(self.entry)}
        return Record.of(self.game, [player.name for player in self.players], {**notes, "bots": bots, **draft})
